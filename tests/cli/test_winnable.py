"""winnable, the key dead, and wins that could not have happened."""

import pytest
from running import START, column, rows, run

WALL = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"


def game(fen, result, tags=""):
    return f'[Result "{result}"]\n[FEN "{fen}"]\n{tags}\n{result}\n'


def test_each_line_replays_to_mate():
    for row in rows("winnable", stdin="start\n\n960:3\r\n"):
        for side in ("white", "black"):
            (end,) = rows("position", "--json", row["fen"], *row[f"{side}_line"])
            assert (row[side], end["status"], end["winners"]) == (True, "checkmate", [side])


def test_no_and_undecided_have_no_line():
    no, undecided = rows("winnable", "--nodes", 1, stdin=f"{WALL}\n{START}\n")
    lines = {"white_line": None, "black_line": None}
    assert no == {"fen": WALL, "white": False, "black": False, **lines}
    assert undecided == {"fen": START, "white": None, "black": None, **lines}


def test_bad_positions_are_reported_and_the_rest_answered():
    done = run("winnable", stdin=f"8/8/8/8/8/8/8/K7 w\n4PC\n{WALL}\n", status=1)
    assert done.out.count("\n") == 1
    first, second = (line for line in done.err.splitlines() if ": error" in line)
    assert ":1:" in first
    assert "king" in first
    assert ":2:" in second
    assert "ordinary chess" in second


@pytest.mark.parametrize("nodes", ["0", "-1", "1000000001", "many"])
def test_a_bad_limit_is_wrong_usage(nodes):
    assert "--nodes" in run("winnable", "--nodes", nodes, status=2).err


def test_dead_is_exported_only_on_request():
    games = game(WALL, "*") + game(START, "*")
    assert column("dead", stdin=games) == [True, False]
    assert "dead" not in run("export", stdin=games).out


@pytest.mark.parametrize(
    ("fen", "result", "warns"),
    [
        (WALL, "1-0", True),
        (WALL, "1/2-1/2", False),
        ("7k/8/8/8/8/8/8/KQ6 w - - 0 1", "0-1", True),
        ("7k/8/8/8/8/8/8/KQ6 w - - 0 1", "1-0", False),
        ("7k/6Q1/7p/8/8/8/8/K7 b - - 0 1", "1-0", True),
        ("7k/6Q1/7p/8/8/8/8/K7 b - - 0 1", "0-1", False),
    ],
)
def test_a_win_with_no_way_to_mate_is_a_mismatch(fen, result, warns):
    (row,) = rows("export", stdin=game(fen, result))
    assert [each["code"] for each in row["warnings"]] == ["result_mismatch"] * warns


def test_a_saved_win_opens_as_a_draw():
    text = game(WALL, "0-1", '[Actions "flag:white"]\n')
    (row,) = rows("export", "--columns", "ok,status,warnings", stdin=text)
    assert (row["ok"], row["status"]) == (True, "unwinnable")
    assert [each["code"] for each in row["warnings"]] == ["result_mismatch"]


def test_a_variant_keeps_its_own_rule():
    (state,) = rows("position", "--json", "--variant", "kingofthehill", WALL, "flag")
    assert (state["status"], state["dead"]) == ("timeout", None)
    (row,) = rows("export", stdin=game(WALL, "1-0", '[Variant "Three-check"]\n'))
    assert row["warnings"] == []
    assert "ordinary chess" in run("winnable", "--variant", "atomic", stdin=WALL, status=1).err
