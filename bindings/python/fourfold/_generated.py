# Written by scripts/python_types.py from the tables of conditions and keys. Do not edit.
# fmt: off
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from fourfold._state import HasKeys, Key


class Conditions(TypedDict, total=False):
    """The filters of the command line. All that are given must hold."""

    tag: str | Iterable[str] | Mapping[str, str | int | Iterable[str | int]]
    has_tag: str | Iterable[str]
    player: str | Iterable[str]
    min_elo: int
    max_elo: int
    has_variant: str
    has_rule: str | Iterable[str]
    sample: float
    seed: int
    status: str
    position: str | Iterable[str]
    material: str | Iterable[str]
    pieces: str | Iterable[str]
    move: str | Iterable[str]
    claimable: str | Iterable[str]
    from_ply: int
    to_ply: int
    min_plies: int
    max_plies: int
    valid: bool
    dedupe: bool
    invert: bool
    matching_plies: bool
    unique_positions: bool
    limit: int


class Rewriting(TypedDict, total=False):
    """The options of `format` and `merge`."""

    to: str
    notation: str
    line_width: int
    fen_comments: bool
    no_comments: bool
    no_nags: bool
    no_variations: bool
    no_numbers: bool
    no_results: bool
    no_tags: bool
    keep_tag: str | Iterable[str]
    drop_tag: str | Iterable[str]
    set_tag: str | Iterable[str] | Mapping[str, str | int | Iterable[str | int]]
    mend_result: bool
    opening_tags: bool
    sort: str | Iterable[str]
    split_games: int
    split_by: str
    split_as: str


class State(HasKeys):
    """Where a game stands, under the keys of `fourfold position --json`.

    A key that the board does not have gives None.
    """

    __slots__ = ()

    fen = Key[str]("the position as FEN or FEN4")
    turn = Key[str]("the player to move")
    status = Key[str]("continue, or how the game has ended")
    winners = Key[list[str]]("the players who have won")
    check = Key[bool]("whether the player to move is in check")
    claimable = Key[list[str]]("the draws that may be claimed now")
    halfmove_clock = Key[int]("plies since a capture or pawn move")
    repetitions = Key[int]("how often this position has stood")
    max_repetitions = Key[int]("the most since an irreversible move")
    castling_rights = Key[dict[str, bool] | None]("who may still castle, and where")
    en_passant_file = Key[int | None]("0 to 7 after a double push")
    fullmove_number = Key[int | None]("the move number, from 1")
    pockets = Key[dict[str, str]]("the pieces in hand, where the rules have any")
    remaining_checks = Key[dict[str, int] | None]("those still to give, in Three-check")
    points = Key[list[int] | None]("the scores in seat order")
    players = Key[list[str] | None]("active, or how each one left")
    leaving = Key[list[str] | None]("who will leave on their turn")
    lives = Key[list[int] | None]("checks left under N-check")
    reserves = Key[dict[str, Any] | None]("gates, points to spend, ducks and spells")


class GameState(State):
    """With the keys that are computed only on request, and so are not in a record."""

    __slots__ = ()

    moves = Key[list[str]]("the legal moves as coordinates")
    notation = Key[list[str]]("the legal moves in notation")
    dead = Key[bool | None]("whether neither side can mate, by proof")
    claimable_by_move = Key[list[dict[str, Any]]]("the moves that would allow a claim")
    repetition_history = Key[list[dict[str, Any]]]("the positions that may repeat, with counts")
    pieces = Key[list[dict[str, Any]]]("every piece, with its square and owner")
    walls = Key[list[str] | None]("the squares that are out of play")
    hidden = Key[list[str] | None]("the squares in the fog of a player's view")
