"""The rows that compare a rate with a yardstick's. Those of one section are timed together."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bench.jobs import Job
from bench.tools import Tools, pgn_extract, reading, stockfish_perft

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
VARIANT_DEPTHS = {
    "crazyhouse": 6,
    "atomic": 5,
    "antichess": 6,
    "horde": 7,
    "racingkings": 5,
    "kingofthehill": 6,
    "3check": 6,
}


@dataclass(frozen=True)
class Speed:
    ours: Job
    against: str
    yardsticks: tuple[Job, ...]  # the slowest counts
    same_count: bool = False  # both count the same thing, so they have to agree
    portable: bool = True  # worth timing on that path too


def against_stockfish(ours: Job, fen: str, depth: int, *, same: bool) -> Speed:
    return Speed(ours, "stockfish", (stockfish_perft(fen, depth),), same_count=same)


def against_ourselves(ours: Job, against: str, plain: Job) -> Speed:
    return Speed(ours, against, (plain,), same_count=True, portable=False)


def teams_perft(tools: Tools, *options: str, depth: int = 6) -> Job:
    return tools.perft("4PC", depth, "--variant", "teams", *options)


def public_perft(tools: Tools, way: str, position: str, variant: str, depth: int) -> Speed:
    own = tools.perft(position, depth, "--variant", variant, "--no-bulk")
    ours = tools.public_perft(way, position, variant, depth)
    return against_ourselves(ours, "perft --no-bulk", own)


def token_perft(tools: Tools, token: str) -> Speed:
    ours = teams_perft(tools, "--rules", f"EnPassant {token}")
    return Speed(ours, "without the token", (teams_perft(tools),), portable=False)


def variant_perft(tools: Tools, variant: str) -> Speed:
    ours = tools.perft("start", VARIANT_DEPTHS[variant], "--variant", variant)
    return against_stockfish(ours, START, 7, same=False)


def variant_check(tools: Tools, variant: str) -> Speed:
    ours, standard = (
        tools.read(tools.inputs.bare_games(tools.program, name), "check")
        for name in (variant, "standard")
    )
    return Speed(ours, "check, standard games", (standard,), portable=False)


def check(tools: Tools, name: str, yardstick: str) -> Speed:
    ours = tools.read(tools.inputs.repeated(name), "check")
    theirs = pgn_extract(tools.inputs.repeated(yardstick), "-r")
    return Speed(ours, f"pgn-extract -r, {yardstick}", (theirs,))


def check_threads(tools: Tools) -> Speed:
    file = tools.inputs.repeated("masters")
    two, one = tools.read(file, "check", threads=2), tools.read(file, "check")
    return against_ourselves(two, "one thread", one)


def check_folder(tools: Tools) -> Speed:
    folder = tools.inputs.one_game_files("masters")
    size = sum(file.stat().st_size for file in folder.iterdir())
    two, one = (replace(tools.read(folder, "check", threads=n), work=size) for n in (2, 1))
    return against_ourselves(two, "one thread", one)


def check_compressed(tools: Tools, level: int) -> Speed:
    plain = tools.read(tools.inputs.repeated("masters"), "check", threads=2)
    file = tools.inputs.compressed("masters", level=level)
    ours = replace(tools.read(file, "check", threads=2), work=plain.work)
    zstd = replace(reading(file, "zstd", "-dc"), work=plain.work)
    return Speed(ours, "slower of zstd -dc, plain", (zstd, plain), portable=False)


def filter_frames(tools: Tools) -> Speed:
    file = tools.inputs.framed("masters", 24)
    two, one = (tools.read(file, "filter", "--tag", "ECO=B90", threads=n) for n in (2, 1))
    return against_ourselves(two, "one thread", one)


def search(tools: Tools, name: str, *condition: str) -> Speed:
    file = tools.inputs.repeated(name)
    return against_ourselves(
        tools.read(file, "check", *condition), "check", tools.read(file, "check")
    )


def rewrite(tools: Tools, ours: list[str], theirs: list[str], name: str = "masters") -> Speed:
    file = tools.inputs.repeated(name)
    against = " ".join(["pgn-extract", *(option.partition("/")[0] for option in theirs)])
    return Speed(tools.read(file, *ours), against, (pgn_extract(file, *theirs),))


def filter_by_tag(tools: Tools) -> Speed:
    criteria = tools.inputs.file("criteria", lambda: [b'ECO "B90"\n'])
    return rewrite(tools, ["filter", "--tag", "ECO=B90"], [f"-t{criteria.resolve()}"])


def fen4(tools: Tools) -> Speed:
    file = tools.inputs.repeated("fen4")
    count = sum(1 for line in file.read_bytes().splitlines() if line)
    return Speed(Job((tools.program, "fen", str(file)), "positions", work=count), "", ())


def winnable(tools: Tools, name: str) -> Speed:
    """Each position asks two questions. A label may stand before its FEN."""
    fens = re.findall(rb"\S+/.*\n", tools.inputs.source(name))
    file = tools.inputs.file(name, lambda: fens)
    job = Job((tools.program, "winnable", str(file)), "questions", work=2 * len(fens))
    return Speed(job, "", (), portable=False)


def python_loop(tools: Tools, loop: str, unit: str) -> Speed:
    file = tools.inputs.repeated("masters")
    ours, theirs = (tools.python(f"{who}_{loop}", unit, file) for who in ("fourfold", "chess"))
    return Speed(ours, "python-chess", (theirs,), portable=False)


def python_batch(tools: Tools, position: str) -> Speed:
    ours, loop = (tools.python(f"{how}_steps", "plies", position) for how in ("batch", "game"))
    return Speed(ours, "a loop over Game", (loop,), portable=False)


def javascript_loop(tools: Tools, loop: str, unit: str, peer: str, name: str = "masters") -> Speed:
    file = tools.inputs.repeated(name)
    ours, theirs = (tools.javascript(f"{who} {loop}", unit, file) for who in ("fourfold", peer))
    return Speed(ours, peer, (theirs,), portable=False)


def lichess_to_parquet(tools: Tools) -> Speed:
    job = tools.python("fourfold_parquet", "games", tools.inputs.repeated("lichess"))
    return Speed(job, "", (), portable=False)


SECTIONS: list[dict[str, Callable[[Tools], Speed]]] = [
    {
        "perft-start": lambda t: against_stockfish(t.perft(START, 7), START, 7, same=True),
        "perft-kiwipete": lambda t: against_stockfish(t.perft(KIWIPETE, 5), KIWIPETE, 5, same=True),
        "perft-no-bulk": lambda t: against_stockfish(
            t.perft(START, 6, "--no-bulk"), START, 7, same=False
        ),
        "perft-teams": lambda t: against_stockfish(teams_perft(t), START, 7, same=False),
        "perft-sideways": lambda t: token_perft(t, "Sideways"),
        "perft-torpedo": lambda t: token_perft(t, "Torpedo"),
        "perft-threads": lambda t: against_ourselves(
            t.perft(START, 7, "--threads", "2"), "one thread", t.perft(START, 7)
        ),
        "perft-hash": lambda t: against_ourselves(
            t.perft(START, 7, "--hash", "64"), "no hash table", t.perft(START, 7)
        ),
        "perft-teams-threads": lambda t: against_ourselves(
            teams_perft(t, "--threads", "2"), "one thread", teams_perft(t)
        ),
        # Four players need five plies to reach one position in two ways.
        "perft-teams-hash": lambda t: against_ourselves(
            teams_perft(t, "--hash", "64", depth=7), "no hash table", teams_perft(t, depth=7)
        ),
        **{f"perft-{name}": partial(variant_perft, variant=name) for name in VARIANT_DEPTHS},
    },
    {f"check-{name}": partial(variant_check, variant=name) for name in VARIANT_DEPTHS},
    {
        "public-perft": lambda t: public_perft(t, "after", START, "standard", 6),
        "public-perft-undo": lambda t: public_perft(t, "undo", START, "standard", 6),
        "public-perft-teams": lambda t: public_perft(t, "after", "4PC", "teams", 5),
        "public-perft-teams-undo": lambda t: public_perft(t, "undo", "4PC", "teams", 5),
    },
    {
        "check-masters": lambda t: check(t, "masters", "masters"),
        "check-lichess": lambda t: check(t, "lichess", "lichess"),
        "check-ffa": lambda t: check(t, "ffa", "masters"),
        "check-threads": check_threads,
        "check-folder": check_folder,
        "check-zst": lambda t: check_compressed(t, level=3),
        # Its window is 8 MiB, not 2, so the decoder misses the cache far more often.
        "check-zst-19": lambda t: check_compressed(t, level=19),
        "filter-pzstd": filter_frames,
    },
    {
        "format": lambda t: rewrite(t, ["format"], []),
        "format-lichess": lambda t: rewrite(t, ["format"], [], "lichess"),
        "filter-tag": filter_by_tag,
        "export-moves": lambda t: rewrite(t, ["export", "--per", "move"], ["-Wepd"]),
        "export-fens": lambda t: rewrite(
            t, ["export", "--per", "move", "--columns", "fen"], ["-Wepd"]
        ),
    },
    {
        "search-material": lambda t: search(t, "masters", "--material", "KRP*vKRP*"),
        "search-pieces": lambda t: search(t, "masters", "--pieces", "Nd5 pd6 pe5"),
        "search-material-ffa": lambda t: search(t, "ffa", "--material", "KQP*vKP*vKR*P*"),
        "search-pieces-ffa": lambda t: search(t, "ffa", "--pieces", "rNh7 gQa4"),
    },
    {"fen4": fen4},
    {
        "winnable-lichess": lambda t: winnable(t, "last-positions"),
        "winnable-hard": lambda t: winnable(t, "hard-positions"),
    },
    {
        "long-game": lambda t: Speed(
            t.game_length(10_000), "a game of 100 plies", (t.game_length(100),), portable=False
        )
    },
    {
        "python-read-table": lambda t: python_loop(t, "read", "games"),
        "python-play": lambda t: python_loop(t, "play", "plies"),
        "python-batch": lambda t: python_batch(t, "start"),
        "python-batch-ffa": lambda t: python_batch(t, "4PC"),
        "python-parquet": lichess_to_parquet,
    },
    {
        "javascript-read": lambda t: javascript_loop(t, "read", "games", "chessops"),
        "javascript-read-lichess": lambda t: javascript_loop(
            t, "read", "games", "chessops", "lichess"
        ),
        "javascript-play": lambda t: javascript_loop(t, "play", "plies", "chess.js"),
    },
]
