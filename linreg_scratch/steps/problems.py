"""Pencil-and-paper problems, built backwards from a tidy answer.

Only whole-number arithmetic and `random.Random.random`, whose stream Python guarantees, are
used, so a seed gives the same problem on every platform.
"""

import math
import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..checks import Array, require_choice, whole_number
from ..errors import LinregError
from ..linalg import rank
from .columns import explain_polynomial, explain_standardization
from .document import Explanation
from .least_squares import explain
from .model import Step
from .narration import NARRATORS

TOPICS = (*NARRATORS, "standardization", "polynomial")
MAX_ROWS, MAX_COLUMNS, MAX_VERSIONS = 8, 4, 500

# Orthogonal columns of whole-number length, from which QR and Cholesky need no surds.
_BLOCKS = {
    2: [[3, 4], [4, -3]],
    3: [[1, 2, 2], [2, 1, -2], [2, -2, 1]],
    4: [[1, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]],
}
_SPLITS = {2: [2], 3: [3], 4: [4], 5: [3, 2], 6: [3, 3], 7: [4, 3], 8: [4, 4]}


class Practice(NamedTuple):
    """Print it for the question, and print `solution` for the worked answer."""

    X: Array
    y: Array | None
    question: Explanation
    solution: Explanation

    def __repr__(self) -> str:
        return self.question.to_text()

    def _repr_markdown_(self) -> str:
        return self.question.to_markdown()


class _Dice:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def roll(self, low: int, high: int, count: int) -> Array:
        return np.array(
            [low + int(self._random() * (high - low + 1)) for _ in range(count)], dtype=np.int64
        )

    def order(self, count: int) -> list[int]:
        return sorted(range(count), key=lambda _: self._random())


def _regression(dice: _Dice, n: int, p: int) -> tuple[Array, Array]:
    """X with an intercept, and a residual r. Each column is drawn until it is orthogonal to r."""
    while True:
        r, columns = dice.roll(-2, 2, n), [np.ones(n, dtype=np.int64)]
        for _ in range(200 * (r.any() and r.sum() == 0)):
            x = dice.roll(-2, 4, n)
            if len(columns) < p and x @ r == 0 and rank(np.array([*columns, x]).T) > len(columns):
                columns.append(x)
            if len(columns) == p:
                return np.array(columns).T, r


def _factorable(dice: _Dice, n: int, p: int) -> tuple[Array, Array]:
    """X = UT, for orthogonal U and triangular T; the residual comes from U's unused columns."""
    while True:
        U, start, turn = np.zeros((n, n), dtype=np.int64), 0, list[int]()
        for size in _SPLITS[n]:
            U[start : start + size, start : start + size] = np.array(_BLOCKS[size])[
                :, dice.order(size)
            ]
            start, turn = start + size, [*turn, *range(size)]
        U = (
            U[dice.order(n)][:, np.argsort(turn, kind="stable")]
            * (2 * dice.roll(0, 1, n) - 1)[:, None]
        )
        T = np.triu(dice.roll(-2, 2, p * p).reshape(p, p), 1) + np.diag(dice.roll(1, 2, p))
        X, r = U[:, :p] @ T, U[:, p:] @ dice.roll(-1, 1, n - p)
        if r.any() and abs(X).max() <= 9 and (p == 1 or np.triu(T, 1).any()):
            return X, r


def _tidy_column(dice: _Dice, n: int) -> Array:
    """A column whose mean and deviation are whole numbers (or for 3 rows, whose variance is)."""
    while True:
        d = dice.roll(-6, 6, n)
        variance, rest = divmod(int(d @ d), n)
        if (
            d.sum() == 0
            and variance
            and not rest
            and (n == 3 or math.isqrt(variance) ** 2 == variance)
        ):
            return np.asarray(d + dice.roll(3, 9, 1))


def _draw(dice: _Dice, topic: str, n: int, p: int) -> tuple[Array, Array | None]:
    if topic == "standardization":
        return np.array([_tidy_column(dice, n) for _ in range(p)]).T, None
    if topic == "polynomial":
        return dice.roll(-4, 5, n * p).reshape(n, p), None
    while True:
        X, r = (_regression if topic in ("normal", "inverse") else _factorable)(dice, n, p)
        beta = dice.roll(-3, 4, p)
        if beta.all() and abs(y := X @ beta + r).max() <= 20:
            return X, y


def _posed(title: str, topic: str, X: Array, y: Array | None) -> Practice:
    if topic == "standardization":
        task, solution = (
            "Standardize each column, dividing by $n$ in the variance.",
            explain_standardization(X),
        )
    elif topic == "polynomial":
        degree = 3 if X.shape[1] == 1 else 2
        task, solution = (
            f"Write the design matrix of all terms up to degree {degree}, with an intercept.",
            explain_polynomial(X, degree),
        )
    else:
        task = (
            f"Find the least-squares $β$ by {NARRATORS[topic][0]}. Then find the residual $r$, "
            "check that $Xᵀr = 0$, and give $R²$."
        )
        solution = explain(X, y, topic)
    given = ["X = ", X] + ([] if y is None else ["    y = ", y])
    solution.title = f"{title}: solution"
    return Practice(X, y, Explanation(title, [Step("Problem", task, [given])]), solution)


def _distinct(
    seed: int, topic: str, rows: int, columns: int
) -> Iterator[tuple[Array, Array | None]]:
    require_choice(topic, "topic", TOPICS)
    columns = whole_number(columns, "columns", 1, MAX_COLUMNS)
    rows = whole_number(
        rows, f"With {columns} columns, rows", columns + 1 if topic in NARRATORS else 2, MAX_ROWS
    )
    dice, seen, repeats = (
        _Dice(f"{whole_number(seed, 'seed', 0)} {topic} {rows} {columns}"),
        set(),
        0,
    )
    while repeats < 200:
        X, y = _draw(dice, topic, rows, columns)
        key = repr((X.tolist(), y if y is None else y.tolist()))
        repeats = repeats + 1 if key in seen else 0
        if not repeats:
            seen.add(key)
            yield X, y


def practice(seed: int, topic: str = "normal", rows: int = 4, columns: int = 2) -> Practice:
    """A problem in small whole numbers with a tidy answer, on one of TOPICS."""
    return _posed(f"Practice problem {seed}", topic, *next(_distinct(seed, topic, rows, columns)))


def practice_set(
    count: int, seed: int, topic: str = "normal", rows: int = 4, columns: int = 2
) -> list[Practice]:
    """Versions of one problem, all different."""
    drawn = list(
        islice(
            _distinct(seed, topic, rows, columns), whole_number(count, "versions", 1, MAX_VERSIONS)
        )
    )
    if len(drawn) < count:
        raise LinregError(
            f"Only {len(drawn)} different problems of that size turned up. Use more rows."
        )
    return [_posed(f"Version {k}", topic, X, y) for k, (X, y) in enumerate(drawn, 1)]
