"""Adjoining byte ranges give every game exactly once."""

import gzip
import itertools
import random
from pathlib import Path

import pytest
from running import GAMES, MESSY, column, many_games, rows, run

TEXT = b"Some words first\n\n" + many_games(150) + MESSY + b"1. d4 * 1. c4 *\n\n" + many_games(150)
FORMS = {
    "lf": TEXT,
    "crlf with marks": (b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n")) * 2,
    "cr": TEXT.replace(b"\n", b"\r"),
    "one line": TEXT.replace(b"\n", b" "),
}


@pytest.mark.parametrize("form", FORMS)
def test_ranges_cut_at_random_give_the_whole_file(form):
    Path("all.pgn").write_bytes(FORMS[form])
    whole = rows("export", "all.pgn", status=1)
    chance = random.Random(form)
    edges = [row["offset"] + step for row in chance.sample(whole[1:], 4) for step in (-1, 0, 1)]
    cuts = sorted([0, *edges, *chance.sample(range(len(FORMS[form])), 20), len(FORMS[form])])
    for start, end in itertools.pairwise(cuts):
        wanted = [row for row in whole if start <= row["offset"] < end]
        status = int(not all(row["ok"] for row in wanted))
        assert rows("export", "all.pgn", "--range", f"{start}:{end}", status=status) == wanted


def test_either_end_may_be_left_out():
    assert column("index", "--range", ":1", stdin=GAMES) == [1]
    assert column("index", "--range", "1:", stdin=GAMES) == [2, 3, 4, 5]
    assert column("offset", "games.pgn", "--range", "999999999999:") == []


def test_far_into_a_file_diagnostics_give_bytes_unless_lines_are_asked_for():
    lead = many_games(1000) * 700
    Path("long.pgn").write_bytes(lead + MESSY)
    far = ["long.pgn", "--range", f"{len(lead)}:"]
    done = run("check", *far, status=1)
    assert done.out.startswith("3 games")
    assert done.err.startswith(f"long.pgn:byte {len(lead) + MESSY.index(b'Nf9')}: error: Nf9")
    assert column("index", *far) == [700001, 700002, 700003]


@pytest.mark.parametrize("data", [gzip.compress(GAMES), GAMES.decode().encode("utf-16")])
def test_a_range_needs_the_text_to_be_the_file(data):
    assert (
        "neither compressed nor UTF-16" in run("check", "--range", "0:9", stdin=data, status=2).err
    )
