"""Exercise: the share of variation explained."""

from typing import Any

import numpy as np

from ...checks import Array
from ...regression import metrics
from ...testing import close, rounding
from ..exercise import exercise
from ..inputs import Inputs
from .families import PREDICTIONS, predictions, usual_checks
from .fits import residuals

HINTS = [
    "RSS is the sum of (y - y_hat)².",
    "TSS is the sum of (y - the mean of y)². A squared correlation is the same thing only on the "
    "training data.",
]


@exercise(example=([0, 2, 4], [1, 2, 3]), hints=HINTS, lesson="r_squared#better-than-what")
def r_squared(y: Any, y_hat: Any) -> float:
    """Return 1 - RSS/TSS for the flat arrays y (not constant) and y_hat. The predictions may be
    for new data, so it can be negative."""
    return metrics.r2_score(y, y_hat)


def law(y: Array, y_hat: Array, result: Any) -> None:
    expected = r_squared(y, y_hat)
    close(result, expected, rounding(y) * (2 - expected) * (1 + abs(y).max() / y.std()))


ordinary = [([0.0, 1.0], [0.0, 2.0]), ([0.0, 1.0, 5.0], [1.0, 1.0, 4.0]), ([0.0, 2.0], [0.0, 2.0])]
offset = predictions(None, (1, 6), kinds=("sparse",)).map(lambda c: (c[0] + 1e7, c[1] + 1e7))
scaled = Inputs("offset", [*PREDICTIONS.scaled.draws, (offset, 3)])
usual_checks(r_squared, PREDICTIONS, law, ordinary, [([0, 1], [0, 0])], scaled)

mistake, ONLY = r_squared.mistake, "which equals R² only on training data"
mistake(
    f"this is the squared correlation, {ONLY}",
    lambda y, f: np.mean((y - y.mean()) * (f - f.mean())) ** 2 / y.var() / f.var(),
)
mistake(f"this is a ratio of variances, {ONLY}", lambda y, f: f.var() / y.var())
mistake(
    f"this is explained over total squares, {ONLY}",
    lambda y, f: np.mean((f - y.mean()) ** 2) / y.var(),
)
mistake("you have swapped the truth and the predictions", lambda y, f: r_squared(f, y))
mistake("your TSS is not centred on the mean of y", lambda y, f: 1 - (y - f) @ (y - f) / (y @ y))
mistake(
    "you use the errors' variance, which ignores their mean",
    lambda y, f: 1 - np.var(y - f) / y.var(),
)
mistake(
    "you cut R² off at 0, but on new data it can be negative", lambda y, f: max(0, r_squared(y, f))
)
mistake(
    "you set a mean of squares against a sum of squares",
    lambda y, f: 1 - (1 - r_squared(y, f)) / len(y),
)
mistake("you return RSS/TSS, not 1 minus it", lambda y, f: 1 - r_squared(y, f))
mistake(
    "you add absolute errors, not squares",
    lambda y, f: 1 - abs(y - f).sum() / abs(y - y.mean()).sum(),
)
r_squared.clue(
    "digits cancel when y's mean is far larger than its spread: centre before you square",
    lambda e: (
        e.only_in("tiny and huge scales") and e.cured_by(lambda y, f: (y - y.mean(), f - y.mean()))
    ),
)
r_squared.assumption(
    "it passes when y_hat is a least-squares fit to y, but here it may be any predictions",
    lambda y, f: (y, y - residuals(np.column_stack([np.ones(len(f)), f]), y)),
)
