"""Exercise: the product of two matrices."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array, as_matrix
from ...testing import close, matrices, rounding
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks

HINTS = [
    "The result has A's number of rows and B's number of columns. Start from np.zeros.",
    "Entry (i, j) pairs row i of A with column j of B.",
    "That entry is np.sum(A[i, :] * B[:, j]).",
]


@exercise(
    example=([[1, 2], [3, 4]], [[1], [-1]]), hints=HINTS, lesson="matrices#a-matrix-times-a-matrix"
)
def matmul(A: Any, B: Any) -> Array:
    """Return the product of A (m by n) and B (n by p). Use loops, `*` and sums: not `@`, `dot`,
    `einsum` or another ready-made product."""
    return np.asarray(as_matrix(A) @ as_matrix(B))


matmul.avoided = {
    "@",
    "dot",
    "matmul",
    "einsum",
    "tensordot",
    "inner",
    "vecdot",
    "multi_dot",
    "matvec",
    "matrix",
}


def law(A: Array, B: Array, result: Any) -> None:
    close(result, A @ B, rounding(A) * (abs(A) @ abs(B)))


def factors(**options: Any) -> st.SearchStrategy[Case]:
    def fitted(A: Array, B: Array, wide: bool) -> Case:
        A = A.T.copy() if wide else A
        return A, np.resize(B, (A.shape[1], B.shape[1]))

    return st.builds(fitted, matrices(**options), matrices(**options), st.booleans())


ordinary = [
    ([[1.0, 2.0], [3.0, 4.0]], [[0.5, 1.0], [2.0, 0.0]]),
    ([[1.0], [2.0]], [[0.5, 3.0, 1.0]]),
]
integers = [([[1, 2]], [[3], [4]]), ([[1]], [[0.5]]), ([[0.5]], [[1]])]
usual_checks(matmul, families("factors", factors), law, ordinary, integers)

mistake = matmul.mistake
mistake("you return the transpose of the product", lambda A, B: (A @ B).T)
mistake(
    "each term replaces the sum, where it should be added to it",
    lambda A, B: np.outer(A[:, -1], B[-1]),
)
mistake("each sum leaves out its last term", lambda A, B: A[:, :-1] @ B[:-1])
mistake("you multiply entry by entry, not rows by columns", lambda A, B: A * B)
matmul.assumption(
    "it passes when each sum has one term: check how the terms are paired and added",
    lambda A, B: (A[:, :1], B[:1]),
)
