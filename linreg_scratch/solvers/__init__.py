"""Least squares by a named textbook method, and by the default that chooses for you."""

from .api import METHODS, lstsq
from .compare import Comparison, compare_solvers, correct_digits
from .default import Solution, solve_least_squares

__all__ = [
    "METHODS",
    "Comparison",
    "Solution",
    "compare_solvers",
    "correct_digits",
    "lstsq",
    "solve_least_squares",
]
