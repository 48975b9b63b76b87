"""Do the tests bite? Plant one fault in a copy of the package, and see its tests fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# (source file, right text, wrong text, test file, tests to run)
FAULTS = [
    ("linalg/triangular", "x[i] - L[i, :i]", "x[i] + L[i, :i]", "linalg", "substitution"),
    ("linalg/triangular", "reversed(range(len(x)))", "range(len(x))", "linalg", "substitution"),
    (
        "linalg/elimination",
        "np.argmax(abs(M[k:, k]))",
        "np.argmax(M[k:, k] != 0)",
        "linalg",
        "elimination",
    ),
    (
        "linalg/cholesky",
        "A[k:, k] - L[k:, :k] @ L[k, :k]",
        "A[k:, k]",
        "linalg",
        "cholesky_factors",
    ),
    ("linalg/gram_schmidt", "Q if modified else A", "A", "linalg", "gram_schmidt_loses"),
    ("linalg/gram_schmidt", "Q if modified else A", "Q", "linalg", "classical"),
    (
        "linalg/householder",
        "math.copysign(norm(v), v[0])",
        "np.sign(v[0]) * norm(v)",
        "linalg",
        "householder_factors",
    ),
    (
        "linalg/householder",
        "math.copysign(norm(v), v[0])",
        "norm(v)",
        "linalg",
        "householder_factors",
    ),
    ("linalg/householder", "np.vstack([R, block])", "block", "linalg", "folding"),
    ("linalg/svd", "2 * math.sqrt(n) * EPS", "1e-6", "linalg", "svd_agrees"),
    ("linalg/svd", "in _dependent_groups(V, noise)", "in []", "linalg", "minimum_norm"),
    ("linalg/norms", "1e-200 < squares < math.inf", "True", "linalg", "svd_agrees"),
    ("linalg/compensated", " + a2 * b2", "", "linalg", "compensated"),
    ("linalg/compensated", "SLICE_BITS = 20", "SLICE_BITS = 30", "linalg", "compensated"),
    (
        "solvers/textbook",
        "gram @ beta - moments)\n",
        "gram @ beta - 1.000001 * moments)\n",
        "solvers",
        "gradient_descent_meets",
    ),
    ("solvers/refinement", "MAX_SLICES = 4", "MAX_SLICES = 1", "accuracy", "twelve_digits_in"),
    (
        "solvers/refinement",
        "(low if slices else 0)",
        "0",
        "accuracy",
        "twelve_digits_in or estimate_holds",
    ),
    ("solvers/basis", "basis.defect > 1e-12", "False", "accuracy", "standard_errors"),
    ("solvers/dependence", "c * units[j] / units[kept]", "c", "solvers", "dummy_trap"),
    (
        "features/scaling",
        "squares / n - (total",
        "squares / (n - 1) - (total",
        "features",
        "standardizing_leaves",
    ),
    (
        "features/polynomial",
        "block[:, term[-1]]",
        "block[:, term[0]]",
        "features",
        "polynomial_features_match",
    ),
    ("features/polynomial", " - Q[:, : k + 1] @ self.H[: k + 1, k]", "", "formula", "poly_is"),
    ("features/coding", "if j != base or", "if j != 0 or", "features", "one_hot"),
    ("features/splitting", "math.ceil(", "math.floor(", "features", "splits"),
    ("formula/contrasts", "large[extra] = True", "pass", "formula", "patsys"),
    ("formula/design", "if not inexact:", "if True:", "accuracy", "low_order"),
    ("regression/distributions", "if a < 20:", "if True:", "distributions", "t_tail"),
    ("regression/fit", '0.5 if self.cov_type == "HC2" else 1', "1", "inference", "every_statistic"),
    (
        "regression/diagnostics",
        "left / (fit.df_resid - 1)",
        "left / fit.df_resid",
        "diagnostics",
        "really_leaving",
    ),
    (
        "regression/estimators",
        "np.sqrt(float(self.alpha))",
        "float(self.alpha)",
        "features",
        "ridge_and",
    ),
    (
        "regression/screening",
        "for _ in range(2 * together)",
        "for _ in range(0)",
        "selection",
        "equals_refitting",
    ),
    ("regression/validation", "and _span_is_fixed(fit)", "", "selection", "inside_each_fold"),
    ("steps/narration", "*factor(M[i, k])", "*factor(-M[i, k])", "steps", "row_operations"),
]


@pytest.mark.parametrize(
    ("source", "right", "wrong", "tests", "chosen"),
    FAULTS,
    ids=[f"{row[0]}-{k}" for k, row in enumerate(FAULTS)],
)
def test_the_fault_is_caught(tmp_path, source, right, wrong, tests, chosen):
    shutil.copytree(ROOT / "linreg_scratch", tmp_path / "linreg_scratch")
    path = tmp_path / "linreg_scratch" / f"{source}.py"
    text = path.read_text(encoding="utf-8")
    assert right in text, "the fault no longer fits the source"
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-xq",
        "--tb=line",
        "--assert=plain",
        "-p",
        "no:cacheprovider",
        ROOT / "tests" / f"test_{tests}.py",
        "-k",
        chosen,
    ]
    run = subprocess.run(
        command,
        cwd=tmp_path,
        env={**os.environ, "HYPOTHESIS_PROFILE": "faults"},
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert run.returncode == 1 and "1 failed" in run.stdout, run.stdout[-1000:]
