"""Exercise: QR by modified Gram-Schmidt."""

from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...testing import close, is_qr, rounding
from ...testing.properties import qr_factors
from ..exercise import exercise
from .families import MATRICES
from .qr_checks import product, qr_checks

HINTS = [
    "Keep a float copy V of A. At step k, R[k, k] is the length of V[:, k], and Q[:, k] is that "
    "column at length 1.",
    "Then take Q[:, k] out of every later column of V.",
    "R[k, j] must be measured against V[:, j] as it now is, not against A[:, j].",
]


@exercise(example=([[3, 0], [4, 5]],), hints=HINTS, lesson="gram_schmidt#keeping-the-record-x-qr")
def modified_gram_schmidt(A: Any) -> tuple[Array, Array]:
    """Return Q (n by p, orthonormal columns) and upper triangular R with QR = A, by modified
    Gram-Schmidt. A has full column rank."""
    return linalg.modified_gram_schmidt(A)


def law(A: Array, result: Any) -> None:
    is_qr(A, result, loss=np.linalg.cond(A))


def is_classical(A: Array, result: Any) -> None:
    """QR = A holds, and each Rₖⱼ was measured against the original column."""
    product(A, result)
    Q, R = qr_factors(A, result)
    close(np.triu(R, 1), np.triu(Q.T @ A, 1), rounding(A) * norm(A))


def skips_earlier_columns(A: Array, result: Any) -> bool:
    product(A, result)
    R = qr_factors(A, result)[1]
    return bool(len(R) > 2 and R.diagonal(1).any() and not np.triu(R, 2).any())


qr_checks(modified_gram_schmidt, law, MATRICES.integers, "classical-and-modified")

modified_gram_schmidt.sign(
    "this is classical Gram-Schmidt: each projection is measured against the original column",
    lambda e: e.only_in("stability") and e.always(is_classical),
)
modified_gram_schmidt.clue(
    "it passes if R's diagonal is all ones, as when you use a column before scaling it",
    lambda e: e.cured_by(lambda A: (A / modified_gram_schmidt(A)[1].diagonal(),)),
)
modified_gram_schmidt.clue(
    "you take out only the column just before, but every earlier column must be taken out",
    lambda e: e.mostly(skips_earlier_columns),
)
