"""Prove an instructor's own exercises: the solutions get full marks, and a stub gets none."""

import sys
import time
from collections.abc import Collection, Iterator
from types import FrameType
from typing import Any

from ..errors import LinregError
from .assignment import Assignment
from .exercise import Check, Exercise
from .inputs import Case
from .libraries import ANYTHING, ROUTINES, allowed_names
from .literals import literal
from .personal import SAMPLE_STUDENT
from .runner.child import frames, wire
from .runner.child.tripwires import BANNED, HARMLESS
from .runner.session import Outcome
from .trials import judge


def prove(assignment: Assignment, only: Collection[str] | None = None) -> None:
    """Raise LinregError with the cause, if not. The library of a frame becomes allowed."""
    if assignment.is_personal and not assignment.seed:
        raise LinregError("it needs a seed, from which to draw each student's own values.")
    for name, item in assignment.for_student(SAMPLE_STUDENT).items.items():
        if item.is_built_in or item.exercise.is_for_a_person or name not in (only or [name]):
            continue
        exercise = assignment.items[name].exercise
        try:
            needed = _prove_exercise(item.exercise, assignment)
            exercise.allowed = allowed_names([*exercise.allowed, *sorted(needed)])
            if assignment.format > 1 and not (exercise.oracle or only):
                _require_fair(item.exercise, assignment, set(exercise.allowed))
        except LinregError as error:
            raise LinregError(f"{name} is refused. {error}") from None
        except Exception as error:  # It is the instructor's own code.
            raise LinregError(f"{name} is refused. {type(error).__name__}: {error}") from None


def _prove_exercise(exercise: Exercise, assignment: Assignment) -> set[str]:
    """Returns the libraries whose frames students are given, or must return."""
    needed, seconds, seeds = set[str](), 0.0, {"", assignment.seed}
    limit = assignment.seconds * len(seeds)
    for check in exercise.checks:
        cases = [case for seed in seeds for case in check.inputs.cases(seed)]
        for case in cases:
            given, started = _carried(case, "An input"), time.process_time()
            before = wire.packed(given)
            result = _result(exercise, given)
            seconds += time.process_time() - started
            if assignment.format > 1 and not exercise.oracle and wire.packed(given) != before:
                raise LinregError("Its solution changes its arguments. Have it work on a copy.")
            _require_passes(check, case, _carried(result, "Its solution's result"))
            needed |= {*_libraries(case), *(set(_libraries(result)) - {"linreg_scratch"})}
        if not any(judge(check, case, Outcome(None)).failed for case in cases):
            raise LinregError(
                f"A stub that returns nothing passes its check {check.title!r}. The solution must "
                "return its result, and a law must assert what has to hold."
            )
    if assignment.format > 1 and not exercise.oracle and seconds > limit:
        raise LinregError(f"Its solution takes {seconds:.0f} s on all the inputs. Raise `seconds`.")
    return needed


def _result(exercise: Exercise, args: Case) -> Any:
    return exercise.usage.result(exercise.reference, args) if exercise.is_called else exercise()


def _carried(value: Any, what: str) -> Any:
    """The value as it would arrive in another process."""
    arrived = wire.decode(wire.encode(value))
    for part in _parts(arrived):
        if isinstance(part, wire.Opaque):
            raise LinregError(
                f"{what} holds {part}, which is not plain data. Use numbers, text, arrays, frames, "
                "and lists, tuples, sets and dicts of them."
            )
    return arrived


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, list | tuple | set | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)


def _libraries(value: Any) -> Iterator[str]:
    return filter(None, map(frames.library_of, _parts(value)))


def _require_passes(check: Check, case: Case, result: Any) -> None:
    if violation := judge(check, case, Outcome(result)).violation:
        on = f", on {literal(case)[:200]}" if case else ""
        raise LinregError(
            f"Its solution fails its own check {check.title!r}{on}. "
            f"{violation.law} If it uses chance, give it a seed."
        )


def _require_fair(exercise: Exercise, assignment: Assignment, allowed: set[str]) -> None:
    """Watch what the instructor's own code calls, as a student's code is watched."""
    custom, barred = assignment.custom, list[str]()
    own = {str(custom.path), *map(str, custom.files)} if custom else set()

    def watch(frame: FrameType, event: str, argument: Any) -> None:
        caller = frame.f_back.f_code.co_filename if event == "call" and frame.f_back else ""
        if caller in own:
            module, name = str(frame.f_globals.get("__name__")), frame.f_code.co_name
            if module.startswith("numpy.linalg") and ANYTHING not in allowed:
                barred.extend({name} & set(ROUTINES) - HARMLESS - allowed)
            elif not module.startswith("linreg_scratch.grading"):
                barred.extend({module.partition(".")[0]} & BANNED - allowed)

    if not exercise.is_called:  # The top level may use all of numpy, and what any variable allows.
        allowed = {ANYTHING, *allowed, *assignment.libraries_for(exercise.name)}
    cases = [case for check in exercise.checks for case in check.inputs.cases()[-3:]]
    earlier = sys.getprofile()
    sys.setprofile(watch)
    try:
        for case in cases:
            exercise.result_of(exercise.reference, case)
    finally:
        sys.setprofile(earlier)
    if barred:
        raise LinregError(
            f"Its solution uses {barred[0]}, which would score 0. Add {barred[0]!r} to `allowed`; "
            "or if students are to do without it, pass oracle=True."
        )
