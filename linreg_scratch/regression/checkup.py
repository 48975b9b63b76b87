"""`check_model`: what the residuals suggest, and what to try, in plain words.

Each test runs at the 1% level, shared among the columns or rows that it looks at, so that a
model that meets the assumptions is seldom accused.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..checks import Array
from ..data.display import Report
from ..errors import listing
from ..linalg.norms import norm
from .diagnostics import breusch_pagan, influence, spread_test
from .distributions import t_sf
from .fit import Fit
from .screening import new_parts
from .summary import collinear_columns, p_value

LEVEL = 0.01


class Finding(NamedTuple):
    kind: str  # curvature, unequal spread, influential row, outlier, collinearity or cannot check.
    evidence: str
    advice: str


class Checkup(Report):
    def __init__(self, fit: Fit, findings: list[Finding]) -> None:
        self.findings, self.kinds = findings, [finding.kind for finding in findings]
        notes = [f"{kind.capitalize()}. {evidence} {advice}" for kind, evidence, advice in findings]
        quiet = (
            "Nothing stands out: no sign of a missed curve, uneven scatter, a dominant row or "
            "overlapping predictors. Tests see only what they look for, so look at the plots too."
        )
        super().__init__(
            f"What the residuals of {' '.join(fit.formula.split())} suggest", [], notes or [quiet]
        )


def check_model(fit: Fit) -> Checkup:
    """Look for curvature, unequal spread, influential rows and collinearity."""
    if fit.is_perfect or fit.df_resid < 3:
        why = (
            "The fit is perfect."
            if fit.is_perfect
            else "There are hardly more rows than coefficients."
        )
        found = [Finding("cannot check", why, "The residuals have nothing to tell.")]
    else:
        found = [*_curvature(fit), *_spread(fit), *_rows(fit)]
    return Checkup(fit, [*found, *_collinearity(fit)])


def _standardized(x: Array) -> Array:
    x = x - x.mean()
    return np.asarray(x / (norm(x) or 1))


def _curvature(fit: Fit) -> Iterator[Finding]:
    """Would the square or cube of a predictor, or of the fitted values, explain the residuals?"""
    evaluator = fit.design.evaluator(fit.sample.table)
    suspects = {
        label: factor.evaluate(evaluator)[0] * np.ones(fit.nobs)
        for label, factor in fit.design.factors.items()
        if factor.levels is None
    }
    if len(suspects) > 1:
        suspects["the fitted values"] = fit.fittedvalues
    results = []
    for label, x in suspects.items():
        z = _standardized(x)
        parts = new_parts(fit, np.array([z * z, z * z * z]).T)
        results += [(_added_column_p(fit, part), label) for part in parts.T if part.any()]
    if results and (p := min(results)[0] * len(results)) < LEVEL:
        label = min(results)[1]
        plain = label in fit.design.factors and fit.design.factors[label].node.kind == "name"
        idea = (
            f"poly({fit.design.factors[label].source}, 2) or a higher degree"
            if plain
            else "a further power, an interaction"
        )
        yield Finding(
            "curvature",
            f"The residuals bend when plotted against {label} (p = {p_value(p)}).",
            f"Try {idea}, or a log. Mend this first: it can cause the other symptoms.",
        )


def _added_column_p(fit: Fit, q: Array) -> float:
    """The p-value of one more unit column, by the more cautious of the usual and HC3 errors."""
    r = fit.wresid / fit.sigma
    gain = float(q @ r)
    r = r - gain * q
    robust = norm(q * r / np.maximum(1 - fit.leverage - q * q, 1e-8))
    error = max(robust, norm(r) / np.sqrt(fit.df_resid - 1), 1e-12)
    return 2 * t_sf(abs(gain) / float(error), fit.df_resid - 1)


def _spread(fit: Fit) -> Iterator[Finding]:
    p_values = [breusch_pagan(fit).lm_pvalue]
    if fit.df_model and fit.rsquared > 1e-10 and (z := _standardized(fit.fittedvalues)).any():
        p_values += [
            spread_test(fit, shape[:, None]).lm_pvalue
            for shape in (z, z * z)
            if np.ptp(shape) > 1e-6 * abs(shape).max()
        ]
    p = min((p for p in p_values if p == p), default=1.0) * len(p_values)
    if p < LEVEL:
        advice = (
            'Try cov_type="HC3", weights, or the log of a positive response.'
            if fit.cov_type == "nonrobust"
            else f"The {fit.cov_type} errors allow for it, but prediction intervals do not."
        )
        yield Finding(
            "unequal spread",
            f"The residuals' size changes with the predictors (Breusch-Pagan p = {p_value(p)}), so "
            "the usual standard errors may mislead.",
            advice,
        )


def _rows(fit: Fit) -> Iterator[Finding]:
    table = influence(fit)
    t, cook = np.nan_to_num(abs(table["studentized"])), np.nan_to_num(table["cooks_distance"])
    alone = np.isnan(table["studentized"]) & (fit.leverage < 1)  # The others fit perfectly.
    t[alone] = np.inf
    advice = (
        "Check it for a mistake, and report the fit with and without it. Do not just delete it."
    )
    strong = np.flatnonzero((cook > 1) & (t > 2.5))
    if strong.size:
        evidence = (
            f"Row {listing(fit.index[strong], 5)} moves the whole fit (Cook's distance "
            f"{cook[strong].max():.3g})."
        )
        yield Finding("influential row", evidence, advice)
    if (pinned := fit.index[fit.leverage == 1]).size:
        evidence = f"Row {listing(pinned, 5)} has leverage 1, so it alone decides a coefficient."
        yield Finding(
            "influential row",
            evidence,
            "If it is the only row of its category, merge that category.",
        )
    far = [
        i
        for i in np.argsort(-t)[:5]
        if i not in strong and 2 * t_sf(t[i], fit.df_resid - 1) * fit.nobs < LEVEL
    ]
    if far:
        evidence = (
            f"Row {listing(fit.index[far])} lies further from the fit than chance explains "
            f"(studentized residual {t[far[0]]:.3g} in size)."
        )
        yield Finding("outlier", evidence, advice)


def _collinearity(fit: Fit) -> Iterator[Finding]:
    if inflated := collinear_columns(fit):
        first = (
            "Centre the predictors in powers and products, or use poly(). Otherwise drop"
            if fit.design.has_products
            else "Drop"
        )
        yield Finding(
            "collinearity",
            (
                f"The other columns nearly determine {listing(inflated, 6)} (VIF up to "
                f"{max(fit.vif):.3g})."
            ),
            f"{first} or combine some, or use Ridge. If you only predict, it can stay.",
        )
