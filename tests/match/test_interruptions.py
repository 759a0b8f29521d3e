"""Signals, resuming, and the file of games."""

import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from matches import MOCK, OUTPUT, games, match, mock, survivors, values, wait_until
from running import column, run, start

BOTS = ["--bot", "muncher", "--bot", "rando"]


def begin(*arguments):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return start("match", *arguments, "-o", OUTPUT, start_new_session=True, **streams)


def written():
    return OUTPUT.read_text().count("[Round ") if OUTPUT.exists() else 0


def lines():
    return sorted(zip(values("Round", games()), column("main_line", OUTPUT), strict=True))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_signal_loses_no_game_and_leaves_no_process(number):
    players = [*mock(stubborn="pids", delay=10), *mock(seed=1), "--nodes", 1]
    options = [*players, "--random-plies", 2, "--max-plies", 40, "--games", 20]
    with begin(*options, "--concurrency", 2) as process:
        wait_until(lambda: written() >= 3)
        os.killpg(process.pid, number)
        out, err = process.communicate(timeout=60)
    if number == signal.SIGKILL:
        wait_until(lambda: not survivors())
    else:
        assert process.returncode == 128 + number
        assert f"{len(games())} of 20 games" in out
        assert "The same command goes on" in err
        assert survivors() == []
    before = OUTPUT.read_text()
    assert "abandoned" not in before

    resumed = match(*options, "--concurrency", 3)
    assert OUTPUT.read_text().startswith(before)
    resumed_lines = lines()
    OUTPUT.unlink()
    assert match(*options, "--concurrency", 4).out == resumed.out
    assert lines() == resumed_lines


def test_ctrl_c_while_an_engine_is_starting():
    with begin(*mock(stubborn="pids", fault="hang", at=0), *BOTS, "--nodes", 1) as process:
        wait_until(lambda: Path("pids").exists() and Path("pids").read_text())
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20) == ("", "")
    assert survivors() == []


def test_a_suspension_costs_nobody_a_game():
    options = ["--time-control", 3, "--max-plies", 6, "--games", 1, "--log", "log"]
    with begin(*2 * mock(delay=200), *options) as process:
        wait_until(lambda: Path("log").exists() and " < go " in Path("log").read_text())
        process.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        process.send_signal(signal.SIGCONT)
        process.communicate(timeout=60)
    assert values("Termination", games()) == ["adjudication: drawn by length"]


def test_a_match_can_be_made_longer_and_keeps_its_forfeits():
    options = [*mock(fault="crash"), *mock(), "--nodes", 1, "--variant", "ffa", "--max-plies", 20]
    match(*options, "--games", 3)
    longer = match(*options, "--games", 8)
    assert "Games played so far: 3" in longer.err
    assert match(*options, "--games", 8).out == longer.out
    assert len(games()) == 8


@pytest.mark.parametrize("variant", ["standard", "ffa"])
def test_a_game_that_was_cut_off_is_played_again(variant):
    options = [*BOTS, "--games", 2, "--max-plies", 6, "--variant", variant]
    table = match(*options).out
    whole, expected = OUTPUT.read_bytes(), lines()
    last = whole.rindex(b"\n\n[") + 2
    tags_end = whole.rindex(b"\n\n1.") + 2
    for size in [*range(last + 1, len(whole), 23), tags_end, len(whole) - 2, len(whole) - 1]:
        OUTPUT.write_bytes(whole[:size])
        assert match(*options).out == table, whole[last:size]
        assert lines() == expected


def assert_left_alone(arguments, cause):
    before = OUTPUT.read_bytes()
    assert cause in run("match", *arguments, "-o", OUTPUT, status=2).err
    assert OUTPUT.read_bytes() == before


@pytest.mark.parametrize("text", ["1. e4 e5 *\n", '[Event "Mine"]', "my notes", "{ a note }\n"])
def test_another_file_is_left_alone(text):
    OUTPUT.write_text(text)
    assert_left_alone(BOTS, "give another to -o")


def test_another_match_is_left_alone():
    shutil.copy(MOCK, "engine")
    options = ["--engine", "./engine", "--bot", "rando", "--max-plies", 4, "--games", 4]
    match(*options, "--nodes", 1)
    assert_left_alone([*options, "--nodes", 2], "games.pgn:1: this game is not of this match")
    with open("engine", "ab") as engine:
        engine.write(b"built again")
    assert_left_alone([*options, "--nodes", 1], "is not of this match")


def test_an_edited_file_is_left_alone():
    match(*BOTS, "--max-plies", 4)
    text = OUTPUT.read_text()
    OUTPUT.write_text(2 * text)
    assert_left_alone([*BOTS, "--max-plies", 4], "is there twice")
    OUTPUT.write_text(text.replace("\n1. ", "\n1. Ke4 ", 1))
    assert_left_alone([*BOTS, "--max-plies", 4], "is damaged")


def test_two_matches_do_not_share_a_file():
    options = [*2 * mock(fault="hang"), "--nodes", 1]
    with begin(*options, "--log", "log") as process:
        wait_until(lambda: Path("log").exists() and " < go " in Path("log").read_text())
        assert_left_alone(options, "another match is writing")
        process.terminate()


def test_a_full_disk_stops_the_match_and_leaves_whole_games():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = match(*BOTS, "--games", 50, "--max-plies", 10, status=2, preexec_fn=limit)
    assert "cannot write games.pgn" in done.err
    assert f"{len(done.games)} of 50 games" in done.out


def test_a_compressed_name_is_refused():
    assert "cannot be compressed" in run("match", *BOTS, "-o", "games.pgn.gz", status=2).err
