# Homework 3 (starter format 1)
#
# Replace each `raise NotImplementedError` with your own code, save, and run:
#
#     linreg-scratch check solution.py
#
# Add an exercise's name to check only that, `--hint` for help, or `--watch` to check on each save.
#
# - Arguments are valid numpy arrays, of integers or floats, of any scale. Leave them unchanged.
# - X is used as given: no function adds an intercept unless it says so.
# - You may call your earlier functions. If one is wrong, a right one stands in for it.
# - Use numpy's arrays, ufuncs, `@` and `np.linalg.norm`. Solvers and factorizations from np.linalg
#   are allowed only where a task says so; scipy, pandas, scikit-learn, statsmodels and
#   linreg_scratch never are.

import numpy as np


def back_substitute(R, b):
    """Return x with Rx = b, where R is square, upper triangular and nonsingular.

    Example: back_substitute(np.array([[2, 1], [0, 4]]), np.array([3, 2]))
    gives [1.25, 0.5]

    Lesson: linreg-scratch lessons 02_projection
    """
    raise NotImplementedError


def solve(A, b):
    """Return x with Ax = b for square, nonsingular A, by Gaussian elimination with partial
    pivoting.

    Example: solve(np.array([[0, 2], [1, 1]]), np.array([1, 2]))
    gives [1.5, 0.5]

    Lesson: linreg-scratch lessons 02_projection
    """
    raise NotImplementedError


def rmse(y, y_hat):
    """Return the root mean squared error of the predictions y_hat. Both are flat arrays.

    Example: rmse(np.array([0, 0]), np.array([1, 7]))
    gives 5.0

    Lesson: linreg-scratch lessons 04_residuals
    """
    raise NotImplementedError
