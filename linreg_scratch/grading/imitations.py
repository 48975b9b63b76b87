"""Known wrong formulas. A function that matches one on every input has made that mistake."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..checks import Array
from . import references as right
from .laws import hat_diagonal, residuals


def _scaled(new: Array, mean: Any, scale: Any, constant: Any) -> Array:
    """NaN marks an input on which a version of the mistake might do anything."""
    return np.asarray((new - mean) / np.where(constant, np.nan, scale))


def _flat(X: Array) -> Array:
    return np.asarray(np.ptp(X, axis=0) == 0)


def _descent(factor: Callable[[Array], float] = lambda X: 1, more: int = 0) -> Callable[..., Array]:
    def wrong(X: Array, y: Array, step: float, iterations: int) -> Array:
        beta = right.gradient_descent(X, y, step * factor(X), max(0, iterations + more))
        return np.where(
            abs(beta).max() * abs(X).max() < 1e6 * abs(y).max(), beta, np.nan
        )  # Not if it blew up.

    return wrong


def _errors_over(df: Callable[[int, int], int]) -> Callable[[Array, Array], Array]:
    return lambda X, y: (
        right.standard_errors(X, y) * np.sqrt((len(X) - X.shape[1]) / np.float64(df(*X.shape)))
    )


def _with_intercept(function: Callable[..., Array]) -> Callable[..., Array]:
    def wrong(X: Array, *rest: Any) -> Array:
        wider = right.add_intercept(X)
        return (
            function(wider, *rest)
            if len(X) > X.shape[1] + 1 and np.linalg.cond(wider) < 1e4
            else np.array(np.nan)
        )

    return wrong


_ADDED = "you add an intercept, but X is to be used as given"
_LEAST_SQUARES = {_ADDED: _with_intercept(right.qr_least_squares)}

IMITATIONS: dict[str, dict[str, Callable[..., Any]]] = {
    "add_intercept": {
        "you put the ones last, not first": lambda X: np.roll(right.add_intercept(X), -1, axis=1),
        "you add a row of ones, not a column": lambda X: right.add_intercept(X.T).T,
    },
    "one_hot": {
        "you keep the first level's column, which duplicates the intercept": lambda x: (
            x[:, None] == np.unique(x)
        ),
        "you leave out the last level, not the first": lambda x: x[:, None] == np.unique(x)[:-1],
        "your levels are in order of appearance, not sorted": lambda x: (
            x[:, None] == list(dict.fromkeys(x))[1:]
        ),
    },
    "polynomial_features": {
        "you include the column of ones": lambda X, d: right.add_intercept(
            right.polynomial_features(X, d)
        ),
        "you leave out the products of different columns": lambda X, d: np.hstack(
            [X**k for k in range(1, d + 1)]
        ),
    },
    "standardize": {
        "you divided by n - 1; the population deviation divides by n": lambda X, new: _scaled(
            new, X.mean(0), X.std(0) * np.sqrt(len(X) / np.float64(len(X) - 1)), _flat(X)
        ),
        "you rescale the new data by its own mean and deviation": lambda X, new: _scaled(
            new, new.mean(0), new.std(0), _flat(new)
        ),
        "you take the mean and deviation of the whole matrix, not of each column": lambda X, new: (
            _scaled(new, X.mean(), X.std(), np.ptp(X) == 0)
        ),
        "you divide by the variance, not its square root": lambda X, new: _scaled(
            new, X.mean(0), X.var(0), _flat(X)
        ),
    },
    "back_substitute": {
        (
            "you use only the diagonal, as happens when the rows are taken from the top down"
        ): lambda R, b: b / R.diagonal(),
    },
    "normal_equations": _LEAST_SQUARES,
    "qr_least_squares": _LEAST_SQUARES,
    "gradient_descent": {
        "your gradient is twice too large: the loss is over 2n, so the 2 cancels": _descent(
            lambda X: 2
        ),
        "your gradient is half what it should be: the 2 in 2n cancels": _descent(lambda X: 0.5),
        "you do not divide the gradient by n": _descent(len),
        "you divide by the number of columns, not the number of rows": _descent(
            lambda X: len(X) / X.shape[1]
        ),
        "you step uphill: the gradient has the wrong sign": _descent(lambda X: -1),
        "you take one step too few": _descent(more=-1),
        "you take one step too many": _descent(more=1),
    },
    "rmse": {
        "this is the mean squared error: the square root is missing": lambda y, f: np.mean(
            (y - f) ** 2
        ),
        "you divided by n - 1, not n": lambda y, f: np.sqrt(
            np.sum((y - f) ** 2) / np.float64(len(y) - 1)
        ),
        "you add the squares but do not average them": lambda y, f: np.sqrt(np.sum((y - f) ** 2)),
        "you divide by n after the square root, not before": lambda y, f: (
            np.sqrt(np.sum((y - f) ** 2)) / len(y)
        ),
        "this is the mean absolute error": lambda y, f: np.mean(abs(y - f)),
        "this is the errors' deviation, which ignores their mean": lambda y, f: np.std(y - f),
        "a column minus a flat vector has broadcast to n by n": lambda y, f: np.sqrt(
            np.mean((y[:, None] - f) ** 2)
        ),
    },
    "r_squared": {
        "this is the squared correlation, which equals R² only on training data": lambda y, f: (
            np.mean((y - y.mean()) * (f - f.mean())) ** 2 / y.var() / f.var()
        ),
        "this is a ratio of variances, which equals R² only on training data": lambda y, f: (
            f.var() / y.var()
        ),
        (
            "this is explained over total squares, which equals R² only on training data"
        ): lambda y, f: np.mean((f - y.mean()) ** 2) / y.var(),
        "you have swapped the truth and the predictions": lambda y, f: right.r_squared(f, y),
        "your TSS is not centred on the mean of y": lambda y, f: (
            1 - np.sum((y - f) ** 2) / np.sum(y**2)
        ),
        "you use the errors' variance, which ignores their mean": lambda y, f: (
            1 - np.var(y - f) / y.var()
        ),
        "you cut R² off at 0, but on new data it can be negative": lambda y, f: max(
            0, right.r_squared(y, f)
        ),
    },
    "leverage": {
        "you return the whole hat matrix, not its diagonal": lambda X: X @ np.linalg.pinv(X),
        "you return the rows' lengths, not their squares": lambda X: np.sqrt(hat_diagonal(X)),
        _ADDED: _with_intercept(hat_diagonal),
    },
    "standard_errors": {
        "you divided the RSS by n, not n - p": _errors_over(lambda n, p: n),
        "you divided by n - 1, not n - p": _errors_over(lambda n, p: n - 1),
        "you divided by n - p - 1, but p already counts every column of X": _errors_over(
            lambda n, p: n - p - 1
        ),
        "you divided by n - 2, which is right only for two columns": _errors_over(
            lambda n, p: n - 2
        ),
        "these are the variances: the square root is missing": lambda X, y: (
            right.standard_errors(X, y) ** 2
        ),
        "you leave out s, the size of the residuals": lambda X, y: np.linalg.norm(
            np.linalg.pinv(X), axis=1
        ),
        _ADDED: _with_intercept(right.standard_errors),
    },
    "cooks_distance": {
        "you divide by 1 - h once, where it should be squared": lambda X, y: (
            right.cooks_distance(X, y) * (1 - hat_diagonal(X))
        ),
        "you do not divide by p": lambda X, y: right.cooks_distance(X, y) * X.shape[1],
        "you divide by p + 1, but p already counts every column of X": lambda X, y: (
            right.cooks_distance(X, y) * X.shape[1] / (X.shape[1] + 1)
        ),
        "your s² divides the RSS by n, not n - p": lambda X, y: (
            right.cooks_distance(X, y) * len(X) / (len(X) - X.shape[1])
        ),
        "you leave out s², the residuals' variance": lambda X, y: (
            right.cooks_distance(X, y) * np.sum(residuals(X, y) ** 2) / (len(X) - X.shape[1])
        ),
    },
}
