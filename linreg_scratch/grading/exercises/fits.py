"""What the exercises about a least-squares fit share."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ... import features
from ...checks import Array, as_matrix
from ...linalg import norm
from ...regression.fit import Fit
from ...regression.ols import ols
from ...solvers import textbook
from ...testing import regression_problems, rounding
from ..exercise import Exercise, Law
from ..inputs import Case, Inputs
from .families import SPARE, families

ADDED_INTERCEPT = "you add an intercept, but X is to be used as given"
CROSS_TERMS = (
    "it passes when the columns are at right angles: the entries off the diagonal, of XᵀX "
    "or of R, are left out or misused"
)
EXACT_FITS = "it passes when y can be fitted exactly, as when rows are rescaled or left out"


def solved_by(method: str, X: Any, y: Any) -> Array:
    Y = as_matrix(np.reshape(y, (len(y), -1)), "y")
    return textbook.run_textbook(method, as_matrix(X), Y).reshape(-1, *np.shape(y)[1:])


def fit_of(X: Any, y: Any) -> Fit:
    return ols("y ~ 0 + .", {"y": y, **{f"x{j}": x for j, x in enumerate(as_matrix(X).T)}})


def with_intercept(function: Callable[..., Array]) -> Callable[..., Array]:
    def wrong(X: Array, *rest: Any) -> Array:
        wider = features.add_intercept(X)
        is_clear = len(X) > X.shape[1] + 1 and np.linalg.cond(wider) < 1e4
        return function(wider, *rest) if is_clear else np.array(np.nan)

    return wrong


def via_gram(X: Array) -> float:
    """An answer that inverts XᵀX is allowed a relative error of εκ²."""
    return rounding(X) * float(np.linalg.cond(X)) ** 2


def hat_diagonal(X: Array) -> Array:
    return np.asarray(np.sum(np.linalg.qr(X)[0] ** 2, axis=1))


def residuals(X: Array, y: Array) -> Array:
    return np.asarray(y - X @ np.linalg.lstsq(X, y)[0])


def _is_noisy(problem: Case) -> bool:
    """The statistics are well defined if there is some scatter, and no leverage near 1."""
    X, y = problem
    return bool(norm(residuals(X, y)) > 0.1 * norm(y) and hat_diagonal(X).max() < 0.98)


NOISY = families("noisy", lambda **o: regression_problems(**o).filter(_is_noisy), SPARE, 1)


def memory_check(made: Exercise, make: Callable[..., Any], law: Law) -> None:
    """An n by n array of floats for 3,000 rows takes 69 MiB."""
    tall = make(columns=(2, 2), extra_rows=(2998, 2998), kinds=("floats",), condition=(0, 1))
    made.check("tall inputs in little memory", Inputs("tall", [(tall, 1)]), law, 2, 24 * 2**20)


def orthogonal_columns(X: Array, *rest: Any) -> Case:
    """Columns at right angles, of different lengths."""
    Q = np.linalg.qr(X)[0]
    return Q * np.arange(2, Q.shape[1] + 2), *rest


def exact_fit(X: Array, y: Array) -> Case:
    return X, y - residuals(X, y)


def coefficient_mistakes(made: Exercise) -> None:
    """For an exercise whose result is β, and whose first two arguments are X and y."""
    made.mistake(ADDED_INTERCEPT, with_intercept(made.reference))
    made.mistake(
        "you return the fitted values Xβ, not the coefficients",
        lambda X, *rest: X @ made(X, *rest),
    )
    made.mistake(
        "you centre the data or fit an intercept, but X is to be used as given",
        lambda X, *rest: with_intercept(made.reference)(X, *rest)[1:],
    )
    made.assumption(CROSS_TERMS, orthogonal_columns)
