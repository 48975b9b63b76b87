"""The singular value decomposition A = U diag(s) Vᵀ, by one-sided Jacobi rotations."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..checks import EPS, Array, as_matrix
from ..errors import BreakdownError
from .householder import householder_qr, householder_r
from .norms import column_norms
from .triangular import forward_substitute

# Columns are dependent when some combination of them cancels to this share of its parts.
# Data saved with 15 digits cancels to about 1e-14, and NIST's hardest full-rank set to 1e-10.
RANK_TOLERANCE = 1e-13


def jacobi(A: Array) -> tuple[Array, Array]:
    """Rotate pairs of columns until all are orthogonal. Returns AV and the rotations' product V."""
    n, p = A.shape
    M = np.vstack([A, np.eye(p)]).copy(order="F")  # Rotating [A; I] gives [AV; V].
    noise = EPS * column_norms(A)
    for _ in range(60):
        if not sum(_rotate(M, n, i, j, noise) for i, j in _tournament(p)):
            return M[:n], M[n:]
    raise BreakdownError("The Jacobi rotations did not settle. Rescale the columns and try again.")


def _rotate(M: Array, n: int, i: Array, j: Array, noise: Array) -> int:
    """Make columns i[k] and j[k] of M[:n] orthogonal, for every k. Returns how many were not."""
    a, b = column_norms(M[:n, i]), column_norms(M[:n, j])
    live = (a > EPS * noise[i]) & (b > EPS * noise[j])  # The rest have cancelled to nothing.
    i, j, a, b = i[live], j[live], a[live], b[live]
    cosine = np.einsum("ij,ij->j", M[:n, i] / a, M[:n, j] / b)
    skew = abs(cosine) > 2 * math.sqrt(n) * EPS
    i, j, a, b, cosine = i[skew], j[skew], a[skew], b[skew], cosine[skew]
    a, b = a / np.maximum(a, b), b / np.maximum(a, b)
    # tan 2θ = 2ab·cosine / (b² - a²). The smaller of the two angles keeps the sweeps converging.
    angle = np.arctan2(2 * a * b * cosine * np.where(a > b, -1, 1), abs(b * b - a * a)) / 2
    c, s = np.cos(angle), np.sin(angle)
    M[:, i], M[:, j] = c * M[:, i] - s * M[:, j], s * M[:, i] + c * M[:, j]
    return int(np.count_nonzero(abs(angle) > 1e-300))


def _tournament(p: int) -> Iterator[tuple[Array, Array]]:
    """Pair every column with every other, in rounds where none plays twice."""
    seats = np.arange(p + p % 2)
    for _ in range(len(seats) - 1):
        i, j = seats[: len(seats) // 2], seats[: len(seats) // 2 - 1 : -1]
        playing = (i < p) & (j < p)
        yield i[playing], j[playing]
        seats[1:] = np.roll(seats[1:], 1)


def svd(A: Any) -> tuple[Array, Array, Array]:
    """Return U, s (largest first) and Vᵀ, in reduced form: QR first, then Jacobi on the small R.

    >>> svd([[0, 3], [4, 0], [0, 0]])[1]
    array([4., 3.])
    """
    A = as_matrix(A, "A")
    if len(A) < A.shape[1]:
        V, s, Ut = svd(A.T)
        return Ut.T, s, V.T
    Q, R = householder_qr(A)
    RV, V = jacobi(R)
    s = column_norms(RV)
    order = np.argsort(-s, kind="stable")
    # RV = U diag(s). QR normalizes its columns, and supplies a direction where s is zero.
    U, D = householder_qr(RV[:, order])
    return Q @ (U * np.where(D.diagonal() < 0, -1, 1)), s[order], V[:, order].T


def condition_number(A: Any) -> float:
    """κ = s₁/sₚ: how much A can magnify a relative error."""
    s = svd(A)[1]
    return float(s[0]) / float(s[-1]) if s[-1] else math.inf


def _unit_columns(A: Any) -> tuple[Array, Array]:
    A = as_matrix(A, "A")
    lengths = column_norms(A)
    lengths[lengths == 0] = 1
    return A / lengths, lengths


def rank(A: Any) -> int:
    """The number of independent columns, judged at unit length so that units play no part.

    >>> rank([[1, 1e-20], [1, 2e-20]]), rank([[1, 2], [2, 4]])
    (2, 1)
    """
    s = svd(householder_r(_unit_columns(A)[0]))[1]
    return int(np.sum(s > RANK_TOLERANCE * s[0]))


def minimum_norm_solution(A: Any, b: Array) -> Array:
    """Of all the x that minimize ‖b - Ax‖, return the shortest: x = V diag(1/s) Uᵀb.

    >>> minimum_norm_solution([[1, 1], [1, 1]], np.array([2.0, 2.0])).round(12)
    array([1., 1.])
    """
    scaled, lengths = _unit_columns(A)
    U, s, Vt = svd(scaled)
    kept = s > RANK_TOLERANCE * s[0]
    V = Vt[kept].T
    z = (V / s[kept]) @ (U[:, kept].T @ b)
    x: Array = (z.T / lengths).T
    # That x is shortest in the scaled units. Where columns can trade weight with each other,
    # the shortest in the caller's units is the x in their row space that makes the same fit.
    noise = 10 * len(V) * EPS * s[0] / s[kept].min(initial=math.inf)
    for group in _dependent_groups(V, noise):
        group = group[np.argsort(-lengths[group])]  # Large rows first keeps QR accurate.
        if directions := round(float(np.sum(V[group] ** 2))):
            B = svd(V[group])[0][:, :directions]
            Q, R = householder_qr(lengths[group, None] * B)
            x[group] = Q @ forward_substitute(R.T, B.T @ z[group])
    return x


def _dependent_groups(V: Array, noise: float) -> list[Array]:
    """Sets of columns that are linked through the null space, whose projector is I - VVᵀ."""
    linked = 1.0 * (abs(np.eye(len(V)) - V @ V.T) > noise)
    linked += np.diag(linked.any(axis=0))
    for _ in range(len(V).bit_length()):  # Each squaring doubles the length of chain followed.
        linked = np.sign(linked @ linked)
    return [np.flatnonzero(row) for row in np.unique(linked, axis=0) if row.any()]
