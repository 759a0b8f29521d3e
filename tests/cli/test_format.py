"""Writing games again, and setting the rejected ones aside."""

import itertools
from pathlib import Path

import pytest
from running import FOUR, GAMES, column, run

UNJUDGED = b'[Variant "Bughouse"]\n\n1.e4   e5 *'


def test_formatting_twice_changes_nothing():
    once = run("format", stdin=GAMES + FOUR).stdout
    assert run("format", stdin=once).stdout == once
    assert column("fen", stdin=once) == column("fen", stdin=GAMES + FOUR)


@pytest.mark.parametrize("dropped", ["", "--no-comments", "--no-nags", "--no-variations"])
def test_each_option_drops_one_thing(dropped):
    marks = {"--no-comments": "%clk", "--no-nags": "$4", "--no-variations": "g6"}
    text = run("format", "games.pgn", "--limit", 1, *dropped.split()).out
    assert {option for option, mark in marks.items() if mark not in text} == set(dropped.split())


def test_conversion_there_and_back():
    large = run("format", "--to", "pgn4", "games.pgn", "--limit", 4).stdout
    assert set(column("format", stdin=large)) == {"pgn4"}
    small = run("format", "--to", "pgn", stdin=large).stdout
    assert column("main_line", stdin=small) == column("main_line", "games.pgn")[:4]


def test_what_cannot_be_converted_is_rejected():
    done = run("format", "--to", "pgn", "four.pgn4", "--rejects", "bad.pgn4", status=1)
    assert done.out == ""
    assert done.err.startswith("four.pgn4:1:1: error: ")
    assert Path("bad.pgn4").read_bytes() == FOUR


def test_rejected_games_are_reported_and_counted():
    done = run("format", "messy.pgn", status=1)
    assert "Nf9" not in done.out
    assert done.err.endswith("3 games, 2 accepted, 1 rejected, 1 warnings\n")


@pytest.mark.parametrize("command", ["format", "filter", "check", "export"])
def test_rejects_are_kept_as_they_stood_in_utf8(command):
    bad = b'[White "\xc9quipe\x1b"]\r\n\r\n1. e4   e5 2. Ke3 {\xff} *\r\n\r\n'
    run(command, "--rejects", "bad.pgn", stdin=GAMES + bad + GAMES + bad, status=1)
    assert Path("bad.pgn").read_bytes() == bad.decode("cp1252").encode() * 2


def test_a_game_under_unjudged_rules_passes_through():
    done = run("format", stdin=UNJUDGED, status=1)
    assert done.stdout == UNJUDGED + b"\n\n"
    assert "[unsupported_rule]" in done.err


LOOSE_ENDS = [
    '[Event "Tags only"]\n[White "a"]',
    '[Site "Tags only"]\n[Black "b"]',
    '[GameNr "1"]\n[Variant "FFA"]',
    '[Variant "Teams"]\n[Red "r"]',
    '[Event "A comment"]\n\n{postponed} {again}',
    '[Round "1"]\n[Site "a;b\nc"]',
    '[GameNr "3"]\n[Variant "FFA"]\n\n{aborted}',
    '[Event "Ends in a tag"] 1. e4 * ; see [Site "x"]',
    '[Event "No result"]\n\n1. e4 e5',
    "1. d4 d5",
    'A title\n\n[GameNr "2"]\n[Variant "FFA"]\n\n1. h2-h3 .. b7-c7',
    '[Event "Whole"]\n\n1. c4 *',
]


@pytest.mark.parametrize("command", ["filter", "format"])
def test_games_from_separate_files_stay_apart(command):
    for number, text in enumerate(LOOSE_ENDS):
        Path(str(number)).write_text(text)
    files = [
        number for pair in itertools.product(range(len(LOOSE_ENDS)), repeat=2) for number in pair
    ]
    once = run(command, *files).stdout
    columns = ["export", "--columns", "format,plies,ok,GameNr,Red,warnings"]
    assert run(*columns, stdin=once).out == run(*columns, *files).out
    assert run(command, stdin=once).stdout == once


WIDE_ENCODINGS = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def wide(text, encoding="utf-16-le"):
    return text.encode(encoding, "surrogatepass")


@pytest.mark.parametrize("encoding", WIDE_ENCODINGS)
def test_rejects_of_mixed_encodings_can_be_read_back(encoding):
    bad = '[White "Réti"]\r\n\r\n1. e9 *\r\n\r\n'
    Path("wide.pgn").write_bytes(wide("\ufeff" + bad, encoding))
    run("check", "--rejects", "bad.pgn", "wide.pgn", "-", stdin=bad.encode("latin1"), status=1)
    assert Path("bad.pgn").read_bytes() == bad.encode() * 2


def test_an_oversized_wide_game_reaches_the_rejects_whole():
    bad = '[Event "Long"]\n\n1. e4 {' + ("😀" * 99 + " ") * 50_000 + "} *\n\n"
    run("check", "--rejects", "bad.pgn", stdin=wide("\ufeff" + bad + GAMES.decode()), status=1)
    assert Path("bad.pgn").read_bytes() == bad.encode()


def test_rejects_take_a_game_under_unjudged_rules():
    assert run("format", "--rejects", "bad.pgn", stdin=UNJUDGED, status=1).out == ""
    assert Path("bad.pgn").read_bytes() == UNJUDGED + b"\n\n"


OVERSIZED = b'[Event "Long"]\n\n1. e4 {' + b"so long " * (17 << 17) + b"} e5 *\n\n"


def test_an_oversized_game_reaches_the_rejects_whole():
    done = run("format", "--rejects", "bad.pgn", stdin=GAMES + OVERSIZED + GAMES, status=1)
    assert "[limit]" in done.err
    assert done.stdout == run("format", stdin=GAMES + GAMES).stdout
    assert Path("bad.pgn").read_bytes().rstrip() == OVERSIZED.rstrip()


def test_an_oversized_game_is_never_written_in_part():
    done = run("filter", stdin=GAMES + OVERSIZED + GAMES, status=1)
    assert "[limit]" in done.err
    assert done.stdout == GAMES + GAMES


def test_the_rest_of_an_oversized_game_that_is_left_out_goes_nowhere():
    bad = b'[Event "Bad"]\n\n1. e5 *\n\n'
    run("filter", "--tag", "Event=Bad", "--rejects", "bad.pgn", stdin=bad + OVERSIZED, status=1)
    assert Path("bad.pgn").read_bytes() == bad


def test_an_error_in_a_variation_goes_with_the_variation():
    text = b"1. f3 (1. e4 e5 2. Ke3) e5 2. g4 Qh4# 0-1\n"
    assert "in a variation" in run("format", stdin=text, status=1).err
    done = run("format", "--no-variations", "--min-plies", 4, stdin=text)
    assert done.out.endswith("\n1. f3 e5 2. g4 Qh4# 0-1\n\n")
    assert done.err == ""


def test_a_result_that_contradicts_the_token_is_reported():
    assert "[result_mismatch]" in run("format", stdin=b'[Result "1-0"]\n\n1. e4 e5 *\n').err
