"""Grade one submission: run each exercise's checks, and decide every verdict here.

Public inputs are all tried before any hidden one. What comes back after that is reduced to pass
or fail, so no exception, print or stored value can carry a hidden input into the feedback.
"""

from collections.abc import Sequence

from ..errors import LinregError, listing, unknown
from .answers import collect
from .assignment import Assignment, Item
from .attempts import Attempt, Examiner, earned_share
from .diagnosis.example import illustrate
from .diagnosis.naming import Mistake, diagnose
from .exercise import Exercise
from .explanation import not_from_scratch, reading, verdicts
from .feedback import FAILED, NOT_STARTED, PASSED, Mark, Result
from .runner.absences import reasons
from .runner.interpreter import Launcher
from .runner.session import Session
from .runner.submission import Submission
from .trials import Trial

MISPLACED = "the function is misnamed or misplaced"


class _Grader(Examiner):
    """Turns attempts into marks and feedback."""

    def marks(self, items: dict[str, Item], wanted: Sequence[str], thorough: bool) -> list[Mark]:
        """The other items are run only to learn whether the wanted ones can rely on them."""
        unrun = {name: self.without_running(item) for name, item in items.items()}
        running = {name: item for name, item in items.items() if not unrun[name]}
        self.unsound = set(items)
        public = {
            name: self.best_attempt(item.exercise, [""])
            for name, item in running.items()
            if item.visibility == "visible"
        }
        examples = {name: illustrate(public[name], thorough) for name in wanted if name in public}
        known_problems = dict(self.session.problems)
        hidden = {
            name: self.hidden_attempt(item, public.get(name)) for name, item in running.items()
        }
        # Experiments on the student's code come last, so that no mark can depend on them.
        attempts = {name: public.get(name) or hidden.get(name) for name in wanted}
        mistakes = {
            name: diagnose(attempt, thorough) for name, attempt in attempts.items() if attempt
        }
        self.session.problems = known_problems  # What a later reload said could quote an input.
        return [
            unrun[name]
            or self.mark(
                items[name], public.get(name), hidden[name], mistakes[name], examples.get(name)
            )
            for name in wanted
        ]

    def hidden_attempt(self, item: Item, public: Attempt | None) -> Attempt | None:
        """Run the private inputs, and for an exercise that is not visible the public ones too."""
        is_drawn = any(check.inputs.draws for check in item.exercise.checks)
        private = [self.assignment.seed] if self.assignment.seed and is_drawn else []
        if public is None:
            return self.best_attempt(item.exercise, ["", *private])
        if not private or public.share == 0 or public.stopped:
            return None
        attempt = self.best_attempt(item.exercise, private)
        if public.share < 1:
            self.unsound.add(item.exercise.name)
        return attempt

    def without_running(self, item: Item) -> Mark | None:
        """The mark for what is broken, absent, still a stub, or for a person to judge."""
        name, submission = item.exercise.name, self.submission
        if item.exercise.is_for_a_person:
            return collect(item, self.session)
        if name in submission.broken and (
            name not in self.session.defined or name in submission.stubs
        ):
            return item.mark(
                FAILED, 0, submission.broken[name], ["the function has a syntax error"]
            )
        if used := item.exercise.avoided and item.exercise.avoided & submission.operations(name):
            text = f"Not from scratch: it uses {listing(sorted(used))}, which the task rules out."
            return item.mark(FAILED, 0, text, ["it is not from scratch"])
        if name in self.session.defined and name not in submission.stubs:
            return None
        if not item.exercise.is_called:
            return self.unset(item)
        if reason := next(reasons(submission, name, self.assignment.names), None):
            return item.mark(FAILED, 0, f"There is no {name} to call. {reason}", [MISPLACED])
        if name in submission.stubs:
            return item.mark(NOT_STARTED, 0, "Not started.")
        if submission.attempts(name):
            lines = ["It could not be defined as a function.", *self.session.problems.values()]
            return item.mark(FAILED, 0, "\n".join(lines[:4]))
        absent = f"Not started: {submission.name} has no {item.exercise.kind} called {name}."
        return item.mark(NOT_STARTED, 0, absent)

    def unset(self, item: Item) -> Mark:
        name = item.exercise.name
        if not (setters := self.submission.setters(name)):
            return item.mark(NOT_STARTED, 0, f"Not started: nothing sets {name}.")
        failures = self.session.failures_up_to(setters[-1])
        return item.mark(FAILED, 0, "\n".join([f"{name} was never set.", *failures]))

    def mark(
        self,
        item: Item,
        public: Attempt | None,
        hidden: Attempt | None,
        mistakes: list[Mistake],
        example: Trial | None,
    ) -> Mark:
        exercise, attempts = item.exercise, [attempt for attempt in (public, hidden) if attempt]
        if any(attempt.banned for attempt in attempts):
            text = not_from_scratch(exercise, public)
            return item.mark(FAILED, 0, text, ["it is not from scratch"])
        if public and all(
            t.outcome.error and t.outcome.error.kind == "NotImplementedError" for t in public.trials
        ):
            return item.mark(NOT_STARTED, 0, "Not started.")
        failed = {title for attempt in attempts for title in attempt.failed}
        lines = [
            f"Mistake: {m.words}.\n{m.evidence}".replace("?.\n", "?\n").rstrip() for m in mistakes
        ]
        lines += verdicts(exercise, failed, public, example)
        if public and (replaced := [name for name in public.replace if name in self.unsound]):
            lines.append(
                f"A right version of {listing(replaced)} was used, so faults there cost "
                "nothing here."
            )
        lines += reading(exercise, failed) if failed else []
        share, named = earned_share(exercise, failed), [mistake.words for mistake in mistakes]
        mark = item.mark(FAILED if failed else PASSED, share, "\n".join(lines), named)
        mark.timed_out = any("ran out of time" in attempt.stopped for attempt in attempts)
        return mark


def grade(
    submission: Submission,
    assignment: Assignment | None = None,
    only: Sequence[str] = (),
    hints: int = 0,
    launch: Launcher | None = None,
    thorough: bool = True,
) -> Result:
    """Grade an assignment's exercises (by default, the starter file's), or only some of them.

    The submission runs in a confined child process, unless `launch` makes another Interpreter.
    If not `thorough`, it is quicker: a failing input is not shrunk, and a known mistake's line is
    not sought. Marks and names are the same.
    """
    if launch is None:
        from .runner.process import Child  # A browser cannot import this.

        launch = Child
    assignment = (assignment or Assignment.for_file(submission, only)).for_student(submission.owner)
    marks, sessions = dict[str, Mark](), list[Session]()
    for libraries, wanted in _by_libraries(assignment, only).items():
        items = _with_prerequisites(submission, assignment, wanted)
        with Session(submission, assignment.needs(wanted, libraries), launch) as session:
            assignment.draw_inputs([name for name in items if submission.attempts(name)])
            session.load()
            marks.update(
                zip(wanted, _Grader(submission, assignment, session).marks(items, wanted, thorough))
            )
        sessions.append(session)
    for name, mark in marks.items():
        if mark.status in (FAILED, NOT_STARTED) and hints > 0:
            mark.output += _hints(assignment.items[name].exercise, hints, mark.status)
    # Where a library is barred, the lines that use it may fail. That is no fault of theirs.
    everywhere = set.intersection(*(set(session.problems) for session in sessions))
    problems = [problem for k, problem in sessions[0].problems.items() if k in everywhere][:3]
    cost = "" if any(mark.status == FAILED for mark in marks.values()) else ", at no cost in marks"
    skipped = [f"This top-level line was skipped{cost}:\n{problem}" for problem in problems]
    in_order = [marks[name] for name in assignment.names if name in marks]
    return Result(in_order, submission.notes[:10] + skipped, all(s.timed_out for s in sessions))


def _by_libraries(assignment: Assignment, only: Sequence[str]) -> dict[tuple[str, ...], list[str]]:
    """Exercises that allow different libraries run in different processes."""
    for name in only:
        if name not in assignment.items:
            raise LinregError(unknown("exercise", name, assignment.names))
    groups: dict[tuple[str, ...], list[str]] = {}
    for name in assignment.names:
        if name in only or not only:
            groups.setdefault(assignment.libraries_for(name), []).append(name)
    return dict(sorted(groups.items(), key=lambda group: -len(group[0])))


def _with_prerequisites(
    submission: Submission, assignment: Assignment, wanted: Sequence[str]
) -> dict[str, Item]:
    called = [name for name, item in assignment.items.items() if item.exercise.is_called]
    needed = set(wanted)
    for name in set(wanted) & set(called):
        needed.update(submission.reaches(name, called[: called.index(name)]))
    return {name: item for name, item in assignment.items.items() if name in needed}


def _hints(exercise: Exercise, count: int, status: str) -> str:
    shown = enumerate(exercise.hints[:count], 1)
    lines = [f"Hint {k} of {len(exercise.hints)}: {hint}" for k, hint in shown]
    lines += reading(exercise, set()) if status == NOT_STARTED else []
    return "".join(f"\n{line}" for line in lines)
