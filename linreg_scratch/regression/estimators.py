"""`LinearRegression` and `Ridge`, with scikit-learn's interface and the default solver."""

from __future__ import annotations

from numbers import Real
from typing import Any

import numpy as np

from ..checks import (
    Array,
    as_system,
    as_vector,
    column_names,
    require_aligned,
    require_choice,
    require_room,
)
from ..errors import CollinearityError, LinregError
from ..features.estimator import Estimator
from ..features.scaling import mean_and_deviation
from ..solvers.default import COLLINEAR, columns_to_drop, solve_least_squares
from ..solvers.problem import Problem, with_ones
from .metrics import r2_score


class _LinearModel(Estimator):
    _is_regressor = True
    fit_intercept: bool

    def _coefficients(self, X: Array, Y: Array, names: list[str], intercept: bool) -> Array:
        """β for these columns, after an intercept if one is asked for."""
        raise NotImplementedError

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> _LinearModel:
        require_aligned(X=X, sample_weight=sample_weight)
        A, b = as_system(X, y)
        Y, p, intercept = b.reshape(len(b), -1), A.shape[1], bool(self.fit_intercept)
        names = column_names(X) or [f"X[:, {j}]" for j in range(p)]
        kept = _varying_columns(A) if intercept else list(range(p))
        A, names = A if len(kept) == p else A[:, kept], [names[j] for j in kept]
        if sample_weight is None:
            beta = self._coefficients(A, Y, names, intercept)
        else:
            root = _root_weights(sample_weight, len(A))
            A = root * (with_ones(A) if intercept else A)
            beta = self._coefficients(A, root * Y, ["Intercept"] * intercept + names, False)
        coef = np.zeros((Y.shape[1], p))
        coef[:, kept] = beta[intercept:].T
        offset = beta[0] if intercept else np.zeros(Y.shape[1])
        self.coef_: Array = coef if b.ndim == 2 else coef[0]
        self.intercept_: Any = offset if b.ndim == 2 else offset[0]
        self._remember_columns(X, p)
        return self

    def predict(self, X: Any) -> Array:
        """A prediction for each row, which is NaN where the row has a missing value."""
        return np.asarray(self._same_columns(X) @ self.coef_.T + self.intercept_)

    def score(self, X: Any, y: Any) -> float:
        require_aligned(X=X, y=y)
        return r2_score(y, self.predict(X))


def _varying_columns(X: Array) -> list[int]:
    """All but the constant columns. A few rows are enough to clear most of them."""
    _, deviation = mean_and_deviation(X[:: 1 + len(X) // 64].astype(float))
    return [
        j
        for j, varies in enumerate(deviation != 0)
        if varies or mean_and_deviation(X[:, [j]].astype(float))[1][0] != 0
    ]


def _root_weights(sample_weight: Any, n: int) -> Array:
    w = as_vector(sample_weight, "sample_weight")
    if len(w) != n or (w < 0).any() or not w.any():
        raise LinregError(f"sample_weight must hold {n} numbers, none negative and not all zero.")
    return np.asarray(np.sqrt(w))[:, None]


class LinearRegression(_LinearModel):
    """Ordinary least squares.

    A constant column beside the intercept gets coefficient 0, since `PolynomialFeatures` makes
    one. Any other dependent column is an error, or gets 0 with `collinear="drop"`.

    >>> model = LinearRegression().fit([[0], [1], [2]], [6, 0, 0])
    >>> float(model.intercept_), model.coef_
    (5.0, array([-3.]))
    """

    def __init__(self, *, fit_intercept: bool = True, collinear: str = "raise") -> None:
        self.fit_intercept, self.collinear = fit_intercept, collinear

    def _coefficients(self, X: Array, Y: Array, names: list[str], intercept: bool) -> Array:
        require_choice(self.collinear, "collinear", COLLINEAR)
        problem = Problem(X, Y, names, intercept)
        self.dropped_: list[str] = []
        try:
            return solve_least_squares(problem).beta
        except CollinearityError:
            dropped = dict(columns_to_drop(problem, self.collinear))
        kept = [j for j in range(problem.p) if j not in dropped]
        beta = np.zeros((problem.p, problem.k))
        columns = [j - intercept for j in kept[intercept:]]
        beta[kept] = solve_least_squares(Problem(X[:, columns], Y, None, intercept)).beta
        self.dropped_ = list(dropped.values())
        return beta


class Ridge(_LinearModel):
    """Minimize ‖y - Xβ‖² + α‖β‖², leaving the intercept unpenalized.

    The penalty is p more rows, √α·I with responses of 0, so this is ordinary least squares too.
    It treats all coefficients alike, so standardize the columns first.

    >>> Ridge(alpha=2).fit([[-1], [1]], [-2, 2]).coef_.round(12)
    array([1.])
    """

    def __init__(self, alpha: float = 1.0, *, fit_intercept: bool = True) -> None:
        self.alpha, self.fit_intercept = alpha, fit_intercept

    def _coefficients(self, X: Array, Y: Array, names: list[str], intercept: bool) -> Array:
        if not isinstance(self.alpha, Real) or not 0 <= float(self.alpha) < np.inf:
            raise LinregError(
                f"alpha must be a number that is zero or positive, not {self.alpha!r}."
            )
        p = X.shape[1] + intercept
        require_room(len(X), p, "X", "Use fewer columns.")
        penalty = np.sqrt(float(self.alpha)) * np.eye(p)[bool(self.fit_intercept) :]
        return solve_least_squares(
            Problem(X, Y, names, intercept, penalty=penalty), "Raise alpha."
        ).beta
