"""Gaussian elimination with partial pivoting."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..checks import EPS, Array
from ..errors import BreakdownError
from .triangular import back_substitute
from .working import square_system


def elimination_steps(A: Any, b: Any) -> Iterator[tuple[int, Array]]:
    """Reduce [A | b] to triangular form, yielding (pivot row, working array) for each column.

    The pivot is the largest entry left in its column, so no multiplier exceeds 1 and rounding
    errors are not magnified. Each multiplier is stored where it made a zero. Costs 2p³/3 flops.
    """
    M = np.column_stack(square_system(A, b))
    eps = 0 if M.dtype == object else EPS  # Fractions have no rounding error.
    for k in range(len(M)):
        pivot = k + int(np.argmax(abs(M[k:, k])))
        M[[k, pivot]] = M[[pivot, k]]
        subtracted = abs(M[k, :k]) @ abs(M[:k, k])
        if abs(M[k, k]) <= k * eps * subtracted:  # Zero, or nothing but rounding error.
            raise BreakdownError(
                f"Elimination found no pivot in column {k + 1}: the matrix is singular"
                f"{' to working precision' if eps else ''}. That column depends on earlier ones."
            )
        M[k + 1 :, k] /= M[k, k]
        M[k + 1 :, k + 1 :] -= np.outer(M[k + 1 :, k], M[k, k + 1 :])
        yield pivot, M


def solve(A: Any, b: Any) -> Array:
    """Solve Ax = b for square A: eliminate, then substitute.

    >>> solve([[0, 2], [1, 1]], [1, 2])
    array([1.5, 0.5])
    """
    *_, (_, M) = elimination_steps(A, b)
    p = len(M)
    return back_substitute(M[:, :p], M[:, p:]).reshape(np.shape(b))


def inverse(A: Any) -> Array:
    """Return A⁻¹ by solving AX = I. To find A⁻¹b, `solve` is cheaper and more accurate.

    >>> inverse([[2, 1], [1, 1]])
    array([[ 1., -1.],
           [-1.,  2.]])
    """
    A, _ = square_system(A)
    return solve(A, 0 * abs(A) + np.eye(len(A), dtype=int))  # I, in A's own kind of number.
