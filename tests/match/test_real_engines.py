"""Engines that really search. None may forfeit, and every game passes `check`."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from matches import EXAMPLE, OUTPUT, PATH, installed, match, refused, sent, values
from running import PROGRAM, ROOT, column, run

VARIANTS = re.findall(
    r"\w+", re.search(r"VARIANT is one of:(.*?)\.", run("match", "--help").out, re.DOTALL)[1]
)


@pytest.mark.parametrize(
    ("first", "variant"),
    [("stockfish", "standard"), ("stockfish", "chess960"), ("fairy-stockfish", "crazyhouse")],
)
def test_against_fairy_stockfish(first, variant):
    engines = [*installed(first), *installed("fairy-stockfish")]
    done = match(*engines, "--variant", variant, "--nodes", 200, "--games", 4, "--random-plies", 2)
    assert values("Termination", done.games) == 4 * ["normal"]
    assert done.err == ""


def test_stockfish_is_not_made_to_play_crazyhouse():
    engines = [*installed("stockfish"), *installed("fairy-stockfish")]
    assert refused(*engines, "--variant", "crazyhouse", "--nodes", 1).count("does not offer") == 1


@pytest.mark.parametrize("variant", ["teams", "ffa"])
def test_the_example_plays_games_out(variant):
    done = match(*EXAMPLE, "--bot", "muncher", "--variant", variant, "--depth", 1, "--games", 2)
    assert values("Termination", done.games) == 2 * ["normal"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant(variant):
    done = match(*EXAMPLE, "--bot", "rando", "--variant", variant, "--depth", 1, "--max-plies", 30)
    assert done.err == ""
    assert len(done.games) >= 2


@pytest.mark.parametrize(
    "rules", ["Giveaway", "Crazyhouse", "DuckChess", "Spell=2+5", "AllowPassing"]
)
def test_the_example_is_told_the_rules(rules):
    options = ["--variant", "ffa", "--rules", rules, "--depth", 1, "--max-plies", 60]
    done = match(*EXAMPLE, "--bot", "rando", *options, "--random-plies", 3, "--games", 1)
    assert done.err == ""
    assert done.games[0]["RuleVariants"] == rules
    assert column("comment", "--per", "move", OUTPUT).count("book") == 3


def test_in_the_fog_an_engine_is_told_only_what_it_sees():
    options = ["--position", "2PC", "--rules", "FogOfWar Play4Mate", "--depth", 1, "--log", "log"]
    done = match(*EXAMPLE, "--bot", "comfuter", *options, "--max-plies", 60, "--games", 1)
    assert done.err == ""
    positions = sent("position")
    assert len(positions) > 2
    assert not any("moves" in position for position in positions)
    assert positions[0].count("rP") == 8
    assert not re.search("y[A-Z]", positions[0])
    assert len(sent("go")[0].split("searchmoves")[1].split()) == 20


@pytest.mark.parametrize(
    ("variant", "rules"),
    [("teams", "EnPassant"), ("ffa", "DuckChess"), ("ffa", "Crazyhouse Spell=2+5")],
)
def test_nobody_forfeits_in_the_fog(variant, rules):
    options = ["--variant", variant, "--rules", f"FogOfWar {rules}", "--depth", 1, "--games", 1]
    done = match(*EXAMPLE, "--bot", "muncher", *options, "--random-plies", 2, "--max-plies", 100)
    assert done.err == ""
    assert "F" not in done.games[0]["Places"]


def without_figures(text):
    return re.sub(r"(?<!\w)[+-]?(\d+(\.\d+)?|inf)\b", "N", text).split()


def test_the_manual():
    """Each command must print what is shown, but for the figures, which depend on the play."""
    Path("engine").symlink_to(EXAMPLE[1])
    page = (ROOT / "docs/matches.md").read_text()
    sessions = "".join(re.findall(r"```console\n(.*?)```", page, re.DOTALL))
    steps = re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", sessions, re.MULTILINE)
    assert len(steps) >= 3
    environment = {**os.environ, "PATH": os.pathsep.join([str(Path(PROGRAM).parent), PATH])}
    for command, shown in steps:
        words = shlex.split(command.replace("\\\n", ""))
        printed = subprocess.check_output(words, env=environment, stderr=subprocess.STDOUT)
        assert without_figures(printed.decode()) == without_figures(shown)
