"""Triangular systems, where every factorization ends: each row has just one new unknown."""

from typing import Any

from ..checks import Array
from ..errors import BreakdownError
from .working import square_system


def forward_substitute(L: Any, b: Any) -> Array:
    """Solve Lx = b for lower triangular L, from the top: xᵢ = (bᵢ - Σ_{j<i} Lᵢⱼxⱼ) / Lᵢᵢ.

    Costs p² flops for each column of b. Fails on a zero diagonal entry.

    >>> forward_substitute([[2, 0], [1, 4]], [2, 3])
    array([1. , 0.5])
    """
    L, x = _nonsingular(L, b)
    for i in range(len(x)):
        x[i] = (x[i] - L[i, :i] @ x[:i]) / L[i, i]
    return x


def back_substitute(R: Any, b: Any) -> Array:
    """Solve Rx = b for upper triangular R, from the bottom: xᵢ = (bᵢ - Σ_{j>i} Rᵢⱼxⱼ) / Rᵢᵢ.

    Costs p² flops for each column of b. Fails on a zero diagonal entry.

    >>> back_substitute([[2, 1], [0, 4]], [3, 2])
    array([1.25, 0.5 ])
    """
    R, x = _nonsingular(R, b)
    for i in reversed(range(len(x))):
        x[i] = (x[i] - R[i, i + 1 :] @ x[i + 1 :]) / R[i, i]
    return x


def _nonsingular(T: Any, b: Any) -> tuple[Array, Array]:
    T, b = square_system(T, b)
    diagonal = T.diagonal().tolist()
    if 0 in diagonal:
        raise BreakdownError(
            f"The triangular matrix is singular: diagonal entry {diagonal.index(0) + 1} is zero. "
            "That column depends on the others; remove it."
        )
    return T, b
