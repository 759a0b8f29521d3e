from __future__ import annotations

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class HasKeys:
    __slots__ = ()

    def _value(self, key: str) -> Any:
        raise NotImplementedError


class Key(Generic[T]):
    """A read-only attribute that gives the state key of the same name."""

    def __init__(self, meaning: str) -> None:
        self.__doc__ = meaning

    def __set_name__(self, owner: type[HasKeys], name: str) -> None:
        self.name = name

    def __get__(self, state: HasKeys | None, owner: type[HasKeys]) -> T:
        value: Any = self if state is None else state._value(self.name)
        return value  # type: ignore[no-any-return]

    def __set__(self, state: HasKeys, value: None) -> None:
        raise AttributeError(f"{self.name} cannot be set")
