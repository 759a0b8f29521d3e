from __future__ import annotations

import importlib
import warnings
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fourfold import _core
from fourfold._errors import Error, InputWarning
from fourfold._inputs import Inputs, can_read_again, one_or_many
from fourfold._names import natural
from fourfold._read_ahead import EndsAtExit
from fourfold._scan import Options, Per, Scan, Texts, choice, encode_columns

if TYPE_CHECKING:
    import pyarrow
    from typing_extensions import Unpack

BATCH_SIZE = 65_536
VERDICT = ["ok", "errors"]


def optional(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImportError(f"this needs {module}: pip install 'fourfold[{extra}]'") from error


@dataclass
class ExportedSchema:
    scan: _core.ScanHandle

    def __arrow_c_schema__(self) -> object:
        return _core.scan_schema(self.scan)


@dataclass
class ExportedBatch(ExportedSchema):
    capsule: object

    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]:
        return self.__arrow_c_schema__(), self.capsule


def schema_of(scan: Scan) -> pyarrow.Schema:
    return optional("pyarrow", "arrow").schema(ExportedSchema(scan.handle))


def usual_columns(per: Per) -> list[str]:
    """Those of `export --format csv`, and the verdict, without which a rejection would not show."""
    names: list[str] = schema_of(Scan((), per, None, {})).names
    return names + [name for name in VERDICT if name not in names]


class TableScan(Scan):
    def __init__(
        self,
        inputs: Inputs,
        per: Per,
        columns: Texts | None,
        options: Options,
        before: tuple[int, ...] = (),
    ) -> None:
        self.arrow = optional("pyarrow", "arrow")
        choice("per", per, "game", "move")
        if columns is None:
            columns = self.unasked_columns = usual_columns(per)
        super().__init__(inputs, per, columns, options, before)
        self.schema = schema_of(self)

    def warn_of_unknown_keys(self) -> TableScan:
        for name in _core.unknown_keys(self.handle):
            message = f"there is no key {name!r}, so that column is read as a tag"
            warnings.warn(message, InputWarning, stacklevel=3)
        return self

    def batches(self, size: int = BATCH_SIZE) -> Iterator[pyarrow.RecordBatch]:
        while capsule := _core.next_batch(self.handle, size):
            yield self.arrow.record_batch(ExportedBatch(self.handle, capsule))

    def rejection_warnings(self) -> Iterator[str]:
        yield from super().rejection_warnings()
        rejected = _core.scan_faults(self.handle)[0]
        if rejected and not set(VERDICT) & set(self.schema.names):
            yield f"{rejected} of the games were rejected; the columns ok and errors show which"

    def checked_batches(self, size: int = BATCH_SIZE) -> Generator[pyarrow.RecordBatch, None, None]:
        yield from self.batches(size)
        self.finish()

    def table(self) -> pyarrow.Table:
        return self.arrow.Table.from_batches(list(self.checked_batches()), self.schema)


class Batches(Iterator["pyarrow.RecordBatch"]):
    """An iterator of record batches that is also an Arrow stream, for DuckDB and Polars.

    Each stream has all the rows, so a second query reads the files again.
    """

    def __init__(self, scan: TableScan, size: int, reopen: Callable[[], TableScan] | None) -> None:
        self.schema = scan.schema
        self._size = size
        self._reopen = reopen
        self._batches = scan.checked_batches(size)
        self._begun = False

    def __next__(self) -> pyarrow.RecordBatch:
        self._begun = True
        return next(self._batches)

    def close(self) -> None:
        """Stops reading."""
        self._begun = True
        self._batches.close()

    def _from_the_start(self) -> Iterator[pyarrow.RecordBatch]:
        if self._reopen:
            yield from self._reopen().checked_batches(self._size)
        elif self._begun:
            raise Error("bad_argument", "an open file or a pipe can be read only once")
        else:
            yield from self

    def __arrow_c_schema__(self) -> object:
        return self.schema.__arrow_c_schema__()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        readers = optional("pyarrow", "arrow").RecordBatchReader
        reader = readers.from_batches(self.schema, EndsAtExit(self._from_the_start()))
        return reader.__arrow_c_stream__(requested_schema)


def read_table(
    path: Inputs, per: Per = "game", columns: Texts | None = None, **options: Unpack[Options]
) -> pyarrow.Table:
    """A row for each game, or with `per="move"` for each ply. Rejected games have `ok` false.

    `columns` are record keys, state keys and tag names, as for `fourfold export`; what is not
    asked for is not computed. `path` and `options` are those of `read`.
    """
    return TableScan(path, per, columns, options).warn_of_unknown_keys().table()


def iter_batches(
    path: Inputs,
    per: Per = "game",
    columns: Texts | None = None,
    *,
    batch_size: int = BATCH_SIZE,
    **options: Unpack[Options],
) -> Batches:
    """The rows of `read_table`, at most `batch_size` at a time, in constant memory."""
    size = natural("batch_size", batch_size, least=1, most=2**31)
    inputs, names = one_or_many(path), encode_columns(columns)
    # A value may be an iterator, which one scan would use up.
    kept: Any = {k: list(v) if isinstance(v, Iterator) else v for k, v in options.items()}

    def open_scan() -> TableScan:
        return TableScan(inputs, per, names, kept)

    scan = open_scan().warn_of_unknown_keys()
    return Batches(scan, size, open_scan if all(map(can_read_again, inputs)) else None)
