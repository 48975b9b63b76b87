"""Exercises, and the grader that checks them and names the mistake."""

from .assignment import Assignment
from .catalogue import EXERCISES
from .engine import grade
from .exercise import Exercise, exercise
from .source import Submission

__all__ = ["EXERCISES", "Assignment", "Exercise", "Submission", "exercise", "grade"]
