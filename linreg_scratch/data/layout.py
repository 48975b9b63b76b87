"""Where the table is in a CSV file's text: its separator, its header and its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from ..errors import LinregError
from .cells import MISSING, NUMBER_LIKE, read_number

MAX_FILE_COLUMNS = 20_000
Row = list[str]


class Layout:
    """The `names` and the body of the table in some text. Problems are reported by line."""

    def __init__(self, text: str, sep: str | None, header: int | None) -> None:
        self._bytes = text.encode(errors="replace")
        self.ends_with_quote = text[-1000:].rstrip(" \t\r\n,;").endswith('"')
        hint = re.match(r'"?sep=([^"\r\n])"?[,;\t]*(?:[\r\n]|\Z)', text, re.IGNORECASE)
        self._skip = header - 1 if header else int(bool(hint))
        self.sep = sep or (hint[1] if hint else max("\t;,", key=self._regularity))
        self.header_line, row = self._find_header(forced=header is not None)
        self.names = [" ".join(cell.split("\n")).strip() for cell in row[: _width(row)]]
        self._skip = self.header_line
        self._check_names()

    def _lines(self) -> Iterator[str]:
        """The lines from the current place on. Any line end becomes a newline."""
        return islice(io.TextIOWrapper(io.BytesIO(self._bytes), "utf-8"), self._skip, None)

    def numbered_rows(self, sep: str | None = None) -> Iterator[tuple[int, Row]]:
        """Yield each row that is not blank, with the number of the line on which it ends."""
        reader, line = _reader(self._lines(), sep or self.sep), self._skip
        try:
            for row in reader:
                line = self._skip + reader.line_num
                if _width(row):
                    yield line, row
        except csv.Error as error:
            raise LinregError(f"line {line + 1}: {error}. Is a quotation mark left open?") from None

    def _regularity(self, sep: str) -> tuple[int, bool]:
        """How many of the first rows this separator cuts into the same number of cells."""
        try:
            rows = [row for _, row in islice(self.numbered_rows(sep), 100)]
        except LinregError:
            rows = []
        widths = Counter(len(row) for row in rows if len(row) > 1 and not _is_comment(row))
        count = max(widths.values(), default=0)
        return count, sep == "," and not count

    def _find_header(self, forced: bool) -> tuple[int, Row]:
        """The first row as wide as the table. Narrower rows above it are a title."""
        rows = list(islice(self.numbered_rows(), 100))
        if not rows:
            raise LinregError("it is empty. Save the table with a header row and some data.")
        if forced:
            return rows[0]
        widths = Counter(_width(row) for _, row in rows if not _is_comment(row))
        if len(widths) > 1:
            del widths[1]
        usual = max(widths, key=lambda width: (widths[width], width), default=1)
        full = [
            i
            for i, (_, row) in enumerate(rows)
            if _width(row) >= usual and 2 * sum(map(bool, map(str.strip, row))) >= usual
        ] or [0]
        at = full[0]
        for i in full[1:]:  # A comment, or a title set off by a blank line, may be that wide too.
            titled = rows[i][0] > rows[at][0] + 1 or _is_comment(rows[at][1])
            below = rows[i + 1][1] if i + 1 < len(rows) else []
            if not (titled and not _has_data(rows[i][1]) and _has_data(below)):
                break
            at = i
        line, row = rows[at]
        if _has_data(row) and at and _width(rows[at - 1][1]) > 1:
            raise self._ragged(line, row, _width(rows[at - 1][1]))
        if _has_data(row):
            raise LinregError(
                f"line {line} holds numbers where the column names should be. Add a header row, "
                f"or pass header={line} if these are the names."
            )
        if len(rows) > at + 2 and _is_second_header(rows[at + 1][1], rows[at + 2][1]):
            raise LinregError(
                f"lines {line} and {rows[at + 1][0]} could each be the header. If the first is a "
                f"title, pass header={rows[at + 1][0]}; if the second holds units, delete it."
            )
        return line, row

    def _check_names(self) -> None:
        if len(self.names) > MAX_FILE_COLUMNS:
            raise LinregError(
                f"it has {len(self.names):,} columns; the limit is {MAX_FILE_COLUMNS:,}."
            )
        for name, count in Counter(filter(None, self.names)).items():
            if count > 1:
                raise LinregError(
                    f"line {self.header_line} has the duplicate header {name!r}, {count} times. "
                    "Give each column its own name."
                )

    def _ragged(self, line: int, row: Row, expected: int) -> LinregError:
        found = len(row) if len(row) < expected else _width(row)
        fix = (
            "Put quotes round any cell that contains"
            if found > expected
            else "Delete the line or add the missing"
        )
        return LinregError(
            f"line {line} has {found} cell{'s' * (found != 1)}, but the header has {expected} "
            f"columns. {fix} {self.sep!r}."
        )

    def _tidy(self, line: int, row: Row) -> Row | None:
        """The row at the header's width, or None if it is a comment."""
        width = len(self.names)
        if _width(row) <= width <= len(row):
            return row[:width]
        if _is_comment(row):
            return None
        raise self._ragged(line, row, width)

    def body(self) -> Iterator[tuple[int, Row]]:
        """Yield (line, row) for the data, one careful row at a time."""
        for line, row in self.numbered_rows():
            if tidy := self._tidy(line, row):
                yield line, tidy

    def column_chunks(self, quick: Callable[[list[str]], list[Any] | None]) -> Iterator[list[Any]]:
        """Yield the same data as `body`, as the columns of a batch of lines at a time.

        Each batch is offered to `quick` first. If that declines, the csv module reads it.
        """
        lines, size = self._lines(), 256
        try:
            while batch := list(islice(lines, size)):
                if columns := quick(batch) or self._columns(batch, lines):
                    yield columns
                size = 1024
        except (csv.Error, LinregError):
            for _ in self.body():  # Meet the fault again, this time counting lines.
                pass
            raise

    def _columns(self, batch: list[str], more: Iterator[str]) -> list[Any]:
        reader, rows, width = _reader(chain(batch, more), self.sep), [], len(self.names)
        for row in reader:  # A quoted cell may run on into the next batch.
            rows.append(row)
            if reader.line_num >= len(batch):
                break
        columns = list(zip(*rows)) if len(set(map(len, rows))) == 1 else []
        regular = len(columns) >= width and not any(map(any, columns[width:]))
        if regular and all(map(str.strip, columns[0])):
            return columns[:width]
        return list(zip(*filter(None, (self._tidy(0, row) for row in rows if _width(row)))))

    def fault(self, column: int, cell: str, problem: str) -> LinregError:
        line = next(line for line, row in self.body() if row[column] == cell)
        return LinregError(f"line {line}, column {self.names[column]!r}: {problem}")


def _reader(lines: Iterator[str], sep: str) -> Any:
    return csv.reader(lines, delimiter=sep, skipinitialspace=True)


def _width(row: Row) -> int:
    """The number of cells, not counting empty ones at the end."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def _is_comment(row: Row) -> bool:
    return row[0].startswith("#") and row[0].strip().upper() != "#N/A"


def _is_second_header(row: Row, below: Row) -> bool:
    """Whether there are words above every one of the next row's numbers."""
    above = [a.strip() for a, b in zip(row, below) if NUMBER_LIKE.fullmatch(b.strip())]
    words = [cell for cell in above if cell not in MISSING and not NUMBER_LIKE.fullmatch(cell)]
    return len(words) == len(above) > 1 and all(read_number(word) is None for word in words)


def _has_data(row: Row) -> bool:
    """Whether the row holds a number. A year may be a column's name, if it is not alone."""
    cells = [cell.strip() for cell in row if cell.strip()]
    numbers = [cell for cell in cells if NUMBER_LIKE.fullmatch(cell)]
    years = [cell for cell in numbers if re.fullmatch(r"(19|20)\d\d", cell)]
    return bool(numbers) and (numbers != years or numbers == cells)
