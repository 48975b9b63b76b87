"""An input that shows a fault in small whole numbers, and where the result first goes wrong."""

import contextlib
import random
from collections.abc import Callable
from typing import Any

import hypothesis
import numpy as np
from hypothesis import strategies as st

from ..attempts import Attempt
from ..exercise import Exercise
from ..inputs import Case, as_case, size
from ..literals import literal
from ..runner.child import wire
from ..runner.session import Outcome
from ..trials import Trial, judge
from .conditions import first_wrong_step
from .evidence import as_floats, is_finite, on_arrays

MAX_CALLS = 80
# The small inputs are tried as floats, as the integers that they are, and in other units.
DRESSES: list[Callable[..., Case]] = [
    as_floats,
    lambda *case: case,
    on_arrays(lambda A: A / 1e15),
    on_arrays(lambda A: A * 1e15),
]


def illustrate(attempt: Attempt, thorough: bool) -> Trial | None:
    """A simple failure of the first check that fails, and of the same kind as its largest."""
    if not (failures := [trial for trial in attempt.trials if trial.failed]):
        return None
    failures = [trial for trial in failures if trial.check is failures[0].check]
    # Wrong numbers say more than NaN or an exception, which may come from a rarer fault.
    main, exercise = max(reversed(failures), key=is_finite), attempt.exercise
    best = min((trial for trial in failures if _kind(trial) == _kind(main)), key=_simplicity)
    if attempt.stopped or main.check.max_bytes:
        return best
    inputs, dress = main.check.inputs, DRESSES[1]
    if exercise.small:
        inputs, is_scalable = exercise.small, not any(isinstance(a, float) for a in main.case)
        for dress in DRESSES if is_scalable and "scale" in main.check.title else DRESSES[:2]:
            trials = attempt.retry([(main.check, dress(*case)) for case in inputs.cases()])
            if alike := [trial for trial in trials if _kind(trial) == _kind(main)]:
                best = min(alike, key=_simplicity)
                break
        else:
            return best
    if thorough and inputs.draws:
        strategy = inputs.draws[0][0].map(lambda x: dress(*as_case(x)))
        return min([*_shrunk(attempt, main, strategy), best], key=_simplicity)
    return best


def _kind(trial: Trial) -> tuple[str, bool] | None:
    if trial.violation is None:
        return None
    error = trial.outcome.error
    return f"{error.kind} {error.where}" if error else trial.violation.law, is_finite(trial)


def _simplicity(trial: Trial) -> tuple[bool, int, int]:
    """A single entry shows too little. Otherwise the fewer entries and digits, the better."""
    arrays = [arg for arg in trial.case if isinstance(arg, np.ndarray)]
    digits = len(literal(trial.case)) if size(trial.case) < 100 else 0
    return any(arg.size < 2 for arg in arrays[:1]), size(trial.case), digits


def _shrunk(attempt: Attempt, main: Trial, strategy: st.SearchStrategy[Case]) -> list[Trial]:
    """The failure that Hypothesis arrives at, if it finds one."""
    tried: dict[str, Trial] = {}

    def fails(case: Case) -> bool:
        is_spent = len(tried) >= MAX_CALLS or any(t.outcome.stopped for t in tried.values())
        if (key := wire.packed(case)) not in tried and not is_spent:
            (tried[key],) = attempt.retry([(main.check, case)])
        is_shown = key in tried and not _simplicity(tried[key])[0]
        return (
            is_shown and _kind(tried[key]) == _kind(main) and _is_fair(attempt.exercise, tried[key])
        )

    phases = [hypothesis.Phase.generate, hypothesis.Phase.shrink]
    settings = hypothesis.settings(max_examples=40, database=None, deadline=None, phases=phases)
    with contextlib.suppress(hypothesis.errors.HypothesisException):
        case = hypothesis.find(strategy, fails, settings=settings, random=random.Random(0))
        return [tried[wire.packed(case)]]
    return []


def _is_fair(exercise: Exercise, trial: Trial) -> bool:
    """The solution was proved on other inputs. It must pass on this one too."""
    try:
        return not judge(trial.check, trial.case, Outcome(exercise.solve(*trial.case))).failed
    except Exception:  # It may be an instructor's own code.
        return False


def first_wrong(exercise: Exercise, trial: Trial) -> str:
    """A sentence on the first step, or else the first entry, at which the result is wrong."""
    if step := first_wrong_step(exercise, trial):
        got, right = _short(step.got), _short(step.right)
        return f"It first goes wrong at {step.place}: that is {got}, but should be {right}."
    violation = trial.violation
    if violation is None or violation.wrong is None or violation.wrong.size < 2:
        return ""
    index = np.unravel_index(np.argmax(violation.wrong), violation.wrong.shape)
    got, right = violation.actual[index], violation.expected[index]
    digits = next((k for k in (6, 10) if f"{got:.{k}g}" != f"{right:.{k}g}"), 17)
    where = ", ".join(map(str, index))
    got, right = f"{got + 0:.{digits}g}", f"{right + 0:.{digits}g}"
    return f"The first wrong entry is [{where}]: it is {got}, but should be {right}."


def _short(values: Any) -> str:
    return f"[{', '.join(map(_short, values))}]" if np.ndim(values) else f"{values + 0:.6g}"
