"""lichess's variants in filters and tables."""

import pytest
from running import column, rows, run

GAMES = """[Variant "Crazyhouse"]

1. e4 d5 2. exd5 Qxd5 3. P@e4 *

[Variant "Atomic"]

1. e4 d5 2. exd5 *

[Variant "Three-check"]

1. e4 f5 2. Qh5+ *

[Variant "Antichess"]
[FEN "8/P7/8/8/8/8/8/1r6 w - - 0 1"]

1. a8=K Rb8 2. Kxb8# 0-1

[Variant "Standard"]

1. d4 *
"""
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"


@pytest.mark.parametrize(
    ("condition", "chosen"),
    [
        (["--position", AFTER_E4], ["crazyhouse", "atomic", "3check"]),
        (["--has-variant", "threeCheck"], ["3check"]),
        (["--status", "no_moves"], ["antichess"]),
        (["--move", "@"], ["crazyhouse"]),
        (["--material", "KvR"], ["antichess"]),
        (["--material", "KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP", "--from-ply", "5"], ["crazyhouse"]),
    ],
)
def test_a_condition_chooses_among_variants(condition, chosen):
    assert column("variant", *condition, stdin=GAMES) == chosen


def test_only_its_own_variant_has_a_key_in_the_state():
    states = [row["position"] for row in rows("export", stdin=GAMES)]
    assert states[0]["pockets"] == {"white": "", "black": "P"}
    assert states[2]["remaining_checks"] == {"white": 2, "black": 3}
    assert sum("pockets" in state or "remaining_checks" in state for state in states) == 2
    assert column("pockets", stdin=GAMES)[1:] == [None] * 4
    assert "pockets" not in rows("position", "start", "--json")[0]
    assert "pockets" in rows("position", "start", "--json", "--variant", "crazyhouse")[0]


def test_a_drop_is_a_row():
    drop = rows("export", "--per", "move", "--columns", "move,piece,captured", stdin=GAMES)[4]
    assert drop == {"move": "P@e4", "piece": "P", "captured": None}


@pytest.mark.parametrize("notation", ["lan", "uci"])
def test_other_notations_are_read_back(notation):
    written = run("format", "--notation", notation, stdin=GAMES).out
    assert run("format", stdin=written).out == run("format", stdin=GAMES).out
