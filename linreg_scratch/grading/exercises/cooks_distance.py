"""Exercise: how far each row moves the fit."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import Array
from ...linalg import norm
from ...regression.diagnostics import influence
from ...testing import close, regression_problems
from ..exercise import exercise
from .families import usual_checks
from .fits import (
    ADDED_INTERCEPT,
    CROSS_TERMS,
    NOISY,
    fit_of,
    hat_diagonal,
    memory_check,
    orthogonal_columns,
    residuals,
    via_gram,
    with_intercept,
)

HINTS = [
    "It is how far the fitted values move when the row is left out: ‖ŷ - ŷ₍ᵢ₎‖² / (p s²).",
    "No refitting is needed: it equals r² h / (p s² (1 - h)²), where h is the leverage.",
]


@exercise(
    example=([[1], [1], [1]], [0, 0, 3]),
    hints=HINTS,
    lesson="residuals#influence-does-this-row-change-the-answer",
    allowed=["anything"],
)
def cooks_distance(X: Any, y: Any) -> Array:
    """Return Cook's distance for each row, without ever making an n by n array. X is used as
    given."""
    return influence(fit_of(X, y))["cooks_distance"]


def law(X: Array, y: Array, result: Any) -> None:
    (n, p), r, h = X.shape, residuals(X, y), hat_diagonal(X)
    typical = h / (1 - h) ** 2 / p  # The distance that a residual of size s would give.
    expected = r**2 / (r @ r / (n - p)) * typical
    size = max(expected.max(), typical.max())
    close(result, expected, via_gram(X) * size * (y @ y) / (r @ r) / (1 - h.max()))


ordinary = [([[1.0], [2.0], [0.5]], [1.0, 0.0, 3.0])]
usual_checks(cooks_distance, NOISY, law, ordinary, [([[1], [2], [1]], [1, 0, 3])])
memory_check(cooks_distance, regression_problems, law)


def deleted_variance(X: Array, y: Array, n: int, p: int) -> Array:
    """s² over what it is when each row is left out."""
    r = residuals(X, y)
    return np.asarray(r @ r / (n - p) * (n - p - 1) / (r @ r - r**2 / (1 - hat_diagonal(X))))


def shifts(X: Array, y: Array) -> Array:
    h = hat_diagonal(X)
    return np.asarray(cooks_distance(X, y) / h * np.sum(np.linalg.pinv(X) ** 2, axis=0))


def off_by(words: str, factor: Callable[..., Any]) -> None:
    cooks_distance.mistake(words, lambda X, y: cooks_distance(X, y) * factor(X, y, *X.shape))


off_by(
    "it is too small by a factor 1 - h, as when that is not squared, or a refit's own row is "
    "skipped",
    lambda X, y, n, p: 1 - hat_diagonal(X),
)
off_by("you do not divide by p", lambda X, y, n, p: p)
off_by(
    "you divide by p + 1, but p already counts every column of X", lambda X, y, n, p: p / (p + 1)
)
off_by("your s² divides the RSS by n, not n - p", lambda X, y, n, p: n / (n - p))
off_by(
    "you leave out s², the residuals' variance",
    lambda X, y, n, p: norm(residuals(X, y)) ** 2 / (n - p),
)
off_by("the factor h is missing", lambda X, y, n, p: 1 / hat_diagonal(X))
off_by("the division by (1 - h)² is missing", lambda X, y, n, p: (1 - hat_diagonal(X)) ** 2)
off_by("you divide by 1 - h three times, not twice", lambda X, y, n, p: 1 / (1 - hat_diagonal(X)))
off_by("you divide by s, not by s²", lambda X, y, n, p: norm(residuals(X, y)) / (n - p) ** 0.5)
off_by("your s² is from the fit without the row, but should be from all the rows", deleted_variance)
cooks_distance.mistake(ADDED_INTERCEPT, with_intercept(cooks_distance))
cooks_distance.assumption(CROSS_TERMS, orthogonal_columns)
cooks_distance.clue(
    "the first row's distance is right, but not the others: something carries over from row to row",
    lambda e: e.mostly(
        lambda X, y, got: np.isclose(np.ravel(got)[0], cooks_distance(X, y)[0], 1e-9, 0)
    ),
)
cooks_distance.mistake(
    "you measure the change in the coefficients, not in the fitted values", shifts
)
