"""Engines that misbehave lose that game, and the match goes on."""

from pathlib import Path

import pytest
from matches import MOCK, OUTPUT, match, mock, refused, standing, survivors, values
from running import column

SHORT = ["--nodes", 1, "--max-plies", 12]


@pytest.mark.parametrize(
    ("fault", "termination"),
    [
        ({"fault": "crash"}, "abandoned: White crashed with signal 9"),
        ({"fault": "exit"}, "abandoned: White crashed with exit status 3"),
        ({"fault": "hang"}, "abandoned: White hung, with no bestmove after 3 s"),
        ({"fault": "flood"}, "rules infraction: White flooded its output"),
        ({"fault": "endless-line"}, "rules infraction: White flooded its output"),
        ({"fault": "flood-errors"}, "rules infraction: White flooded its output"),
        *(
            (
                {"fault": "move", "move": move},
                f"rules infraction: White played the illegal move '{move}'",
            )
            for move in ["a1h8", "0000", "(none)", "--", "resign", ""]
        ),
    ],
)
def test_a_fault_costs_one_game(fault, termination):
    bad = mock(name="Bad", once="done", stubborn="pids", **fault)
    timeout = 3 if fault["fault"] == "hang" else 60
    done = match(*bad, *mock(), *SHORT, "--games", 3, "--timeout", timeout)
    assert values("Termination", done.games) == [termination] + 2 * [
        "adjudication: drawn by length"
    ]
    assert values("Result", done.games) == ["0-1", "1/2-1/2", "1/2-1/2"]
    assert f"game 1 is forfeited by Bad: {termination}" in done.err
    assert standing(done.out, "Bad")["forfeits"] == 1
    assert survivors() == []


@pytest.mark.parametrize("fault", ["hang", "chatter"])
@pytest.mark.parametrize("limit", [["--movetime", 1], ["--time-control", "1.5"]])
def test_a_flag_falls_without_waiting_for_the_move(fault, limit):
    done = match(*mock(fault=fault), *mock(), *limit, "--games", 1)
    assert values("Termination", done.games) == ["time forfeit: White ran out of time"]
    assert column("status", OUTPUT) == ["timeout"]


def test_a_margin_forgives_lateness():
    late = [*mock(delay=150), *mock(), "--time-control", "0.1", "--games", 1, "--max-plies", 1]
    assert values("Result", match(*late, "--margin", 30000).games) == ["1/2-1/2"]
    OUTPUT.unlink()
    assert values("Result", match(*late).games) == ["0-1"]


def on_the_large_board(*ranks):
    """Two players, with these ranks at the top and at the bottom."""
    walls = 3 * [",".join(14 * "x")]
    rows = [f"x,x,x,{rank},x,x,x" for rank in [ranks[0], *6 * ["8"], ranks[1]]]
    fields = "R-0,1,0,1-0,0,0,0-0,0,0,0-50,0,0,0-0-{'pawnBaseRank':5,'wb':true,'dim':'8x8'}-"
    return fields + "/".join(walls + rows + walls)


BARE_KING = "7k/8/8/8/8/8/Q7/K7 w - - 0 1"
LARGE_BARE_KING = on_the_large_board("7,yK", "rK,rQ,6")


@pytest.mark.parametrize(("start", "time"), [(BARE_KING, "0.1"), (LARGE_BARE_KING, "0.002")])
def test_against_a_bare_king_a_flag_fall_draws(start, time):
    engines = [*mock(fault="hang", at=1, name="Bad"), *mock()]
    done = match(*engines, "--position", start, "--games", 1, "--time-control", time)
    assert values("Result", done.games) == ["1/2-1/2"]
    assert standing(done.out, "Bad")["drawn"] == 1


@pytest.mark.parametrize(
    "start",
    [
        [BARE_KING],
        ["4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"],
        [LARGE_BARE_KING],
        [on_the_large_board("6,yR,yK", "rK,rQ,6"), "--rules", "EnPassant"],
    ],
)
def test_a_crash_loses_whatever_the_board_and_the_points_say(start):
    options = [*mock(fault="crash", at=1, name="Bad"), *mock(), "--nodes", 1, "--position", *start]
    match(*options, "--games", 1)
    resumed = match(*options, "--games", 2)
    assert values("Result", resumed.games) == ["0-1", "1-0"]
    assert standing(resumed.out, "Bad")["lost"] == 2


@pytest.mark.parametrize("start", [BARE_KING, LARGE_BARE_KING])
def test_adjudication_gives_no_win_to_a_bare_king(start):
    engines = [*mock(score=-700, name="A"), *mock(score=700), "--nodes", 1, "--resign", "600,1"]
    done = match(*engines, "--position", start, "--games", 1)
    assert values("Termination", done.games) == ["adjudication: White resigns by the scores"]
    assert values("Result", done.games) == ["1/2-1/2"]
    assert standing(done.out, "A")["drawn"] == 1


def test_in_teams_a_fault_loses_for_both_partners():
    done = match(*mock(), *mock(fault="crash"), *SHORT, "--variant", "teams", "--games", 1)
    assert values("Termination", done.games) == ["abandoned: Green crashed with signal 9"]
    assert values("Result", done.games) == ["1-0"]


def test_in_ffa_the_others_play_on_and_the_engine_loses_every_pair():
    bad = mock(name="Bad", fault="crash", at=12, once="done")
    done = match(*bad, *mock(), "--nodes", 1, "--variant", "ffa", "--games", 1)
    assert values("Termination", done.games) == ["abandoned: Red crashed with signal 9"]
    assert done.games[0]["Places"].startswith("4F ")
    assert int(done.games[0]["PlyCount"]) > 60
    assert standing(done.out, "Bad")["lost"] == 4


def test_a_second_bestmove_is_not_taken_for_the_next():
    done = match(*mock(fault="twice"), *mock(), *SHORT)
    assert values("Result", done.games) == 2 * ["1/2-1/2"]


def test_a_crash_is_seen_although_a_child_holds_the_pipes():
    done = match(*mock(fault="crash", stubborn="pids"), *mock(), "--time-control", "3600")
    assert all("crashed" in text for text in values("Termination", done.games))


@pytest.mark.parametrize(
    ("engine", "cause"),
    [
        (["--engine", "./missing"], "'./missing' cannot start: No such file"),
        (mock(fault="exit", at=0), r"status 3; its last words were: no network \x1b[31mfound"),
        (mock(fault="hang", at=0), "hung, with no uciok after 2 s"),
        (mock(fault="chatter", at=0), "hung, with no uciok after 2 s"),
        (mock(fault="endless-line", at=0), "flooded"),
    ],
)
def test_an_engine_that_cannot_start_is_named_before_any_game(engine, cause):
    assert cause in refused("--bot", "rando", *engine, *SHORT, "--timeout", 2)


def test_no_shell_sees_the_command():
    done = match("--engine", f"{MOCK} name=$(id);*\\ '>x' > made `id`", *mock(), *SHORT)
    assert done.games[0]["White"] == "$(id);* >x"
    assert not Path("made").exists()
    OUTPUT.unlink()
    Path("my engine").symlink_to(MOCK)
    assert "begin with ./" in refused("--engine", "'my engine'", *mock(), *SHORT)
    assert match("--engine", "./my engine", *mock(), *SHORT).games[0]["White"] == "Mock"


@pytest.mark.parametrize("variant", ["standard", "ffa"])
def test_an_engines_text_stays_text(variant):
    name = '\x1b[2J"] {x: 5 - \\ \u202eé'
    bad = mock(name=name, fault="move", move='"]}\x1b[0m\udcff')
    done = match(*bad, *mock(), *SHORT, "--games", 1, "--variant", variant, "--log", "log")
    assert r'\x1b[2J"] {x; 5 - \ \u202eé' in done.games[0].values()
    assert r"""illegal move '"]}\x1b[0mÿ'""" in done.games[0]["Termination"]
    assert "\x1b" not in done.out + done.err + OUTPUT.read_text() + Path("log").read_text()
