"""Peak memory does not follow the length of the input."""

import re
import resource
import subprocess
from pathlib import Path

import pytest
from running import run, start

MIB = 1 << 20
SHUFFLES = "".join(f"{2 * n + 1}. Nf3 Nf6 {2 * n + 2}. Ng1 Ng8 " for n in range(3))


def peak(arguments, games):
    """Read while the program waits for more input; a child's rusage would count Python too."""
    with start(*arguments.split(), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        for first in range(0, games, 1000):
            numbers = range(first, first + 1000)
            process.stdin.write(
                "".join(f'[White "{n}"]\n\n{SHUFFLES}*\n\n' for n in numbers).encode()
            )
        process.stdin.flush()
        status = Path(f"/proc/{process.pid}/status").read_text()
    assert process.returncode == 0
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


@pytest.mark.parametrize("command", ["check --stats", "format -o out.zst", "export --per move"])
def test_memory_is_flat(command):
    small, large = (peak(command + " --threads 2", games) for games in (50_000, 500_000))
    assert large < min(small + 4 * MIB, 64 * MIB)


def test_many_threads_stay_within_the_bound():
    assert peak("export --per move --threads 32", 200_000) < 64 * MIB


@pytest.mark.parametrize("command", ["format", "export --per move"])
def test_a_limit_at_the_end_of_a_long_game_costs_little(command):
    deep = "Nf3 Nf6 Ng1 Ng8 " * 1_000_000 + "e4" + " (e4" * 10_001
    Path("deep.pgn").write_text(deep + '\n\n[Event "next"]\n\n1. d4 *')

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (128 * MIB, 128 * MIB))

    done = run(*command.split(), "deep.pgn", "--threads", 1, status=1, preexec_fn=limit_memory)
    assert "[limit]" in done.err
    assert "d4" in done.out and "Nf3" not in done.out


def test_dedupe_takes_at_most_40_bytes_a_game():
    small, large = (peak("filter --dedupe --threads 2", games) for games in (60_000, 600_000))
    assert large - small <= 40 * 540_000
