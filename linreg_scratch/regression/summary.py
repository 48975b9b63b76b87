"""The summary of a fit: its numbers, and in plain words what to notice about them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..data.display import Report
from ..errors import listing

if TYPE_CHECKING:
    from .fit import Fit

HIGH_VIF = 10
_SCALARS = (
    "nobs", "n_left_out", "df_model", "df_resid", "rsquared", "rsquared_adj", "fvalue",
    "f_pvalue", "llf", "aic", "bic", "sigma", "condition_number", "scaled_condition_number",
    "digits",
)  # fmt: skip


def figure(x: float, digits: int = 5) -> str:
    """A number to so many significant digits, without an exponent while that stays short.

    >>> figure(35.17475), figure(560612.3), figure(2.6e-6)
    ('35.175', '560612', '2.6000e-06')
    """
    if not math.isfinite(x) or x == 0:
        return "NaN" if math.isnan(x) else f"{x + 0.0:g}"
    return f"{x:.0f}" if 10 ** (digits - 1) <= abs(x) < 1e8 else f"{x:#.{digits}g}".rstrip(".")


def p_value(p: float) -> str:
    return (
        "NaN"
        if math.isnan(p)
        else f"{p:.3f}"
        if p >= 0.001
        else f"{p:.2e}"
        if p > 1e-300
        else "<1e-300"
    )


def fixed(x: float, places: int) -> str:
    return f"{x:.{places}f}" if abs(x) < 1e8 else figure(x)


def summarize(fit: Fit, alpha: float) -> Report:
    uncentred = "" if fit.has_constant else " (uncentred)"
    t = "t" if fit.cov_type == "nonrobust" else "z"
    tests = fit.residual_tests
    overall = [
        [],
        ["Observations", str(fit.nobs), "R-squared" + uncentred, fixed(fit.rsquared, 4)],
        ["Df model", str(fit.df_model), "Adj. R-squared" + uncentred, fixed(fit.rsquared_adj, 4)],
        ["Df residuals", str(fit.df_resid), "F-statistic", figure(fit.fvalue)],
        ["Residual std. error", figure(fit.sigma), "Prob (F-statistic)", p_value(fit.f_pvalue)],
        ["Log-likelihood", fixed(fit.llf, 2), "AIC", fixed(fit.aic, 2)],
        ["Covariance type", fit.cov_type, "BIC", fixed(fit.bic, 2)],
    ]
    coefficients = [
        ["", "coef", "std err", t, f"P>|{t}|", f"[{alpha / 2:g}", f"{1 - alpha / 2:g}]"]
    ]
    for name, b, se, score, p, limits in zip(
        fit.params.names, fit.params, fit.bse, fit.tvalues, fit.pvalues, fit.conf_int(alpha)
    ):
        coefficients.append(
            [name, figure(b), figure(se, 4), fixed(score, 3), p_value(p), *map(figure, limits)]
        )
    residuals = [
        [],
        ["Omnibus", fixed(tests.omnibus, 3), "Prob (Omnibus)", p_value(tests.omnibus_pvalue)],
        [
            "Jarque-Bera",
            fixed(tests.jarque_bera, 3),
            "Prob (JB)",
            p_value(tests.jarque_bera_pvalue),
        ],
        ["Skew", fixed(tests.skew, 3), "Condition number", figure(fit.condition_number, 3)],
        [
            "Kurtosis",
            fixed(tests.kurtosis, 3),
            "... of scaled columns",
            figure(fit.scaled_condition_number, 3),
        ],
        ["Durbin-Watson", fixed(tests.durbin_watson, 3), "", ""],
    ]
    kind = "Least squares" if fit.sample.weights is None else "Weighted least squares"
    return Report(
        f"{kind}: {' '.join(fit.formula.split())}",
        [overall, coefficients, residuals],
        notes(fit, alpha),
    )


def statistics(fit: Fit, alpha: float = 0.05) -> dict[str, Any]:
    """Everything in the summary, as plain Python values."""
    return {
        "formula": fit.formula,
        **{
            name: dict(getattr(fit, name).items())
            for name in ("params", "bse", "tvalues", "pvalues")
        },
        "conf_int": dict(fit.conf_int(alpha).items()),
        **{name: getattr(fit, name) for name in (*_SCALARS, "cov_type", "path", "dropped")},
        **fit.residual_tests._asdict(),
        "notes": notes(fit, alpha),
    }


def notes(fit: Fit, alpha: float) -> list[str]:
    return [
        *_about_the_data(fit),
        *(_about_exactness(fit) if fit.is_perfect else _about_the_fit(fit, alpha)),
        *_about_the_columns(fit),
        (
            f"Solved by {fit.path}. Rounding leaves about {fit.digits} or more correct digits in "
            "each coefficient."
        ),
    ]


def _about_the_data(fit: Fit) -> Iterator[str]:
    if count := fit.n_left_out:
        cause = "a missing value" + ("" if fit.sample.weights is None else " or a weight of 0")
        yield (
            f"{count} row{'s were' if count > 1 else ' was'} left out for {cause}; {fit.nobs} "
            "remain."
        )
    if fit.dropped:
        yield f"Dropped because they depend on the other columns: {listing(fit.dropped, 6)}."
    if not fit.has_constant:
        yield (
            "There is no intercept, so R-squared is uncentred: it compares the model with "
            "predicting "
            "0, not the mean. Do not set it beside the R-squared of a model with an intercept."
        )
    for factor in fit.design.factors.values():
        if factor.levels is not None and len(factor.levels) == 1:
            yield (
                f"{factor.label} has only one level, {factor.levels[0]}, so there is nothing to "
                "compare."
            )
        elif factor.levels and any(f"{factor.label}[T." in name for name in fit.params.names):
            yield (
                f"Each {factor.label}[T.…] is a difference from the baseline, "
                f"{factor.levels[factor.baseline]}."
            )


def _about_exactness(fit: Fit) -> Iterator[str]:
    if fit.df_resid == 0:
        cause = "There are as many coefficients as rows, so the fit is perfect whatever the data"
    elif fit.is_constant:
        cause = "The response is constant, so there is no variation to explain"
    else:
        cause = "The fit is perfect: the residuals are zero, up to rounding"
    yield f"{cause}. Statistics that need some scatter are undefined, and are shown as NaN."


def _about_the_fit(fit: Fit, alpha: float) -> Iterator[str]:
    if fit.has_constant and fit.df_model:
        share = "over 99.9%" if fit.rsquared > 0.999 else f"{fit.rsquared:.1%}"
        miss = f" A typical residual is {fit.sigma:.3g}." if fit.sample.weights is None else ""
        yield f"The model accounts for {share} of the variation in {fit.response}.{miss}"
    if fit.df_model == 0:
        yield "The model is only a constant, so there is no F-test."
    if unclear := [name for name, p in fit.pvalues.items() if p > alpha and name != "Intercept"]:
        yield (
            f"Given the other columns, the data cannot tell {listing(unclear, 4)} from zero at the "
            f"{alpha * 100:g}% level. That is not evidence of no effect: look at the interval."
        )
    if fit.cov_type != "nonrobust":
        yield (
            f"{fit.cov_type} standard errors allow for unequal spread. Tests use the normal "
            "distribution."
        )
    # Only the rows of a small or a robust fit are worth a pass to find one with leverage 1.
    if (fit.cov_type != "nonrobust" or fit.nobs <= 10_000) and (
        pinned := fit.index[fit.leverage == 1]
    ).size:
        yield (
            f"Row {listing(pinned, 5)} has leverage 1: the fit passes through it whatever its "
            "response. "
            "Its influence measures, and any HC2 or HC3 errors, are undefined (NaN)."
        )
    tests = fit.residual_tests
    if fit.nobs < 8:
        yield "The omnibus test needs at least 8 rows, so it is NaN."
    if tests.omnibus_pvalue < 0.01:
        shape = (
            f"skewed to the {'right' if tests.skew > 0 else 'left'}"
            if abs(tests.skew) > 0.5
            else (f"{'heavy' if tests.kurtosis > 3 else 'light'}-tailed")
        )
        yield (
            f"The residuals do not look normal: they are {shape}. This matters most for prediction "
            "intervals and small samples."
        )
    if abs(tests.durbin_watson - 2) > max(0.5, 6 / math.sqrt(fit.nobs)):
        yield (
            f"Neighbouring rows have {'similar' if tests.durbin_watson < 2 else 'opposite'} "
            "residuals (Durbin-Watson "
            "is far from 2). If their order means something, such as time, the standard "
            "errors are unreliable."
        )


def collinear_columns(fit: Fit) -> list[str]:
    return [name for name, factor in fit.vif.items() if factor > HIGH_VIF]


def _about_the_columns(fit: Fit) -> Iterator[str]:
    if inflated := collinear_columns(fit):
        yield (
            f"Collinearity: the other columns nearly determine {listing(inflated, 4)} (VIF up to "
            f"{max(fit.vif):.3g}), so these coefficients are hard to tell apart. Predictions "
            "are not harmed."
            + " Powers and products cause this; centring the predictors eases it."
            * fit.design.has_products
        )
    elif fit.condition_number > 1000:
        yield (
            "The large condition number comes only from the columns' units or offsets, and does "
            "no harm."
        )
