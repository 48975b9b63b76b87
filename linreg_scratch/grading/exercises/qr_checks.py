"""What the exercises that factor A = QR share."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...checks import Array
from ...linalg import modified_gram_schmidt, norm
from ...testing import is_orthonormal, is_qr, is_triangular, matrices, multiplies_to
from ...testing.properties import qr_factors
from ..exercise import Exercise, Law, Step
from ..inputs import Case, Inputs
from .families import HARD, MATRICES, ladder

_LAUCHLI = [[1.0, 1.0, 1.0], [1e-8, 0, 0], [0, 1e-8, 0], [0, 0, 1e-8]]
_ILL = ladder("ill", matrices, HARD, kinds=("floats",), condition=(6, 9))


def product(A: Array, result: Any) -> None:
    multiplies_to(A, *qr_factors(A, result))


def triangle(A: Array, result: Any) -> None:
    is_triangular(qr_factors(A, result)[1], norm(A))


def orthonormal(A: Array, result: Any) -> None:
    is_orthonormal(qr_factors(A, result)[0][:, : A.shape[1]], np.linalg.cond(A))


def by_columns(A: Array, result: Any) -> Iterator[Step]:
    """With the student's own choice of signs, the factors are unique if A has full rank."""
    Q, R = (M.round(12) for M in qr_factors(A, result))
    right_Q, right_R = (M.round(12) for M in modified_gram_schmidt(A))
    signs = np.where(R.diagonal() < 0, -1, 1)
    right_R = np.pad(signs[:, None] * right_R, [(0, len(R) - len(signs)), (0, 0)])
    for k in range(A.shape[1]):
        which = ("the first column", "the second column", "a later column")[min(k, 2)]
        before = ("", "the first column is right, but ", "two columns are right, but ")[min(k, 2)]
        parts: list[tuple[str, Any, str]] = [
            (
                f"R[:{k}, {k}]",
                np.s_[:k],
                f"R does not hold the shadows of {which} on the earlier ones",
            ),
            (
                f"R[{k + 1}:, {k}]",
                np.s_[k + 1 :],
                f"{which} of R is not cleared below the diagonal",
            ),
            (f"R[{k}, {k}]", k, f"R's diagonal is not the length of what is left of {which}"),
        ]
        for place, rows, fault in parts:
            yield Step(place, right_R[rows, k], R[rows, k], before + fault)
        is_unit = np.isclose(norm(Q[:, k]), 1)
        fault = "points the wrong way" if is_unit else "is not scaled to length 1"
        fault = f"{before}{which} of Q {fault}, though that of R is right"
        yield Step(f"Q[:, {k}]", signs[k] * right_Q[:, k], Q[:, k], fault)


def qr_checks(made: Exercise, law: Law, integers: Inputs, stability: str, *hard: Case) -> None:
    ordinary = MATRICES.ordinary.plus(([[3.0], [4.0]],), ([[3.0, 1.0], [4.0, 2.0]],))
    zeros = integers.plus(
        ([[1], [1]],), ([[0, 1], [1, 0]],), ([[1, 0], [0, 1]],), ([[-1, 0], [0, -2], [0, 0]],),
        ([[0.0, 1.0], [1.0, 0.0]],), ([[2.0, 1.0], [0.0, 0.0], [0.0, 1.0]],),
    )  # fmt: skip
    made.small, made.parts, made.steps = MATRICES.small, ("Q", "R"), by_columns
    made.check("QR = A", ordinary, product, 1.5)
    made.check("R is upper triangular", ordinary, triangle, 1)
    made.check("Q is orthonormal", ordinary, orthonormal, 1.5)
    made.check("integers and zeros", zeros, law, 2)
    made.check("tiny and huge scales", MATRICES.scaled, law, 1)
    made.check("stability", _ILL.plus((_LAUCHLI,), *hard), law, 2, section=stability)
    made.sign(
        "you return R, Q in place of Q, R",
        lambda e: e.always(lambda A, result: is_qr(A, result[::-1], np.linalg.cond(A))),
    )
    made.sign(
        "you return one matrix, but the task asks for both Q and R",
        lambda e: e.always(lambda A, result: np.ndim(result) == 2),
    )
