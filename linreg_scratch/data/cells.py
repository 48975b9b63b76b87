"""What a cell's text means: a number as people write one, a missing value, a date or a word."""

import re
from collections.abc import Iterable
from itertools import product

import numpy as np

from ..checks import Array

_SPELLINGS = ("", "NA", "N/A", "NaN", "null", "#N/A", "?", "None", "<NA>")
MISSING = {
    "".join(letters): "nan"
    for word in _SPELLINGS
    for letters in product(*({c.lower(), c.upper()} for c in word))
}
OTHER_MARK = {".": ",", ",": "."}
_SPACES = " \u00a0\u202f\u2009'\u2019"  # These group thousands whatever the decimal mark is.
_GROUPED = {
    mark: re.compile(
        rf"[+-]?(?:[1-9]\d{{0,2}}(?:[{other}{_SPACES}]\d{{3}})+"
        rf"|[1-9]\d?(?:[{other}]\d\d)+[{other}]\d{{3}})(?:[{mark}]\d*)?"  # The Indian 12,34,567.
    )
    for mark, other in OTHER_MARK.items()
}
_UNGROUP = {mark: str.maketrans(mark, ".", other + _SPACES) for mark, other in OTHER_MARK.items()}

NUMBER_LIKE = re.compile(
    rf"[-+−(<>~]?[$€£¥₹]? ?[-+−]?[.,]?\d[\d.,{_SPACES}]*(?:[eE][-+]?\d+)?[$€£¥₹%)-]?"
)
DATE_LIKE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}|\d{4}-(?:0\d|1[012])"
    r"|\d\d?[- ][A-Z][a-z]{2,8}[- ](?:\d\d){1,2}|[A-Z][a-z]{2,8}\.? \d\d?, \d{4})(?:[T "
    r"]\d\d?:\d\d.*)?"
    r"|\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
)


def read_number(cell: str, mark: str = ".") -> float | None:
    """The number in a cell whose decimal mark is `mark`: NaN if missing, None if not a number.

    >>> read_number("1.234,5", ","), read_number("1,234.5"), read_number("1,23")
    (1234.5, 1234.5, None)
    """
    cell = cell.strip().replace("\u2212", "-")
    if _GROUPED[mark].fullmatch(cell):
        return float(cell.translate(_UNGROUP[mark]))
    if OTHER_MARK[mark] in cell or "_" in cell:
        return None
    try:
        return float(MISSING.get(cell, cell).replace(mark, "."))
    except ValueError:
        return None


def read_numbers(text: str, mark: str) -> Array | None:
    """`read_number` for many cells joined by NULs, or None if any is not a number."""
    if OTHER_MARK[mark] not in text and "_" not in text:
        cells = text.replace(mark, ".").split("\0")
        for attempt in (cells, map(MISSING.get, cells, cells)):
            try:
                return np.fromiter(map(float, attempt), float, len(cells))
            except ValueError:
                continue
    numbers = []
    for cell in text.split("\0"):
        if (number := read_number(cell, mark)) is None:
            return None
        numbers.append(number)
    return np.array(numbers)


def shown_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark, from the first cell that can be read in only one way.

    >>> shown_mark(["7", "1,234"]), shown_mark(["1,234", "1,5"]), shown_mark(["1,234,567"])
    (None, ',', '.')
    """
    for cell in cells:
        if "." in cell or "," in cell:
            possible = [mark for mark in ".," if read_number(cell, mark) is not None]
            if len(possible) == 1:
                return possible[0]
    return None
