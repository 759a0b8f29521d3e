"""Running commands in turn, and timing them."""

import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

# A job that takes less than this is repeated within each round, as one short run is mostly noise.
SECONDS_PER_ROUND = 1.0
MAX_RUNS_PER_ROUND = 50


class JobFailed(Exception):
    pass


@dataclass(frozen=True)
class Job:
    """A command, and how much work it does.

    Without `work` the command has to say: `report` finds the amount in its output, and a second
    group the seconds, if it times itself.
    """

    command: tuple[str, ...]
    unit: str
    work: float | None = None
    report: str = ""
    stdin: str = ""
    environment: tuple[tuple[str, str], ...] = ()
    idle: "Job | None" = None  # its start-up alone, which is not counted

    def portable(self) -> "Job":
        return replace(self, environment=(*self.environment, ("FOURFOLD_CPU", "portable")))


@dataclass(frozen=True)
class Timing:
    work: float
    seconds: float

    @property
    def rate(self) -> float:
        return self.work / self.seconds


def run(job: Job) -> Timing:
    environment = os.environ | dict(job.environment)
    start = time.perf_counter()
    done = subprocess.run(
        job.command,
        input=job.stdin.encode(),
        stdout=subprocess.PIPE if job.report else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=environment,
        check=False,
    )
    seconds = time.perf_counter() - start
    if done.returncode:
        said = done.stderr.decode(errors="replace")[-500:]
        raise JobFailed(f"{shlex.join(job.command)} ended with status {done.returncode}\n{said}")
    if job.idle:
        seconds -= run(job.idle).seconds
    if job.work is not None:
        return Timing(job.work, seconds)
    found = re.search(job.report, done.stdout.decode())
    if not found:
        raise JobFailed(f"{shlex.join(job.command)} did not say how much it had done")
    return Timing(float(found[1]), float(found[2]) if found.lastindex == 2 else seconds)


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text[:78]}", end="", file=sys.stderr, flush=True)


def run_round(timings: dict[Job, list[Timing]], title: str) -> None:
    """Short jobs take turns between their repeats too, as a slow spell can last a second."""
    seconds_left = dict.fromkeys(timings, SECONDS_PER_ROUND)
    for _ in range(MAX_RUNS_PER_ROUND):
        for job in [job for job, seconds in seconds_left.items() if seconds > 0]:
            show_progress(f"{title}: {shlex.join(job.command)}")
            start = time.perf_counter()
            timings[job].append(run(job))
            seconds_left[job] -= time.perf_counter() - start


def measure(jobs: Iterable[Job], rounds: int) -> dict[Job, Timing]:
    """Runs the jobs in turn, so that a slow spell hits them all, and returns each one's median."""
    timings: dict[Job, list[Timing]] = {job: [] for job in jobs}
    for number in range(1, rounds + 1):
        run_round(timings, f"round {number} of {rounds}")
    show_progress("")
    return {
        job: Timing(taken[0].work, statistics.median(timing.seconds for timing in taken))
        for job, taken in timings.items()
    }


def peak_memory(job: Job) -> tuple[int, float]:
    """Returns the bytes and the seconds of one run.

    GNU time starts the job, as a child of this process would inherit its far larger peak.
    """
    show_progress(shlex.join(job.command))
    with tempfile.NamedTemporaryFile() as report:
        command = ("time", "--format=%M", f"--output={report.name}", *job.command)
        seconds = run(replace(job, command=command)).seconds
        show_progress("")
        return 1024 * int(Path(report.name).read_text()), seconds
