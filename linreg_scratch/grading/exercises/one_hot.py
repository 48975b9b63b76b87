"""Exercise: indicator columns."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import features
from ...checks import Array
from ...testing import close, strategies
from ...testing.properties import as_numbers
from ..exercise import exercise
from ..inputs import Inputs

HINTS = [
    "np.unique gives the sorted levels.",
    "labels == level is one column.",
    "labels[:, None] == levels[1:] makes them all at once.",
]


@exercise(example=([7, 3, 9, 3],), hints=HINTS, lesson="categories#the-baseline")
def one_hot(labels: Any) -> Array:
    """Given a flat array of numeric labels with at least two levels, return a 0/1 column for each
    level in sorted order, leaving out the first."""
    return features.one_hot(labels)


def law(labels: Array, result: Any) -> None:
    close(result, one_hot(labels), 0)


def drawn_from(*pool: float) -> Inputs:
    few = strategies.labels(levels=(2, 3), extra_rows=(0, 2), pool=pool)
    many = strategies.labels(levels=(3, 9), extra_rows=(0, 20), pool=pool)
    return Inputs(f"labels {pool}", [(few, 4), (many, 3)])


few_labels = st.lists(st.sampled_from([1, 2, 0, 5, -1, 10]), min_size=3, max_size=5).filter(
    lambda labels: len(set(labels)) > 2
)
gaps = drawn_from(-7, -1, 0, 2, 9, 10, 31, 100, 2024)
floats = drawn_from(-0.5, 0.0, 1e-20, 2e-20, 0.25, 0.5, 1e15, 1e15 + 1)
one_hot.small = Inputs("few labels", [(few_labels.map(np.array), 20)])
one_hot.check("ordinary inputs", drawn_from(0, 1, 2, 3).plus(([1, 0],), ([2, 0, 1],)), law, 4)
one_hot.check("negative labels and gaps", gaps.plus(([10, 9],)), law, 2)
one_hot.check("float labels", floats.plus(([0.5, 0.25],)), law, 1)


def ranks(labels: Array) -> Array:
    return np.unique(labels, return_inverse=True)[1]


def wrapped(labels: Array) -> Array:
    return np.asarray(np.eye(len(set(labels)) - 1)[ranks(labels) - 1])


mistake = one_hot.mistake
mistake(
    "you keep the first level's column, which duplicates the intercept",
    lambda x: x[:, None] == np.unique(x),
)
mistake("you leave out the last level, not the first", lambda x: x[:, None] == np.unique(x)[:-1])
mistake(
    "your levels are in order of appearance, not sorted",
    lambda x: x[:, None] == list(dict.fromkeys(x))[1:],
)
mistake(
    "you leave out the level that comes first in the data, not the least",
    lambda x: x[:, None] == np.setdiff1d(x, x[:1]),
)
mistake("the first level's index is -1, which puts its 1 in the last column", wrapped)
one_hot.clue(
    "you sort the labels as text, in which 10 comes before 9",
    lambda e: e.always(
        lambda x, got: np.array_equal(got, x[:, None] == sorted(set(x), key=str)[1:])
    ),
)
one_hot.clue(
    "you count labels that are close as equal, by rounding them or with isclose",
    lambda e: e.only_in("float labels") and e.cured_by(lambda x: (1.0 * ranks(x),)),
)
one_hot.assumption("you assume that the labels are 0, 1, 2 and so on", lambda x: (ranks(x),))
one_hot.clue(
    "a row has several ones, but each label belongs to one level",
    lambda e: e.mostly(
        lambda x, got: (
            as_numbers(got).shape == one_hot(x).shape and as_numbers(got).sum(1).max() > 1
        )
    ),
)
