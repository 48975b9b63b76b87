"""Exercise: an upper triangular system."""

from typing import Any

import numpy as np

from ... import linalg
from ...checks import Array
from ...testing import solves
from ..exercise import exercise
from .families import TRIANGULAR, usual_checks
from .substitution import substitution_mistakes

HINTS = [
    "The last row has one unknown. Work upwards from it.",
    "x[i] = (b[i] - R[i, i+1:] @ x[i+1:]) / R[i, i]",
    "Make x with np.zeros(n): zeros_like(b) is an integer array if b is.",
]


@exercise(
    example=([[2, 1], [0, 4]], [3, 2]),
    hints=HINTS,
    lesson="elimination#triangular-systems-are-easy",
)
def back_substitute(R: Any, b: Any) -> Array:
    """Return x with Rx = b, where R is square, upper triangular and nonsingular."""
    return linalg.back_substitute(np.triu(R), b)  # A student's own would not look below it.


ordinary = [([[2.0]], [1.0]), ([[2.0, 1.0], [0.0, 4.0]], [3.0, 2.0])]
integers = [
    ([[2]], [1]),
    ([[2.0]], [1]),
    ([[2]], [1.0]),
    ([[1, 0, 1], [0, -2, 0], [0, 0, 4]], [0, 1, 2]),
]
usual_checks(back_substitute, TRIANGULAR, solves, ordinary, integers)

substitution_mistakes(back_substitute, -1)
