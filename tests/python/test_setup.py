import pickle
import re

import pytest

from fourfold import Error, Extras, Game, Piece, Setup


def test_a_setup_need_not_be_legal_until_it_is_played():
    setup = Setup.empty()
    setup.set_piece("a1", Piece("K", "white"))
    assert setup.fen == "8/8/8/8/8/8/8/K7 w - - 0 1"
    assert [problem.code for problem in setup.problems()] == ["bad_position"]
    with pytest.raises(Error, match="bad_position"):
        Game(setup)
    setup.set_piece("h8", Piece("K", "black"))
    setup.set_piece("b2", Piece("R", "white"))
    setup.set_fields(turn="black", fullmove_number=9)
    assert setup.problems() == []
    assert Game(setup).fen == "7k/8/8/8/8/8/1R6/K7 b - - 0 9"


@pytest.mark.parametrize("position", ["start", "960:518", "960:3", "4PC", "2PC"])
def test_a_copy_and_a_pickle_start_the_same_game(position):
    setup = Setup(position)
    setup.set_fields()
    for twin in setup.copy(), pickle.loads(pickle.dumps(setup)):
        assert (Game(twin).fen, Game(twin).variant) == (Game(position).fen, Game(position).variant)


@pytest.mark.parametrize(
    "call",
    [
        lambda setup: setup.set_piece("i9", None),
        lambda setup: setup.set_piece("a1", Piece("KQ", "white")),
        lambda setup: setup.set_piece("a1", Piece("Z", "white")),
        lambda setup: setup.set_piece("a1", Piece("K", "red")),
        lambda setup: setup.set_fields(turn="black", kingside=[True]),
        lambda setup: setup.set_fields(en_passant_file=8),
        lambda setup: setup.set_fields(points=(1, 2)),
        lambda setup: setup.set_fields(colour="black"),
        lambda setup: setattr(setup, "extras", Extras(uniquify=1)),
        lambda setup: setup.convert(9),
        lambda _: Setup.empty(9),
    ],
)
def test_bad_input_changes_nothing(call):
    setup = Setup()
    with pytest.raises((ValueError, TypeError)):
        call(setup)
    assert setup.fen == Game().fen


def test_extras_to_and_from_text():
    text = "{'lives':(9,6,4,0),'gameOver':'it\\'s over','enPassant':('j3:j4','','','')}"
    assert Extras.parse(text).lives == (9, 6, 4, 0)
    assert str(Extras.parse(text)) == text
    assert Extras.parse(str(Extras())) == Extras()
    with pytest.raises(Error, match="bad_position"):
        Extras.parse("{'lives':(9,6)}")


def test_extras_keep_labels_beyond_the_twelve():
    extras = Extras.parse("{'lives':(9,6,4,0),'mood':'grim'}")
    assert extras.others == "{'mood':'grim'}"
    assert Extras.parse(str(extras)) == extras
    setup = Setup("4PC")
    setup.extras = extras
    assert setup.extras == extras


def test_epd_has_four_fields_and_the_operations():
    line = '4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+; id "one";'
    assert Setup(line).epd(line) == line
    assert Setup("2PC").epd() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
    with pytest.raises(Error):
        Setup("4PC").epd()


def test_the_older_spelling_of_the_start_has_empty_corners():
    assert Setup("4PC").write(old_fen4=True) == Setup("4PC").fen.replace("x,x,x", "3").replace(
        "3,8,3", "14"
    )


@pytest.mark.parametrize("start", [("4PC", "ffa"), ("4PC", "teams"), ("2PC", None)])
def test_the_older_spelling_is_the_same_position(start):
    game = Game(*start)
    for seed in range(60):
        if seed == 59 and not game.over:
            game.resign()
        text = game.setup().write(old_fen4=True)
        assert text.count("-") == 6 + ("{" in text)
        assert not re.search(r"[,/-]x|'wb'|'dim'|'pawnBaseRank'", text)
        twin = Game(text, game.variant, game.rules)
        assert (twin.legal_moves(), twin.winners) == (game.legal_moves(), game.winners)
        if not game.over:
            game.play(game.choose_move("rando", seed))
