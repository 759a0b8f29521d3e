"""What only a terminal is shown, and what it is never sent."""

import re
import subprocess
import time
from pathlib import Path

import pytest
from running import many_games, on_terminal, run, terminal

PLAIN = {"NO_COLOR": "1"}
CONTROLS = "\x1b]0;title\x07\x1b[2J\x9b31m\x08\x7f"


def test_the_source_line_and_a_caret():
    lines = on_terminal("check", "messy.pgn", env=PLAIN).splitlines()
    assert lines[1:3] == ["  1. e4 e5 2. Nf9 *", "              ^"]


def test_the_caret_finds_its_token_in_a_long_line():
    Path("long.pgn").write_text("1. e4\t{" + "é\x1b" * 300 + "}\te5 2. Nf9 {" + "é" * 300 + "} *")
    _, source, caret, _ = on_terminal("check", "long.pgn", env=PLAIN).splitlines()
    assert source.index("Nf9") == caret.index("^")
    assert len(source) < 140


def test_colour_is_only_for_a_terminal_that_allows_it():
    for arguments in [("check", "messy.pgn"), ("position", "4PC")]:
        assert "\x1b[" in on_terminal(*arguments)
        assert "\x1b" not in on_terminal(*arguments, env=PLAIN)
        assert "\x1b" not in on_terminal(*arguments, env={"TERM": "dumb"})
    assert "\x1b" not in run("check", "messy.pgn", status=1).err


@pytest.mark.parametrize(
    "command", ["check", "filter", "format", "export", "export --format csv", "fen"]
)
def test_control_characters_never_arrive_raw(command):
    name = f"a{CONTROLS}.pgn"
    good = f'[White "{CONTROLS}"]\n\n1. e4 {{{CONTROLS}}} *\n\n'
    Path(name).write_text(good + good.replace("e4", f"e4{CONTROLS}"))
    shown = on_terminal(*command.split(), name, f"absent{CONTROLS}", env=PLAIN)
    assert "title" in shown
    assert not re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", shown)


def test_nor_from_a_position():
    fen4 = run("fen", stdin="4PC").out.strip().replace("-0-x", f"-0-{{'gameOver':'{CONTROLS}'}}-x")
    for arguments in [[fen4], [fen4, "--json"], ["start", CONTROLS], ["start", "--seed", CONTROLS]]:
        shown = on_terminal("position", *arguments, env=PLAIN)
        assert shown
        assert not re.search(r"[\x00-\x08\x1b\x7f-\x9f]", shown)


def test_progress_on_a_pipe_gives_the_rate_and_is_cleared():
    with terminal("check", stdin=subprocess.PIPE) as (process, read):
        shown = ""
        while "MB/s" not in shown:
            process.stdin.write(many_games(2000))
            shown += read(0.1)
        process.stdin.close()
        shown += read(60)
    assert re.search(r"\r[\d.]+ MB read  [\d.]+ MB/s *\r +\r\d+ games", shown)


def held_up(process):
    """Makes a run long by leaving its output unread for a while."""
    process.stdout.read(1)
    time.sleep(1.2)
    process.stdout.read()


def test_progress_on_a_file_gives_the_time_left():
    Path("many.pgn").write_bytes(many_games(30000))
    with terminal("export", "many.pgn", stdout=subprocess.PIPE) as (process, read):
        held_up(process)
        assert re.search(r"\[#* *\] +\d+%  [\d.]+ MB/s  \d+:\d\d:\d\d left", read(60))


def test_no_progress_elsewhere():
    Path("many.pgn").write_bytes(many_games(30000))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with terminal("export", "many.pgn", **pipes) as (process, _):
        held_up(process)
        assert process.stderr.read() == b""


@pytest.mark.parametrize("hidden", ["\u202e", "\u2066", "\u200b", "\u061c", "\U000e0041"])
def test_invisible_characters_never_reach_a_terminal(hidden):
    name = f"a{hidden}.pgn"
    game = f'[White "a{hidden}b"]\n\n1. e4 {{c{hidden}d}} *\n\n'
    Path(name).write_text(game + f'[Variant "e{hidden}f"]\n\n1. e4 *\n')
    Path("one.pgn").write_text(game)
    for command in ["check --stats", "filter", "format", "export", "view --format svg"]:
        assert hidden not in on_terminal(*command.split(), name, env={"LC_ALL": "C.UTF-8"})
    assert hidden not in on_terminal("play", "--load", "one.pgn", env={"LC_ALL": "C.UTF-8"})
    assert hidden not in run("check", name, name + "absent", status=2).err
    assert f"a{hidden.encode('unicode_escape').decode()}b" in on_terminal("filter", name)
    assert run("format", "one.pgn").out.count(hidden) == 2
