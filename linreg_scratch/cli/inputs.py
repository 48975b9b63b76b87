"""The options for naming and reading data, which several commands share."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from ..data import DATASETS, Table, load_dataset, read_csv, read_excel
from ..data.reading import WORKBOOKS
from ..errors import LinregError, unknown

DATA_HELP = f"a text file, a workbook, - for standard input, or one of: {', '.join(DATASETS)}"
SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " "}


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reading a file (worked out unless given)").add_argument
    add("--sep", help="the separator; write tab for a tab, or space for aligned columns")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,")
    add("--header", type=int, metavar="LINE", help="the line with the column names")
    add("--names", type=_items, metavar="A,B", help="the column names, if the file has none")
    add(
        "--missing",
        type=_items,
        action="extend",
        default=[],
        metavar="CODES",
        help="such as -99,NA",
    )
    add("--skip", type=_lines, default=[], metavar="LINES", help="lines to leave out, such as 2,3")
    add("--keep", type=_lines, default=[], metavar="LINES", help="doubtful lines that are data")
    add("--sheet", default="0", help="a workbook's sheet, by name or by position from 0")
    add("--encoding", help="needed only if not UTF-8, UTF-16 or Windows-1252")
    # argparse would take -99,-98 for an option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _lines(text: str) -> list[int]:
    return [int(item) for item in _items(text)]


def load(name: str, args: Namespace, **instead: Any) -> Table:
    """The file of this name, or else the data set."""
    path = Path(name)
    if not path.is_file() and name in DATASETS:
        return load_dataset(name)
    if not path.exists() and name.isidentifier():
        raise LinregError(unknown("file or data set", name, DATASETS))
    keys = "decimal", "header", "names", "missing", "skip", "keep"
    options = {key: getattr(args, key) for key in keys} | instead
    if path.is_file():
        with path.open("rb") as file:
            if file.read(4) in WORKBOOKS:
                return read_excel(
                    name, int(args.sheet) if args.sheet.isdecimal() else args.sheet, **options
                )
    return read_csv(name, sep=SEPARATORS.get(args.sep, args.sep), encoding=args.encoding, **options)


def load_second(name: str, args: Namespace) -> Table:
    """A second file. It has its own lines, and needs --names only if it has no header either."""
    try:
        return load(name, args, names=None, skip=[], keep=[])
    except LinregError as error:
        if args.names and name != "-":
            return load(name, args, skip=[], keep=[])
        raise LinregError(
            f"{error} (--skip and --keep are for the fitted file: edit this one instead.)"
        ) from None
