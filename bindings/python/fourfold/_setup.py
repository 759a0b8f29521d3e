from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from fourfold import _core
from fourfold._errors import Error
from fourfold._extras import Extras, pack, unpack
from fourfold._names import PLAYERS, natural, player_number, square_number


class Piece(NamedTuple):
    """`letter` is upper case for every player. With no owner and not dead, it is a wall."""

    letter: str
    owner: str | None
    dead: bool = False


def piece_of(numbers: tuple[int, int, int], width: int) -> Piece | None:
    letter, owner, dead = numbers
    player = PLAYERS[width][owner] if owner >= 0 else None
    return Piece(chr(letter), player, bool(dead)) if letter else None


class Fields(NamedTuple):
    """What a FEN or FEN4 says beside the board and the extras. Tuples are in seat order."""

    turn: str
    halfmove_clock: int
    fullmove_number: int  # the small board only
    en_passant_file: int | None  # the small board only
    kingside: tuple[bool, ...]
    queenside: tuple[bool, ...]
    dead: tuple[bool, ...]  # the large board only
    points: tuple[int, ...]  # the large board only


class Setup:
    """Any pieces on either board, as a FEN, a FEN4 or a name describes them. It need not be legal.

    `Game(setup)` starts from it. A call that raises changes nothing.
    """

    def __init__(self, position: str = "start") -> None:
        self._handle = _core.parse_setup(position)

    @classmethod
    def empty(cls, width: int = 8) -> Setup:
        """A board of width 8 or 14 with nothing on it."""
        return cls._of(_core.empty_setup(width))

    @property
    def width(self) -> int:
        """8 or 14."""
        return _core.setup_width(self._handle)

    def piece_at(self, square: str) -> Piece | None:
        """What stands on the square."""
        numbers = _core.setup_piece(self._handle, square_number(square, self.width))
        return piece_of(numbers, self.width)

    def set_piece(self, square: str, piece: Piece | None) -> None:
        """Puts a piece or a wall on the square, or for None empties it."""
        letter, owner, dead = ("\0", None, False) if piece is None else Piece(*piece)
        seat = -1 if owner is None else player_number(owner, self.width)
        _core.set_piece(self._handle, square_number(square, self.width), letter, seat, dead)

    @property
    def fields(self) -> Fields:
        """The turn, castling rights, counters and points."""
        turn, halfmove_clock, fullmove_number, file, *seats = _core.setup_fields(self._handle)
        players = PLAYERS[self.width]
        by_seat = zip(*seats[: len(players)], strict=True)
        en_passant_file = file if file >= 0 else None
        return Fields(players[turn], halfmove_clock, fullmove_number, en_passant_file, *by_seat)

    def set_fields(self, **changes: Any) -> None:
        """Changes the fields that are named, such as `turn="black"`."""
        new = self.fields._replace(**changes)
        count = len(PLAYERS[self.width])
        by_seat = new.kingside, new.queenside, new.dead, [natural("points", n) for n in new.points]
        if any(len(values) != count for values in by_seat):
            raise Error("bad_argument", f"a field by seat takes {count} values on this board")
        other_board = ("dead", "points") if count == 2 else ("fullmove_number", "en_passant_file")
        for name in other_board:
            if getattr(new, name) != getattr(self.fields, name):
                raise Error("bad_argument", f"this board has no field {name}")
        file = new.en_passant_file
        _core.set_fields(
            self._handle,
            player_number(new.turn, self.width),
            natural("halfmove_clock", new.halfmove_clock),
            natural("fullmove_number", new.fullmove_number),
            -1 if file is None else natural("en_passant_file", file, most=7),
            *zip(*by_seat, strict=True),
            *[(False, False, False, 0)] * (4 - count),
        )

    @property
    def extras(self) -> Extras:
        """FEN4's extras. Setting some with no `others` keeps the other labels that are here."""
        return replace(
            unpack(_core.extras(self._handle)), others=Extras.parse(self.extras_text).others
        )

    @extras.setter
    def extras(self, extras: Extras) -> None:
        if extras.others:
            self.extras_text = str(extras)
        else:
            _core.set_extras(self._handle, pack(extras))

    @property
    def extras_text(self) -> str:
        """FEN4's whole `{...}` block, with every label."""
        return _core.extras_text(self._handle)

    @extras_text.setter
    def extras_text(self, text: str) -> None:
        _core.set_extras_text(self._handle, text)

    @property
    def fen(self) -> str:
        """The FEN, or the FEN4 in the spelling that it was read in."""
        return self.write()

    def write(
        self, *, legal_en_passant: bool = False, shredder: bool = False, old_fen4: bool = False
    ) -> str:
        """The FEN or FEN4, with the command line's options of these names."""
        return _core.setup_fen(self._handle, legal_en_passant, shredder, old_fen4)

    def epd(self, operations_of: str = "") -> str:
        """The four fields of EPD, and the operations of the line `operations_of`."""
        return _core.setup_epd(self.convert(8)._handle, operations_of)

    def problems(self, variant: str | None = None, rules: str | None = None) -> list[Error]:
        """The reasons why no game can start from here; none if one can."""
        return _core.setup_problems(self._handle, (variant, rules, None, False))

    def convert(self, width: int) -> Setup:
        """An ordinary two-player position on the board of this width."""
        return self._of(_core.convert_setup(self._handle, width))

    def copy(self) -> Setup:
        """An independent setup."""
        return self.convert(self.width)

    __copy__ = copy

    @classmethod
    def _of(cls, handle: _core.SetupHandle) -> Setup:
        setup = cls.__new__(cls)
        setup._handle = handle
        return setup

    def _variant(self) -> str:
        return _core.variant_and_rules(_core.new_game(self._handle, (None, None, None, False)))[0]

    def __deepcopy__(self, memo: object) -> Setup:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # Some starts of Chess960 look like ordinary chess unless their rights are file letters.
        loses_variant = not self.problems() and self._variant() != Setup(self.fen)._variant()
        return type(self), (self.write(shredder=loses_variant),)

    def __repr__(self) -> str:
        return f"fourfold.Setup({self.fen!r})"

    def __str__(self) -> str:
        return self.fen
