"""The private copy that each algorithm works on."""

from fractions import Fraction
from typing import Any, Literal

import numpy as np

from ..checks import Array, real_array, real_matrix, require_finite
from ..errors import LinregError


def working_copy(A: Any, name: str = "A", order: Literal["C", "F"] = "C") -> Array:
    """Copy A as float64, or as fractions if it holds any.

    A copy leaves the caller's array alone, and an integer array would truncate 1/2 to 0.
    """
    if getattr(A, "dtype", None) == "O" and any(isinstance(a, Fraction) for a in np.ravel(A)):
        return np.asarray(np.frompyfunc(Fraction, 1, 1)(A))
    copy = np.array(real_array(A, name), dtype=float, order=order, ndmin=1)
    require_finite(copy, name)
    return copy


def working_columns(A: Any) -> Array:
    """Copy a matrix as float64, keeping each column contiguous in memory."""
    return working_copy(real_matrix(A, "A"), order="F")


def square_system(A: Any, b: Any = None) -> tuple[Array, Array]:
    """Copy a square A and a right-hand side b (a vector, or a matrix of them)."""
    A = working_copy(A)
    b = A[:, :0] if b is None and A.ndim == 2 else working_copy(b, "b")
    if A.shape != (len(b), len(b)) or b.ndim > 2 or not A.size:
        raise LinregError(
            f"Expected a square matrix and one right-hand entry for each row, but the shapes are "
            f"{A.shape} and {b.shape}. For more rows than columns use lstsq."
        )
    return A, b
