"""The programs that are timed, as jobs."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from bench.inputs import Inputs
from bench.jobs import Job

SELF_TIMED = r"(\d+) in ([\d.e-]+) s"


def installed(name: str) -> str:
    path = shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if not path:
        raise FileNotFoundError(f"{name} is not installed; `make bench` installs it")
    return path


def reading(file: Path, *command: str) -> Job:
    return Job((*command, str(file)), "B", work=file.stat().st_size)


def stockfish_perft(fen: str, depth: int) -> Job:
    command = (installed("stockfish"),)
    setup = f"position fen {fen}\nisready\n"
    return Job(
        command,
        "nodes",
        report=r"Nodes searched: (\d+)",
        stdin=f"{setup}go perft {depth}\nquit\n",
        idle=Job(command, "runs", work=1, stdin=f"{setup}go perft 1\nquit\n"),
    )


def pgn_extract(file: Path, *options: str) -> Job:
    return reading(file, installed("pgn-extract"), "-s", "--quiet", *options)


@dataclass(frozen=True)
class Tools:
    build: Path
    inputs: Inputs

    @property
    def program(self) -> str:
        return str(self.build / "fourfold")

    def perft(self, position: str, depth: int, *options: str) -> Job:
        command = (self.program, "perft", position, str(depth), *options)
        return Job(command, "nodes", report=r"(\d+)\s*$")

    def public_perft(self, way: str, position: str, variant: str, depth: int) -> Job:
        command = (str(self.build / "bench/public_perft"), way, position, variant, str(depth))
        return Job(command, "nodes", report=r"(\d+)\s*$")

    def read(self, file: Path, *arguments: str, threads: int = 1) -> Job:
        return reading(file, self.program, *arguments, "--threads", str(threads))

    def game_length(self, plies: int) -> Job:
        return Job((str(self.build / "bench/game_length"), str(plies)), "plies", report=SELF_TIMED)

    def javascript(self, loop: str, unit: str, *arguments: Path | int) -> Job:
        script = Path(__file__).with_name("javascript_loops.js")
        command = (installed("node"), str(script), loop, *map(str, arguments))
        return Job(command, unit, report=SELF_TIMED)

    def python(self, loop: str, unit: str, *arguments: Path | str) -> Job:
        script = Path(__file__).with_name("python_loops.py")
        return Job(
            (sys.executable, str(script), loop, *map(str, arguments)),
            unit,
            report=SELF_TIMED,
            environment=(("PYTHONPATH", str(self.build / "python")),),
        )
