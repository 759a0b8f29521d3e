"""Running `fourfold play` in a scratch folder, on a pipe or on a pseudo-terminal."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import termios
from pathlib import Path

import pytest

PROGRAM = str(Path(os.environ.get("FOURFOLD", "build/fourfold")).resolve())
ENVIRONMENT = {"TERM": "xterm", "LANG": "C.UTF-8", "NO_COLOR": "1"}


class Terminal:
    def __init__(self, arguments, environment):
        self.unread = b""
        self.pid, self.descriptor = pty.fork()
        if self.pid == 0:
            os.execve(PROGRAM, [PROGRAM, "play", *arguments], environment)

    def read(self):
        assert select.select([self.descriptor], [], [], 60)[0], f"stuck after {self.unread!r}"
        try:
            data = os.read(self.descriptor, 4096)
        except OSError:  # the other side has closed
            data = b""
        self.unread += data
        return data

    def expect(self, pattern):
        """Returns what is shown up to the end of the match."""
        while not (match := re.search(pattern.encode(), self.unread)):
            assert self.read(), f"ended without {pattern!r} in {self.unread!r}"
        shown, self.unread = self.unread[: match.end()], self.unread[match.end() :]
        return shown.decode()

    def type(self, keys, then=r"\n[\w ]+> "):
        """Types once the line editor has the terminal, and waits for the next prompt."""
        while termios.tcgetattr(self.descriptor)[3] & termios.ICANON:
            select.select([], [], [], 0.01)
        os.write(self.descriptor, keys.encode())
        return self.expect(then)

    def finish(self):
        while self.read():
            pass
        status = os.waitpid(self.pid, 0)[1]
        self.pid = None
        return os.waitstatus_to_exitcode(status)

    def close(self):
        if self.pid is not None:
            os.kill(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)
        os.close(self.descriptor)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def terminal():
    opened = []

    def start(*arguments, **variables):
        opened.append(Terminal(arguments, ENVIRONMENT | variables))
        opened[-1].opening = opened[-1].expect(r"\n\w+> ")
        return opened[-1]

    yield start
    for each in opened:
        each.close()


@pytest.fixture
def run():
    def run_program(*arguments, typed=""):
        return subprocess.run(
            [PROGRAM, *arguments], input=typed, capture_output=True, text=True, env=ENVIRONMENT
        )

    return run_program


@pytest.fixture
def record(run):
    """The one game of a file, as `export` judges it; it must be free of errors and warnings."""

    def export(path):
        result = run("export", "--strict", str(path))
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return export
