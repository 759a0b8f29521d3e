import json
import os
import random
import subprocess

import pytest

import fourfold

ILLEGAL_LATER = '[White "late"]\n\n1. e4 e5 2. Ke3 *\n\n'
ILLEGAL_AT_ONCE = '[White "early"]\n\n1. e5 *\n\n'
NO_START = '[White "nowhere"]\n[FEN "8/8 w - - 0 1"]\n\n1. e4 *\n\n'
ANNOTATED = """[White "Blanché"]
[Result "1-0"]

1. f3 {[%clk 0:01:00] [%eval -0.5]} e5 (1... d5) 2. g4 {[%eval #-1]} Qh4# 1-0

"""


def random_game(seed, *start, plies=40):
    choose = random.Random(seed).choice
    game = fourfold.Game(*start)
    while game.plies < plies and not game.over:
        game.play(choose(game.legal_moves()))
    return game


@pytest.fixture(scope="session")
def played():
    return random_game


@pytest.fixture(scope="session")
def pgn(tmp_path_factory):
    """304 games: one with a warning, and three that are rejected."""
    games = [
        f'[WhiteElo "{2000 + n}"]\n[BlackElo "2500"]\n{random_game(n, plies=n % 60).save()}'
        for n in range(300)
    ]
    games[100:100] = [ILLEGAL_LATER, ILLEGAL_AT_ONCE, NO_START]
    path = tmp_path_factory.mktemp("games") / "two.pgn"
    path.write_text(ANNOTATED + "".join(games), "utf-8")
    return path


@pytest.fixture(scope="session")
def pgn4(tmp_path_factory):
    """20 games."""
    games = [random_game(n, "4PC", ["ffa", "teams"][n % 2]).save() for n in range(20)]
    path = tmp_path_factory.mktemp("games") / "four.pgn4"
    path.write_text("".join(games), "utf-8")
    return path


@pytest.fixture(scope="session")
def command_line():
    """Gives the JSON lines that the command prints."""

    def run(*arguments):
        command = [os.environ["FOURFOLD"], *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, check=False)
        assert done.returncode in (0, 1), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
