"""The instructor's own file of marks, overrides and the late rule. It is only ever read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import LinregError, listing, unknown
from ..assignment import Assignment
from ..feedback import MARKED, NOT_STARTED, Result
from ..settings import number, quoted, read_toml, require_keys, table, text
from .handin import Handin

FORMAT = 1
TOTAL = "total"
_TEMPLATE = """\
# Your own marks. `grade` reads this file on every run, and never changes it.
# Name a student by their id, or as their file in feedback/ begins: "name id".
format = {format}

[late]
percent_per_day = 0  # Of the student's score, for each day or part of one.

# To set or excuse someone's lateness: "id" = 2
[late.days]

# To replace a whole score, whatever the late rule: "id" = 17
[marks.total]

# A heading [marks.NAME] holds marks for a question, or overrides for an exercise:
# "id" = 4
# "id" = {{ score = 3, comment = "What the student will read." }}
"""


def template(assignment: Assignment) -> str:
    questions = [name for name, item in assignment.items.items() if item.exercise.is_for_a_person]
    headings = "".join(f"\n[marks.{n if n.isascii() else quoted(n)}]\n" for n in questions)
    return _TEMPLATE.format(format=FORMAT) + headings


class Given(NamedTuple):
    score: float
    comment: str = ""


@dataclass
class Marks:
    """Students are known by their position in the class."""

    given: dict[tuple[str, int], Given] = field(default_factory=dict)  # By exercise and student.
    percent_per_day: float = 0
    days: dict[int, float] = field(default_factory=dict)
    strangers: list[str] = field(default_factory=list)  # Named in the file, but not in the class.

    @classmethod
    def read(cls, path: Path, assignment: Assignment, students: Sequence[Handin]) -> "Marks":
        try:
            return cls()._filled(read_toml(path, FORMAT), assignment, students)
        except LinregError as error:
            raise LinregError(f"Cannot use the marks in {path}: {error}") from None

    def _filled(
        self, settings: dict[str, Any], assignment: Assignment, students: Sequence[Handin]
    ) -> "Marks":
        require_keys(settings, ("format", "late", "marks"))
        require_keys(late := table(settings, "late"), ("percent_per_day", "days"))
        self.percent_per_day = number(late.get("percent_per_day", 0), "percent_per_day", 0, 100)
        for k, days in self._by_student(table(late, "days"), students).items():
            self.days[k] = number(days, f"The days for {students[k].label}", 0, 1000)
        points = {name: item.points for name, item in assignment.items.items()}
        points[TOTAL], marks = assignment.total, table(settings, "marks")
        for name in (name for name in marks if table(marks, name)):
            if name not in points:
                raise LinregError(unknown("exercise", name, points))
            for k, entry in self._by_student(marks[name], students).items():
                entry = entry if isinstance(entry, dict) else {"score": entry}
                require_keys(entry, Given._fields)
                what = f"The mark for {students[k].label} in {name}"
                if "score" not in entry:
                    raise LinregError(f"{what} has no score. Write score = and a number.")
                score = number(entry["score"], what, 0, points[name])
                self.given[name, k] = Given(score, text(entry, "comment"))
        return self

    def _by_student(self, entries: dict[str, Any], students: Sequence[Handin]) -> dict[int, Any]:
        found = {}
        for key, entry in entries.items():
            fits = [k for k, student in enumerate(students) if key == student.label]
            fits = fits or [k for k, student in enumerate(students) if student.is_called(key)]
            if len(fits) > 1:
                labels = listing(quoted(students[k].label) for k in fits)
                raise LinregError(f"{key!r} could be any of {labels}. Write one in full.")
            if not fits:
                self.strangers.append(key)
            elif fits[0] in found:
                raise LinregError(f"{students[fits[0]].label} is named twice under one heading.")
            else:
                found[fits[0]] = entry
        return found

    def days_late(self, k: int, student: Handin) -> float:
        return self.days.get(k, student.days_late)

    def applied(self, result: Result, k: int, student: Handin, assignment: Assignment) -> Result:
        """The result with the instructor's marks in it, and then the late rule or a set total."""
        marks, notes = list(result.marks), []
        if not marks and any((name, k) in self.given for name in (*assignment.names, TOTAL)):
            marks = [item.mark(NOT_STARTED, 0, "") for item in assignment.items.values()]
        for j, mark in enumerate(marks):
            if given := self.given.get((mark.name, k)):
                automatic = "" if mark.answer or mark.status == NOT_STARTED else mark.output
                output = "\n".join(filter(None, [given.comment, automatic]))
                marks[j] = replace(mark, status=MARKED, score=given.score, output=output)
        result = replace(result, marks=marks)
        percent = min(100, self.percent_per_day * self.days_late(k, student))
        if given := self.given.get((TOTAL, k)):
            result.total, notes = given.score, [f"Your instructor set the total. {given.comment}"]
        elif percent and marks and not result.waiting:
            notes = [f"It was late, which takes {percent:g}% from a score of {result.score:g}."]
            result.total = round(result.score * (1 - percent / 100), 2)
        return replace(result, notes=[*map(str.strip, notes), *result.notes])
