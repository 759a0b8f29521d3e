"""Times Fourfold beside its yardsticks, and prints the ratios of their rates.

Rows use one thread, except those for threads, .zst and memory, which use two. Through make:

  make bench
  make bench BENCH="perft-kiwipete 'check-*' --rounds 5"
  make bench BENCH="check-masters --peer 'check-masters=other-reader {file}'"
"""

import argparse
import platform
import re
import subprocess
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from bench import costs, speeds
from bench.inputs import Inputs
from bench.jobs import Job, JobFailed, Timing, measure
from bench.speeds import Speed
from bench.tools import Tools

ROW_NAMES = [*(name for section in speeds.SECTIONS for name in section), *costs.ROWS]
LINE = "{:<20}{:>20}{:>18}  {:<26}{:>7}{:>10}  {}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench",
        description=__doc__,
        epilog="rows:\n  " + "\n  ".join(ROW_NAMES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("rows", nargs="*", default=["*"], metavar="ROW", help="a name or a pattern; default: all")
    add("--build", type=Path, default="build", metavar="DIR", help="default: %(default)s")
    add("--data", type=Path, default="../shared/data", metavar="DIR", help="default: %(default)s")
    add("--scratch", type=Path, metavar="DIR", help="keep the repeated files here for next time")
    add("--megabytes", type=float, default=50, metavar="N", help="of input; default: %(default)s")
    add("--rounds", type=int, default=3, metavar="N", help="default: %(default)s")
    add("--no-portable", action="store_true", help="leave out the portable path")
    add(
        "--peer",
        action="append",
        default=[],
        metavar="ROW=COMMAND",
        help="also time a shell command that does the same work as this row; {file} is its input",
    )
    options = parser.parse_intermixed_args()
    options.peer = [peer.partition("=")[::2] for peer in options.peer]
    for pattern in options.rows + [row for row, _ in options.peer]:
        if not any(fnmatch(name, pattern) for name in ROW_NAMES):
            parser.error(f"there is no row {pattern}; --help lists them")
    return options


def describe_machine(tools: Tools) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    version = subprocess.check_output([tools.program, "--version"], text=True)
    return f"{' '.join(version.split())} on {model[1] if model else platform.machine()}"


def rate_text(rate: float, unit: str) -> str:
    scale, prefix = (1e6, "M") if rate >= 1e6 else (1e3, "k") if rate >= 1e3 else (1, "")
    return f"{rate / scale:.1f} {prefix}{unit}/s"


def peer_job(command: str, row: Speed) -> Job:
    """Its work is taken to be the row's."""
    return Job(("sh", "-c", command.replace("{file}", row.ours.command[-1])), row.ours.unit, 0)


def print_speed(name: str, row: Speed, peers: dict[str, Job], timings: dict[Job, Timing]) -> None:
    ours, portable, unit = timings[row.ours], timings.get(row.ours.portable()), row.ours.unit
    yardstick = min((timings[job] for job in row.yardsticks), key=lambda t: t.rate, default=None)
    if yardstick and row.same_count and ours.work != yardstick.work:
        raise JobFailed(f"{name}: we count {ours.work:.0f}, {row.against} {yardstick.work:.0f}")

    def ratio(rate: float) -> str:
        return f"{rate / yardstick.rate:.2f}" if yardstick else ""

    cells = [
        rate_text(ours.rate, unit),
        rate_text(yardstick.rate, unit) if yardstick else "",
        row.against,
        ratio(ours.rate),
        ratio(portable.rate) or rate_text(portable.rate, "") if portable else "",
    ]
    print(LINE.format(name, *cells, "").rstrip(), flush=True)
    for command, job in peers.items():
        rate = ours.work / timings[job].seconds
        note = f"we are {ours.rate / rate:.2f}x {command}"
        print(LINE.format("  peer", rate_text(rate, unit), "", "", ratio(rate), "", note))


def run_section(rows: dict[str, Speed], options: argparse.Namespace) -> None:
    peers = {
        name: {command: peer_job(command, row) for to, command in options.peer if fnmatch(name, to)}
        for name, row in rows.items()
    }
    jobs = []
    for name, row in rows.items():
        jobs += [row.ours, *row.yardsticks, *peers[name].values()]
        if row.portable and not options.no_portable:
            jobs.append(row.ours.portable())
    timings = measure(jobs, options.rounds)
    for name, row in rows.items():
        print_speed(name, row, peers[name], timings)


def run_rows(tools: Tools, options: argparse.Namespace) -> None:
    chosen = {name for name in ROW_NAMES if any(fnmatch(name, row) for row in options.rows)}
    print(f"{describe_machine(tools)}; medians of {options.rounds} interleaved rounds\n")
    if chosen - costs.ROWS.keys():
        print(LINE.format("row", "fourfold", "yardstick", "", "ratio", "portable", "").rstrip())
    for section in speeds.SECTIONS:
        run_section({name: row(tools) for name, row in section.items() if name in chosen}, options)
    for name, cost in costs.ROWS.items():
        if name in chosen:
            print(f"{name:<22}{cost(tools)}", flush=True)


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory(prefix="fourfold-bench-") as temporary:
        scratch = options.scratch or Path(temporary)
        scratch.mkdir(parents=True, exist_ok=True)
        try:
            inputs = Inputs(options.data, scratch, options.megabytes)
            run_rows(Tools(options.build.resolve(), inputs), options)
        except (JobFailed, OSError) as problem:
            sys.exit(f"bench: {problem}")


main()
