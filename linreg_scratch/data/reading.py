"""`read_csv`: a file as people really save it, or a message that says what is wrong with it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..checks import whole_number
from ..errors import LinregError
from .cells import NUMBER_LIKE, OTHER_MARK, read_number, read_numbers, shown_mark
from .columns import Categorical, Column
from .layout import Layout
from .table import Table

MAX_FILE_BYTES = 2**30
NOT_TEXT = {
    b"PK\x03\x04": "an Excel or OpenDocument workbook (or another zip archive)",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF": "a PDF document",
}
Chunks = list[str]  # A column's cells, a few hundred to a string, joined by NULs.


def read_csv(
    path: str | os.PathLike[str],
    *,
    sep: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    encoding: str | None = None,
) -> Table:
    """Read a table of comma-, semicolon- or tab-separated text.

    The separator, the decimal mark, the header's line (counted from 1) and the encoding (UTF-8,
    UTF-16 or Windows-1252) are worked out unless given. What could be read in two ways is refused.
    """
    if decimal not in (None, ".", ","):
        raise LinregError(f"decimal must be '.' or ',', not {decimal!r}.")
    if sep is not None and (len(sep) != 1 or sep in '"\r\n'):
        raise LinregError(f"sep must be one character, such as ';', not {sep!r}.")
    if header is not None:
        whole_number(header, "header, the line that holds the names,", 1)
    try:
        return _table(Layout(_text(Path(path), encoding), sep, header), decimal)
    except OSError as error:
        raise LinregError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except LinregError as error:
        raise LinregError(f"Cannot read {path}: {error}") from None


def _text(path: Path, encoding: str | None) -> str:
    from charset_normalizer import from_bytes

    if path.stat().st_size > MAX_FILE_BYTES:
        raise LinregError(
            f"it is over the limit of {MAX_FILE_BYTES // 2**20:,} MiB. Take a sample."
        )
    raw = path.read_bytes()
    for signature, kind in NOT_TEXT.items():
        if raw.startswith(signature):
            raise LinregError(f"line 1 shows that it is {kind}, not text. Save the table as CSV.")
    try:
        found = (
            raw.decode(encoding)
            if encoding
            else from_bytes(
                raw,
                cp_isolation=["utf_8", "utf_16", "cp1252"],
                threshold=100.0,
                preemptive_behaviour=False,
            ).best()
        )
    except (LookupError, UnicodeError) as error:
        raise LinregError(f"encoding={encoding!r} does not fit it ({error}).") from None
    if found is None or "\0" in (text := str(found)):
        raise LinregError(
            "it is not text in UTF-8, UTF-16 or Windows-1252. Name its encoding, or save it as CSV UTF-8."
        )
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _table(layout: Layout, decimal: str | None) -> Table:
    columns: list[Chunks] = [[] for _ in layout.names]
    for chunk in layout.column_chunks():
        for chunks, cells in zip(columns, chunk):
            chunks.append("\0".join(cells))
    if not columns[0]:
        raise LinregError(
            f"there are no rows of data under the header on line {layout.header_line}."
        )
    _check_last_row(layout, [chunks[-1].rpartition("\0")[2] for chunks in columns])

    own_marks = [decimal or _mark(chunks) for chunks in columns]
    marks = set(own_marks) - {None}
    shared = marks.pop() if len(marks) == 1 else None
    table = {}
    for j, (name, chunks) in enumerate(zip(layout.names, columns)):
        if name or any(chunk.strip("\0 ") for chunk in chunks):
            table[name or f"Unnamed: {j}"] = _column(layout, j, chunks, own_marks[j] or shared)
    return Table(table)


def _check_last_row(layout: Layout, row: list[str]) -> None:
    """Two faults show only at the end: a line of totals, and a quotation that swallowed the rest."""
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


def _column(layout: Layout, j: int, chunks: Chunks, mark: str | None) -> Column:
    parts = []
    for chunk in chunks:
        numbers = read_numbers(chunk, mark or ".")
        if numbers is None:
            return _words(layout, j, chunks, mark or ".")
        parts.append(numbers)
    if mark is None:  # Nothing settles it, but in a comma-separated file a point is a point.
        doubtful = "," if layout.sep == "," else ".,"
        marked = [chunk for chunk in chunks if any(c in chunk for c in doubtful)]
        for cell in _cells(marked):
            if any(c in cell for c in doubtful):
                raise layout.fault(
                    j,
                    cell,
                    f"{cell.strip()!r} is ambiguous. It is {read_number(cell, '.'):g} with decimal='.' "
                    f"and {read_number(cell, ',') or 0:g} with decimal=','. Pass one (--decimal on the command line).",
                )
    values = np.concatenate(parts)
    whole = not any((mark or ".") in chunk for chunk in chunks) and (abs(values) < 2**53).all()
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
            f"{cell.strip()!r} has {OTHER_MARK[mark]!r} as its decimal mark, but other numbers have "
            f"{mark!r}, so the column is ambiguous. Write them all in one way.",
        )
    words = [cell.strip() or None for cell in seen]
    if all(word in (None, "TRUE", "FALSE", "True", "False", "true", "false") for word in words):
        truths = [word and word.lower() == "true" for word in words]
        return (
            Categorical.in_sorted_order(codes, truths)
            if None in truths
            else np.array(truths)[codes]
        )
    return Categorical.in_sorted_order(codes, words)
