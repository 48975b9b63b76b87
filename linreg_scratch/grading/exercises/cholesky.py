"""Exercise: the Cholesky factor."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...linalg import norm
from ...testing import is_triangular, multiplies_to, positive_definite_matrices
from ...testing.properties import as_numbers, shaped
from ..exercise import Step, exercise
from .families import families, usual_checks

HINTS = [
    "Write out entry (i, k) of LLᵀ = A. Going column by column, it has one unknown.",
    "L[k, k] = sqrt(A[k, k] - L[k, :k] @ L[k, :k])",
    "Below it, L[i, k] = (A[i, k] - L[i, :k] @ L[k, :k]) / L[k, k]",
]


@exercise(example=([[4, 2], [2, 10]],), hints=HINTS, lesson="cholesky#finding-the-factor-by-hand")
def cholesky(A: Any) -> Array:
    """Return the lower triangular L with LLᵀ = A, for symmetric positive definite A."""
    return linalg.cholesky(A)


def law(A: Array, result: Any) -> None:
    L = shaped(result, A.shape)
    is_triangular(L, np.sqrt(norm(A)), lower=True)
    multiplies_to(A, L, L.T, "LLᵀ")


ordinary = [([[4.0]],), ([[4.0, 2.0], [2.0, 10.0]],)]
integers = [([[2]],), ([[2, 0, -1], [0, 1, 0], [-1, 0, 3]],)]
usual_checks(cholesky, families("definite", positive_definite_matrices), law, ordinary, integers)

cholesky.sign(
    "you return the upper factor Lᵀ in place of L",
    lambda e: e.always(lambda A, L: law(A, as_numbers(L).T)),
)


ON_DIAGONAL = [  # In the first column, and in a later one.
    "even L[0, 0] is wrong, which is only the square root of A[0, 0]",
    "the first column is right, but not the next diagonal entry: check the squares taken from it",
]
BELOW = [
    "L[0, 0] is right, but not the entries below it, which are A's divided by it",
    "the first column is right, but later entries below the diagonal are not: take away the "
    "earlier "
    "columns' products, and divide by L's diagonal entry",
]


def steps(A: Array, result: Any) -> Iterator[Step]:
    L, right = shaped(result, A.shape), cholesky(A)
    for k in range(len(A)):
        yield Step(f"L[{k}, {k}]", right[k, k], L[k, k], ON_DIAGONAL[k > 0])
        for i in range(k + 1, len(A)):
            yield Step(f"L[{i}, {k}]", right[i, k], L[i, k], BELOW[k > 0])


cholesky.steps = steps
cholesky.mistake(
    "this is the L of LU or of LDLᵀ, with ones on its diagonal",
    lambda A: cholesky(A) / cholesky(A).diagonal(),
)
cholesky.mistake(
    "you never take away what the earlier columns of L already account for",
    lambda A: np.tril(A) / np.sqrt(A.diagonal()),
)
cholesky.clue(
    "it goes wrong just where LU would swap rows, but Cholesky swaps none",
    lambda e: e.only_when(lambda A: not np.array_equal(linalg.lu(A)[0], np.eye(len(A)))),
)
