"""The exercises of this homework that are not built in. Keep this file from students."""

from typing import Any

import numpy as np
from hypothesis import strategies as st

from linreg_scratch.grading import exercise
from linreg_scratch.testing import matrices, regression_problems

PROBLEMS = regression_problems(columns=(1, 3), extra_rows=(2, 5), condition=(0, 1))


@exercise(
    PROBLEMS.filter(lambda problem: abs(np.linalg.lstsq(*problem)[1]).sum() > 1e-3),
    oracle=True,
    example=([[1, 0], [1, 1], [1, 2]], [6, 0, 0]),
    hints=["Find β with one of your solvers. The residuals are y - Xβ."],
    lesson="projection#the-normal-equations",
)
def fit_report(X: Any, y: Any) -> dict[str, Any]:
    """Fit y by the columns of X. Return a dict with the coefficients under "beta", the residual
    sum of squares under "rss", and the number of rows less the number of columns under "df"."""
    beta = np.linalg.lstsq(X, y)[0]
    return {"beta": beta, "rss": np.sum((y - X @ beta) ** 2), "df": len(X) - len(beta)}


def system(A: Any, is_consistent: bool) -> tuple[Any, Any]:
    b = A.sum(axis=1)
    return A, b if is_consistent else b + np.arange(len(b)) ** 2


SMALL = matrices(columns=(2, 3), extra_rows=(0, 2), kinds=("integers",), deficiency=(0, 1))


@exercise(
    st.builds(system, SMALL, st.booleans()),
    example=([[1, 2], [2, 4]], [1, 3]),
    lesson="subspaces#the-complete-solution",
)
def count_solutions(A: Any, b: Any) -> str:
    """Say how many solutions Ax = b has: return "none", "one" or "many". The entries are small
    whole numbers, and you may use np.linalg.matrix_rank."""
    rank = np.linalg.matrix_rank(A)
    if np.linalg.matrix_rank(np.column_stack([A, b])) > rank:
        return "none"
    return "one" if rank == A.shape[1] else "many"
