"""Runs the program as a user would, and makes files of games for it."""

import contextlib
import json
import os
import pty
import random
import select
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/cli/samples"
PROGRAM = str(Path(os.environ.get("FOURFOLD", ROOT / "build/fourfold")).resolve())
GAMES = (SAMPLES / "games.pgn").read_bytes()
FOUR = (SAMPLES / "four.pgn4").read_bytes()
MESSY = (SAMPLES / "messy.pgn").read_bytes()
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def run(*arguments, stdin=b"", status=0, env=None, **options):
    """Checks the exit status. The result's `out` and `err` are its output as strict UTF-8."""
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=120,
        env={**os.environ, **(env or {})},
        **options,
    )
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.err
    return done


def rows(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, **options).out.split("\n")[:-1]]


def column(name, *arguments, **options):
    return [row[name] for row in rows("export", "--columns", name, *arguments, **options)]


def start(*arguments, **options):
    return subprocess.Popen([PROGRAM, *map(str, arguments)], **options)


@contextlib.contextmanager
def terminal(*arguments, env=None, **options):
    """Gives the process, and a function that returns what has appeared on its terminal."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **(env or {})}
    streams = {"stdin": subprocess.DEVNULL, "stdout": theirs, "stderr": theirs, **options}
    with start(*arguments, env=environment, **streams) as process:
        os.close(theirs)

        def read(wait):
            shown = b""
            with contextlib.suppress(OSError):
                while select.select([ours], [], [], wait)[0] and (more := os.read(ours, 65536)):
                    shown += more
            return shown.decode().replace("\r\n", "\n")

        try:
            yield process, read
        finally:
            process.kill()
            os.close(ours)


def on_terminal(*arguments, **options):
    with terminal(*arguments, **options) as (_, read):
        return read(60)


def many_games(count, seed=1):
    """Accepted games of both kinds that all differ, with text that does not compress away."""
    chance = random.Random(seed)
    moves = [
        "1. e4 e5 2. Nf3 {{{}}} Nc6 3. Bb5 a6 *",
        "1. d4 d5 (1... Nf6 {{{}}} 2. c4) 2. c4 *",
        '1. c4 {{ a blank line\n\n[Not "a tag"] 1-0 {} }} e5 *',
    ]
    games = []
    for number in range(count):
        noise = chance.randbytes(chance.randrange(40)).hex()
        if chance.random() < 0.2:
            games.append(
                f'[GameNr "{number}"]\n[Variant "Teams"]\n[StartFen4 "4PC"]\n[Red "{number}"]\n\n'
                f"1. h2-h3 {{{noise}}} .. b7-c7\n\n"
            )
        else:
            text = chance.choice(moves).format(noise)
            games.append(f'[Event "Test"]\n[White "{number}"]\n\n{text}\n\n')
    return "".join(games).encode()
