"""What is known of a wrong function: its trials, and the means to run experiments on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...checks import Array
from ...testing.properties import as_numbers
from ..comparison import checks_for
from ..exercise import Check, Exercise
from ..inputs import Case
from ..runner.child import frames
from ..runner.session import Outcome
from ..trials import Trial, judge

Retry = Callable[[Sequence[tuple[Check, Case]]], list[Trial]]
# A formula or a symptom is tried on results of every kind, and a library's errors have no end.
INAPPLICABLE = Exception


@dataclass
class Evidence:
    exercise: Exercise
    trials: list[Trial]
    retry: Retry
    _values: dict[tuple[Any, int], Any] = field(default_factory=dict)

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.failed]

    def within(self, trials: list[Trial]) -> "Evidence":
        return Evidence(self.exercise, trials, self.retry, self._values)

    def mended(self, mend: Callable[[Any], Any]) -> "Evidence":
        """The evidence if every result first went through `mend`."""

        def again(trial: Trial) -> Trial:
            if frames.library_of(trial.outcome.value):  # Losing its labels could be the cure.
                return trial
            try:
                outcome = trial.outcome._replace(value=mend(trial.outcome.value))
            except INAPPLICABLE:
                return trial
            return judge(trial.check, trial.case, outcome)

        trials = [again(trial) for trial in self.trials]
        return Evidence(self.exercise, trials, lambda cases: [*map(again, self.retry(cases))])

    def cured_by(self, change: Callable[..., Case]) -> bool:
        """Whether every failure passes once its input is changed in this way."""
        try:
            again = self.retry([(t.check, change(*t.case)) for t in self.failures])
        except INAPPLICABLE:
            return False
        return len(again) == len(self.failures) > 0 and not any(t.failed for t in again)

    def always(self, symptom: Callable[..., Any]) -> bool:
        """Whether every failure shows the symptom, a function of the arguments and the result."""
        return bool(self.failures) and all(shows(symptom, trial) for trial in self.failures)

    def mostly(self, symptom: Callable[..., Any]) -> bool:
        """Whether three failures in four do. In the rest, a fault may show in a way of its own."""
        return sum(shows(symptom, t) for t in self.failures) >= max(2, 0.75 * len(self.failures))

    def just_when(self, condition: Callable[..., Any]) -> bool:
        """Whether the failures are exactly the inputs that meet a condition, and not all do."""
        is_mixed = 0 < len(self.failures) < len(self.trials)
        return is_mixed and all(t.failed == bool(condition(*t.case)) for t in self.trials)

    def only_when(self, condition: Callable[..., Any]) -> bool:
        """Whether inputs fail only if they meet a condition, and then mostly do."""
        meeting = [trial for trial in self.trials if condition(*trial.case)]
        failed = sum(trial.failed for trial in meeting)
        return len(self.trials) - len(meeting) > 2 and len(meeting) / 2 < failed == len(
            self.failures
        )

    def only_in(self, title: str) -> bool:
        return {trial.check.title for trial in self.failures} == {title}

    def value(self, version: Callable[..., Any], case: Case) -> Any:
        """What a right or wrong version gives. None where it has no result, or not a finite one."""
        if (key := (version, id(case))) not in self._values:
            try:
                with np.errstate(all="ignore"):
                    value = self.exercise.result_of(version, case)
                self._values[key] = None if _has_nan_or_inf(value) else value
            except INAPPLICABLE:
                self._values[key] = None
        return self._values[key]

    def imitated(
        self, wrong: Callable[..., Any], then: Callable[[Any], Any] | None = None
    ) -> list[Trial]:
        """The failures that a wrong formula accounts for, if the results are its results wherever
        it has any. Two at least must be failures of the formula itself."""
        tolerance = self.exercise.tolerance
        tolerance, matched, telling = tolerance._replace(relative=max(1e-6, tolerance[0])), [], 0
        for trial in sorted(self.trials, key=lambda trial: not trial.failed):
            if (value := self.value(wrong, trial.case)) is None:
                continue
            try:
                with np.errstate(all="ignore"):
                    expected = value if then is None else then(as_numbers(value)[()])
                if _has_nan_or_inf(expected):
                    continue
                checks_for(expected, tolerance, _noise(trial)).check(trial.outcome.value, "")
            except INAPPLICABLE:
                return []
            if trial.failed:
                matched.append(trial)
            if trial.failed and not (then and np.array_equal(expected, value)):
                telling += telling < 2 and judge(trial.check, trial.case, Outcome(expected)).failed
        return matched if telling >= min(2, len(self.trials)) else []


def _has_nan_or_inf(value: Any) -> bool:
    return isinstance(value, float | np.ndarray) and not np.isfinite(value).all()


def _noise(trial: Trial) -> float:
    """A result that should be 0 may be rounding error, unless the input itself is tiny."""
    return 0.0 if "scale" in trial.check.title else 1e-12


def shows(symptom: Callable[..., Any], trial: Trial) -> bool:
    """A symptom returns a truth, or else returns None and raises Violation when absent."""
    if trial.outcome.error:
        return False
    try:
        with np.errstate(all="ignore"):
            verdict = symptom(*trial.case, trial.outcome.value)
    except INAPPLICABLE:
        return False
    return verdict is None or bool(verdict)


def has_integers(case: Case) -> bool:
    return any(isinstance(arg, np.ndarray) and arg.dtype.kind == "i" for arg in case)


def on_arrays(change: Callable[[Array], Array]) -> Callable[..., Case]:
    """Change each argument that is an array of numbers."""
    return lambda *case: tuple(
        change(arg) if isinstance(arg, np.ndarray) and arg.dtype.kind in "if" else arg
        for arg in case
    )


as_floats = on_arrays(lambda A: A.astype(float))


def is_finite(trial: Trial) -> bool:
    """Whether it returned something, with no NaN or infinity in it."""
    value = trial.outcome.value
    parts = [
        p
        for p in (value if isinstance(value, tuple) else [value])
        if isinstance(p, np.ndarray | float)
    ]
    is_broken = any(np.asarray(p).dtype.kind == "f" and not np.isfinite(p).all() for p in parts)
    return not (trial.outcome.error or is_broken)
