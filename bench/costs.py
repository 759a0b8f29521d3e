"""The rows for start-up, memory and growth. Each gives its figures as text."""

import gzip
from collections.abc import Callable
from pathlib import Path

from bench import matches
from bench.jobs import Job, measure, peak_memory
from bench.tools import Tools

MIB = 1 << 20


def start_up(tools: Tools) -> str:
    jobs = {name: Job((tools.program, "position", name), "runs", 1) for name in ("start", "4PC")}
    timings = measure(jobs.values(), rounds=3)
    times = {name: 1000 * timings[job].seconds for name, job in jobs.items()}
    return ", ".join(f"position {name} {time:.1f} ms" for name, time in times.items())


def growth(small: Job, large: Job) -> str:
    (memory, seconds), (more_memory, more_seconds) = peak_memory(small), peak_memory(large)
    return (
        f"{memory / MIB:.1f} MiB in {seconds:.2f} s; at ten times the input "
        f"{more_memory / MIB:.1f} MiB in {more_seconds:.2f} s ({more_seconds / seconds:.1f}x)"
    )


def command_growth(tools: Tools, make: Callable[[str, int], Path], name: str, *words: str) -> str:
    small, large = (tools.read(make(name, times), *words, threads=2) for times in (1, 10))
    return growth(small, large)


def on_plain(name: str, *words: str) -> Callable[[Tools], str]:
    return lambda tools: command_growth(tools, tools.inputs.repeated, name, *words)


def batches_growth(tools: Tools) -> str:
    files = (tools.inputs.repeated("masters", times) for times in (1, 10))
    small, large = (tools.python("fourfold_batches", "games", file) for file in files)
    return growth(small, large)


def javascript_size(_: Tools) -> str:
    script = Path(__file__).parents[1] / "build/npm/fourfold.js"
    return f"{len(gzip.compress(script.read_bytes())) / 1000:.0f} KB gzipped"


def javascript_growth(tools: Tools) -> str:
    file = tools.inputs.repeated("masters")
    small, large = (tools.javascript("fourfold play", "plies", file, n) for n in (10_000, 100_000))
    return f"10,000 games: {growth(small, large)}"


def one_game_growth(*words: str) -> Callable[[Tools], str]:
    def cost(tools: Tools) -> str:
        small, large = (tools.read(tools.inputs.awkward_game(n), *words) for n in (20_000, 200_000))
        timings = measure((small, large), rounds=3)
        times = timings[large].seconds / timings[small].seconds
        return f"a game ten times as long takes {times:.1f}x the time"

    return cost


def dedupe(tools: Tools) -> str:
    """A hash table's cost for each entry saws up and down, so this samples across a doubling."""

    def bytes_per_game(count: int) -> float:
        file = tools.inputs.distinct_games(count)
        with_table, _ = peak_memory(tools.read(file, "filter", "--dedupe", threads=2))
        without, _ = peak_memory(tools.read(file, "filter", "--valid", threads=2))
        return (with_table - without) / count

    costs = [bytes_per_game(count) for count in range(1_000_000, 2_000_000, 200_000)]
    return f"{min(costs):.0f} to {max(costs):.0f} bytes for each distinct game"


def merge(tools: Tools) -> str:
    count = 1_000_000
    files = (tools.inputs.with_copies(games) for games in (count // 10, count))
    small, large = (peak_memory(tools.read(file, "merge", threads=2)) for file in files)
    return (
        f"{large[0] / count:.0f} bytes for each of a million games, in {large[1]:.1f} s "
        f"({large[1] / small[1]:.1f}x the time of a tenth)"
    )


def match_growth(tools: Tools) -> str:
    small, large = (matches.short_games(tools, count) for count in (1_000, 10_000))
    return growth(small, large)


ROWS: dict[str, Callable[[Tools], str]] = {
    "start-up": start_up,
    "memory-check": on_plain("masters", "check"),
    "memory-check-ffa": on_plain("ffa", "check"),
    "memory-check-zst": lambda t: command_growth(t, t.inputs.compressed, "masters", "check"),
    "memory-format": on_plain("masters", "format"),
    "memory-filter": on_plain("masters", "filter", "--tag", "ECO=B90"),
    "memory-export-moves": on_plain("masters", "export", "--per", "move"),
    "memory-dedupe": dedupe,
    "memory-merge": merge,
    "memory-iter-batches": batches_growth,
    "match-cpu": matches.cpu_for_a_move,
    "memory-match": match_growth,
    "memory-javascript": javascript_growth,
    "javascript-size": javascript_size,
    "growth-format": one_game_growth("format"),
    "growth-export-moves": one_game_growth("export", "--per", "move", "--columns", "Event,status"),
}
