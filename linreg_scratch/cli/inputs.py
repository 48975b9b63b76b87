"""The options for naming and reading data, which several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..data import DATASETS, Table, load_dataset, read_csv
from ..errors import LinregError, unknown

DATA_HELP = f"a CSV file, or one of: {', '.join(DATASETS)}"


def add_reading_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("reading a file (worked out unless given)")
    group.add_argument("--sep", help="the separator; write tab for a tab")
    group.add_argument(
        "--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,"
    )
    group.add_argument("--header", type=int, metavar="LINE", help="the line with the column names")
    group.add_argument("--encoding", help="needed only if not UTF-8, UTF-16 or Windows-1252")


def load(name: str, args: Namespace) -> Table:
    """The file of this name, or else the data set."""
    if not Path(name).is_file() and name in DATASETS:
        return load_dataset(name)
    if not Path(name).exists() and name.isidentifier():
        raise LinregError(unknown("file or data set", name, DATASETS))
    sep = "\t" if args.sep in ("tab", "\\t") else args.sep
    return read_csv(name, sep=sep, decimal=args.decimal, header=args.header, encoding=args.encoding)


def require_new(*paths: Path | None) -> None:
    """Refuse before any work is done, so that a run never stops half way."""
    for path in paths:
        if path is not None and path.exists():
            raise LinregError(f"{path} already exists. Choose another name, or remove it.")
