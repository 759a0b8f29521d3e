"""Games as a Dask DataFrame, for what outgrows one machine."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from fourfold import _core
from fourfold._errors import Error, InputWarning
from fourfold._frames import to_pandas
from fourfold._inputs import Paths, find_paths, is_open_file, one_or_many
from fourfold._names import natural
from fourfold._scan import Options, Per, Texts, encode_columns
from fourfold._tables import TableScan, optional

if TYPE_CHECKING:
    import pandas
    from dask.dataframe import DataFrame
    from typing_extensions import Unpack

__all__ = ["read"]

dask = optional("dask", "dask")
dask_dataframe = optional("dask.dataframe", "dask")
pandas_module = optional("pandas", "dask")


class Part(NamedTuple):
    path: str
    range: tuple[int, int] | None  # None for the whole file
    in_folder: bool = False


class PartScan(TableScan):
    def __init__(
        self, part: Part, per: Per, columns: str | None, options: Options, before: tuple[int, int]
    ) -> None:
        self.place = part.path
        if part.range:
            self.place += f", bytes {part.range[0]} to {part.range[1]}"
            options = options | {"range": part.range}
        self.in_folder = part.in_folder
        super().__init__(part.path, per, columns, options, before)

    def finish(self) -> None:
        try:
            super().finish()
        except Error as error:
            if not (self.in_folder and error.code == "wrong_format"):
                raise
            warnings.warn(str(error), InputWarning, stacklevel=2)

    def input_warnings(self) -> Iterator[str]:
        return (f"{self.place}: {message}" for message in super().input_warnings())


def read(
    paths: Paths,
    per: Per = "game",
    columns: Texts | None = None,
    *,
    blocksize: int | str = "64MiB",
    **options: Unpack[Options],
) -> DataFrame:
    """The rows of `fourfold.read_table`, lazily, in columns of Arrow types.

    A plain file gives a partition for each `blocksize` bytes, and a compressed file gives one.
    Every worker must find the files under the same paths. Each task uses one thread.
    """
    for name in ("dedupe", "unique_positions", "limit", "range"):
        if options.get(name) is not None and options.get(name) is not False:
            raise Error("bad_argument", f"{name} cannot be used where files are read in parts")
    options.setdefault("threads", 1)
    columns = encode_columns(columns)
    empty = TableScan((), per, columns, options).warn_of_unknown_keys()
    size = natural("blocksize", dask.utils.parse_bytes(blocksize), least=1)
    parts = list(cut(paths, size, can_split=not options.get("encoding")))
    meta = to_pandas(empty.schema.empty_table())
    if not parts:
        return dask_dataframe.from_pandas(meta, npartitions=1)

    # A game's index and line depend on all the parts before its own, so a first pass counts them.
    numbered = _core.scan_needs_numbers(empty.handle)
    extents = [dask.delayed(measure, pure=False)(part) if numbered else (0, 0) for part in parts]
    plan = dask.delayed(add_up, pure=False)(parts, extents)
    numbers = pandas_module.Series(range(len(parts)))
    return dask_dataframe.from_pandas(numbers, chunksize=1).map_partitions(
        read_part, plan, per, columns, options, meta=meta, clear_divisions=True
    )


def cut(paths: Paths, blocksize: int, can_split: bool) -> Iterator[Part]:
    given = one_or_many(paths)
    if any(map(is_open_file, given)):
        raise Error("bad_argument", "workers cannot read an open file; give its path")
    named = list(find_paths(given))
    own_names = set(map(os.fsdecode, named))
    for file in _core.list_files(*named):
        if file == "-":
            raise Error("bad_argument", "workers cannot read standard input")
        size = os.path.getsize(file) if can_split and _core.can_split(os.fsencode(file)) else 0
        if size <= blocksize:
            yield Part(file, None, in_folder=file not in own_names)
        else:
            yield from (Part(file, (at, at + blocksize)) for at in range(0, size, blocksize))


def measure(part: Part) -> tuple[int, int]:
    return _core.measure(os.fsencode(part.path), *part.range) if part.range else (0, 0)


def add_up(parts: list[Part], extents: list[tuple[int, int]]) -> list[tuple[Part, int, int]]:
    """Each part, with the games and lines of its file that come before it."""
    plan = []
    games = lines = 0
    for part, (own_games, own_lines) in zip(parts, extents, strict=True):
        if not part.range or part.range[0] == 0:
            games = lines = 0
        plan.append((part, games, lines))
        games, lines = games + own_games, lines + own_lines
    return plan


def read_part(
    number: pandas.Series,
    plan: list[tuple[Part, int, int]],
    per: Per,
    columns: str | None,
    options: Options,
) -> pandas.DataFrame:
    part, games, lines = plan[number.item()]
    return to_pandas(PartScan(part, per, columns, options, (games, lines)).table())
