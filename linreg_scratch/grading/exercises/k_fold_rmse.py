"""Exercise: cross-validation."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array
from ...linalg import norm
from ...regression import metrics
from ...solvers import lstsq
from ...testing import close, regression_problems
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks
from .fits import ADDED_INTERCEPT, residuals, via_gram, with_intercept

HINTS = [
    "np.arange(n) % k == fold marks the rows that one fold holds out, and ~ gives the others.",
    "Fit to the others, predict the held-out rows, and keep their errors.",
    "Take the root mean square once, at the end, over all n errors.",
]


@exercise(
    example=([[1], [1], [1], [1]], [0, 2, 4, 6], 2),
    hints=HINTS,
    lesson="overfitting#cross-validation",
    allowed=["anything"],
)
def k_fold_rmse(X: Any, y: Any, k: int) -> float:
    """Row i, counted from 0, is in fold i % k. Predict each fold by least squares on the other
    rows, with X as given, and return the root mean square of all n errors."""
    return metrics.root_mean_squared_error(np.zeros(len(y)), errors(X, y, np.arange(len(y)) % k))


def errors(X: Array, y: Array, folds: Array) -> Array:
    result = np.zeros(len(y))
    for held in (folds == fold for fold in set(folds)):
        result[held] = y[held] - X[held] @ lstsq(X[~held], y[~held])
    return result


def worst(X: Array, k: int) -> float:
    return max(via_gram(X[np.arange(len(X)) % k != fold]) for fold in range(k))


def law(X: Array, y: Array, k: int, result: Any) -> None:
    expected = k_fold_rmse(X, y, k)
    close(result, expected, worst(X, k) * (expected + norm(y)))


def problems(columns: Any, extra_rows: Any, **options: Any) -> st.SearchStrategy[Case]:
    drawn = regression_problems(
        columns=columns, extra_rows=(columns[1] + 3, columns[1] + 9), **options
    )
    cases = st.builds(lambda problem, k: (*problem, k), drawn, st.sampled_from([2, 3, 5]))
    return cases.filter(lambda case: worst(case[0], case[2]) < 1e-8)


ordinary = [
    ([[1.0]] * 5, [0.0, 2.0, 4.0, 7.0, 1.5], 2),
    ([[1.0], [2.0], [4.0]], [1.0, 0.0, 3.0], 3),
]
usual_checks(
    k_fold_rmse,
    families("folds", problems, condition=1),
    law,
    ordinary,
    [([[1]] * 4, [0, 1, 4, 6], 2)],
)


def held_out(X: Array, y: Array, k: int) -> Array:
    return errors(X, y, np.arange(len(y)) % k)


def each_mse(X: Array, y: Array, k: int) -> Array:
    missed = held_out(X, y, k)
    return np.array([np.mean(missed[fold::k] ** 2) for fold in range(min(k, len(y)))])


def in_runs(X: Array, y: Array, k: int) -> float:
    try:
        return float(np.sqrt(np.mean(errors(X, y, np.sort(np.arange(len(y)) % k)) ** 2)))
    except ValueError:  # Those rows do not determine the fit.
        return np.nan


def in_equal_runs(X: Array, y: Array, k: int) -> float:
    folds = np.minimum(np.arange(len(y)) // (len(y) // k), k)
    return float(np.sqrt(np.mean(errors(X, y, folds)[folds < k] ** 2)))


def runs_averaged(X: Array, y: Array, k: int) -> float:
    folds = np.sort(np.arange(len(y)) % k)
    squares = np.bincount(folds, errors(X, y, folds) ** 2) / np.bincount(folds)
    return float(np.sqrt(squares).mean())


def half_removed(X: Array, y: Array, k: int) -> float:
    grams = (X.T @ X - X[fold::k].T @ X[fold::k] for fold in range(k))
    fits = [X[fold::k] @ np.linalg.solve(G, X.T @ y) for fold, G in enumerate(grams)]
    return metrics.root_mean_squared_error(by_fold(y, k), np.concatenate(fits))


def by_fold(values: Array, k: int) -> Array:
    return np.concatenate([values[fold::k] for fold in range(k)])


def swapped(X: Array, y: Array, k: int) -> float:
    folds = (np.arange(len(y)) % k == fold for fold in range(k))
    missed = np.concatenate([(y - X @ np.linalg.lstsq(X[f], y[f])[0])[~f] for f in folds])
    return float(np.sqrt(np.mean(missed**2)))


mistake = k_fold_rmse.mistake
mistake(
    "you average the folds' RMSEs, where the task pools all the errors",
    lambda *case: np.sqrt(each_mse(*case)).mean(),
)
mistake(
    "you average the folds' MSEs, which weighs a small fold as much as a large one",
    lambda *case: np.sqrt(each_mse(*case).mean()),
)
mistake("your folds are runs of rows, but row i belongs to fold i % k", in_runs)
mistake(
    "you fit to all the rows, the held-out ones too",
    lambda X, y, k: norm(residuals(X, y)) / np.sqrt(len(y)),
)
mistake(
    "this is the mean squared error: the square root is missing",
    lambda X, y, k: k_fold_rmse(X, y, k) ** 2,
)
mistake("your folds are runs of rows, and the rows left over are never tested", in_equal_runs)
mistake(
    "you gather the predictions fold by fold, but compare them with y in its own order",
    lambda X, y, k: metrics.root_mean_squared_error(y, by_fold(y - held_out(X, y, k), k)),
)
mistake("you keep only the last fold's errors", lambda *case: np.sqrt(each_mse(*case)[-1]))
mistake("you keep only the first fold's errors", lambda *case: np.sqrt(each_mse(*case)[0]))
mistake("you fit to the fold and test on the rest, not the other way round", swapped)
mistake(
    "your folds are runs of rows, and you average their RMSEs instead of pooling", runs_averaged
)
mistake("the held-out rows are taken out of XᵀX, but left in Xᵀy", half_removed)
mistake(ADDED_INTERCEPT, with_intercept(k_fold_rmse))
k_fold_rmse.assumption(
    "it passes when each fold is one row: check which rows form a fold, and how errors are pooled",
    lambda X, y, k: (X, y, len(y)),
)
k_fold_rmse.assumption(
    "it passes when the folds are all of one size",
    lambda X, y, k: (np.tile(X, (k, 1)), np.resize(np.append(y, 1), k * len(y)), k),
)
k_fold_rmse.clue(
    "your errors are always too small, as when the held-out rows leak into the fit",
    lambda e: len(e.failures) > 8 and e.always(lambda *args: args[-1] < k_fold_rmse(*args[:-1])),
)
