"""A .zst as pzstd writes it: decoded on several threads, and divided by its compressed bytes."""

import itertools
import random
import subprocess
from pathlib import Path

import pytest
from running import MESSY, column, many_games, rows, run

TEXT = b"Some words first\n\n" + many_games(400) + b"1. d4 * 1. c4 *\n\n" + many_games(400, 2)
FORMS = {"lf": TEXT, "crlf": TEXT.replace(b"\n", b"\r\n"), "one line": TEXT.replace(b"\n", b" ")}


def frames(text, cuts):
    pieces = itertools.pairwise([0, *cuts, len(text)])
    return [subprocess.check_output(["pzstd", "-qc"], input=text[a:b]) for a, b in pieces]


@pytest.mark.parametrize("form", FORMS)
def test_a_game_goes_with_the_frame_in_which_it_begins(form):
    text, chance = FORMS[form], random.Random(form)
    whole = rows("export", "--columns", "offset,index,line,White,Red", stdin=text)
    edges = [row["offset"] + step for row in chance.sample(whole[1:], 3) for step in (-1, 0, 1)]
    cuts = sorted({*edges, *chance.sample(range(1, len(text)), 12)})
    packed = frames(text, cuts)
    Path("all.zst").write_bytes(b"".join(packed))
    heads = [0, *itertools.accumulate(map(len, packed))]
    ends = sorted({0, *heads[3::4], heads[5] + 1, *chance.sample(range(heads[-1]), 9), heads[-1]})

    def head_of(row):
        return heads[sum(cut <= row["offset"] for cut in cuts)]

    for threads, (start, end) in zip(itertools.cycle([1, 3]), itertools.pairwise(ends)):
        options = ["all.zst", "--range", f"{start}:{end}", "--threads", threads]
        found = rows("export", "--columns", "offset,index,line,White,Red", *options)
        assert found == [row for row in whole if start <= head_of(row) < end]


def test_far_into_a_file_only_the_frames_nearby_are_read():
    padding = b"\x51\x2a\x4d\x18" + (70 << 20).to_bytes(4, "little") + bytes(70 << 20)
    text = TEXT + MESSY
    first, broken, *last = frames(text, [1000, 2000, len(TEXT) - 900])
    lead = first + broken[:40] + bytes(len(broken) - 40) + padding + last[0]
    Path("far.zst").write_bytes(lead + last[1])
    done = run("filter", "far.zst", "--range", f"{len(lead)}:", "--valid", status=1)
    wanted = run("filter", "--range", f"{len(TEXT) - 900}:", "--valid", stdin=text, status=1)
    assert done.out == wanted.out
    place = f"byte {text.index(b'Nf9') - 2000} of the text from frame {len(lead) - len(last[0])}"
    assert f"far.zst:{place}: error: Nf9" in done.err


@pytest.mark.parametrize("harm", ["none", "cut", "flipped", "size", "ordinary frame", "trailing"])
def test_any_number_of_threads_gives_the_same(harm):
    packed = frames(TEXT, range(5000, len(TEXT), 5000))
    hit = packed[4]
    packed[4:] = {
        "none": packed[4:],
        "cut": [hit[:-100]],
        "flipped": [hit[:-1] + bytes([hit[-1] ^ 1]), *packed[5:]],
        "size": [hit[:8] + b"\x10\0\0\0" + hit[12:], *packed[5:]],
        "ordinary frame": [hit[12:], *packed[5:]],
        "trailing": [hit, b"not compressed"],
    }[harm]
    data, status = b"".join(packed), int(harm in ("cut", "flipped", "trailing"))
    one, many = (run("filter", "--threads", n, stdin=data, status=status) for n in (1, 4))
    assert (one.out, one.err) == (many.out, many.err)
    assert status or column("offset", stdin=data) == column("offset", stdin=TEXT)
