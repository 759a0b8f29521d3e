from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from fourfold import _core
from fourfold._errors import Error
from fourfold._names import NO_SQUARE, natural, square_name, square_number


@dataclass(frozen=True)
class Extras:
    """The twelve extras of FEN4. Each tuple holds Red's, Blue's, Yellow's and Green's."""

    royal: tuple[str | None, ...] = (None,) * 4  # a square, or None for the player's king
    lives: tuple[int, ...] | None = None
    resigned: tuple[bool, ...] = (False,) * 4
    flagged: tuple[bool, ...] = (False,) * 4
    stalemated: tuple[bool, ...] = (False,) * 4
    game_over: str = ""
    zombie_immune: tuple[bool, ...] = (False,) * 4
    zombie_type: tuple[str, ...] = ("",) * 4
    en_passant: tuple[tuple[str, str] | None, ...] = (None,) * 4  # where to capture, and what
    pawns_base_rank: int = 2
    uniquify: int = 0
    std2pc: bool = False
    others: str = ""  # any further labels, such as a bank, as a `{...}` block

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(field.default, tuple) or (field.name == "lives" and value is not None):
                if not isinstance(value, tuple | list) or len(value) != 4:
                    raise Error(
                        "bad_argument", f"{field.name} takes four values, one for each seat"
                    )
                object.__setattr__(self, field.name, tuple(value))

    @staticmethod
    def parse(text: str) -> Extras:
        """Reads a `{...}` block."""
        setup = _core.empty_setup(14)
        _core.set_extras_text(setup, text)
        twelve = unpack(_core.extras(setup))
        _core.set_extras(setup, pack(Extras()))
        return replace(twelve, others=_core.extras_text(setup))

    def __str__(self) -> str:
        """The `{...}` block; empty if every extra is at its default."""
        setup = _core.empty_setup(14)
        _core.set_extras_text(setup, self.others)
        _core.set_extras(setup, pack(self))
        return _core.extras_text(setup)


def pack(extras: Extras) -> tuple[Any, ...]:
    """As extras.c takes them."""

    def square(name: str | None) -> int:
        return square_number(name) if name else NO_SQUARE

    seats = zip(
        map(square, extras.royal),
        (natural("lives", lives) for lives in extras.lives or (0,) * 4),
        extras.resigned,
        extras.flagged,
        extras.stalemated,
        extras.zombie_immune,
        extras.zombie_type,
        (square(pair and pair[0]) for pair in extras.en_passant),
        (square(pair and pair[1]) for pair in extras.en_passant),
        strict=True,
    )
    return (
        extras.lives is not None,
        extras.game_over,
        natural("pawns_base_rank", extras.pawns_base_rank),
        natural("uniquify", extras.uniquify),
        extras.std2pc,
        *seats,
    )


def unpack(packed: tuple[Any, ...]) -> Extras:
    has_lives, game_over, base_rank, uniquify, std2pc, *seats = packed
    royal, lives, resigned, flagged, stalemated, immune, types, targets, pawns = zip(
        *seats, strict=True
    )
    return Extras(
        royal=tuple(None if square == NO_SQUARE else square_name(square) for square in royal),
        lives=lives if has_lives else None,
        resigned=tuple(map(bool, resigned)),
        flagged=tuple(map(bool, flagged)),
        stalemated=tuple(map(bool, stalemated)),
        game_over=game_over,
        zombie_immune=tuple(map(bool, immune)),
        zombie_type=types,
        en_passant=tuple(
            None if target == NO_SQUARE else (square_name(target), square_name(pawn))
            for target, pawn in zip(targets, pawns, strict=True)
        ),
        pawns_base_rank=base_rank,
        uniquify=uniquify,
        std2pc=bool(std2pc),
    )
