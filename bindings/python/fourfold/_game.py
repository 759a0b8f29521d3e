from __future__ import annotations

import copy
import random
from collections.abc import Mapping
from typing import Any, NamedTuple

from fourfold import _core
from fourfold._extras import Extras
from fourfold._generated import GameState
from fourfold._names import PLAYERS, natural, player_number, square_name, square_number
from fourfold._setup import Piece, Setup, piece_of
from fourfold._tags import Tags
from fourfold._view import View


class Clocks(NamedTuple):
    """Times in milliseconds. The flag falls after `left[turn] + delay` more."""

    left: dict[str, int]  # by player
    increment: int  # this and the rest are for the player to move
    delay: int  # what is left of it in this turn
    moves_to_go: int | None  # in this period; None if it lasts to the end


class Winnable(NamedTuple):
    """Whether each side can still mate with the other's help; None if that is undecided."""

    white: bool | None
    black: bool | None
    white_line: list[str] | None  # the mate as coordinates, if there is one
    black_line: list[str] | None


def seed_or_random(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else natural("seed", seed)


def milliseconds(time: int) -> int:
    return natural("the time in milliseconds", time, most=2**63 - 1)


class Game(GameState):
    """A game in play, on either board. A call that raises `Error` changes nothing.

    `position` is a FEN, a FEN4, a `Setup`, or a name such as "start", "960:518" or "4PC".
    `variant` is a name such as "chess960" or "teams", and `rules` is what the PGN4 tag
    RuleVariants takes. `extras` replace those of a FEN4. `time_control` is the tag TimeControl.
    """

    def __init__(
        self,
        position: str | Setup = "start",
        variant: str | None = None,
        rules: str | None = None,
        *,
        extras: Extras | None = None,
        time_control: str | None = None,
        tags: Mapping[str, str | int] | None = None,
    ) -> None:
        setup = position.copy() if isinstance(position, Setup) else Setup(position)
        if extras is not None:
            setup.extras = extras
        self._handle = _core.new_game(setup._handle, (variant, rules, None, False))
        if tags is not None:
            self.tags.update(tags)
        if time_control is not None:
            self.tags["TimeControl"] = time_control

    def play(self, move: str) -> None:
        """Plays a move given in the game's notation ("Nf3", "Qg1xQn8+") or as coordinates."""
        _core.play(self._handle, move)

    def play_timed(self, move: str, time: int) -> bool:
        """Spends the milliseconds, and plays the move. False if the flag fell instead."""
        return _core.play_timed(self._handle, milliseconds(time), move)

    def spend(self, time: int) -> bool:
        """The player to move has used this many more milliseconds. False if the flag fell."""
        return _core.play_timed(self._handle, milliseconds(time))

    def undo(self) -> None:
        """Takes back the last move or action, with all that followed from it."""
        _core.step(self._handle, "undo")

    def resign(self, player: str | None = None) -> None:
        """The player, or else the one to move, resigns."""
        self._act("resign", player)

    def flag(self, player: str | None = None) -> None:
        """The player, or else the one to move, has run out of time."""
        self._act("flag", player)

    def agree(self) -> None:
        """The players agree to a draw."""
        _core.step(self._handle, "agree")

    def offer_draw(self, player: str) -> None:
        """Offers a draw. It lapses when a player who has not accepted it moves."""
        _core.offer_draw(self._handle, player_number(player, self._width))

    def accept_draw(self, player: str) -> None:
        """Accepts the open offer. The game is drawn once all who are still in have agreed."""
        _core.answer_draw(self._handle, player_number(player, self._width), True)

    def decline_draw(self, player: str) -> None:
        """Declines the open offer."""
        _core.answer_draw(self._handle, player_number(player, self._width), False)

    def claim(self, move: str | None = None) -> None:
        """Claims a draw as the position stands, or by naming the move that brings it about."""
        self._act("claim", move)

    def zombie(self, seed: int | None = None) -> None:
        """The zombie to move chooses and plays. The same seed gives the same move."""
        _core.step(self._handle, "zombie", seed_or_random(seed))

    def choose_move(self, bot: str = "muncher", seed: int | None = None) -> str:
        """The move, as coordinates, that a zombie of this type would play in any seat."""
        return _core.choose_move(self._handle, bot, seed_or_random(seed))

    def legal_moves(self, square: str | None = None) -> list[str]:
        """The legal moves, or those of the piece on one square, as sorted coordinates."""
        if square is None:
            return _core.legal_moves(self._handle)
        return _core.moves_from(self._handle, square_number(square, self._width))

    def to_notation(self, move: str) -> str:
        """A legal move as SAN, or in PGN4's notation."""
        return _core.write_move(self._handle, move)[0]

    def to_coordinates(self, move: str) -> str:
        """A legal move as coordinates."""
        return _core.write_move(self._handle, move)[1]

    def piece_at(self, square: str) -> Piece | None:
        """What stands on the square."""
        numbers = _core.piece(self._handle, square_number(square, self._width))
        return piece_of(numbers, self._width)

    def attackers(self, square: str, player: str) -> list[str]:
        """The squares of the player's pieces that attack this one, sorted."""
        numbers = square_number(square, self._width), player_number(player, self._width)
        return sorted(map(square_name, _core.attackers(self._handle, *numbers)))

    def winnable(self, nodes: int | None = None) -> Winnable:
        """Who can still mate, in ordinary chess and Chess960. `nodes` limits each side's search."""
        limit = 0 if nodes is None else natural("nodes", nodes, least=1)
        white, white_line = _core.winnable(self._handle, 0, limit)
        black, black_line = _core.winnable(self._handle, 1, limit)
        return Winnable(white, black, white_line, black_line)

    @property
    def over(self) -> bool:
        """Whether the game has ended. A draw that could only be claimed has not ended it."""
        return _core.is_over(self._handle)

    @property
    def plies(self) -> int:
        """The number of plies, as PGN or PGN4 counts them."""
        return _core.plies(self._handle)

    @property
    def history(self) -> list[str]:
        """The plies so far, in the game's notation."""
        return _core.history(self._handle)

    @property
    def extras(self) -> Extras:
        """FEN4's extras as play has left them. The small board has the defaults."""
        return self.setup().extras

    @property
    def variant(self) -> str:
        """The variant's name, such as "standard" or "teams"."""
        return _core.variant_and_rules(self._handle)[0]

    @property
    def rules(self) -> str | None:
        """The tokens of RuleVariants that it is judged by; None on the small board."""
        return _core.variant_and_rules(self._handle)[1]

    @property
    def tags(self) -> Tags:
        """The tags that it would be saved with, to read and change."""
        return Tags(
            lambda: _core.tree_tags(_core.game_tree(self._handle)),
            lambda name, value: _core.set_game_tag(self._handle, name, value),
        )

    @property
    def clocks(self) -> Clocks | None:
        """How the clocks stand; None with no time control."""
        reading = _core.clocks(self._handle)
        if reading is None:
            return None
        left, increment, delay, moves_to_go = reading
        by_player = dict(zip(PLAYERS[self._width], left, strict=False))
        return Clocks(by_player, increment, delay, moves_to_go or None)

    @property
    def draw_offers(self) -> list[str]:
        """The players who have offered or accepted the draw that is on offer."""
        seats = _core.draw_offers(self._handle)
        return [name for seat, name in enumerate(PLAYERS[self._width]) if seats >> seat & 1]

    def setup(self) -> Setup:
        """The position, as a setup to edit or write."""
        return Setup._of(_core.game_setup(self._handle))

    def state(self) -> dict[str, Any]:
        """The whole state, as `fourfold position --json` prints it."""
        return _core.state(self._handle, None)

    def svg(self, seat: str | None = None) -> str:
        """A picture of the board, with this player's side at the bottom."""
        number = 0 if seat is None else player_number(seat, self._width)
        return _core.draw(self._handle, True, number)

    def view(self, player: str) -> View:
        """The position as this player may see it. Under FogOfWar it holds nothing else."""
        return View(self._handle, player)

    def save(self) -> str:
        """The game as PGN or PGN4, from which `load` restores its history and ending.

        A loaded game keeps its tags, comments and variations. Moves of it that were taken back
        become a variation.
        """
        return _core.save_game(self._handle)

    @classmethod
    def load(cls, text: str, variant: str | None = None, rules: str | None = None) -> Game:
        """One game's text, played to its end. `variant` and `rules` stand in for missing tags."""
        return cls._of(_core.load_game(text, (variant, rules, None, False)))

    def copy(self) -> Game:
        """An independent game with the same history."""
        return copy.copy(self)

    @classmethod
    def _of(cls, handle: _core.GameHandle) -> Game:
        game = cls.__new__(cls)
        game._handle = handle
        return game

    @property
    def _width(self) -> int:
        return _core.width(self._handle)

    def _act(self, action: str, detail: str | None) -> None:
        _core.step(self._handle, action if detail is None else action + ":" + detail)

    def _value(self, key: str) -> Any:
        return _core.state(self._handle, key)[key]

    def __copy__(self) -> Game:
        game = type(self).__new__(type(self))
        vars(game).update(vars(self), _handle=_core.copy_game(self._handle))
        return game

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_handle": self.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _handle=Game.load(state["_handle"])._handle)

    def __repr__(self) -> str:
        return f"<fourfold.Game {self.status}: {self.fen}>"

    def __str__(self) -> str:
        return _core.draw(self._handle, False, 0).rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg()
