"""Deciding whether a column holds numbers or categories, and refusing to guess when unclear."""

import unicodedata
from typing import Any

import numpy as np

from ..checks import MAX_COLUMNS, Array
from ..data.cells import DATE_LIKE, MISSING, NUMBER_LIKE
from ..data.columns import DATES, Categorical, Column
from ..data.table import Table
from ..errors import LinregError


def row_label(table: Table, position: Any) -> str:
    return f"row {table.index[position]}"


def interpret(table: Table, name: str) -> Column:
    """The column as numbers, or as the categories that it truly is.

    Text that is really dates, or numbers with a stray word among them, would silently become
    one indicator for each distinct value. Those are errors; C(name) overrules them.
    """
    column = table.column(name)
    if not isinstance(column, Categorical):
        if column.dtype.kind in "Mm":
            raise _date_error(name, column[0] if len(column) else "")
        return column
    if column.declared:
        return column
    column = Categorical.of(column)
    if len(column.levels) > MAX_COLUMNS and not any(
        NUMBER_LIKE.fullmatch(word) or DATE_LIKE.fullmatch(word)
        for word in map(str, column.levels[:: len(column.levels) // 100])
    ):
        return column  # Plainly labels, and too many to be worth a closer look.
    counts = np.bincount(column.codes + 1, minlength=len(column.levels) + 1)[1:]
    words = [str(level).strip() for level in column.levels]
    said = np.array([word not in MISSING for word in words], dtype=bool)

    def mostly(flags: list[bool]) -> bool:
        return any(flags) and (
            2 * counts[flags].sum() >= counts[said].sum() or 2 * sum(flags) > said.sum()
        )

    dates = [
        isinstance(level, DATES) or bool(DATE_LIKE.fullmatch(word))
        for level, word in zip(column.levels, words)
    ]
    if mostly(dates):
        raise _date_error(name, words[dates.index(True)])
    numeric = [bool(NUMBER_LIKE.fullmatch(word)) for word in words]
    if mostly(numeric):
        return _text_to_numbers(table, name, column, numeric)
    _refuse_twins(name, column.levels)
    return column


def _refuse_twins(name: str, levels: list[Any]) -> None:
    """Male and male are probably one level. Short codes, such as Aa and aa, may not be."""
    seen: dict[str, Any] = {}
    for level in levels:
        key = unicodedata.normalize("NFKC", str(level)).casefold().strip().rstrip(".")
        if len(key) > 2 and seen.setdefault(key, level) != level:
            raise LinregError(
                f"Column {name!r} has both {seen[key]!r} and {level!r}. Spell them alike, or write "
                f"C({name}) if they really are different levels."
            )


def _text_to_numbers(table: Table, name: str, column: Categorical, numeric: list[bool]) -> Array:
    values = np.full(len(numeric) + 1, np.nan)
    # Blame a real word before a spelling of "missing", and that before an oddly written number.
    order = sorted(
        range(len(numeric)), key=lambda i: (numeric[i], str(column.levels[i]) in MISSING)
    )
    for i in order:
        try:
            values[i] = float(column.levels[i])
        except (TypeError, ValueError):
            raise LinregError(
                f"Column {name!r} holds numbers, but also {column.levels[i]!r} in "
                f"{row_label(table, np.argmax(column.codes == i))}. Write it as a plain number or "
                f"leave it empty; or write C({name}) if the values are categories."
            ) from None
    return np.asarray(values[column.codes])


def _date_error(name: str, example: Any) -> LinregError:
    return LinregError(
        f"Column {name!r} holds dates or times, such as {example}. Turn them into numbers, such as "
        f"days since the first, or write C({name}) for one level for each."
    )


def numbers(table: Table, name: str, role: str = "this needs") -> Array:
    """The column as float64, with NaN where it is missing. True counts as 1."""
    column = interpret(table, name)
    if isinstance(column, Categorical):
        for level in Categorical.of(column).levels:
            if not isinstance(level, bool | int | float):
                raise LinregError(
                    f"Column {name!r} holds text, such as {level!r}, but {role} numbers."
                )
        levels = [
            level if isinstance(level, bool | int | float) else np.nan for level in column.levels
        ]
        column = np.array([*levels, np.nan], dtype=float)[column.codes]
    values = np.asarray(column, dtype=float)
    if np.isinf(values).any():
        raise LinregError(
            f"Column {name!r} has an infinite value ({values[np.isinf(values)][0]}) in "
            f"{row_label(table, np.isinf(values).argmax())}. Correct it or leave it empty."
        )
    return values
