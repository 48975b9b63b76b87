"""Mistakes that show in which inputs fail, or in how the function behaves whatever it returns."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...linalg import norm
from ..comparison import Tolerance, checks_for
from ..exercise import Exercise, Step
from ..trials import Trial
from .evidence import INAPPLICABLE, Evidence, as_floats, has_integers, is_finite, on_arrays

CRASHES = {
    "broadcast": "you combine arrays entry by entry whose shapes do not match: is one the wrong "
    "length, or in need of [:, None]?",
    "core dimension": "you multiply matrices whose inner sizes do not match: is a transpose "
    "missing, or is one factor full and the other reduced?",
    "not aligned": "you multiply matrices whose inner sizes do not match: is a transpose missing?",
    "out of bounds": "an index runs past the end of an array",
    "number of dimensions": "you join a flat array to a matrix: make it a column first",
    "truth value of an array": "you test a whole array where one number is needed",
}
_NOT_A_SCALAR = "array element with a sequence", "only 0-dimensional arrays", "ndim > 0 to a scalar"


def habits(evidence: Evidence, is_repeatable: bool) -> Iterator[str]:
    """Each of these can stand beside any other mistake."""
    trials = evidence.trials
    if _depends_on_integers(evidence, is_repeatable):
        yield evidence.exercise.integer_mistake
    if any(trial.changed is not None for trial in trials):
        yield "you overwrite the caller's array: work on a copy"
    if any(t.check.max_bytes and t.outcome.peak >= 8 * len(t.case[0]) ** 2 for t in trials):
        yield "you build an n by n matrix, which is far larger than the data"


def _depends_on_integers(evidence: Evidence, is_repeatable: bool) -> bool:
    """The same values as floats pass; or, if there is another mistake too, give another result."""
    whole = [trial for trial in evidence.failures if has_integers(trial.case)]
    again = evidence.retry([(trial.check, as_floats(*trial.case)) for trial in whole])
    if any(not trial.failed for trial in again):
        return True
    return is_repeatable and sum(map(_differ, whole, again)) > 1


def _differ(whole: Trial, floats: Trial) -> bool:
    if floats.outcome.error or floats.outcome.stopped:
        return False
    if whole.outcome.error:
        return "cast" in whole.outcome.error.text
    try:
        checks_for(floats.outcome.value, Tolerance(1e-3), 1e-9).check(whole.outcome.value, "")
    except INAPPLICABLE:
        return _is_moderate(floats.outcome.value)
    return False


def _is_moderate(value: Any) -> bool:
    """Otherwise rounding alone may have made the difference."""
    parts = value if isinstance(value, tuple) else [value]
    try:
        return all((abs(np.asarray(part, dtype=float)) < 1e6).all() for part in parts)
    except INAPPLICABLE:
        return False


def plain_faults(evidence: Evidence) -> Iterator[str]:
    errors = [trial.outcome.error for trial in evidence.failures]
    if evidence.always(lambda *args: args[-1] is None) and len(errors) == len(evidence.trials):
        is_printed = all(trial.outcome.printed for trial in evidence.trials)
        yield f"the function returns nothing: {'it prints, but ' * is_printed}is `return` missing?"
    if all(error and any(words in error.text for words in _NOT_A_SCALAR) for error in errors):
        yield "you put an array, such as a 1 by 1 product, where one number belongs"


def special_inputs(evidence: Evidence) -> Iterator[str]:
    if _fails_unless_square(evidence):
        yield "you assume a square matrix: it fails just when the rows and columns differ in number"
    if _depends_on_units(evidence):
        yield (
            "the result depends on the units: the same input at ordinary size passes, as when a "
            "number is compared with, or added to, a fixed small one, or leaves the range of floats"
        )


def usual_step(evidence: Evidence) -> Iterator[str]:
    """What it means that the same step is nearly always the first to be wrong."""
    steps = (first_wrong_step(evidence.exercise, trial) for trial in evidence.failures)
    meanings = Counter(step.meaning for step in steps if step)
    for meaning, count in meanings.most_common(1):
        if count >= max(2, 0.7 * meanings.total()):
            yield meaning


def first_wrong_step(exercise: Exercise, trial: Trial) -> Step | None:
    with contextlib.suppress(INAPPLICABLE), np.errstate(all="ignore"):
        for step in exercise.steps(*trial.case, trial.outcome.value) if exercise.steps else ():
            room = 1e-6 * (np.abs(step.right).max(initial=0) or 1e-6)
            if not np.allclose(step.got, step.right, rtol=0, atol=room):
                return step
    return None


def crashes(evidence: Evidence) -> Iterator[str]:
    """NaN, or one of numpy's complaints in plain words, if that is what mostly goes wrong."""
    errors = [trial.outcome.error for trial in evidence.failures]
    if not any(errors) and not any(map(is_finite, evidence.failures)):
        yield "you get NaN or inf, as after dividing by something that can be 0"
    for complaint, meaning in CRASHES.items():
        if sum(bool(error and complaint in error.text) for error in errors) > len(errors) / 2:
            yield meaning


def _fails_unless_square(evidence: Evidence) -> bool:
    """Square matrices pass, and every other raises an error about a shape or an index."""
    if any(not t.case or getattr(t.case[0], "ndim", 0) != 2 for t in evidence.trials):
        return False
    errors = [trial.outcome.error for trial in evidence.failures]
    about_shape = all(e and e.kind in ("ValueError", "IndexError", "LinAlgError") for e in errors)
    return about_shape and evidence.just_when(lambda A, *rest: A.shape[0] != A.shape[1])


def _depends_on_units(evidence: Evidence) -> bool:
    """A lone float, such as a step size, has units that rescaling the arrays would not follow."""
    only_arrays = not any(isinstance(arg, float) for t in evidence.failures for arg in t.case)
    return (
        only_arrays
        and evidence.only_in("tiny and huge scales")
        and evidence.cured_by(on_arrays(lambda A: A / (norm(A) or 1)))
    )
