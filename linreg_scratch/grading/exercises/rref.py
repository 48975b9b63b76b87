"""Exercise: the reduced row echelon form."""

from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...testing import close, rounding
from ...testing.properties import shaped
from ..exercise import exercise
from .families import ANY_RANK, usual_checks

HINTS = [
    "Keep a count k of the pivots found. For each column, look only at the rows from k down.",
    "If all of those are within the tolerance of 0, go on to the next column without changing k.",
    "Otherwise swap up the largest in absolute value, divide its row by it, and clear the rest of "
    "its column, above and below. Stop when k reaches the number of rows.",
]


@exercise(
    example=([[1, 2, 1], [2, 4, 3]],),
    hints=HINTS,
    lesson="subspaces#as-far-as-row-operations-can-go",
)
def rref(A: Any) -> Array:
    """Return the reduced row echelon form of A, which may have any shape and rank. When seeking a
    pivot, count as 0 whatever is at most 1e-10 times the largest absolute value in A."""
    return linalg.rref(A)[0]


def law(A: Array, result: Any) -> None:
    """Rows that were never divided by a pivot may keep rounding errors in A's own units."""
    R, pivots = linalg.rref(A)
    kappa = np.linalg.cond(A[:, pivots]) if pivots else 1
    sizes = np.where(R.any(axis=1), 1, norm(A))[:, None]
    close(result, R, rounding(A) * kappa * (1 + norm(R)) * sizes)


ordinary = [
    ([[1.0, 2.0, 1.0], [2.0, 4.0, 3.0]],),
    ([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]],),
]
integers = [([[2, 1]],), ([[0, 0], [0, 0]],), ([[0, 2, 4], [0, 1, 3]],), ([[0], [3]],)]
integers += [([[-1, -2], [-2, -4]],)]
usual_checks(rref, ANY_RANK, law, ordinary, integers)


def is_only_echelon(A: Array, result: Any) -> bool:
    (R, pivots), M = linalg.rref(A), shaped(result, A.shape)
    k = len(pivots)
    close(M[k:], R[k:], 1e-9 * norm(A))
    rows = M[:k] / abs(M[:k]).max(axis=1, keepdims=True)
    close(rows, np.triu(rows[:, pivots]) @ R[:k], 1e-9 * norm(R))
    return not np.allclose(M[:k, pivots], np.eye(k))


def has_a_gap(A: Array, result: Any) -> bool:
    """Whether a column without a pivot comes before one with. Stopping there looks the same."""
    return any(j != k for k, j in enumerate(linalg.rref(A)[1]))


rref.sign(
    "you return a pair, but the task asks for the matrix alone",
    lambda e: e.always(lambda A, result: law(A, result[0] if isinstance(result, tuple) else None)),
)
rref.sign(
    "this is an echelon form, but not the reduced one: each pivot must be 1, with zeros above it",
    lambda e: e.always(is_only_echelon) and not e.always(has_a_gap),
)


def is_same_row_space(A: Array, result: Any) -> None:
    close(linalg.rref(shaped(result, A.shape))[0], rref(A), 1e-6)


def has_rows_out_of_order(A: Array, result: Any) -> None:
    close(
        sorted(shaped(result, A.shape).round(9).tolist()), sorted(rref(A).round(9).tolist()), 1e-6
    )


def is_deficient(A: Array) -> bool:
    return len(linalg.rref(A)[1]) < int(min(A.shape))


def fills_its_rows_early(A: Array) -> bool:
    pivots = linalg.rref(A)[1]
    return len(pivots) == len(A) and bool(pivots[-1] < A.shape[1] - 1)


clue = rref.clue
clue(
    "you drop the rows of zeros, but the result has the shape of A",
    lambda e: e.always(lambda A, R: np.size(R) < A.size and is_deficient(A)),
)
clue(
    "the rows are right but out of order: swap each pivot's row up",
    lambda e: e.always(has_rows_out_of_order),
)
clue(
    "you run out of rows when there are more columns than rows: stop after the last row",
    lambda e: all(t.outcome.error for t in e.failures) and e.only_when(fills_its_rows_early),
)
clue(
    "you mishandle a column with no pivot: go on to the next column, but stay in the same row",
    lambda e: e.only_when(lambda A: has_a_gap(A, None)),
)
clue(
    "you take rounding error for a pivot: count as 0 all up to 1e-10 times A's largest entry",
    lambda e: (
        e.always(lambda A, R: is_deficient(A) and linalg.rank(R) > linalg.rank(A))
        and e.cured_by(lambda A: (rref(A).round(9),))
    ),
)
clue("you assume a pivot in every row or column", lambda e: e.only_when(is_deficient))
rref.assumption(
    "it goes wrong when the first pivot's place holds 0, and rows must be swapped",
    lambda A: (A[np.argsort(A[:, 0] == 0, kind="stable")],),
)
clue(
    "your row operations are valid, but they stop before every pivot's column is cleared",
    lambda e: e.mostly(is_same_row_space),
)
clue(
    "a step is not a row operation: the rows no longer span those of A. Change whole rows",
    lambda e: e.mostly(lambda A, R: not np.allclose(linalg.rref(R)[0], rref(A), atol=1e-6)),
)
