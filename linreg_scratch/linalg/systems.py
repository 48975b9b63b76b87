"""Square systems Ax = b, and the inverse."""

from typing import Any

import numpy as np

from ..checks import Array
from ..errors import BreakdownError
from .elimination import elimination_steps
from .fractions import identity, is_exact
from .independence import balanced, require_independent
from .triangular import back_substitute
from .working import require_square, square_matrix, working_system

_INSTEAD = "Use complete_solution for every solution, or lstsq or pinv for the best fit."


def solve(A: Any, b: Any, *, pivoting: str = "partial", check_rank: bool = True) -> Array:
    """Solve Ax = b for square A: eliminate, then substitute.

    Parameters
    ----------
    A : p by p
    b : (p,) or (p, k)
    pivoting : "partial", or "first" to swap rows only at a zero
    check_rank : if False, eliminate on A just as it is, even if it is singular up to rounding

    Examples
    --------
    >>> solve([[0, 2], [1, 1]], [1, 2])
    array([1.5, 0.5])
    """
    A, b = working_system(A, b)
    require_square(A, f"solve needs a square. {_INSTEAD}")
    p, M = len(A), np.column_stack([A, b])
    if check_rank and not is_exact(A):
        balance = balanced(A)
        require_independent(A, _INSTEAD, balance)
        if pivoting == "partial":  # An equation in large units must not win the pivot by them.
            M = np.ldexp(M, -balance.row_powers[:, None])
    pivots = [pivot.column for pivot in elimination_steps(M, range(p), pivoting)]
    if missing := sorted(set(range(p)) - set(pivots)):
        raise BreakdownError(f"A is singular: column {missing[0] + 1} has no pivot. {_INSTEAD}")
    return back_substitute(M[:, :p], M[:, p:]).reshape(b.shape)


def inverse(A: Any, *, check_rank: bool = True) -> Array:
    """Return A⁻¹ by solving AX = I. To find A⁻¹b, `solve` is cheaper and more accurate.

    >>> inverse([[2, 1], [1, 1]])
    array([[ 1., -1.],
           [-1.,  2.]])
    """
    A = square_matrix(A, "only a square has an inverse. Use pinv.")
    return solve(A, identity(len(A), A), check_rank=check_rank)
