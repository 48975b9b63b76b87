"""`lstsq`: least squares on plain arrays."""

from typing import Any

from ..checks import Array, as_system, column_names, require_choice
from .default import full_rank_basis, solve_least_squares
from .problem import Problem
from .textbook import TEXTBOOK, run_textbook

METHODS = ("auto", *TEXTBOOK)


def lstsq(X: Any, y: Any, method: str = "auto") -> Array:
    """Return the β that minimizes ‖y - Xβ‖. X is used as given: no intercept is added.

    X is n by p. If y is (n,), β is (p,); if y is (n, k), β is (p, k). The default is accurate to
    12 digits or refuses. The other METHODS are the textbook's, rounding errors and all. Dependent
    columns are an error, except that "svd" returns the shortest of the many solutions.

    >>> lstsq([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    array([ 5., -3.])
    """
    require_choice(method, "method", METHODS)
    A, b = as_system(X, y)
    problem = Problem(A, b, column_names(X))
    if method == "auto":
        beta = solve_least_squares(problem).beta
    else:
        if method != "svd":
            full_rank_basis(problem)  # Rounding could hide a dependence from the method itself.
        beta = run_textbook(method, A, b.reshape(len(b), -1))
    return beta.reshape(problem.p, *b.shape[1:])
