"""Gradebooks: our own CSV, and a Canvas export or Moodle worksheet with its grades filled in."""

import codecs
import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..data.cells import read_number
from ..data.table import spreadsheet_cell
from ..data.text import decode
from ..errors import LinregError, listing, unknown
from .feedback import Result

MAX_BYTES = 50 * 2**20


def to_csv(rows: Iterable[Iterable[Any]], sep: str = ",", bom: bool = True) -> str:
    """Text stays text. A lone dash, which Moodle writes for "never", and numbers are left alone."""

    def cell(value: Any) -> Any:
        plain = isinstance(value, str) and re.fullmatch(r"-?[\d.,]*", value)
        return value if plain else spreadsheet_cell(value)

    text = io.StringIO()
    csv.writer(text, delimiter=sep).writerows(map(cell, row) for row in rows)
    return "\ufeff" * bom + text.getvalue()  # The mark tells Excel that this is UTF-8.


class PlatformSheet:
    """A platform's own gradebook. Only the cells of one column change, and only in a copy."""

    def __init__(self, path: Path, title: str, total: float, column: str | None = None) -> None:
        try:
            if path.stat().st_size > MAX_BYTES:
                raise LinregError(f"it is over the limit of {MAX_BYTES // 2**20} MiB.")
            raw = path.read_bytes()
            text = re.sub(r"\Asep=.[\r\n]+", "", decode(raw))
            self._bom, self._sep = (
                raw.startswith(codecs.BOM_UTF8),
                max(",;\t", key=text.lstrip().partition("\n")[0].count),
            )
            rows = csv.reader(
                io.StringIO(text, newline=None), delimiter=self._sep, skipinitialspace=True
            )
            self.rows = [row for row in rows if any(map(str.strip, row))] or [[]]
            self._header = list(map(_plain, self.rows[0]))
            if any(any(row[len(self._header) :]) for row in self.rows):
                raise LinregError(
                    "a row has more cells than the first line has headings. Download it again."
                )
            self.rows = [row + [""] * (len(self._header) - len(row)) for row in self.rows]
            self.notes: list[str] = []
            self._maximum = (
                self._canvas(title, total, column)
                if "ID" in self._header[1:3]
                else self._moodle(column)
            )
        except (LinregError, OSError, csv.Error) as error:
            raise LinregError(f"Cannot use the gradebook {path}: {error}") from None
        if self._maximum is None:
            self.notes.append("The gradebook gives no maximum, so scores were entered as they are.")
        elif self._maximum != total:
            self.notes.append(
                f"Scores out of {total:g} were scaled to the gradebook's maximum of "
                f"{self._maximum:g}."
            )

    def _find(self, name: str) -> list[int]:
        """Columns with this heading, with or without the number that Canvas adds to it."""
        return [
            j
            for j, cell in enumerate(self._header)
            if name.lower() in (cell.lower(), re.sub(r" \(\d+\)$", "", cell.lower()))
        ]

    def _canvas(self, title: str, total: float, column: str | None) -> float | None:
        self._ids = [_plain(row[self._header.index("ID")]).removesuffix(".0") for row in self.rows]
        found = self._find(column or title)
        points = next((row for row in self.rows if "Points Possible" in _plain(row[0])), None)
        if len(found) > 1:
            raise LinregError(
                f"several columns fit: {listing(self._header[j] for j in found)}. Name one in "
                "full with --column."
            )
        if column and not found:
            raise LinregError(unknown("column", column, self._header))
        if not found:
            for row in self.rows:
                row.append(title if row is self.rows[0] else f"{total:g}" if row is points else "")
            self.notes.append(
                f"No column is called {title!r}, so one was added, and Canvas will make a new "
                "assignment. To fill an existing one, pass --column."
            )
        self._column = found[0] if found else len(self._header)
        return _number(points[self._column]) if points else None

    def _moodle(self, column: str | None) -> float | None:
        """Headings are in the teacher's language, so the identifier is known by its form."""
        for j in sorted(range(len(self._header)), key=lambda j: self._header[j] != "Identifier"):
            matches = [
                re.fullmatch(r"[^\W\d][^\d@]*(\d+)", row[j].strip()) for row in self.rows[1:]
            ]
            if matches and all(matches):
                self._ids = ["", *(match[1] for match in matches if match)]
                break
        else:
            raise LinregError(
                "its first line is not that of a Canvas export (Student, ID, ...) or a Moodle "
                "grading worksheet. Download it again."
            )
        if not (found := self._find(column or "Grade")):
            raise LinregError(
                unknown("column", column or "Grade", self._header)
                + " Name the grade's column with --column."
            )
        self._column, maximum = found[0], self._find("Maximum grade")
        return _number(self.rows[1][maximum[0]]) if maximum else None

    def filled(self, results: Mapping[str, Result]) -> str:
        """The sheet with the score of each student, by ID. Anyone excused stays excused."""
        rows = [list(row) for row in self.rows]
        for row, student in zip(rows[1:], self._ids[1:]):
            if student in results and row[self._column].strip().upper() != "EX":
                result = results[student]
                score = result.score * (
                    self._maximum / result.max_score if self._maximum and result.max_score else 1
                )
                row[self._column] = f"{score:.2f}".replace(".", "," if self._sep == ";" else ".")
        return to_csv(rows, self._sep, self._bom)

    def has(self, student_id: str) -> bool:
        return bool(student_id) and student_id in self._ids[1:]


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip()


def _number(cell: str) -> float | None:
    """A maximum score. Guessing at one would put every grade on the wrong scale."""
    if not (text := _plain(cell)):
        return None
    value = read_number(text, ".") or read_number(text, ",")
    if value is None or not 0 <= value < math.inf:
        raise LinregError(f"its maximum score is {cell!r}. Make that a number.")
    return value or None
