"""Exercise: a lower triangular system."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import linalg
from ...checks import Array
from ...testing import solves, triangular_systems
from ..exercise import exercise
from ..inputs import Case
from .families import families, square, usual_checks
from .substitution import substitution_mistakes

HINTS = [
    "The first row has one unknown. Work downwards from it.",
    "x[i] = (b[i] - L[i, :i] @ x[:i]) / L[i, i]",
    "Make x with np.zeros(n): zeros_like(b) is an integer array if b is.",
]


@exercise(example=([[2, 0], [1, 4]], [2, 3]), hints=HINTS, lesson="cholesky#two-triangular-systems")
def forward_substitute(L: Any, b: Any) -> Array:
    """Return x with Lx = b, where L is square, lower triangular and nonsingular."""
    return linalg.forward_substitute(np.tril(L), b)  # A student's own would not look above it.


def lower(**options: Any) -> st.SearchStrategy[Case]:
    return triangular_systems(**options).map(lambda system: (system[0].T.copy(), system[1]))


ordinary = [([[2.0]], [1.0]), ([[2.0, 0.0], [1.0, 4.0]], [2.0, 3.0])]
integers = [([[2]], [1]), ([[2.0]], [1]), ([[1, 0, 0], [0, -2, 0], [1, 0, 4]], [0, 1, 2])]
usual_checks(forward_substitute, families("lower", square(lower)), solves, ordinary, integers)

substitution_mistakes(forward_substitute, 1)
