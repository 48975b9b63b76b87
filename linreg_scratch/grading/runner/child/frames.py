"""Frames and series from pandas, polars or this package, taken apart and put together again.

No library is imported until one of its objects has to be made.
"""

from importlib import import_module
from typing import Any, NamedTuple

import numpy as np


class Labelled(NamedTuple):
    """A frame has a name and an array for each column. A series has one column."""

    library: str
    is_frame: bool
    names: list[Any]
    columns: list[Any]
    rows: list[Any] | None  # Their labels.
    levels: Any = None  # In pandas: for each column, its categories in order, or None;
    index_names: Any = None  # and what the rows' labels are called.


def library_of(value: Any) -> str:
    """The library whose frame or series this is; or "" if it is neither."""
    library = type(value).__module__.partition(".")[0]
    is_labelled = type(value).__name__ in ("DataFrame", "Series", "Table", "NamedArray")
    return library if is_labelled and library in ("pandas", "polars", "linreg_scratch") else ""


def taken_apart(value: Any) -> Labelled:
    library, kind = library_of(value), type(value).__name__
    if kind == "NamedArray":
        return Labelled(library, False, [None], [np.asarray(value)], list(value.names))
    if kind == "Series":
        names, columns = [value.name], [value]
    elif library == "pandas":  # Its columns' names may repeat.
        names, columns = list(value.columns), [column for _, column in value.items()]
    else:
        names, columns = list(value.columns), [value[name] for name in value.columns]
    rows = None if library == "polars" else value.index.tolist()
    parts = Labelled(library, kind != "Series", names, [*map(np.asarray, columns)], rows)
    if library != "pandas":
        return parts
    levels = [list(c.cat.categories) if c.dtype == "category" else None for c in columns]
    return parts._replace(levels=levels, index_names=list(value.index.names))


def put_together(parts: Labelled) -> Any:
    library, is_frame, names, columns, rows, levels, index_names = parts
    if library == "linreg_scratch" and is_frame:
        return import_module(library).Table(dict(zip(names, columns)), rows)
    if library == "linreg_scratch":
        return import_module(f"{library}.regression.named").NamedArray(columns[0], rows)
    if library == "polars":
        polars = import_module(library)
        made = [polars.Series(name, column.tolist()) for name, column in zip(names, columns)]
        return polars.DataFrame(made) if is_frame else made[0]
    pandas = import_module("pandas")
    made = [c if k is None else pandas.Categorical(c, k) for c, k in zip(columns, levels)]
    index = pandas.Index(rows)
    index = index.set_names(index_names[: index.nlevels])
    if not is_frame:
        return pandas.Series(made[0], index, name=names[0])
    return pandas.DataFrame(dict(enumerate(made)), index).set_axis(names, axis=1)
