"""`explain` and `practice`."""

import re
import secrets
from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import steps
from ..data.table import create
from ..errors import LinregError
from ..steps.document import FORMATS, render
from ..steps.narration import NARRATORS
from ..steps.problems import TOPICS
from .inputs import DATA_HELP, add_reading_options, load, require_new


def _add_format(parser: ArgumentParser, out_help: str) -> None:
    parser.add_argument("--format", choices=FORMATS, help="default: text, or what --out ends in")
    parser.add_argument("--out", type=Path, metavar="PATH", help=out_help)


def _deliver(explanations: list[steps.Explanation], args: Namespace) -> None:
    by_suffix = {suffix: form for form, suffix in FORMATS.items()}
    text = render(explanations, args.format or by_suffix.get(args.out and args.out.suffix, "text"))
    if args.out:
        with create(args.out) as file:
            file.write(text)
    print(f"Wrote {args.out}" if args.out else text.rstrip())


def add_explain(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="?", help=DATA_HELP)
    add("formula", nargs="?", help="with no response, only its columns are explained")
    add("-X", "--X", metavar="ROWS", help='instead, a matrix as given, such as "1 0; 1 1; 1 2"')
    add("-y", "--y", metavar="VALUES", help='its responses, such as "6 0 1/2"')
    add(
        "--method", default="normal", choices=NARRATORS, metavar="METHOD", help=", ".join(NARRATORS)
    )
    add("--standardize", action="store_true", help="explain standardizing X instead")
    add("--degree", type=int, help="explain expanding X to this degree instead")
    add("--rows", type=int, metavar="N", help="use only the first N rows of the data")
    _add_format(parser, "write to a new file")
    add_reading_options(parser)


def _typed(text: str) -> list[list[str]]:
    """Rows end at a semicolon or a closing bracket; entries are set apart by spaces or commas."""
    if re.search(r"\d,\d", text) and re.search(r"\d +[-\d]", text):
        raise LinregError(f"The commas in {text!r} are ambiguous. Write decimals with a point.")
    rows = (re.findall(r"[^\s,\[]+", row) for row in re.split(r"[;\]\n]", text))
    return [row for row in rows if row]


def explain(args: Namespace) -> None:
    usage = 'Give data and a formula, or a problem such as -X "1 0; 1 1; 1 2" -y "6 0 0".'
    if bool(args.data) == bool(args.X):
        raise LinregError(usage)
    X = _typed(args.X) if args.X else load(args.data, args)[: args.rows]
    if args.standardize or args.degree is not None:
        if args.formula:
            raise LinregError(
                "--standardize and --degree work on all the columns given, so leave out the "
                "formula."
            )
        result = (
            steps.explain_standardization(X)
            if args.standardize
            else steps.explain_polynomial(X, args.degree)
        )
    elif args.formula:
        result = steps.explain_formula(
            args.formula,
            X,
            args.method if args.formula.partition("~")[0].strip() and "~" in args.formula else None,
        )
    elif args.X and args.y:
        result = steps.explain(X, sum(_typed(args.y), []), args.method)
    else:
        raise LinregError(usage)
    _deliver([result], args)


def add_practice(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, help="the same seed gives the same problem (default: a new one)")
    add("--topic", default="normal", choices=TOPICS, metavar="TOPIC", help=", ".join(TOPICS))
    add("--rows", type=int, default=4, help="up to 8 (default: 4)")
    add("--columns", type=int, default=2, help="up to 4 (default: 2)")
    add("--solution", action="store_true", help="add the worked solution")
    add("--versions", type=int, metavar="N", help="write N different versions and a key")
    _add_format(parser, "a new file; with --versions, a folder (default: practice-SEED)")


def practice(args: Namespace) -> None:
    seed = secrets.randbelow(100_000) if args.seed is None else args.seed
    size = args.topic, args.rows, args.columns
    if args.versions is None:
        problem = steps.practice(seed, *size)
        return _deliver([problem.question, problem.solution][: 1 + args.solution], args)
    problems, form = steps.practice_set(args.versions, seed, *size), args.format or "markdown"
    folder = args.out or Path(f"practice-{seed}")
    files = {
        f"version-{k:0{len(str(args.versions))}}": [p.question] for k, p in enumerate(problems, 1)
    }
    files["key"] = [p.solution for p in problems]
    paths = [folder / (name + FORMATS[form]) for name in files]
    require_new(*paths)
    folder.mkdir(parents=True, exist_ok=True)
    for path, parts in zip(paths, files.values()):
        with create(path) as file:
            file.write(render(parts, form))
    print(f"Wrote {args.versions} versions and {paths[-1].name} to {folder}, from seed {seed}.")
    return None
