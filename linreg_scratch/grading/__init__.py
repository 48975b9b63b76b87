"""Exercises, and the grader that checks them and names the mistake."""

from .assignment import Assignment
from .engine import grade
from .exercise import Exercise, exercise, variable
from .exercises import EXERCISES
from .personal import personal
from .runner.submission import Submission

__all__ = [
    "EXERCISES", "Assignment", "Exercise", "Submission",
    "exercise", "grade", "personal", "variable",
]  # fmt: skip
