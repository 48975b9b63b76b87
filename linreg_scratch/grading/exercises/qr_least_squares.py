"""Exercise: least squares by QR."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...checks import Array
from ...testing import agrees_with_lstsq, regression_problems
from ...testing.properties import shaped
from ..diagnosis.evidence import Evidence, shows
from ..exercise import exercise
from .families import HARD, LINE, PROBLEMS, ladder, usual_checks
from .fits import EXACT_FITS, coefficient_mistakes, exact_fit, solved_by, via_gram

HINTS = [
    "With X = QR, the problem becomes Rβ = Qᵀy.",
    "Use either of your QR functions, and back_substitute. If Q is full, keep the first p rows of "
    "R and of Qᵀy.",
    "Gram-Schmidt's Q is not orthogonal enough for Qᵀy, unless y is orthogonalized along with the "
    "columns.",
]


@exercise(example=(LINE, [6, 0, 0]), hints=HINTS, lesson="gram_schmidt#least-squares-by-qr")
def qr_least_squares(X: Any, y: Any) -> Array:
    """Return the least-squares coefficients for X (of full column rank, used as given) and y, as
    accurately as QR allows, even when X is ill-conditioned."""
    return solved_by("householder", X, y)


ordinary, integers = [([[1.0], [2.0]], [1.0, 0.0])], [([[2]], [1]), ([[0, 1], [1, 0]], [1, 2])]
usual_checks(qr_least_squares, PROBLEMS, agrees_with_lstsq, ordinary, integers)

ill = ladder(
    "ill problems", regression_problems, HARD, kinds=("floats",), condition=(6, 9), noise=(-18, -16)
)
LATE = "a-tempting-mistake-factoring-first-and-then-multiplying-y-by-q"
lauchli = [[1.0, 1.0], [1e-8, 0], [0, 1e-8]], [3.0, 1e-8, 2e-8]
qr_least_squares.check("stability", ill.plus(lauchli), agrees_with_lstsq, 2, section=LATE)


def loses_kappa_squared(X: Array, y: Array, result: Any) -> None:
    if via_gram(X) < 1:  # Beyond that the normal equations give anything.
        agrees_with_lstsq(X, y, result, squared=True)


def is_like_normal_equations(e: Evidence) -> bool:
    """Those may also break down, but not where XᵀX still has digits to spare."""
    wrong = [t for t in e.failures if not t.outcome.error]
    broken = [t for t in e.failures if t.outcome.error]
    return (
        e.only_in("stability")
        and all(shows(loses_kappa_squared, t) for t in wrong)
        and all(via_gram(t.case[0]) > 1 for t in broken)
        and bool(wrong)
    )


def up_to_signs(wrong: Callable[..., tuple[Array, Array]]) -> Callable[[Evidence], bool]:
    """`wrong` takes Q, R, y and β, and gives two vectors that are equal but for QR's free signs."""

    def symptom(X: Array, y: Array, result: Any) -> bool:
        left, right = wrong(*np.linalg.qr(X), y, shaped(result, X.shape[1:]))
        return np.allclose(abs(left), abs(right), rtol=1e-5, atol=1e-9 * abs(right).max())

    return lambda e: e.mostly(symptom) and not e.only_in("stability")


coefficient_mistakes(qr_least_squares)
qr_least_squares.sign(
    "you set a coefficient to 0 when its pivot is small, but X has full rank",
    lambda e: e.only_in("stability") and e.mostly(lambda X, y, beta: not np.all(beta)),
)
clue = qr_least_squares.clue
clue("y is never multiplied by Qᵀ", up_to_signs(lambda Q, R, y, b: (R @ b, y[: len(b)])))
clue("you return Qᵀy, and never solve with R", up_to_signs(lambda Q, R, y, b: (b, Q.T @ y)))
qr_least_squares.sign(
    "this is only as accurate as the normal equations, as happens with XᵀX or with Gram-Schmidt's "
    "Qᵀy",
    is_like_normal_equations,
)
clue(EXACT_FITS, lambda e: not e.only_in("stability") and e.cured_by(exact_fit))
