"""Exercise: least squares from XᵀX."""

from functools import partial
from typing import Any

import numpy as np

from ...checks import Array
from ...testing import agrees_with_lstsq
from ..exercise import exercise
from .families import LINE, PROBLEMS, usual_checks
from .fits import EXACT_FITS, coefficient_mistakes, exact_fit, solved_by

HINTS = [
    "The residual y - Xβ is orthogonal to every column of X.",
    "So XᵀXβ = Xᵀy, which is a square system.",
]


@exercise(
    example=(LINE, [6, 0, 0]),
    hints=HINTS,
    lesson="projection#the-normal-equations",
    allowed=["solve", "inv", "square_pinv", "cholesky", "det", "slogdet"],
)
def normal_equations(X: Any, y: Any) -> Array:
    """Return the least-squares coefficients for X (of full column rank, used as given) and y, from
    XᵀX."""
    return solved_by("normal", X, y)


ordinary = [
    ([[1.0], [2.0]], [1.0, 0.0]),
    ([[1.0, 1.0], [1.0, 1.001], [1.0, 1.002]], [1.0, 2.0, 4.0]),
]
law = partial(agrees_with_lstsq, squared=True)
usual_checks(normal_equations, PROBLEMS, law, ordinary, [([[2]], [1])])


def has_factors_reversed(X: Array, y: Array, result: Any) -> bool:
    L = np.linalg.cholesky(X.T @ X)
    return np.allclose(L.T @ L @ np.ravel(result), X.T @ y)


normal_equations.clue(
    "you solve with L and Lᵀ in the wrong order: L comes first",
    lambda e: e.mostly(has_factors_reversed),
)
coefficient_mistakes(normal_equations)

mistake = normal_equations.mistake
mistake("you multiply by XᵀX, where it should be solved with", lambda X, y: X.T @ X @ X.T @ y)
mistake(
    "you invert XᵀX entry by entry, which is not its inverse", lambda X, y: 1 / (X.T @ X) @ X.T @ y
)
mistake("you divide Xᵀy by XᵀX entry by entry", lambda X, y: (X.T @ y) / (X.T @ X))
mistake(
    "the diagonal of XᵀX is doubled, as when a triangle is added to its own transpose",
    lambda X, y: np.linalg.solve(X.T @ X + np.diag(np.sum(X**2, axis=0)), X.T @ y),
)
normal_equations.assumption(EXACT_FITS, exact_fit)
