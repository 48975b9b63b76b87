"""Exercise: a basis for the null space."""

from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...linalg.subspaces import special_solutions
from ...testing import Violation, close, rounding
from ...testing.properties import as_numbers, shaped
from ..exercise import exercise
from ..inputs import Case
from .families import ANY_RANK, usual_checks

HINTS = [
    "Start from your rref, and have it set the entries that it counts as 0 to exactly 0. Then each "
    "row's first entry that is not 0 is a pivot. The other columns are free.",
    "Each free column j gives one vector: 1 in place j, and 0 in the other free places.",
    "In the place of row k's pivot, that vector has -R[k, j]. With no free column, return "
    "np.zeros((p, 0)).",
]


@exercise(
    example=([[1, 2, 3], [2, 4, 6]],), hints=HINTS, lesson="subspaces#reading-off-the-null-space"
)
def null_space(A: Any) -> Array:
    """Return a matrix whose columns are a basis for the x with Ax = 0. Any basis will do. For A
    with n columns and rank k it is n by n - k, even if that is n by 0."""
    return special_solutions(*linalg.rref(A))


def law(A: Array, result: Any) -> None:
    p, pivots = A.shape[1], linalg.rref(A)[1]
    if len(pivots) == p and not as_numbers(result).size:
        return
    N = shaped(result, (p, p - len(pivots)))
    kappa = np.linalg.cond(A[:, pivots]) if pivots else 1
    allowed = rounding(A) * kappa * norm(A) * linalg.column_norms(N)
    close(A @ N, np.zeros((len(A), N.shape[1])), allowed, "A times a basis vector is not 0.")
    if np.linalg.matrix_rank(N) < N.shape[1]:
        raise Violation("The columns are not independent.", "independent columns", N)


ordinary = [([[1.0, 2.0, 3.0]],), ([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]],)]
integers = [([[2, 1]],), ([[0, 0]],), ([[1, 2, 0, 3], [0, 0, 2, 1]],), ([[1, 0], [0, 1]],)]
usual_checks(null_space, ANY_RANK, law, ordinary, integers)


def without_the_minus(A: Array) -> Array:
    N = null_space(A)
    N[list(linalg.rref(A)[1])] *= -1
    return N if N.size else np.array(np.nan)


null_space.mistake("the entries taken from R need a minus sign", without_the_minus)
null_space.sign(
    "your basis is in the rows, but the task asks for columns",
    lambda e: e.always(lambda A, N: law(A, as_numbers(N).T)),
)
null_space.sign(
    "it goes wrong just when there is no free column: then return np.zeros((p, 0))",
    lambda e: e.just_when(lambda A: null_space(A).size == 0),
)
null_space.sign(
    "this is the null space of Aᵀ, not of A", lambda e: e.mostly(lambda A, N: law(A.T, N))
)


def pivots_first(A: Array) -> Case:
    pivots = list(linalg.rref(A)[1])
    return (A[:, [*pivots, *(j for j in range(A.shape[1]) if j not in pivots)]],)


def has_too_few(A: Array, result: Any) -> bool:
    """What it has does solve Ax = 0."""
    N = as_numbers(result).reshape(A.shape[1], -1)
    return np.allclose(A @ N, 0, atol=1e-9 * norm(A)) and linalg.rank(N) < null_space(A).shape[1]


def lacks_free_ones(A: Array, result: Any) -> None:
    N, right = shaped(result, null_space(A).shape), null_space(A)
    right[[j for j in range(len(N)) if j not in linalg.rref(A)[1]]] = 0
    close(N, right, 1e-9)


clue = null_space.clue
clue(
    "your vectors have an entry for each row of A, but a solution has one for each column",
    lambda e: e.within([t for t in e.trials if len(set(t.case[0].shape)) > 1]).mostly(
        lambda A, N: len(N) == len(A)
    ),
)
clue("each vector needs a 1 in its own free place", lambda e: e.mostly(lacks_free_ones))
clue(
    "each vector has the right entries, but in the wrong rows: put them at the pivots' own columns",
    lambda e: e.mostly(
        lambda A, N: np.allclose(np.sort(N, axis=0), np.sort(null_space(A), axis=0))
    ),
)
null_space.assumption(
    "it passes when the pivots are in the first columns: check where each entry is put",
    pivots_first,
)
clue(
    "you find too few independent vectors: each free column must give one of its own",
    lambda e: e.mostly(has_too_few),
)
clue(
    "one free column works, but not several: each vector has 0 in the other free places",
    lambda e: e.only_when(lambda A: null_space(A).shape[1] > 1),
)
clue(
    "you have the wrong number of vectors: there is one for each column without a pivot",
    lambda e: e.mostly(lambda A, N: len(N) == A.shape[1] and np.size(N) != null_space(A).size),
)
null_space.assumption(
    "it passes when A is already reduced, with any rows of zeros last",
    lambda A: (linalg.rref(A)[0],),
)
