"""What a fit knows from X alone: leverage, conditioning and collinearity.

With Z = XW orthonormal, (XᵀX)⁻¹ = WWᵀ and the hat matrix is ZZᵀ, so nothing is n by n.
"""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from ..checks import EPS, Array
from ..linalg.norms import column_norms, norm, spectral_norm
from ..solvers.basis import Orthonormalizer, scaled_condition
from ..solvers.default import Solution, solve_least_squares
from ..solvers.problem import Problem
from .named import NamedArray
from .sample import Sample


class ColumnSpace:
    def __init__(self, sample: Sample, solution: Solution) -> None:
        self.sample, self.design, self._solution = sample, sample.design, solution
        self.nobs = len(sample.y)
        self.orthonormalizer = Orthonormalizer(solution.problem, solution.basis)

    @property
    def lengths(self) -> Array:
        """The length of each (weighted) column."""
        return np.asarray(self._solution.problem.lengths * self._solution.problem.x_units)

    def _z_rows(self, rows: slice) -> Array:
        low = self.sample.low if self.orthonormalizer.slices else None
        return self.orthonormalizer(
            self.sample.weighted_X[rows], None if low is None else low[rows, :-1]
        )

    @cached_property
    def Z(self) -> Array:
        """An orthonormal basis of the (weighted) columns."""
        return self._z_rows(slice(None))

    @cached_property
    def leverage(self) -> Array:
        """hᵢ = ‖zᵢ‖², the hat matrix's diagonal. It is 1 where the fit must pass through a row."""
        h, step = np.empty(self.nobs), 4 * self._solution.problem.product_rows
        for rows in (slice(start, start + step) for start in range(0, self.nobs, step)):
            Z = self._z_rows(rows)
            h[rows] = np.square(Z, out=Z) @ np.ones(Z.shape[1])
        h[h > 1 - 1e-12] = 1
        h.flags.writeable = False  # Tables of influence share it.
        return h

    @property
    def slack(self) -> Array:
        """1 - hᵢ, with NaN in place of 0 so that nothing is divided by rounding error."""
        slack: Array = 1 - self.leverage
        slack[slack == 0] = np.nan
        return slack

    @cached_property
    def constant_columns(self) -> Array:
        """A mask of the columns that combine to make a constant; all False if none do."""
        if self.design.terms[0] == ():
            return np.asarray(np.arange(len(self.lengths)) == 0)
        ones = self.sample.weigh(np.ones(self.nobs))
        solved = self._solution.problem
        attempt = solve_least_squares(Problem(solved.X, ones))
        sizes = abs(attempt.beta[:, 0]) * solved.lengths
        spanned = norm(attempt.residuals()) <= min(64 * EPS * sizes.sum(), 1e-9 * norm(ones))
        return np.asarray(spanned & (sizes > 1e-9 * sizes.max()))

    @property
    def has_constant(self) -> bool:
        return bool(self.constant_columns.any())

    @cached_property
    def condition_number(self) -> float:
        """Of the design matrix in the user's units, as statsmodels reports it."""
        problem = self._solution.problem
        units = problem.x_units / problem.x_units.max()
        largest = math.sqrt(spectral_norm(problem.gram * units * units[:, None]))
        return largest * float(problem.x_units.max()) * spectral_norm(self.orthonormalizer.W)

    @cached_property
    def scaled_condition_number(self) -> float:
        """The same with unit-length columns. Units do not affect it, and accuracy depends on it."""
        return scaled_condition(self._solution.problem, self._solution.basis.W)

    def _spread(self, j: int) -> float:
        """Column j's length about its mean: from XᵀX, unless that would cancel too many digits."""
        problem = self._solution.problem
        cosine = problem.gram[0, j] / problem.lengths[0] / problem.lengths[j]
        if self.design.terms[0] == () and cosine**2 < 0.999:
            return float(self.lengths[j]) * math.sqrt(1 - cosine**2)
        return self.sample.spread(self.sample.X[:, j])

    @cached_property
    def vif(self) -> NamedArray:
        """1 / (1 - R²ⱼ) for each column regressed on the rest, which is (XᵀX)⁻¹ⱼⱼ · TSSⱼ."""
        columns = [j for j, term in enumerate(self.design.terms) if term]
        centred = self.has_constant & ~self.constant_columns
        spreads = [self._spread(j) if centred[j] else self.lengths[j] for j in columns]
        factors = (column_norms(self.orthonormalizer.W.T)[columns] * spreads) ** 2
        return NamedArray(factors, [self.design.columns[j] for j in columns])
