import copy
import io
import pickle
import re

import chess
import chess.pgn
import pytest

import fourfold
from fourfold import Arrow, Error, Game, Mark, Node, Tree

LESSON = """[Event "Lesson"]
[White "bot-1"]
[Result "*"]

{Watch the centre.} 1. e4! {[%clk 0:03:00] Best by test. [%eval 0.31]} 1... e5 {[%clk 0:02:58.5]}
({Sharper:} 1... c5 $14 {[%csl Rd4,Gd5][%cal Gg1f3,Bd2d4]} 2. Nf3 (2. c3 d5) d6) (1... e6)
2. Qh5?! {first} {second} Nc6 3. Bc4 Nf6?? {[%eval #1]} 4. Qxf7# *
"""


def words(comment):
    return re.sub(r"\[%[^\]]*\]", " ", comment).split()


def assert_equals_python_chess(tree, game):
    for node, peer in zip(tree.walk(), peers_of(game), strict=True):
        assert node.move == (peer.move and peer.san())
        assert node.fen == peer.board().fen(en_passant="fen")
        assert len(node.variations) == len(peer.variations)
        assert set(node.nags) == peer.nags
        assert node.comment.split() == words(peer.comment)
        assert node.comment_before.split() == words(peer.starting_comment)
        assert node.clock == (peer.clock() and round(1000 * peer.clock()))
        score = peer.eval() and peer.eval().white()
        assert (node.eval, node.mate) == ((score.score(), score.mate()) if score else (None, None))
        drawn = [(square, square, colour) for square, colour in node.marks] + node.arrows
        assert sorted(drawn) == sorted(
            (chess.square_name(arrow.tail), chess.square_name(arrow.head), arrow.color)
            for arrow in peer.arrows()
        )


def peers_of(node):
    yield node
    for child in node.variations:
        yield from peers_of(child)


def test_a_tree_equals_that_of_python_chess():
    tree = next(fourfold.read(io.StringIO(LESSON))).tree()
    assert dict(tree.tags) == {"Event": "Lesson", "White": "bot-1", "Result": "*"}
    assert_equals_python_chess(tree, chess.pgn.read_game(io.StringIO(LESSON)))


def test_python_chess_reads_what_was_edited():
    tree = Tree.parse(LESSON)
    for number, node in enumerate(tree.main_line()):
        node.comment = f"note {number}"
        node.clock = 3_600_000 + 250 * number
        node.eval, node.nags = -5 * number, [number + 1]
        node.arrows, node.marks = [Arrow("a1", "h8", "blue")], [Mark("d5")]
    node.mate = -2
    assert (node.comment, node.clock, node.eval, node.mate) == ("note 6", 3_601_500, None, -2)
    assert_equals_python_chess(tree, chess.pgn.read_game(io.StringIO(str(tree))))


@pytest.mark.parametrize(
    ("comment", "kept"),
    [
        ("new", ["new [%clk 0:03:00] [%eval 0.31]"]),
        (None, ["[%clk 0:03:00] [%eval 0.31]"]),
        ("[%clk 0:00:01] late", ["[%clk 0:00:01] late [%eval 0.31]"]),
        ("a } b [%half", ["a } b [%half [%clk 0:03:00] [%eval 0.31]"]),
    ],
)
def test_setting_a_comment_keeps_the_commands(comment, kept):
    tree = Tree.parse(LESSON)
    tree.root.next.comment = comment
    assert Tree.parse(str(tree)).root.next.raw_comments == kept


def test_prose_that_looks_like_a_command_stays_text():
    root = Tree().root
    root.comment = text = "date=2020, clock=5min, overclock=45 and [% of games]"
    assert root.comment == text


def test_pgn4_keeps_its_own_spelling():
    tree = Tree(Game("4PC"))
    tree.root.add_variation("h2h3").comment = "date=2020-07-17T17:13:12.297Z clock=178312"
    node = tree.root.add_variation("h2-h3")
    node.comment, node.clock, node.arrows = "solid", 5, [Arrow("a10", "n11")]
    assert "1. h2-h3 { solid date=2020-07-17T17:13:12.297Z clock=5 [%cal Ga10n11] }" in str(tree)
    assert (node.comment, node.player, node.arrows) == ("solid", "red", [Arrow("a10", "n11")])


def test_adding_a_move_that_is_there_gives_its_node():
    tree = Tree.parse(LESSON)
    first = tree.root.next
    assert first.add_variation("c7c5") == first.variations[1]
    assert str(tree) == str(Tree.parse(LESSON))
    first.add_variation("d5").promote()
    assert [node.move for node in first.variations] == ["d5", "e5", "c5", "e6"]
    assert first.next.game().history == ["e4", "d5"]


def test_every_use_of_a_deleted_node_raises():
    tree = Tree.parse(LESSON)
    node = tree.root.next.next.next
    node.parent.delete()
    tree.root.add_variation("d4")
    before = str(tree)
    for name, member in vars(Node).items():
        if isinstance(member, property):
            with pytest.raises(Error, match="deleted"):
                getattr(node, name)
        if isinstance(member, property) and member.fset:
            with pytest.raises(Error, match="deleted"):
                setattr(node, name, getattr(tree.root, name))
    for call in node.delete, node.promote, node.game, lambda: node.add_variation("e4"):
        with pytest.raises(Error, match="deleted"):
            call()
    assert str(tree) == before


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("nags", [1, 256]),
        ("nags", 3),
        ("clock", -1),
        ("clock", 1.5),
        ("clock", 10**15),
        ("eval", 2**31),
        ("comment", 5),
        ("comment", "a\0b"),
        ("comment", "\ud800"),
        ("arrows", [("e2", "e4"), ("e2", "e9")]),
        ("marks", [("e2", "pink")]),
    ],
)
def test_a_bad_value_changes_nothing(name, value):
    tree = Tree.parse(LESSON)
    with pytest.raises((ValueError, TypeError)):
        setattr(tree.root.next, name, value)
    assert str(tree) == str(Tree.parse(LESSON))


def test_the_root_stays_and_a_rejected_game_has_no_tree():
    root = Tree().root
    for call in root.delete, root.promote, lambda: root.add_variation("e5"):
        with pytest.raises(Error):
            call()
    with pytest.raises(Error, match="illegal_move"):
        next(fourfold.read(io.StringIO("1. e5 *\n"))).tree()


def test_copies_and_pickles_are_independent():
    tree = Tree.parse(LESSON)
    for twin in tree.copy(), copy.deepcopy(tree), pickle.loads(pickle.dumps(tree)):
        assert str(twin) == str(tree)
        del twin.tags["white"]
        twin.root.next.delete()
    assert str(tree) == str(Tree.parse(LESSON))
