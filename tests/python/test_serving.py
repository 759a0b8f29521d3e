"""What a server asks of a Game."""

import pickle
import random

import pytest

from fourfold import Error, Game, Tree

STARTS = [
    ("start", None, "3/20+1:10+2D", 1000),
    ("960:7", None, "30+1", 1000),
    ("4PC", "ffa", "0.2+1D", 2000),
    ("4PC", "teams", "0.5+1", 2000),
    ("2PC", None, "0.5+1", 2000),
]


def standing(game):
    return game.state(), game.clocks, game.draw_offers, game.history, game.variant, game.rules


def act(game, chance, pace):
    players = list(game.clocks.left)
    roll = chance.random()
    if roll < 0.1 or game.over:
        game.undo()
    elif roll < 0.2:
        game.spend(chance.randrange(3 * pace))
    elif roll < 0.3:
        answer = chance.choice([game.offer_draw, game.accept_draw, game.decline_draw])
        answer(chance.choice(players))
    elif roll < 0.33:
        chance.choice([game.resign, game.flag])(chance.choice(players))
    elif roll < 0.4:
        game.play(chance.choice(game.legal_moves()))
    else:
        game.play_timed(chance.choice(game.legal_moves()), chance.randrange(4 * pace))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("position", "variant", "control", "pace"), STARTS)
def test_a_copy_and_a_pickle_keep_all(position, variant, control, pace, seed):
    chance = random.Random(seed)
    game = Game(position, variant, time_control=control, tags={"Event": "é"})
    for _ in range(100):
        before = game.save()
        try:
            act(game, chance, pace)
        except Error:
            assert game.save() == before
        for twin in game.copy(), pickle.loads(pickle.dumps(game)):
            assert standing(twin) == standing(game)
            assert twin.save() == game.save()
            assert twin.tags["Event"] == "é"


@pytest.mark.parametrize("control", ["1+2", "1+2D"])
def test_the_clocks_agree_with_plain_arithmetic(control):
    chance = random.Random(1)
    game = Game("4PC", time_control=control)
    left = dict.fromkeys(game.clocks.left, 60_000)
    while not game.over and game.plies < 400:
        player, used = game.turn, chance.randrange(9000)
        is_zombie = game.players[list(left).index(player)] != "active"
        cost = max(used - 2000, 0) if "D" in control else used
        in_time = is_zombie or cost < left[player]
        assert game.play_timed(game.choose_move("rando", game.plies), used) == in_time
        if not is_zombie:
            left[player] += -cost + (0 if "D" in control else 2000) if in_time else -left[player]
        assert game.clocks.left == left
    assert "flagged" in game.players


def test_the_saved_times_are_those_of_the_clocks():
    game = Game(time_control="60+1")
    game.play_timed("e4", 1234)
    game.play_timed("e5", 0)
    assert [node.clock for node in Tree.parse(game.save()).main_line()] == [59_766, 61_000]


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.spend(-1),
        lambda game: game.spend(2**63),
        lambda game: game.spend(1.5),
        lambda game: game.play_timed(None, 5),
        lambda game: game.play_timed("e5", 10**9),
        lambda game: game.accept_draw("black"),
        lambda game: game.offer_draw("red"),
        lambda game: game.choose_move("nobody"),
        lambda game: game.tags.update(TimeControl="soon"),
        lambda game: game.tags.update(Blue="x"),
        lambda game: game.tags.update(White=None),
        lambda game: game.tags.update({"a b": "c"}),
        lambda game: game.tags.update(White="a\0b"),
    ],
)
def test_bad_input_changes_nothing(call):
    game = Game(time_control="60")
    before = game.save()
    with pytest.raises((ValueError, TypeError)):
        call(game)
    assert game.save() == before


def test_a_game_says_its_variant_and_rules():
    assert (Game("960:7").variant, Game().rules) == ("chess960", None)
    game = Game("4PC", "teams", "EnPassant")
    assert (game.variant, game.rules) == ("teams", "EnPassant")


@pytest.mark.parametrize("position", ["start", "4PC", "2PC"])
def test_the_list_of_pieces_is_the_board(position):
    game = Game(position)
    for seed in range(60):
        if not game.over:
            game.play(game.choose_move("muncher", seed))
    width = game.setup().width
    squares = [f"{file}{rank + 1}" for rank in range(width) for file in "abcdefghijklmn"[:width]]
    found = {square: game.piece_at(square) for square in squares if game.piece_at(square)}
    walls = [square for square, piece in found.items() if piece.letter in "xX"]
    assert (game.walls or []) == walls
    assert game.state()["pieces"] == [
        {"square": square, **piece._asdict()}
        for square, piece in found.items()
        if square not in walls
    ]
