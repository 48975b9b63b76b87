"""The rows that a model is fitted to, as numbers."""

from functools import cached_property, partial
from typing import Any

import numpy as np

from ..checks import Array
from ..data.columns import Column
from ..data.table import Table
from ..errors import LinregError
from ..formula.design import Design, used_columns
from ..formula.terms import names_in
from ..linalg.compensated import Doubled
from ..linalg.norms import norm
from ..linalg.svd import RANK_TOLERANCE
from ..solvers.problem import Problem


class Sample:
    """X and y, and the same multiplied by √weight, which turns weighted least squares into plain.

    `rows` is a mask over `source`, the user's whole table, and `table` holds the rows it picks.
    """

    def __init__(
        self, design: Design, table: Table, source: Table, rows: Array, weights: Array | None
    ) -> None:
        self.design, self.source, self.rows, self.weights = design, source, rows, weights
        self.table = table.snapshot(used_columns(design.formula, table))
        self.y, self.X = design.response(table), design.matrix(table)
        self.root = None if weights is None else np.sqrt(weights)
        self.weighted_X, self.weighted_y = self.weigh(self.X), self.weigh(self.y)

    def weigh(self, values: Array) -> Array:
        return values if self.root is None else np.asarray((values.T * self.root).T)

    def unweigh(self, values: Array) -> Array:
        return values if self.root is None else np.asarray(values / self.root)

    def centre(self, values: Array) -> Array:
        """√w (values - their weighted mean). The second round removes the first's rounding."""
        for _ in range(2):
            mean = (
                values.sum() / len(values)
                if self.weights is None
                else self.weights @ values / self.weights.sum()
            )
            values = values - mean
        return self.weigh(values)

    def spread(self, values: Array) -> float:
        return norm(self.centre(values))

    def column(self, name: str) -> Column:
        """Any column of the user's data, in or out of the model, at the fitted rows."""
        return (
            self.table.column(name) if name in self.table else self.source.column(name)[self.rows]
        )

    def per_row(self, values: Any) -> Column:
        """A column by name, or values given for either all the rows or the fitted ones."""
        if isinstance(values, str):
            return self.column(values)
        column = Table({"values": values}).column("values")
        if len(column) not in (len(self.rows), len(self.y)):
            raise LinregError(
                f"Give a column's name, or one value for each of the {len(self.y)} rows."
            )
        return column if len(column) == len(self.y) else column[self.rows]

    @cached_property
    def low(self) -> Array | None:
        """What rounding took from the weighted [X y]."""
        low = self.design.rounding(self.table, self.X)
        if low is not None:
            low = np.vstack([low.T, np.zeros(len(low))]).T
        if self.root is None:
            return low
        with np.errstate(all="ignore"):
            plain = np.vstack([self.X.T, self.y])
            exact = Doubled(plain, 0.0 if low is None else low.T) * Doubled(self.root)
            return np.asarray(
                np.nan_to_num((exact.high - plain * self.root) + exact.low, posinf=0, neginf=0).T
            )

    def _tolerance(self) -> Array:
        """Fractions that came as float32 are good to only 7 digits, which can hide a dependence.

        That does not apply to a variable with powers, which all share its rounding error.
        """
        tolerance = np.full(self.X.shape[1], RANK_TOLERANCE)
        for name in self.design.variables:
            x = self.table.column(name)
            if isinstance(x, np.ndarray) and x.dtype == np.float32 and (x % 1).any():
                factors = self.design.factors.values()
                uses = [f for f in factors if name in (n.value for n in names_in(f.node))]
                if [f.node.kind for f in uses] == ["name"]:
                    columns = [
                        j for j, term in enumerate(self.design.terms) if uses[0].label in term
                    ]
                    tolerance[columns if len(columns) == 1 else []] = 2.0**-24
        return tolerance

    def problem(self) -> Problem:
        return Problem(
            self.weighted_X,
            self.weighted_y,
            self.design.columns,
            rounding=partial(getattr, self, "low"),
            tolerance=self._tolerance(),
        )
