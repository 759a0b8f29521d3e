"""What `fourfold match` itself costs, with engines that answer at once."""

import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from bench.jobs import Job, JobFailed
from bench.tools import Tools


def command(tools: Tools, variant: str, games: int) -> tuple[str, ...]:
    engine = ("--engine", shlex.join([str(tools.build / "bench/instant_engine"), variant]))
    options = ("--variant", variant, "--games", str(games), "--nodes", "1")
    return (tools.program, "match", *engine, *engine, *options)


def short_games(tools: Tools, games: int) -> Job:
    return Job((*command(tools, "standard", games), "--max-plies", "20"), "games", games)


def own_seconds(words: tuple[str, ...]) -> float:
    """User and system time without the children's, which /proc has until the process is reaped."""
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    if process.returncode:
        raise JobFailed(f"{shlex.join(words)} ended with status {process.returncode}")
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def cpu_for_a_move(tools: Tools) -> str:
    def milliseconds(variant: str, games: int) -> float:
        with tempfile.NamedTemporaryFile("r") as file:
            seconds = own_seconds((*command(tools, variant, games), "-o", file.name))
            return 1000 * seconds / len(re.findall(r"\+0\.12/1\s", file.read()))

    games = {"standard": 100, "teams": 40, "ffa": 20}
    return ", ".join(f"{name} {milliseconds(name, n):.3f} ms" for name, n in games.items())
