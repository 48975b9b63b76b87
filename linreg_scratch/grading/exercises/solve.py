"""Exercise: Gaussian elimination."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg.elimination import elimination_steps
from ...testing import solves, square_systems
from ..diagnosis.slips import BY_SIZE
from ..exercise import exercise
from ..inputs import Case
from .families import SQUARE, ladder, square, usual_checks

HINTS = [
    "Work on float copies of A and b. Clear each column below the diagonal, then substitute "
    "backwards.",
    "Before clearing column k, swap in the row, from k down, whose entry there is largest in "
    "absolute value.",
    "Swap with A[[k, i]] = A[[i, k]], and swap b too.",
]


@exercise(
    example=([[0, 2], [1, 1]], [1, 2]), hints=HINTS, lesson="elimination#making-a-system-triangular"
)
def solve(A: Any, b: Any) -> Array:
    """Return x with Ax = b for square, nonsingular A, by Gaussian elimination with partial
    pivoting."""
    return linalg.solve(A, b)


whole, decimal = [[2, 1], [1, 2]], [[2.0, 1.0], [1.0, 2.0]]
integers = [([[2]], [1]), (whole, [1, 0]), (decimal, [1, 0]), (whole, [1.0, 0.0])]
usual_checks(solve, SQUARE, solves, [(decimal, [1.0, 0.0])], integers)

rungs = [((2, 3), None, 5), ((4, 6), None, 7)]
LOPSIDED = ladder("lopsided", square(square_systems), rungs, kinds=("lopsided",)).plus(
    ([[0.0, 1.0], [1.0, 0.0]], [1.0, 2.0]),
    ([[1e-20, 1.0], [1.0, 1.0]], [1.0, 2.0]),
    ([[1e-20, 1.0], [-1.0, 1.0]], [1.0, 2.0]),
    ([[1e-7, 1.0], [1.0, 1.0]], [0.7, 1.3]),
    ([[3e-6, 0.9], [1.0, 1.1]], [0.7, 1.3]),
    ([[2.0, 2.0, 1.0], [2.0, 2.0, 3.0], [1.0, 0.0, 1.0]], [1.0, 2.0, 3.0]),
    ([[4.0, 4.0, 1.0], [2.0, 2.0, 3.0], [1.0, 0.0, 1.0]], [1.0, 2.0, 3.0]),
    ([[1e-20, 1.0, 0.0], [1e-19, 1.0, 1.0], [1.0, 1.0, 2.0]], [1.0, 2.0, 3.0]),
    ([[1e-20, 1.0, 0.0], [1.0, 1.0, 2.0], [1e-19, 1.0, 1.0]], [1.0, 2.0, 3.0]),
    ([[1.0, 5.0, 0.0], [0.0, 1e-20, 1.0], [0.0, -1.0, 1.0]], [1.0, 2.0, 3.0]),
)
solve.check("pivoting", LOPSIDED, solves, 2, section="choosing-the-pivot")


def in_pivot_order(A: Array, b: Array) -> Case:
    rows = np.arange(len(A))
    for k, _, i, _ in elimination_steps(A.astype(float), range(len(A)), "partial"):
        rows[[k, i]] = rows[[i, k]]
    return A[rows], b[rows]


solve.sign(
    "partial pivoting is missing or faulty: it passes when the rows are given with the pivots "
    "that are largest in absolute value already in place",
    lambda e: (
        all(t.check.title != "ordinary inputs" for t in e.failures) and e.cured_by(in_pivot_order)
    ),
)
solve.wordings[BY_SIZE] = "choose the pivot by absolute value: a negative entry may be the largest"


def with_factors(words: str, wrong: Callable[..., Array]) -> None:
    """`wrong` takes L, U, and b in its own order and in the pivots' order."""

    def formula(A: Array, b: Array) -> Array:
        P, L, U = linalg.lu(A)
        return wrong(L, U, b, P.T @ b)

    solve.mistake(words, formula)


up, down = linalg.back_substitute, linalg.forward_substitute
with_factors(
    "b is swapped but never reduced, as when its multiplier is read after that entry is cleared",
    lambda L, U, b, Pb: up(U, Pb),
)
with_factors("your row operations change A, but never b", lambda L, U, b, Pb: up(U, b))
with_factors("you stop at the triangle, with no back substitution", lambda L, U, b, Pb: down(L, Pb))
with_factors(
    "you divide by the triangle's diagonal, but do not substitute the unknowns already found",
    lambda L, U, b, Pb: down(L, Pb) / U.diagonal(),
)
solve.assumption(
    "it goes wrong only where rows have to be swapped: swap whole rows, and b's entries with them",
    in_pivot_order,
)
solve.assumption(
    "the fault is in the elimination: a system that is already triangular is solved rightly",
    lambda A, b: (linalg.lu(A)[2], b),
)
solve.assumption(
    "it passes when elimination leaves a diagonal matrix: check the back substitution",
    lambda A, b: (linalg.lu(A)[1] * 2, b),
)
solve.assumption(
    "it passes when the pivots are 1, as when a division by the diagonal is missing",
    lambda A, b: (linalg.lu(A)[1], b),
)
