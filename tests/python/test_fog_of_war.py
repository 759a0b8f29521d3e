import pytest

from fourfold import Game

RULES = "EnPassant FogOfWar Play4Mate"


def after(*moves):
    game = Game("2PC", rules=RULES)
    for move in moves:
        game.play(move)
    return game


def test_hidden_moves_leave_no_trace_in_a_view():
    one = after("h5h6", "e11f9", "e4f6", "k10k9").view("red")
    other = after("e4f6", "i10i9", "h5h6", "h11i10").view("red")
    assert one.state() == other.state()
    assert (str(one), one.svg(), repr(one)) == (str(other), other.svg(), repr(other))
    assert one.piece_at("h11") is None
    assert "h11" in one.hidden


def test_only_the_player_to_move_has_moves():
    game = after("h5h6")
    assert game.view("yellow").legal_moves() == game.legal_moves()
    assert game.view("red").moves == game.view("red").notation == []


def test_a_view_stays_as_it_was_made():
    game = after()
    view = game.view("red")
    game.play("h5h6")
    assert view.turn == "red"


def test_without_fog_a_view_shows_everything():
    game = Game()
    game.play("e4")
    assert game.view("black").state() == game.state()
    with pytest.raises(ValueError, match="green"):
        game.view("green")
