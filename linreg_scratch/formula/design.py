"""From a formula and a table to a design matrix, and the same again for new rows."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import product
from typing import Any

import numpy as np

from ..checks import Array, require_finite, require_room
from ..data.columns import missing_rows
from ..data.table import Table, as_table
from ..errors import LinregError, listing
from ..linalg.compensated import Doubled
from ..linalg.norms import power_of_two
from .contrasts import code_terms
from .expressions import DoubledEvaluator, Evaluator, SlopeEvaluator
from .factors import Factor
from .terms import Formula, Term, names_in, read_formula
from .variables import numbers

Recipe = tuple[tuple[str, int], ...]  # A column is the product of these (factor, column or level).


def used_columns(formula: Formula, table: Table, response: bool = True) -> list[str]:
    nodes = [formula.response] * response + list(formula.factors.values())
    names = (name.value for node in nodes if node for name in names_in(node))
    return [name for name in dict.fromkeys(names) if name in table]


def complete_rows(table: Table, names: Iterable[str]) -> Array:
    """Which rows have a value in every one of these columns."""
    missing = np.zeros(len(table), dtype=bool)
    for name in names:
        missing |= missing_rows(table.column(name))
    return ~missing


def select(table: Table, names: list[str], rows: Array) -> Table:
    """The chosen rows of the named columns. The other columns stay only as names to suggest."""
    if rows.all():
        return table
    blank = np.broadcast_to(np.nan, int(rows.sum()))
    return Table(
        {name: table.column(name)[rows] if name in names else blank for name in table},
        table.index[rows],
    )


class Design:
    """The columns of a model, with the levels, means and bases learned from the fitted rows."""

    def __init__(self, formula: Formula, table: Table) -> None:
        self.formula = formula
        self.variables = used_columns(formula, table, response=False)
        self.memory: dict[str, Any] = {}
        evaluator = self.evaluator(table)
        self.factors = {label: Factor(node, evaluator) for label, node in formula.factors.items()}
        self.columns: list[str] = []
        self.terms: list[Term] = []  # The term that each column belongs to.
        self.recipes: list[Recipe] = []
        self._plan(len(table))

    def _plan(self, n: int) -> None:
        categorical = {label: f.levels for label, f in self.factors.items() if f.levels is not None}
        for term, coding in code_terms(self.formula.terms, categorical):
            labels = [label for label in term if label in coding or label not in categorical]
            choices = [self._choices(self.factors[label], coding.get(label)) for label in labels]
            counts = listing(f"{label} has {len(categorical[label]):,} levels" for label in coding)
            fix = (
                f"{counts}: is it an ID? Leave it out, or group its levels."
                if coding
                else "Use fewer terms."
            )
            require_room(
                n,
                len(self.columns) + math.prod(map(len, choices)),
                f"The formula, with {':'.join(term)},",
                fix,
            )
            for reverse in product(*reversed(choices)):  # The leftmost factor varies fastest.
                parts = reverse[::-1]
                self.columns.append(":".join(name for _, name in parts) or "Intercept")
                self.terms.append(term)
                self.recipes.append(tuple((label, i) for label, (i, _) in zip(labels, parts)))

    @staticmethod
    def _choices(factor: Factor, full: bool | None) -> list[tuple[int, str]]:
        if full is None:
            return [(i, factor.label + suffix) for i, suffix in enumerate(factor.suffixes)]
        return factor.coded_levels(full)

    @property
    def has_products(self) -> bool:
        """Whether any variable is in more than one term, as with powers and interactions."""
        uses = [
            {n.value for label in term for n in names_in(self.factors[label].node)}
            for term in self.formula.terms
        ]
        return sum(map(len, uses)) > len(set().union(*uses))

    def keep(self, positions: list[int]) -> None:
        """Leave out all other columns from now on."""
        self.columns = [self.columns[j] for j in positions]
        self.terms = [self.terms[j] for j in positions]
        self.recipes = [self.recipes[j] for j in positions]

    def evaluator(self, table: Table) -> Evaluator:
        return Evaluator(self.formula.text, table, self.memory)

    def _products(self, evaluator: Evaluator) -> Iterator[list[Any]]:
        """For each column, the values to be multiplied together."""
        values = {label: factor.evaluate(evaluator) for label, factor in self.factors.items()}
        for recipe in self.recipes:
            yield [
                values[label][i] if self.factors[label].levels is None else values[label] == i
                for label, i in recipe
            ]

    def matrix(
        self, table: Table, evaluator: Evaluator | None = None, dtype: type = float
    ) -> Array:
        """The design matrix of rows with no missing values."""
        X: Array = np.empty((len(table), len(self.columns)), dtype, order="F")
        with np.errstate(all="ignore"):
            for j, parts in enumerate(self._products(evaluator or self.evaluator(table))):
                X[:, j] = parts[0] if parts else 1
                for part in parts[1:]:
                    X[:, j] *= part
        if any(len(recipe) > 1 for recipe in self.recipes):
            require_finite(X, "The design matrix", self.columns)
        return X

    def rounding(self, table: Table, X: Array) -> Array | None:
        """What `matrix` lost in rounding its sums, products and powers, or None if it made none."""
        numeric = {label for label, factor in self.factors.items() if factor.levels is None}
        inexact = [
            j
            for j, recipe in enumerate(self.recipes)
            for nodes in [[self.factors[label].node for label, _ in recipe if label in numeric]]
            if len(nodes) > 1 or any(node.kind != "name" for node in nodes)
        ]
        if not inexact:
            return None
        low = np.zeros(X.shape, order="F")
        for rows in (slice(start, start + 2**14) for start in range(0, len(X), 2**14)):
            block = Table(
                {name: table.column(name)[rows] for name in self.variables}, range(len(X))[rows]
            )
            with np.errstate(all="ignore"):
                for j, parts in enumerate(
                    self._products(DoubledEvaluator(self.formula.text, block, self.memory))
                ):
                    if j in inexact:
                        exact = reduce(
                            operator.mul,
                            (p if isinstance(p, Doubled) else Doubled(1.0 * p) for p in parts),
                        )
                        low[rows, j] = (exact.high - X[rows, j]) + exact.low
        return np.nan_to_num(low, copy=False, posinf=0, neginf=0)

    def derivative(self, table: Table, name: str) -> Array:
        """The derivative of the design matrix with respect to one variable."""
        step = 2.0**-100 * power_of_two(abs(numbers(table, name)))
        self.matrix(table)  # Refuse what is undefined for real numbers, such as log(-1).
        evaluator = SlopeEvaluator(self.formula.text, table, self.memory, name, step)
        return np.asarray(self.matrix(table, evaluator, complex).imag / step[:, None])

    def response(self, table: Table) -> Array:
        node = self.formula.response
        assert node is not None
        if node.kind == "name" and node.value in table:
            return numbers(table, node.value, "the response must be").copy()
        return np.array(np.broadcast_to(self.evaluator(table).number(node), len(table)))

    def usable(self, data: Any) -> tuple[Table, Array]:
        """The rows of new data that are complete, and a mask saying which they are."""
        table = as_table(data)
        rows = complete_rows(table, self.variables)
        return select(table, self.variables, rows), rows


class DesignMatrix:
    """A matrix with named columns. `np.asarray(design)` gives the numbers."""

    def __init__(self, design: Design, values: Array, index: Array) -> None:
        self.design, self.values, self.index = design, values, index
        self.columns, self.shape = design.columns, values.shape

    def transform(self, data: Any) -> DesignMatrix:
        """The same columns for new rows. A row with a missing value is all NaN."""
        table, rows = self.design.usable(data)
        values = np.full((len(rows), len(self.columns)), np.nan)
        values[rows] = self.design.matrix(table)
        return DesignMatrix(self.design, values, as_table(data).index)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, key: Any) -> Any:
        named = isinstance(key, str) or (
            isinstance(key, list) and all(isinstance(k, str) for k in key)
        )
        return self.to_table()[key] if named else self.values[key]

    def to_table(self) -> Table:
        return Table(dict(zip(self.columns, self.values.T)), self.index)

    def __repr__(self) -> str:
        return repr(self.to_table())

    def _repr_html_(self) -> str:
        return self.to_table()._repr_html_()


def fitted_rows(formula: Formula, table: Table, also: Array | bool = True) -> tuple[Table, Array]:
    """The rows on which a formula can be fitted, and a mask saying which they are."""
    names = used_columns(formula, table)
    rows = complete_rows(table, names) & also
    if not rows.any():
        empty = [name for name in names if len(table) and missing_rows(table.column(name)).all()]
        cause = (
            f"{listing(empty)} has no values"
            if empty
            else "no row has all the values that the model needs"
        )
        raise LinregError(
            f"There are 0 rows to fit: {cause}. Supply more data or use fewer columns."
        )
    return select(table, names, rows), rows


def design_matrix(formula: str, data: Any) -> DesignMatrix:
    """The design matrix of a formula's right-hand side, for the rows with no missing value.

    >>> design_matrix("x * g", {"x": [1, 2, 3], "g": ["a", "b", "b"]})
       Intercept  g[T.b]  x  x:g[T.b]
    ---------------------------------
    0          1       0  1         0
    1          1       1  2         2
    2          1       1  3         3
    """
    table = as_table(data)
    parsed = read_formula(formula, table.columns)
    table, _ = fitted_rows(parsed, table)
    design = Design(parsed, table)
    return DesignMatrix(design, design.matrix(table), table.index)
