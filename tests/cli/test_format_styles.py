"""The options of format that change how games are written, and where."""

import gzip
import os
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from running import FOUR, GAMES, column, many_games, rows, run

SPECIAL = "1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Bd7 5. gxh8=N e5 6. Nf3 Qe7 7. Bb5 O-O-O *\n"
SET_UP = '[White "a"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 9"]\n\n9... Kd7 10. O-O-O+ *\n'
BARE = ["--no-tags", "--no-numbers", "--no-results", "--line-width", "0"]


def words(*options, stdin):
    return run("format", *options, stdin=stdin).out.split()


def tagged(name, values):
    return "".join(f'[{name} "{value}"]\n\n1. e4 *\n\n' for value in values)


def test_long_algebraic():
    assert " ".join(words("--notation", "lan", *BARE, stdin=SPECIAL)) == (
        "e2-e4 d7-d5 e4-e5 f7-f5 e5xf6 Nb8-c6 f6xg7 Bc8-d7 g7xh8=N e7-e5 Ng1-f3 Qd8-e7 Bf1-b5 O-O-O"
    )


@pytest.mark.parametrize(
    "options",
    [
        ["--notation", "uci"],
        ["--notation", "lan"],
        ["--no-numbers"],
        ["--no-tags"],
        ["--fen-comments"],
        ["--line-width", "20"],
    ],
)
@pytest.mark.parametrize("games", [GAMES + SPECIAL.encode(), FOUR, SET_UP], ids=range(3))
def test_a_style_reads_back_as_the_same_moves(options, games):
    written = run("format", *options, stdin=games).out
    for name in ("main_line", "fen"):
        assert column(name, stdin=written) == column(name, stdin=games)
    assert run("format", *options, stdin=written).out == written


@pytest.mark.parametrize(
    ("start", "rules", "moves", "written"),
    [
        (
            "4PC",
            "DeadKingWalking",
            "h2h3 b7c7 g13g12 m8l8 Kh1-h2R",
            "h2h3 b7c7 g13g12 m8l8 Kh1-h2R",
        ),
        ("2PC", "DuckChess", "g5-g7Θ-g9 h10-h8Θg9-h10", "g5g7&duck@g9 h10h8&g9h10"),
        ("2PC", "Spell=1+3", "freeze@j10&d5-d6", "freeze@j10&d5d6"),
        ("2PC", "Crazyhouse", "h5-h7 g10-g8 h7xg8 Qg11xg8 @rP-h7", "h5h7 g10g8 h7g8 g11g8 P@h7"),
    ],
)
def test_coordinates_lose_no_part_of_a_ply(start, rules, moves, written):
    game = f'[Variant "FFA"]\n[StartFen4 "{start}"]\n[RuleVariants "{rules}"]\n\n1. {moves}\n'
    text = run("format", "--notation", "uci", "--no-numbers", stdin=game).out
    assert text.split("\n\n")[1] == written
    assert column("fen", stdin=text) == column("fen", stdin=game)


@pytest.mark.parametrize("games", [GAMES, FOUR], ids=range(2))
def test_each_fen_stands_on_one_line(games):
    written = run("format", "--fen-comments", "--no-comments", stdin=games).out
    fens = column("fen", "--per", "move", stdin=games)
    assert fens
    assert all(fen in written for fen in fens)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("-Wxolalg", "--notation lan"),
        ("--fencomments", "--fen-comments"),
        ("--notags --nomovenumbers --noresults", "--no-tags --no-numbers --no-results"),
    ],
)
def test_pgn_extract_writes_the_same_words(theirs, ours):
    game = "1. e4 d5 2. exd5 Qxd5 3. Nf3 Qe5+ 4. Be2 Bg4 5. O-O *\n"
    program = shutil.which("pgn-extract", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    text = subprocess.check_output([program, "-s", *theirs.split()], input=game, text=True)
    wanted = text.replace("{ ", "{").replace("{\n", "{").replace(" }", "}").replace("\n}", "}")
    assert words(*ours.split(), stdin=game) == wanted.split()


def test_line_width():
    lines = run("format", "--no-tags", "--line-width", "20", stdin=SPECIAL).out.splitlines()
    assert 15 < max(map(len, lines)) <= 20
    assert run("format", *BARE, stdin=SPECIAL * 2).out.count("\n") == 4


def test_actions_go_only_when_named():
    game = '[Actions "resign:black"]\n\n1. e4 1-0\n'
    for options, status in [([], "resignation"), (["--drop-tag", "Actions"], "continue")]:
        written = run("format", "--no-tags", *options, stdin=game).out
        assert column("status", stdin=written) == [status]


@pytest.mark.parametrize("rules", ["EnPassant", "Chess960=7"])
@pytest.mark.parametrize(
    ("year", "options", "is_named"),
    [
        (2019, ["--no-tags"], True),
        (2019, ["--set-tag", "Date=2025.01.01"], True),
        (2025, ["--set-tag", "Date=2019.01.01"], True),
        (2019, ["--keep-tag", "Date"], False),
        (2025, ["--no-tags"], False),
    ],
)
def test_a_start_that_the_date_gave_outlasts_it(rules, year, options, is_named):
    game = f'[Variant "Teams"]\n[RuleVariants "{rules}"]\n[Date "{year}.05.05"]\n\n1. h2-h3\n'
    written = run("format", *options, stdin=game).out
    assert column("fen", stdin=written) == column("fen", stdin=game)
    assert ("StartFen4" in written) == is_named


def test_tags_are_kept_dropped_and_set():
    def tags(*options):
        return column("tags", stdin=run("format", *options, stdin=SET_UP).out)[0]

    assert list(tags("--no-tags")) == ["SetUp", "FEN"]
    assert list(tags("--keep-tag", "white, Result")) == ["White", "Result", "SetUp", "FEN"]
    assert "Site" not in tags("--drop-tag", "Site")
    assert tags("--no-tags", "--set-tag", 'Note=a "b"]\n=c')["Note"] == 'a "b"] =c'
    assert words("--drop-tag", "Result", stdin="1. e4 1-0\n")[-1] == "1-0"


@pytest.mark.parametrize(
    ("tag", "moves", "mended"),
    [
        ("1-0", "1. f3 e5 2. g4 Qh4# 1-0", "0-1"),
        ("1-0", "1. e4 0-1", "1-0"),
        ("*", "1. e4 0-1", "0-1"),
        ("*", "1. e4 *", "*"),
    ],
)
def test_a_result_is_mended(tag, moves, mended):
    written = run("format", "--mend-result", stdin=f'[Result "{tag}"]\n\n{moves}\n').out
    assert f'[Result "{mended}"]' in written
    assert written.split()[-1] == mended


LOCKED = '[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"]'


@pytest.mark.parametrize(
    ("game", "mended"),
    [
        (f'[Result "0-1"] {LOCKED} 1. Kd1 0-1', "1/2-1/2"),
        (f"{LOCKED} 1. Kd1 1-0", "1/2-1/2"),
        (f'[Result "0-1"] [Actions "flag:white"] {LOCKED} 0-1', "1/2-1/2"),
        (f'[Result "0-1"] [Termination "Time forfeit"] {LOCKED} 0-1', "1/2-1/2"),
        (f'[Result "0-1"] [Termination "Rules infraction"] {LOCKED} 0-1', "0-1"),
        (f'[Result "0-1"] [Termination "abandoned"] {LOCKED} 0-1', "0-1"),
        ('[Result "0-1"] [FEN "7k/8/8/8/8/8/Q7/K7 w - - 0 1"] 0-1', "1/2-1/2"),
        ('[Result "1-0"] [FEN "7k/8/8/8/8/8/Q7/K7 w - - 0 1"] 1-0', "1-0"),
        ('[Result "1-0"] [Actions "flag:white"] 1. e4 1-0', "0-1"),
        ('[Variant "Teams"] [Result "1-0"] [Actions "agree"] 1. h2-h3', "1/2-1/2"),
    ],
)
def test_a_mended_result_is_one_that_could_have_happened(game, mended):
    written = run("format", "--mend-result", stdin=game).out
    assert f'[Result "{mended}"]' in written
    run("check", "--strict", stdin=written)


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("Round", ["1", "1.2", "1.10", "2", "10", "?"]),
        ("-WhiteElo", ["2400", "999", "?"]),
        ("Date", ["1999.12.31", "Wed Apr 26 2023 04:27:04 GMT", "2023.05.01", "????.??.??"]),
        ("Event", [f"A long name that many share, {end}" for end in ("a", "B", "c", "cc")]),
    ],
)
def test_sorting(key, values):
    name = key.lstrip("-")
    written = run("format", f"--sort={key}", stdin=tagged(name, reversed(values))).out
    assert [tags[name] for tags in column("tags", stdin=written)] == values


def test_a_split_by_count():
    games = many_games(25)
    run("format", "--split-games", 10, "--split-as", "gz", "-o", "parts", stdin=games)
    files = sorted(Path("parts").iterdir())
    assert [len(rows("export", file)) for file in files] == [10, 10, 5]
    whole = b"".join(gzip.decompress(file.read_bytes()) for file in files)
    assert whole == run("format", stdin=games).stdout


def test_a_value_is_never_a_path(folder):
    values = ["../up", f"{folder}/abs", "..", ".hidden", "-o", "a/b", "a%2Fb", "é" * 300, "é" * 301]
    before = set(folder.iterdir())
    run("format", "--split-by", "Event", "-o", "parts", stdin=tagged("Event", values * 2))
    assert set(folder.iterdir()) - before == {folder / "parts"}
    found = [column("Event", file) for file in Path("parts").iterdir()]
    assert sorted(found) == sorted([value] * 2 for value in values)
    assert len(rows("export", "parts")) == 2 * len(values)


def test_many_values_need_few_descriptors():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))

    games = tagged("White", list(range(300)) * 2)
    run("format", "--split-by", "White", "-o", "parts", stdin=games, preexec_fn=limit)
    assert len(list(Path("parts").iterdir())) == 300
    assert column("White", "parts/123.pgn") == ["123", "123"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--notation", "fan"], "san|lan|uci"),
        (["--set-tag", "Site"], "NAME=VALUE"),
        (["--set-tag", "FEN=8"], "cannot be changed"),
        (["--drop-tag", "FEN"], "cannot be changed"),
        (["--sort", "Date;Round"], "names of tags"),
        (["--split-games", "0"], "from 1"),
        (["--split-games", "1"], "name their folder"),
        (["--split-by", "White", "-o", "."], "not empty"),
        (["--split-as", "gz"], "for a split"),
    ],
)
def test_wrong_usage(options, message):
    assert message in run("format", "games.pgn", *options, status=2).err


def test_epd():
    board = "4k3/8/8/8/8/8/8/R3K3 w Q -"
    lines = [f"{board} 3 40", f'{board}  bm Ra8+; id "a  b"; ', f"{board} 0 1 c0 1;", "2PC"]
    assert run("fen", "--to", "epd", stdin="\n".join(lines)).out.splitlines() == [
        board,
        f'{board} bm Ra8+; id "a  b";',
        f"{board} c0 1;",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    ]
    for encoding in ("utf-8", "latin-1"):
        pasted = f"{board} bm Ra8+;".replace(" ", "\N{NO-BREAK SPACE}").encode(encoding)
        assert run("fen", "--to", "epd", stdin=pasted).out == f"{board} bm Ra8+;\n"
    run("fen", "--to", "epd", stdin="4PC", status=1)
