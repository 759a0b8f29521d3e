import doctest
from pathlib import Path

import pytest

import fourfold


def test_the_page_of_the_manual():
    page = Path(__file__).parents[2] / "docs/winnable.md"
    failed, tried = doctest.testfile(str(page), module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_a_line_ends_in_mate():
    game = fourfold.Game()
    for move in game.winnable().black_line:
        game.play(move)
    assert game.winners == ["black"]
    assert game.winnable() == (False, True, None, [])


def test_the_limit():
    assert fourfold.Game().winnable(nodes=1) == (None, None, None, None)
    for nodes in (0, -1, 2**40):
        with pytest.raises(fourfold.Error, match="nodes"):
            fourfold.Game().winnable(nodes)


def test_a_dead_game():
    game = fourfold.Game("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1")
    assert (game.dead, game.over) == (True, False)
    game.flag()
    assert (game.status, game.winners) == ("unwinnable", [])


def test_four_players_are_refused():
    game = fourfold.Game("4PC")
    assert game.dead is None
    with pytest.raises(fourfold.Error, match="ordinary chess"):
        game.winnable()
