"""Exercise: least squares with weights."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array, as_matrix, as_vector
from ...solvers.weighted import solve_weighted
from ...testing import agrees_with_lstsq, regression_problems
from ..exercise import exercise
from ..inputs import Case
from .families import SPARE, families, usual_checks
from .fits import coefficient_mistakes, memory_check

HINTS = [
    "Σ wᵢ(yᵢ - xᵢᵀβ)² is an ordinary sum of squares, once each row is multiplied by √wᵢ.",
    "np.sqrt(w)[:, None] * X scales the rows. Scale y too. There is no need for an n by n matrix.",
]


@exercise(
    example=([[1], [1]], [1, 4], [2, 1]),
    hints=HINTS,
    lesson="weights#weighted-least-squares",
    allowed=["anything"],
)
def weighted_least_squares(X: Any, y: Any, w: Any) -> Array:
    """Return the β that minimizes Σ wᵢ(yᵢ - xᵢᵀβ)², without ever making an n by n array. X is used
    as given. No weight is negative, and the rows of positive weight determine β."""
    X = as_matrix(X)
    names = [f"x{j}" for j in range(X.shape[1])]
    return solve_weighted(X, as_vector(y, "y"), names, as_vector(w, "w"))[0].beta


def law(X: Array, y: Array, w: Array, result: Any) -> None:
    agrees_with_lstsq(np.sqrt(w)[:, None] * X, np.sqrt(w) * y, result, squared=True)


def problems(**options: Any) -> st.SearchStrategy[Case]:
    def weighted(problem: Case) -> Case:
        w = 1 + np.arange(len(problem[1])) ** 2 % 5
        return *problem, w if problem[0].dtype.kind == "i" else w / 2

    return regression_problems(**options).map(weighted)


ordinary = [([[1.0], [1.0]], [1.0, 4.0], [2.0, 0.5]), ([[1.0], [1.0]], [1.0, 4.0], [2e-20, 1e-20])]
integers = [
    ([[1], [1], [1]], [9, 1, 4], [0, 1, 2]),
    ([[1], [1]], [1, 2], [3, 1]),
    ([[1], [1], [1]], [1, 2, 9], [1, 2, 0]),
]
usual_checks(weighted_least_squares, families("weighted", problems, SPARE), law, ordinary, integers)
memory_check(weighted_least_squares, problems, law)


def to_power(k: float) -> Callable[..., Array]:
    return lambda X, y, w: (
        weighted_least_squares(X, y, (1.0 * w) ** k) if w.all() else np.array(np.nan)
    )


mistake = weighted_least_squares.mistake
mistake("you multiply the rows by w, not by its square root", to_power(2))
mistake("your weights count as their square roots", to_power(0.5))
mistake("you divide by the weights, where they should multiply", to_power(-1))
mistake("you ignore the weights", to_power(0))
mistake(
    "you scale the rows of X but not those of y",
    lambda X, y, w: np.linalg.lstsq(np.sqrt(w)[:, None] * X, y)[0],
)
mistake(
    "the weights go into XᵀWX, but not into XᵀWy",
    lambda X, y, w: np.linalg.solve(X.T * w @ X, X.T @ y),
)
mistake(
    "you weight y, but not the rows of X", lambda X, y, w: np.linalg.lstsq(X, np.sqrt(w) * y)[0]
)
coefficient_mistakes(weighted_least_squares)
weighted_least_squares.sign(
    "a weight of 0 breaks it, as when you divide by the weights",
    lambda e: e.just_when(lambda X, y, w: not w.all()),
)
weighted_least_squares.assumption(
    "you take a small weight for 0, but only the weights' ratios matter",
    lambda X, y, w: (X, y, w / w.max()),
)
weighted_least_squares.assumption(
    "it passes for whole-number weights, as when rows are repeated",
    lambda X, y, w: (X, y, np.ceil(w).astype(int)),
)
weighted_least_squares.assumption(
    "it passes when the weights are all 1: check that each row of X and y meets its own weight",
    lambda X, y, w: (X, y, np.ones(len(w))),
)
