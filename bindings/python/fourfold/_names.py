"""The names of squares and players, and the checks that arguments pass on their way to C."""

import operator
import re

from fourfold import _core
from fourfold._errors import Error

PLAYERS = {width: _core.player_names(width) for width in (8, 14)}
NO_SQUARE = 255


def square_number(name: str, width: int = 14) -> int:
    if re.fullmatch(r"[a-z][1-9][0-9]?", name):
        file, rank = ord(name[0]) - ord("a"), int(name[1:]) - 1
        if file < width and rank < width:
            return 16 * rank + file
    raise Error("bad_argument", f"{name!r} is not a square of this board")


def square_name(number: int) -> str:
    rank, file = divmod(number, 16)
    return f"{chr(ord('a') + file)}{rank + 1}"


def player_number(name: str, width: int) -> int:
    players = PLAYERS[width]
    if name not in players:
        raise Error("bad_argument", f"{name!r} is not one of the players: {', '.join(players)}")
    return players.index(name)


def natural(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    """C would wrap a number that is out of range."""
    if not least <= operator.index(value) <= most:
        raise Error("bad_argument", f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)
