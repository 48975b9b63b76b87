"""Exercise: elimination as a factorization."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...testing import Violation, close, is_triangular, matrices, rounding
from ...testing.properties import shaped
from ..diagnosis.evidence import Evidence, shows
from ..exercise import Step, exercise
from ..inputs import Inputs
from .families import families, usual_checks
from .solve import LOPSIDED, in_pivot_order, solve

WRONG_PIVOT = (
    "the first row of U is not the row of A whose first entry is largest in absolute value"
)
HINTS = [
    "Eliminate on a float copy U of A, as in solve. Store each multiplier in L, in the place that "
    "it cleared.",
    "When you swap two rows of U, swap the multipliers already stored in those rows of L too.",
    "Make the same swaps in the columns of P, which starts as the identity. Put the ones on L's "
    "diagonal last.",
]


@exercise(example=([[1, 2], [2, 2]],), hints=HINTS, lesson="elimination#keeping-the-multipliers-lu")
def lu(A: Any) -> tuple[Array, Array, Array]:
    """Return P, L and U with A = PLU for square, nonsingular A, by partial pivoting. P is a
    permutation matrix, L is lower triangular with ones on its diagonal, and U is upper
    triangular."""
    return linalg.lu(A)


def factors(A: Array, result: Any) -> list[Array]:
    if not isinstance(result, tuple | list) or len(result) != 3:
        raise Violation(
            "The result should be the three matrices P, L, U.", "three matrices", result
        )
    return [shaped(M, A.shape) for M in result]


def is_factorization(A: Array, result: Any) -> None:
    P, L, U = factors(A, result)
    if not np.isfinite([P, L, U]).all():
        raise Violation("A factor holds inf or NaN, as after dividing by 0.", "numbers", result)
    close(P, np.eye(len(A))[P.argmax(axis=1)], 0, "P is not a permutation matrix.")
    is_triangular(L, 1, lower=True)
    close(L.diagonal(), np.ones(len(A)), rounding(A), "L should have ones on its diagonal.")
    close(U, np.triu(U), rounding(A) * norm(A), "U is not upper triangular.")
    close(P @ L @ U, A, rounding(A) * norm(abs(L) @ abs(U)), "PLU is not A.")


def law(A: Array, result: Any) -> None:
    is_factorization(A, result)
    L = factors(A, result)[1]
    close(L, np.clip(L, -1, 1), rounding(A), "Partial pivoting keeps every multiplier within 1.")


cycle = [[0, 0, 1], [1, 0, 0], [0, 1, 0]]
ordinary = [([[2.0, 1.0], [1.0, 2.0]],), ([[1.0, 2.0, 0.0], [2.0, 1.0, 1.0], [4.0, 0.0, 3.0]],)]
given = families("square matrices", lambda extra_rows, **o: matrices(extra_rows=(0, 0), **o))
usual_checks(lu, given, is_factorization, ordinary, [([[2, 1], [1, 2]],), (cycle,)])
hard = Inputs("lu pivots", [(s.map(lambda system: system[0]), k) for s, k in LOPSIDED.draws])
lu.check(
    "pivoting",
    hard.plus(*((A,) for A, _ in LOPSIDED.examples)),
    law,
    2,
    section="choosing-the-pivot",
)


def lacks_swaps(A: Array, result: Any) -> None:
    P, L, U = factors(A, result)
    close(P, np.eye(len(A)), 0)
    is_factorization(A, (lu(A)[0], L, U))


def has_unswapped_multipliers(A: Array, result: Any) -> bool:
    """U is right, and so is each column of L, but for the order of its entries."""
    (_, L, U), (_, right_L, right_U) = factors(A, result), lu(A)
    close(U, right_U, 1e-9 * norm(A))
    close(np.sort(L, axis=0), np.sort(right_L, axis=0), 1e-9)
    return not np.allclose(L, right_L, rtol=0, atol=1e-12)


def has_stray_ones(A: Array, result: Any) -> bool:
    _, L, U = factors(A, result)
    return bool((np.triu(L, 1) == 1).any()) and np.allclose(U, lu(A)[2])


def is_eliminator(A: Array, P: Array, L: Array, U: Array) -> bool:
    return any(np.allclose(L @ rows, U) for rows in (A, P @ A, P.T @ A))


def steps(A: Array, result: Any) -> Iterator[Step]:
    """Another choice among equal pivots gives other factors, so then nothing can be said."""
    (P, L, U), (right_P, right_L, right_U) = factors(A, result), lu(A)
    if np.count_nonzero(abs(right_L) > 1 - 1e-9) > len(A):
        return
    for k in range(len(A)):
        fault = "the rows of U go wrong once a column has been cleared" if k else WRONG_PIVOT
        yield Step(f"row {k} of U", right_U[k].round(12), U[k].round(12), fault)
    for k in range(len(A)):
        yield Step(
            f"column {k} of L", right_L[:, k], L[:, k], "U is right, but L's multipliers are not"
        )
    yield Step("P", right_P, P, "L and U are right, but P does not record the same swaps")


def with_change(change: Callable[..., Any]) -> Callable[[Evidence], bool]:
    return lambda e: e.always(lambda A, result: is_factorization(A, change(*factors(A, result))))


lu.sign(
    "your P has PA = LU, but the task asks for A = PLU: transpose it",
    lambda e: not e.only_in("pivoting") and with_change(lambda P, L, U: (P.T, L, U))(e),
)
lu.sign("L lacks the ones on its diagonal", with_change(lambda P, L, U: (P, L + np.eye(len(L)), U)))
lu.sign(
    "L has a multiplier larger than 1, so your pivot is not the entry largest in absolute value",
    lambda e: e.only_in("pivoting") and any(shows(is_factorization, t) for t in e.failures),
)
lu.wordings, lu.parts = solve.wordings, ("P", "L", "U")
lu.sign(
    "your multipliers have the wrong sign: L holds what was taken away",
    with_change(lambda P, L, U: (P, 2 * np.eye(len(L)) - L, U)),
)
lu.sign(
    "this is Crout's form, with the ones on U's diagonal, but here they belong on L's",
    with_change(lambda P, L, U: (P, L / L.diagonal(), L.diagonal()[:, None] * U)),
)
lu.sign("you never make the row swaps in P", lambda e: e.always(lacks_swaps))
lu.sign(
    "when you swap rows, the multipliers already stored in L must be swapped too",
    lambda e: e.always(has_unswapped_multipliers),
)
lu.clue(
    "your L is the product of the elimination matrices, but it should be their inverse",
    lambda e: e.mostly(lambda A, result: is_eliminator(A, *factors(A, result))),
)
lu.clue(
    "you swap whole rows of L, which moves its ones off the diagonal: swap only the multipliers",
    lambda e: e.mostly(has_stray_ones),
)
lu.assumption(
    "it goes wrong only where rows have to be swapped: U, P and L's multipliers must all follow",
    lambda A: in_pivot_order(A, A)[:1],
)
lu.steps = steps
