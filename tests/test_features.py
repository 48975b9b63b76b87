import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import linear_model, metrics, model_selection, pipeline, preprocessing

import linreg_scratch as ls
from linreg_scratch import testing as t
from linreg_scratch.checks import EPS
from linreg_scratch.features import k_folds


def with_intercept(problem):
    X = ls.add_intercept(problem[0])
    return np.linalg.cond(X) < 1e4


problems = t.regression_problems(extra_rows=(2, 12), condition=(0, 2)).filter(with_intercept)


def tolerance(X, y):
    return t.rounding(X) * np.linalg.cond(ls.add_intercept(X)) ** 2 * np.linalg.norm(y)


@given(problems, st.sampled_from([1, 1e-170, 1e170]))
def test_standardizing_leaves_the_fit_alone_and_can_be_undone(problem, unit):
    X, y = problem
    scaler = ls.StandardScaler().fit(X * unit)
    Z = scaler.transform(X * unit)
    t.close(Z, preprocessing.scale(X.astype(float)), tolerance(X, [1]))
    t.close(scaler.inverse_transform(Z) / unit, X, t.rounding(X) * abs(X).max())
    model, expected = ls.LinearRegression().fit(Z, y), np.linalg.lstsq(ls.add_intercept(X), y)[0]
    t.close(model.predict(Z), ls.add_intercept(X) @ expected, tolerance(X, y))
    coef, intercept = scaler.original_coefficients(model.coef_, model.intercept_)
    t.close(np.r_[intercept, coef * unit], expected, tolerance(X, y))


@given(st.floats(-1e300, 1e300), st.integers(1, 3000))
def test_standardizing_only_centres_a_constant_column(value, n):
    scaler = ls.StandardScaler().fit(np.full((n, 1), value))
    assert scaler.scale_[0] == 1
    assert scaler.mean_[0] == pytest.approx(value, rel=EPS, abs=5e-324)


def test_standardizing_survives_a_huge_offset():
    X = 1.7e15 + np.array([[0], [1000], [2000], [3000]] * 500)
    assert ls.StandardScaler().fit(X).scale_[0] == pytest.approx(
        np.std([0, 1000, 2000, 3000]), rel=1e-14
    )


@given(t.matrices(columns=(1, 4)), st.integers(1, 4), st.booleans(), st.booleans())
def test_polynomial_features_match_scikit_learn(X, degree, interaction_only, include_bias):
    options = {"interaction_only": interaction_only, "include_bias": include_bias}
    ours, theirs = (m.PolynomialFeatures(degree, **options).fit(X) for m in (ls, preprocessing))
    t.close(ours.transform(X), theirs.transform(X), degree * EPS * abs(theirs.transform(X)))
    assert list(ours.get_feature_names_out()) == list(theirs.get_feature_names_out())
    assert np.array_equal(ours.powers_, theirs.powers_)


@given(t.regression_problems(columns=(1, 1), extra_rows=(8, 20), kinds=["floats"]))
def test_polynomial_r_squared_never_falls_with_degree(problem):
    X, y = problem
    designs = [ls.PolynomialFeatures(degree).fit_transform(X) for degree in range(1, 5)]
    scores = [ls.LinearRegression().fit(A, y).score(A, y) for A in designs]
    assert np.all(np.diff(scores) >= -t.rounding(X) * np.linalg.cond(designs[-1]))


def test_polynomial_features_convert_integers_and_refuse_absurd_sizes():
    assert ls.PolynomialFeatures(6).fit_transform(np.array([[2000]]))[0, -1] == 6.4e19
    for degree, only in [(10, False), (10**9, False), (10**9, True)]:
        with pytest.raises(ls.LinregError, match="limit is 5,000"):
            ls.PolynomialFeatures(degree, interaction_only=only).fit(np.ones((2, 50)))
    with pytest.raises(ls.LinregError, match="overflow"):
        ls.PolynomialFeatures(3).fit_transform([[1e200]])


@given(t.labels(), st.data())
def test_one_hot_fits_group_means_whatever_the_baseline(labels, data):
    y = np.cos(np.arange(len(labels)))
    baseline = data.draw(st.sampled_from(sorted(set(labels))))
    X = ls.add_intercept(ls.one_hot(labels, baseline))
    beta, slack = ls.lstsq(X, y), t.rounding(X)
    t.close(X @ beta, [y[labels == label].mean() for label in labels], slack)
    t.close(beta[0], y[labels == baseline].mean(), slack)


@given(
    st.integers(10, 200),
    st.integers(0, 2**32 - 1),
    st.sampled_from([None, 0.2, 0.33, 3]),
    st.sampled_from([None, 0.5, 4]),
    st.booleans(),
)
def test_splits_are_scikit_learns(n, seed, test_size, train_size, shuffle):
    options = {
        "test_size": test_size,
        "train_size": train_size,
        "random_state": seed,
        "shuffle": shuffle,
    }
    rows = list(range(n))
    assert ls.train_test_split(rows, **options) == model_selection.train_test_split(rows, **options)
    theirs = model_selection.KFold(4, shuffle=True, random_state=seed).split(rows)
    assert [fold.tolist() for fold in k_folds(n, 4, seed)] == [test.tolist() for _, test in theirs]


@given(problems, st.booleans(), st.booleans(), st.sampled_from([None, 0.01, 30.0]))
def test_ridge_and_linear_regression_match_scikit_learn(problem, intercept, weighted, alpha):
    X, y = problem[0].astype(float), np.column_stack([problem[1], problem[1] ** 2])
    w = 1.0 + np.arange(len(y)) % 3 if weighted else None
    ours, theirs = (
        (
            m.LinearRegression(fit_intercept=intercept)
            if alpha is None
            else m.Ridge(alpha, fit_intercept=intercept)
        ).fit(X, y, w)
        for m in (ls, linear_model)
    )
    t.close(ours.coef_, theirs.coef_, tolerance(X, y))
    t.close(ours.predict(X), theirs.predict(X), tolerance(X, y))


def test_ridge_takes_wide_zero_and_duplicate_columns():
    X, y = np.array([[1.0, 1, 0, 5], [2, 2, 0, 3]]), np.array([1.0, 4])
    for intercept in (True, False):
        ours, theirs = (m.Ridge(0.5, fit_intercept=intercept).fit(X, y) for m in (ls, linear_model))
        assert ours.coef_ == pytest.approx(theirs.coef_, abs=1e-13)


def test_estimators_work_inside_scikit_learn(cars):
    X, y = pd.DataFrame(dict(cars[["weight", "model_year"]])), cars["mpg"]
    ours, theirs = (
        pipeline.make_pipeline(p.StandardScaler(), p.PolynomialFeatures(), m.LinearRegression())
        for p, m in [(ls, ls), (preprocessing, linear_model)]
    )
    assert model_selection.cross_val_score(ours, X, y) == pytest.approx(
        model_selection.cross_val_score(theirs, X, y), rel=1e-10
    )
    search = model_selection.GridSearchCV(ours, {"polynomialfeatures__degree": [1, 2]}).fit(X, y)
    assert search.best_params_ == {"polynomialfeatures__degree": 2}
    assert search.best_estimator_[-1].coef_[0] == 0
    assert search.best_estimator_[:-1].get_feature_names_out()[-2] == "weight model_year"


def test_columns_are_matched_by_name_and_indexes_must_agree():
    X, y = pd.DataFrame({"a": [1, 2, 4, 8], "b": [0, 1, 0, 3]}), pd.Series([1, 5, 2, 4])
    model = ls.LinearRegression().fit(X, y)
    assert np.array_equal(model.predict(X[["b", "a"]]), model.predict(X))
    for call in (
        model.fit,
        model.score,
        ls.lstsq,
        ls.train_test_split,
        lambda X, y: ls.r2_score(X["a"], y),
    ):
        with pytest.raises(ls.LinregError, match="indexes"):
            call(X, y[::-1])
    with pytest.raises(ls.LinregError, match="lacks the fitted columns b"):
        model.predict(X.rename(columns={"b": "c"}))


def test_linear_regression_names_or_drops_a_dependent_column():
    X, y = ls.Table({"male": [1, 0, 1, 0], "female": [0, 1, 0, 1]}), [1, 2, 3, 6]
    with pytest.raises(ls.CollinearityError, match="female = 1 - male"):
        ls.LinearRegression().fit(X, y)
    assert ls.LinearRegression(collinear="drop").fit(X, y).coef_.tolist() == [-2, 0]
    assert ls.LinearRegression().fit([[5], [5]], [1, 3]).predict([[9]]).tolist() == [2]


@pytest.mark.parametrize(
    "name", ["r2_score", "mean_squared_error", "root_mean_squared_error", "mean_absolute_error"]
)
@given(A=t.matrices(columns=(2, 2)).filter(lambda A: np.ptp(A[:, 0]) > 0.01))
def test_metrics_match_scikit_learn_and_never_broadcast(name, A):
    expected = getattr(metrics, name)(A[:, 0], A[:, 1])
    slack = t.rounding(A) * (1 + abs(expected)) * (1 + abs(A).max() / A[:, 0].std())
    t.close(getattr(ls, name)(A[:, 0], A[:, 1:]), expected, slack)
