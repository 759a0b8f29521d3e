"""Runs the pages of the manual: each command must print what is shown beneath it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from running import PROGRAM, ROOT, rows

NAMES = ["recipes.md", "command-line.md", "winnable.md", "lichess-variants.md"]
PAGES = "".join((ROOT / "docs" / name).read_text() for name in NAMES)
SESSIONS = re.findall(r"```console\n(.*?)```", PAGES, re.DOTALL)
EQUIVALENTS = re.findall(
    r"^\| [^|]+ \| `(pgn-extract [^`]+)` \| `(fourfold [^`]+)` \|", PAGES, re.MULTILINE
)
PATH = os.pathsep.join([str(Path(PROGRAM).parent), os.environ["PATH"], "/usr/games"])


def shell(command, errors=subprocess.STDOUT):
    environment = {**os.environ, "PATH": PATH}
    options = {"stdout": subprocess.PIPE, "stderr": errors, "stdin": subprocess.DEVNULL}
    return subprocess.run(["bash", "-c", command], env=environment, text=True, **options).stdout


def test_the_pages_were_understood():
    assert len(SESSIONS) > 10
    assert len(EQUIVALENTS) == PAGES.count("| `pgn-extract ") > 10
    assert shutil.which("pgn-extract", path=PATH)


@pytest.mark.parametrize("session", SESSIONS, ids=lambda session: session[2:50])
def test_a_recipe(session):
    for command, shown in re.findall(
        r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE
    ):
        assert shell(command) == shown


@pytest.mark.parametrize(("theirs", "ours"), EQUIVALENTS)
def test_pgn_extract_chooses_the_same_games(theirs, ours):
    def games(command):
        text = shell(f"{command} games.pgn", errors=subprocess.DEVNULL)
        marks = [mark in text for mark in "{($"]
        return marks, rows("export", "--columns", "Event,White,main_line", stdin=text)

    assert games(ours)[1]
    assert games(ours.replace("filter", "format")) == games(theirs)
