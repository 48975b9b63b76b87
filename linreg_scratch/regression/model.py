"""`ols`: from a formula and data to a solved model."""

from typing import Any

import numpy as np

from ..checks import Array, require_aligned, require_choice, require_enough_rows
from ..data.table import Table, as_table
from ..errors import FormulaError, LinregError
from ..formula.design import Design, fitted_rows
from ..formula.terms import Formula, read_formula
from ..formula.variables import numbers, row_label
from ..solvers.api import METHODS
from ..solvers.basis import find_basis
from ..solvers.default import COLLINEAR, Solution, columns_to_drop
from .fit import COV_TYPES, Fit
from .sample import Sample


def ols(
    formula: str,
    data: Any,
    *,
    weights: Any = None,
    cov_type: str = "nonrobust",
    collinear: str = "raise",
    method: str = "auto",
) -> Fit:
    """Fit a formula by least squares. Rows that lack a value the model needs are left out.

    data       a Table, a dict of columns, or a pandas or polars frame
    weights    a column's name or an array, proportional to 1 / each row's variance
    cov_type   "nonrobust", or "HC0" to "HC3" for errors that allow unequal spread
    collinear  "raise", or "drop" to leave out columns that depend on earlier ones
    method     any method of `lstsq`

    >>> dict(ols("y ~ x", {"x": [0, 1, 2], "y": [6, 0, 0]}).params)
    {'Intercept': 5.0, 'x': -3.0}
    """
    require_choice(method, "method", METHODS)
    require_choice(cov_type, "cov_type", COV_TYPES)
    require_choice(collinear, "collinear", COLLINEAR)
    require_aligned(data=data, weights=weights)
    table = as_table(data)
    parsed = model_formula(formula, table, weights)
    return fit_formula(parsed, table, row_weights(weights, table), cov_type, collinear, method)


def model_formula(formula: str, table: Table, weights: Any = None) -> Formula:
    parsed = read_formula(formula, table.columns, [weights] if isinstance(weights, str) else [])
    if parsed.response is None:
        raise FormulaError.at(formula, 0, 1, 'A model needs a response before a ~, as in "y ~ x".')
    return parsed


def row_weights(weights: Any, table: Table) -> Array | None:
    if weights is None:
        return None
    name = weights if isinstance(weights, str) else "weights"
    source = table if isinstance(weights, str) else Table({name: weights}, table.index)
    w = numbers(source, name, "weights must be")
    if (w < 0).any():
        raise LinregError(
            f"Weights cannot be negative, but {name!r} is {w.min()} in "
            f"{row_label(table, np.nanargmin(w))}."
        )
    return w


def _require_enough_rows(design: Design, n: int) -> None:
    """When a column of IDs or names is why there are too few, say so."""
    p = len(design.columns)
    for label, factor in design.factors.items():
        if p >= n and len(factor.levels or ()) > max(10, n / 2):
            raise LinregError(
                f"There are {n} rows but {p} coefficients to find, because {label} has "
                f"{len(factor.levels or ())} levels. Is it an ID? Leave it out, or group its "
                "levels."
            )
    require_enough_rows(n, p)


def fit_formula(
    formula: Formula,
    source: Table,
    weights: Array | None = None,
    cov_type: str = "nonrobust",
    collinear: str = "raise",
    method: str = "auto",
) -> Fit:
    table, rows = fitted_rows(formula, source, True if weights is None else weights > 0)
    design = Design(formula, table)
    _require_enough_rows(design, len(table))
    dropped: list[str] = []
    while True:
        sample = Sample(design, table, source, rows, None if weights is None else weights[rows])
        problem = sample.problem()
        if (basis := find_basis(problem)) is not None:
            return Fit(sample, Solution(problem, basis), cov_type, method, dropped)
        found = dict(columns_to_drop(problem, collinear))
        design.keep([j for j in range(problem.p) if j not in found])
        dropped += found.values()
