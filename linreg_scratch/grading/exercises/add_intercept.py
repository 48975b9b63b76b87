"""Exercise: the column of ones."""

from typing import Any

import numpy as np

from ... import features
from ...checks import Array
from ...testing import close
from ..exercise import exercise
from .families import MATRICES, usual_checks

HINTS = [
    "The result has one more column than X, and as many rows.",
    "np.ones(len(X)) is the new column; np.column_stack joins columns.",
]


@exercise(example=([[5], [7]],), hints=HINTS, lesson="design_matrix#a-model-and-its-matrix")
def add_intercept(X: Any) -> Array:
    """Return X (n by p) after a first column of ones, even if it already has a constant column."""
    return features.add_intercept(X) if np.size(X) else np.ones((len(X), 1))


def law(X: Array, result: Any) -> None:
    close(result, add_intercept(X), 0)


ordinary = [([[2.5]],), ([[1.0], [1.0]],), ([[1.0, 0.5], [1.0, 2.0]],), ([[0.5, 2.0, 3.0]],)]
usual_checks(add_intercept, MATRICES, law, ordinary, [([[2]],)])

mistake = add_intercept.mistake
mistake("you put the ones last, not first", lambda X: np.roll(add_intercept(X), -1, axis=1))
mistake("you add a row of ones, not a column", lambda X: add_intercept(X.T).T)
mistake(
    "you write ones over the first column, where a column should be added",
    lambda X: add_intercept(X[:, 1:]),
)
mistake("you add many columns of ones, not one", lambda X: np.hstack([np.ones(X.shape), X]))
mistake("X is flattened, as by np.insert or np.append with no axis", lambda X: np.append(1, X))
mistake("you add 1 to every entry, not a column of ones", lambda X: X + 1)
add_intercept.sign(
    "you add nothing when X has a constant column, but the task says to add the ones even then",
    lambda e: e.always(
        lambda X, result: np.ptp(X, axis=0).min() == 0 and np.array_equal(X, result)
    ),
)
