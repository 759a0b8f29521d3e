import contextlib
import copy
import gc
import random
import subprocess
import sys
import threading
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import pytest

from fourfold import Batch, Error, Game, Piece, Setup

ARRAYS = [name for name, member in vars(Batch).items() if isinstance(member, property)]
PLAYERS = {8: ["white", "black"], 14: ["red", "blue", "yellow", "green"]}
WORDS = {"f": "freeze", "j": "jump", "d": "duck"}
SITE_RULES = ["Crazyhouse", "SeirawanSetup", "AllowPassing", "DuckChess", "Spell=1+3", "Setup=9"]
LICHESS = ["crazyhouse", "atomic", "antichess", "horde", "racingkings", "kingofthehill", "3check"]
STARTS = [
    ("start",),
    ("960:77",),
    *(("start", variant) for variant in LICHESS),
    *(("4PC", variant) for variant in ("ffa", "solo", "teams")),
    ("4PC", "ffa", "Prom=4 PromoteTo=QRDAW EnPassant"),
    *(("2PC", None, f"EnPassant Play4Mate {rule}") for rule in SITE_RULES),
    ("4PC", "ffa", "DuckChess"),
    ("4k3/PPP5/8/8/8/8/5ppp/K7 w - - 0 1",),
]


def snapshot(batch):
    return [bytes(getattr(batch, name)) for name in ARRAYS]


def random_choices(batch, rng):
    return rng.integers(np.asarray(batch.move_counts), dtype=np.int32)


def check_row(batch, index, game, from_mover):
    letters, owners = np.asarray(batch.boards)[index]
    width = len(letters)
    players = PLAYERS[width]
    turn = players.index(game.turn)
    seat = turn if from_mover else 0
    names = np.array([[f"{chr(97 + f)}{r + 1}" for f in range(width)] for r in range(width)])
    names = np.rot90(names, -seat * 4 // len(players)).ravel().tolist()
    for name, letter, owner in zip(names, letters.ravel(), owners.ravel(), strict=True):
        piece = game.piece_at(name)
        assert letter == (ord(piece.letter.replace("x", "X")) % 256 if piece else 0)
        live = piece and piece.owner and not piece.dead
        assert owner == ((players.index(piece.owner) - seat) % len(players) + 1 if live else 0)

    count = batch.move_counts[index]
    moves = np.asarray(batch.moves)[index]
    for (origin, goal, letter, gate), move in zip(moves[:count], game.legal_moves(), strict=True):
        new = chr(letter) if letter else ""
        if goal == 255:
            assert (move, origin, letter, gate) == ("P", 255, 0, 255)
        elif origin == 255:
            assert move == f"{WORDS.get(new, new)}@{names[goal]}"
        elif gate != 255:
            assert move == f"{names[origin]}{names[goal]}&{new}@{names[gate]}"
        else:
            assert move == names[origin] + names[goal] + new.lower()
    assert not moves[count:].any()
    assert batch.turns[index] == turn
    for player, pocket in (game.pockets or {}).items():
        counts = np.asarray(batch.pockets)[index, players.index(player)].tolist()
        assert counts == [pocket.count(letter) for letter in ascii_uppercase]
    assert np.asarray(batch.points)[index].tolist() == points_of(game, players)


def points_of(game, players):
    return game.points or [0] * len(players)


@pytest.mark.parametrize("from_mover", [False, True])
@pytest.mark.parametrize("start", STARTS, ids=str)
def test_a_batch_plays_as_games_do(start, from_mover):
    rng = np.random.default_rng(1)
    batch = Batch(3, *start, from_mover=from_mover)
    games = [Game(*start) for _ in range(3)]
    players = PLAYERS[batch.boards.shape[-1]]
    ended = 0
    for ply in range(5000):
        if ply % 23 == 0:
            check_row(batch, ply % 3, games[ply % 3], from_mover)
            assert batch.game(ply % 3).save() == games[ply % 3].save()
        choices = random_choices(batch, rng)
        batch.step(choices)
        for index, game in enumerate(games):
            game.play(game.legal_moves()[choices[index]])
            assert Batch.ENDINGS[batch.endings[index]] == game.status
            winners = np.asarray(batch.winners)[index].tolist()
            points = np.asarray(batch.final_points)[index].tolist()
            if game.over:
                assert winners == [player in game.winners for player in players]
                assert points == points_of(game, players)
                assert batch.finished_game(index).save() == game.save()
                games[index] = Game(*start)
                check_row(batch, index, games[index], from_mover)
                ended += 1
            else:
                assert not any(winners + points)
        if ended >= 2:
            break
    assert ended >= 2


@pytest.mark.parametrize("start", ["start", "4PC"])
def test_every_mover_sits_at_the_bottom(start):
    batch = Batch(1, start, from_mover=True)
    for _ in range(batch.points.shape[1]):
        owners = np.asarray(batch.boards)[0, 1]
        assert (owners[:2] == 1).sum() == 16
        assert start == "start" or (owners[:, :2] == 2).sum() >= 15
        batch.step([0])


def test_the_pockets_count_by_letter():
    pockets = np.asarray(Batch(1, "2PC", rules="SeirawanSetup").pockets)[0]
    assert np.argwhere(pockets).tolist() == [[seat, letter] for seat in (0, 2) for letter in (4, 7)]


def test_numpy_shares_the_arrays_and_outlives_the_batch():
    batch = Batch(4, "4PC")
    boards = np.asarray(batch.boards)
    before = boards.copy()
    batch.step([0, 1, 2, 3])
    assert not boards.flags.writeable
    assert np.shares_memory(boards, np.asarray(batch.boards))
    assert (boards != before).any()
    after = boards.copy()
    del batch
    gc.collect()
    assert (boards == after).all()


@pytest.mark.parametrize("turn", ["red", "green"])
def test_the_rows_widen_for_a_game_with_many_moves(turn):
    setup = Setup("4PC")
    for square in ("d5", "e7", "f9", "g11", "h4", "i6", "j8", "k10", "e4", "d9", "k5", "i10"):
        setup.set_piece(square, Piece("Q", "red"))
    setup.set_fields(turn=turn)
    batch, game = Batch(2, setup), Game(setup)
    if turn == "green":
        kept = np.asarray(batch.moves)
        batch.step([0, 0])
        game.play(game.legal_moves()[0])
        assert (kept == 255).all()
    assert batch.moves.shape[1] >= batch.move_counts[1] > 256
    check_row(batch, 1, game, False)


def test_choices_may_be_any_integers():
    expected = Batch(3)
    expected.step([0, 2, 4])
    strided = np.arange(6, dtype=np.int32)[::2]
    for choices in (strided, strided.astype(">i4"), np.array([0, 2, 4]), b"\0\2\4", range(0, 6, 2)):
        batch = Batch(3)
        batch.step(choices)
        assert snapshot(batch) == snapshot(expected)


@pytest.mark.parametrize(
    "choices",
    [
        *([0, 0, 20], [0, -1, 0], [0, 0], [0] * 4, [], [0, 0, 2**32], np.array([0, 0, 2**32])),
        *(None, 0, "abc", bytes(12), np.zeros(3), np.zeros(3, np.float32), np.int32(0)),
        *(np.zeros((3, 1), np.int32), np.zeros((1, 3), np.int32), np.zeros(3, "M8[s]")),
    ],
    ids=repr,
)
def test_bad_choices_change_nothing(choices):
    batch = Batch(3)
    before = snapshot(batch)
    with pytest.raises((TypeError, ValueError, OverflowError)):
        batch.step(choices)
    assert snapshot(batch) == before
    assert batch.game(0).plies == 0


def test_refusals_say_why():
    with pytest.raises(Error, match="game 1 must be from 0 to 19, not 20"):
        Batch(2).step([0, 20])
    with pytest.raises(Error, match=r"one dimension, not the shape \(2, 1\)"):
        Batch(2).step(np.zeros((2, 1), int))
    for count in (0, -1, 2**40):
        with pytest.raises(Error, match="count must be from 1"):
            Batch(count)
    with pytest.raises(Error, match="over at its start"):
        Batch(1, "4k3/8/8/8/8/8/8/4K3 w - - 0 1")
    for index in (2, -3):
        with pytest.raises(IndexError, match=f"no game {index}"):
            Batch(2).game(index)


def test_a_copy_would_share_the_games_and_is_refused():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(Batch(1))


def test_a_game_is_a_copy():
    batch = Batch(2)
    batch.game(-1).play("e4")
    assert batch.game(1).plies == 0
    assert batch.finished_game(1) is None


def test_other_threads_run_during_a_step_and_are_kept_out():
    batch = Batch(2000, "4PC")
    refused = threading.Event()

    def meddle():
        while not refused.is_set():
            try:
                batch.step(bytes(len(batch)))
                batch.game(random.randrange(len(batch)))
            except RuntimeError:
                refused.set()

    threads = [threading.Thread(target=meddle) for _ in range(2)]
    with contextlib.ExitStack() as stack:
        for thread in threads:
            thread.start()
            stack.callback(thread.join)
        stack.callback(refused.set)
        assert refused.wait(60)
    assert batch.game(0).save() == batch.game(-1).save()


@pytest.mark.parametrize(("position", "planes"), [("start", (14, 8, 8)), ("4PC", (28, 14, 14))])
def test_selfplay_makes_training_arrays(position, planes, tmp_path):
    script = Path(__file__).parents[2] / "examples/selfplay.py"
    command = [sys.executable, script, tmp_path / "out.npz", "--games", "24"]
    said = subprocess.check_output([*command, "--position", position], text=True)
    with np.load(tmp_path / "out.npz") as arrays:
        boards, moves, results = arrays["boards"], arrays["moves"], arrays["results"]
    assert said == f"{len(boards)} positions of 24 games, as planes {planes}\n"
    owners = boards[:, 1].reshape(len(boards), -1)
    assert (owners[np.arange(len(boards)), moves[:, 0]] == 1).all()
    assert len(results) == len(boards)
    assert {1, -1} <= set(results.tolist())
