"""Exercise: the shadow of one vector on another."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from ...checks import Array, as_vector
from ...linalg import norm
from ...solvers import lstsq
from ...testing import close, rounding
from ..exercise import exercise
from ..inputs import Case
from .families import families, predictions, usual_checks

HINTS = [
    "The answer is some number c times x.",
    "y - cx must be at right angles to x, so x @ (y - c * x) = 0. Solve that for c.",
]


@exercise(
    example=([1, 3], [2, 1]), hints=HINTS, lesson="vectors#the-shadow-of-one-vector-on-another"
)
def project(y: Any, x: Any) -> Array:
    """Return the projection of y onto the line through x: the multiple of x that is nearest to y.
    Both are flat arrays, and x is not all zeros."""
    line = as_vector(x, "x")
    return np.asarray(line * lstsq(line[:, None], y)[0])


def law(y: Array, x: Array, result: Any) -> None:
    close(result, x * (x @ y) / (x @ x), rounding(x) * norm(y))


def pairs(**options: Any) -> st.SearchStrategy[Case]:
    return predictions(**options).filter(lambda pair: pair[1].any())


ordinary = [([1.0, 3.0], [2.0, 1.0]), ([-1.0, 0.5], [4.0, 0.0])]
integers = [([1, 0], [1, 1]), ([0, 0], [1, 2]), ([1, 0], [0, 2])]
usual_checks(project, families("pairs", pairs), law, ordinary, integers)

mistake = project.mistake
mistake("you project x onto y, not y onto x", lambda y, x: y * (x @ y) / (y @ y))
mistake("you divide by the length of x, not by its square", lambda y, x: x * (x @ y) / norm(x))
mistake("you do not divide by x @ x", lambda y, x: x * (x @ y))
mistake("you divide by y @ y, not by x @ x", lambda y, x: x * (x @ y) / (y @ y))
mistake("you return the number c, not the vector c * x", lambda y, x: (x @ y) / (x @ x))
mistake("you return what is left of y, not its projection", lambda y, x: y - project(y, x))
mistake("you return the projection's length, not the vector", lambda y, x: (x @ y) / norm(x))
mistake(
    "you get y back, as when you work entry by entry, or take x @ x.T for a matrix",
    lambda y, x: np.where(x == 0, np.nan, y),
)
project.assumption("it passes when x has length 1", lambda y, x: (y, x / norm(x)))
project.clue(
    "your result lies along y, but the projection is a multiple of x",
    lambda e: e.mostly(
        lambda y, x, got: np.isclose(abs(y @ got), norm(y) * norm(got), 1e-9, 0) and any(got)
    ),
)
