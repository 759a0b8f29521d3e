"""Threads, chunks and the way that input arrives change no byte."""

import fcntl
import gzip
import os
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest
from running import FOUR, GAMES, MESSY, many_games, run, start

ODD = b'\n[Event "\xc9"]\r\n\r\n1. e4 { open\r\n\r\n\xef\xbb\xbf[Event "\xc3\xa9"]\r1. d4 *\r\r'
SMALL = MESSY + ODD + FOUR + GAMES
COMMANDS = [
    "check --stats",
    "export",
    "export --per move --format csv",
    "format",
    "filter --dedupe --limit 900",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_any_thread_count_and_chunk_size(command):
    text = SMALL + many_games(1000) + SMALL
    results = set()
    for threads, chunk in [(1, 0), (1, 1), (2, 7), (2, 0), (3, 1000), (8, 4096), (2, 1 << 22)]:
        arguments = [*command.split(), "--threads", threads, "--rejects", "bad.zst"]
        done = run(*arguments, stdin=text, env={"FOURFOLD_CHUNK_BYTES": str(chunk)}, status=1)
        results.add((done.out, done.err, Path("bad.zst").read_bytes()))
    assert len(results) == 1


@pytest.mark.parametrize("command", [*COMMANDS, "filter --limit 60", "filter --tag Absent=1"])
def test_any_thread_count_on_a_folder_of_small_files(command):
    folder = Path("games")
    folder.mkdir()
    packed = gzip.compress(GAMES)
    odd = [b"", SMALL, packed, packed[:-20], b"\x89PNG\r\n\x1a\n\0", many_games(2000)]
    for number in range(120):
        text = odd[number // 9 % len(odd)] if number % 9 == 8 else many_games(1, seed=number % 50)
        (folder / f"{number:03}.pgn").write_bytes(text)
    results = set()
    for threads in [1, 2, 8]:
        done = run(*command.split(), folder, "--threads", threads, status=1)
        results.add((done.out, done.err))
    assert len(results) == 1
    assert "035.pgn" in done.err


def trickle(arguments, data):
    """Writes each byte only when the one before has been read."""
    theirs, ours = os.pipe()
    with open("out", "wb") as out:
        process = start(*arguments, stdin=theirs, stdout=out, stderr=subprocess.DEVNULL)
    for byte in data:
        os.write(ours, bytes([byte]))
        while struct.unpack("i", fcntl.ioctl(theirs, termios.FIONREAD, bytes(4)))[0]:
            assert process.poll() is None
            time.sleep(0)
    os.close(ours)
    os.close(theirs)
    return process.wait(), Path("out").read_bytes()


@pytest.mark.parametrize(
    ("command", "data"),
    [
        ("export", SMALL),
        ("format", gzip.compress(MESSY) + gzip.compress(FOUR)),
        ("filter --valid", ("{😀}" + MESSY.decode()).encode("utf-16-be")),
        ("fen", b"\xef\xbb\xbfstart\r\n\r\nwrong\r4PC\r\n"),
    ],
    ids=["plain", "gzip", "utf-16", "positions"],
)
def test_a_pipe_that_delivers_one_byte_at_a_time(command, data):
    assert trickle(command.split(), data) == (1, run(*command.split(), stdin=data, status=1).stdout)
