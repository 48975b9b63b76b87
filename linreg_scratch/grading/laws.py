"""What makes each exercise's result right. Each takes the arguments and then the result."""

from typing import Any

import numpy as np

from ..checks import Array
from ..linalg import norm
from ..testing import (
    agrees_with_lstsq,
    close,
    is_orthonormal,
    is_qr,
    is_triangular,
    multiplies_to,
    rounding,
)
from ..testing.properties import qr_factors, shaped
from . import references


def add_intercept(X: Array, result: Any) -> None:
    close(result, references.add_intercept(X), 0)


def one_hot(labels: Array, result: Any) -> None:
    close(result, references.one_hot(labels), 0)


def polynomial_features(X: Array, degree: int, result: Any) -> None:
    expected = references.polynomial_features(X, degree)
    close(result, expected, degree * rounding(X) * abs(expected))


def standardize(X_train: Array, X_new: Array, result: Any) -> None:
    """Subtracting the mean leaves an error of ε times the values, in units of the deviation."""
    expected = references.standardize(X_train, X_new)
    deviation = np.where(np.ptp(X_train, axis=0) > 0, X_train.std(axis=0), np.inf)
    size = abs(X_train).max(axis=0)
    error = np.where(
        deviation < np.inf, size / deviation * (1 + abs(expected)), size + abs(expected)
    )
    close(result, expected, rounding(X_train) * error)


def cholesky(A: Array, result: Any) -> None:
    L = shaped(result, A.shape)
    is_triangular(L, np.sqrt(norm(A)), lower=True)
    multiplies_to(A, L, L.T, "LLᵀ")


def normal_equations(X: Array, y: Array, result: Any) -> None:
    agrees_with_lstsq(X, y, result, squared=True)


def product(A: Array, result: Any) -> None:
    multiplies_to(A, *qr_factors(A, result))


def triangle(A: Array, result: Any) -> None:
    is_triangular(qr_factors(A, result)[1], norm(A))


def orthonormal(A: Array, result: Any) -> None:
    is_orthonormal(qr_factors(A, result)[0][:, : A.shape[1]], np.linalg.cond(A))


def modified_gram_schmidt(A: Array, result: Any) -> None:
    is_qr(A, result, loss=np.linalg.cond(A))


def gradient_descent(X: Array, y: Array, step: float, iterations: int, result: Any) -> None:
    expected = references.gradient_descent(X, y, step, iterations)
    per_step = norm(expected) + step * norm(X) * norm(y) / len(X)
    close(result, expected, rounding(X) * iterations * per_step)


def rmse(y: Array, y_hat: Array, result: Any) -> None:
    expected = references.rmse(y, y_hat)
    close(result, expected, rounding(y) * expected)


def r_squared(y: Array, y_hat: Array, result: Any) -> None:
    expected = references.r_squared(y, y_hat)
    close(result, expected, rounding(y) * (2 - expected) * (1 + abs(y).max() / y.std()))


def _via_gram(X: Array) -> float:
    """The last three exercises may invert XᵀX, so they are allowed an error of εκ²."""
    return rounding(X) * float(np.linalg.cond(X)) ** 2


def hat_diagonal(X: Array) -> Array:
    return np.asarray(np.sum(np.linalg.qr(X)[0] ** 2, axis=1))


def residuals(X: Array, y: Array) -> Array:
    return np.asarray(y - X @ np.linalg.lstsq(X, y)[0])


def leverage(X: Array, result: Any) -> None:
    close(result, hat_diagonal(X), _via_gram(X))


def standard_errors(X: Array, y: Array, result: Any) -> None:
    r = residuals(X, y)
    expected = np.linalg.norm(np.linalg.pinv(X), axis=1) * norm(r) / np.sqrt(len(X) - X.shape[1])
    close(result, expected, _via_gram(X) * expected * (y @ y) / (r @ r))


def cooks_distance(X: Array, y: Array, result: Any) -> None:
    (n, p), r, h = X.shape, residuals(X, y), hat_diagonal(X)
    typical = h / (1 - h) ** 2 / p  # The distance that a residual of size s would give.
    expected = r**2 / (r @ r / (n - p)) * typical
    size = max(expected.max(), typical.max())
    close(result, expected, _via_gram(X) * size * (y @ y) / (r @ r) / (1 - h.max()))
