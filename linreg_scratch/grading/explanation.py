"""The text of one exercise's feedback: the checks, an input that shows the fault, what to read."""

import sys
import textwrap
from typing import Any

import numpy as np

from ..errors import listing
from ..testing import Violation
from .attempts import UNCHANGED, Attempt
from .comparison import NOT_RIGHT
from .diagnosis.example import first_wrong
from .exercise import Exercise
from .inputs import size
from .libraries import in_words
from .literals import literal
from .recording import UNDECIDED
from .trials import Trial

MAX_SHOWN = 4000  # Characters of one value.
READ = "Read: linreg-scratch lessons"


def verdicts(
    exercise: Exercise, failed: set[str], public: Attempt | None, example: Trial | None
) -> list[str]:
    if not failed:
        return ["All checks passed."]
    if not exercise.is_called:
        return _about_a_variable(exercise, public, example)
    lines, trials = [], public.trials if public else []
    for title in [*(check.title for check in exercise.checks), UNCHANGED]:
        note = ""
        if title in failed and not (public and title in public.failed):
            note = " (on a hidden input)"
        elif title in failed - {UNCHANGED} and all(t.check.title != title for t in trials):
            note = " (not reached)"
        lines.append(f"  {'FAIL' if title in failed else 'ok  '}  {title}{note}")
    if public and example:
        lines += [f"An input that shows it ({example.check.title}):", describe(exercise, example)]
        if example.outcome.error and example.outcome.error.kind == "NameError":
            problems = [
                *public.examiner.submission.notes,
                *public.examiner.session.problems.values(),
            ]
            lines += [f"Earlier, this failed to load:\n{problem}" for problem in problems[:2]]
    if altered := [trial for trial in trials if trial.changed is not None]:
        smallest = min(altered, key=lambda trial: size(trial.case))
        lines += ["An input that it changes:", describe(exercise, smallest, changed=True)]
    return lines


def _about_a_variable(exercise: Exercise, public: Attempt | None, trial: Trial | None) -> list[str]:
    if not (public and trial and trial.violation):
        return [NOT_RIGHT]
    submission, name = public.examiner.submission, exercise.name
    lines = [
        _without_the_answer(trial.violation),
        _labelled(f"{name} = ", _result(trial.outcome.value)),
    ]
    for last in submission.setters(name)[-1:]:
        place, statement = submission.statements[last]
        lines.append(f"It is last set at {submission.quote(place, statement.lineno)}")
        lines += public.examiner.session.failures_up_to(last)
    return lines


def _without_the_answer(violation: Violation) -> str:
    """Which part is wrong, or the shape that is wanted. An instructor's law might say more."""
    if violation.law == "The result has the wrong shape.":
        return f"{violation.law} It should have {violation.expected}."
    is_ours = violation.expected is not None or violation.law.endswith("] is wrong.")
    return violation.law if is_ours or violation.law == UNDECIDED else NOT_RIGHT


def not_from_scratch(exercise: Exercise, public: Attempt | None) -> str:
    if public is None or not public.banned:
        return "Not from scratch: it calls a library routine that is not allowed."
    rule = listing(filter(None, ["@", "ufuncs", "np.linalg.norm", in_words(exercise.allowed)]))
    places = (t.outcome.error.where for t in public.trials if t.outcome.banned and t.outcome.error)
    return (
        f"Not from scratch: it calls {public.banned}, directly or through another function. "
        f"You may use {rule}.\n{next(places, '')}"
    ).strip()


def reading(exercise: Exercise, failed: set[str]) -> list[str]:
    """The command that shows the part of the book on this exercise, or on its one hard check."""
    sections = [check.section for check in exercise.checks if check.title in failed]
    is_basic = not exercise.checks or len(sections) > 2 or exercise.checks[0].title in failed
    section = exercise.section if is_basic else next(filter(None, sections), exercise.section)
    where = f"{exercise.lesson} --section {section}" if section else exercise.lesson
    return [f"{READ} {where}"] if exercise.lesson else []


def show(value: Any, exact: bool = False) -> str:
    """A value as Python would read it. Inputs are exact, so that they can be pasted and rerun."""
    if isinstance(value, tuple):
        return ",\n".join(show(part, exact) for part in value[:4])
    if isinstance(value, np.ndarray) and value.ndim:
        if value.dtype.kind == "f" and not exact and np.isfinite(value).all():
            value = np.where(abs(value) < 1e-14 * abs(value).max(initial=0), 0, value)  # Rounding.
        plain: Any = {
            "float_kind": lambda x: repr(float(x if exact else f"{x + 0:.8g}")).replace(
                "nan", "np.nan"
            ),
            "int_kind": str,
        }
        return np.array2string(
            value, sys.maxsize, separator=", ", formatter=plain, threshold=60, edgeitems=2
        )
    value = value[()] if isinstance(value, np.ndarray) else value
    if isinstance(value, float) and not exact:
        return f"{value:.10g}"
    text = literal(value) if isinstance(value, dict | list) else str(value)
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]} ..."


def _result(value: Any) -> str:
    return repr(value[:400]) if isinstance(value, str) else show(value)


def _labelled(label: str, text: str) -> str:
    return label + text.replace("\n", "\n" + " " * len(label))


def _side_by_side(expected: Any, actual: Any) -> str:
    left, right = (["expected", *show(expected).split("\n")], ["actual", *show(actual).split("\n")])
    if left[1:] == right[1:]:  # They differ beyond the digits shown.
        left[1:], right[1:] = show(expected, True).split("\n"), show(actual, True).split("\n")
    width = max(map(len, left))
    if width + max(map(len, right)) > 90:
        return "\n".join([*left, *right])
    rows = range(max(len(left), len(right)))
    return "\n".join(
        f"{''.join(left[i : i + 1]):{width}}    {''.join(right[i : i + 1])}".rstrip() for i in rows
    )


def _argument(name: str, value: Any) -> str:
    if isinstance(value, np.ndarray):
        return _labelled(f"{name} = np.array(", show(value, exact=True) + ")")
    if len(text := literal(value)) <= MAX_SHOWN:
        return f"{name} = {text}"
    return _labelled(f"{name} = ", show(value))


def describe(exercise: Exercise, trial: Trial, changed: bool = False) -> str:
    """A failing input, and what went wrong on it."""
    named, outcome = exercise.named(trial.case), trial.outcome
    lines = [_argument(name, value) for name, value in named.items()]
    if changed and (k := trial.changed) is not None:
        after = outcome.after
        after = after[k] if isinstance(after, tuple) and len(after) > k else after
        name = [*named, "an argument"][min(k, len(named))]
        lines += [f"The function changed {name}.", _side_by_side(trial.case[k], after)]
    elif (violation := trial.violation) and (outcome.error or outcome.stopped):
        lines.append(violation.law)
    elif violation and exercise.is_fixed:
        lines += [
            _without_the_answer(violation),
            _labelled("It returned: ", _result(outcome.value)),
        ]
    elif violation:
        if violation.actual is not outcome.value and show(violation.actual) != show(outcome.value):
            lines.append(_labelled("It returned: ", _result(outcome.value)))
        lines.append(violation.law)
        if violation.expected is not None:
            lines.append(_side_by_side(violation.expected, violation.actual))
        lines += filter(None, [first_wrong(exercise, trial)])
    if printed := outcome.printed.strip():
        lines.append(_labelled("It printed: ", "\n".join(printed.split("\n")[:8])[:400]))
    return textwrap.indent("\n".join(lines), "    ")
