"""Banks, gates, ducks and spells from Python."""

import pickle

from fourfold import Game, Tree


def played(rules, *steps):
    game = Game("2PC", rules=rules)
    for step in steps:
        game.play(step)
    return game


def test_other_games_have_none():
    game = Game("4PC")
    assert (game.pockets, game.reserves) == (None, None)
    assert "reserves" not in game.state()


def test_a_bank_and_a_promoted_piece():
    game = played("Crazyhouse Prom=8", "h5h7", "g10g8", "h7g8q")
    assert game.pockets == {"red": "P", "blue": "", "yellow": "", "green": ""}
    assert game.state()["reserves"] == {"promoted_from": {"g8": "P"}}


def test_gates_and_points_to_spend():
    gates = played("SeirawanSetup", "j4i6").reserves["gates"]
    assert (gates["red"], gates["blue"]) == (["d4", "e4", "f4", "g4", "h4", "i4", "k4"], [])
    points = played("Setup=5", "R@d6", "P@d9").reserves["setup_points"]
    assert (points["red"], points["yellow"]) == (None, 4)


def test_a_game_is_pickled_in_mid_turn():
    game = played("DuckChess Spell=1+3", "freeze@j10&g5-g7Θ-g9", "jump@d10", "d11d6")
    copy = pickle.loads(pickle.dumps(game))
    assert (copy.fen, copy.history) == (game.fen, ["freeze@j10&g5-g7Θ-g9"])
    assert (copy.reserves["ducks"], copy.reserves["next_step"]) == (["g9"], "duck")


def test_a_tree_has_whole_turns():
    saved = played("DuckChess Spell=1+3", "freeze@j10&g5-g7Θ-g9").save()
    assert str(Tree.parse(saved)).split() == saved.split()
