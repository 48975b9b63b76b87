"""Exercise: QR by reflections."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...testing import is_orthonormal, is_qr, matrices, rounding
from ...testing.properties import as_numbers, qr_factors
from ..diagnosis.evidence import is_finite, shows
from ..exercise import exercise
from ..inputs import Case, Inputs
from .families import MATRICES
from .qr_checks import product, qr_checks

HINTS = [
    "For each column k, let x = R[k:, k]. The mirror I - 2vvᵀ should send x to a multiple of the "
    "first axis.",
    "v is x with ‖x‖ added to its first entry, in that entry's own direction, then scaled to "
    "length 1.",
    "np.sign(0) is 0, so use np.copysign. Skip a column whose x is all zeros, and do not skip the "
    "last column of a tall matrix.",
]


@exercise(example=([[3], [4]],), hints=HINTS, lesson="householder#one-mirror-for-each-column")
def householder_qr(A: Any) -> tuple[Array, Array]:
    """Return Q and R with QR = A by Householder reflections, either full or reduced; any signs
    will do. A has at least as many rows as columns, and may have zero or dependent columns."""
    return linalg.householder_qr(A)


def full(A: Any) -> tuple[Array, Array]:
    """For later code that expects a square Q."""
    return linalg.householder_qr(A, mode="complete" if len(A) <= 200 else "reduced")


householder_qr.alternatives.append(full)

dependent = matrices(columns=(1, 4), extra_rows=(0, 3), kinds=("integers",), deficiency=(1, 1))
integers = Inputs("deficient", [*MATRICES.integers.draws, (dependent, 3)]).plus(
    ([[0], [0]],), ([[0, 1], [0, 1], [0, 2]],)
)
SIGN = "a-tempting-mistake-choosing-the-mirror-that-gives-a-positive-diagonal"
near_axis = [([[first], [second]],) for second in (1e-9, 1e-6) for first in (1.0, -1.0)]
qr_checks(householder_qr, is_qr, integers, SIGN, *near_axis)


def uncleared(columns: slice) -> Callable[[Array, Any], bool]:
    """All is well, except that these columns of R have entries below the diagonal."""

    def symptom(A: Array, result: Any) -> bool:
        product(A, result)
        Q, R = qr_factors(A, result)
        is_orthonormal(Q)
        stray = abs(np.tril(R, -1)) > rounding(A) * norm(A)
        return bool(stray[:, columns].sum() == stray.sum() > 0)

    return symptom


def is_skew(A: Array, result: Any) -> bool:
    product(A, result)
    Q = qr_factors(A, result)[0][:, : A.shape[1]]
    return not np.allclose(Q.T @ Q, np.eye(A.shape[1]), rtol=0, atol=1e-12)


def has_right_triangle(A: Array, result: Any) -> bool:
    R = qr_factors(A, result)[1]
    return np.allclose(R, np.triu(R), atol=1e-9 * norm(A)) and np.allclose(R.T @ R, A.T @ A)


def without_zeros(A: Array) -> Case:
    return (A + 1e-3 * norm(A) * np.cos(np.arange(A.size) ** 2).reshape(A.shape),)


sign = householder_qr.sign
sign(
    "you return Qᵀ in place of Q",
    lambda e: e.always(lambda A, result: is_qr(A, (as_numbers(result[0]).T, result[1]))),
)
sign(
    "you stop one column early: a tall matrix needs its last column reflected too",
    lambda e: (
        any(t.check.title == "R is upper triangular" for t in e.failures)
        and e.always(uncleared(slice(-1, None)))
    ),
)
sign(
    "the sign is 0 when the leading entry is 0, so that column is not cleared: use np.copysign",
    lambda e: (
        e.only_in("integers and zeros")
        and e.always(uncleared(slice(None)))
        and e.cured_by(without_zeros)
    ),
)
sign(
    "a column that is already all zeros has no mirror: skip it, or you divide by 0",
    lambda e: (
        e.only_in("integers and zeros")
        and not any(map(is_finite, e.failures))
        and e.cured_by(without_zeros)
    ),
)
sign(
    "the mirror's vector cancels when the column lies along the axis: give ‖x‖ the sign of x[0]",
    lambda e: (
        {t.check.title for t in e.failures} <= {"stability", "integers and zeros"}
        and any(t.case[0].shape == (2, 1) and t.check.title == "stability" for t in e.failures)
    ),
)
householder_qr.clue(
    "Q loses its right angles when A's columns are nearly dependent, as Gram-Schmidt's does",
    lambda e: (
        any(t.check.title == "stability" and shows(is_skew, t) for t in e.failures)
        and {t.check.title for t in e.failures} <= {"stability", "integers and zeros"}
    ),
)
householder_qr.clue(
    "R is right, but Q is not the product of the mirrors, in the order H₁H₂...",
    lambda e: e.mostly(has_right_triangle),
)
householder_qr.clue(
    "you cannot handle dependent columns: what is left of one may be all zeros",
    lambda e: e.only_when(lambda A: np.linalg.matrix_rank(A, 1e-12 * norm(A)) < A.shape[1]),
)
