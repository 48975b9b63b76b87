"""`explain` and `practice`."""

import re
import secrets
from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import steps
from ..data.table import create, require_new
from ..errors import LinregError
from ..linalg.elimination import PIVOTING
from ..steps.document import FORMATS, render
from ..steps.matrices import TASKS
from ..steps.narration import NARRATORS
from ..steps.problems import TOPICS
from .inputs import DATA_HELP, add_reading_options, load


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
    add("-X", "--X", "-A", metavar="ROWS", help='instead, a matrix, such as "1 0; 1 1; 1 2"')
    add("-y", "--y", metavar="VALUES", help='its responses, such as "6 0 1/2", for least squares')
    add("-b", metavar="VALUES", help="or a right-hand side, to solve Ax = b")
    add("-C", metavar="ROWS", help="with -y and -d, constraints Cβ = d")
    add("-d", metavar="VALUES", help="their right-hand side")
    methods = f"with -y: {', '.join(NARRATORS)}. For a matrix alone: {', '.join(TASKS)}"
    add("--method", choices=[*{**NARRATORS, **TASKS}], metavar="METHOD", help=methods)
    add("--pivoting", default="first", choices=PIVOTING, help="default: first, as on paper")
    add(
        "--check",
        nargs="+",
        metavar="ROWS",
        help="instead, mark the matrices of your own row reduction",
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
    rows = (re.findall(r"[^\s,\[|]+", row) for row in re.split(r"[;\]\n]", text))
    return [row for row in rows if row]


def explain(args: Namespace) -> int:
    if args.check:
        marking = steps.check_steps([_typed(text) for text in filter(None, [args.X, *args.check])])
        print(marking)
        return int(marking.first_wrong is not None)
    usage = 'Give data and a formula, or a problem such as -X "1 0; 1 1; 1 2" -y "6 0 0".'
    if bool(args.C) != bool(args.d) or (args.C and not args.y) or (args.b and args.y):
        raise LinregError(
            "Give -b for a system, or -y for least squares, which -C and -d constrain."
        )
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
            (args.method or "normal")
            if args.formula.partition("~")[0].strip() and "~" in args.formula
            else None,
        )
    elif args.X and args.y:
        constraints = args.C and (_typed(args.C), sum(_typed(args.d), []))
        y, method = sum(_typed(args.y), []), args.method or "normal"
        result = steps.explain(X, y, method, pivoting=args.pivoting, constraints=constraints)
    elif args.X and args.b:
        result = steps.explain_system(X, sum(_typed(args.b), []), args.pivoting)
    elif args.X:
        result = steps.explain_matrix(X, args.method or "rref", args.pivoting)
    else:
        raise LinregError(usage)
    _deliver([result], args)
    return 0


def add_practice(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, help="the same seed gives the same problem (default: a new one)")
    add("--topic", default="normal", choices=TOPICS, metavar="TOPIC", help=", ".join(TOPICS))
    add("--rows", type=int, help="up to 8, or 5 for a matrix alone")
    add("--columns", type=int, help="up to 4, or 5 for a matrix alone")
    add("--answer", nargs="+", metavar="ROWS", help='check your answer, such as "1 0; 2 1"')
    parser._negative_number_matcher = re.compile(r"-\.?\d")  # -1/2 is not an option.
    add("--solution", action="store_true", help="add the worked solution")
    add("--versions", type=int, metavar="N", help="write N different versions and a key")
    _add_format(parser, "a new file; with --versions, a folder (default: practice-SEED)")


def practice(args: Namespace) -> int | None:
    if args.answer:
        if args.seed is None or args.versions:
            raise LinregError("--answer needs the --seed and --topic of one problem.")
        problem = steps.practice(args.seed, args.topic, args.rows, args.columns)
        print(checked := problem.check(*map(_typed, args.answer)))
        return int(not checked)
    seed = secrets.randbelow(100_000) if args.seed is None else args.seed
    size = args.topic, args.rows, args.columns
    if args.versions is None:
        problem = steps.practice(seed, *size)
        _deliver([problem.question, problem.solution][: 1 + args.solution], args)
        return None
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
