import copy
import dataclasses
import pickle
import random
from xml.etree import ElementTree

import chess
import pytest

from fourfold import Error, Extras, Game, Piece

SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def after(*moves, start="start"):
    game = Game(start)
    for move in moves:
        game.play(move)
    return game


def test_a_mate_ends_the_game_and_undo_reopens_it():
    game = after("f3", "e7e5", "g4", "Qh4")
    assert (game.status, game.winners, game.check, game.over) == ("checkmate", ["black"], 1, 1)
    assert game.history == ["f3", "e5", "g4", "Qh4#"]
    assert game.legal_moves() == []
    game.undo()
    assert (game.status, game.turn, game.plies, game.over) == ("continue", "black", 3, False)


@pytest.mark.parametrize("start", ["start", "960:7", "4PC", "2PC", "chaturaji"])
def test_the_state_is_the_command_lines(start, played, command_line):
    game = played(1, start, plies=24)
    (state,) = command_line("position", "--json", start, *game.history)
    assert game.state() == state
    state.pop("extras", None)  # the attribute is typed
    assert {key: getattr(game, key) for key in state} == state
    assert game.legal_moves() == state["moves"]


def test_keys_of_the_other_board_are_none():
    assert (Game().points, Game("4PC").castling_rights) == (None, None)


def test_the_state_cannot_be_set():
    with pytest.raises(AttributeError):
        Game().turn = "black"


@pytest.mark.parametrize("seed", range(5))
def test_random_play_agrees_with_python_chess(seed):
    choose = random.Random(seed).choice
    game, board = Game(), chess.Board()
    while not game.over:
        assert game.legal_moves() == sorted(move.uci() for move in board.legal_moves)
        move = choose(game.legal_moves())
        assert game.to_notation(move) == board.san(chess.Move.from_uci(move))
        game.play(move)
        board.push_uci(move)
    assert board.is_game_over()
    assert game.fen == board.fen(en_passant="fen")


def test_questions_about_the_board():
    game = after("e4", "d5")
    assert game.legal_moves("e4") == ["e4d5", "e4e5"]
    assert game.to_coordinates("exd5") == "e4d5"
    assert (game.piece_at("d5"), game.piece_at("d7")) == (Piece("P", "black"), None)
    assert game.attackers("e2", "white") == ["d1", "e1", "f1", "g1"]
    assert Game("4PC").piece_at("b4") == Piece("P", "blue")
    assert Game("4PC").piece_at("a1") == Piece("x", None)


@pytest.mark.parametrize(
    ("act", "status", "winners"),
    [
        (Game.resign, "resignation", ["black"]),
        (lambda game: game.resign("black"), "resignation", ["white"]),
        (Game.flag, "timeout", ["black"]),
        (Game.agree, "agreement", []),
        (Game.claim, "threefold_repetition", []),
    ],
)
def test_actions_end_the_game(act, status, winners):
    game = after(*SHUFFLE, *SHUFFLE)
    act(game)
    assert (game.status, game.winners) == (status, winners)


def test_a_claim_by_naming_the_move():
    game = after(*SHUFFLE, *SHUFFLE[:3])
    assert game.claimable == []
    assert game.claimable_by_move == [{"move": "Ng8", "claimable": ["threefold_repetition"]}]
    game.claim("Ng8")
    assert game.status == "threefold_repetition"


def test_a_zombie_moves_by_its_seed():
    def zombie_move(seed):
        game = Game("4PC", extras=Extras(resigned=(True, False, False, False)))
        game.zombie(seed)
        return game.history[0]

    assert zombie_move(3) == zombie_move(3)
    assert len(set(map(zombie_move, range(20)))) > 1


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda game: game.play("Nf9"), "bad_move"),
        (lambda game: game.play("resign"), "bad_move"),
        (lambda game: game.play("Ke2"), "illegal_move"),
        (Game.claim, "illegal_move"),
        (lambda game: game.piece_at("i1"), "bad_argument"),
        (lambda game: game.attackers("a1", "red"), "bad_argument"),
        (lambda game: Game("8/8/8/8/8/8/8/8 w - - 0 1"), "bad_position"),
        (lambda game: Game("4PC", rules="NoSuchRule"), "unsupported_rule"),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(call, code):
    game = Game()
    with pytest.raises(Error) as caught:
        call(game)
    assert caught.value.code == code
    assert game.state() == Game().state()


def test_an_error_says_where_and_survives_pickling():
    with pytest.raises(Error) as caught:
        Game.load('[White "A"]\n\n1. e4 Ke7 *')
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.line, error.column) == ("illegal_move", 3, 7)
    assert str(error) == f"3:7: {error.message} [illegal_move]"


DUPLICATES = [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize(
    "start", [["start"], ["960:0"], ["4PC", "teams"], ["4PCo", "solo", ""], ["2PC"], ["chaturaji"]]
)
def test_a_duplicate_has_the_whole_history_and_is_independent(duplicate, start, played):
    game = played(2, *start, plies=12)
    game.resign()
    game.note = "kept"
    twin = duplicate(game)
    assert twin.note == "kept"
    for _ in range(13):
        assert twin.state() == game.state()
        twin.undo()
        assert twin.state() != game.state()
        game.undo()
    assert twin.fen == Game(*start).fen


def test_extras_are_set_and_follow_play():
    extras = Extras(lives=[3, 2, 1, 4], royal=("h2", "a7", "g14", "n8"), uniquify=2**64 - 1)
    game = Game("4PC", extras=extras)
    assert game.extras == extras != Extras()
    assert (Game(game.fen).extras, game.lives) == (extras, [3, 2, 1, 4])
    game.play("h2-h4")
    assert game.extras == dataclasses.replace(
        extras, royal=("h4", "a7", "g14", "n8"), en_passant=(("h3", "h4"), None, None, None)
    )
    assert hash(Game().extras) == hash(Extras())


def test_extras_that_do_not_fit_are_refused():
    for make in (
        lambda: Extras(lives=(1, 2)),
        lambda: Game("4PC", extras=Extras(uniquify=-1)),
        lambda: Game("start", extras=Extras(uniquify=1)),
    ):
        with pytest.raises(Error):
            make()


@pytest.mark.parametrize(("start", "seat"), [("start", "black"), ("4PC", "green")])
def test_pictures(start, seat):
    game = Game(start)
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert game.svg(seat) != game.svg()
    assert str(game).count("\n") >= 8
    assert game.fen in repr(game)


def test_a_loaded_game_keeps_all_that_it_came_with():
    game = Game.load('[White "bot-1"]\n[Result "1-0"]\n\n1. e4 $1 {best} (1. d4) e5 1-0')
    for same in (game, game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert '[White "bot-1"]\n[Black "?"]\n[Result "1-0"]\n' in same.save()
        assert "1. e4 $1 {best} (1. d4) 1... e5 1-0" in same.save()
    game.undo()
    assert game.history == pickle.loads(pickle.dumps(game)).history == ["e4"]
    game.play("c5")
    assert "(1. d4) 1... c5 (1... e5 {1-0}) *" in game.save()


def test_a_start_that_is_already_decided_keeps_its_winners():
    rows = "7,yK,6/14/14/14/14/14/13,gK/14/14/14/14/4,bK,9/4,bQ,9/x,x,x,rK,10"
    game = Game("R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + rows, "teams")
    restored = pickle.loads(pickle.dumps(game))
    assert (restored.status, restored.winners) == ("checkmate", ["blue", "green"])


def test_a_pickle_of_0_1_0_with_an_impossible_win_opens_as_a_draw():
    game = pickle.loads(
        b"\x80\x04\x95\xf5\x00\x00\x00\x00\x00\x00\x00\x8c\x0efourfold._game\x94\x8c\x04Game\x94"
        b'\x93\x94)\x81\x94}\x94\x8c\x07_handle\x94\x8c\xc6[Event "?"]\n[Site "?"]\n'
        b'[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[SetUp "1"]\n'
        b'[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"]\n[Actions "flag:white"]\n\n'
        b"1. Kd1 Kd8 0-1\n\n\x94sb."
    )
    assert (game.history, game.status, game.winners) == (["Kd1", "Kd8"], "unwinnable", [])
    assert game.tags["Actions"] == "flag:white"


def test_pickles_of_0_1_0_open_whole():
    two = pickle.loads(
        b"\x80\x04\x95\xc2\x00\x00\x00\x00\x00\x00\x00\x8c\x0efourfold._game\x94\x8c\x04Game\x94"
        b'\x93\x94)\x81\x94}\x94(\x8c\x07_handle\x94\x8c\x86[Event "?"]\n[Site "?"]\n'
        b'[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n'
        b'[Actions "resign:black"]\n\n1. e4 e5 1-0\n\n\x94\x8c\x05label\x94\x8c\x01x\x94ub.'
    )
    assert (two.history, two.status, two.label) == (["e4", "e5"], "resignation", "x")
    assert two.winners == ["white"]
    four = pickle.loads(
        b"\x80\x02cfourfold._game\nGame\nq\x00)\x81q\x01}q\x02X\x07\x00\x00\x00_handleq\x03X}\x00"
        b'\x00\x00[Variant "FFA"]\n[RuleVariants "DeadKingWalking EnPassant PromoteTo=D"]\n'
        b'[StartFen4 "4PC"]\n[Actions "resign:green"]\n\n1. h2-h3\n\nq\x04sb.'
    )
    four.play("b7c7")
    four.play("g13g12")
    assert four.history == ["h2-h3", "b7-c7", "g13-g12", "R"]
