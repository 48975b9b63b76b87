"""A platform's own gradebook. Only the cells that we have a mark for change, and only in a copy."""

import codecs
import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ...data.cells import read_number, shown_mark
from ...data.text import decode
from ...errors import LinregError, listing, unknown
from .downloads import ANONYMOUS, CANVAS, MOODLE, Download
from .handin import Handin

MAX_BYTES = 50 * 2**20


def to_csv(rows: Iterable[Iterable[Any]], sep: str = ",", bom: bool = True) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=sep).writerows(rows)
    return ("\ufeff" if bom else "") + text.getvalue()  # The mark tells Excel that this is UTF-8.


def read_rows(path: Path) -> tuple[list[list[str]], str, bool]:
    """The rows, all of one length; the separator; and whether there is a byte order mark."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LinregError(f"it is over the limit of {MAX_BYTES >> 20} MiB.")
        raw = path.read_bytes()
        text = re.sub(r"\Asep=.[\r\n]+", "", decode(raw))
        sep = max(",;\t", key=text.lstrip().partition("\n")[0].count)
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=sep)
        header, *body = [row for row in lines if any(map(str.strip, row))] or [[]]
        if any(any(row[len(header) :]) for row in body):
            raise LinregError("a row has more cells than there are headings. Download it again.")
        rows = [row + [""] * (len(header) - len(row)) for row in (header, *body)]
        return rows, sep, raw.startswith(codecs.BOM_UTF8)
    except (LinregError, OSError, csv.Error) as error:
        raise LinregError(f"Cannot use the gradebook {path}: {error}") from None


def read_gradebook(path: Path, title: str, total: float, column: str | None) -> "Gradebook":
    rows, sep, bom = read_rows(path)
    kind = CanvasExport if "ID" in map(_plain, rows[0][1:3]) else MoodleWorksheet
    try:
        return kind(rows, sep, bom, title, total, column)
    except LinregError as error:
        raise LinregError(f"Cannot use the gradebook {path}: {error}") from None


class Gradebook:
    """`ids` and `names` are by row, for the rows that are students. `column` holds the grades."""

    platform: str
    ids: dict[int, str]
    names: dict[int, str]
    column: int

    def __init__(
        self,
        rows: list[list[str]],
        sep: str,
        bom: bool,
        title: str,
        total: float,
        column: str | None,
    ) -> None:
        self.rows, self._sep, self._bom, self._total = rows, sep, bom, total
        self.header, self.notes = list(map(_plain, rows[0])), list[str]()
        written = _plain(self._find_grades(title, column))
        self._mark = shown_mark([written]) if re.search("[.,]", written) else None
        self._maximum = read_number(written, self._mark or ".") if written else 0.0
        if (
            self._maximum is None
            or not 0 <= self._maximum < math.inf
            or (self._mark is None and re.search("[.,]", written))
        ):
            raise LinregError(f"its maximum score is {written!r}. Make that a plain number.")
        if not self._maximum:
            self.notes.append("The gradebook gives no maximum, so scores were entered as they are.")
        elif self._maximum != total:
            self.notes.append(f"Scores out of {total:g} were scaled to the gradebook's {written}.")

    def _find_grades(self, title: str, column: str | None) -> str:
        """Set the attributes above, and return the maximum score as it is written."""
        raise NotImplementedError

    def _rows_of(self, handins: list[Handin]) -> list[list[int]]:
        raise NotImplementedError

    def _is_locked(self, row: list[str]) -> bool:
        raise NotImplementedError

    def _headed(self, name: str) -> list[int]:
        """Columns with this heading, with or without the number that Canvas adds to it."""
        headings = enumerate(cell.lower() for cell in self.header)
        return [j for j, cell in headings if name.lower() in (cell, re.sub(r" \(\d+\)$", "", cell))]

    def match(self, download: Download) -> list[list[int]]:
        """The rows of each hand-in: one for a student, several for a team, none if in doubt."""
        if download.layout == ANONYMOUS:
            raise LinregError(
                "The download is anonymous, and its ids appear nowhere in a gradebook. Download it "
                "again once names are shown, or leave out --gradebook."
            )
        rows = self._rows_of(download.handins) if download.layout == self.platform else []
        claimed = [i for found in rows for i in found]
        shared = {i for i, j in zip(sorted(claimed), sorted(claimed)[1:]) if i == j}
        if not set(claimed) - shared:
            raise LinregError(
                f"Nothing can be filled in: no student in this {self.platform} gradebook matches "
                f"the download, which has {download.layout} names. Download both from the same "
                "assignment, without renaming files, or leave out --gradebook."
            )
        return [[i for i in found if i not in shared] for found in rows]

    def without_work(self, claimed: list[list[int]], ids: list[str]) -> dict[int, Handin]:
        """An empty hand-in, by row, for each of these students who handed in nothing."""
        idle = self.ids.keys() - {i for rows in claimed for i in rows}
        return {i: Handin(self.names[i], self.ids[i]) for i in sorted(idle) if self.ids[i] in ids}

    def inform(self, handin: Handin, rows: list[int]) -> None:
        """Tell a hand-in what its rows say: its students' other identities, and how late it is."""
        for i in rows:
            cells = [_plain(cell) for cell in self.rows[i]]
            handin.aliases += [self.ids[i], *(c for c in cells if re.fullmatch(r"\S+@\S+", c))]
            for j in self._headed("Status"):
                handin.days_late = max(handin.days_late, _days_late(cells[j]))

    @property
    def shows_lateness(self) -> bool:
        """Canvas does so in its files' names. Moodle's words are read only in English."""
        return self.platform == CANVAS or bool(self._headed("Grade") and self._headed("Status"))

    def fill(self, scores: Mapping[int, float]) -> tuple[str, int, list[str]]:
        """The sheet with these scores by row, how many went in, and what a person should know."""
        rows, notes, count = [list(row) for row in self.rows], [], 0
        mark = self._mark or ("," if self._sep == ";" else ".")
        for i, score in scores.items():
            scale = self._maximum / self._total if self._maximum and self._total else 1
            old, new = rows[i][self.column].strip(), f"{score * scale:.2f}".replace(".", mark)
            is_empty, is_same = old in ("", "-"), read_number(old, mark) == read_number(new, mark)
            if self._is_locked(rows[i]) or (score == 0 and not is_empty and not is_same):
                notes.append(f"{self.names[i]} keeps {old or 'no mark'}; we would give {new}.")
                continue
            if not is_empty and not is_same:
                notes.append(f"{self.names[i]} had {old}, which was replaced by {new}.")
            rows[i][self.column], count = old if is_same else new, count + 1
        return to_csv(rows, self._sep, self._bom), count, notes


class CanvasExport(Gradebook):
    platform = CANVAS

    def _find_grades(self, title: str, column: str | None) -> str:
        j, found = self.header.index("ID"), self._headed(column or title)
        ids = {i: _plain(row[j]).removesuffix(".0") for i, row in enumerate(self.rows) if i}
        self.ids = {i: number for i, number in ids.items() if number}
        self.names = {i: ", ".join(self.rows[i][:j]) for i in self.ids}
        points = next((row for row in self.rows if "Points Possible" in _plain(row[0])), None)
        if len(found) > 1:
            names = listing(self.header[j] for j in found)
            raise LinregError(f"several columns fit: {names}. Name one in full with --column.")
        if column and not found:
            raise LinregError(unknown("column", column, self.header))
        if not found:
            for row in self.rows:
                row.append(f"{self._total:g}" if row is points else "")
            self.rows[0][-1] = title
            self.notes.append(
                f"No column is called {title!r}, so one was added, and Canvas will make a new "
                "assignment. To fill an existing one, pass --column."
            )
        self.column = found[0] if found else len(self.header)
        return points[self.column] if points else ""

    def _rows_of(self, handins: list[Handin]) -> list[list[int]]:
        rows = {number: [i] for i, number in self.ids.items()}
        found = [rows.get(handin.id, []) for handin in handins]
        others = [h.name for h, i in zip(handins, found) if i and not self._is_own(h, i[0])]
        if others:
            self.notes.append(
                f"{listing(others, len(others))}: if these are groups, Canvas gives only one "
                "member's id, so only that row was filled. Copy the mark to the other members."
            )
        return found

    def _is_own(self, handin: Handin, i: int) -> bool:
        return sorted("".join(_words(handin.name))) == sorted("".join(_words(self.names[i])))

    def _is_locked(self, row: list[str]) -> bool:
        """Excused, or not given this assignment."""
        return row[self.column].strip().upper() in ("EX", "N/A")


class MoodleWorksheet(Gradebook):
    """Headings are in the teacher's language, so columns are known by what they hold."""

    platform = MOODLE

    def _cells(self, j: int) -> list[str]:
        return [_plain(row[j]) for row in self.rows[1:]] if j < len(self.header) else [""]

    def _find_grades(self, title: str, column: str | None) -> str:
        for j in sorted(range(len(self.header)), key=lambda j: self.header[j] != "Identifier"):
            found = [re.fullmatch(r"([^\W\d][^\d@]*)(\d+)", cell) for cell in self._cells(j)]
            if found and all(found):
                self.ids = {i: match[2] for i, match in enumerate(found, 1) if match}
                self._participant, self._name_column = (
                    _words(found[0][1] if found[0] else ""),
                    j + 1,
                )
                break
        else:
            raise LinregError(
                "its first line is not that of a Canvas export (Student, ID, ...) or a Moodle "
                "grading worksheet. Download it again."
            )
        self.names = {i: " ".join(self.rows[i][j : j + 2][::-1]) for i in self.ids}
        self.column = self._grade_column(column)
        maximum = self._cells(self.column + 1)[0]  # It always follows the grade.
        if "\n" in maximum or re.search(r"[^\W\d]", maximum):
            raise LinregError(
                f"{self.header[self.column]} is on a scale ({listing(maximum.splitlines())}), and "
                "Moodle would skip numbers. Set the assignment's grade type to Point."
            )
        return maximum.strip("-")

    def _grade_column(self, column: str | None) -> int:
        if found := self._headed(column or "Grade"):
            return found[0]
        for j in reversed(range(1, len(self.header))) if column is None else ():
            cells = set(self._cells(j))
            if len(cells) == 1 and re.fullmatch(r"\d+[.,]\d\d", cells.pop()):
                return j - 1
        complaint = unknown("column", column or "Grade", self.header)
        raise LinregError(f"{complaint} Name the grade's column with --column.")

    def _rows_of(self, handins: list[Handin]) -> list[list[int]]:
        """In team work a folder's number is the group's, so the group's name must be matched."""
        rows = {number: i for i, number in self.ids.items()}
        alone = [
            [rows[h.id]] if h.id in rows and self._is_own(h, rows[h.id]) else [] for h in handins
        ]
        by_team = []
        for j in range(self._name_column + 1, self.column):
            members: dict[str, list[int]] = {}
            for i, cell in enumerate(self._cells(j), 1):
                members.setdefault("".join(_words(cell)), []).append(i)
            by_team.append([members.get("".join(_words(h.name)) or "?", []) for h in handins])
        return max([*by_team, alone], key=lambda found: sum(map(bool, found)))

    def _is_own(self, handin: Handin, i: int) -> bool:
        """A folder may add a group or a user name, and under blind marking has no name at all."""
        theirs, cells = _words(handin.name), self.rows[i][self._name_column :][:1]
        is_blind = "".join(theirs).endswith("".join(self._participant))
        return is_blind or all(word in "".join(theirs) for word in _words("".join(cells)))

    def _is_locked(self, row: list[str]) -> bool:
        return any(row[j] == "No" for j in self._headed("Grade can be changed"))


def _days_late(status: str) -> int:
    """Moodle gives the two largest units of the delay. A part of a day counts as a whole one.

    >>> _days_late("Submitted for grading - 1 day 3 hours late"), _days_late("Submitted - Graded")
    (2, 0)
    """
    late = re.search(r"((?:\d+ [a-z]+ ){1,2})late\b", status)
    parts = re.findall(r"(\d+) (year|day|)", late[1] if late else "")
    days = sum(int(count) * {"year": 365, "day": 1, "": 0}[unit] for count, unit in parts)
    return days + any(unit == "" for _, unit in parts)


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip()


def _words(name: str) -> list[str]:
    """Without the case, accents and punctuation that a file's name may lose."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", "".join(letters).casefold())
