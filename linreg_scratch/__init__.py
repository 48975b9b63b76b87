"""Least squares from scratch on numpy: to learn it, teach it and grade it.

>>> import linreg_scratch as ls
>>> fit = ls.ols("mpg ~ displacement", ls.load_dataset("auto_mpg"))
>>> round(fit.params["displacement"], 8)
-0.06028241
"""

from importlib import import_module
from typing import Any

import numpy  # noqa: F401  (the one thing that everything needs)

__version__ = "0.1.0"

# Each public name is loaded from its module when first used, so importing the package is quick.
# __init__.pyi lists the same names for editors and type checkers.
_HOMES = {
    "data": "Table load_dataset read_csv",
    "errors": "BreakdownError CollinearityError DataUnavailableError FormulaError LinregError",
    "features": "PolynomialFeatures StandardScaler add_intercept one_hot train_test_split",
    "formula": "design_matrix",
    "regression.anova": "anova",
    "regression.checkup": "check_model",
    "regression.diagnostics": (
        "breusch_pagan correlation_matrix influence press residuals_by_group vif"
    ),
    "regression.estimators": "LinearRegression Ridge",
    "regression.fit": "Fit",
    "regression.interpretation": "equation slope",
    "regression.metrics": "mean_absolute_error mean_squared_error r2_score root_mean_squared_error",
    "regression.model": "ols",
    "regression.screening": "screen_terms",
    "regression.validation": "cross_validate degree_sweep",
    "solvers": "compare_solvers lstsq",
    "steps": "explain explain_formula explain_polynomial explain_standardization practice",
}
_MODULE_OF = {name: module for module, names in _HOMES.items() for name in names.split()}
_SUBPACKAGES = ("linalg", "plots", "testing")
__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name in _SUBPACKAGES:
        return import_module(f".{name}", __name__)
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return [*__all__, *_SUBPACKAGES]
