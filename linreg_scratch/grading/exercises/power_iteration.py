"""Exercise: the largest eigenvalue."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...linalg.eigen import power_steps
from ...testing import Violation, close, positive_definite_matrices, rounding
from ...testing.properties import as_numbers, shaped
from ..diagnosis.evidence import Evidence, shows
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks

HINTS = [
    "Scale v to length 1 before you start, and again after each multiplication by S.",
    "The estimate of the eigenvalue is v @ S @ v, for the final v. Unlike a length, it can be "
    "negative.",
]


@exercise(example=([[2, 1], [1, 2]], [1, 0], 1), hints=HINTS, lesson="svd#power-iteration")
def power_iteration(S: Any, v: Any, iterations: int) -> tuple[float, Array]:
    """Scale v to length 1. Then, exactly `iterations` times, replace it by Sv scaled to length 1.
    Return the eigenvalue estimate vᵀSv, and v. S is symmetric and nonsingular, and v is not
    zero."""
    return linalg.power_iteration(S, v, iterations)


def law(S: Array, v: Array, iterations: int, result: Any) -> None:
    if not isinstance(result, tuple | list) or len(result) != 2:
        raise Violation("The result should be the pair: eigenvalue, vector.", "a pair", result)
    value, vector = power_iteration(S, v, iterations)
    # An error grows by as much as S could stretch it, beside how much S did stretch v.
    steps = islice(power_steps(1.0 * S, 1.0 * v), iterations)
    growth = np.prod([np.linalg.norm(S, 2) / norm(S @ u) for _, u in steps])
    slack, theirs = rounding(S) * (1 + iterations) * growth, shaped(result[1], v.shape)
    close(theirs, vector if theirs @ vector >= 0 else -vector, slack, "The vector is wrong.")
    close(result[0], value, 2 * slack * norm(S), "The eigenvalue estimate is wrong.")


def problems(**options: Any) -> st.SearchStrategy[Case]:
    def problem(S: Array, sign: int, iterations: int) -> Case:
        return sign * S, np.arange(1, len(S) + 1).astype(S.dtype), iterations

    S = positive_definite_matrices(**options)
    return st.builds(problem, S, st.sampled_from([1, -1]), st.sampled_from([1, 2, 3, 30]))


ordinary = [([[2.0, 1.0], [1.0, 2.0]], [1.0, 0.0], 1), ([[2.0, 0.0], [0.0, -3.0]], [3.0, 4.0], 0)]
integers = [([[2, 1], [1, 2]], [1, 0], 1), ([[0, 1], [1, 0]], [2, 0], 3)]
usual_checks(power_iteration, families("powers of S", problems), law, ordinary, integers)


def is_right_after(more: int) -> Callable[[Evidence], bool]:
    return lambda e: e.always(lambda S, v, k, result: law(S, v, max(0, k + more), result))


def is_a_length(S: Array, v: Array, iterations: int, result: Any) -> None:
    close(result[0], norm(S @ as_numbers(result[1])), 1e-9 * norm(S))


def is_unscaled(S: Array, v: Array, iterations: int, result: Any) -> bool:
    got, right = as_numbers(result[1]), power_iteration(S, v, iterations)[1]
    return bool(np.isclose(abs(got @ right), norm(got), 1e-9, 0) and abs(norm(got) - 1) > 1e-12)


def is_stale(S: Array, v: Array, iterations: int, result: Any) -> None:
    close(result[0], power_iteration(S, v, iterations - 1)[0], 1e-9 * norm(S))
    law(S, v, iterations, (power_iteration(S, v, iterations)[0], result[1]))


sign = power_iteration.sign
sign("you take one step too few", is_right_after(-1))
sign("you take one step too many", is_right_after(1))
sign(
    "you return the vector first, but the eigenvalue comes first",
    lambda e: e.always(lambda S, v, k, result: law(S, v, k, result[::-1])),
)
sign(
    "your estimate is the length of Sv, which is never negative: use vᵀSv",
    lambda e: all(shows(is_a_length, trial) for trial in e.trials),
)
sign(
    "the vector that you return points the right way, but is not scaled to length 1",
    lambda e: e.always(is_unscaled) and len(e.failures) > 3,
)
sign(
    "your estimate is from the vector before the last step: compute it after the loop",
    lambda e: e.mostly(is_stale),
)
power_iteration.clue(
    "the vector is right, but the estimate is not vᵀSv for that vector",
    lambda e: e.always(
        lambda S, v, k, result: law(S, v, k, (power_iteration(S, v, k)[0], result[1]))
    ),
)
power_iteration.assumption(
    "you do not start from the given v, scaled to length 1",
    lambda S, v, k: (S, np.ones(len(v)) / np.sqrt(len(v)), k),
)
power_iteration.parts = ("the estimate", "the vector")
