"""The `linreg-scratch` command. Each subcommand loads only what it needs."""

import argparse
import contextlib
import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..errors import ON_COMMAND_LINE, LinregError

# Each module has add_NAME(parser), which declares the options, and NAME(args), which runs.
COMMANDS = {
    "fit": ("fitting", "fit a formula to a data set, a text file or a workbook"),
    "compare": ("fitting", "solve one problem by every method, beside numpy"),
    "explain": ("working", "show each step for a small problem, or mark your own"),
    "practice": ("working", "make pencil-and-paper problems"),
    "lessons": ("course", "list, run or export the book"),
    "serve": ("course", "read the book in your browser"),
    "start": ("learning", "write starter files for the exercises"),
    "check": ("learning", "check your solutions to the exercises"),
    "grade": ("teaching", "grade a class"),
    "gradescope": ("teaching", "build an autograder for Gradescope"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:  # Tidy up after `kill` as after Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # Also in a pipe on Windows.
    parser = argparse.ArgumentParser(
        prog="linreg-scratch", description="Learn, teach and grade least squares."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (home, purpose) in COMMANDS.items():
        command = commands.add_parser(
            name, help=purpose, description=purpose[0].upper() + purpose[1:] + "."
        )
        if words[:1] == [name]:
            module = import_module(f".{home}", __name__)
            getattr(module, f"add_{name}")(command)
            command.set_defaults(run=getattr(module, name))
    args = parser.parse_args(words or ["--help"])
    if argv is None and "hypothesis" in sys.modules:
        _move_hypothesis_cache()
    wording = ON_COMMAND_LINE.set(True)
    try:
        status = args.run(args) or 0
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except (LinregError, OSError, MemoryError) as error:
        if _is_closed_pipe(error):  # As in `linreg-scratch ... | head`.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(
            f"linreg-scratch: {str(error) or 'Out of memory. Use fewer rows or columns.'}",
            file=sys.stderr,
        )
        return 2
    finally:
        ON_COMMAND_LINE.reset(wording)


def _move_hypothesis_cache() -> None:
    """It would otherwise be left in the folder that the command is run in."""
    from ..data.sources import cache_folder

    with contextlib.suppress(RuntimeError):  # There is no home folder.
        os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(cache_folder() / ".hypothesis"))


def _is_closed_pipe(error: Exception) -> bool:
    on_windows = sys.platform == "win32" and isinstance(error, OSError) and not error.filename
    return getattr(error, "errno", None) in (errno.EPIPE, errno.EINVAL if on_windows else -1)
