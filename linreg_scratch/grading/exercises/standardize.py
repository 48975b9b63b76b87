"""Exercise: standardizing new rows with what was learned from the training rows."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import features
from ...checks import Array
from ...testing import close, matrices, rounding
from ...testing.properties import as_numbers
from ..exercise import exercise
from ..inputs import Case, Inputs
from .families import SPARE, families, usual_checks

HINTS = [
    "Both the means and the deviations come from X_train, with axis=0.",
    "Divide a constant column by 1.",
    "The computed deviation of [0.1, 0.1, 0.1] is not 0. Compare the column's largest and "
    "smallest values instead.",
]


@exercise(
    example=([[0, 5], [4, 5]], [[6, 7]]),
    hints=HINTS,
    lesson="standardization#the-algorithm-for-standardizing",
)
def standardize(X_train: Any, X_new: Any) -> Array:
    """Return X_new less the column means of X_train, divided by the population deviations (over n,
    not n - 1) of X_train. A column that is constant in X_train is only centred."""
    return features.StandardScaler().fit(X_train).transform(X_new)


def law(X_train: Array, X_new: Array, result: Any) -> None:
    """Subtracting the mean leaves an error of ε times the values, in units of the deviation."""
    expected, varies = standardize(X_train, X_new), np.ptp(X_train, axis=0) > 0
    size, deviation = abs(X_train).max(axis=0), np.where(varies, X_train.std(axis=0), np.inf)
    error = np.where(varies, size / deviation * (1 + abs(expected)), size + abs(expected))
    close(result, expected, rounding(X_train) * error)


def train_and_new(**options: Any) -> st.SearchStrategy[Case]:
    return matrices(**options).map(lambda X: (X, 2 * X[: 1 + len(X) // 3][::-1] - X[-1]))


def with_constant(case: Case, value: float) -> Case:
    train, new = case
    return np.insert(train, 1, value, axis=1), np.insert(new, 1, value + 2, axis=1)


given = families("standardize", train_and_new, SPARE)
small = train_and_new(columns=(1, 3), extra_rows=(2, 8), kinds=("floats",), condition=(0, 1))
mixed = train_and_new(columns=(2, 3), extra_rows=(2, 6), kinds=("floats",), column_scale=15)
offset = small.map(lambda case: (case[0] + 1e6, case[1] + 1e6))
usual_checks(
    standardize,
    given,
    law,
    [([[0.0], [2.0]], [[5.0]]), ([[0.0, 10.0], [4.0, 30.0]], [[1.0, 0.0]])],
    [([[0], [1]], [[2]]), ([[0], [4]], [[1]])],
    Inputs("mixed units", [*given.scaled.draws, (mixed, 3), (offset, 3)]),
)
values = st.sampled_from([0.0, 5.0, 0.1, 1e7 / 3, -0.7])
constant = Inputs("constant", [(st.builds(with_constant, small, values), 6)]).plus(
    ([[5.0], [5.0]], [[7.0]]),
    ([[0.1], [0.1], [0.1]], [[1.1]]),
    ([[2.0, 3.0]], [[4.0, 3.0]]),
    ([[1e7 / 3]] * 7, [[0.0]]),
)
standardize.check("constant columns", constant, law, 2)


def scaled_by(X: Array, new: Array, scale: Any, axis: int | None = 0) -> Array:
    return np.asarray((new - X.mean(axis)) / np.where(np.ptp(X, axis) == 0, np.nan, scale))


def spread(X: Array) -> Array:
    return np.where(np.ptp(X, axis=0) == 0, np.nan, X.std(axis=0))


def is_centred_rightly(train: Array, new: Array, result: Any) -> bool:
    ratios = as_numbers(result) / (new - train.mean(axis=0))
    return np.allclose(ratios, ratios[0])


def is_left_unscaled(train: Array, new: Array, result: Any) -> bool:
    return bool(np.isclose(result, new - train.mean(axis=0), 1e-6, 0).all(axis=0).any())


def varying_columns_are_right(train: Array, new: Array, result: Any) -> None:
    if (varying := np.ptp(train, axis=0) > 0).any():
        law(train[:, varying], new[:, varying], as_numbers(result)[:, varying])


mistake = standardize.mistake
mistake(
    "you divided by n - 1; the population deviation divides by n",
    lambda X, new: scaled_by(X, new, X.std(0) * np.sqrt(len(X) / np.float64(len(X) - 1))),
)
mistake(
    "you rescale the new data by its own mean and deviation",
    lambda X, new: scaled_by(new, new, new.std(0)),
)
mistake(
    "you take the mean and deviation of the whole matrix, not of each column",
    lambda X, new: scaled_by(X, new, X.std(), None),
)
mistake(
    "you divide by the variance, not its square root", lambda X, new: scaled_by(X, new, X.var(0))
)
standardize.sign(
    "a constant column goes wrong: it should only be centred, and its computed deviation may be "
    "1e-17, not 0",
    lambda e: e.only_in("constant columns") and e.always(varying_columns_are_right),
)
mistake("you centre the new data on its own mean", lambda X, new: (new - new.mean(0)) / spread(X))
mistake(
    "you divide by the new data's own deviation", lambda X, new: (new - X.mean(0)) / spread(new)
)
mistake("you standardize X_train, but the task asks for X_new", lambda X, new: standardize(X, X))
mistake(
    "you learn from the training and the new rows together, which leaks the new ones",
    lambda X, new: standardize(np.vstack([X, new]), new),
)
mistake(
    "you divide by the range, not the deviation", lambda X, new: scaled_by(X, new, np.ptp(X, 0))
)
mistake(
    "you scale between the least and the greatest", lambda X, new: (new - X.min(0)) / np.ptp(X, 0)
)
mistake(
    "you divide by the mean absolute deviation, not the root mean square",
    lambda X, new: scaled_by(X, new, abs(X - X.mean(0)).mean(0)),
)
standardize.clue(
    "you take a column for constant when it varies only a little: compare its values exactly",
    lambda e: e.only_in("tiny and huge scales") and e.always(is_left_unscaled),
)
standardize.clue(
    "digits cancel when the mean is far larger than the spread: centre before you square",
    lambda e: (
        e.only_in("tiny and huge scales")
        and e.cured_by(lambda X, new: (X - X.mean(0), new - X.mean(0)))
    ),
)
standardize.assumption(
    "it passes when X_new is X_train: learn everything from X_train", lambda X, new: (X, X)
)
standardize.clue(
    "the centring is right, but not the deviation that you divide by",
    lambda e: e.within([t for t in e.trials if len(t.case[1]) > 1]).mostly(is_centred_rightly),
)
