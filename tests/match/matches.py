"""Runs matches, and reads what they leave behind."""

import os
import re
import shlex
import shutil
import subprocess
import time
from pathlib import Path

from running import column, run

MOCK = os.environ["MOCK_ENGINE"]
EXAMPLE = ["--engine", os.environ["EXAMPLE_ENGINE"]]
OUTPUT = Path("games.pgn")
PATH = os.pathsep.join([os.environ["PATH"], "/usr/games"])


def mock(**settings):
    """See mock_engine.c for the settings."""
    return ["--engine", shlex.join([MOCK, *(f"{key}={value}" for key, value in settings.items())])]


def installed(name):
    path = shutil.which(name, path=PATH)
    assert path, f"{name} is not installed"
    return ["--engine", path]


def match(*arguments, **options):
    """Plays it into OUTPUT, which must pass `check` with no warning. `games` has their tags."""
    done = run("match", *arguments, "-o", OUTPUT, **options)
    done.games = games()
    return done


def games():
    run("check", "--strict", OUTPUT)
    return column("tags", OUTPUT)


def values(name, tags):
    return [game[name] for game in tags]


def refused(*arguments, status=2):
    """The message. No game may have been played."""
    done = run("match", *arguments, "-o", OUTPUT, status=status)
    assert done.out == ""
    assert not OUTPUT.exists()
    return done.err


def standing(text, name):
    row = re.findall(rf"^{re.escape(name)}((?: +\S+){{8}})$", text, re.MULTILINE)[-1]
    keys = ["elo", "margin", "games", "score", "won", "drawn", "lost", "forfeits"]
    cells = row.replace("%", "").split()
    return {key: float(cell) for key, cell in zip(keys, cells, strict=True) if cell != "-"}


def sent(command):
    """What followed this command, each time that `--log log` shows it sent."""
    return re.findall(rf" < {command} (.*)", Path("log").read_text())


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def survivors():
    """Those of the processes of `mock(stubborn="pids")` that still run."""
    numbers = Path("pids").read_text().split()
    assert numbers
    command = ["ps", "-o", "stat=", "-p", ",".join(numbers)]
    states = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return [state for state in states if not state.startswith("Z")]
