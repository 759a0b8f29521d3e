from __future__ import annotations

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Key(Generic[T]):
    """A read-only attribute that gives the state key of the same name."""

    def __set_name__(self, owner: type[State], name: str) -> None:
        self.name = name

    def __get__(self, state: State | None, owner: type[State]) -> T:
        value: Any = self if state is None else state._value(self.name)
        return value  # type: ignore[no-any-return]

    def __set__(self, state: State, value: None) -> None:
        raise AttributeError(f"{self.name} cannot be set")


class State:
    """Where a game stands, under the keys of `fourfold position --json`.

    A key that the board does not have gives None.
    """

    __slots__ = ()

    fen = Key[str]()
    turn = Key[str]()
    status = Key[str]()
    winners = Key[list[str]]()
    check = Key[bool]()
    claimable = Key[list[str]]()
    halfmove_clock = Key[int]()
    repetitions = Key[int]()
    max_repetitions = Key[int]()
    castling_rights = Key[dict[str, bool] | None]()
    en_passant_file = Key[int | None]()
    fullmove_number = Key[int | None]()
    points = Key[list[int] | None]()
    players = Key[list[str] | None]()
    leaving = Key[list[str] | None]()
    lives = Key[list[int] | None]()

    def _value(self, key: str) -> Any:
        raise NotImplementedError
