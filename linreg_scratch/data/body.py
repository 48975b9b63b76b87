"""Turn the rows under a CSV file's header into columns of numbers or words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..errors import LinregError
from .cells import MISSING, NUMBER_LIKE, OTHER_MARK, read_number, read_numbers, shown_mark
from .columns import Categorical, Column
from .layout import Layout
from .table import Table

Chunks = list[Any]  # A column in batches: cells joined by NULs, or numbers that numpy has read.
_NAN = "+nAn"  # numpy reads this as NaN, and no person writes it.
_SWAP_MARKS = str.maketrans(".,", ",.")


class _QuickReader:
    """Hands batches to numpy's reader, once the first batch has shown which columns are numbers."""

    def __init__(self, sep: str) -> None:
        self.sep, self.mark, self.plain = sep, ".", [False]
        self.gap: str | None = None  # How the file spells a missing number.

    def learn(self, first: list[str], decimal: str | None) -> None:
        marks = {decimal or _mark([chunk]) for chunk in first} - {None}
        self.mark = "," if marks == {","} else "."
        if marks == {self.mark} != {self.sep} or (not marks and self.sep == ","):
            self.plain = [read_numbers(chunk, self.mark) is not None for chunk in first]
            cells = _cells([chunk for chunk, plain in zip(first, self.plain) if plain])
            self.gap = next((cell for cell in cells if cell in MISSING), None)

    def __call__(self, lines: list[str]) -> list[Any] | None:
        text, sep = "".join(lines), self.sep
        if not any(self.plain) or not text.strip():
            return None
        if '"' in text and (lines[-1].count('"') % 2 or f'{sep} "' in text):
            return None  # A cell that runs on, or a padded quotation, is for the csv module.
        kinds = [(str(j), float if plain else object) for j, plain in enumerate(self.plain)]
        try:
            ready = lines if self.mark == "." and self.gap is None else self._for_numpy(text)
            rows = np.loadtxt(ready, kinds, comments=None, delimiter=sep, quotechar='"', ndmin=1)
        except ValueError:
            return None
        if len(rows) != len(lines):
            return None
        return [rows[name] if kind is float else self._restored(rows[name]) for name, kind in kinds]

    def _for_numpy(self, text: str) -> list[str]:
        """Write decimal marks and missing values as numpy wants them."""
        sep, text = self.sep, "\n" + text.removesuffix("\n") + "\n"
        if self.gap is not None:
            if _NAN in text or f"\n{sep * (len(self.plain) - 1)}\n" in text:
                raise ValueError("an empty row is not a row of missing values")
            for left, right in ((sep, sep), (sep, sep), (sep, "\n"), ("\n", sep)):
                text = text.replace(left + self.gap + right, left + _NAN + right)
        return (text.translate(_SWAP_MARKS) if self.mark == "," else text).split("\n")

    def _restored(self, cells: Any) -> str:
        """Undo that in a column of words."""
        text = "\0".join(cells.tolist())
        text = text if self.gap is None else text.replace(_NAN, self.gap)
        return text.translate(_SWAP_MARKS) if self.mark == "," else text


def read_body(layout: Layout, decimal: str | None, hurry: bool = True) -> Table:
    columns: list[Chunks] = [[] for _ in layout.names]
    quick = _QuickReader(layout.sep)
    for batch in layout.column_chunks(quick):
        for chunks, cells in zip(columns, batch):
            chunks.append("\0".join(cells) if isinstance(cells, tuple) else cells)
        if hurry and len(columns[0]) == 1:
            quick.learn([chunks[0] for chunks in columns], decimal)
    if not columns[0]:
        raise LinregError(
            f"there are no rows of data under the header on line {layout.header_line}."
        )
    ends = [chunks[-1] for chunks in columns]
    _check_last_row(
        layout, [end.rpartition("\0")[2] if isinstance(end, str) else str(end[-1]) for end in ends]
    )

    hurried = [len(_texts(chunks)) < len(chunks) for chunks in columns]
    own_marks = [
        quick.mark if done else decimal or _mark(chunks) for chunks, done in zip(columns, hurried)
    ]
    marks = set(own_marks) - {None}
    shared = marks.pop() if len(marks) == 1 else None
    table = {}
    for j, (name, chunks) in enumerate(zip(layout.names, columns)):
        if name or hurried[j] or any(chunk.strip("\0 ") for chunk in chunks):
            mark = own_marks[j] or shared
            numbers = _numbers(layout, j, chunks, mark)
            if (
                numbers is None and hurried[j]
            ):  # It was not numbers after all, so its text is needed.
                return read_body(layout, decimal, hurry=False)
            table[name or f"Unnamed: {j}"] = (
                _words(layout, j, chunks, mark or ".") if numbers is None else numbers
            )
    return Table(table)


def _texts(chunks: Chunks) -> list[str]:
    return [chunk for chunk in chunks if isinstance(chunk, str)]


def _check_last_row(layout: Layout, row: list[str]) -> None:
    """Two faults show only at the end: a line of totals, and a quotation left open."""
    if re.fullmatch(r"(grand )?totals?:?|sum", row[0].strip().lower()) and any(
        map(NUMBER_LIKE.fullmatch, row)
    ):
        lines = [line for line, other in layout.body() if other[0] == row[0]]
        if len(lines) == 1:
            raise LinregError(f"line {lines[0]} is a row of totals, not an observation. Delete it.")
    if row[-1].endswith("\n") and not layout.ends_with_quote:
        line = max(line for line, _ in layout.body()) - row[-1].count("\n") + 1
        raise LinregError(f"line {line} opens a quotation mark that is never closed. Close it.")


def _cells(chunks: Chunks) -> Iterator[str]:
    return (cell for chunk in chunks for cell in chunk.split("\0"))


def _mark(chunks: Chunks) -> str | None:
    """The decimal mark that a column shows, unless it is plainly a column of words."""
    sample = [cell.strip() for cell in chunks[0].split("\0")]
    words = [
        cell for cell in sample if not NUMBER_LIKE.fullmatch(cell) and read_number(cell) is None
    ]
    return None if words else shown_mark(_cells([c for c in chunks if "." in c or "," in c]))


def _numbers(layout: Layout, j: int, chunks: Chunks, mark: str | None) -> Column | None:
    parts = []
    for chunk in chunks:
        numbers = read_numbers(chunk, mark or ".") if isinstance(chunk, str) else chunk
        if numbers is None:
            return None
        parts.append(numbers)
    if mark is None:  # Nothing settles it, but in a comma-separated file a point is a point.
        doubtful = "," if layout.sep == "," else ".,"
        marked = [chunk for chunk in chunks if any(c in chunk for c in doubtful)]
        for cell in _cells(marked):
            if any(c in cell for c in doubtful):
                raise layout.fault(
                    j,
                    cell,
                    f"{cell.strip()!r} is ambiguous. It is {read_number(cell, '.'):g} with "
                    "decimal='.' "
                    f"and {read_number(cell, ',') or 0:g} with decimal=','. Pass one "
                    "(--decimal on the command line).",
                )
    values = np.concatenate(parts)
    whole = (
        not any((mark or ".") in chunk for chunk in _texts(chunks)) and (abs(values) < 2**53).all()
    )
    return values.astype(np.int64) if whole and (values == values.round()).all() else values


def _words(layout: Layout, j: int, chunks: Chunks, mark: str) -> Column:
    """A column that is not all numbers. Only an empty cell is missing: NA may be Namibia."""
    seen: defaultdict[str, int] = defaultdict()
    seen.default_factory = seen.__len__
    codes = np.concatenate(
        [np.fromiter(map(seen.__getitem__, c.split("\0")), np.intp) for c in chunks]
    )
    if all(
        read_number(cell, ".") is not None or read_number(cell, ",") is not None for cell in seen
    ):
        cell = next(cell for cell in seen if read_number(cell, mark) is None)
        raise layout.fault(
            j,
            cell,
            f"{cell.strip()!r} has {OTHER_MARK[mark]!r} as its decimal mark, but other "
            "numbers have "
            f"{mark!r}, so the column is ambiguous. Write them all in one way.",
        )
    words = [unicodedata.normalize("NFC", cell.strip()) or None for cell in seen]
    if all(word in (None, "TRUE", "FALSE", "True", "False", "true", "false") for word in words):
        truths = [word and word.lower() == "true" for word in words]
        return (
            Categorical.in_sorted_order(codes, truths)
            if None in truths
            else np.array(truths)[codes]
        )
    return Categorical.in_sorted_order(codes, words)
