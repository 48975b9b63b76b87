import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import linreg_scratch as ls
from linreg_scratch import testing as t
from linreg_scratch.solvers import METHODS, correct_digits

STABLE = ["auto", "modified_gram_schmidt", "householder", "svd"]
SQUARING = ["inverse", "normal", "cholesky", "gram_schmidt"]


@pytest.mark.parametrize("method", STABLE)
@given(
    problem=t.regression_problems()
    | t.regression_problems(condition=(0, 10), noise=(-16, 1), scale=(-100, 100))
)
def test_stable_methods_agree_with_numpy(method, problem):
    beta = ls.lstsq(*problem, method=method)
    t.agrees_with_lstsq(*problem, beta)
    t.residual_is_orthogonal(*problem, beta)


@pytest.mark.parametrize("method", SQUARING)
@given(problem=t.regression_problems(condition=(0, 5)) | t.regression_problems(scale=(-50, 50)))
def test_squaring_methods_agree_with_numpy_up_to_kappa_squared(method, problem):
    t.agrees_with_lstsq(*problem, ls.lstsq(*problem, method=method), squared=True)


@given(t.regression_problems(kinds=["floats"], condition=(0, 1.3)))
def test_gradient_descent_meets_its_stopping_rule(problem):
    X, y = problem
    expected = np.linalg.lstsq(X, y)[0]
    size = max(np.linalg.norm(expected), np.linalg.norm(y) / np.linalg.norm(X, 2))
    t.close(ls.lstsq(X, y, "gradient_descent"), expected, (1e-10 + 400 * t.rounding(X)) * size)


def test_textbook_methods_keep_their_rounding_errors():
    X = np.vander(np.linspace(1, 2, 30), 6)
    y = X @ np.ones(6)
    digits = {m: correct_digits(ls.lstsq(X, y, m), t.exact_lstsq(X, y)) for m in STABLE + SQUARING}
    assert max(digits[m] for m in SQUARING) + 2 < min(digits[m] for m in STABLE)


@pytest.mark.parametrize("method", ["inverse", "normal", "cholesky", "gradient_descent"])
def test_a_breakdown_names_the_method(method):
    with pytest.raises(ls.BreakdownError, match=method):
        ls.lstsq([[1, 1], [1e-9, 0], [0, 1e-9]], [3, 1e-9, 2e-9], method)


@pytest.mark.parametrize("method", METHODS)
def test_shapes_and_number_types(method):
    X, y = np.array([[1, 0], [1, 1], [1, -1]], dtype=np.int8), np.array([6, 0, 0], dtype=np.float32)
    assert ls.lstsq(X, y, method) == pytest.approx([2, 0], abs=1e-8)
    assert ls.lstsq(X, y[:, None], method).shape == (2, 1)
    assert ls.lstsq(X, np.column_stack([y, 0 * y]), method) == pytest.approx(
        np.diag([2, 0]), abs=1e-8
    )
    assert ls.lstsq(np.eye(2, dtype=bool), [True, False], method) == pytest.approx([1, 0], abs=1e-8)


@given(t.regression_problems(), st.randoms(use_true_random=True))
def test_the_order_of_rows_does_not_matter(problem, random):
    X, y = problem
    rows = random.sample(range(len(y)), len(y))
    t.agrees_with_lstsq(X, y, ls.lstsq(X[rows], y[rows]))


@given(
    t.regression_problems(deficiency=(1, 2), column_scale=50),
    st.sampled_from([m for m in METHODS if m != "svd"]),
)
def test_dependent_columns_are_refused(problem, method):
    with pytest.raises(ls.CollinearityError, match=r"X\[:, \d\] = "):
        ls.lstsq(*problem, method)


def test_a_dummy_trap_is_found_among_many_sorted_rows():
    male = np.arange(300_000) < 100_000
    X = ls.Table(
        {
            "Intercept": np.ones(len(male)),
            "dose": 0.1 + male.cumsum() % 3,
            "male": male,
            "female": ~male,
        }
    )
    with pytest.raises(ls.CollinearityError, match="female = 1 - male[.]"):
        ls.lstsq(X, X["dose"])


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([[1, 2, 3]], [1], "1 rows but 3"),
        ([[1], [2]], [1], "2 rows but y has 1"),
        ([1, 2], [1, 2], "reshape"),
        ([[1], [np.inf]], [1, 2], "row 1, column 0"),
        ([[1], [2]], [np.nan, 2], "y has a missing value"),
        ([[1j]], [1], "complex"),
        ([["a"]], [1], "text"),
        ([[1], [2, 3]], [1, 2], "equal length"),
        (np.ma.masked_equal([[1], [2]], 2), [1, 2], "missing"),
        ([[1e-200]], [1e200], "outside the range"),
        ([[1e200]], [1e-200], "outside the range"),
    ],
)
def test_bad_input_is_named(X, y, words):
    with pytest.raises(ls.LinregError, match=words):
        ls.lstsq(X, y)


def test_the_comparison_has_every_method_and_shows_failures():
    X = np.vander(np.linspace(1, 2, 30), 9)
    y = X @ np.ones(9)
    comparison = ls.compare_solvers(X, y, exact=t.exact_lstsq(X, y))
    assert list(comparison.results) == [
        *METHODS,
        "np.linalg.solve",
        "np.linalg.qr",
        "np.linalg.lstsq",
    ]
    assert (
        comparison["auto"].digits
        > 14
        > comparison["householder"].digits
        > comparison["np.linalg.solve"].digits
    )
    assert "does not converge" in comparison["gradient_descent"].failure
    assert "failed" in str(comparison)
