from __future__ import annotations

import importlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fourfold import _core
from fourfold._errors import InputWarning
from fourfold._inputs import Inputs
from fourfold._names import natural
from fourfold._scan import Options, Per, Scan, Texts, choice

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

    def input_warnings(self) -> Iterator[str]:
        yield from super().input_warnings()
        rejected = _core.scan_faults(self.handle)[0]
        if rejected and not set(VERDICT) & set(self.schema.names):
            yield f"{rejected} of the games were rejected; the columns ok and errors show which"

    def checked_batches(self, size: int = BATCH_SIZE) -> Iterator[pyarrow.RecordBatch]:
        yield from self.batches(size)
        self.finish()

    def table(self) -> pyarrow.Table:
        return self.arrow.Table.from_batches(list(self.checked_batches()), self.schema)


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
) -> Iterator[pyarrow.RecordBatch]:
    """The rows of `read_table`, at most `batch_size` at a time, in constant memory."""
    size = natural("batch_size", batch_size, least=1, most=2**31)
    return TableScan(path, per, columns, options).warn_of_unknown_keys().checked_batches(size)
