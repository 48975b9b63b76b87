"""`Table`: named columns of equal length, whose rows keep their labels."""

from __future__ import annotations

import csv
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TextIO, overload

import numpy as np

from ..checks import Array, require_aligned
from ..errors import LinregError, unknown
from .columns import Categorical, Column, as_column, is_missing
from .display import Report


class Table:
    """A small data frame.

    `table["x"]` is an array, `table[["x", "y"]]` picks columns, and a mask, a slice or an array
    of positions picks rows. `index` holds each row's label, at first its position from 0.

    >>> table = Table({"x": [1, 2, 3], "group": ["a", "b", "a"]})
    >>> table[table["group"] == "a"].index
    array([0, 2])
    """

    def __init__(self, columns: Mapping[str, Any], index: Any = None) -> None:
        self._given = {str(name): values for name, values in columns.items()}
        self._ready: dict[str, Column] = {}  # Columns are converted when first used.
        require_aligned(**self._given)
        try:
            lengths = {name: len(values) for name, values in self._given.items()}
        except TypeError:
            raise LinregError(
                "Each column must be a list or array. Write one value as [value]."
            ) from None
        if index is not None:
            lengths["the index"] = len(index)
        if len(set(lengths.values())) > 1:
            found = ", ".join(
                f"{name} has {n}" for n, name in {n: k for k, n in lengths.items()}.items()
            )
            raise LinregError(f"All columns must have the same number of rows, but {found}.")
        self._length = next(iter(lengths.values()), 0)
        self._index = index

    @property
    def columns(self) -> list[str]:
        return list(self._given)

    @property
    def index(self) -> Array:
        return np.arange(len(self)) if self._index is None else np.asarray(self._index)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self._given)

    def column(self, name: str) -> Column:
        """The column as it is stored: an array, or a Categorical for text."""
        if name not in self._given:
            raise LinregError(unknown("column", name, self._given))
        if name not in self._ready:
            self._ready[name] = as_column(self._given[name], name)
        return self._ready[name]

    @overload
    def __getitem__(self, key: str) -> Array: ...
    @overload
    def __getitem__(self, key: list[Any] | slice | Array) -> Table: ...
    def __getitem__(self, key: Any) -> Array | Table:
        if isinstance(key, str):
            column = self.column(key)
            if isinstance(column, Categorical):
                column = np.asarray(column)
                column.flags.writeable = False  # It is a copy, so an edit would be lost.
            return column
        if isinstance(key, list) and key and all(isinstance(name, str) for name in key):
            return Table({name: self.column(name) for name in key}, self._index)
        rows = key if isinstance(key, slice) else np.atleast_1d(key) if np.size(key) else slice(0)
        return Table({name: self.column(name)[rows] for name in self}, self.index[rows])

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __contains__(self, name: object) -> bool:
        return name in self._given

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(np.array([self[name] for name in self]).T, dtype=dtype)

    def keys(self) -> list[str]:
        """Lets `dict(table)`, and so `pandas.DataFrame(dict(table))`, work."""
        return self.columns

    def assign(self, **columns: Any) -> Table:
        """A new table with these columns added or replaced."""
        return Table({**self._given, **self._ready, **columns}, self._index)

    def with_columns(self, columns: Mapping[str, Any]) -> Table:
        """A table of other columns for the same rows."""
        return Table(columns, self._index)

    def snapshot(self, names: Sequence[str]) -> Table:
        """A copy of some columns, safe from later edits to the user's arrays."""
        columns = {name: self.column(name) for name in names}
        copies = {
            name: c if isinstance(c, Categorical) else c.copy() for name, c in columns.items()
        }
        return Table(copies, self._index)

    def head(self, rows: int = 5) -> Table:
        return self[:rows]

    def sort_by(self, name: str, descending: bool = False) -> Table:
        """Rows in order of one column. Ties keep their order, and missing numbers go last."""
        column = self.column(name)
        keys = (column.codes if isinstance(column, Categorical) else column).astype(float)
        return self[np.argsort(-keys if descending else keys, kind="stable")]

    def to_csv(self, target: str | os.PathLike[str] | TextIO) -> None:
        """Write to an open file, or to a path that does not exist yet."""
        if isinstance(target, str | os.PathLike):
            with create(target) as file:
                return self.to_csv(file)
        writer = csv.writer(target, lineterminator="\n")
        writer.writerow(map(spreadsheet_cell, self))
        writer.writerows(zip(*(map(spreadsheet_cell, self[name].tolist()) for name in self)))
        return None

    def text_rows(self, corner: str = "") -> list[list[str]]:
        """The heading and then every row, label first, as text."""
        rows = zip(self.index, *(self[name] for name in self))
        return [[corner, *self], *([cell_text(value) for value in row] for row in rows)]

    def _report(self) -> Report:
        shown = self if len(self) <= 20 else self[[*range(5), *range(-5, 0)]]
        grid = shown.text_rows()
        if shown is self:
            return Report("", [grid])
        grid.insert(6, ["..."] * len(grid[0]))
        return Report(f"{len(self)} rows, {len(self.columns)} columns", [grid])

    def __repr__(self) -> str:
        return repr(self._report())

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()


def cell_text(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float | np.floating) else str(value)


def spreadsheet_cell(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return "" if is_missing(value) else value


def create(path: str | os.PathLike[str]) -> TextIO:
    """Open a new text file. One that exists is someone's work, and is never overwritten."""
    try:
        return open(path, "x", encoding="utf-8", newline="")
    except FileExistsError:
        raise LinregError(f"{path} already exists. Choose another name, or remove it.") from None


def as_table(data: Any) -> Table:
    """View a dict of columns, a pandas or polars frame, or a record array as a Table."""
    if isinstance(data, Table):
        return data
    if isinstance(data, Mapping):
        index = next((v.index for v in data.values() if hasattr(v, "iloc")), None)
        single = {name for name, v in data.items() if v is None or np.isscalar(v)}
        n = next((len(v) for k, v in data.items() if k not in single and hasattr(v, "__len__")), 1)
        return Table({k: [v] * n if k in single else v for k, v in data.items()}, index)
    if hasattr(type(data), "collect"):
        raise LinregError("The data is a lazy frame. Pass data.collect().")
    names: Sequence[Any] = getattr(getattr(data, "dtype", None), "names", None) or list(
        getattr(data, "columns", ())
    )
    if not names:
        raise LinregError(
            "The data must be a Table, a dict of columns or a data frame, not "
            f"{type(data).__name__}. "
            "Use read_csv for a file, or lstsq for plain arrays."
        )
    name, count = Counter(map(str, names)).most_common(1)[0]
    if count > 1:
        raise LinregError(f"The data has {count} columns called {name!r}. Give each its own name.")
    return Table(
        {name: data[name] for name in names}, data.index if hasattr(data, "iloc") else None
    )
