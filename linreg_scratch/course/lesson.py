"""Find the lessons, and read one into its cells."""

import re
from pathlib import Path
from typing import NamedTuple

from ..errors import LinregError, unknown

_CELL = re.compile(
    r'^# %%( \[markdown\])?(?: tags=\["([\w-]+)"\])?\n(.*?)(?=^# %%|\Z)', re.M | re.S
)
# A cell's tag. The first two are those that MyST folds away.
DRAWING, CHECKS, ANSWER = "hide-input", "hide-cell", "answer"


class Cell(NamedTuple):
    is_prose: bool
    tag: str
    text: str
    line: int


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

    @property
    def cells(self) -> list[Cell]:
        text, cells = self.text, []
        for found in _CELL.finditer(text):
            body = re.sub(r"^# ?", "", found[3], flags=re.M) if found[1] else found[3]
            line = text.count("\n", 0, found.start(3))
            cells.append(Cell(bool(found[1]), found[2] or "", body.rstrip(), line))
        return cells

    def up_to(self, section: str) -> tuple[list[Cell], list[Cell]]:
        """The cells before a section, and the section's own. Prose is cut at its headings."""
        found: dict[str, list[Cell]] = {"": []}
        for cell in self.cells:
            for text in (
                re.split(r"^(?=## )", cell.text, flags=re.M) if cell.is_prose else [cell.text]
            ):
                if cell.is_prose and text.startswith("## "):
                    found[anchor(text.partition("\n")[0])] = []
                found[next(reversed(found))].append(cell._replace(text=text.rstrip()))
        if (wanted := anchor(section)) not in found:
            raise LinregError(unknown("section", section, filter(None, found)))
        earlier = list(found.values())[: list(found).index(wanted)]
        return [cell for cells in earlier for cell in cells], found[wanted]


def anchor(heading: str) -> str:
    """A heading as it is named in the site's addresses.

    >>> anchor("Keeping the multipliers: LU")
    'keeping-the-multipliers-lu'
    """
    return "-".join(re.findall(r"[a-z0-9]+", heading.lower()))


def beside_package(name: str) -> Path:
    """A wheel has the lessons and the docs inside the package; a checkout has them beside it."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def all_lessons() -> list[Lesson]:
    return [Lesson(path) for path in sorted(beside_package("lessons").glob("[0-9]*.py"))]


def find(name: str) -> Lesson:
    """A lesson by its name, whatever number stands before that; or by its number alone."""
    lessons, wanted = all_lessons(), re.sub(r"^\d+_", "", Path(name).stem)
    for lesson in lessons:
        number, _, words = lesson.name.partition("_")
        if wanted in (words, number, str(int(number))):
            return lesson
    raise LinregError(unknown("lesson", name, [lesson.name for lesson in lessons]))
