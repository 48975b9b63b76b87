"""Mistakes that show in how the result responds when one argument is changed."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...checks import Array
from ...testing.properties import as_numbers
from ..trials import Trial
from .evidence import INAPPLICABLE, Evidence

EFFECTS = {0.0: "changes nothing", 1.0: "doubles every value", -1.0: "halves every value"}


def responses(evidence: Evidence) -> Iterator[str]:
    """Built-in exercises only: an instructor's solution could hang on inputs not its own."""
    trials = [t for t in evidence.failures if not t.outcome.error and np.size(t.case[0]) > 2][-4:]
    if evidence.exercise.small is None or len(trials) < 3:
        return
    has_right_shape = all(t.violation and t.violation.wrong is not None for t in trials)
    for k, (name, arg) in enumerate(evidence.exercise.named(trials[0].case).items()):
        if isinstance(arg, int):
            continue
        if _powers(evidence, trials, k, _stirred) == (0, None):
            yield f"your result does not depend on {name}"
        if np.ndim(arg) == 2 and _powers(evidence, trials, k, _stirred_at_first) == (0, None):
            yield f"your result does not depend on the first column of {name}"
        got, right = _powers(evidence, trials, k, lambda x: 2 * x)
        if got is not None and right is not None and got != right and has_right_shape:
            yield (
                f"your formula has the wrong units: doubling {name} {_effect(right)} in the right "
                f"result, but {_effect(got)} in yours"
            )
    results = [t.outcome.value for t in trials]
    if all(isinstance(r, np.ndarray) and r.size > 1 and (r == r.flat[0]).all() for r in results):
        yield "all the entries of the result are the same: one number stands in for a whole vector"


def _effect(power: float) -> str:
    return EFFECTS.get(power, f"multiplies every value by {2**power:.3g}")


def _stirred(x: Any) -> Any:
    """Far enough to cross any threshold."""
    return x * 1e3 * (1.5 + np.cos(np.arange(np.size(x)))).reshape(np.shape(x))[()]


def _stirred_at_first(X: Array) -> Array:
    return np.column_stack([_stirred(X[:, 0]), X[:, 1:]])


def _powers(
    evidence: Evidence, trials: list[Trial], k: int, change: Callable[[Any], Any]
) -> tuple[float | None, float | None]:
    """The power of 2 by which this change to argument k multiplies the student's result, and the
    right one. None if it is not the same power everywhere."""
    exercise = evidence.exercise
    cases = [(*t.case[:k], change(t.case[k]), *t.case[k + 1 :]) for t in trials]
    again = evidence.retry([(t.check, case) for t, case in zip(trials, cases)])
    try:
        got = _power([t.outcome.value for t in trials], [t.outcome.value for t in again])
        right = [[exercise(*case) for case in some] for some in ([t.case for t in trials], cases)]
        return got, _power(*right)
    except INAPPLICABLE:
        return None, None


def _power(before: list[Any], after: list[Any]) -> float | None:
    old, new = (np.concatenate([as_numbers(v).ravel() for v in side]) for side in (before, after))
    power = np.round(2 * np.log2(np.linalg.norm(new) / np.linalg.norm(old))) / 2
    return float(power) if np.allclose(new, 2**power * old, 1e-7, 1e-12 * abs(new).max()) else None
