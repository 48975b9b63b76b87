"""QR by Gram-Schmidt: take from each column what earlier columns explain, then normalize it.

The two versions are equal on paper. In floating point, classical loses orthogonality in
proportion to κ² and modified in proportion to κ. Both cost 2np² flops.

Each generator yields the working arrays (Q, R) after each of the first p columns. Later
columns, such as y in [X y], are projected but not normalized: they end up as residuals.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..checks import EPS, Array
from ..errors import BreakdownError
from .norms import norm
from .working import working_columns


def gram_schmidt_steps(A: Any, p: int | None = None) -> Iterator[tuple[Array, Array]]:
    """Classical: Rₖⱼ = qₖᵀaⱼ, measured against the original column aⱼ."""
    return _orthogonalize(A, p, modified=False)


def modified_gram_schmidt_steps(A: Any, p: int | None = None) -> Iterator[tuple[Array, Array]]:
    """Modified: Rₖⱼ = qₖᵀvⱼ, measured against what is left of aⱼ, earlier errors included."""
    return _orthogonalize(A, p, modified=True)


def _orthogonalize(A: Any, p: int | None, modified: bool) -> Iterator[tuple[Array, Array]]:
    A = working_columns(A)
    Q = A.copy(order="F")
    R = np.zeros((p or A.shape[1], A.shape[1]))
    measured = Q if modified else A  # The one difference between the two algorithms.
    for k in range(len(R)):
        R[k, k] = norm(Q[:, k])
        if k >= len(A) or R[k, k] <= 4 * k * EPS * norm(A[:, k]):
            raise BreakdownError(
                f"Gram-Schmidt found nothing left of column {k + 1} to normalize: it is zero or "
                "depends on earlier columns. Remove it."
            )
        Q[:, k] /= R[k, k]
        R[k, k + 1 :] = Q[:, k] @ measured[:, k + 1 :]
        Q[:, k + 1 :] -= np.outer(R[k, k + 1 :], Q[:, k]).T  # Laid out in memory like Q.
        yield Q, R


def gram_schmidt(A: Any) -> tuple[Array, Array]:
    """Return Q (n by p) and R (p by p) with QR = A, by classical Gram-Schmidt.

    >>> gram_schmidt([[3, 0], [4, 5]])[1].round(12)
    array([[5., 4.],
           [0., 3.]])
    """
    *_, (Q, R) = gram_schmidt_steps(A)
    return Q, R


def modified_gram_schmidt(A: Any) -> tuple[Array, Array]:
    """Return Q (n by p) and R (p by p) with QR = A, by modified Gram-Schmidt."""
    *_, (Q, R) = modified_gram_schmidt_steps(A)
    return Q, R
