from __future__ import annotations

import importlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fourfold import _core
from fourfold._errors import InputWarning
from fourfold._names import natural
from fourfold._scan import Options, Paths, Per, Scan, Texts, choice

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


def arrow_types() -> list[pyarrow.DataType]:
    """By fourfold_type, as arrow.c lays them out."""
    arrow = optional("pyarrow", "arrow")
    text, integer = arrow.string(), arrow.int64()
    problem = arrow.struct({"code": text, "line": integer, "column": integer, "message": text})
    lists = arrow.list_(integer), arrow.list_(text)
    return [
        arrow.bool_(),
        integer,
        text,
        *lists,
        arrow.map_(text, text),
        arrow.list_(problem),
        text,
    ]


@dataclass
class ExportedBatch:
    schema: pyarrow.Schema
    capsule: object

    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]:
        return self.schema.__arrow_c_schema__(), self.capsule


def usual_columns(per: Per) -> list[str]:
    """Those of `export --format csv`, and the verdict, without which a rejection would not show."""
    names = [name for name, _ in _core.scan_columns(Scan((), per, None, {}).handle)]
    return names + [name for name in VERDICT if name not in names]


class TableScan(Scan):
    def __init__(
        self,
        paths: Paths,
        per: Per,
        columns: Texts | None,
        options: Options,
        before: tuple[int, ...] = (),
    ) -> None:
        self.arrow = optional("pyarrow", "arrow")
        choice("per", per, "game", "move")
        columns = usual_columns(per) if columns is None else columns
        super().__init__(paths, per, columns, options, before)
        types = arrow_types()
        self.schema: pyarrow.Schema = self.arrow.schema(
            (name, types[kind]) for name, kind in _core.scan_columns(self.handle)
        )

    def batches(self, size: int = BATCH_SIZE) -> Iterator[pyarrow.RecordBatch]:
        while capsule := _core.next_batch(self.handle, size):
            yield self.arrow.record_batch(ExportedBatch(self.schema, capsule))

    def checked_batches(self, size: int = BATCH_SIZE) -> Iterator[pyarrow.RecordBatch]:
        yield from self.batches(size)
        rejected = _core.scan_faults(self.handle)[0]
        if rejected and not set(VERDICT) & set(self.schema.names):
            message = f"{rejected} of the games were rejected; the columns ok and errors show which"
            warnings.warn(message, InputWarning, stacklevel=2)
        self.report_damage()

    def table(self) -> pyarrow.Table:
        return self.arrow.Table.from_batches(list(self.checked_batches()), self.schema)


def read_table(
    path: Paths, per: Per = "game", columns: Texts | None = None, **options: Unpack[Options]
) -> pyarrow.Table:
    """A row for each game, or with `per="move"` for each ply. Rejected games have `ok` false.

    `columns` are record keys, state keys and tag names, as for `fourfold export`; what is not
    asked for is not computed. `path` and `options` are those of `read`.
    """
    return TableScan(path, per, columns, options).table()


def iter_batches(
    path: Paths,
    per: Per = "game",
    columns: Texts | None = None,
    *,
    batch_size: int = BATCH_SIZE,
    **options: Unpack[Options],
) -> Iterator[pyarrow.RecordBatch]:
    """The rows of `read_table`, at most `batch_size` at a time, in constant memory."""
    size = natural("batch_size", batch_size, least=1, most=2**31)
    return TableScan(path, per, columns, options).checked_batches(size)
