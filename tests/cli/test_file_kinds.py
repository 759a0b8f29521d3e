"""Files that hold no games, the rarer archives, linked folders and named encodings."""

import gzip
import lzma
import os
import random
import sqlite3
import subprocess
from pathlib import Path

import pytest
from running import FOUR, GAMES, PROGRAM, START, column, many_games, run
from test_archives import tarred, zipped

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(20)
OTHERS = {
    "a PNG picture": PNG,
    "a PDF document": b'%PDF-1.4\n[Event "Quoted"]\n\n1. e4 *\n',
    "not text": random.Random(1).randbytes(5000),
    "is JSON": b'{"id": "x", "pgn": "[Event \\"a\\"]\\n\\n1. e4 *"}\n',
    "JSON": b'\xef\xbb\xbf[\r\n  {\r\n    "moves": "e4 e5"\r\n  }\r\n]\r\n',
    "a CSV table": b'white,pgn\nA,"[Event ""a""]\n[Site ""b""]\n\n1. e4 *"\n',
    "CSV": "White;Black\r\nA;B\r\n".encode("utf-16"),
    "EPD": b'6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "a";\n',
    "a web page": b"<!DOCTYPE html>\n<p>Not found</p>\n",
}


@pytest.mark.parametrize("kind", OTHERS)
def test_a_named_file_of_another_kind_is_an_error_and_replaces_nothing(kind):
    Path("other").write_bytes(OTHERS[kind])
    done = run("filter", "other", "-o", "games.pgn", status=1)
    assert done.err.startswith("other: error: ")
    assert kind in done.err
    assert Path("games.pgn").read_bytes() == GAMES
    assert (
        run("filter", "-", "four.pgn4", stdin=gzip.compress(OTHERS[kind]), status=1).stdout == FOUR
    )


@pytest.mark.parametrize("kind", OTHERS)
def test_in_a_folder_or_an_archive_it_is_named_and_left_out(kind):
    members = {"a": OTHERS[kind], "b": GAMES}
    os.mkdir("all")
    for name, data in members.items():
        Path("all", name).write_bytes(data)
    Path("all.zip").write_bytes(zipped(members))
    for path in ["all", "all.zip"]:
        done = run("filter", path)
        assert done.stdout == GAMES
        assert done.err.startswith(f"{path}/a: warning: left out")
    run("check", "all", "--strict", status=1)


def test_a_database_is_known_though_it_holds_games():
    with sqlite3.connect("games.db") as database:
        database.execute("create table games as select ? as pgn", [GAMES.decode()])
    assert "SQLite" in run("check", "games.db", status=1).err


@pytest.mark.parametrize(
    "before",
    [b"Wijk aan Zee,2024\nround,1\n\n", bytes(1000) + b"\n", b'{"Best": a game}\n', b"<html>\n"],
)
def test_games_are_read_whatever_stands_before_them(before):
    done = subprocess.run([PROGRAM, "filter"], input=before + FOUR, capture_output=True)
    assert done.stdout.endswith(FOUR)


@pytest.mark.parametrize("text", ["A,B\n1. e4 e5, 2. d4 *\n", "e4,e5,\nd4,d5 *\n", "1. e4 {\0} *"])
def test_moves_without_tags_are_not_taken_for_something_else(text):
    assert "e4" in run("filter", stdin=text).out


def test_the_other_commands_know_other_kinds_too():
    Path("photo.png").write_bytes(PNG)
    for command in [["fen"], ["view"], ["play", "--load"]]:
        assert "PNG picture" in run(*command, "photo.png", status=1).err
    Path("games.zip").write_bytes(zipped({"photo.png": PNG, "a": '[Event "Zed"]\n\n1. e4 *'}))
    for command in [["view"], ["play", "--seat", "all=rando", "--load"]]:
        done = run(*command, "games.zip")
        assert "Zed" in done.out
        assert "games.zip/photo.png: warning" in done.err
    assert run("fen", stdin=zipped({"photo.png": PNG, "a": START})).out == START + "\n"


def cmake_7z(*names):
    subprocess.run(["cmake", "-E", "tar", "cf", "all.7z", "--format=7zip", *names], check=True)
    return Path("all.7z").read_bytes()


def test_each_member_of_a_7z_is_a_file():
    Path("many.pgn").write_bytes(many_games(5000))
    data = cmake_7z("many.pgn", "four.pgn4")
    assert column("file", "all.7z") == ["all.7z/many.pgn"] * 5000 + ["all.7z/four.pgn4"] * 2
    for piped in [data, gzip.compress(data)]:
        assert run("filter", stdin=piped).stdout == many_games(5000) + FOUR
    for damaged in [data[:-20], data[:5000] + bytes(50) + data[5050:]]:
        assert "7z data cannot be unpacked" in run("check", stdin=damaged, status=1).err


def lz4(data):
    return subprocess.run(["lz4", "-cq"], input=data, capture_output=True, check=True).stdout


@pytest.mark.parametrize("pack", [lz4, lambda data: lzma.compress(data, lzma.FORMAT_ALONE)])
def test_rarer_compressions(pack):
    many = many_games(5000)
    assert run("filter", stdin=pack(many)).stdout == many
    assert run("filter", stdin=pack(tarred({"a": GAMES, "b": pack(FOUR)}))).stdout == GAMES + FOUR
    assert run("check", stdin=pack(b"")).out.startswith("0 games")
    assert "cut off" in run("filter", stdin=pack(many)[:-300], status=1).err
    assert "[truncated]" in run("filter", stdin=pack(many)[:5], status=1).err
    for text in [GAMES, b""]:
        done = run("filter", stdin=pack(text) + FOUR, status=1)
        assert done.stdout == text
        assert "what follows is not compressed" in done.err


def test_folders_that_link_to_each_other_give_each_file_once():
    for name in "abc":
        os.makedirs(f"all/{name}")
        Path(f"all/{name}/game").write_text("1. e4 *")
        for other in "abc":
            os.symlink(f"../{other}", f"all/{name}/{other}")
    os.symlink("c/game", "all/0")
    assert column("file", "all") == ["all/a/game", "all/b/game", "all/c/game"]
    assert len(column("file", "all/a", "all/b", "all/c/game", "all")) == 3
    assert len(column("file", "all/a/game", "all/a/game")) == 2


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("windows-1251", "Иванов"), ("cp1250", "Dvořák"), ("utf-16", "😀"), ("gbk", "丁立人")],
)
def test_a_named_encoding(encoding, name):
    text = f'[Event "{name}"]\n[White "{name}"]\n\n1. e4 *\n\n'
    Path("one").write_bytes(text.encode(encoding))
    Path("many.zip").write_bytes(zipped({"a": (text * 9000).encode(encoding), "b": PNG}))
    assert run("filter", "--encoding", encoding, "many.zip").out == text * 9000
    assert name in run("play", "--encoding", encoding, "--seat", "all=rando", "--load", "one").out
    assert name in run("view", "--encoding", encoding, "--format", "svg", "one").out
    assert run("fen", "--encoding", encoding, stdin=START.encode(encoding)).out == START + "\n"


def test_a_wrong_encoding_is_named():
    assert "no encoding 'klingon'" in run("check", "--encoding", "klingon", status=2).err
    done = run("filter", "--encoding", "utf-8", stdin=b'1. e4 *\n\n[White "\xe9"] *', status=1)
    assert "byte 17 is no character of utf-8" in done.err
    assert done.out == "1. e4 *\n\n"


def test_notes_beside_the_games_are_left_out():
    members = {"README": "My games of 2024.\n" * 500, "a": "1. e4 *\n\n", "empty": ""}
    done = run("filter", stdin=zipped(members))
    assert done.out == members["a"]
    assert (
        done.err
        == "-/README: warning: left out: it is text with no tag and no move [wrong_format]\n"
    )
