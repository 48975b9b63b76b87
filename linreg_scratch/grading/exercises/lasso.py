"""Exercise: the lasso, by coordinate descent."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import linalg
from ...checks import Array, as_matrix, as_vector
from ...linalg import norm
from ...solvers.lasso import soft_threshold, sweep
from ...testing import close, regression_problems, rounding
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks

HINTS = [
    "For column x = X[:, j], let r be the residual with β[j] left out: y - X @ β + x * β[j].",
    "With z = x @ r / n, the new β[j] is soft(z, α) / (x @ x / n).",
    "soft(z, α) = sign(z) * max(|z| - α, 0). Use each new β[j] at once, and skip a column of "
    "zeros.",
]


@exercise(
    example=([[-1], [1]], [-2, 2], 0.5, 1),
    hints=HINTS,
    lesson="ridge_lasso#one-coefficient-at-a-time",
)
def lasso(X: Any, y: Any, alpha: float, sweeps: int) -> Array:
    """Minimize ‖y - Xβ‖² / 2n + α Σ|βⱼ| by coordinate descent. From β = 0, take exactly `sweeps`
    passes through the columns in order, and return β. X is used as given; a column of zeros gets
    0."""
    X = as_matrix(X)
    lengths = np.where(X.any(axis=0), linalg.column_norms(X), 1)
    beta, r = np.zeros(len(lengths)), as_vector(y, "y").copy()
    for _ in range(sweeps):
        sweep(X / lengths, r, beta, len(X) * alpha / lengths, range(len(beta)))
    return beta / lengths


def law(X: Array, y: Array, alpha: float, sweeps: int, result: Any) -> None:
    expected, lengths = (
        lasso(X, y, alpha, sweeps),
        np.where(X.any(axis=0), linalg.column_norms(X), 1),
    )
    size = norm(y) + lengths @ abs(expected)
    close(result, expected, rounding(X) * sweeps * X.shape[1] * size / lengths)


def with_alpha(problem: Case, share: float, sweeps: int) -> Case:
    X, y = problem
    return X, y, float(f"{share * abs(y @ X).max() / len(X):.1g}"), sweeps


def problems(**options: Any) -> st.SearchStrategy[Case]:
    shares, counts = st.sampled_from([0.05, 0.3, 0.6]), st.sampled_from([1, 2, 20])
    return st.builds(with_alpha, regression_problems(**options), shares, counts)


ordinary = [([[-1.0], [2.0]], [2.0, -2.0], 0.5, 1), ([[1.0, 1.0], [0.0, 2.0]], [3.0, 1.0], 0.25, 1)]
integers = [([[2], [1]], [1, 2], 0.5, 1), ([[0, 1], [0, 2]], [1, 3], 0.5, 2), ([[1]], [1], 2.0, 1)]
usual_checks(lasso, families("lassos", problems), law, ordinary, integers)

mistake = lasso.mistake
mistake(
    "your threshold is n times too small: the squared errors are divided by n",
    lambda X, y, a, k: lasso(X, y, a / len(X), k),
)
mistake(
    "your threshold is half what it should be: the 2 in 2n cancels",
    lambda X, y, a, k: lasso(X, y, a / 2, k),
)
mistake("you take one sweep too few", lambda X, y, a, k: lasso(X, y, a, k - 1))


def with_update(
    update: Callable[..., float], at_once: bool = True, own_part: int = 1
) -> Callable[..., Array]:
    """The descent with another rule for βⱼ, from z = xᵀ(partial residual)/n, c = xᵀx/n and α."""

    def descend(X: Array, y: Array, alpha: float, sweeps: int) -> Array:
        beta, n = np.zeros(X.shape[1]), len(X)
        for _ in range(sweeps):
            seen = beta if at_once else beta.copy()
            for j in np.flatnonzero(X.any(axis=0)):
                x = X[:, j]
                beta[j] = update(x @ (y - X @ seen + own_part * x * seen[j]) / n, x @ x / n, alpha)
        return beta

    return descend


mistake(
    "you do not divide by x @ x / n, which is 1 only for a standardized column",
    with_update(lambda z, c, a: soft_threshold(z, a)),
)
mistake(
    "you divide by x @ x / n before you threshold, but that must come after",
    with_update(lambda z, c, a: soft_threshold(z / c, a)),
)
mistake(
    "you update all the coefficients together, but each new one must be used at once",
    with_update(lambda z, c, a: soft_threshold(z, a) / c, at_once=False),
)
mistake(
    "this is hard thresholding: a coefficient that survives must also be shrunk by α",
    with_update(lambda z, c, a: z / c * (abs(z) > a)),
)
mistake(
    "a negative coefficient is set to 0: shrink it towards 0 from below",
    with_update(lambda z, c, a: max(z - a, 0) / c),
)
mistake(
    "you use the whole residual, without putting back column j's own part",
    with_update(lambda z, c, a: soft_threshold(z, a) / c, own_part=0),
)
mistake("a coefficient loses its sign", with_update(lambda z, c, a: max(abs(z) - a, 0) / c))
lasso.sign(
    "a column of zeros makes you divide by 0: its coefficient should stay 0",
    lambda e: e.just_when(lambda X, *rest: not X.any(axis=0).all()),
)
lasso.assumption(
    "it passes with one sweep, but not more: each sweep must update every β[j] afresh",
    lambda X, y, alpha, sweeps: (X, y, alpha, 1),
)
lasso.assumption(
    "it passes for one column, but not more: the residual must follow each new coefficient at once",
    lambda X, y, *rest: (X[:, np.argmax(X.any(axis=0)), None], y, *rest),
)
lasso.assumption(
    "it passes for columns whose mean square is 1",
    lambda X, *rest: (X / np.sqrt(np.where(X.any(axis=0), np.mean(X**2, axis=0), 1)), *rest),
)
lasso.assumption(
    "it passes when alpha is 0: the fault is in the soft thresholding",
    lambda X, y, alpha, sweeps: (X, y, 0.0, sweeps),
)
