"""Find the slip by experiment: make small edits to the student's code, and see if one cures it.

Most edits are ruled out on one small input. One that survives goes through all the public checks.
"""

import ast
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..attempts import UNCHANGED, Attempt
from ..inputs import size
from ..runner.session import Outcome
from ..runner.submission import parse
from ..trials import Trial, judge
from .edits import Edit, Function
from .slips import SUBSTITUTION

# The search is bounded by counts and not by time, so that it ends alike on every machine.
MAX_CANDIDATES, PAIRED, BATCH, MAX_PROOFS = 1200, 44, 100, 5
Candidate = tuple[Function, tuple[Edit, ...]]


class Change(NamedTuple):
    words: str  # The slip.
    where: str  # The student's line.
    mend: str


class Repair(NamedTuple):
    changes: list[Change]
    attempt: Attempt  # What the edited code does.


class Search:
    """For edits after which the check of these failures passes."""

    def __init__(self, attempt: Attempt, failures: list[Trial]) -> None:
        self.attempt, self.failures, self.proofs_left = attempt, failures, MAX_PROOFS
        self.is_stopped = False
        ordered = sorted(failures, key=lambda trial: size(trial.case))
        # A middling input rules out far more edits than the smallest does, and is still quick.
        middle = [trial for trial in ordered if size(trial.case) <= 30][-1:] or ordered[:1]
        passing = [t for t in attempt.trials if not t.failed and size(t.case) <= 30]
        self.probes = [*middle, *(t for t in ordered[:4] if size(t.case) < 100), *passing[-2:]]
        edits = [(f, edit) for f in _functions(attempt) for edit in f.edits()]
        if (
            sum(trial.failed for trial in attempt.trials) < 2
        ):  # Any other value might dodge one input.
            edits = [(f, edit) for f, edit in edits if edit.rank != SUBSTITUTION]
        edits = sorted(edits, key=lambda pair: pair[1].rank)[:MAX_CANDIDATES]
        self.singles: list[Candidate] = [(function, (edit,)) for function, edit in edits]
        self.seen: list[tuple[Any, list[Candidate]]] = []  # What they gave on the first probe.

    def by_one_edit(self) -> Repair | None:
        return self._first_of(self.singles)

    def by_two_edits(self) -> Repair | None:
        """After `by_one_edit`. Of the likely edits that change the result alike, one is kept."""
        telling = [same[0] for _, same in self.seen if len(same) < 6 and same[0][1][0].rank < 3]
        telling = sorted(telling, key=lambda candidate: candidate[1][0].rank)[:PAIRED]
        pairs: Any = itertools.combinations(telling, 2)
        if self.probes[0].outcome.error:  # Few edits stop a crash, so the other may be any.
            pairs = ((a, b) for b in self.singles[:150] for a in telling[:5])
        apart = (
            (function, (a, b))
            for (function, (a,)), (other, (b,)) in pairs
            if function is other and (a.stop <= b.start or b.stop <= a.start)
            if not (a.removes or b.removes)  # That could do away with the student's own method.
        )
        return self._first_of(list(apart))

    def leading_to(self, is_near: Callable[[Any], bool]) -> Iterator[Repair]:
        """After `by_one_edit`: the edits that make the first probe's result nearly right."""
        near = [
            same[0] for value, same in self.seen if not same[0][1][0].removes and is_near(value)
        ]
        near.sort(key=lambda candidate: candidate[1][0].rank)
        return (self._tried(*candidate) for candidate in near[:4])

    def _first_of(self, candidates: list[Candidate]) -> Repair | None:
        for start in range(0, len(candidates), BATCH):
            if self.proofs_left <= 0:
                break
            found, survivors = [], self._survivors(candidates[start : start + BATCH])
            for candidate in list(filter(_keeps_its_inputs, survivors))[: self.proofs_left]:
                self.proofs_left -= 1
                if not (repair := self._tried(*candidate)).attempt.failed - {UNCHANGED}:
                    return self._by_deleting(candidate) or repair
                found += [repair] if self._is_progress(candidate, repair.attempt) else []
            if found:
                return min(found, key=lambda repair: len(repair.attempt.failed))
        return None

    def _by_deleting(self, candidate: Candidate) -> Repair | None:
        """An edit may cure only by making its statement do nothing. Then that is what to say."""
        function, (edit, *others) = candidate
        deletions = [
            (f, edits)
            for f, edits in ([] if others else self.singles)
            if f is function and edits[0].deletes and edits[0].start <= edit.line < edits[0].stop
        ]
        for deletion in self._survivors(deletions[::-1])[:1]:
            if not (repair := self._tried(*deletion)).attempt.failed - {UNCHANGED}:
                return repair
        return None

    def _survivors(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        examiner, call = self.attempt.examiner, self.attempt.as_call()
        for k, probe in enumerate(self.probes):
            if not candidates or self.is_stopped:
                return []
            patches = [function.edited(*edits) for function, edits in candidates]
            results = examiner.session.survey(
                call, patches, probe.case, examiner.assignment.seconds
            )
            if results is None:  # An edit hung or crashed it.
                self.is_stopped, results = True, []
            if k == 0:
                self.seen += [(value, [candidates[j] for j in which]) for value, which in results]
            right = (w for v, w in results if not judge(probe.check, probe.case, Outcome(v)).failed)
            candidates = [candidates[j] for j in sorted(itertools.chain(*right))]
        return list(candidates)

    def _is_progress(self, candidate: Candidate, after: Attempt) -> bool:
        """An edit that leaves other faults must cure too many failures for that to be luck. Nor may
        it do so by turning off the step that has the fault, which removing the step would show."""
        function, edits = candidate
        cured = self.attempt.failed - {self.probes[0].check.title} >= after.failed - {UNCHANGED}
        if not cured or after.banned or after.stopped or len(self.failures) < 4:
            return False
        lines = {edit.start for edit in edits}
        removals = [
            (f, e)
            for f, e in self.singles
            if f is function and e[0].removes and e[0].start in lines
        ]
        return not any(edit.removes for edit in edits) and not self._survivors(removals)

    def _tried(self, function: Function, edits: tuple[Edit, ...]) -> Repair:
        before, patch = self.attempt, self.attempt.patch + _numbered(function, edits)
        after = Attempt(before.examiner, before.exercise, [""], before.replace, patch)
        changes = [self._described(function, edit) for edit in edits]
        return Repair(changes, after)

    def _described(self, function: Function, edit: Edit) -> Change:
        line = function.origins[max(k for k in function.origins if k <= edit.line)]
        where = self.attempt.examiner.submission.quote(function.place, line)
        if edit.advice:
            return Change(edit.words, where, f"{edit.advice}.")
        tidy = ast.unparse(parse(function.edited(edit))).split("\n")[edit.start].strip()
        return Change(edit.words, where, f"with:  {tidy[:200]}")


def _functions(attempt: Attempt) -> list[Function]:
    """The exercise's own code and its helpers, as they stand after any earlier repair."""
    submission, name = attempt.examiner.submission, attempt.exercise.name
    patched = {getattr(node, "name", ""): node for node in parse(attempt.patch).body}
    found = {
        node.name: (patched.get(node.name, node), place)
        for place, node in submission.statements
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    helpers = submission.reaches(name, set(found) - set(attempt.examiner.assignment.names))
    numpy = "np" if "import numpy as np" in submission.all_code else "__import__('numpy')"
    try:
        return [
            Function(*found[key], numpy) for key in [name, *sorted(helpers)[:3]] if key in found
        ]
    except (RecursionError, SyntaxError):
        return []


def _keeps_its_inputs(candidate: Candidate) -> bool:
    """An edit that ignores a parameter has only fitted itself to inputs that never vary it."""

    def inputs(code: str) -> set[str]:
        nodes = list(ast.walk(parse(code)))
        read = {ast.unparse(n) for n in nodes if isinstance(getattr(n, "ctx", None), ast.Load)}
        given = {node.arg for node in nodes if isinstance(node, ast.arg)}
        return {name for name in read if name in given or re.fullmatch(r"self\.\w+", name)}

    function, edits = candidate
    return inputs(function.edited()) <= inputs(function.edited(*edits))


def _numbered(function: Function, edits: tuple[Edit, ...]) -> str:
    """The edited code, with each statement back on the student's own line where there is room."""
    lines: list[str] = []
    for k, line in enumerate(function.edited(*edits).split("\n")):
        lines += [""] * (function.origins.get(k, 0) - 1 - len(lines)) + [line]
    return "\n".join(lines) + "\n"
