"""lichess's variants from Python, beside python-chess."""

import pickle
import random

import chess.variant
import pytest

from fourfold import Game, Tree

VARIANTS = ["crazyhouse", "atomic", "antichess", "horde", "racingkings", "kingofthehill", "3check"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_random_game_survives_a_pickle_and_a_tree(variant):
    choose = random.Random(variant).choice
    game, board = Game(variant=variant), chess.variant.find_variant(variant)()
    while not game.over and game.plies < 120:
        assert game.legal_moves() == sorted(move.uci() for move in board.legal_moves)
        move = choose(game.legal_moves())
        game.play(move)
        board.push_uci(move)
    if not game.over:
        game.resign()
    copy = pickle.loads(pickle.dumps(game))
    assert (copy.variant, copy.history, copy.state()) == (variant, game.history, game.state())
    assert str(Tree.parse(game.save())).split() == game.save().split()


def test_a_setup_keeps_the_pockets_and_the_checks():
    for variant, fields in [("crazyhouse", "[Np] w - -"), ("3check", " w - - 1+2")]:
        game = Game(f"4k3/8/8/8/8/8/8/R3K3{fields} 0 1", variant)
        assert Game(game.setup(), variant).fen == game.fen
    assert (game.pockets, game.remaining_checks) == (None, {"white": 1, "black": 2})
