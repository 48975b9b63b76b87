"""`Fit`: a solved model and its statistics, under statsmodels' names.

Statistics are computed when first asked for. One that is undefined is NaN.
"""

from __future__ import annotations

import math
from functools import cached_property
from typing import Any

import numpy as np

from ..checks import EPS, Array, probability
from ..data.display import Report
from ..data.table import Table, as_table
from ..errors import BreakdownError
from ..linalg import cholesky, forward_substitute
from ..linalg.householder import reflect, reflector
from ..linalg.norms import column_norms, norm
from ..solvers.compare import correct_digits
from ..solvers.default import Solution
from ..solvers.textbook import run_textbook
from .column_space import ColumnSpace
from .distributions import f_sf, t_critical, t_sf
from .named import NamedArray
from .prediction import Prediction
from .residual_tests import ResidualTests, residual_tests
from .sample import Sample
from .summary import summarize

COV_TYPES = ("nonrobust", "HC0", "HC1", "HC2", "HC3")


class Fit(ColumnSpace):
    """What `ols` returns. Print `summary()` for an overview."""

    def __init__(
        self, sample: Sample, solution: Solution, cov_type: str, method: str, dropped: list[str]
    ) -> None:
        super().__init__(sample, solution)
        self.formula, self.cov_type, self.dropped = sample.design.formula.text, cov_type, dropped
        p = len(self.lengths)
        self.df_resid = self.nobs - p
        self.n_left_out = len(sample.rows) - self.nobs
        beta, self._low, r = solution.beta[:, 0], solution.low[:, 0], solution.residuals()[:, 0]
        # Whole numbers are stored exactly. Decimals such as 0.1 are not, and that costs digits too.
        self.path, self.digits = (
            solution.path,
            solution.digits(y_is_exact=np.array_equal(sample.y, sample.y.round())),
        )
        self._judge_exactness(beta, r)
        if method != "auto":
            best, beta = (
                beta,
                run_textbook(method, sample.weighted_X, sample.weighted_y[:, None])[:, 0],
            )
            lost = correct_digits(beta, best, (norm(sample.weighted_y) or 1.0) / self.lengths)
            self.path, self.digits = f'the textbook method "{method}"', min(self.digits, int(lost))
            r, self._low = r + sample.weighted_X @ (best - beta), np.zeros(p)
        self.params = self._named(beta)
        self.wresid: Array = np.zeros(self.nobs) if self.is_perfect else r
        self.resid: Array = sample.unweigh(self.wresid)
        self.fittedvalues: Array = sample.y - self.resid
        self._residual_length = norm(self.wresid)
        self.sigma = self._residual_length / math.sqrt(self.df_resid) if self.df_resid else math.nan

    def _judge_exactness(self, beta: Array, r: Array) -> None:
        """Residuals no larger than the rounding in y, or in the terms that sum to it, are zero."""
        size = norm(self.sample.weighted_y)
        self._about_mean = self.sample.centre(self.sample.y)
        spread = norm(self._about_mean)
        self.is_constant = spread <= 2 * EPS * size
        terms = float(abs(beta) @ self.lengths)
        self.noise_level = max(2 * EPS * size, min(16 * EPS * (size + terms), 1e-6 * spread))
        self.is_perfect = self.df_resid == 0 or norm(r) <= self.noise_level

    def _named(self, values: Array, *headings: str) -> NamedArray:
        return NamedArray(values, self.design.columns, headings)

    @property
    def index(self) -> Array:
        """The label of each fitted row, in the order of `resid` and `fittedvalues`."""
        return self.sample.table.index

    @property
    def response(self) -> str:
        assert self.design.formula.response is not None
        return self.design.formula.response.label

    # Goodness of fit

    @property
    def df_model(self) -> int:
        return len(self.params) - self.has_constant

    @property
    def ssr(self) -> float:
        """The sum of squared residuals."""
        return self._residual_length * self._residual_length

    @property
    def scale(self) -> float:
        """s² = SSR / (n - p), the estimate of the errors' variance."""
        return self.sigma * self.sigma

    @property
    def ess(self) -> float:
        """The explained sum of squares."""
        return norm(self._explained) * norm(self._explained)

    @cached_property
    def _explained(self) -> Array:
        """The fitted values less what the null model predicts: the mean, or 0 with no constant."""
        total = self._about_mean if self.has_constant else self.sample.weighted_y
        return np.asarray((total - self.wresid) * (self.df_model > 0))

    @cached_property
    def rsquared(self) -> float:
        explained = norm(self._explained)
        total = math.hypot(explained, self._residual_length)  # Pythagoras: TSS = ESS + SSR.
        return (
            math.nan
            if total == 0 or (self.is_constant and self.has_constant)
            else (explained / total) ** 2
        )

    @property
    def rsquared_adj(self) -> float:
        return float(adjusted(self.rsquared, self.nobs - self.has_constant, self.df_resid))

    @property
    def llf(self) -> float:
        """The log-likelihood under normal errors."""
        if self.is_perfect:
            return math.nan
        log_variance = 2 * math.log(self._residual_length) - math.log(self.nobs)
        jacobian = 0.0 if self.sample.root is None else float(np.log(self.sample.root).sum())
        return jacobian - self.nobs / 2 * (math.log(2 * math.pi) + log_variance + 1)

    @property
    def aic(self) -> float:
        return 2 * len(self.params) - 2 * self.llf

    @property
    def bic(self) -> float:
        return math.log(self.nobs) * len(self.params) - 2 * self.llf

    @cached_property
    def residual_tests(self) -> ResidualTests:
        """omnibus, skew, kurtosis, durbin_watson, jarque_bera and their p-values."""
        return residual_tests(self.wresid, self.noise_level)

    # Inference

    @cached_property
    def _middle(self) -> Array | None:
        """M in cov(β) = s²·W M Wᵀ. Robust errors let each row's residual speak for its variance."""
        if self.cov_type == "nonrobust" or self.is_perfect:
            return None  # The identity.
        r = self.wresid / self.sigma
        if self.cov_type == "HC1":
            r = r * math.sqrt(self.nobs / self.df_resid)
        elif self.cov_type != "HC0":
            r = r / self.slack ** (0.5 if self.cov_type == "HC2" else 1)
        scores = self.Z * r[:, None]
        return np.asarray(scores.T @ scores)

    def errors_of(self, Z: Array) -> Array:
        """The standard error of aᵀβ for each row aᵀW of Z."""
        lengths = column_norms(Z.T)
        if self._middle is None:
            return self.sigma * lengths
        U = Z / np.where(lengths > 0, lengths, 1)[:, None]
        share = np.einsum("ij,ij->i", U @ self._middle, U)
        share[share < 16 * EPS * self._middle.trace()] = 0  # Only residuals of zero bear on it.
        return np.asarray(self.sigma * lengths * np.sqrt(share))

    def cov_params(self) -> Array:
        """The covariance matrix of the coefficients."""
        S = self.sigma * self.orthonormalizer.W
        return np.asarray(S @ S.T if self._middle is None else S @ self._middle @ S.T)

    @cached_property
    def bse(self) -> NamedArray:
        return self._named(self.errors_of(self.orthonormalizer.W))

    @cached_property
    def tvalues(self) -> NamedArray:
        return self._named(self.params / np.where(self.bse.values > 0, self.bse, np.nan))

    @property
    def df_inference(self) -> float:
        """Robust errors are a large-sample result, so they go with the normal distribution."""
        return self.df_resid if self.cov_type == "nonrobust" else math.inf

    @cached_property
    def pvalues(self) -> NamedArray:
        return self._named(np.array([2 * t_sf(abs(t), self.df_inference) for t in self.tvalues]))

    def conf_int(self, alpha: float = 0.05) -> NamedArray:
        """A p by 2 array of confidence limits. `conf_int()["weight"]` is one row of it."""
        margin = t_critical(probability(alpha, "alpha"), self.df_inference) * self.bse.values
        return self._named(
            self.params.values[:, None] + margin[:, None] * [-1, 1], "lower", "upper"
        )

    def wald(self, difference: Array, smaller: Array, df: int) -> float:
        """F for a submodel with orthonormal basis `smaller`, whose fit differs by `difference`."""
        if self.is_perfect or df == 0:
            return math.nan
        if self._middle is None:
            return (norm(difference) / self.sigma) ** 2 / df
        # Turn the axes so that the first ones span the submodel; the rest are under test.
        k = smaller.shape[1]
        frame = np.asfortranarray(np.hstack([self.Z.T @ smaller, np.eye(len(self.params))]))
        for j in range(k):
            reflect(reflector(frame[j:, j]), frame[j:, j:])
        tested = frame[k:, k:]
        middle = tested @ self._middle @ tested.T
        if not np.isfinite(middle).all():
            return math.nan
        try:
            L = cholesky((middle + middle.T) / 2)
        except BreakdownError:
            return math.nan
        if L.diagonal().min() ** 2 < 1e-13 * middle.trace():
            return math.nan
        return norm(forward_substitute(L, tested @ (difference @ self.Z) / self.sigma)) ** 2 / df

    @cached_property
    def fvalue(self) -> float:
        """Tests whether the model predicts any better than a constant does."""
        ones = self.sample.weigh(np.ones((self.nobs, int(self.has_constant))))
        return self.wald(self._explained, ones / (norm(ones) or 1), self.df_model)

    @property
    def f_pvalue(self) -> float:
        return f_sf(self.fvalue, self.df_model, self.df_resid)

    # Using the model

    def combine(self, X: Array, low: Array | None = None) -> Array:
        """Xβ, accurate even where large coefficients cancel."""
        return np.asarray(
            self.orthonormalizer.times(X, self.params.values[:, None], low)[:, 0] + X @ self._low
        )

    def _evaluate(self, data: Any, errors: bool) -> tuple[Array, Array]:
        """Predictions, and their standard errors if wanted, with NaN for incomplete rows."""
        table, rows = self.design.usable(data)
        X, to_z = self.design.matrix(table), self.orthonormalizer
        low = self.design.rounding(table, X) if to_z.slices else None
        mean, se = np.full((2, len(rows)), np.nan)
        mean[rows] = self.combine(X, low)
        if errors:
            se[rows] = self.errors_of(to_z(X, low))
        return mean, se

    def predict(self, data: Any = None) -> Array:
        """The predicted response (log y, if that is what was fitted) for each row of new data."""
        return self.fittedvalues.copy() if data is None else self._evaluate(data, False)[0]

    def get_prediction(self, data: Any = None, weights: Any = None) -> Prediction:
        """Predictions with their intervals. For a weighted fit, give the new rows' weights."""
        table: Table = self.sample.table if data is None else as_table(data)
        if self.sample.weights is None:
            weights = 1.0 if weights is None else weights
        elif data is None:
            weights = self.sample.weights
        return Prediction(
            table, *self._evaluate(table, True), self.sigma, self.df_inference, weights
        )

    def fit(self) -> Fit:
        """`ols` has already fitted. This lets statsmodels' `ols(...).fit()` run as written."""
        return self

    def summary(self, alpha: float = 0.05) -> Report:
        """The coefficient table and statistics, with notes on what to notice."""
        return summarize(self, alpha)

    def __repr__(self) -> str:
        return (
            f"<Fit {self.formula!r}: {self.nobs} rows, R² = {self.rsquared:.4f}. See .summary().>"
        )


def adjusted(rsquared: Any, df_total: int, df_resid: Any) -> Any:
    """R² with each sum of squares divided by its degrees of freedom."""
    return 1 - (1 - rsquared) * df_total / np.where(df_resid > 0, df_resid, np.nan)[()]
