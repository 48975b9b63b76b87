"""Reading a fitted model: its equation, and its slopes at chosen values."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np

from ..checks import probability, require_room
from ..data.columns import Categorical
from ..data.table import Table
from ..errors import LinregError, unknown
from ..formula.terms import names_in
from ..formula.variables import numbers
from ..solvers.dependence import combination
from .distributions import t_critical
from .fit import Fit

MAX_LINES = 60


def equation(fit: Fit, by_level: bool = True, digits: int = 5) -> str:
    """The fitted equation, with one line for each level (or mix of levels) of its categories.

    >>> from linreg_scratch import ols
    >>> data = {"x": [0, 1, 0, 1], "g": list("aabb"), "y": [1, 3, 2, 1]}
    >>> print(equation(ols("y ~ x * g", data)))
    g = a:  y = 1 + 2 * x
    g = b:  y = 2 - x
    """
    factors = fit.design.factors
    levels = {
        label: factor.levels for label, factor in factors.items() if factor.levels is not None
    }
    if not (levels and by_level):
        return f"{fit.response} = {combination(fit.params.values, fit.params.names, digits)}"
    if (count := math.prod(map(len, levels.values()))) > MAX_LINES:
        raise LinregError(
            f"That is {count:,} lines; the limit is {MAX_LINES}. Pass by_level=False."
        )
    lines = []
    for choice in product(*(range(len(values)) for values in levels.values())):
        chosen, totals = dict(zip(levels, choice)), {"Intercept": 0.0}
        for recipe, beta in zip(fit.design.recipes, fit.params):
            if all(chosen.get(label, i) == i for label, i in recipe):  # Its indicators are all 1.
                name = " * ".join(
                    label + factors[label].suffixes[i] for label, i in recipe if label not in chosen
                )
                totals[name or "Intercept"] = totals.get(name or "Intercept", 0.0) + beta
        heading = ", ".join(f"{label} = {levels[label][i]}" for label, i in chosen.items()) + ":"
        lines.append((heading, combination(np.array(list(totals.values())), list(totals), digits)))
    width = max(len(heading) for heading, _ in lines)
    return "\n".join(f"{heading:{width}}  {fit.response} = {total}" for heading, total in lines)


def require_predictor(fit: Fit, name: str) -> None:
    if name not in fit.design.variables:
        raise LinregError(unknown("predictor", name, fit.design.variables))


def is_category(fit: Fit, name: str) -> bool:
    """Whether the model uses this variable's values as labels: text, booleans, or in C()."""
    column = fit.sample.column(name)
    for factor in fit.design.factors.values():
        node = (
            factor.node.children[0]
            if factor.node.value == "C" and factor.node.children
            else factor.node
        )
        if node.kind == "name" and node.value == name:
            return factor.levels is not None
    return isinstance(column, Categorical) or column.dtype == bool


def typical_value(fit: Fit, name: str) -> Any:
    """The commonest level of a category, or the mean of a number, among the fitted rows."""
    if is_category(fit, name):
        groups = Categorical.of(fit.sample.column(name))
        return groups.levels[np.bincount(groups.codes).argmax()]
    values = numbers(fit.sample.table, name)
    for factor in fit.design.factors.values():
        if factor.levels is not None and name in (node.value for node in names_in(factor.node)):
            return float(np.sort(values)[len(values) // 2])  # A mean may fall in no known level.
    return float(values.mean())


def grid(fit: Fit, values: Mapping[str, Any]) -> Table:
    """Every mix of the given values, the last changing fastest; other predictors are typical."""
    for name in values:
        require_predictor(fit, name)
    given = {name: np.atleast_1d(np.asarray(v, dtype=object)) for name, v in values.items()}
    size = math.prod(map(len, given.values()))
    require_room(size, 100, "That mix of values", "Give fewer.")
    columns = dict(
        zip(given, (axis.ravel() for axis in np.meshgrid(*given.values(), indexing="ij")))
    )
    rest = {
        name: [typical_value(fit, name)] * size
        for name in fit.design.variables
        if name not in given
    }
    return Table({**columns, **rest}, np.arange(size))


def slope(
    fit: Fit, predictor: str, at: Mapping[str, Any] | None = None, alpha: float = 0.05
) -> Table:
    """How fast the fitted response changes with one predictor, with its standard error.

    In y = a + bx + cz + dxz the slope in x is b + dz: a combination of coefficients whose weights
    are the derivatives of the design's columns. `at` gives values for the variables that it
    depends on. One left out is set to its mean, or if it is a category to each level in turn.
    """
    require_predictor(fit, predictor)
    if is_category(fit, predictor):
        raise LinregError(f"{predictor} is a category, so it has no slope. See equation(fit).")
    values = dict(at or {})
    for name in _partners(fit, predictor):
        if name not in values:
            values[name] = (
                Categorical.of(fit.sample.column(name)).levels
                if is_category(fit, name)
                else typical_value(fit, name)
            )
    table = grid(fit, values)
    if not fit.design.usable(table)[1].all():
        raise LinregError("The values in `at` cannot be missing.")
    D = fit.design.derivative(table, predictor)
    estimate, se = fit.combine(D), fit.errors_of(fit.orthonormalizer(D))
    margin = t_critical(probability(alpha, "alpha"), fit.df_inference) * se
    results = {"slope": estimate, "se": se, "lower": estimate - margin, "upper": estimate + margin}
    return Table(
        {
            **{f"at {name}" if name in results else name: table.column(name) for name in values},
            **results,
        }
    )


def _partners(fit: Fit, predictor: str) -> list[str]:
    """The variables on which the slope depends: itself too, if it enters through a function."""
    partners = []
    for term in fit.design.formula.terms:
        nodes = [fit.design.factors[label].node for label in term]
        names = [name.value for node in nodes for name in names_in(node)]
        if predictor in names:
            straight = names.count(predictor) == 1 and any(
                n.kind == "name" and n.value == predictor for n in nodes
            )
            partners += [name for name in names if name != predictor or not straight]
    return [name for name in dict.fromkeys(partners) if name in fit.design.variables]
