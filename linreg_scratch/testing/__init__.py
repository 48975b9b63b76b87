"""Hypothesis strategies and mathematical properties, for our tests, the grader and your own.

A strategy makes inputs. A property takes those inputs and a result, and raises `Violation` (an
AssertionError) if the result breaks a law by more than rounding can explain.
"""

from .exact import exact_lstsq, exact_standard_errors
from .properties import (
    Violation,
    agrees_with_lstsq,
    close,
    is_orthonormal,
    is_qr,
    is_triangular,
    multiplies_to,
    residual_is_orthogonal,
    rounding,
    solves,
)
from .sampling import sample
from .strategies import (
    labels,
    matrices,
    positive_definite_matrices,
    regression_problems,
    square_systems,
    triangular_systems,
)

__all__ = [
    "Violation", "agrees_with_lstsq", "close", "exact_lstsq", "exact_standard_errors",
    "is_orthonormal", "is_qr", "is_triangular", "labels", "matrices", "multiplies_to",
    "positive_definite_matrices", "regression_problems", "residual_is_orthogonal", "rounding",
    "sample", "solves", "square_systems", "triangular_systems",
]  # fmt: skip
