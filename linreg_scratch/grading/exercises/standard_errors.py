"""Exercise: classical standard errors."""

from typing import Any

import numpy as np

from ...checks import Array
from ...linalg import norm
from ...testing import close
from ..exercise import exercise
from .families import LINE, usual_checks
from .fits import (
    ADDED_INTERCEPT,
    CROSS_TERMS,
    NOISY,
    fit_of,
    orthogonal_columns,
    residuals,
    via_gram,
    with_intercept,
)

HINTS = [
    "The coefficients' covariance matrix is s²(XᵀX)⁻¹.",
    "s² is RSS / (n - p). Take the square roots of the diagonal.",
]


@exercise(
    example=(LINE, [6, 0, 0]),
    hints=HINTS,
    lesson="intervals#following-the-noise-into-the-coefficients",
    allowed=["anything"],
)
def standard_errors(X: Any, y: Any) -> Array:
    """Return the classical standard error of each least-squares coefficient. X is used as given."""
    return fit_of(X, y).bse.values


def over(X: Array, y: Array, df: int) -> Array:
    """The standard errors if s² were RSS / df."""
    return np.asarray(
        np.linalg.norm(np.linalg.pinv(X), axis=1) * norm(residuals(X, y)) / np.sqrt(df)
    )


def law(X: Array, y: Array, result: Any) -> None:
    expected, r = over(X, y, len(X) - X.shape[1]), residuals(X, y)
    close(result, expected, via_gram(X) * expected * (y @ y) / (r @ r))


ordinary = [([[1.0], [2.0], [0.5]], [1.0, 0.0, 3.0])]
usual_checks(standard_errors, NOISY, law, ordinary, [([[1], [2]], [1, 0]), (LINE, [6, 0, 0])])


def s(X: Array, y: Array) -> float:
    return float(norm(residuals(X, y)) / np.sqrt(len(X) - X.shape[1]))


mistake = standard_errors.mistake
mistake("you divided the RSS by n, not n - p", lambda X, y: over(X, y, len(X)))
mistake("you divided by n - 1, not n - p", lambda X, y: over(X, y, len(X) - 1))
mistake(
    "you divided by n - p - 1, but p already counts every column of X",
    lambda X, y: over(X, y, len(X) - X.shape[1] - 1),
)
mistake(
    "you divided by n - 2, which is right only for two columns", lambda X, y: over(X, y, len(X) - 2)
)
mistake(
    "these are the variances: the square root is missing", lambda X, y: standard_errors(X, y) ** 2
)
mistake(
    "you leave out s, the size of the residuals",
    lambda X, y: np.linalg.norm(np.linalg.pinv(X), axis=1),
)
mistake(ADDED_INTERCEPT, with_intercept(standard_errors))
mistake(
    "you invert the diagonal of XᵀX, where the diagonal of its inverse is wanted",
    lambda X, y: s(X, y) / np.linalg.norm(X, axis=0),
)
mistake("you do not invert XᵀX", lambda X, y: s(X, y) * np.linalg.norm(X, axis=0))
mistake("you return s, the residuals' deviation, and not each coefficient's error", s)
mistake(
    "the square root must cover s² as well as the diagonal",
    lambda X, y: s(X, y) * standard_errors(X, y),
)
mistake("you have s where s² belongs", lambda X, y: standard_errors(X, y) / np.sqrt(s(X, y)))
mistake(
    "you use the spread of y, not of the residuals",
    lambda X, y: standard_errors(X, y) / s(X, y) * y.std(),
)
mistake(
    "you use the sample deviation of y, not that of the residuals",
    lambda X, y: standard_errors(X, y) / s(X, y) * y.std(ddof=1),
)
standard_errors.assumption(CROSS_TERMS, orthogonal_columns)
standard_errors.assumption(
    "it passes when X has an intercept, as when you centre the residuals with np.var",
    lambda X, y: (np.column_stack([np.ones(len(X)), X[:, 1:]]), y),
)
