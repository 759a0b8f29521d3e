"""Games as a Dask DataFrame, for what outgrows one machine."""

from __future__ import annotations

import itertools
import os
import uuid
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from fourfold import _core
from fourfold._errors import Error, InputWarning
from fourfold._frames import to_pandas
from fourfold._inputs import Inputs, Paths, WholeFile, find_paths, is_open_file, one_or_many
from fourfold._names import natural
from fourfold._scan import Options, Per, Scan, Texts, encode_columns
from fourfold._tables import TableScan, optional

if TYPE_CHECKING:
    import pandas
    from dask.dataframe import DataFrame
    from typing_extensions import Unpack

__all__ = ["read"]

dask = optional("dask", "dask")
dask_dataframe = optional("dask.dataframe", "dask")
fsspec = optional("fsspec", "dask")
pandas_module = optional("pandas", "dask")

Extent = tuple[int, ...]  # games, lines and bytes of text; empty if they are not needed

# The frames whose rejected games this process has warned of.
warned: set[str] = set()


@dataclass(frozen=True)
class Job:
    """What the parts of one frame share."""

    name: str
    per: Per
    columns: str | None
    options: Options


class Part(NamedTuple):
    path: str
    in_folder: bool
    size: int
    system: Any = None  # fsspec's, unless the file is local
    range: tuple[int, int] | None = None  # None for the whole file

    @property
    def name(self) -> str:
        return self.system.unstrip_protocol(self.path) if self.system else self.path

    @contextmanager
    def opened(self) -> Iterator[Inputs]:
        if not self.system:
            yield self.path
            return
        with self.system.open(self.path, "rb") as file:
            yield WholeFile(self.name, file, self.size)


class PartScan(TableScan):
    """So that a thousand parts give no thousand warnings, only the first speaks of missing tags,
    and each process speaks once of rejected games."""

    def __init__(self, job: Job, part: Part, file: Inputs, before: Extent, is_first: bool) -> None:
        self.job, self.in_folder, self.is_first = job, part.in_folder, is_first
        self.place, options = part.name, job.options
        if part.range:
            self.place += f", bytes {part.range[0]} to {part.range[1]}"
            options = options | {"range": part.range}
        super().__init__(file, job.per, job.columns, options, before)

    def finish(self) -> None:
        try:
            super().finish()
        except Error as error:
            if not (self.in_folder and error.code == "wrong_format"):
                raise
            warnings.warn(str(error), InputWarning, stacklevel=2)

    def tag_warnings(self) -> Iterator[str]:
        for message in super().tag_warnings() if self.is_first else ():
            yield f"{self.place}: {message}"

    def rejection_warnings(self) -> Iterator[str]:
        messages = list(super().rejection_warnings())
        if messages and self.job.name not in warned:
            warned.add(self.job.name)
            yield f"{self.place}: {'; '.join(messages)}; other parts may have more"


def read(
    paths: Paths,
    per: Per = "game",
    columns: Texts | None = None,
    *,
    blocksize: int | str = "64MiB",
    storage_options: dict[str, Any] | None = None,
    **options: Unpack[Options],
) -> DataFrame:
    """The rows of `fourfold.read_table`, lazily, in columns of Arrow types.

    A plain file, or a .zst from pzstd, gives a partition for each `blocksize` of its own bytes; any
    other gives one. A path may be a URL for fsspec, which gets `storage_options`. Every worker must
    find the files under the same paths. Each task uses one thread.
    """
    for name in ("dedupe", "unique_positions", "limit", "range"):
        if options.get(name) is not None and options.get(name) is not False:
            raise Error("bad_argument", f"{name} cannot be used where files are read in parts")
    options.setdefault("threads", 1)
    columns = encode_columns(columns)
    empty = TableScan((), per, columns, options).warn_of_unknown_keys()
    size = natural("blocksize", dask.utils.parse_bytes(blocksize), least=1)
    parts = list(find_files(paths, storage_options or {}))
    if not options.get("encoding"):
        parts = [part for file in parts for part in cut(file, size)]
    meta = to_pandas(empty.schema.empty_table())
    if not parts:
        return dask_dataframe.from_pandas(meta, npartitions=1)

    # A game's place depends on all the parts before its own, so a first pass measures them.
    numbered = _core.scan_needs_numbers(empty.handle) or "offset" in empty.schema.names
    extents = [dask.delayed(measure, pure=False)(part) if numbered else () for part in parts]
    plan = dask.delayed(add_up, pure=False)(parts, extents)
    job = Job(uuid.uuid4().hex, per, columns, options)
    numbers = pandas_module.Series(range(len(parts)))
    return dask_dataframe.from_pandas(numbers, chunksize=1).map_partitions(
        read_part, plan, job, meta=meta, clear_divisions=True
    )


def is_url(path: object) -> bool:
    return isinstance(path, str) and "://" in path and not os.path.exists(path)


def find_remote_files(url: str, storage_options: dict[str, Any]) -> Iterator[Part]:
    """As for local paths: a name that nothing has is a pattern, and hidden files are left out."""
    system, path = fsspec.core.url_to_fs(url, **storage_options)
    tops = [path] if system.exists(path) else sorted(system.glob(path))
    if not tops:
        raise FileNotFoundError(url)
    seen = set()
    for top in tops:
        is_file = system.isfile(top)
        for name in [top] if is_file else sorted(system.find(top)):
            if name not in seen and "/." not in name[len(top.rstrip("/")) :]:
                seen.add(name)
                yield Part(name, not is_file, system.size(name) or 0, system)


def find_files(paths: Paths, storage_options: dict[str, Any]) -> Iterator[Part]:
    given = one_or_many(paths)
    if any(map(is_open_file, given)):
        raise Error("bad_argument", "workers cannot read an open file; give its path")
    for remote, group in itertools.groupby(given, is_url):
        if remote:
            yield from (file for url in group for file in find_remote_files(url, storage_options))
            continue
        named = list(find_paths(group))
        own_names = set(map(os.fsdecode, named))
        for file in _core.list_files(*named):
            if file == "-":
                raise Error("bad_argument", "workers cannot read standard input")
            size = os.path.getsize(file) if os.path.isfile(file) else 0
            yield Part(file, file not in own_names, size)


def cut(file: Part, blocksize: int) -> list[Part]:
    if file.size > blocksize:
        with file.opened() as opened:
            if _core.can_split(Scan(opened, "game", "file", {}).handle):
                starts = range(0, file.size, blocksize)
                return [file._replace(range=(at, at + blocksize)) for at in starts]
    return [file]


def measure(part: Part) -> Extent:
    if not part.range:
        return ()
    with part.opened() as file:
        return _core.measure(Scan(file, "game", "file", {"range": part.range}).handle)


def add_up(parts: list[Part], extents: list[Extent]) -> list[tuple[Part, Extent]]:
    """Each part, with the extent of all that comes before it in its file."""
    plan = []
    before: Extent = ()
    for part, extent in zip(parts, extents, strict=True):
        if not part.range or part.range[0] == 0:
            before = (0,) * len(extent)
        plan.append((part, before))
        before = tuple(a + b for a, b in zip(before, extent, strict=True))
    return plan


def read_part(number: pandas.Series, plan: list[tuple[Part, Extent]], job: Job) -> pandas.DataFrame:
    part, before = plan[number.item()]
    with part.opened() as file:
        return to_pandas(PartScan(job, part, file, before, number.item() == 0).table())
