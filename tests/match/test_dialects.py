"""What is said to each kind of engine, and what is made of its answers."""

import re
from pathlib import Path

import pytest
from matches import OUTPUT, match, mock, refused, sent, values
from running import column

PROMOTING = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + "/".join(
    [
        "x,x,x,3,yK,4,x,x,x",
        *2 * ["x,x,x,8,x,x,x"],
        "14",
        "8,rP,5",
        "14",
        "bK,13",
        "5,rP,7,gK",
        *3 * ["14"],
        *2 * ["x,x,x,8,x,x,x"],
        "x,x,x,4,rK,3,x,x,x",
    ]
)
DIALECTS = [
    ("titan", "4pChess 0.1", "teams"),
    ("titan", "Enigma", "teams"),
    ("athena", "Athena 1.0", "teams"),
    ("tetrarch", "Tetrarch 9", "teams"),
    ("tetrarch", "Tetrarch 9", "ffa"),
    ("hornet", "Hornet", "ffa"),
]


@pytest.mark.parametrize(("dialect", "name", "variant"), DIALECTS)
def test_the_name_chooses_the_dialect(dialect, name, variant):
    Path("book").write_text(f"4PC\n{PROMOTING}\n")
    limits = ["--depth", 1, "--max-plies", 100, "--variant", variant, "--openings", "book"]
    done = match(*mock(dialect=dialect, name=name), *mock(), *limits)
    assert done.err == ""
    assert len(done.games) == (4 if variant == "teams" else 8)
    assert re.search(r"\d=[QRBND]", OUTPUT.read_text())


@pytest.mark.parametrize(
    ("dialect", "cells"),
    [("uci", "8,rD,dbP,4"), ("tetrarch", "8,rQ,dbP,4"), ("hornet", "8,rQ,bP,4")],
)
def test_one_point_queens_and_dead_pieces_in_a_fen4(dialect, cells):
    start = PROMOTING.replace("8,rP,5", "8,rD,dbP,4")
    options = ["--position", start, "--depth", 1, "--max-plies", 1, "--games", 1, "--log", "log"]
    match(*mock(dialect=dialect), "--dialect", dialect, "--bot", "rando", *options)
    assert f"/{cells}/" in sent("position")[0]


def test_an_option_chooses_the_dialect():
    engine = mock(dialect="hornet", name="Mine")
    rest = ["--bot", "rando", "--depth", 1, "--max-plies", 8, "--variant", "ffa", "--games", 1]
    assert "exit status 9" in match(*engine, *rest).err
    OUTPUT.unlink()
    assert match(*engine, "--dialect", "hornet", *rest, "--log", "log").err == ""
    assert (
        "-0-3,yR,yN,yB,yK,yQ,yB,yN,yR,3/3,yP,yP,yP,yP,yP,yP,yP,yP,3/14/bR," in sent("position")[0]
    )


@pytest.mark.parametrize(
    ("engine", "options", "go"),
    [
        ({}, "--nodes 50 --depth 3", "nodes 50 depth 3"),
        ({}, "--movetime 9000", "movetime 9000"),
        ({}, "--limit depth=2 --nodes 50", "depth 2"),
        ({}, "--time-control 40/60+1", "wtime 60000 btime 60000 winc 1000 binc 1000 movestogo 40"),
        (
            {"dialect": "tetrarch", "name": "Tetrarch"},
            "--time-control 1+2 --variant teams",
            "rtime 60000 btime 60000 ytime 60000 gtime 60000 "
            "rinc 2000 binc 2000 yinc 2000 ginc 2000",
        ),
        (
            {"dialect": "titan", "name": "Titan"},
            "--time-control 1+0 --variant teams",
            "movetime 2001",
        ),
    ],
)
def test_limits(engine, options, go):
    match(*mock(**engine), *options.split(), "--bot", "rando", "--max-plies", 2, "--log", "log")
    assert sent("go")[0] == go


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("4pChess", "--variant teams --nodes 5", "cannot limit its search by nodes"),
        ("Athena", "--variant teams --movetime 5", "cannot limit its search by time"),
        ("Hornet", "--variant ffa --time-control 1+0", "cannot limit its search by clocks"),
        ("4pChess", "--depth 1", "does not play Standard: give --variant teams"),
        ("Hornet", "--variant teams --depth 1", "does not play Teams"),
        ("Mock", "--variant chess960 --depth 1", "does not offer Chess960"),
        ("Mock", "--variant solo --depth 1", "does not offer Solo"),
    ],
)
def test_what_an_engine_cannot_do_is_refused(name, options, cause):
    assert cause in refused(*mock(name=name), "--bot", "rando", *options.split())


@pytest.mark.parametrize("move", ["j1i3", "j1-i3", "Nj1-i3"])
def test_either_spelling_of_a_move(move):
    engine = mock(fault="move", at=1, move=move)
    match(*engine, *mock(), "--variant", "teams", "--depth", 1, "--max-plies", 1, "--games", 1)
    assert "1. Nj1-i3" in OUTPUT.read_text()


@pytest.mark.parametrize(
    ("score", "evals", "mates"),
    [
        ("cp 31", [31, -31], [None, None]),
        ("cp -5 upperbound", [-5, 5], [None, None]),
        ("120", [120, -120], [None, None]),
        ("mate 3", [None, None], [3, -3]),
        ("mate -2", [None, None], [-2, 2]),
        ("nonsense", [None, None], [None, None]),
    ],
)
def test_scores_and_times_are_written_so_that_we_read_them(score, evals, mates):
    match(*2 * mock(score=score, delay=20), "--depth", 1, "--max-plies", 2, "--games", 1)
    assert column("eval", "--per", "move", OUTPUT) == evals
    assert column("mate", "--per", "move", OUTPUT) == mates
    assert min(column("time_spent", "--per", "move", OUTPUT)) >= 20


def test_of_four_scores_the_movers_is_kept():
    engine = mock(dialect="hornet", name="Hornet", score="R 10 B -20 Y 30 G 140")
    match(*2 * engine, "--variant", "ffa", "--depth", 1, "--max-plies", 4, "--games", 1)
    assert re.findall(r"{ (\S+)/3", OUTPUT.read_text()) == ["+0.10", "-0.20", "+0.30", "+1.40"]


def test_titans_score_for_a_mate():
    engine = mock(dialect="titan", name="4pChess", score=100000000)
    match(*2 * engine, "--variant", "teams", "--depth", 1, "--max-plies", 1, "--games", 1)
    assert "{ +M3/3 " in OUTPUT.read_text()


def test_options_go_to_their_engines_and_again_after_a_crash():
    first = [*mock(name="A", fault="crash", once="done"), "--option", "Clear Hash"]
    second = [*mock(name="B"), "--option", "Hsah = a=b", "--name", "C"]
    done = match("--option", "Hash=2", *first, *second, "--depth", 1, "--log", "log")
    log = Path("log").read_text()
    assert log.count("A < setoption name Hash value 2\n") == 3
    assert log.count("A < setoption name Clear Hash\n") == 3
    assert log.count("C < setoption name Hsah value a=b\n") == log.count("Hsah") == 2
    assert done.err.count("lists no option") == done.err.count("C lists no option 'Hsah'") == 1
    assert values("White", done.games) == ["A", "C"]
