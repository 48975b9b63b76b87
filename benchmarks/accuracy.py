"""Correct digits beside the peers, all on default settings: python benchmarks/accuracy.py [NIST]

NIST is a folder that holds certified.json. Without it, only the generated problems are run.
"""

import json
import sys
import warnings
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from timing import show

import linreg_scratch as ls
from linreg_scratch import testing
from linreg_scratch.solvers import correct_digits

warnings.simplefilter("ignore")
PEERS = {
    "numpy": lambda X, y: np.linalg.lstsq(X, y)[0],
    "sklearn": lambda X, y: LinearRegression(fit_intercept=False).fit(X, y).coef_,
    "statsmodels": lambda X, y: sm.OLS(y, X).fit().params,
}


def nist(folder):
    rows = [["", "ours", "our estimate", "our std errs", *PEERS]]
    for name, entry in json.loads(Path(folder, "certified.json").read_text()).items():
        data = dict(zip(entry["columns"], np.array(entry["rows"], dtype=float).T))
        terms = (
            "."
            if entry["degree"] is None
            else " + ".join(f"I(x**{k + 1})" for k in range(entry["degree"]))
        )
        formula = f"y ~ {int(entry['intercept'])} + {terms}"
        fit, X = ls.ols(formula, data), np.asarray(ls.design_matrix(formula, data))
        digits = [
            correct_digits(fit.params, entry["coef"]),
            fit.digits,
            correct_digits(fit.bse, entry["stderr"]),
        ]
        digits += [correct_digits(peer(X, data["y"]), entry["coef"]) for peer in PEERS.values()]
        rows.append([name, *(f"{d:.1f}" for d in digits)])
    show("NIST: correct digits in the worst coefficient", rows)


def generated():
    rows = [["", "ours", *PEERS]]
    for kappa, scale in [(2, 0), (5, 0), (8, 0), (11, 0), (2, 170), (11, 170)]:
        for residual, noise in [("small", (-16, -12)), ("large", (-1, 2))]:
            strategy = testing.regression_problems(
                kinds=["floats"],
                columns=(3, 8),
                extra_rows=(5, 40),
                condition=(kappa, kappa),
                noise=noise,
                column_scale=scale,
            )
            problems = [
                (X, y, testing.exact_lstsq(X, y))
                for X, y in testing.sample(strategy, 40, "benchmark", portable=True)
            ]
            worst = [
                min(correct_digits(solver(X, y), exact) for X, y, exact in problems)
                for solver in (ls.lstsq, *PEERS.values())
            ]
            label = f"κ = 1e{kappa}, {residual} residual" + f", scales 1e±{scale}" * bool(scale)
            rows.append([label, *(f"{d:.1f}" for d in worst)])
    show("Generated problems: the worst coefficient in 40, against exact arithmetic", rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        nist(sys.argv[1])
    generated()
