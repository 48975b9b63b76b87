"""Run an exercise's checks, with right versions standing in for broken earlier functions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from .assignment import Assignment
from .exercise import Check, Exercise
from .inputs import Case, Inputs
from .runner.child.usage import FUNCTION
from .runner.session import Call, Outcome, Session
from .runner.submission import Submission
from .trials import Trial, judge

UNCHANGED = "leaves its arguments unchanged"
Replacements = Mapping[str, Callable[..., Any]]


class Attempt:
    """One run through an exercise's checks, with some earlier functions replaced by right ones.

    `patch` is code that redefines some of the student's functions, for this attempt alone.
    """

    def __init__(
        self,
        examiner: "Examiner",
        exercise: Exercise,
        seeds: Sequence[str],
        replace: Replacements,
        patch: str = "",
    ) -> None:
        self.examiner, self.exercise, self.replace, self.patch = examiner, exercise, replace, patch
        self.trials: list[Trial] = []
        self.failed: set[str] = set()
        self.stopped = ""  # Why, if it was.
        self._seconds = examiner.assignment.seconds
        called: dict[Inputs, list[Outcome]] = {}
        for check in exercise.checks:
            cases = [case for seed in seeds for case in check.inputs.cases(seed)]
            if check.inputs not in called and not self.stopped:
                called[check.inputs] = self._call(cases, check)
            trials = [
                judge(check, case, outcome)
                for case, outcome in zip(cases, called.get(check.inputs, ()))
            ]
            self.trials += trials
            if len(trials) < len(cases) or any(trial.failed for trial in trials):
                self.failed.add(check.title)
        if any(trial.changed is not None for trial in self.trials):
            self.failed.add(UNCHANGED)
        self.banned = next(
            (trial.outcome.banned for trial in self.trials if trial.outcome.banned), ""
        )

    def _call(self, cases: list[Case], check: Check) -> list[Outcome]:
        call, session = self.as_call(), self.examiner.session
        if check.max_bytes:  # An earlier exercise was free to use much memory: it is not charged.
            right = self.examiner.right_versions(self.exercise)
            call = call._replace(replace={**right, **self.replace}, measure=True)
        session.load()
        started = session.used()
        outcomes = session.call(call, cases, self._seconds)
        self._seconds -= session.used() - started
        self.stopped = next((outcome.stopped for outcome in outcomes if outcome.stopped), "")
        return outcomes

    def as_call(self) -> Call:
        exercise = self.exercise
        return Call(exercise.name, exercise.usage, exercise.allowed, self.replace, self.patch)

    def retry(self, experiments: Sequence[tuple[Check, Case]]) -> list[Trial]:
        """Run other inputs, and judge each by the law of its check. No mark depends on them."""
        cases, seconds = [case for _, case in experiments], self.examiner.assignment.seconds
        outcomes = self.examiner.session.call(self.as_call(), cases, seconds) if cases else []
        return [judge(*experiment, outcome) for experiment, outcome in zip(experiments, outcomes)]

    @property
    def share(self) -> float:
        return 0.0 if self.banned else earned_share(self.exercise, self.failed)


def earned_share(exercise: Exercise, failed: set[str]) -> float:
    """Leaving the arguments alone earns its part only beside some right answers."""
    earned = sum(check.weight for check in exercise.checks if check.title not in failed)
    return (earned + (earned > 0 and UNCHANGED not in failed)) / (
        1 + sum(check.weight for check in exercise.checks)
    )


def _can_be_lent(exercise: Exercise) -> bool:
    """The answer to a fixed question is never lent, since the borrower could print it."""
    return exercise.kind == FUNCTION and not (exercise.is_fixed or exercise.is_recorded)


class Examiner:
    """Runs one submission's functions, remembering which of them are sound."""

    def __init__(self, submission: Submission, assignment: Assignment, session: Session) -> None:
        self.submission, self.assignment, self.session = submission, assignment, session
        self.unsound: set[str] = set()  # Functions that later ones should not be left to rely on.
        self.hanging: set[str] = set()

    def right_versions(self, exercise: Exercise) -> dict[str, Callable[..., Any]]:
        """For each earlier exercise that this function may call, its reference."""
        if not exercise.is_called:  # The top level has already run.
            return {}
        names = self.assignment.names
        earlier = self.submission.reaches(exercise.name, names[: names.index(exercise.name)])
        lent = (self.assignment.items[name].exercise for name in earlier)
        return {other.name: other.reference for other in lent if _can_be_lent(other)}

    def _replacements(self, exercise: Exercise) -> Iterator[Replacements]:
        """First replace only what is broken. The rest allow for the student's own conventions."""
        right = self.right_versions(exercise)
        yield {name: right[name] for name in right if name in self.unsound}
        yield right
        for name in right:
            for other in self.assignment.items[name].exercise.alternatives:
                yield {**right, name: other}
        yield {
            name: right[name]
            for name in right
            if name in self.hanging or name not in self.session.defined
        }

    def best_attempt(self, exercise: Exercise, seeds: Sequence[str]) -> Attempt:
        attempts: list[Attempt] = []
        for replace in self._replacements(exercise):
            if all(replace != attempt.replace for attempt in attempts):
                attempts.append(Attempt(self, exercise, seeds, replace))
                if attempts[-1].share == 1 or attempts[-1].stopped:
                    break
        best = max(attempts, key=lambda attempt: attempt.share)
        (self.unsound.discard if best.share == 1 else self.unsound.add)(exercise.name)
        if best.stopped:
            self.hanging.add(exercise.name)
        return best
