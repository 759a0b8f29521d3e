"""-o leaves the whole result, or what was there before."""

import gzip
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from running import GAMES, many_games, run, start

MANY = many_games(20000)


def names():
    return sorted(os.listdir())


@pytest.mark.parametrize(
    "command",
    [
        "check games.pgn",
        "export games.pgn",
        "format games.pgn",
        "filter games.pgn",
        "fen",
        "position start",
        "perft start 2",
    ],
)
def test_every_command_writes_to_a_file(command):
    before = names()
    assert run(*command.split(), "-o", "out", stdin="start").out == ""
    assert Path("out").read_bytes() == run(*command.split(), stdin="start").stdout != b""
    assert names() == sorted([*before, "out"])


@pytest.mark.parametrize(
    "command",
    ["format games.pgn -o", "format . -o", "check games.pgn --rejects"],
)
@pytest.mark.parametrize("target", ["games.pgn", "./games.pgn", "soft", "hard"])
def test_an_input_is_never_overwritten(command, target):
    os.symlink("games.pgn", "soft")
    os.link("games.pgn", "hard")
    assert "is also an input" in run(*command.split(), target, status=2).err
    assert Path("games.pgn").read_bytes() == GAMES


def test_nor_through_redirection():
    with open("games.pgn", "rb") as source, open("games.pgn", "ab") as end:
        assert start("format", "-o", "games.pgn", stdin=source).wait() == 2
        assert start("filter", "games.pgn", stdout=end).wait() == 2
    assert Path("games.pgn").read_bytes() == GAMES


def test_fen_does_not_overwrite_its_input():
    Path("one.fen").write_text("start")
    assert "is also an input" in run("fen", "one.fen", "-o", "one.fen", status=2).err


def test_rejects_need_their_own_file():
    run("format", "messy.pgn", "-o", "out", "--rejects", "./out", status=2)
    assert "out" not in names()


def test_links_and_permissions_are_kept():
    Path("old").touch(0o640)
    os.symlink("old", "link")
    run("filter", "games.pgn", "-o", "link")
    run("filter", "games.pgn", "-o", "new", umask=0o022)
    assert Path("link").is_symlink()
    assert Path("old").read_bytes() == GAMES
    assert [os.stat(name).st_mode & 0o777 for name in ["old", "new"]] == [0o640, 0o644]


def test_a_named_pipe_is_written_in_place():
    os.mkfifo("pipe")
    with start("filter", "games.pgn", "-o", "pipe") as process:
        assert Path("pipe").read_bytes() == GAMES
    assert (process.returncode, Path("pipe").is_fifo()) == (0, True)


def test_a_folder_that_is_not_there():
    assert "cannot write absent/out" in run("check", "-o", "absent/out", status=2).err


@pytest.mark.parametrize("command", ["format", "fen"])
def test_nothing_is_replaced_if_nothing_could_be_read(command):
    Path("old").write_bytes(GAMES)
    run(command, "absent.pgn", "-o", "old", status=2)
    assert Path("old").read_bytes() == GAMES


def test_the_files_that_could_be_read_are_written():
    run("filter", "absent.pgn", "games.pgn", "-o", "out", status=2)
    assert Path("out").read_bytes() == GAMES


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interrupt_leaves_the_old_file(number):
    before = names()
    arguments = ["format", "-o", "games.pgn", "--rejects", "bad.pgn"]
    with start(
        *arguments,
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not any(path.stat().st_size for path in Path().glob(".fourfold-*")):
            process.stdin.write(MANY)
            time.sleep(0.01)
        process.stdin.flush()
        process.send_signal(number)
        assert process.wait() == -number
    assert Path("games.pgn").read_bytes() == GAMES
    assert [name for name in names() if number != signal.SIGKILL or name[0] != "."] == before


@pytest.mark.parametrize("text", [GAMES, MANY], ids=["at the end", "midway"])
@pytest.mark.parametrize("target", ["games.pgn", "new.pgn.gz"])
def test_a_full_disk_leaves_the_old_file(text, target):
    def limit_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    before = names()
    done = run(
        "format", "-o", target, "--rejects", "bad", stdin=text, status=2, preexec_fn=limit_size
    )
    assert done.err == f"fourfold: error: cannot write {target}: File too large\n"
    assert (names(), Path("games.pgn").read_bytes()) == (before, GAMES)


@pytest.mark.parametrize("command", ["check games.pgn", "perft start 1", "--help"])
def test_a_full_standard_output_is_reported(command):
    with open("/dev/full", "wb") as full:
        process = start(*command.split(), stdout=full, stderr=subprocess.PIPE)
    assert b"No space left" in process.communicate()[1]
    assert process.returncode == 2


def test_a_closed_pipe_ends_the_run_quietly_and_leaves_no_rejects():
    Path("many.pgn").write_bytes(MANY)
    before = names()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with start("format", "many.pgn", "--rejects", "bad.pgn", **pipes) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 2)
    assert names() == before


def test_a_closed_standard_stream_is_not_taken_for_the_output():
    run("format", "messy.pgn", "-o", "out", status=1, preexec_fn=lambda: os.close(2))
    assert Path("out").read_bytes() == run("format", "messy.pgn", status=1).stdout
    assert (
        "cannot be read" in run("check", "-o", "out", status=2, preexec_fn=lambda: os.close(0)).err
    )


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link", "log"])
def test_a_log_on_standard_output_is_added_to(name):
    os.symlink("/dev/stdout", "link")
    with open("log", "wb", buffering=0) as log:
        log.write(b"before\n")
        assert start("filter", "games.pgn", "-o", name, stdout=log).wait() == 0
        log.write(b"after\n")
    assert Path("log").read_bytes() == b"before\n" + GAMES + b"after\n"


def test_a_log_on_any_other_descriptor_is_added_to():
    Path("log").write_bytes(b"before\n")
    with open("log", "ab") as log:
        run("filter", "games.pgn", "-o", f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
        run("filter", "games.pgn", "-o", f"/proc/{os.getpid()}/fd/{log.fileno()}")
        Path("bad.pgn").write_text("1. e9 *")
        assert start("format", "bad.pgn", "--rejects", "/dev/stderr", stderr=log).wait() == 1
    text = Path("log").read_bytes()
    assert text.startswith(b"before\n" + GAMES * 2 + b"bad.pgn:1:4: error")
    assert b"\n1. e9 *\n\n" in text


def test_play_opens_a_named_pipe_once():
    os.mkfifo("pipe")
    with start("play", "--seat", "all=rando", "-o", "pipe") as process:
        text = Path("pipe").read_text()
        process.kill()
    assert "1. " in text


def test_a_link_to_a_file_that_is_not_there_yet_is_followed():
    os.symlink("new", "link")
    run("filter", "games.pgn", "-o", "link")
    assert Path("new").read_bytes() == GAMES


def test_the_name_chooses_the_format():
    csv = run("export", "games.pgn", "--format", "csv").stdout
    for name in ["out.csv", "OUT.CSV", "out.csv.gz", "out.txt"]:
        run("export", "games.pgn", "-o", name)
    assert Path("out.csv").read_bytes() == Path("OUT.CSV").read_bytes() == csv
    assert gzip.decompress(Path("out.csv.gz").read_bytes()) == csv
    assert Path("out.txt").read_bytes() == run("export", "games.pgn").stdout
    run("position", "start", "-o", "state.json")
    assert Path("state.json").read_bytes() == run("position", "start", "--json").stdout


@pytest.mark.parametrize(
    "command",
    [
        "export -o out.parquet",
        "export --format csv -o out.xlsx",
        "export -o out.tsv.gz",
        "export -o out.pgn",
        "filter -o out.csv",
        "format -o out.pgn.7z",
        "format --rejects out.json",
        "check -o out.json",
        "fen -o out.pgn",
        "position start -o out.svg",
        "play -o out.html",
        "view -o out.svg.png",
    ],
)
def test_a_name_that_promises_another_format_is_wrong_usage(command):
    before = names()
    assert "this writes" in run(*command.split(), stdin=GAMES, status=2).err
    assert names() == before
