"""Arrow tables as pandas DataFrames that survive a trip through Parquet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from fourfold._tables import optional

if TYPE_CHECKING:
    import pandas
    import pyarrow
else:
    pandas = optional("pandas", "dask")
    pyarrow = optional("pyarrow", "dask")


class NestedDtype(pandas.ArrowDtype):  # type: ignore[misc]
    """An Arrow list or map that calls itself `object`.

    pandas stores `str(dtype)` in a Parquet file and parses it when it reads the file. It cannot
    parse the name of a nested Arrow type, and would refuse the whole file.
    """

    def __str__(self) -> str:
        return "object"

    @classmethod
    def construct_array_type(cls) -> type[NestedArray]:
        return NestedArray

    def __from_arrow__(self, array: pyarrow.Array | pyarrow.ChunkedArray) -> NestedArray:
        return NestedArray(array)


class NestedArray(pandas.arrays.ArrowExtensionArray):  # type: ignore[misc]
    @property
    def dtype(self) -> Any:
        return dtype_for(super().dtype.pyarrow_dtype)


def sample_of(dtype: NestedDtype) -> NestedArray:
    """Dask tries each step on two rows first."""
    return NestedArray(pyarrow.nulls(2, dtype.pyarrow_dtype))


optional("dask.dataframe.extensions", "dask").make_array_nonempty.register(NestedDtype, sample_of)


def dtype_for(kind: pyarrow.DataType) -> pandas.ArrowDtype:
    return NestedDtype(kind) if pyarrow.types.is_nested(kind) else pandas.ArrowDtype(kind)


def to_pandas(table: pyarrow.Table) -> pandas.DataFrame:
    """With pandas' own types, a column's type would depend on whether its part holds a null."""
    return table.to_pandas(types_mapper=dtype_for)
