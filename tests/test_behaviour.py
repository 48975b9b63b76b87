"""The right answer, or an error that names the cause: on the cases where libraries go wrong."""

import datetime
import json
import pickle
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest

import linreg_scratch as ls

Y = [2.0, 4.5, 5.5, 8.5, 9.5, 12.5]
X = [1.0, 2, 3, 4, 5, 6]


def as_pandas(columns, dtypes):
    frame = pd.DataFrame(columns)
    for name, dtype in dtypes.items():
        kind, _, levels = dtype.partition(":")
        frame[name] = (
            pd.Categorical(columns[name], levels.split(","))
            if kind == "category"
            else pd.Series(columns[name], dtype=dtype)
        )
    return frame


def as_polars(columns, dtypes):
    frame = pl.DataFrame(columns)
    for name, dtype in dtypes.items():
        if dtype.startswith("category"):
            frame = frame.cast({name: pl.Enum(dtype.partition(":")[2].split(","))})
        elif dtype.startswith(("datetime", "int32")):
            frame = (
                frame.cast({name: pl.Int32})
                if dtype == "int32"
                else frame.with_columns(pl.col(name).str.to_date())
            )
    return frame


def as_dict(columns, dtypes):
    return {
        **columns,
        **{name: as_pandas(columns, dtypes)[name] for name in dtypes if "category" in dtypes[name]},
    }


@pytest.mark.parametrize("make", [as_pandas, as_polars, as_dict])
def test_pitfalls(shared, make):
    cases = json.loads((shared / "pitfalls.json").read_text())
    assert len(cases) >= 28
    for case in cases:
        expect = case["expect"]

        def run(case=case):
            fit = ls.ols(case["formula"], make(case["data"], case.get("dtypes", {})))
            return {
                "coef": list(fit.params),
                "r_squared": fit.rsquared,
                "predict": "new_data" in case and fit.predict(make(case["new_data"], {})),
            }

        if "error_mentions" in expect:
            with pytest.raises(ls.LinregError) as caught:
                run()
            assert all(word in str(caught.value) for word in expect["error_mentions"]), case["id"]
        else:
            for key, value in expect.items():
                np.testing.assert_allclose(
                    run()[key], np.array(value, dtype=float), rtol=1e-11, err_msg=case["id"]
                )


@pytest.mark.parametrize(
    ("scale", "offset"), [(1e-170, 0), (1e170, 0), (60, 1.7e9), (1e9, 1.7e18), (1, 2000)]
)
@pytest.mark.parametrize("y_unit", [1, 1e-120, 1e120])
def test_units_change_neither_the_fit_nor_its_tests(scale, offset, y_unit):
    plain = ls.ols("y ~ x", {"x": X, "y": Y})
    data = {"x": np.array(X) * scale + offset, "y": np.array(Y) * y_unit}
    fit = ls.ols("y ~ x", data)
    assert fit.predict(data) / y_unit == pytest.approx(plain.fittedvalues, rel=1e-13)
    assert [fit.tvalues[1], fit.rsquared, fit.fvalue] == pytest.approx(
        [plain.tvalues[1], plain.rsquared, plain.fvalue], rel=1e-12
    )
    assert "Collinearity" not in str(fit.summary())


def test_a_cubic_in_year_is_fitted_in_full():
    data = {"year": np.arange(2015, 2021), "y": Y}
    raw, centred = (
        ls.ols("y ~ year + I(year**2) + I(year**3)", data),
        ls.ols("y ~ poly(year, 3)", data),
    )
    new = {"year": [2021, 2016.5]}
    for key in ("mean", "obs_ci_upper"):
        assert raw.get_prediction(new).summary_frame()[key] == pytest.approx(
            centred.get_prediction(new).summary_frame()[key], rel=1e-11
        )


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.float32, np.float16, "Int16", object])
def test_narrow_types_become_float64_before_arithmetic(dtype):
    x = pd.Series([20, 40, 60, 80, 100, 120], dtype=dtype)
    fits = [ls.ols("y ~ I(x**3) + I(-x)", {"x": column, "y": Y}) for column in (x, x.astype(float))]
    assert list(fits[0].params) == list(fits[1].params)


def test_dependence_up_to_rounding_is_named_or_dropped():
    celsius = np.array([0.1, 12.3, 17.9, 21.7, 30.3, 36.6]) / 7
    data = {"c": celsius, "f": [float(f"{v:.15g}") for v in 32 + 1.8 * celsius], "x": X, "y": Y}
    with pytest.raises(ls.CollinearityError, match=r"f = 32 \+ 1.8 \* c\."):
        ls.ols("y ~ c + x + f", data)
    fit = ls.ols("y ~ c + f + x", data, collinear="drop")
    assert fit.params.names == ["Intercept", "c", "x"] and "f = 32 + 1.8 * c" in str(fit.summary())
    assert fit.predict(data) == pytest.approx(ls.ols("y ~ c + x", data).fittedvalues)


def test_missing_rows_are_counted_and_keep_their_labels():
    frame = pd.DataFrame(
        {"x": [1, None, 3, 4, 5, 7], "g": ["a", "b", None, "b", "a", "b"], "y": Y, "unused": None},
        list("uvwxyz"),
    )
    fit = ls.ols("y ~ x + g", frame)
    assert "2 rows were left out" in str(fit.summary())
    assert list(ls.influence(fit).index) == list("uxyz")
    assert np.isnan(fit.predict(frame)).tolist() == [False, True, True, False, False, False]
    assert np.isnan(fit.predict({"x": [None], "g": [None]})).all()


@pytest.mark.parametrize(
    ("column", "words"),
    [
        ([1, 2, np.inf, 4, 5, 6], "'x' has an infinite value .* row 2"),
        ([1, 2, "n/a", 4, 5, 6], "'x' holds numbers, but also 'n/a' in row 2"),
        (["$1,200", "$950", "$1,000", "$20", "$5", "$7"], "'x' holds numbers"),
        (["12%", "15%", "12%", "20%", "15%", "12%"], "'x' holds numbers"),
        (["01/02/2024", "01/03/2024"] * 3, "'x' holds dates"),
        ([datetime.date(2024, 1, 1 + k % 2) for k in range(6)], "'x' holds dates"),
        (pd.date_range("2024", periods=6, tz="UTC").to_series(), "'x' holds dates"),
        (["male", "Male", "female"] * 2, "both 'Male' and 'male'"),
        (["usa", "usa.", "japan"] * 2, "Spell them alike"),
        ([None] * 6, "x has no values"),
        ([[1, 2]] * 6, "one value for each row"),
        (X[:5], "same number of rows"),
    ],
)
def test_a_bad_column_is_named(column, words):
    with pytest.raises(ls.LinregError, match=words):
        ls.ols("y ~ x", {"x": column, "y": Y})


@pytest.mark.parametrize(
    "column",
    [
        list(map(str, X)),
        list(map(Decimal, X)),
        np.ma.array(X),
        np.array(X)[:, None],
        pd.array(X, "Float64"),
        range(1, 7),
    ],
)
def test_numbers_are_numbers_however_they_are_held(column):
    assert list(ls.ols("y ~ x", {"x": column, "y": Y}).params) == list(
        ls.ols("y ~ x", {"x": X, "y": Y}).params
    )


def test_c_overrules_the_guards_and_a_level_is_known_by_value():
    fit = ls.ols(
        "y ~ C(k) + C(size)", {"k": [4, 6, 4, 6, 4, 6], "size": ["1", "2", "3+"] * 2, "y": Y}
    )
    assert fit.params.names[1:] == ["C(k)[T.6]", "C(size)[T.2]", "C(size)[T.3+]"]
    assert fit.predict({"k": [6.0], "size": [2]}) == pytest.approx(fit.fittedvalues[1])


def test_a_fit_is_safe_from_later_edits():
    data = {"x": np.array(X), "y": np.array(Y)}
    fit, same = ls.ols("y ~ I(x**2)", data), ls.ols("y ~ I(x**2)", {"x": X, "y": Y})
    data["x"][:] = data["y"][:] = 0
    assert str(fit.summary()) == str(same.summary())
    assert list(fit.get_prediction().se_mean) == list(same.get_prediction().se_mean)


@pytest.mark.parametrize(
    ("data", "words", "rsquared"),
    [
        ({"x": np.arange(10) / 7, "y": 0.1 + 0.3 * np.arange(10) / 7}, "fit is perfect", 1),
        ({"x": 2000 + np.arange(10) / 7, "y": np.arange(10) / 7}, "fit is perfect", 1),
        ({"x": np.arange(10), "y": [0.3, 0.1 + 0.2] * 5}, "response is constant", np.nan),
        ({"x": np.arange(10), "y": np.zeros(10)}, "response is constant", np.nan),
        ({"x": [1, 2], "y": [3, 7]}, "as many coefficients as rows", 1),
    ],
)
@pytest.mark.parametrize("cov_type", ["nonrobust", "HC3"])
def test_nothing_is_computed_from_rounding_noise(data, words, rsquared, cov_type):
    fit = ls.ols("y ~ x", data, cov_type=cov_type)
    undefined = [
        *fit.tvalues,
        *fit.pvalues,
        fit.fvalue,
        fit.aic,
        *fit.residual_tests,
        *ls.breusch_pagan(fit),
        *ls.influence(fit)["cooks_distance"],
    ]
    assert np.isnan(undefined).all()
    assert fit.rsquared == pytest.approx(rsquared, nan_ok=True)
    assert words in " ".join(fit.summary().notes)


def test_real_but_tiny_noise_is_not_called_perfect():
    noise = np.array([1, -1, -1, 1, 1, -1]) * 2.0**-10
    assert ls.ols("y ~ x", {"x": X, "y": 1.7e9 + np.array(X) + noise}).sigma == pytest.approx(
        ls.ols("y ~ x", {"x": X, "y": noise}).sigma, rel=1e-12
    )


def test_leverage_one():
    data = {"x": X, "g": list("aaaaab"), "y": Y}
    fit = ls.ols("y ~ x + g", data)
    table = ls.influence(fit)
    assert table["leverage"][5] == 1 and np.isnan(table["cooks_distance"]).tolist() == [
        False
    ] * 5 + [True]
    assert "Row 5 has leverage 1" in str(fit.summary())
    robust = ls.ols("y ~ x + g", data, cov_type="HC3")
    assert np.isnan([*robust.bse, robust.fvalue]).all() and "leverage 1" in str(robust.summary())


def test_r_squared_is_centred_just_when_the_columns_span_a_constant():
    data = {"x": X, "rest": [7 - x for x in X], "g": list("aabbcc"), "y": Y}
    assert "uncentred" in str(ls.ols("y ~ 0 + x", data).summary())
    for implicit, explicit in [("0 + g", "g"), ("0 + x + rest", "x")]:
        a, b = (
            ls.ols(f"y ~ {implicit}", data, cov_type="HC1"),
            ls.ols(f"y ~ {explicit}", data, cov_type="HC1"),
        )
        assert [a.rsquared, a.df_model, a.fvalue] == pytest.approx(
            [b.rsquared, b.df_model, b.fvalue]
        )
        assert "uncentred" not in str(a.summary())


def test_users_text_stays_text_in_a_summary():
    summary = ls.ols("y ~ g", {"g": ["a", "<img src=x>$5\x1b[2J"] * 3, "y": Y}).summary()
    assert "<img" not in summary._repr_html_() and "&lt;img" in summary._repr_html_()
    assert "\x1b" not in str(summary)


def test_a_fit_can_be_pickled_and_takes_single_values():
    fit = ls.ols("y ~ poly(x, 2) + g", {"x": X, "g": list("ababab"), "y": Y})
    copy = pickle.loads(pickle.dumps(fit))
    assert list(copy.predict({"x": [2, 4], "g": "b"})) == pytest.approx(fit.fittedvalues[[1, 3]])


def test_a_short_id_column_is_named_too():
    with pytest.raises(ls.LinregError, match="30 rows but 30 .* who has 30 levels"):
        ls.ols("y ~ who", {"who": [f"p{k}" for k in range(30)], "y": range(30)})


def test_dependence_up_to_float32_rounding():
    a, b, y = np.random.default_rng(0).normal(5, 1, (3, 200)).astype(np.float32)
    data = {"a": a, "b": b, "total": a + b, "year": 2000 + a, "y": y}
    with pytest.raises(ls.CollinearityError, match=r"total = a \+ b\."):
        ls.ols("y ~ a + b + total", data)
    assert ls.ols("y ~ b + year + I(year**2) + I(year**3)", data).fit().df_model == 4


def test_blank_text_is_missing():
    assert ls.ols("y ~ g", {"g": ["a", "", "b", "a", " ", "b"], "y": Y}).n_left_out == 2
