"""Which rows matter, and what the residuals look like. No row is ever refitted."""

import math
from typing import Any, NamedTuple

import numpy as np

from ..checks import EPS, Array, require_room
from ..data.columns import Categorical
from ..data.table import Table, as_table
from ..errors import LinregError
from ..features.scaling import mean_and_deviation
from ..formula.variables import numbers
from ..linalg.norms import norm
from ..solvers.default import solve_least_squares
from ..solvers.problem import Problem
from .distributions import chi2_sf, f_sf
from .fit import Fit
from .named import NamedArray


def influence(fit: Fit) -> Table:
    """For each fitted row, labelled as in the data:

    leverage        h, how hard the row pulls the fit towards itself
    standardized    r / (s√(1 - h))
    studentized     the same, with s estimated without the row
    cooks_distance  how far all the fitted values move when the row is left out
    dffits          how far its own fitted value moves, in standard errors
    """
    columns = np.empty((4, fit.nobs))
    for start in range(0, fit.nobs, 2**14):  # A few rows at a time, to stay in the cache.
        rows = slice(start, start + 2**14)
        h = fit.leverage[rows]
        inflation = 1 / np.where(h < 1, 1 - h, np.nan)
        standardized = fit.wresid[rows] * np.sqrt(inflation) / (fit.sigma or math.nan)
        studentized = standardized / _deleted_sigma_ratio(fit, standardized, start)
        odds = h * inflation
        cook, dffits = standardized**2 * odds / len(fit.params), studentized * np.sqrt(odds)
        for column, values in zip(columns, (standardized, studentized, cook, dffits)):
            column[rows] = values
    names = "leverage", "standardized", "studentized", "cooks_distance", "dffits"
    return fit.sample.table.with_columns(dict(zip(names, [fit.leverage, *columns])))


def _deleted_sigma_ratio(fit: Fit, standardized: Array, start: int) -> Array:
    """s₍ᵢ₎ / s for rows from `start` on. Leaving out row i takes rᵢ² / (1 - hᵢ) from the SSR."""
    if fit.df_resid < 2:
        return np.full(len(standardized), np.nan)
    left = fit.df_resid - standardized**2
    for i in start + np.flatnonzero(left < 1e-4 * fit.df_resid):  # That cancelled: add up the rest.
        pull = fit.wresid[i] / (1 - fit.leverage[i])
        length = norm(np.delete(fit.wresid + fit.Z @ fit.Z[i] * pull, i))
        is_noise = length <= fit.noise_level + 64 * EPS * abs(pull)
        left[i - start] = np.nan if is_noise else (length / fit.sigma) ** 2
    return np.asarray(np.sqrt(left / (fit.df_resid - 1)))


def press(fit: Fit) -> float:
    """The sum of squared errors in predicting each row from all the others: Σ(rᵢ / (1 - hᵢ))²."""
    return float(np.sum((fit.wresid / fit.slack) ** 2))


def vif(fit: Fit) -> NamedArray:
    """By column name, the factor by which the other columns inflate each coefficient's variance."""
    return fit.vif


class BreuschPagan(NamedTuple):
    lm: float
    lm_pvalue: float
    fvalue: float
    f_pvalue: float


def breusch_pagan(fit: Fit) -> BreuschPagan:
    """Do the model's columns predict the squared residuals? A small p says the spread is unequal.

    This is Koenker's version, n·R², which does not assume normal errors.
    """
    X = fit.sample.X
    if fit.has_constant:
        X = np.delete(X, fit.constant_columns.argmax(), axis=1)
    return spread_test(fit, X)


def spread_test(fit: Fit, X: Array) -> BreuschPagan:
    """Regress the squared residuals on an intercept and X."""
    n, df = X.shape
    if fit.is_perfect or not 0 < df < n - 1:
        return BreuschPagan(*[math.nan] * 4)
    squares = (fit.wresid / fit.sigma) ** 2
    squares -= squares.mean()
    if norm(squares) <= 4 * fit.noise_level / fit.sigma + 16 * EPS * math.sqrt(
        n
    ):  # All of one size.
        return BreuschPagan(*[math.nan] * 4)
    r = solve_least_squares(Problem(X, squares, intercept=True)).residuals()[:, 0]
    explained, left = norm(squares - r) ** 2, norm(r) ** 2
    lm, f = (
        n * explained / (explained + left),
        explained / df / (left / (n - df - 1)) if left else math.inf,
    )
    return BreuschPagan(lm, chi2_sf(lm, df), f, f_sf(f, df, n - df - 1))


def grouped_residuals(fit: Fit, by: Any) -> dict[Any, Array]:
    """The residuals of each level of a column. Rows where it is missing come last, under None."""
    groups = Categorical.of(fit.sample.per_row(by))
    codes = groups.codes % (len(groups.levels) + 1)
    counts = np.bincount(codes)
    parts = np.split(fit.resid[np.argsort(codes, kind="stable")], counts.cumsum()[:-1])
    return dict(zip([*groups.levels, None], parts))


def residuals_by_group(fit: Fit, by: Any) -> Table:
    """Summarize the residuals for each level of a column, which need not be in the model."""
    groups = grouped_residuals(fit, by)
    parts = list(groups.values())
    columns = {
        "count": [len(r) for r in parts],
        "mean": [r.mean() for r in parts],
        "std": [r.std(ddof=1) if len(r) > 1 else math.nan for r in parts],
        "median": [np.median(r) for r in parts],
        "share_positive": [np.mean(r > 0) for r in parts],
    }
    label = by if isinstance(by, str) and by not in columns else "group"
    return Table({label: list(groups), **columns})


def correlation_matrix(data: Any, columns: list[str] | None = None) -> Table:
    """Pearson correlations of the number columns, each pair on the rows where both are present.

    A constant column correlates with nothing, so its entries are NaN.
    """
    table = as_table(data)
    if columns is None:
        columns = [
            name
            for name in table
            for c in [table.column(name)]
            if not isinstance(c, Categorical) and c.dtype.kind in "biuf"
        ]
    if not columns or not len(table):
        raise LinregError("There are no columns of numbers to correlate.")
    require_room(
        len(table), len(columns), "The correlation matrix", "Name the columns that you want."
    )
    X = np.array([numbers(table, name, "a correlation needs") for name in columns]).T
    present = ~np.isnan(X)
    C = _correlations(np.where(present, X, 0))
    for i in np.flatnonzero(~present.all(axis=0)):
        for j in range(len(columns)):
            both = X[:, [int(i), j]][present[:, i] & present[:, j]]
            C[i, j] = C[j, i] = _correlations(both)[0, 1] if len(both) else np.nan
    return Table(dict(zip(columns, C)), np.array(columns, dtype=object))


def _correlations(X: Array) -> Array:
    mean, deviation = mean_and_deviation(X)
    Z = (X - mean) / np.where(deviation > 0, deviation, np.nan)
    return np.asarray(np.clip(Z.T @ Z / len(X), -1, 1))
