# Homework 4 (starter format 2)
#
# This handout is for `s1`. Its data are yours alone.
#
# Read chapter 5.
#
# Replace each `raise NotImplementedError` or `...` with your own code, save, and run:
#
#     linreg-scratch check solution.py
#
# Add an exercise's name to check only that, `--hint` for help, or `--watch` to check on each save.
#
# - Arrays are valid numpy arrays, of integers or floats, of any scale.
# - X is used as given: no function adds an intercept unless it says so.
# - Leave a function's arguments unchanged.
# - You may call your earlier functions. If one is wrong, a right one stands in for it.
# - Use numpy's arrays, ufuncs, `@` and `np.linalg.norm`. Solvers and factorizations from np.linalg,
#   scipy, pandas, scikit-learn, statsmodels and linreg_scratch are allowed only where a task says so.
# - The grader runs this file from top to bottom, and then reads your variables. So do not use one's
#   name again for something else, and open data by its name alone, with no folder of your own.
# - Outside functions you may use numpy, np.linalg.solve.

import numpy as np

k = 454

offset = np.loadtxt('offset.txt')


# ## `rmse` (1 points)
#
# Begin here.
def rmse(y, y_hat):
    """Return the root mean squared error of the predictions y_hat. Both are flat arrays.

    Example: rmse(np.array([0, 0]), np.array([1, 7]))
    gives 5.0

    You may also use: all of np.linalg.
    Lesson: linreg-scratch lessons design_matrix
    """
    return np.sqrt(np.mean((y - y_hat) ** 2))


def halves(n, parts=2):
    """Return a dict of the "share" and the "rest".

    Example: halves(84)
    gives {'share': 42, 'rest': 0}

    You may also use: np.linalg.solve.
    """
    return {"share": n // parts, "rest": n % parts}


# ## `answer` (3 points)
#
# Set answer to k plus the offset.
answer = k + offset


# ## `why` (4 points)
#
# Why?
why = r"""
Because.
"""
