"""Generated data and formulas, for the tests of inference and diagnostics."""

import numpy as np
import pandas as pd
from hypothesis import strategies as st

from linreg_scratch.checks import EPS

RIGHT_SIDES = [
    "x",
    "x + z",
    "x * z",
    "x + g",
    "x * g",
    "g / x + I(z**2)",
    "np.log(w) + C(g, Treatment('b'))",
    "0 + x + z",
    "g",
]


def frame(seed, n):
    rng = np.random.default_rng(seed)
    x, z, w = rng.normal(2, 1, n), rng.uniform(-1, 3, n), rng.uniform(0.5, 4, n)
    g = rng.permutation(np.resize(list("abc"), n))
    return pd.DataFrame(
        {"x": x, "z": z, "w": w, "g": g, "y": 1 + x - z * (g == "b") + rng.standard_t(5, n) / w}
    )


frames = st.builds(frame, st.integers(0, 10**6), st.integers(24, 70))
formulas = st.sampled_from(RIGHT_SIDES).map("y ~ {}".format)


def agree(ours, theirs, fit):
    """Within εκ², what the reference itself may lose, times n for the sums involved."""
    slack = 10 * fit.nobs * EPS * fit.condition_number**2
    theirs = np.asarray(theirs, dtype=float)
    np.testing.assert_allclose(
        np.asarray(ours, dtype=float), theirs, rtol=slack, atol=slack * abs(theirs).max()
    )
