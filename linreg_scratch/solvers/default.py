"""The default solver: a short policy over the textbook kernels.

1. Form XᵀX in one pass and take its Cholesky factor, a second time if X is ill-conditioned.
2. Refine the coefficients, with extra precision where an error bound asks for it.
3. If the columns are dependent, let Householder QR say which, and refuse.
"""

import math
from functools import cached_property

import numpy as np

from ..checks import EPS, Array, require_enough_rows
from ..errors import LinregError
from ..linalg.norms import column_norms
from .basis import Basis, find_basis
from .dependence import Dependence, collinearity_error, find_dependences
from .problem import Problem
from .refinement import Goal, refine, residual_blocks

THOROUGH = Goal(relative=1e-14, floor=1e-32, ceiling=1e-14)
QUICK = Goal(relative=1e-9, floor=1e-14, ceiling=1e-12)  # Bounds; real errors are far smaller.
LARGE = 500_000  # From this many cells on, extra precision is time that a user notices.
COLLINEAR = ("raise", "drop")  # What a user may ask to be done with a dependent column.
REMOVE = 'Remove it, or use lstsq(method="svd") for the shortest of the solutions.'


def full_rank_basis(problem: Problem, fix: str = REMOVE) -> Basis:
    require_enough_rows(problem.n, problem.p)
    basis = find_basis(problem)
    if basis is None:
        raise collinearity_error(find_dependences(problem), fix)
    return basis


class Solution:
    """The coefficients `beta` (p by k), with the `path` taken and the `digits` to trust."""

    def __init__(self, problem: Problem, basis: Basis, goal: Goal = THOROUGH) -> None:
        self.problem, self.basis = problem, basis
        self._refined = refined = refine(problem, basis, goal)
        lengths = problem.lengths[:, None]
        sizes, errors = abs(refined.beta) * lengths, refined.error * lengths
        largest = refined.largest
        if not (errors <= QUICK.ceiling * largest).all():
            raise LinregError(
                "The columns are so nearly dependent that 12 digits of the coefficients cannot be "
                "had. Centre the predictors, use poly(x, degree) for powers, or remove a column."
            )
        self._nonzero = sizes > np.minimum(errors, 1e-28 * largest)  # 1e-33 ± 1e-32 is shown as 0.
        self.beta = original_units(problem, np.where(self._nonzero, refined.beta, 0.0))

    def digits(self, y_is_exact: bool = True) -> int:
        """A lower estimate of the correct digits in the least accurate nonzero coefficient."""
        beta, _, error, *_ = self._refined
        if not y_is_exact:
            error = error + EPS / 2 * np.outer(column_norms(self.basis.W.T), self.problem.y_lengths)
        worst = (error[self._nonzero] / abs(beta[self._nonzero])).max(initial=0)
        return max(0, math.floor(-math.log10(worst + 2 * EPS)))

    @property
    def path(self) -> str:
        passes, steps = self.basis.passes, self._refined.steps
        factored = "Cholesky" if passes == 1 else f"{passes} Cholesky passes"
        precision = " in extra precision" if self._refined.slices else ""
        return f"{factored}, then {steps} refinement step{'s' * (steps > 1)}{precision}"

    @cached_property
    def low(self) -> Array:
        """What rounding the coefficients to floats left out."""
        return original_units(self.problem, self._refined.low, checked=False)

    def residuals(self) -> Array:
        """Y - Xβ, accurate even where it is tiny beside Y."""
        beta, low, *_ = self._refined
        slices = 1 if self.basis.cancellation.max() < 1e3 else 2
        blocks = residual_blocks(self.problem, beta, low, slices)
        return np.asarray(np.concatenate([r for _, r, _ in blocks]) * self.problem.y_units)


def solve_least_squares(problem: Problem, fix: str = REMOVE) -> Solution:
    goal = QUICK if problem.n * problem.p >= LARGE else THOROUGH
    return Solution(problem, full_rank_basis(problem, fix), goal)


def columns_to_drop(problem: Problem, collinear: str) -> list[Dependence]:
    """Having met dependent columns, say which must go; or refuse, if the user has not said to."""
    found = find_dependences(problem)
    if collinear != "drop" or not 0 < len(found) < problem.p:
        raise collinearity_error(found, 'Remove it, or pass collinear="drop" to leave it out.')
    return found


def original_units(problem: Problem, beta: Array, checked: bool = True) -> Array:
    """Undo the problem's rescaling, refusing a coefficient that no float can hold."""
    if not problem.rescaled:
        return beta
    exponents = np.frexp(problem.y_units)[1] - np.frexp(problem.x_units)[1][:, None]
    with np.errstate(over="ignore", under="ignore"):
        result: Array = np.ldexp(beta, exponents)
    matters = abs(beta) * problem.lengths[:, None] > EPS * problem.y_lengths
    lost = np.isinf(result) | (matters & (abs(result) < 1e-310))
    if checked and lost.any():
        raise LinregError(
            f"The coefficient of {problem.names[np.argwhere(lost)[0, 0]]} is outside the range of "
            "floating point, 1e-308 to 1e308. Change the units of that column or of y."
        )
    return result
