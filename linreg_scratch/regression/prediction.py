"""Predictions with confidence intervals (for the mean) and prediction intervals (for one new y)."""

from typing import Any

import numpy as np

from ..checks import Array, probability
from ..data.table import Table
from ..errors import LinregError
from ..formula.variables import numbers
from .distributions import t_critical


class Prediction:
    """`predicted_mean` and `se_mean` for each row. A new y also carries its own error, σ/√w."""

    def __init__(
        self, table: Table, mean: Array, se: Array, sigma: float, df: float, weights: Any
    ) -> None:
        self.predicted_mean, self.se_mean, self._df, self._index = mean, se, df, table.index
        self._sigma, self._weights = sigma, None
        if weights is not None:
            given = {"weights": np.full(len(table), weights) if np.ndim(weights) == 0 else weights}
            named = isinstance(weights, str)
            self._weights = (
                numbers(table, weights) if named else numbers(Table(given, self._index), "weights")
            )
            if (self._weights <= 0).any():
                raise LinregError("The weights of new rows must be positive.")

    @property
    def se_obs(self) -> Array:
        if self._weights is None:
            raise LinregError(
                "In a weighted fit a new row's spread depends on its weight. Pass "
                "get_prediction(new, weights=...) for prediction intervals."
            )
        return np.asarray(np.hypot(self.se_mean, self._sigma / np.sqrt(self._weights)))

    def conf_int(self, obs: bool = False, alpha: float = 0.05) -> Array:
        """An n by 2 array of limits: for the mean response, or with `obs` for one observation."""
        margin = t_critical(probability(alpha, "alpha"), self._df) * (
            self.se_obs if obs else self.se_mean
        )
        return np.column_stack([self.predicted_mean - margin, self.predicted_mean + margin])

    def summary_frame(self, alpha: float = 0.05) -> Table:
        """Both intervals; only the first if a weighted fit was not given the new rows' weights."""
        columns = {"mean": self.predicted_mean, "mean_se": self.se_mean}
        for kind in ("mean", "obs") if self._weights is not None else ("mean",):
            columns[f"{kind}_ci_lower"], columns[f"{kind}_ci_upper"] = self.conf_int(
                kind == "obs", alpha
            ).T
        return Table(columns, self._index)
