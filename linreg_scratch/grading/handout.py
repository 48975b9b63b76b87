"""The files that a student is given. None holds the seed, a solution or an unseen answer."""

from collections.abc import Iterator
from dataclasses import replace

from ..errors import LinregError, listing
from . import recording, starter
from .assignment import Assignment
from .assignment_file import to_toml
from .comparison import Matches
from .engine import grade
from .proof import prove
from .runner.submission import Submission

SETTINGS, RECORD = "exercises.toml", "checks.json"


def handout(assignment: Assignment, as_notebook: bool, with_settings: bool) -> dict[str, bytes]:
    """The starter comes first. `assignment` must already be one student's, if it is personal."""
    if assignment.student:
        prove(
            assignment, [k for k, item in assignment.items.items() if not item.exercise.is_called]
        )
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


def require_runs(assignment: Assignment) -> None:
    """Run the untouched starter as a student's work is run. Its `setup` must not fail."""
    if assignment.setup:
        submission = Submission("solution.py", starter.script(assignment, "solution.py").encode())
        for note in grade(submission, assignment).notes[:1]:
            problem = note.partition("\n")[2] or note
            raise LinregError(
                f"The assignment's setup fails. Are its `files` all named?\n{problem}"
            )


def remarks(assignment: Assignment) -> Iterator[str]:
    """What an instructor may not have meant."""
    if spare := set(assignment.custom.exercises if assignment.custom else ()) - {*assignment.names}:
        yield f"Left out, since [exercises] does not list them: {listing(sorted(spare))}."
    for name, (exercise, _, visibility, _) in assignment.items.items():
        if assignment.items[name].is_built_in or not exercise.is_called:
            continue
        laws = [check.law for check in exercise.checks if not isinstance(check.law, Matches)]
        if visibility == "visible" and not all(recording.public_name(f, assignment) for f in laws):
            yield (
                f"Students do not get the law of {name}, so their check accepts only your own "
                "result. To hand a law out, define it in a module that `files` names."
            )
        given = {
            k for c in exercise.checks for case in c.inputs.cases() for k in exercise.named(case)
        }
        if unset := [parameter for parameter in exercise.parameters if parameter not in given]:
            yield f"No input of {name} sets {listing(unset)}, so an answer that ignores it passes."
