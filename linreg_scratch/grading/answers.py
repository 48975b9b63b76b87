"""Find a student's written or plotted answer, for a person to mark."""

import base64
import re

from .assignment import Item
from .feedback import NOT_STARTED, WAITING, Mark
from .libraries import ANYTHING
from .runner.child.usage import WRITTEN
from .runner.session import Call, Session
from .runner.submission import Submission

PROMPT = "Write your answer here."
MAX_PICTURE_BYTES = 2 * 2**20
_HEADING = re.compile(r"\W*Answer to `?(\w+)`?\W*?(?:\s|$)")


def answer_heading(name: str) -> str:
    """What a notebook's cell for a written answer begins with."""
    return f"**Answer to `{name}`:**"


def collect(item: Item, session: Session) -> Mark:
    exercise, submission, outcome = item.exercise, session.submission, None
    if exercise.name in session.defined:
        outcome = session.call(Call(exercise.name, exercise.usage, [ANYTHING]), [()], 20)[0]
    value = outcome and outcome.value
    if exercise.kind == WRITTEN:
        texts = (_in_cells(submission, exercise.name), value if isinstance(value, str) else "")
        answer = "\n\n".join(texts).replace(PROMPT, "").strip()
    else:
        answer = _checked(value) or _checked(_saved_picture(submission, exercise.name))
    if not answer:
        setters = submission.setters(exercise.name)
        failures = session.failures_up_to(len(submission.statements)) if setters else []
        return item.mark(NOT_STARTED, 0, "\n".join(["No answer was found.", *failures[:1]]))
    mark = item.mark(WAITING, 0, "An answer was found. A person will mark it.")
    mark.answer = answer
    return mark


def _in_cells(submission: Submission, name: str) -> str:
    """From the answer's heading on, through the text cells that follow, up to the next question."""
    parts, last = list[str](), -1
    for place, text in submission.prose.items():
        number, heading = int(place.removeprefix("cell ")), _HEADING.match(text)
        if heading and heading[1] == name:
            parts, last = [*parts, text[heading.end() :].strip()], number
        elif number == last + 1 and not heading and not text.startswith("## `"):
            parts, last = [*parts, text.strip()], number
    return "\n\n".join(parts)


def _saved_picture(submission: Submission, name: str) -> bytes:
    """What a notebook showed when it was saved, under a cell that mentions the plot's name."""
    for place, picture in reversed(submission.pictures.items()):
        if re.search(rf"\b{name}\b", submission.texts[place]):
            try:
                return base64.b64decode(picture)
            except ValueError:
                continue
    return b""


def _checked(png: object) -> str:
    """In base 64, if it is a PNG of a reasonable size."""
    if isinstance(png, bytes) and png.startswith(b"\x89PNG\r\n") and len(png) <= MAX_PICTURE_BYTES:
        return base64.b64encode(png).decode()
    return ""
