"""`fit` and `compare`."""

import json
import math
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import linreg_scratch as ls

from ..checks import find_name
from ..data.display import Report, printable
from ..data.table import Table, require_new
from ..errors import LinregError, listing
from ..inference.covariance import COV_TYPES
from ..regression.fit import Fit
from ..report.formats import p_equals
from ..report.summary import statistics
from ..solvers import METHODS
from ..solvers.dropping import COLLINEAR
from .inputs import DATA_HELP, add_reading_options, load, load_second


def add_fit(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", help=DATA_HELP)
    add("formula", help='such as "mpg ~ weight * C(origin)"')
    add("--json", action="store_true", help="print the statistics as JSON")
    add("--diagnostics", action="store_true", help="say what the residuals suggest")
    add("--by", metavar="COLUMN", help="summarize the residuals for each level of a column")
    add(
        "--plot",
        nargs="?",
        const="diagnostics.png",
        type=Path,
        metavar="FILE",
        help="draw the fit and its diagnostics (default: diagnostics.png)",
    )
    add("--predict", metavar="FILE", help="predict the rows of a second file")
    add("--out", type=Path, metavar="CSV", help="write those predictions to a new file")
    add("--weights", metavar="COLUMN", help="weights, proportional to 1 / variance")
    add("--cov-type", default="nonrobust", choices=COV_TYPES, help="all but the first are robust")
    add("--groups", metavar="COLUMN", help="for --cov-type cluster, each row's cluster")
    add("--maxlags", type=int, metavar="N", help="for --cov-type HAC, how far correlation reaches")
    add(
        "--collinear",
        default="raise",
        choices=COLLINEAR,
        help="what to do with a dependent column",
    )
    add("--method", default="auto", choices=METHODS, metavar="METHOD", help=", ".join(METHODS))
    add("--alpha", default=0.05, type=float, help="1 - the intervals' coverage (default: 0.05)")
    add_reading_options(parser)


def fit(args: Namespace) -> None:
    require_new(args.plot, args.out)
    if args.out and not args.predict:
        raise LinregError("--out saves predictions, so it needs --predict FILE.")
    options = {name: getattr(args, name) for name in ("weights", "cov_type", "collinear", "method")}
    given = {key: vars(args)[key] for key in ("groups", "maxlags") if vars(args)[key] is not None}
    if given and args.cov_type not in ("cluster", "HAC"):
        raise LinregError("--groups needs --cov-type cluster, and --maxlags needs --cov-type HAC.")
    model = ls.ols(args.formula, load(args.data, args), cov_kwds=given, **options)
    read = _what_was_read(model)
    shown: list[object] = [] if args.json else [printable(read), model.summary(args.alpha)]
    fields = {"read": read, **statistics(model, args.alpha)} if args.json else {}
    if args.diagnostics:
        shown += _diagnostics(model, fields)
    if args.by:
        fields["residuals_by_group"] = groups = ls.residuals_by_group(model, args.by)
        shown.append(_whole(groups, f"Residuals by {args.by}", index=False))
    if args.predict:
        new = load_second(args.predict, args)
        weights = args.weights if find_name(args.weights or "", new.columns) in new else None
        fields["predictions"] = predictions = model.get_prediction(new, weights).summary_frame(
            args.alpha
        )
        if args.out:
            added = {
                f"predicted_{name}" if name in new else name: predictions[name]
                for name in predictions
            }
            labels = {"": new.index} if new.is_labelled else {}
            Table({**labels, **{name: new.stored(name) for name in new}, **added}).to_csv(args.out)
        shown.append(
            f"Wrote {args.out}"
            if args.out
            else _whole(predictions, f"Predictions of {model.response}")
        )
    if args.plot:
        _plot(model, args.plot, args.alpha)
        shown.append(f"Wrote {args.plot}")
    print(
        json.dumps(_plain(fields), indent=2, allow_nan=False)
        if args.json
        else "\n\n".join(map(str, shown))
    )


def _what_was_read(model: Fit) -> str:
    source, factors = model.sample.source, model.design.factors.values()
    kinds = [f"{f.label} ({len(f.levels)} levels)" for f in factors if f.levels is not None]
    used = f"Categories: {listing(kinds)}." if kinds else "No column is used as a category."
    return f"Read {len(source):,} rows of {len(source.columns)} columns. {used}"


def _diagnostics(model: Fit, fields: dict[str, Any]) -> list[object]:
    checkup, test, press = ls.check_model(model), ls.breusch_pagan(model), ls.press(model)
    rows = ls.influence(model).sort_by("cooks_distance", descending=True).head(5)
    fields["diagnostics"] = {
        "findings": [finding._asdict() for finding in checkup.findings],
        "vif": dict(model.vif.items()),
        "breusch_pagan": test._asdict(),
        "press": press,
        "most_influential": rows.assign(row=rows.index),
    }
    inflation = [["", "VIF"], *([name, f"{factor:.2f}"] for name, factor in model.vif.items())]
    how = "by label" if model.sample.source.is_labelled else "counted from 0"
    title = f"Breusch-Pagan {p_equals(test.lm_pvalue)}, PRESS = {press:.6g}"
    return [
        checkup,
        _whole(rows, f"The most influential rows ({how})"),
        Report(title, [inflation]),
    ]


def _whole(table: Table, title: str, index: bool = True) -> Report:
    rows = table.text_rows("row")
    return Report(title, [rows if index else [row[1:] for row in rows]])


def _plain(value: Any) -> Any:
    """JSON has no NaN, so an undefined statistic is null."""
    if isinstance(value, Table):
        value = {name: value[name].tolist() for name in value}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _plot(model: Fit, path: Path, alpha: float) -> None:
    from matplotlib.figure import Figure

    from ..plots.model import numeric_predictors

    figure = Figure(figsize=(13.5, 7.2), layout="constrained")
    if path.suffix[1:].lower() not in ("png", "pdf", "svg", "jpg", "jpeg"):
        raise LinregError(
            f"Give the plot a name that ends in .png, .pdf, .svg or .jpg, not {path.name}."
        )
    axes = figure.subplots(2, 3)
    ls.plots.diagnostics(model, ax=axes[:, 1:])
    numeric = numeric_predictors(model)
    groups = [name for name in model.design.variables if name not in numeric]
    if model.dropped:  # One predictor cannot be varied alone.
        ls.plots.residuals(model, model.design.variables[0], ax=axes[0, 0])
    elif numeric and groups and len(set(model.sample.table[groups[0]])) <= 7:
        ls.plots.lines_by_group(model, numeric[0], groups[0], ax=axes[0, 0])
    elif numeric:
        ls.plots.fit_line(model, alpha=alpha, ax=axes[0, 0])
    elif model.design.variables and len(model.params) <= 30:
        ls.plots.residuals(model, model.design.variables[0], ax=axes[0, 0])
    if len(model.params) <= 30:
        ls.plots.coefficients(model, alpha=alpha, ax=axes[1, 0])
    for ax in axes[:, 0]:
        ax.set_visible(ax.has_data())
    figure.savefig(path, dpi=110)


def add_compare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "data", nargs="?", help=DATA_HELP + " (default: Longley's, which is ill-conditioned)"
    )
    parser.add_argument("formula", nargs="?", help='such as "mpg ~ weight + I(weight**2)"')
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    add_reading_options(parser)


def compare(args: Namespace) -> None:
    if args.data and not args.formula:
        raise LinregError('Give a formula after the data, such as "y ~ x".')
    sample = ls.ols(args.formula or "TOTEMP ~ .", load(args.data or "longley", args)).sample
    comparison = ls.compare_solvers(sample.X, sample.y)
    print(json.dumps(_plain(comparison.to_table()), indent=2) if args.json else comparison)
