"""Exercise: polynomial expansion."""

from math import comb
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ... import features
from ...checks import Array
from ...testing import close, matrices, rounding
from ...testing.properties import as_numbers
from ..exercise import exercise
from ..inputs import Case
from .families import families, usual_checks

HINTS = [
    "Each monomial is a choice of columns, with repeats allowed, multiplied together.",
    "itertools.combinations_with_replacement(range(p), d) lists those of degree d in order.",
    "Convert X to float first: integer powers overflow without a word.",
]


@exercise(
    example=([[2, 3]], 2), hints=HINTS, lesson="polynomials#several-predictors-and-the-algorithm"
)
def polynomial_features(X: Any, degree: int) -> Array:
    """Return every monomial in the columns of X of degree 1 to `degree`, with no column of ones,
    in scikit-learn's order: for two columns a, b, a², ab, b², a³, a²b and so on."""
    return features.PolynomialFeatures(degree, include_bias=False).fit_transform(X)


def law(X: Array, degree: int, result: Any) -> None:
    expected = polynomial_features(X, degree)
    close(result, expected, degree * rounding(X) * abs(expected))


def with_degree(columns: Any, extra_rows: Any, **options: Any) -> st.SearchStrategy[Case]:
    short = matrices(
        columns=(1, min(columns[1], 3)), extra_rows=(0, min(extra_rows[1], 2)), **options
    )
    tall = matrices(columns=(1, min(columns[1], 4)), extra_rows=extra_rows, **options)
    either = (short.map(np.transpose) | tall).map(np.ascontiguousarray)
    return st.tuples(either, st.sampled_from([1, 2, 3, 4]))


ordinary = [([[2.0]], 2), ([[2.0, 3.0]], 2), ([[2.0, 3.0, 5.0]], 3), ([[-1.5, 2.0]], 6)]
integers = [([[2000]], 6), ([[100_000, -300_000]], 4), ([[0, 2]], 2)]
usual_checks(polynomial_features, families("powers", with_degree), law, ordinary, integers)


def spare_columns(X: Array, degree: int, result: Any) -> int:
    """How many columns the result has to spare, or -1 if it has not just the right ones."""
    actual, expected = as_numbers(result), polynomial_features(X, degree)
    same: Any = np.isclose(actual[:, :, None], expected[:, None, :], rtol=1e-9, atol=0).all(axis=0)
    matched = same.any(axis=0).all() and same.any(axis=1).all()
    return int(actual.shape[1] - expected.shape[1]) if matched else -1


mistake, sign = polynomial_features.mistake, polynomial_features.sign
polynomial_features.integer_mistake = "integer powers overflow: convert X to floats first"
mistake(
    "you include the column of ones", lambda X, d: features.add_intercept(polynomial_features(X, d))
)
mistake(
    "you leave out the products of different columns",
    lambda X, d: np.hstack([X**k for k in range(1, d + 1)]),
)
sign(
    "the columns are right but in another order",
    lambda e: e.always(lambda *args: spare_columns(*args) == 0),
)
sign(
    "you repeat columns: each monomial must come once, in whatever order it is multiplied",
    lambda e: e.always(lambda *args: spare_columns(*args) > 0),
)
mistake(
    "you return the highest degree alone",
    lambda X, d: polynomial_features(X, d)[:, -comb(X.shape[1] + d - 1, d) :],
)
polynomial_features.assumption(
    "degrees 1 and 2 are right, but not the higher ones", lambda X, d: (X, min(d, 2))
)
polynomial_features.assumption(
    "it is right for up to two columns, but not for more", lambda X, d: (X[:, :2], d)
)
polynomial_features.assumption(
    "the powers of one column are right, but not the products of different columns",
    lambda X, d: (X[:, :1], d),
)
