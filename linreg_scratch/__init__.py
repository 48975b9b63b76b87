"""Least squares from scratch on numpy: to learn it, teach it and grade it.

>>> import linreg_scratch as ls
>>> fit = ls.ols("mpg ~ displacement", ls.load_dataset("auto_mpg"))
>>> round(fit.params["displacement"], 8)
-0.06028241
"""

from importlib import import_module
from typing import Any

from . import linalg
from .data import Table, load_dataset, read_csv
from .errors import (
    BreakdownError,
    CollinearityError,
    DataUnavailableError,
    FormulaError,
    LinregError,
)
from .features import PolynomialFeatures, StandardScaler, add_intercept, one_hot, train_test_split
from .formula import design_matrix
from .regression.anova import anova
from .regression.checkup import check_model
from .regression.diagnostics import (
    breusch_pagan,
    correlation_matrix,
    influence,
    press,
    residuals_by_group,
    vif,
)
from .regression.estimators import LinearRegression, Ridge
from .regression.fit import Fit
from .regression.interpretation import equation, slope
from .regression.metrics import (
    mean_absolute_error,
    mean_squared_error,
    r2_score,
    root_mean_squared_error,
)
from .regression.model import ols
from .regression.screening import screen_terms
from .regression.validation import cross_validate, degree_sweep
from .solvers import compare_solvers, lstsq

__version__ = "0.1.0"

__all__ = [
    "BreakdownError", "CollinearityError", "DataUnavailableError", "Fit", "FormulaError",
    "LinearRegression", "LinregError", "PolynomialFeatures", "Ridge", "StandardScaler", "Table",
    "add_intercept", "anova", "breusch_pagan", "check_model", "compare_solvers",
    "correlation_matrix", "cross_validate", "degree_sweep", "design_matrix", "equation",
    "influence", "linalg", "load_dataset", "lstsq", "mean_absolute_error", "mean_squared_error",
    "ols", "one_hot", "press", "r2_score", "read_csv", "residuals_by_group",
    "root_mean_squared_error", "screen_terms", "slope", "train_test_split", "vif",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """`ls.plots` needs matplotlib and `ls.testing` Hypothesis, so they load when first used."""
    if name in ("plots", "testing"):
        return import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
