"""Compressed and re-encoded input, whole and damaged."""

import bz2
import codecs
import gzip
import io
import lzma
import random
import subprocess
import tarfile
import zipfile
import zlib
from pathlib import Path

import pytest
from running import FOUR, GAMES, PROGRAM, column, many_games, rows, run

MANY = many_games(12000)


def zstd(data, *options):
    return subprocess.run(["zstd", "-cq", *options], input=data, capture_output=True).stdout


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.read("out.pgn")


PACK = {
    "zst": zstd,
    "gz": gzip.compress,
    "bz2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "zip": lambda data: zipped({"games.pgn": data}),
}
UNPACK = {
    "zst": lambda data: zstd(data, "-d"),
    "gz": gzip.decompress,
    "bz2": bz2.decompress,
    "xz": lzma.decompress,
    "zip": unzipped,
}
# All the text that the first bytes of a file hold.
SALVAGE = {
    "zst": UNPACK["zst"],
    "gz": lambda data: zlib.decompressobj(31).decompress(data),
    "bz2": lambda data: bz2.BZ2Decompressor().decompress(data),
    "xz": lambda data: lzma.LZMADecompressor().decompress(data),
    "zip": lambda data: zlib.decompressobj(-15).decompress(data[30 + len("games.pgn") :]),
}
STREAMS = ["zst", "gz", "bz2", "xz"]


@pytest.mark.parametrize("kind", PACK)
def test_the_content_decides_and_not_the_name(kind):
    Path("plain.txt").write_bytes(PACK[kind](MANY))
    assert run("filter", "plain.txt").stdout == MANY
    assert run("filter", stdin=PACK[kind](MANY)).stdout == MANY
    assert run("check", stdin=PACK[kind](b"")).out.startswith("0 games")


@pytest.mark.parametrize("kind", STREAMS)
def test_joined_streams_may_part_inside_a_game(kind):
    parts = [MANY[:1000], b"", MANY[1000:]]
    assert run("filter", stdin=b"".join(map(PACK[kind], parts)) + bytes(8)).stdout == MANY


def test_zstd_with_skipped_frames_and_a_long_window():
    skipped = b"\x50\x2a\x4d\x18\x04\0\0\0size"
    data = skipped + zstd(GAMES, "--long=28") + skipped + zstd(FOUR)
    assert run("filter", stdin=data).stdout == GAMES + FOUR


def test_layers():
    assert run("filter", stdin=gzip.compress(zstd(GAMES.decode().encode("utf-16")))).stdout == GAMES


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_each_member_of_a_zip_is_a_file(method):
    members = {
        "folder/": b"",
        "folder/é.pgn": "1. e4 *".encode("utf-16"),
        "__MACOSX/._a.pgn": b"\0\5\x16\7",
        "four.gz": gzip.compress(FOUR),
    }
    Path("all.zip").write_bytes(zipped(members, method))
    found = [(row["file"], row["index"]) for row in rows("export", "all.zip")]
    assert found == [("all.zip/folder/é.pgn", 1), ("all.zip/four.gz", 1), ("all.zip/four.gz", 2)]


def test_each_member_of_a_tar_is_a_file():
    subprocess.run(["tar", "cf", "all.tar", "./games.pgn", "four.pgn4"], check=True)
    data = Path("all.tar").read_bytes()
    for whole in [data, gzip.compress(data)]:
        assert column("file", stdin=whole) == ["-/./games.pgn"] * 5 + ["-/four.pgn4"] * 2
    for cut in [data[:1200], data[:1536], gzip.compress(data)[:-2]]:
        done = run("filter", stdin=cut, status=1)
        assert "cut off" in done.err
        assert done.stdout.startswith(GAMES[:500])


def tarred(members):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return file.getvalue()


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_joined_archives_are_all_read(pack):
    for padding in range(0, 1100, 37):
        parts = [
            pack({"a": GAMES + b" " * padding}),
            zipped({}),
            tarred({"b": FOUR}),
            pack({"c": FOUR}),
        ]
        assert column("file", stdin=b"".join(parts)) == ["-/a"] * 5 + ["-/b"] * 2 + ["-/c"] * 2
    done = run("filter", stdin=pack({"a": GAMES}) + FOUR, status=1)
    assert done.stdout == GAMES
    assert "what follows is no archive" in done.err


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_archives_may_be_padded_with_line_ends(pack):
    assert run("filter", stdin=(pack({"a": GAMES}) + b"\r\n\x1a") * 2).stdout == GAMES * 2


def test_a_joined_zip_is_not_taken_for_the_end_of_the_first():
    first, second = zipped({"a": GAMES}), zipped({"b": FOUR})
    assert "no archive" in run("check", stdin=first + FOUR + second, status=1).err
    assert "its end is missing" in run("check", stdin=first[:-30] + second, status=1).err


def test_a_zip_inside_a_zip_does_not_end_it():
    members = {"inner.zip": zipped({"a": b"*"}), "b": b"1. e4 *"}
    data = zipped(members, zipfile.ZIP_STORED) + zipped({"c": b"1. d4 *"})
    assert column("file", stdin=data, status=2) == ["-/b", "-/c"]


def test_an_empty_zip():
    assert run("check", stdin=zipped({})).out.startswith("0 games")


def test_members_that_cannot_be_read_are_named():
    subprocess.run(["zip", "-q", "-P", "word", "all.zip", "four.pgn4"], check=True)
    with zipfile.ZipFile("all.zip", "a") as archive:
        archive.writestr("inner.zip", zipped({"a": GAMES}))
        archive.writestr("games.pgn", GAMES)
    done = run("check", "all.zip", status=2)
    assert "all.zip/four.pgn4: error: cannot be read" in done.err
    assert "all.zip/inner.zip: error: cannot be read" in done.err
    assert done.out.startswith("5 games, 5 accepted")


@pytest.mark.parametrize("kind", PACK)
def test_a_cut_off_archive_gives_every_whole_game_and_no_other(kind):
    data = PACK[kind](MANY)
    for cut in [*random.Random(kind).sample(range(100, len(data)), 8), len(data) - 1]:
        done = run("filter", stdin=data[:cut], status=1)
        assert f"cut off at byte {cut} [truncated]" in done.err
        text = SALVAGE[kind](data[:cut])
        last_start = max(text.rfind(b'\n[Event "'), text.rfind(b'\n[GameNr "'), 0)
        assert MANY.startswith(done.stdout)
        assert len(done.stdout) >= last_start


@pytest.mark.parametrize("kind", PACK)
def test_damage_is_reported_and_the_next_file_is_read(kind):
    data = bytearray(PACK[kind](MANY))
    middle = len(data) * 3 // 4
    data[middle : middle + 200] = bytes(200)
    Path("damaged").write_bytes(data)
    done = subprocess.run([PROGRAM, "filter", "damaged", "four.pgn4"], capture_output=True)
    assert done.returncode == 1
    assert b"data is " in done.stderr
    assert done.stdout.startswith(MANY[: len(MANY) // 2])
    assert done.stdout.endswith(FOUR)


@pytest.mark.parametrize("kind", STREAMS)
@pytest.mark.parametrize("text", [FOUR, b"\n"], ids=["games", "line"])
def test_text_after_a_compressed_stream_is_not_dropped_in_silence(kind, text):
    done = run("filter", stdin=PACK[kind](GAMES) + text, status=1)
    assert done.stdout == GAMES
    assert "what follows is not compressed" in done.err


@pytest.mark.parametrize("kind", PACK)
@pytest.mark.parametrize("text", [MANY, b""], ids=["many", "none"])
def test_output_is_compressed_by_its_extension(kind, text):
    run("filter", "-o", f"out.pgn.{kind}", stdin=text)
    assert UNPACK[kind](Path(f"out.pgn.{kind}").read_bytes()) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_encodings(encoding):
    text = '[Event "世界 😀"]\r\n\r\n1. ♘f3 *\r\n\r\n' * 5000
    assert run("filter", stdin=("\ufeff" + text).encode(encoding)).out == text
    if "16" in encoding:
        assert run("filter", stdin=text.encode(encoding)).out == text


def test_faulty_utf16():
    lone = codecs.BOM_UTF16_LE + '[Event "a\ud800b"] *'.encode("utf-16-le", "surrogatepass")
    assert column("Event", stdin=lone) == ["a\ufffdb"]
    assert "UTF-16LE data is cut off" in run("check", stdin=lone[:-1], status=1).err
