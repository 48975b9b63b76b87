"""The exercises of this homework that are not built in. Keep this file from students."""

from pathlib import Path
from typing import Any

import numpy as np
from hypothesis import strategies as st

from linreg_scratch.grading import EXERCISES, exercise, variable
from linreg_scratch.testing import regression_problems

standardize, ridge = EXERCISES["standardize"], EXERCISES["ridge"]
FILE = Path(__file__).with_name("auto_mpg.csv")
TABLE = np.genfromtxt(FILE, delimiter=",", skip_header=1, usecols=range(7))
TABLE = TABLE[~np.isnan(TABLE).any(axis=1)]
IS_TRAINING = np.arange(len(TABLE)) % 27 == 0
TRAIN, TEST = TABLE[IS_TRAINING], TABLE[~IS_TRAINING]
ALPHAS = [0.001, 0.01, 0.1, 1, 10, 100]


def with_new_rows(alpha: float, problem: Any) -> tuple[Any, ...]:
    X, y = problem
    return alpha, X, y, X[:2] + X[-1]


PROBLEMS = regression_problems(columns=(1, 3), extra_rows=(2, 5), kinds=("small",))


@exercise(
    st.builds(
        with_new_rows, st.sampled_from([1.0, 0.5, 3.0]), PROBLEMS.filter(lambda p: np.ptp(p[1]) > 0)
    ),
    oracle=True,
    tolerance=1e-7,
    example=(2.0, [[0], [2]], [1, 5], [[4]]),
    hints=["Keep the training X: new rows are standardized by its means and deviations."],
    lesson="ridge_lasso#ridge-regression",
)
class RidgeModel:
    """Ridge regression on standardized columns, with an intercept that is not penalized."""

    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def fit(self, X: Any, y: Any) -> Any:
        """Standardize X, and fit `ridge` to y less its mean. Return self."""
        self.X, self.mean = X, np.mean(y)
        self.beta = ridge(standardize(X, X), y - self.mean, self.alpha)
        return self

    def predict(self, X: Any) -> Any:
        """Return the prediction for each row of X, in the units of y."""
        return self.mean + standardize(self.X, X) @ self.beta


def error(alpha: float, rows: Any) -> float:
    model = RidgeModel(alpha).fit(TRAIN[:, 1:], TRAIN[:, 0])
    return float(np.sqrt(np.mean((rows[:, 0] - model.predict(rows[:, 1:])) ** 2)))


@variable(lesson="overfitting#a-better-fit-and-a-worse-model")
def errors() -> list[float]:
    """For each of `alphas`, fit a RidgeModel to the training cars. Set `errors` to the list of
    their RMSEs on the test cars."""
    return [error(alpha, TEST) for alpha in ALPHAS]


errors.mistake(
    "these are the errors on the training cars", lambda: [error(a, TRAIN) for a in ALPHAS]
)
errors.mistake(
    "these are mean squared errors: the square root is missing", lambda: np.square(errors())
)


@variable()
def best_alpha() -> float:
    """Set `best_alpha` to the one of `alphas` with the least test error."""
    return ALPHAS[int(np.argmin(errors()))]
