"""The programs that users are shown: examples/referee.c, and those of the manual's pages."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = "".join(
    (ROOT / "docs" / name).read_text("utf-8")
    for name in ("c-interface.md", "engines.md", "servers.md")
)
EXAMPLES = re.findall(r"```c\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)


def referee(steps, *arguments):
    command = [os.environ["REFEREE"], *arguments]
    return subprocess.run(command, input=steps, capture_output=True, text=True, check=False)


def test_every_example_shows_its_output():
    assert len(EXAMPLES) == PAGE.count("```c\n") > 0


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_an_example_prints_what_the_page_says(number, tmp_path):
    source, output = EXAMPLES[number]
    (tmp_path / "example.c").write_text(source, encoding="utf-8")
    flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-pthread", "-I", ROOT / "include"]
    command = [os.environ["CC"], *flags, "example.c", os.environ["LIBRARY"], "-o", "example"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert subprocess.check_output([tmp_path / "example"], encoding="utf-8") == output


def test_the_referee_needs_no_moves():
    result = referee("")
    assert result.returncode == 0
    assert "turn: white\nstatus: continue\nlegal moves: 20\n" in result.stdout


def test_the_referee_judges_both_boards():
    assert "status: checkmate\nlegal moves: 0\nwinner: black\n" in referee("f3 e5 g4 Qh4").stdout
    assert "yellow: resigned, 0 points\n" in referee("h2-h3 b7-c7\nresign\n", "4PC").stdout


def test_the_referee_stops_at_a_bad_move():
    result = referee("e4 Ke7 e5")
    assert result.returncode == 1
    assert "Ke7" in result.stderr
    assert "turn: black\n" in result.stdout
