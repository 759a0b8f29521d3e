from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from fourfold import _core
from fourfold._errors import Error
from fourfold._game import Game
from fourfold._generated import State
from fourfold._inputs import Inputs
from fourfold._scan import Options, Scan
from fourfold._tree import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass
class Record(State):
    """A game from a file, judged, under the keys of `fourfold export`.

    The keys of `position` are attributes too, and are all None if the game's start is unusable.
    """

    file: str
    index: int
    line: int
    offset: int
    format: str
    variant: str | None
    tags: dict[str, str]
    plies: int
    ok: bool
    errors: list[Error]
    warnings: list[Error]
    position: dict[str, Any] | None = field(repr=False)
    text: str = field(repr=False)  # as it stood in the file
    _judging: _core.Judging = field(repr=False)

    def game(self) -> Game:
        """The main line as a game that can be played on or undone. A rejected one raises."""
        return Game._of(_core.load_game(self._accepted_text(), self._judging))

    def tree(self) -> Tree:
        """The game with its comments and variations, to read and edit. A rejected one raises."""
        return Tree._of(_core.parse_tree(self._accepted_text(), self._judging))

    def _accepted_text(self) -> str:
        if self.errors:
            raise self.errors[0]
        return self.text

    def _value(self, key: str) -> Any:
        return self.position and self.position.get(key)


def read(path: Inputs, **options: Unpack[Options]) -> Iterator[Record]:
    """Yields the games of PGN and PGN4 files in order.

    `path` is a file, plain or compressed, a folder, a pattern, an open file, or a list of them.
    `options` are the command line's: `min_elo=2400`, `tag={"ECO": "B90"}`, `threads=1` and so on.
    Rejected games are yielded too, unless there is a condition on moves, such as `dedupe=True`.
    """
    return records_of(Scan(path, None, None, options))


def records_of(scan: Scan) -> Iterator[Record]:
    while items := _core.next_records(scan.handle):
        for row, text in zip(items[::2], items[1::2], strict=True):
            for key in ("errors", "warnings"):
                row[key] = [Error(**problem, file=row["file"]) for problem in row[key]]
            yield Record(**row, text=text, _judging=scan.judging)
    scan.finish()
