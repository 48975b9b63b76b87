"""What the two triangular exercises share."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...checks import Array
from ...testing.properties import shaped
from ..exercise import Exercise, Step

MEANINGS = [
    "even the first unknown is wrong, which is only its entry of b over the diagonal entry",
    "the first unknown is right, but it is taken out of the next equation wrongly",
    "one known term is taken away rightly, but not two: pair every unknown found with its own "
    "entry",
]


def substitution_mistakes(made: Exercise, order: int) -> None:
    """`order` is 1 if the unknowns are found from the top down, and -1 if from the bottom up."""

    def steps(T: Array, b: Array, result: Any) -> Iterator[Step]:
        right, got = made(T, b), shaped(result, b.shape)
        for k, i in enumerate(range(len(b))[::order]):
            yield Step(f"x[{i}]", right[i], got[i], MEANINGS[min(k, 2)])

    def off_diagonal(T: Array) -> Array:
        return np.asarray(T - np.diag(T.diagonal()))

    made.steps, wrong_way = steps, "bottom up" if order == 1 else "top down"
    made.mistake(
        f"you use only the diagonal, as happens when the rows are taken from the {wrong_way}",
        lambda T, b: b / T.diagonal(),
    )
    made.mistake(
        "you do not divide by the diagonal, which need not be ones",
        lambda T, b: made(off_diagonal(T) + np.eye(len(T)), b),
    )
    made.mistake(
        "you add the known terms, where they should be taken away",
        lambda T, b: made(T - 2 * off_diagonal(T), b),
    )
    made.mistake(
        "you solve the system of the transpose, which is another system",
        lambda T, b: np.linalg.solve(T.T, b),
    )
    made.mistake(
        "you take away entries of b, where the unknowns already found belong",
        lambda T, b: (b - off_diagonal(T) @ b) / T.diagonal(),
    )
