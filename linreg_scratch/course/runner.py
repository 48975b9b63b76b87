"""Run a lesson, cell by cell, and tell it in a terminal."""

import contextlib
import io
import textwrap
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import ON_COMMAND_LINE
from . import helpers
from .lesson import ANSWER, Cell, Lesson
from .terminal import plain_text


class Run(NamedTuple):
    record: helpers.Record
    seconds: float
    skipped: str


def run(
    lesson: Lesson, folder: Path, narrate: bool = False, answers: bool = False, section: str = ""
) -> Run:
    """With `narrate`, print the prose and the code as well as what the code prints.

    Answers are worked out and checked whether or not they are shown. With a `section`, the cells
    before it run unseen, and those after it do not run.
    """
    import matplotlib

    matplotlib.use("agg")
    helpers.record, started = helpers.Record(folder), time.perf_counter()
    printing: Any = {}
    space, was_hidden = {"__name__": "__main__"}, False
    earlier, cells = lesson.up_to(section) if section else ([], lesson.cells)
    for k, cell in enumerate([*earlier, *cells]):
        is_early = k < len(earlier)
        is_hidden = is_early or (cell.tag == ANSWER and not answers)
        if narrate and is_hidden and not (was_hidden or is_early):
            print("\n    [The answer is hidden. Add --answers to see it.]")
        elif narrate and not is_hidden:
            _tell(cell)
        was_hidden = is_hidden
        if cell.is_prose:
            continue
        quiet = contextlib.redirect_stdout(io.StringIO()) if is_hidden else contextlib.nullcontext()
        wording = ON_COMMAND_LINE.set(False)  # The lesson is Python, so advice to it must be too.
        try:
            with quiet, np.printoptions(**printing):  # A lesson's settings end with the lesson.
                exec(compile("\n" * cell.line + cell.text, lesson.path, "exec"), space)
                printing = np.get_printoptions()
        except helpers.Skipped as skip:
            return Run(helpers.record, time.perf_counter() - started, str(skip))
        finally:
            ON_COMMAND_LINE.reset(wording)
    return Run(helpers.record, time.perf_counter() - started, "")


def _tell(cell: Cell) -> None:
    if cell.is_prose:
        print("\n" + plain_text(cell.text))
    elif cell.tag in ("", ANSWER):
        print("\n" + textwrap.indent(cell.text, "    | ", lambda line: True) + "\n")
