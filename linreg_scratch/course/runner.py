"""Find the lessons and run them, cell by cell."""

import re
import textwrap
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import LinregError, unknown
from . import helpers


class Lesson(NamedTuple):
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def text(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @property
    def title(self) -> str:
        return self.text.split("\n")[1].lstrip("# ")


class Run(NamedTuple):
    record: helpers.Record
    seconds: float
    skipped: str


def all_lessons() -> list[Lesson]:
    """A wheel has them inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    folder = package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"
    return [Lesson(path) for path in sorted(folder.glob("[0-9]*.py"))]


def find(name: str) -> Lesson:
    """A lesson by its number, its name, or both."""
    lessons = all_lessons()
    for lesson in lessons:
        number, _, words = lesson.name.partition("_")
        if Path(name).stem in (lesson.name, words, number, number.lstrip("0")):
            return lesson
    raise LinregError(unknown("lesson", name, [lesson.name for lesson in lessons]))


def run(lesson: Lesson, folder: Path, narrate: bool = False) -> Run:
    """With `narrate`, print the prose and the code as well as what the code prints."""
    import matplotlib

    matplotlib.use("agg")
    helpers.record, started = helpers.Record(folder), time.perf_counter()
    printing: Any = {}
    text, space = lesson.text, {"__name__": "__main__"}
    for cell in re.finditer(
        r"^# %%( \[markdown\])?\n(.*?)(?=^# %%|\Z)", text, re.MULTILINE | re.DOTALL
    ):
        if narrate and cell[1]:
            print("\n" + re.sub(r"^# ?", "", cell[2].strip(), flags=re.MULTILINE))
        elif narrate:
            print("\n" + textwrap.indent(cell[2].strip(), "    | ", lambda line: True) + "\n")
        try:
            lines_before = "\n" * text.count("\n", 0, cell.start(2))
            with np.printoptions(**printing):  # A lesson's settings end with the lesson.
                exec(compile(lines_before + cell[2], lesson.path, "exec"), space)
                printing = np.get_printoptions()
        except helpers.Skipped as skip:
            return Run(helpers.record, time.perf_counter() - started, str(skip))
    return Run(helpers.record, time.perf_counter() - started, "")
