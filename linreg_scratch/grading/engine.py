"""Grade one submission: run each exercise's checks, and decide every verdict here.

Public inputs are all tried before any hidden one. What comes back after that is reduced to pass
or fail, so no exception, print or stored value can carry a hidden input into the feedback.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ..errors import LinregError, listing, unknown
from .assignment import Assignment, Item
from .exercise import Case, Check, Exercise, Inputs, size
from .feedback import FAILED, NOT_STARTED, PASSED, Mark, Result, describe
from .mistakes import name_mistakes
from .session import Outcome, Session
from .source import Submission
from .trials import Trial, judge

UNCHANGED = "leaves its arguments unchanged"
Replacements = Mapping[str, Callable[..., Any]]


class _Attempt:
    """One run through an exercise's checks, with some earlier functions replaced by right ones."""

    def __init__(
        self, grader: "_Grader", exercise: Exercise, seeds: Sequence[str], replace: Replacements
    ) -> None:
        self.exercise, self.replace, self._grader = exercise, replace, grader
        self.trials: list[Trial] = []
        self.failed: set[str] = set()
        self.stopped = False
        self._seconds = grader.assignment.seconds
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
        session, exercise = self._grader.session, self.exercise
        # An earlier exercise was free to use much memory, so it is not charged to this one.
        replace = (
            {**self._grader.right_versions(exercise), **self.replace}
            if check.max_bytes
            else self.replace
        )
        session.load()
        started = time.monotonic()
        outcomes = session.call(
            exercise.name, cases, self._seconds, exercise.allowed, replace, bool(check.max_bytes)
        )
        self._seconds -= time.monotonic() - started
        self.stopped = any(outcome.stopped for outcome in outcomes)
        return outcomes

    def retry(self, experiments: list[tuple[Trial, Case]]) -> list[Trial]:
        """Judge altered inputs by the laws of the trials that they came from."""
        self._seconds = self._grader.assignment.seconds
        outcomes = self._call([case for _, case in experiments], self.exercise.checks[0])
        return [
            judge(trial.check, case, outcome)
            for (trial, case), outcome in zip(experiments, outcomes)
        ]

    @property
    def share(self) -> float:
        return 0.0 if self.banned else _share(self.exercise, self.failed)


def _share(exercise: Exercise, failed: set[str]) -> float:
    """Leaving the arguments alone earns its part only beside some right answers."""
    earned = sum(check.weight for check in exercise.checks if check.title not in failed)
    return (earned + (earned > 0 and UNCHANGED not in failed)) / (
        1 + sum(check.weight for check in exercise.checks)
    )


class _Grader:
    def __init__(self, submission: Submission, assignment: Assignment, session: Session) -> None:
        self.submission, self.assignment, self.session = submission, assignment, session
        self.unsound: set[str] = set()  # Functions that later ones should not be left to rely on.
        self.hanging: set[str] = set()

    def right_versions(self, exercise: Exercise) -> dict[str, Callable[..., Any]]:
        """For each earlier exercise that this function may call, its reference."""
        names = self.assignment.names
        earlier = self.submission.reaches(exercise.name, names[: names.index(exercise.name)])
        return {name: self.assignment.items[name].exercise.reference for name in earlier}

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

    def best_attempt(self, exercise: Exercise, seeds: Sequence[str]) -> _Attempt:
        attempts: list[_Attempt] = []
        for replace in self._replacements(exercise):
            if all(replace != attempt.replace for attempt in attempts):
                attempts.append(_Attempt(self, exercise, seeds, replace))
                if attempts[-1].share == 1 or attempts[-1].stopped:
                    break
        best = max(attempts, key=lambda attempt: attempt.share)
        (self.unsound.discard if best.share == 1 else self.unsound.add)(exercise.name)
        if best.stopped:
            self.hanging.add(exercise.name)
        return best

    def without_running(self, item: Item) -> Mark | None:
        """The mark for a function that is broken, absent or still a stub."""
        name, submission = item.exercise.name, self.submission
        if name in submission.broken and (
            name not in self.session.defined or name in submission.stubs
        ):
            return item.mark(
                FAILED, 0, submission.broken[name], ["the function has a syntax error"]
            )
        if name in submission.stubs:
            return item.mark(NOT_STARTED, 0, "Not started.")
        if name in self.session.defined:
            return None
        if submission.attempts([name]):
            return item.mark(
                FAILED,
                0,
                "\n".join(["It could not be defined.", *self.session.problems.values()][:4]),
            )
        return item.mark(
            NOT_STARTED, 0, f"Not started: {submission.name} has no function called {name}."
        )

    def mark(
        self, item: Item, public: _Attempt | None, hidden: _Attempt | None, mistakes: list[str]
    ) -> Mark:
        exercise, attempts = item.exercise, [attempt for attempt in (public, hidden) if attempt]
        if public and public.banned:
            also = f" and {listing('np.linalg.' + name for name in exercise.allowed)}" * (
                exercise.allowed not in ((), [], ["anything"])
            )
            rule = (
                "any of numpy"
                if "anything" in exercise.allowed
                else f"@, ufuncs, np.linalg.norm{also}"
            )
            where = next(
                (
                    f"\n{t.outcome.error.where}"
                    for t in public.trials
                    if t.outcome.banned and t.outcome.error
                ),
                "",
            )
            text = f"Not from scratch: it calls {public.banned}, directly or through another function. You may use {rule}.{where}"
            return item.mark(FAILED, 0, text, ["it is not from scratch"])
        if hidden and hidden.banned:
            return item.mark(
                FAILED,
                0,
                "Not from scratch: it calls a library routine that is not allowed.",
                ["it is not from scratch"],
            )
        if public and all(
            t.outcome.error and t.outcome.error.kind == "NotImplementedError" for t in public.trials
        ):
            return item.mark(NOT_STARTED, 0, "Not started.")
        failed = {title for attempt in attempts for title in attempt.failed}
        lines = [f"Mistake: {words}." for words in mistakes] + self._verdicts(
            exercise, failed, public
        )
        if public and (replaced := [name for name in public.replace if name in self.unsound]):
            lines.append(
                f"A right version of {listing(replaced)} was used, so faults there cost nothing here."
            )
        return item.mark(
            FAILED if failed else PASSED, _share(exercise, failed), "\n".join(lines), mistakes
        )

    def _verdicts(self, exercise: Exercise, failed: set[str], public: _Attempt | None) -> list[str]:
        if not failed:
            return ["All checks passed."]
        lines, trials = (
            [],
            sorted(public.trials if public else [], key=lambda trial: size(trial.case)),
        )
        for title in [*(check.title for check in exercise.checks), UNCHANGED]:
            seen = public is not None and title in public.failed
            unreached = (
                seen and title != UNCHANGED and not any(t.check.title == title for t in trials)
            )
            lines.append(
                f"  {'ok  ' if title not in failed else 'FAIL'}  {title}"
                + (
                    " (not reached)"
                    if unreached
                    else " (on a hidden input)" * (title in failed and not seen)
                )
            )
        if wrong := next((trial for trial in trials if trial.failed), None):
            lines += [
                f"The smallest failing input ({wrong.check.title}):",
                describe(exercise, wrong),
            ]
            if wrong.outcome.error and wrong.outcome.error.kind == "NameError":
                lines += [
                    f"Earlier, this failed to load:\n{p}"
                    for p in [*self.submission.notes, *self.session.problems.values()][:2]
                ]
        if altered := next((trial for trial in trials if trial.changed is not None), None):
            lines += [
                "The smallest input that it changes:",
                describe(exercise, altered, changed=True),
            ]
        return lines


def grade(
    submission: Submission,
    assignment: Assignment | None = None,
    only: Sequence[str] = (),
    hints: int = 0,
) -> Result:
    """Grade all the assignment's exercises (by default, the 17), or only some of them."""
    assignment = assignment or Assignment.of_everything()
    for name in only:
        if name not in assignment.items:
            raise LinregError(unknown("exercise", name, assignment.items))
    needed = {
        *only,
        *(
            other
            for name in only
            for other in submission.reaches(name, assignment.names[: assignment.names.index(name)])
        ),
    }
    items = {name: item for name, item in assignment.items.items() if name in needed or not only}
    with Session(submission, assignment.names, assignment.memory_mb) as session:
        assignment.draw_inputs([name for name in items if submission.attempts([name])])
        session.load()
        grader = _Grader(submission, assignment, session)
        marks = {
            name: mark for name, item in items.items() if (mark := grader.without_running(item))
        }
        running = {name: item for name, item in items.items() if name not in marks}
        grader.unsound = set(items)
        public, mistakes = dict[str, _Attempt](), dict[str, list[str]]()
        for name, item in running.items():
            if item.visibility == "visible":
                public[name] = attempt = grader.best_attempt(item.exercise, [""])
                mistakes[name] = (
                    name_mistakes(name, attempt.trials, attempt.retry)
                    if attempt.failed and not attempt.banned
                    else []
                )
        problems = session.problems
        session.problems = {}  # Whatever a reload says from here on could quote a hidden input.
        hidden = {}
        for name, item in running.items():
            seeds = [""] * (name not in public) + [assignment.seed] * bool(assignment.seed)
            if seeds and (
                name not in public or (public[name].share > 0 and not public[name].stopped)
            ):
                was_unsound = name in public and name in grader.unsound
                hidden[name] = attempt = grader.best_attempt(item.exercise, seeds)
                grader.unsound |= {name} if was_unsound else set()
                if name not in public and attempt.failed and not attempt.banned:
                    mistakes[name] = name_mistakes(name, attempt.trials, attempt.retry)
        session.problems = problems
        for name, item in running.items():
            marks[name] = grader.mark(
                item, public.get(name), hidden.get(name), mistakes.get(name, [])
            )
    for name, mark in marks.items():
        if mark.status != PASSED and hints:
            mark.output += _hints(items[name].exercise, hints)
    skipped = [
        f"This top-level line was skipped, at no cost in marks:\n{problem}"
        for problem in list(problems.values())[:3]
    ]
    return Result(
        [marks[name] for name in items if name in only or not only], submission.notes[:10] + skipped
    )


def _hints(exercise: Exercise, count: int) -> str:
    lines = [
        f"Hint {k} of {len(exercise.hints)}: {hint}"
        for k, hint in enumerate(exercise.hints[:count], 1)
    ]
    return "".join(
        f"\n{line}" for line in lines
    ) + f"\nRead: linreg-scratch lessons {exercise.lesson}" * bool(exercise.lesson)
