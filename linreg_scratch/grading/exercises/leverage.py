"""Exercise: the diagonal of the hat matrix."""

from typing import Any

import numpy as np

from ...checks import Array
from ...testing import close, matrices
from ..exercise import exercise
from .families import LINE, MATRICES, usual_checks
from .fits import (
    ADDED_INTERCEPT,
    CROSS_TERMS,
    fit_of,
    hat_diagonal,
    memory_check,
    orthogonal_columns,
    via_gram,
    with_intercept,
)

HINTS = [
    "With X = QR, the hat matrix is QQᵀ.",
    "Its diagonal is the squared length of each row of the reduced Q.",
]


@exercise(
    example=(LINE,),
    hints=HINTS,
    lesson="residuals#leverage-a-row-s-say-in-its-own-fit",
    allowed=["anything"],
)
def leverage(X: Any) -> Array:
    """Return the diagonal of the hat matrix X(XᵀX)⁻¹Xᵀ, without ever making an n by n array."""
    return fit_of(X, np.arange(len(X)) % 2).leverage


def law(X: Array, result: Any) -> None:
    close(result, hat_diagonal(X), via_gram(X))


usual_checks(leverage, MATRICES, law, [([[1.0], [2.0]],)], [([[1], [2]],)])
memory_check(leverage, matrices, law)

mistake = leverage.mistake
mistake("you return the whole hat matrix, not its diagonal", lambda X: X @ np.linalg.pinv(X))
mistake("you return the rows' lengths, not their squares", lambda X: np.sqrt(hat_diagonal(X)))
mistake(ADDED_INTERCEPT, with_intercept(hat_diagonal))
mistake("you leave out (XᵀX)⁻¹", lambda X: np.sum(X**2, axis=1))
mistake("you use the full Q, every row of which has length 1", lambda X: np.ones(len(X)))
mistake("you multiply by XᵀX, not by its inverse", lambda X: np.sum(X @ X.T @ X * X, axis=1))
mistake(
    "you add each row of the hat matrix, where its diagonal is wanted",
    lambda X: X @ np.linalg.pinv(X).sum(1),
)
leverage.assumption(CROSS_TERMS, orthogonal_columns)
mistake(
    "you use simple regression's formula, which holds only for an intercept and one column",
    lambda X: 1 / len(X) + np.sum(((X - X.mean(0)) / X.std(0)) ** 2, axis=1) / len(X),
)
