"""Exercise: ridge regression."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array
from ...linalg import norm
from ...regression.penalized import Ridge
from ...testing import agrees_with_lstsq
from ..exercise import exercise
from ..inputs import Case, Inputs
from .families import ANY_RANK, Families, usual_checks
from .fits import coefficient_mistakes, orthogonal_columns

HINTS = [
    "Setting the gradient to 0 gives (XᵀX + αI)β = Xᵀy.",
    "I is np.eye(p), for p columns. Adding alpha by itself would add it to every entry.",
]


@exercise(
    example=([[1], [1]], [1, 3], 2),
    hints=HINTS,
    lesson="ridge_lasso#ridge-regression",
    allowed=["anything"],
)
def ridge(X: Any, y: Any, alpha: float) -> Array:
    """Return the β that minimizes ‖y - Xβ‖² + α‖β‖², for α > 0. X is used as given, and every
    coefficient is penalized. Its columns may be dependent, or outnumber its rows."""
    return Ridge(alpha, fit_intercept=False).fit(X, y).coef_


def law(X: Array, y: Array, alpha: float, result: Any) -> None:
    stacked = np.vstack([X, np.sqrt(alpha) * np.eye(X.shape[1])])
    target = np.append(y, np.zeros(X.shape[1]))
    agrees_with_lstsq(stacked, target, result, True, "These are not the ridge coefficients.")


def with_alpha(X: Array, share: float) -> Case:
    y = (np.arange(len(X)) ** 2 % 7 - 2).astype(X.dtype)
    return X, y, float(f"{share * (norm(X) ** 2 or 1):.1g}")


def penalized(inputs: Inputs) -> Inputs:
    shares = st.sampled_from([0.01, 0.3, 2.0])
    return Inputs(
        f"ridge {inputs.name}", [(st.builds(with_alpha, s, shares), k) for s, k in inputs.draws]
    )


ordinary = [([[1.0], [1.0]], [1.0, 3.0], 2.0), ([[1.0, 1.0]], [3.0], 0.5)]
usual_checks(
    ridge, Families(*map(penalized, ANY_RANK)), law, ordinary, [([[1, 0], [1, 2]], [1, 2], 0.5)]
)


def with_penalty(X: Array, y: Array, penalty: Any) -> Array:
    A = X.T @ X + penalty
    return np.linalg.solve(A, X.T @ y) if np.linalg.cond(A) < 1e8 else np.array(np.nan)


mistake = ridge.mistake
mistake("you add alpha to every entry of XᵀX, not only its diagonal", with_penalty)
mistake(
    "your penalty is α², as when α I is stacked under X in place of √α I",
    lambda X, y, a: with_penalty(X, y, a * a * np.eye(X.shape[1])),
)
mistake("your penalty is n times too large", lambda X, y, a: ridge(X, y, a * len(X)))
mistake(
    "you leave the first coefficient unpenalized, but here all are penalized",
    lambda X, y, a: with_penalty(X, y, np.diag([0] + [a] * (X.shape[1] - 1))),
)
mistake("you leave out the penalty", lambda X, y, a: with_penalty(X, y, 0))
mistake(
    "you shrink the least-squares coefficients afterwards, which is right only if XᵀX = I",
    lambda X, y, a: with_penalty(X, y, 0) / (1 + a),
)
mistake("your penalty is n times too small", lambda X, y, a: ridge(X, y, a / len(X)))
mistake(
    "you centre the data, which is to be used as given",
    lambda X, y, a: ridge(X - X.mean(0), y - y.mean(), a),
)
coefficient_mistakes(ridge)
ridge.clue(
    "it fails when the columns are dependent, which the penalty is there to allow",
    lambda e: e.only_when(lambda X, y, a: np.linalg.matrix_rank(X) < X.shape[1]),
)
mistake(
    "you replace the diagonal of XᵀX by alpha, where alpha should be added to it",
    lambda X, y, a: with_penalty(X, y, np.diag(a - np.sum(X**2, axis=0))),
)
ridge.assumption(
    "it passes when alpha is nearly 0: the fault is in how the penalty enters",
    lambda X, y, a: (orthogonal_columns(X)[0] @ np.triu(np.ones((min(X.shape),) * 2)), y, 1e-18),
)
