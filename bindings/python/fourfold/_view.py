from __future__ import annotations

from typing import Any

from fourfold import _core
from fourfold._generated import GameState
from fourfold._names import player_number, square_number
from fourfold._setup import Piece, piece_of


class View(GameState):
    """A game's position as one player may see it, from `Game.view`. It never changes.

    It has a game's state keys as attributes, and `hidden` lists the squares in the fog.
    """

    def __init__(self, game: _core.GameHandle, player: str) -> None:
        self._width = _core.width(game)
        self._seat = player_number(player, self._width)
        self._handle = _core.view_game(game, self._seat)

    def legal_moves(self) -> list[str]:
        """The legal moves as sorted coordinates. In the fog, an opponent to move has none."""
        return _core.legal_moves(self._handle)

    def piece_at(self, square: str) -> Piece | None:
        """What stands on the square; None if it is empty or hidden."""
        return piece_of(_core.piece(self._handle, square_number(square, self._width)), self._width)

    def state(self) -> dict[str, Any]:
        """The whole state, as `fourfold position --seen-by PLAYER --json` prints it."""
        return _core.state(self._handle, None)

    def svg(self) -> str:
        """A picture of the board, with the player's side at the bottom."""
        return _core.draw(self._handle, True, self._seat)

    def _value(self, key: str) -> Any:
        return _core.state(self._handle, key)[key]

    def __repr__(self) -> str:
        return f"<fourfold.View {self.status}: {self.fen}>"

    def __str__(self) -> str:
        return _core.draw(self._handle, False, self._seat).rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg()
