"""`Table`: named columns of equal length, whose rows keep their labels."""

from __future__ import annotations

import csv
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any, TextIO, overload

import numpy as np

from ..checks import Array, find_name, pandas_index, require_aligned
from ..errors import LinregError, unknown
from .cells import read_number
from .columns import Categorical, Column, Written, as_column, is_missing
from .display import Report


class Table:
    """A small data frame.

    `table["x"]` is an array, `table[["x", "y"]]` picks columns, and a mask, a slice or an array
    of positions picks rows. `index` holds each row's label, at first its position from 0. If the
    labels came from pandas, `table["x"]` is a Series, so that it goes back to the right rows.

    Parameters
    ----------
    columns : dict of names and values
    index : the rows' labels, optional

    Examples
    --------
    >>> table = Table({"x": [1, 2, 3], "group": ["a", "b", "a"]})
    >>> table[table["group"] == "a"].index
    array([0, 2])
    """

    def __init__(self, columns: Mapping[str, Any], index: Any = None) -> None:
        self._given = {str(name): values for name, values in columns.items()}
        self._ready: dict[str, Column] = {}  # Columns are converted when first used.
        require_aligned(**self._given)
        if index is None:
            index = next(
                (i for i in map(pandas_index, self._given.values()) if i is not None), None
            )
        try:
            lengths = {name: len(values) for name, values in self._given.items()}
        except TypeError:
            raise LinregError(
                "Each column must be a list or a dense array. Write one value as [value]."
            ) from None
        if index is not None:
            lengths["the index"] = len(index)
        if len(set(lengths.values())) > 1:
            found = ", ".join(
                f"{name} has {n}" for n, name in {n: k for k, n in lengths.items()}.items()
            )
            raise LinregError(f"All columns must have the same number of rows, but {found}.")
        self._length = next(iter(lengths.values()), 0)
        self._index = index if index is None or hasattr(index, "get_indexer") else np.asarray(index)

    @property
    def columns(self) -> list[str]:
        """Their names."""
        return list(self._given)

    @property
    def index(self) -> Array:
        """Each row's label."""
        return np.arange(len(self)) if self._index is None else np.array(self._index)

    @property
    def pandas_index(self) -> Any:
        """The index, if it came from pandas."""
        return self._index if hasattr(self._index, "get_indexer") else None

    @property
    def is_labelled(self) -> bool:
        """Whether the rows have labels other than their positions."""
        return self._index is not None

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return len(self), len(self._given)

    def column(self, name: str) -> Column:
        """The column as it is stored: an array, or a Categorical for text."""
        name = find_name(name, self._given)
        if name not in self._given:
            raise LinregError(unknown("column", name, self._given))
        if name not in self._ready:
            self._ready[name] = as_column(self._given[name], name)
        return self._ready[name]

    def written(self, name: str) -> Written | None:
        """The column with its cells' own text, if it came from a file."""
        given = self._given.get(find_name(name, self._given))
        return given if isinstance(given, Written) and not given.is_edited else None

    def labels(self, name: str) -> Column:
        """The column as the labels of categories, among which 3.10 is not 3.1."""
        written = self.written(name)
        return self.column(name) if written is None else written.as_labels()

    def stored(self, name: str) -> Written | Column:
        """The column with its own text, if it has that."""
        written = self.written(name)
        return self.column(name) if written is None else written

    def array(self, name: str) -> Array:
        """The column as a plain array."""
        column = self.column(name)
        if isinstance(column, Categorical):
            column = np.asarray(column)
            column.flags.writeable = False  # It is a copy, so an edit would be lost.
        return column

    def on_rows(self, values: Array, name: str | None = None) -> Array:
        """A value for each row, for the user: a Series if the rows came from pandas."""
        if self.pandas_index is None:
            return values
        series: Array = sys.modules["pandas"].Series(values, self._index, name=name)
        return series

    def paired(self, values: Any, name: str) -> Any:
        """A value for each row, from the user. A Series is put in this table's order."""
        theirs, ours = pandas_index(values), self.pandas_index
        if theirs is None or ours is None or theirs.equals(ours):
            return values
        if not theirs.is_unique or (positions := theirs.get_indexer(ours)).min(initial=0) < 0:
            raise LinregError(
                f"The data and {name} have different pandas indexes, so their rows cannot be "
                "paired. Align them with .loc, or pass .to_numpy() to pair them by position."
            )
        return values.iloc[positions]

    @overload
    def __getitem__(self, key: str) -> Array: ...
    @overload
    def __getitem__(self, key: list[Any] | slice | Array) -> Table: ...
    def __getitem__(self, key: Any) -> Array | Table:
        if isinstance(key, str):
            return self.on_rows(self.array(key), key)
        if isinstance(key, list) and key and all(isinstance(name, str) for name in key):
            return self.with_columns({name: self.stored(name) for name in key})
        if getattr(key, "dtype", None) == np.bool_:
            key = self.paired(key, "the mask")
        rows = key if isinstance(key, slice) else np.atleast_1d(key) if np.size(key) else slice(0)
        return self.take(rows, self)

    @property
    def loc(self) -> _ByLabel:
        """`table.loc[label, column]` is one entry, and `table.loc[label]` a row as a dict."""
        return _ByLabel(self)

    def take(self, rows: Any, names: Iterable[str]) -> Table:
        """Some rows of some columns."""
        index = np.arange(len(self)) if self._index is None else self._index
        return Table({name: self.stored(name)[rows] for name in names}, index[rows])

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __contains__(self, name: object) -> bool:
        return name in self._given

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(np.array([self.array(name) for name in self]).T, dtype=dtype)

    def keys(self) -> list[str]:
        """Lets `dict(table)`, and so `pandas.DataFrame(dict(table))`, work."""
        return self.columns

    def assign(self, **columns: Any) -> Table:
        """A new table with these columns added or replaced."""
        added = {name: self.paired(values, name) for name, values in columns.items()}
        return self.with_columns({**self._given, **added})

    def with_columns(self, columns: Mapping[str, Any]) -> Table:
        """A table of other columns for the same rows."""
        table = Table(columns, self._index)
        table._length = self._length
        return table

    def snapshot(self) -> Table:
        """A copy, safe from later edits to the user's arrays."""
        return self.with_columns({name: _copied(values) for name, values in self._given.items()})

    def with_row_names(self) -> Table:
        """Take an unnamed first column of row numbers or distinct names as the labels."""
        if self.columns[:1] not in ([""], ["Unnamed: 0"]) or len(self.columns) < 2:
            return self
        first = self.column(self.columns[0])
        distinct = isinstance(first, Categorical) and len(first.levels) == len(self)
        if not distinct and (isinstance(first, Categorical) or first.dtype.kind != "i"):
            return self
        labels = np.asarray(self.labels(self.columns[0]))
        return Table({name: self._given[name] for name in self.columns[1:]}, labels)

    def head(self, rows: int = 5) -> Table:
        """The first few rows."""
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
        writer.writerows(zip(*map(self._cells_to_write, self)))
        return None

    def _cells_to_write(self, name: str) -> Iterable[Any]:
        """The cells' own text, unless it would read back as other numbers, as 1.234 might."""
        values = self.array(name)
        if (written := self.written(name)) is None:
            return map(spreadsheet_cell, values.tolist())
        cells = written.cells()
        pairs = zip(cells, values) if written.mark == "," and values.dtype.kind in "if" else []
        if any(x == x and read_number(cell) not in (None, x) for cell, x in pairs):
            return map(spreadsheet_cell, values.tolist())
        numbers = (read_number(cell, written.mark) is not None for cell in cells)
        return (cell if safe else spreadsheet_cell(cell) for cell, safe in zip(cells, numbers))

    def text_rows(self, corner: str = "") -> list[list[str]]:
        """The heading and then every row, label first, as text."""
        rows = zip(self.index, *map(self.array, self))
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


class _ByLabel:
    def __init__(self, table: Table) -> None:
        self._table = table

    def __getitem__(self, key: Any) -> Any:
        table, (label, name) = self._table, key if isinstance(key, tuple) else (key, None)
        labels = table.index.tolist()
        if not np.isscalar(label) or labels.count(label) != 1:
            raise LinregError(unknown("single row labelled", label, map(str, labels)))
        row = {
            column: table.array(column).item(labels.index(label))
            for column in ([name] if name else table)
        }
        return row[name] if name else row


def _copied(values: Any) -> Any:
    if isinstance(values, Written):
        column = copy(values.column)
        values = copy(values)
        values.column = column
    return (
        copy(values) if isinstance(values, list | np.ndarray) or hasattr(values, "iloc") else values
    )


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


def require_new(*paths: Path | None) -> None:
    """Refuse before any work is done, so that a run never stops half way."""
    for path in paths:
        if path is not None and path.exists():
            raise LinregError(f"{path} already exists. Choose another name, or remove it.")


def as_table(data: Any) -> Table:
    """View a dict of columns, a pandas or polars frame, or a record array as a Table."""
    if isinstance(data, Table):
        return data
    if isinstance(data, Mapping):
        single = {name for name, v in data.items() if v is None or np.isscalar(v)}
        others = {name: values for name, values in data.items() if name not in single}
        n = len(Table(others)) if others and single else 1
        return Table({k: [v] * n if k in single else v for k, v in data.items()})
    if hasattr(type(data), "collect"):
        raise LinregError("The data is a lazy frame. Pass data.collect().")
    names: Sequence[Any] = getattr(getattr(data, "dtype", None), "names", None) or list(
        data.column_names if hasattr(type(data), "column_names") else getattr(data, "columns", ())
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
    return Table({name: data[name] for name in names}, pandas_index(data))
