"""Results, and how they are told: as text for a person, and as Gradescope's results.json."""

from dataclasses import dataclass, field
from typing import Any

from ..data.display import printable, text_grid

PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"
WAITING, MARKED = "to be marked", "marked"  # By a person.


@dataclass
class Mark:
    """The verdict on one exercise."""

    name: str
    status: str
    score: float
    max_score: float
    output: str = ""
    mistakes: list[str] = field(default_factory=list)
    visibility: str = "visible"
    timed_out: bool = False
    answer: str = ""  # For a person to mark: text, or a PNG in base 64.


@dataclass
class Result:
    marks: list[Mark]
    notes: list[str]
    slow_top_level: bool = False
    attention: list[str] = field(default_factory=list)  # What a person should look at.
    fingerprint: str = ""  # The same for work that differs only in names and comments.
    total: float | None = None  # If the instructor's rules make it other than the sum.

    @property
    def timed_out(self) -> list[str]:
        names = [mark.name for mark in self.marks if mark.timed_out]
        return [*names, "the top level"] if self.slow_top_level else names

    @property
    def score(self) -> float:
        return round(sum(m.score for m in self.marks) if self.total is None else self.total, 6)

    @property
    def waiting(self) -> list[str]:
        """The answers that must be marked before there is a score."""
        return [m.name for m in self.marks if m.status == WAITING and self.total is None]

    @property
    def max_score(self) -> float:
        return round(sum(mark.max_score for mark in self.marks), 6)

    def to_gradescope(self) -> dict[str, Any]:
        tests = [
            {
                "name": mark.name,
                "status": PASSED if mark.status in (PASSED, WAITING) else FAILED,
                "score": mark.score,
                "max_score": mark.max_score,
                "output": safe(mark.output),
                "output_format": "text",
                "visibility": mark.visibility,
            }
            for mark in self.marks
        ]
        return {
            "score": self.score,
            "output": safe("\n\n".join(self.notes)),
            "output_format": "text",
            "tests": tests,
        }

    def to_text(self) -> str:
        """For the student. A "hidden" exercise is left out, and then so is the total."""
        if not self.marks:
            return safe("\n\n".join(self.notes))
        marks = [mark for mark in self.marks if mark.visibility != "hidden"]
        rows = [
            ["exercise", "status", "score"],
            *([m.name, m.status, f"{_shown(m)} / {m.max_score:g}"] for m in marks),
        ]
        if len(marks) == len(self.marks):
            rows.append(
                ["total", "so far" if self.waiting else "", f"{self.score:g} / {self.max_score:g}"]
            )
        details = [
            f"{mark.name}\n{'-' * len(mark.name)}\n{mark.output}"
            for mark in marks
            if mark.output
            and mark.status in (FAILED, MARKED)
            or (mark.status == NOT_STARTED and "\n" in mark.output)
        ]
        return safe("\n\n".join([*self.notes, *details, text_grid(rows)]))


def safe(text: str) -> str:
    """Students' text, with nothing in it that a terminal would act on."""
    return "\n".join(map(printable, text.split("\n")))


def _shown(mark: Mark) -> str:
    return "?" if mark.status == WAITING else f"{mark.score:g}"
