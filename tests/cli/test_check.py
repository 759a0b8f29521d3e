"""Judging files: the tally, diagnostics and exit status."""

import re
from pathlib import Path

from running import GAMES, column, run


def test_a_clean_file():
    done = run("check", "games.pgn", "four.pgn4")
    assert (done.out, done.err) == ("7 games, 7 accepted, 0 rejected, 0 warnings\n", "")


def test_standard_input():
    assert run("check", stdin=GAMES).out == run("check", "-", stdin=GAMES).out
    assert run("check", stdin=GAMES).out.startswith("5 games")
    assert run("check").out.startswith("0 games")


def test_diagnostics_are_one_a_line():
    done = run("check", "messy.pgn", status=1)
    error, warning = done.err.splitlines()
    assert re.fullmatch(r"messy.pgn:6:13: error: Nf9 .* \[bad_move\]", error)
    assert re.fullmatch(r"messy.pgn:\d+:\d+: warning: .* \[result_mismatch\]", warning)
    assert done.out == "3 games, 2 accepted, 1 rejected, 1 warnings\n"


def test_strict_turns_warnings_into_errors():
    done = run("check", "--strict", "messy.pgn", status=1)
    assert done.out == "3 games, 1 accepted, 2 rejected, 0 warnings\n"
    assert done.err.count(": error: ") == 2


def test_an_unreadable_file_is_named_and_the_others_are_read():
    done = run("check", "games.pgn", "absent.pgn", "messy.pgn", status=2)
    assert "absent.pgn: error: cannot be read: No such file or directory" in done.err
    assert done.out.startswith("8 games")


def test_options_stand_in_for_tags_and_never_override_them():
    untagged = '[StartFen4 "4PC"]\n\n1. h2-h3\n'
    assert column("variant", "--variant", "teams", stdin=untagged) == ["teams"]
    assert column("variant", "--variant", "solo", "four.pgn4") == ["ffa", "teams"]
    assert "Crazywan" in run("check", "--rules", "Crazywan", stdin=untagged, status=1).err
    run("check", "--rules", "Crazywan", "four.pgn4")


def test_piece_letters():
    assert "--piece-letters" in run("check", stdin="1. Sf3 *", status=1).err
    assert column("main_line", "--piece-letters", "KDTLS", stdin="1. Sf3 *") == [["Nf3"]]


def test_statistics():
    text = run("check", "--stats", "games.pgn", "four.pgn4", "messy.pgn", status=1).out
    *topics, tally = text.split("\n\n")
    counts = {
        topic.split()[0]: [
            (line.split()[0], int(line.split()[1])) for line in topic.split("\n")[1:]
        ]
        for topic in topics
    }
    assert counts == {
        "Variants": [("standard", 8), ("ffa", 1), ("teams", 1)],
        "Results": [("1-0", 4), ("none", 3), ("1/2-1/2", 2), ("0-1", 1)],
        "Endings": [("continue", 4), ("checkmate", 3), ("resignation", 1), ("stalemate", 1)],
        "Errors": [("bad_move", 1)],
        "Warnings": [("result_mismatch", 1)],
    }
    assert tally.startswith("10 games")


def test_folders_are_read_in_sorted_order_without_hidden_files():
    for name in ["all/b.pgn", "all/a/z.pgn", "all/B", "all/.hidden", "all/.git/x", "all/a/é/1"]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("1. e4 *")
    Path("all/a/loop").symlink_to("..")
    assert column("file", "all/") == ["all/B", "all/a/z.pgn", "all/a/é/1", "all/b.pgn"]


def test_a_dangling_link_in_a_folder_is_named(folder):
    (folder / "link").symlink_to("nowhere")
    assert "./link: error: cannot be read" in run("check", ".", status=2).err
