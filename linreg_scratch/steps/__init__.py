"""Worked steps, observed from the routines that the package solves with, and practice problems."""

from .columns import explain_formula, explain_polynomial, explain_standardization
from .document import Explanation
from .least_squares import explain
from .problems import practice, practice_set

__all__ = [
    "Explanation",
    "explain",
    "explain_formula",
    "explain_polynomial",
    "explain_standardization",
    "practice",
    "practice_set",
]
