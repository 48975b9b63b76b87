"""Exercise: variance inflation factors."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import features
from ...checks import Array
from ...regression import diagnostics
from ...testing import close, matrices
from ...testing.properties import as_numbers
from ..exercise import exercise
from ..inputs import Inputs
from .families import SPARE, families
from .fits import fit_of, via_gram

HINTS = [
    "For column j, fit it by an intercept and all the other columns: np.delete(X, j, axis=1).",
    "Its VIF is 1 / (1 - R²) for that fit, which is TSS / RSS.",
]


@exercise(
    example=([[0, 0], [1, 0], [2, 1], [3, 3]],),
    hints=HINTS,
    lesson="interactions#the-variance-inflation-factor",
    allowed=["anything"],
)
def vif(X: Any) -> Array:
    """Return the variance inflation factor of each column of X. X holds only the predictors, so
    add an intercept to each regression that you run."""
    return diagnostics.vif(fit_of(features.add_intercept(X), np.zeros(len(X)))).values


def standardized(X: Array) -> Array:
    return np.asarray((X - X.mean(axis=0)) / X.std(axis=0))


def law(X: Array, result: Any) -> None:
    expected = np.linalg.inv(standardized(X).T @ standardized(X) / len(X)).diagonal()
    close(result, expected, min(1e-4, via_gram(features.add_intercept(X))) * expected)


def predictors(**options: Any) -> st.SearchStrategy[Array]:
    def is_clear(X: Array) -> bool:
        return bool(np.linalg.cond(features.add_intercept(X / abs(X).max())) < 300)

    return matrices(**options).filter(is_clear)


given = families("predictors", predictors, SPARE, condition=1)
sizes = [
    (predictors(columns=(2, 3), extra_rows=(2, 6), kinds=("floats",), condition=(0, 1), scale=s), 3)
    for s in ((-3, -2), (2, 3))
]
ordinary = [
    ([[0.5], [1.0], [3.0]],),
    ([[0.0, 0.0], [1.0, 0.0], [2.0, 1.0], [3.0, 3.5]],),
    ([[0.0, 0.0], [1.0, 1.01], [2.0, 2.0], [3.0, 3.0]],),
]
vif.small = given.small
vif.check("ordinary inputs", given.ordinary.plus(*ordinary), law, 4)
vif.check("integers and zeros", given.integers.plus(([[0, 0], [1, 0], [2, 1], [3, 3]],)), law, 2)
vif.check("other units", Inputs("vif units", sizes), law, 1)


def uncentred(X: Array) -> Array:
    return np.asarray(np.linalg.inv(1.0 * X.T @ X).diagonal())


mistake = vif.mistake
mistake("you return R², not 1 / (1 - R²)", lambda X: np.round(1 - 1 / vif(X), 12))
mistake("you return 1 - R², not 1 over it", lambda X: 1 / vif(X))
mistake("your regressions have no intercept", lambda X: uncentred(X) * len(X) * X.var(axis=0))
mistake(
    "you use no intercept, and your TSS is not centred",
    lambda X: uncentred(X) * np.sum(X**2, axis=0),
)
mistake(
    "your TSS is not centred on the column's mean",
    lambda X: vif(X) * np.mean(X**2, axis=0) / X.var(axis=0),
)
mistake(
    "you invert the covariance matrix, not the correlation matrix",
    lambda X: vif(X) / X.var(0, ddof=1),
)
mistake(
    "you invert the correlation matrix's diagonal, or regress on nothing",
    lambda X: np.ones(X.shape[1]),
)
mistake(
    "you regress each column on the earlier ones only, not on all the others",
    lambda X: np.array([vif(X[:, : j + 1])[-1] for j in range(X.shape[1])]),
)
mistake("you use R, not R²", lambda X: 1 / (1 - np.sqrt(np.round(1 - 1 / vif(X), 12))))
vif.clue(
    "a column is among its own predictors, so its R² is 1: check which column you leave out",
    lambda e: e.mostly(lambda X, result: not (abs(as_numbers(result)) < 1e10).all()),
)
vif.clue(
    "it passes for two columns, but not more: regress each column on all the others together",
    lambda e: any(t.case[0].shape[1] > 2 for t in e.failures) and e.cured_by(lambda X: (X[:, :2],)),
)
vif.assumption("it passes for centred columns: an intercept is missing", lambda X: (X - X.mean(0),))
vif.assumption("it passes for standardized columns", lambda X: (standardized(X),))
