from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from fourfold import _core
from fourfold._errors import Error
from fourfold._game import Game
from fourfold._names import PLAYERS, natural, square_name, square_number
from fourfold._tags import Tags

ROOT = 1
COLOURS = {ord(name[0].upper()): name for name in ("red", "green", "blue", "yellow")}
COLOUR_LETTERS = {name: letter for letter, name in COLOURS.items()}


class Arrow(NamedTuple):
    """An arrow on the board, in "red", "green", "blue" or "yellow"."""

    tail: str
    head: str
    colour: str = "green"


class Mark(NamedTuple):
    """A marked square."""

    square: str
    colour: str = "green"


class Tree:
    """A game as PGN or PGN4 records it, with tags, comments and variations. `str` writes it.

    `Tree(game)` is what `game.save()` writes, and `Tree()` is an ordinary game with no move yet.
    """

    def __init__(self, game: Game | None = None) -> None:
        if not isinstance(game, Game | None):
            raise TypeError("Tree takes a Game; to read a text, use Tree.parse")
        self._adopt(_core.game_tree((game or Game())._handle))

    @classmethod
    def parse(cls, text: str, variant: str | None = None, rules: str | None = None) -> Tree:
        """Reads and judges one game's text. `variant` and `rules` stand in for missing tags."""
        return cls._of(_core.parse_tree(text, (variant, rules, None, False)))

    @property
    def root(self) -> Node:
        """The start. Its comment is the one before the first move."""
        return Node(self, ROOT)

    @property
    def tags(self) -> Tags:
        """The tags, to read and change. Those that fix the start and the rules cannot change."""
        handle = self._handle
        return Tags(partial(_core.tree_tags, handle), partial(_core.set_tree_tag, handle))

    def main_line(self) -> Iterator[Node]:
        """The plies of the main line."""
        return self.root.main_line()

    def walk(self) -> Iterator[Node]:
        """Every node, from the root, each before those that follow it."""
        return self.root.walk()

    def write(self, *, comments: bool = True, nags: bool = True, variations: bool = True) -> str:
        """The game as PGN or PGN4, with a blank line after it."""
        return _core.write_tree(self._handle, comments, nags, variations)

    def convert(self, width: int) -> Tree:
        """An ordinary two-player game on the board of this width, 8 or 14."""
        return self._of(_core.convert_tree(self._handle, width))

    def copy(self) -> Tree:
        """An independent tree."""
        return self.convert(self._width)

    __copy__ = copy

    @classmethod
    def _of(cls, handle: _core.TreeHandle) -> Tree:
        tree = cls.__new__(cls)
        tree._adopt(handle)
        return tree

    def _adopt(self, handle: _core.TreeHandle) -> None:
        self._handle = handle
        self._width = _core.tree_width(handle)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).parse, (self.write(),)

    def __repr__(self) -> str:
        return f"<fourfold.Tree of {sum(1 for _ in self.main_line())} plies>"

    def __str__(self) -> str:
        return self.write()


class Node:
    """A ply of a tree, or its root. Once it is deleted, every use of it raises `Error`."""

    __slots__ = ("_ref", "tree")

    def __init__(self, tree: Tree, number: int) -> None:
        self.tree = tree
        self._ref = tree._handle, number

    @property
    def move(self) -> str | None:
        """The ply in the game's notation; None at the root."""
        return _core.node_ply(self._ref)[0] or None

    @property
    def coordinates(self) -> str | None:
        """The move as coordinates; None if no piece moves."""
        return _core.node_ply(self._ref)[1] or None

    @property
    def player(self) -> str | None:
        """Whose ply it is; None at the root."""
        seat = _core.node_ply(self._ref)[2]
        return PLAYERS[self.tree._width][seat] if seat >= 0 else None

    @property
    def move_number(self) -> int:
        """The number that the ply is written under."""
        return _core.node_ply(self._ref)[3]

    @property
    def fen(self) -> str:
        """The position after the ply, as FEN or FEN4."""
        return _core.node_fen(self._ref)

    def game(self) -> Game:
        """A game that has been played up to here. Playing on does not change this tree."""
        return Game._of(_core.node_game(self._ref))

    @property
    def parent(self) -> Node | None:
        """The ply before; None at the root."""
        return self._node(_core.node_links(self._ref)[0])

    @property
    def next(self) -> Node | None:
        """The main continuation; None at the end of a line."""
        return self._node(_core.node_links(self._ref)[1])

    @property
    def variations(self) -> list[Node]:
        """The plies that may follow, the main continuation first."""
        nodes = []
        node = self.next
        while node:
            nodes.append(node)
            node = self._node(_core.node_links(node._ref)[2])
        return nodes

    def main_line(self) -> Iterator[Node]:
        """The main continuations from here on, without this node."""
        node = self.next
        while node:
            yield node
            node = node.next

    def walk(self) -> Iterator[Node]:
        """This node and all that follow it, depth first, main continuations first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.variations)

    def add_variation(self, move: str) -> Node:
        """Adds a move after this ply, last among its variations; or finds it, if it is there."""
        return Node(self.tree, _core.add_move(self._ref, move))

    def promote(self) -> None:
        """Makes the ply the main continuation of its parent."""
        _core.promote_node(self._ref)

    def delete(self) -> None:
        """Removes the ply and all that follows it."""
        _core.delete_node(self._ref)

    @property
    def comment(self) -> str:
        """The text after the ply, without commands such as `[%clk]`. Setting it keeps those."""
        return _core.comment(self._ref, False)

    @comment.setter
    def comment(self, text: str | None) -> None:
        _core.set_comment(self._ref, False, "" if text is None else text)

    @property
    def comment_before(self) -> str:
        """The text ahead of a ply that opens a variation."""
        return _core.comment(self._ref, True)

    @comment_before.setter
    def comment_before(self, text: str | None) -> None:
        _core.set_comment(self._ref, True, "" if text is None else text)

    @property
    def raw_comments(self) -> list[str]:
        """Each comment after the ply as it is written, commands and all."""
        return _core.raw_comments(self._ref)

    def clear_comments(self) -> None:
        """Removes the comments after the ply, with their commands."""
        _core.set_comment(self._ref, False, None)

    @property
    def nags(self) -> list[int]:
        """The NAGs, such as 1 for `!`. To change them, assign: `node.nags += [1]`."""
        return list(_core.nags(self._ref))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        _core.set_nags(self._ref, bytes(natural("a NAG", nag, most=255) for nag in nags))

    @property
    def clock(self) -> int | None:
        """The mover's milliseconds left after the ply."""
        return _core.annotation(self._ref)[0]

    @clock.setter
    def clock(self, milliseconds: int | None) -> None:
        self._annotate(milliseconds, self.eval, self.mate)

    @property
    def eval(self) -> int | None:
        """The score in centipawns for White. Setting it replaces `mate`."""
        return _core.annotation(self._ref)[1]

    @eval.setter
    def eval(self, centipawns: int | None) -> None:
        self._annotate(self.clock, centipawns, self.mate if centipawns is None else None)

    @property
    def mate(self) -> int | None:
        """Mate in so many moves; negative when Black mates. Setting it replaces `eval`."""
        return _core.annotation(self._ref)[2]

    @mate.setter
    def mate(self, moves: int | None) -> None:
        self._annotate(self.clock, self.eval if moves is None else None, moves)

    @property
    def arrows(self) -> list[Arrow]:
        """The arrows of `[%cal]`. To change them, assign."""
        return [arrow for arrow in self._drawn() if arrow.tail != arrow.head]

    @arrows.setter
    def arrows(self, arrows: Iterable[Arrow]) -> None:
        self._draw(arrows, self.marks)

    @property
    def marks(self) -> list[Mark]:
        """The marked squares of `[%csl]`. To change them, assign."""
        return [Mark(tail, colour) for tail, head, colour in self._drawn() if tail == head]

    @marks.setter
    def marks(self, marks: Iterable[Mark]) -> None:
        self._draw(self.arrows, marks)

    def _node(self, number: int) -> Node | None:
        return Node(self.tree, number) if number else None

    def _annotate(self, clock: int | None, centipawns: int | None, mate: int | None) -> None:
        def given(name: str, value: int | None, least: int, most: int) -> tuple[bool, int]:
            return (False, 0) if value is None else (True, natural(name, value, least, most))

        most = 2**31 - 1
        _core.set_annotation(
            self._ref,
            given("clock", clock, 0, 2**63 - 1),
            given("eval", centipawns, -most, most),
            given("mate", mate, -most, most),
        )

    def _drawn(self) -> list[Arrow]:
        packed = _core.arrows(self._ref)
        return [
            Arrow(square_name(tail), square_name(head), COLOURS[colour])
            for tail, head, colour in zip(packed[::3], packed[1::3], packed[2::3], strict=True)
        ]

    def _draw(self, arrows: Iterable[Arrow], marks: Iterable[Mark]) -> None:
        drawn = [Arrow(*arrow) for arrow in arrows]
        drawn += [Arrow(square, square, colour) for square, colour in (Mark(*m) for m in marks)]
        width = self.tree._width
        packed = bytearray()
        for tail, head, colour in drawn:
            if colour not in COLOUR_LETTERS:
                raise Error("bad_argument", f"{colour!r} is not red, green, blue or yellow")
            packed.extend((square_number(tail, width), square_number(head, width)))
            packed.append(COLOUR_LETTERS[colour])
        _core.set_arrows(self._ref, bytes(packed))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._ref == other._ref

    def __hash__(self) -> int:
        return hash(self._ref)

    def __repr__(self) -> str:
        try:
            return f"<fourfold.Node {self.move or 'root'}>"
        except Error:
            return "<fourfold.Node, deleted>"
