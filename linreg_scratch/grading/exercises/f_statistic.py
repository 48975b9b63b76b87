"""Exercise: comparing two nested models."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import Array
from ...linalg import norm
from ...report.anova import anova
from ...testing import close
from ..exercise import exercise
from ..inputs import Case, Inputs
from .families import LINE, Families, usual_checks
from .fits import NOISY, fit_of, residuals, via_gram

HINTS = [
    "Fit both models, and find each one's residual sum of squares.",
    "The top is the fall in RSS for each extra column. The bottom is the large model's s².",
    "F = ((RSS_small - RSS_large) / (p_large - p_small)) / (RSS_large / (n - p_large))",
]


@exercise(
    example=([[1], [1], [1]], LINE, [6, 0, 0]),
    hints=HINTS,
    lesson="intervals#several-columns-at-once-f",
    allowed=["anything"],
)
def f_statistic(X_small: Any, X_large: Any, y: Any) -> float:
    """Return the F statistic for whether X_large fits y better than X_small. Both are used as
    given, and X_large has all of X_small's columns, in any positions, and more."""
    return anova(fit_of(X_small, y), fit_of(X_large, y)).fvalue


def sums(X_small: Array, X_large: Array, y: Array) -> tuple[float, float, int, int]:
    """The two residual sums of squares, the number of extra columns, and the spare rows."""
    small, large = (norm(residuals(X, y)) ** 2 for X in (X_small, X_large))
    return small, large, X_large.shape[1] - X_small.shape[1], len(y) - X_large.shape[1]


def law(X_small: Array, X_large: Array, y: Array, result: Any) -> None:
    small, large, extra, spare = sums(X_small, X_large, y)
    F = (small - large) / extra / (large / spare)
    close(result, F, via_gram(X_large) * (F + spare) * (y @ y) / large)


def nested(inputs: Inputs) -> Inputs:
    def split(problem: Case) -> Case:
        X, y = problem
        return X[:, :1].copy() if len(X) % 2 else X[:, 1:].copy(), X, y

    draws = [
        (s.filter(lambda problem: problem[0].shape[1] > 1).map(split), k) for s, k in inputs.draws
    ]
    return Inputs(f"nested {inputs.name}", draws)


usual_checks(
    f_statistic, Families(*map(nested, NOISY)), law, [], [([[1], [1], [1]], LINE, [6, 0, 0])]
)


def formula(words: str, wrong: Callable[..., float]) -> None:
    f_statistic.mistake(words, lambda *case: wrong(*sums(*case), len(case[2])))


formula(
    "you do not divide by the number of extra columns", lambda a, b, m, df, n: (a - b) / (b / df)
)
formula(
    "the bottom uses the small model's RSS, not the large one's",
    lambda a, b, m, df, n: (a - b) / m / (a / df),
)
formula(
    "the bottom is the small model's s², not the large one's",
    lambda a, b, m, df, n: (a - b) / m / (a / (df + m)),
)
formula("your s² divides by n, not n - p", lambda a, b, m, df, n: (a - b) / m / (b / n))
formula(
    "your s² divides by n - p - 1, but p already counts every column",
    lambda a, b, m, df, n: (a - b) / m / b * (df - 1),
)
formula(
    "you subtract the two RSS the wrong way round", lambda a, b, m, df, n: (b - a) / m / (b / df)
)
formula("you divide the two RSS, but by no degrees of freedom", lambda a, b, m, df, n: (a - b) / b)
formula(
    "the top is the small model's RSS, not the fall in RSS", lambda a, b, m, df, n: a / m / (b / df)
)
formula(
    "you divide the two models' s², and never subtract",
    lambda a, b, m, df, n: a / (df + m) / (b / df),
)
formula(
    "you use the residuals' lengths, where their squares belong",
    lambda a, b, m, df, n: (a**0.5 - b**0.5) / m / (b**0.5 / df),
)
formula(
    "your s² has the small model's degrees of freedom",
    lambda a, b, m, df, n: (a - b) / m / b * (df + m),
)


def extra_columns(X_small: Array, X_large: Array) -> Array:
    return X_large[:, [not (x == X_small.T).all(axis=1).any() for x in X_large.T]]


def rearranged(X_small: Array, X_large: Array, y: Array) -> Case:
    return X_small, np.hstack([X_small, extra_columns(X_small, X_large)]), y


def at_right_angles(X_small: Array, X_large: Array, y: Array) -> Case:
    return X_small, np.hstack([X_small, residuals(X_small, extra_columns(X_small, X_large))]), y


def against_the_mean(X_small: Array, X_large: Array, y: Array) -> Case:
    ones = np.ones((len(y), 1))
    return ones, np.hstack([ones, X_large[:, 1:]]), y


assumption = f_statistic.assumption
assumption("you assume that X_small's columns come first in X_large", rearranged)
assumption(
    "it passes when the extra columns are at right angles to the others, as when the small "
    "model is not refitted",
    at_right_angles,
)
assumption(
    "it passes when X_small is a column of ones, as when you compare with the mean alone",
    against_the_mean,
)
assumption(
    "it is right for one extra column, but not for several",
    lambda small, large, y: (large[:, :-1], large, y),
)
