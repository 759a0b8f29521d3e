"""The files that are timed: real games, repeated to a useful size in a scratch folder."""

import math
import re
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

SOURCES = {
    "masters": "pgn/masters.pgn.zst",
    "lichess": "pgn/lichess.pgn",
    "ffa": "pgn4/ffa-scored.pgn4",
    "fen4": "fen4/positions.fen4",
    "last-positions": "winnable/lichess-final.fen",
    "hard-positions": "winnable/labelled.txt",
    **{
        name: f"variants/{name}.pgn"
        for name in ["crazyhouse", "atomic", "antichess", "horde", "racingkings"]
    },
}


class Inputs:
    def __init__(self, data: Path, scratch: Path, megabytes: float) -> None:
        self.data = data
        self.scratch = scratch
        self.megabytes = megabytes

    def file(self, name: str, pieces: Callable[[], Iterable[bytes]]) -> Path:
        """Writes the file, unless an earlier row or run has."""
        path = self.scratch / name
        if not path.exists():
            unfinished = path.with_name(name + ".part")
            with unfinished.open("wb") as out:
                out.writelines(pieces())
            unfinished.rename(path)
        return path

    def source(self, name: str) -> bytes:
        path = self.data / SOURCES[name]
        if not path.exists():
            raise FileNotFoundError(f"{path} is missing; name the folder of games with --data")
        return subprocess.check_output(["zstd", "-dcf", path])

    def repeated(self, name: str, times: int = 1) -> Path:
        """At least the chosen size, or exactly `times` that file."""

        def pieces() -> list[bytes]:
            text = self.source(name).rstrip() + b"\n\n"
            return [text] * (times * math.ceil(self.megabytes * 1e6 / len(text)))

        return self.file(f"{name}-{self.megabytes:g}MB-x{times}", pieces)

    def games(self, name: str) -> list[bytes]:
        return re.split(rb"(?m)^(?=\[Event )", self.source(name).rstrip() + b"\n\n")[1:]

    def one_game_files(self, name: str) -> Path:
        """A folder with a file for each game, up to 400 of them for each megabyte chosen."""
        folder = self.scratch / f"{name}-{self.megabytes:g}MB-files"
        folder.mkdir(exist_ok=True)
        for number, game in enumerate(self.games(name)[: math.ceil(self.megabytes * 400)]):
            (folder / f"{number}.pgn").write_bytes(game)
        return folder

    def bare_games(self, program: str, variant: str) -> Path:
        """Games with three tags and no notes. Where we have no games of a variant, they are those
        of lichess's ordinary games that are legal under its rules."""

        def pieces() -> list[bytes]:
            form = [
                "--keep-tag=White,Black,Result",
                "--no-comments",
                "--no-nags",
                "--no-variations",
            ]
            text = subprocess.run(
                [program, "format", "--variant", variant, *form],
                input=self.source(variant if variant in SOURCES else "lichess"),
                capture_output=True,
                check=False,
            ).stdout
            return [text] * math.ceil(self.megabytes * 1e6 / len(text))

        return self.file(f"bare-{variant}-{self.megabytes:g}MB", pieces)

    def compressed(self, name: str, times: int = 1, *, level: int = 3) -> Path:
        plain = self.repeated(name)
        return self.file(
            f"{plain.name}-x{times}-level{level}.zst",
            lambda: [subprocess.check_output(["zstd", f"-{level}", "-T0", "-c", plain])] * times,
        )

    def framed(self, name: str, times: int) -> Path:
        """As lichess compresses: frames of 32 MiB. One is made and repeated, as -19 is slow."""

        def pieces() -> list[bytes]:
            source = self.source(name).rstrip() + b"\n\n"
            text = source * max(1, (32 << 20) // len(source))
            return [subprocess.check_output(["pzstd", "-19", "-qc"], input=text)] * times

        return self.file(f"{name}-x{times}-frames.zst", pieces)

    def with_copies(self, count: int) -> Path:
        """Master games under ever new names. Every tenth is a copy of an earlier one."""

        def pieces() -> Iterator[bytes]:
            games = self.games("masters")
            for place in range(count):
                number = place // 2 if place % 10 == 9 else place
                name = b'[White "bot-%d ' % (number // len(games))
                yield games[number % len(games)].replace(b'[White "', name)

        return self.file(f"copies-{count}", pieces)

    def awkward_game(self, rounds: int) -> Path:
        """One game with much of all that could be searched or replayed again for each ply."""
        tags = [b'[Tag%d "a"]\n' % number for number in range(rounds)]
        moves = b"Nf3 (e4 e5) Nf6 Ng1 Ng8\n" * rounds
        return self.file(f"awkward-{rounds}", lambda: [*tags, b"\n", moves, b"{a}" * rounds, b"*"])

    def distinct_games(self, count: int) -> Path:
        game = b'[White "bot-%d"]\n\n1. e4 *\n\n'
        return self.file(f"distinct-{count}", lambda: [game % number for number in range(count)])
