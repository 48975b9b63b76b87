"""The files that a student is given. None holds the seed, a solution or an unseen answer."""

from dataclasses import replace

from ..errors import LinregError
from . import recording, starter
from .assignment import Assignment
from .assignment_file import to_toml
from .comparison import Matches
from .proof import prove

SETTINGS, RECORD = "exercises.toml", "checks.json"


def handout(assignment: Assignment, as_notebook: bool, with_settings: bool) -> dict[str, bytes]:
    """The starter comes first. `assignment` must already be one student's, if it is personal."""
    if assignment.student:
        prove(assignment)
    name = "solution.ipynb" if as_notebook else "solution.py"
    texts = {name: (starter.notebook if as_notebook else starter.script)(assignment, name)}
    visible = {k: item for k, item in assignment.items.items() if item.visibility == "visible"}
    own = [
        i.exercise for i in visible.values() if not (i.is_built_in or i.exercise.is_for_a_person)
    ]
    if own:
        texts[RECORD] = recording.record(own, assignment)
    if with_settings and visible:
        public = replace(assignment, items=visible, seed="", custom=None)
        texts[SETTINGS] = to_toml(public, RECORD if own else "")
    for clash in texts.keys() & assignment.files.keys():
        raise LinregError(f"The handout has a {clash} of its own. Rename the one in `files`.")
    return {name: text.encode() for name, text in texts.items()} | assignment.files


def undecidable(assignment: Assignment) -> list[str]:
    """The visible exercises with a law that students do not get."""
    return [
        name
        for name, item in assignment.items.items()
        if item.visibility == "visible" and not item.is_built_in
        if any(
            not isinstance(check.law, Matches) and not recording.public_name(check.law, assignment)
            for check in item.exercise.checks
        )
    ]
