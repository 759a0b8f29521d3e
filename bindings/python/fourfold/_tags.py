from __future__ import annotations

from collections.abc import Callable, Iterator, MutableMapping
from typing import Any, SupportsIndex


class Tags(MutableMapping[str, Any]):
    """The tags of a game or a tree, as a live mapping. Names are found in any case.

    Values are read as text. A number, such as a rating, may be given as an int.
    """

    def __init__(
        self, read: Callable[[], list[tuple[str, str]]], write: Callable[[str, str | None], None]
    ) -> None:
        self._read = read
        self._write = write

    def __getitem__(self, name: str) -> str:
        for known, value in self._read():
            if isinstance(name, str) and known.lower() == name.lower():
                return value
        raise KeyError(name)

    def __setitem__(self, name: str, value: str | SupportsIndex) -> None:
        if not isinstance(value, str | SupportsIndex):
            raise TypeError("a tag's value must be a str or an int")
        self._write(name, str(value))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._write(name, None)

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __repr__(self) -> str:
        return repr(dict(self._read()))
