import numpy as np
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from models import agree, formulas, frame, frames
from statsmodels.stats import stattools

import linreg_scratch as ls

SCALARS = [
    "rsquared",
    "rsquared_adj",
    "fvalue",
    "llf",
    "aic",
    "bic",
    "nobs",
    "df_model",
    "df_resid",
    "ssr",
    "ess",
    "scale",
    "condition_number",
]


@given(frames, formulas, st.booleans(), st.sampled_from(["nonrobust", "HC0", "HC1", "HC2", "HC3"]))
def test_every_statistic_is_statsmodels(data, formula, weighted, cov_type):
    ours = ls.ols(formula, data, weights="w" if weighted else None, cov_type=cov_type)
    theirs = smf.wls(formula, data, weights=data.w if weighted else 1.0).fit(cov_type=cov_type)
    assert ours.params.names == list(theirs.params.index)
    for name in [*SCALARS, "params", "bse", "tvalues", "fittedvalues", "resid"]:
        agree(getattr(ours, name), np.squeeze(getattr(theirs, name)), ours)
    agree(
        np.log([*ours.pvalues, ours.f_pvalue] + np.array(1e-290)),
        np.log([*theirs.pvalues, float(theirs.f_pvalue)] + np.array(1e-290)),
        ours,
    )
    agree(ours.conf_int(0.1), theirs.conf_int(0.1), ours)
    agree(ours.cov_params(), theirs.cov_params(), ours)
    r = np.asarray(theirs.wresid)
    jb, jb_p, skew, kurtosis = stattools.jarque_bera(r)
    agree(
        ours.residual_tests,
        [*stattools.omni_normtest(r), skew, kurtosis, jb, jb_p, stattools.durbin_watson(r)],
        ours,
    )


@given(frames, formulas, st.sampled_from(["nonrobust", "HC3"]))
def test_intervals_are_statsmodels(data, formula, cov_type):
    new, fit = frame(1, 5), ls.ols(formula, data, cov_type=cov_type)
    ours = fit.get_prediction(new).summary_frame(0.1)
    theirs = smf.ols(formula, data).fit(cov_type=cov_type).get_prediction(new).summary_frame(0.1)
    assert ours.columns == list(theirs.columns)
    agree(ours, theirs, fit)


@given(frames, st.sampled_from(["a", "b", "c"]))
def test_fitted_values_do_not_depend_on_baseline_scaling_or_row_order(data, baseline):
    fit = ls.ols("y ~ x * g", data)
    other = ls.ols(f"y ~ scale(x) * C(g, Treatment('{baseline}'))", data[::-1])
    agree(other.fittedvalues[::-1], fit.fittedvalues, fit)
    X = np.asarray(ls.design_matrix("x * g", data))
    agree(fit.params, np.linalg.lstsq(X, data.y)[0], fit)


def test_whole_weights_are_repeated_rows_and_zero_leaves_a_row_out():
    data, counts = frame(0, 30), np.arange(30) % 3
    fit = ls.ols("y ~ x + g", data, weights=counts)
    agree(fit.params, ls.ols("y ~ x + g", data.loc[data.index.repeat(counts)]).params, fit)
    assert (fit.nobs, fit.n_left_out) == (20, 10)
    with pytest.raises(ls.LinregError, match="negative"):
        ls.ols("y ~ x", data, weights=-counts)


def test_a_weighted_prediction_interval_needs_the_new_weights():
    data, new = frame(0, 30), frame(1, 4)
    fit = ls.ols("y ~ x", data, weights="w")
    theirs = (
        smf.wls("y ~ x", data, weights=data.w).fit().get_prediction(new, weights=new.w.to_numpy())
    )
    agree(fit.get_prediction(new, "w").conf_int(obs=True), theirs.conf_int(obs=True), fit)
    with pytest.raises(ls.LinregError, match="weight"):
        fit.get_prediction(new).conf_int(obs=True)


def test_a_textbook_method_reports_the_digits_that_it_lost():
    longley = ls.load_dataset("longley")
    best, rough = ls.ols("TOTEMP ~ .", longley), ls.ols("TOTEMP ~ .", longley, method="normal")
    assert "normal" in rough.path and 4 < rough.digits < 11 < best.digits
    assert abs(np.asarray(rough.params) / best.params - 1).max() <= 10.0**-rough.digits


def test_collinearity_is_judged_on_scaled_columns(cars):
    by_units = " ".join(ls.ols("mpg ~ I(1000 * weight)", cars).summary().notes)
    assert "Collinearity" not in by_units and "units" in by_units
    assert "Collinearity" in str(ls.ols("mpg ~ cylinders + displacement + weight", cars).summary())


def test_params_act_as_an_array_and_as_a_mapping(cars):
    params = ls.ols("mpg ~ weight", cars).params
    assert (2 * params)[1] == 2 * params["weight"] == 2 * params[-1]
    assert np.ones(2) @ params == sum(params)
    with pytest.raises(ls.LinregError, match="Did you mean 'weight'"):
        params["wieght"]
