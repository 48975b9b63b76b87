"""Exercise: gradient descent."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array, as_matrix, as_vector
from ...linalg import norm
from ...solvers import textbook
from ...testing import close, regression_problems, rounding
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks

HINTS = [
    "The gradient is Xᵀ(Xβ - y) / n, where n is the number of rows.",
    "Each step is β = β - step * gradient, for all the coefficients at once. Do not stop early.",
]


@exercise(
    example=([[1], [2]], [1, 3], 0.1, 1), hints=HINTS, lesson="standardization#walking-downhill"
)
def gradient_descent(X: Any, y: Any, step: float, iterations: int) -> Array:
    """Starting from β = 0, take exactly `iterations` steps of size `step` down the gradient of
    ‖y - Xβ‖² / 2n, and return β."""
    steps = textbook.gradient_descent_steps(as_matrix(X), as_vector(y, "y"), step)
    return next(islice(steps, iterations, None))


def law(X: Array, y: Array, step: float, iterations: int, result: Any) -> None:
    expected = gradient_descent(X, y, step, iterations)
    per_step = norm(expected) + step * norm(X) * norm(y) / len(X)
    close(result, expected, rounding(X) * iterations * per_step)


def with_step(problem: Case, share: float, iterations: int) -> Case:
    X, y = problem
    return X, y, float(f"{share * len(X) / norm(X) ** 2:.1g}"), iterations


def descents(**options: Any) -> st.SearchStrategy[Case]:
    shares, counts = st.sampled_from([0.3, 1.0]), st.sampled_from([1, 2, 3, 10, 60])
    return st.builds(with_step, regression_problems(**options), shares, counts)


ordinary = [
    ([[1.0], [2.0]], [1.0, 3.0], 0.1, 1),
    ([[1.0]], [2.0], 0.5, 0),
    ([[1.0, 0.0], [0.0, 0.1]], [1.0, 1.0], 0.5, 1200),
]
integers = [([[1], [2]], [1, 3], 0.1, 1)]
usual_checks(gradient_descent, families("descents", descents), law, ordinary, integers)


def descent(factor: Callable[[Array], float], more: int = 0) -> Callable[..., Array]:
    def wrong(X: Array, y: Array, step: float, iterations: int) -> Array:
        beta = gradient_descent(X, y, step * factor(X), max(0, iterations + more))
        blew_up = not abs(beta).max() * abs(X).max() < 1e6 * abs(y).max()
        return np.where(blew_up, np.nan, beta)

    return wrong


mistake = gradient_descent.mistake
mistake(
    "your gradient is twice too large: the loss is over 2n, so the 2 cancels", descent(lambda X: 2)
)
mistake("your gradient is half what it should be: the 2 in 2n cancels", descent(lambda X: 0.5))
mistake("you do not divide the gradient by n", descent(len))
mistake(
    "you divide by the number of columns, not the number of rows",
    descent(lambda X: len(X) / X.shape[1]),
)
mistake("you step uphill: the gradient has the wrong sign", descent(lambda X: -1))
mistake("you take one step too few", descent(lambda X: 1, more=-1))
mistake("you take one step too many", descent(lambda X: 1, more=1))
mistake(
    "you return the least-squares solution, not where these steps end",
    lambda X, y, step, iterations: np.linalg.lstsq(X, y)[0],
)


def with_steps(count: int) -> Callable[..., Case]:
    return lambda X, y, step, iterations: (X, y, step, min(iterations, count))


gradient_descent.clue(
    "a few steps are right, but not many, as when you stop early",
    lambda e: all(t.case[3] > 3 for t in e.failures) and e.cured_by(with_steps(3)),
)
gradient_descent.assumption(
    "the first step is right, but not the later ones: each needs the same step size, and a fresh "
    "gradient at the new β",
    with_steps(1),
)
gradient_descent.assumption(
    "it passes for one column, but not more: update all the coefficients together, from the same β",
    lambda X, y, *rest: (X[:, :1], y, *rest),
)
gradient_descent.assumption(
    "it passes for one row, but not more: each step must use the gradient averaged over all the "
    "rows",
    lambda X, y, *rest: (X[:1], y[:1], *rest),
)
gradient_descent.clue(
    "you do not start from β = 0",
    lambda e: any(t.case[3] == 0 and not t.outcome.error for t in e.failures),
)
