"""An instructor's own exercises as students get them: the public inputs and answers, but no code.

An answer that would give marks away is sealed. A law is handed out only by name, and only if it is
this package's or is in one of the assignment's public files.
"""

import hashlib
import inspect
import json
import runpy
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import LinregError
from ..testing import Violation
from .assignment import Assignment
from .comparison import Matches, Tolerance, unsealed
from .exercise import Check, Exercise, Law
from .inputs import Case, Inputs
from .runner.child import wire
from .runner.child.usage import Usage
from .runner.neighbours import MAX_BYTES

FORMAT = 1
UNDECIDED = (
    "Your result is not the instructor's. Others can be right too, but only the grader can tell."
)
_COPIED = ("task", "hints", "lesson", "section", "allowed")


def record(exercises: list[Exercise], assignment: Assignment) -> str:
    records = {}
    for exercise in exercises:
        laws = tuple(public_name(check.law, assignment) for check in exercise.checks)
        whose = "" if exercise.is_called else assignment.student
        records[exercise.name] = _record(exercise, assignment.seed, whose, laws)
    return json.dumps({"format": FORMAT, "exercises": records}) + "\n"


def public_name(law: Law, assignment: Assignment) -> str:
    """ "home:name" for a law that students have; or else ""."""
    if not inspect.isfunction(law) or not law.__qualname__.isidentifier():
        return ""
    if law.__module__.startswith("linreg_scratch."):
        return f"{law.__module__}:{law.__name__}"
    file = law.__module__.replace(".", "/") + ".py"
    return f"{file}:{law.__name__}" if file in assignment.files else ""


@lru_cache  # A whole class's handouts share most of their records.
def _record(exercise: Exercise, seed: str, whose: str, laws: tuple[str, ...]) -> dict[str, Any]:
    # With no seed there are no hidden inputs, and the public answers alone would earn full marks.
    is_sealed = exercise.is_fixed or not seed
    salt = hashlib.sha256(ascii([seed, whose, exercise.name]).encode())
    checks = []
    for check, law_name in zip(exercise.checks, laws):
        cases, law = check.inputs.cases(), check.law
        matches = law if isinstance(law, Matches) else Matches(exercise.solve, exercise.tolerance)
        if is_sealed:
            answers = [matches.checks(case).sealed(salt.hexdigest()[:16]) for case in cases]
        else:
            answers = [wire.encode(exercise.solve(*case)) for case in cases]
        checks.append({
            "settings": [check.title, check.weight, check.max_bytes],
            "law": "matches" if law is matches else law_name,
            "cases": [wire.encode(case) for case in cases],
            "answers": answers,
        })  # fmt: skip
    cases = [case for check in exercise.checks for case in check.inputs.cases()]
    mistakes = {
        words: [wire.encode(_or_nan(exercise, wrong, case)) for case in cases]
        for words, wrong in ({} if is_sealed else exercise.wrong_formulas).items()
    }
    return {
        **{key: getattr(exercise, key) for key in (*_COPIED, "usage", "tolerance")},
        "parameters": list(exercise.named(max(cases, key=len))),
        "is_sealed": is_sealed,
        "checks": checks,
        "mistakes": mistakes,
    }


def _or_nan(exercise: Exercise, wrong: Callable[..., Any], case: Case) -> Any:
    try:
        with np.errstate(all="ignore"):
            return exercise.result_of(wrong, case)
    except Exception:  # A wrong formula may well fail.
        return np.nan


def read(path: Path) -> dict[str, Exercise]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LinregError(f"{path.name} is over the limit of {MAX_BYTES >> 20} MiB.")
        contents = json.loads(path.read_bytes())
        if contents["format"] > FORMAT:
            raise LinregError(f"{path.name} is in a newer format. Upgrade linreg-scratch.")
        return {k: _replay(k, v, path.parent) for k, v in contents["exercises"].items()}
    except LinregError:
        raise
    except ImportError as error:
        raise LinregError(f"it needs {error.name}. Run: pip install {error.name}") from None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise LinregError(f"{path.name} is missing or damaged. Get the handout again.") from None


def _lookup(cases: list[Case], answers: list[Any]) -> Callable[..., Any]:
    known = dict(zip(map(wire.packed, cases), answers))
    return lambda *case: known[wire.packed(case)]


def _replay(name: str, record: dict[str, Any], folder: Path) -> Exercise:
    each = [wire.decode(check["cases"]) for check in record["checks"]]
    cases = [case for some in each for case in some]
    answers = [answer for check in record["checks"] for answer in check["answers"]]
    is_sealed = record["is_sealed"]
    answer = _lookup(cases, [*map(unsealed, answers)] if is_sealed else wire.decode(answers))
    made = Exercise(
        _lookup([], []) if is_sealed else answer,
        **{key: record[key] for key in _COPIED},
        name=name,
        usage=Usage(*record["usage"]),
        tolerance=Tolerance(*record["tolerance"]),
        is_recorded=True,
    )
    made.parameters, made.is_fixed = record["parameters"], is_sealed
    for words, results in record["mistakes"].items():
        made.mistake(words, _lookup(cases, wire.decode(results)))

    def matches(*args: Any) -> None:
        if is_sealed:
            answer(*args[:-1]).check(args[-1], "")
        else:
            Matches(answer, made.tolerance)(*args)

    for check, some in zip(record["checks"], each):
        title, weight, max_bytes = check["settings"]
        law = matches if check["law"] == "matches" else _named_law(check["law"], folder, matches)
        made.checks.append(Check(title, Inputs(title, [], some), law, weight, max_bytes))
    return made


def _named_law(name: str, folder: Path, matches: Law) -> Any:
    def undecided(*args: Any) -> None:
        try:
            matches(*args)
        except Violation as violation:
            raise Violation(UNDECIDED, violation.expected, violation.actual) from None

    if not name:
        return undecided
    home, _, law = name.partition(":")
    is_file = home.endswith(".py")
    return (runpy.run_path(str(folder / home)) if is_file else vars(import_module(home)))[law]
