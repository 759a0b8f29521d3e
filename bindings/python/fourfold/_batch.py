"""Many games that are stepped together, for training and self-play."""

from __future__ import annotations

import array
import contextlib
import operator
from collections.abc import Iterable
from typing import Any, ClassVar, NoReturn, SupportsIndex

from fourfold import _core
from fourfold._errors import Error
from fourfold._extras import Extras
from fourfold._game import Game
from fourfold._names import PLAYERS
from fourfold._setup import Setup

# The arrays, in the order of extension/batch.h.
BOARDS, MOVES, MOVE_COUNTS, TURNS, POINTS, ENDINGS, WINNERS, FINAL_POINTS, POCKETS = range(9)
MOVE_FIELDS = 4


def as_int32(choices: Any) -> bytes:
    with contextlib.suppress(TypeError, NotImplementedError):
        view = memoryview(choices)
        if view.ndim != 1:
            raise Error("bad_argument", f"choices take one dimension, not the shape {view.shape}")
        if view.format == "i":
            return view.tobytes()
        choices = view.tolist()
    return array.array("i", iter(choices)).tobytes()


class Batch:
    """`count` games from one start, which is given as to `Game`. A game that ends starts again.

    The arrays are read-only memoryviews, which `numpy.asarray` takes without a copy. `step`
    changes them in place. With `from_mover`, each board and its moves are turned so that the
    player to move is at the bottom and is the owner numbered 1.
    """

    ENDINGS: ClassVar[tuple[str, ...]] = tuple(_core.ending_names())
    """The name of each number in `endings`, as `Game.status` has it."""

    def __init__(
        self,
        count: int,
        position: str | Setup = "start",
        variant: str | None = None,
        rules: str | None = None,
        *,
        extras: Extras | None = None,
        from_mover: bool = False,
    ) -> None:
        start = Game(position, variant, rules, extras=extras)
        self._handle = _core.new_batch(start._handle, count, from_mover)
        self._count = len(_core.batch_array(self._handle, TURNS).cast("i"))
        self._width = start._width
        self._players = len(PLAYERS[self._width])

    def step(self, choices: Iterable[SupportsIndex]) -> None:
        """Plays in each game the move with that index in `moves` and in its `legal_moves()`.

        Other threads run meanwhile. A wrong choice raises, and then no game is changed.
        """
        _core.step_batch(self._handle, as_int32(choices))

    @property
    def boards(self) -> memoryview:
        """uint8 by game, plane, rank and file.

        Plane 0 has the low byte of each piece's letter, and "X" for a wall. Plane 1 has the owners
        of live pieces, from 1. All else is 0.
        """
        return self._array(BOARDS, "B", 2, self._width, self._width)

    @property
    def pockets(self) -> memoryview:
        """uint8 by game, player and letter from A to Z: how many such pieces are in hand."""
        return self._array(POCKETS, "B", self._players, 26)

    @property
    def moves(self) -> memoryview:
        """uint8 by game, move and field; zeros past each game's `move_counts`.

        The fields are the origin; the goal; the letter promoted to or dropped, or 0; and the gate
        at which that piece enters. A square is `rank * width + file`, or 255 for none. A spell and
        the duck's first placing have the first letter of their coordinates.

        Ask anew after each step. When a game has more moves than fit, a wider array takes this
        one's place, and this one is filled with 255.
        """
        view = _core.batch_array(self._handle, MOVES)
        return view.cast("B", (len(self), len(view) // len(self) // MOVE_FIELDS, MOVE_FIELDS))

    @property
    def move_counts(self) -> memoryview:
        """int32 by game: the number of legal moves, which is never 0."""
        return self._array(MOVE_COUNTS, "i")

    @property
    def turns(self) -> memoryview:
        """int32 by game: the player to move, from 0 for White or Red."""
        return self._array(TURNS, "i")

    @property
    def points(self) -> memoryview:
        """int32 by game and player."""
        return self._array(POINTS, "i", self._players)

    @property
    def endings(self) -> memoryview:
        """int32 by game: how the last step ended it, as an index into `ENDINGS`, or 0."""
        return self._array(ENDINGS, "i")

    @property
    def winners(self) -> memoryview:
        """bool by game and player: who won, where the last step ended a game."""
        return self._array(WINNERS, "?", self._players)

    @property
    def final_points(self) -> memoryview:
        """int32 by game and player: the points, where the last step ended a game; otherwise 0."""
        return self._array(FINAL_POINTS, "i", self._players)

    def game(self, index: int) -> Game:
        """A copy of one game in play, with its history."""
        game = self._copy(index, finished=False)
        assert game is not None
        return game

    def finished_game(self, index: int) -> Game | None:
        """A copy of the last game at this index that ended, or None if none has."""
        return self._copy(index, finished=True)

    def _copy(self, index: int, *, finished: bool) -> Game | None:
        index = operator.index(index)
        index += len(self) if -len(self) <= index < 0 else 0
        handle = _core.batch_game(index, finished, self._handle)
        return None if handle is None else Game._of(handle)

    def _array(self, number: int, kind: Any, *row: int) -> memoryview:
        view: memoryview = _core.batch_array(self._handle, number).cast(kind, (len(self), *row))
        return view

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Batch cannot be copied or pickled, though each of its games can")

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        return f"<fourfold.Batch of {len(self)} games>"
