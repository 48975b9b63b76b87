"""Exercise: the size of a typical error."""

from typing import Any

import numpy as np

from ...checks import Array
from ...linalg import norm
from ...regression import metrics
from ...testing import close, rounding
from ..exercise import exercise
from .families import PREDICTIONS, usual_checks

HINTS = ["Read the name backwards: error, square, mean, root."]


@exercise(example=([0, 0], [1, 7]), hints=HINTS, lesson="design_matrix#the-size-of-a-typical-miss")
def rmse(y: Any, y_hat: Any) -> float:
    """Return the root mean squared error of the predictions y_hat. Both are flat arrays."""
    return metrics.root_mean_squared_error(y, y_hat)


def law(y: Array, y_hat: Array, result: Any) -> None:
    expected = rmse(y, y_hat)
    close(result, expected, rounding(y) * expected)


ordinary = [([0.0, 1.0], [3.0, 2.0]), ([1.0], [3.0]), ([1.0, 2.0], [1.0, 2.0])]
usual_checks(rmse, PREDICTIONS, law, ordinary, [([0, 1], [1, 1]), ([0, 0], [1, 7])])

mistake = rmse.mistake
mistake("this is the mean squared error: the square root is missing", lambda y, f: rmse(y, f) ** 2)
mistake("you divided by n - 1, not n", lambda y, f: norm(y - f) / np.sqrt(len(y) - 1))
mistake("you add the squares but do not average them", lambda y, f: norm(y - f))
mistake("you divide by n after the square root, not before", lambda y, f: norm(y - f) / len(y))
mistake("this is the mean absolute error", lambda y, f: np.mean(abs(y - f)))
mistake("this is the errors' deviation, which ignores their mean", lambda y, f: np.std(y - f))
mistake(
    "a column minus a flat vector has broadcast to n by n",
    lambda y, f: norm(y[:, None] - f) / len(y),
)
mistake("you average the errors before squaring, so they cancel", lambda y, f: abs(np.mean(y - f)))
mistake("you square y and y_hat, not their difference", lambda y, f: np.sqrt(np.mean(y**2 - f**2)))
mistake(
    "you add the errors before squaring, so they cancel",
    lambda y, f: abs(np.sum(y - f)) / len(y) ** 0.5,
)
