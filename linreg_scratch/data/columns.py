"""One column of data, from a list, numpy, pandas or polars, as numbers or as categories."""

import datetime
import sys
from collections.abc import Sequence
from decimal import Decimal
from itertools import repeat
from numbers import Real
from typing import Any

import numpy as np

from ..checks import Array
from ..errors import LinregError

DATES = (datetime.date, datetime.time, datetime.timedelta, np.datetime64, np.timedelta64)


class Categorical:
    """Row i has the value levels[codes[i]], or is missing if its code is -1.

    The first level is the baseline. `declared` says that the user chose to make it a category,
    so it stays one even if its levels look like numbers.
    """

    def __init__(self, codes: Array, levels: Sequence[Any], declared: bool = False) -> None:
        self.codes, self.levels, self.declared = codes, list(levels), declared

    @classmethod
    def in_sorted_order(cls, codes: Array, values: Sequence[Any]) -> "Categorical":
        """Renumber codes into `values` so that the levels are sorted and none is missing."""
        if set(map(type, values)) != {str}:
            scalars = np.number, np.str_, np.bool_
            values = [value.item() if isinstance(value, scalars) else value for value in values]
        present = [value for value in dict.fromkeys(values) if not is_missing(value)]
        try:
            levels = sorted(present)
        except TypeError:  # Numbers beside words.
            levels = sorted(present, key=str)
        position = dict(zip(levels, range(len(levels))))
        renumbered = map(position.get, values, repeat(-1))
        return cls(np.array([*renumbered, -1])[codes], levels)

    @classmethod
    def of(cls, column: "Column") -> "Categorical":
        """Treat any column as categories, with the levels that occur in it."""
        if isinstance(column, Categorical):
            used = np.bincount(column.codes + 1, minlength=len(column.levels) + 1)[1:] > 0
            if used.all():
                return column
            levels = [level for level, present in zip(column.levels, used) if present]
            return cls(np.append(used.cumsum() - 1, -1)[column.codes], levels, column.declared)
        if column.dtype == bool:
            return cls.of(cls(column.astype(np.intp), [False, True]))
        if column.dtype == object:
            cells = column.tolist()
            position = {value: i for i, value in enumerate(dict.fromkeys(cells))}
            codes = np.fromiter(map(position.__getitem__, cells), np.intp, len(cells))
            return cls.in_sorted_order(codes, list(position))
        values, codes = np.unique(column, return_inverse=True)
        return cls.in_sorted_order(codes, list(values))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, rows: Any) -> "Categorical":
        return Categorical(self.codes[rows], self.levels, self.declared)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        values = np.fromiter([*self.levels, None], object, len(self.levels) + 1)[self.codes]
        return np.asarray(values, dtype=dtype)


Column = Array | Categorical


def is_missing(value: Any) -> bool:
    """None, NaN, NaT, pandas' NA and blank text."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or type(value).__name__ == "NAType" or bool(value != value)


def missing_rows(column: Column) -> Array:
    return np.asarray(column.codes < 0 if isinstance(column, Categorical) else column != column)


def as_column(values: Any, name: str) -> Column:
    """Numbers, booleans and dates become arrays; anything else becomes a Categorical."""
    if isinstance(values, Categorical):
        return values
    if hasattr(values, "factorize"):
        values = _from_pandas(values)
    elif type(values).__module__.startswith("polars"):
        values = _from_polars(values)
    elif isinstance(values, np.ma.MaskedArray):
        values = values.tolist()
    if isinstance(values, Categorical):
        return _numbers_if_possible(values)
    # Without dtype=object, numpy would turn the NaN in ["a", nan] into the word "nan".
    array = np.asarray(values, dtype=None if hasattr(values, "dtype") else object)
    if array.ndim == 0 or array.size != len(array):
        raise LinregError(
            f"Column {name!r} must hold one value for each row, not shape {array.shape}."
        )
    array = array.reshape(-1)
    if array.dtype.kind in "biufMm":
        return array
    try:
        if array.dtype == object and set(map(type, array)) <= {float, int, np.float64}:
            array = np.array(array.tolist())
            return array.astype(float) if array.dtype == object else array
        return _numbers_if_possible(Categorical.of(array))
    except (TypeError, OverflowError):
        raise LinregError(
            f"Column {name!r} must hold a single number or word in each row."
        ) from None


def _numbers_if_possible(column: Categorical) -> Column:
    """Numbers that arrived as Python objects are still numbers."""
    if column.declared or not all(isinstance(level, Real | Decimal) for level in column.levels):
        return column
    if not (column.codes < 0).any():
        levels = np.array(column.levels)
        return np.asarray(
            (levels.astype(float) if levels.dtype == object else levels)[column.codes]
        )
    if column.levels and all(isinstance(level, bool) for level in column.levels):
        return column
    return np.asarray(np.array([*column.levels, np.nan], dtype=float)[column.codes])


def _from_pandas(series: Any) -> Column:
    if series.dtype.name == "category":
        values = getattr(series, "array", series)
        return Categorical(values.codes.astype(np.intp), values.categories.tolist(), declared=True)
    if isinstance(series.dtype, np.dtype) and series.dtype.kind in "biufMm":
        return np.asarray(series)
    if series.dtype.kind in "iuf":  # Nullable numbers.
        kind = float if series.isna().any() else series.dtype.numpy_dtype
        return np.asarray(series.to_numpy(kind, na_value=np.nan if kind is float else 0))
    codes, values = getattr(series, "array", series).factorize()
    return Categorical.in_sorted_order(codes, values.tolist())


def _from_polars(series: Any) -> Column:
    polars = sys.modules["polars"]
    declared = series.dtype in (polars.Enum, polars.Categorical)
    if series.dtype in (polars.String, polars.Categorical):  # Only an Enum has an order of its own.
        text = series.cast(polars.String)
        series = text.cast(polars.Enum(text.drop_nulls().unique().sort()))
    if series.dtype != polars.Enum:
        return np.asarray(series.to_numpy())
    codes = series.to_physical().cast(polars.Int64).fill_null(-1).to_numpy()
    return Categorical(codes, series.dtype.categories.to_list(), declared)
