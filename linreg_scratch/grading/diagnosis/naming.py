"""Name a mistake, but only on evidence.

The results may be those of a known wrong formula, or stand in one relation to the right ones, on
every input. Or an experiment may cure them: a change to the input, or a small edit to the code.
A wrong function that shows none of these still fails. It just gets no name.
"""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ..attempts import Attempt
from ..runner.interpreter import TIMED_OUT
from ..trials import Trial
from .conditions import crashes, habits, plain_faults, special_inputs, usual_step
from .evidence import Evidence, has_integers, is_finite
from .forms import forms, shapes
from .pairs import beside_another
from .relations import by_relation, pairs, precision
from .repair import Repair, Search
from .sensitivity import responses

MAX_REPAIRS = 2
UNREPEATABLE = {"empty", "empty_like", "ndarray", "random"}


class Mistake(NamedTuple):
    words: str
    evidence: str = ""  # The student's line, and the edit that cures it.


class Account(NamedTuple):
    """Mistakes, and the failures that they leave unexplained."""

    words: list[str]
    rest: Evidence | None = None


def diagnose(attempt: Attempt, thorough: bool) -> list[Mistake]:
    """If `thorough`, the faulty line is sought even when the results alone give the name."""
    if not attempt.failed or attempt.banned:
        return []
    with np.errstate(all="ignore"):
        found: dict[str, Mistake] = {}
        for mistake in _mistakes(attempt, MAX_REPAIRS, thorough):
            found.setdefault(mistake.words, mistake)
    if attempt.stopped == TIMED_OUT:
        return [*found.values(), Mistake("it runs out of time, as when a loop never ends")]
    return list(found.values())


def _evidence(attempt: Attempt) -> Evidence:
    """The public trials only, since what is said of them will be shown."""
    public = {id(case) for check in attempt.exercise.checks for case in check.inputs.cases()}
    trials = [t for t in attempt.trials if id(t.case) in public and not t.outcome.stopped]
    return Evidence(attempt.exercise, trials, attempt.retry)


def _mistakes(attempt: Attempt, repairs: int, thorough: bool = False) -> Iterator[Mistake]:
    exercise, evidence = attempt.exercise, _evidence(attempt)
    is_repeatable = not attempt.examiner.submission.operations(exercise.name) & UNREPEATABLE
    found = list(habits(evidence, is_repeatable))
    trials = [trial for trial in evidence.trials if not trial.check.max_bytes]
    if exercise.integer_mistake in found and not all(has_integers(t.case) for t in trials):
        trials = [t for t in trials if not has_integers(t.case)]  # They would blur the picture.
    if (evidence := evidence.within(trials)).failures:
        yield from _explain(attempt, evidence, repairs, thorough)
    yield from map(Mistake, found)


def _explain(
    attempt: Attempt, evidence: Evidence, repairs: int, thorough: bool
) -> Iterator[Mistake]:
    """The most telling account comes first: a known mistake, a faulty line, a relation, a clue."""
    main = _main(evidence)
    account = _known(evidence, evidence) or _known(main, evidence)
    is_explained = account is not None and account.rest is None
    # An edit could give a fixed question's answer away.
    may_edit = repairs and not (attempt.stopped or attempt.exercise.is_fixed)
    search = Search(attempt, main.failures) if may_edit and (thorough or not is_explained) else None
    if is_explained or attempt.exercise.is_fixed:
        cure = search.by_one_edit() if search else None
        where = next(_told(cure)).evidence if cure and not cure.attempt.failed else ""
        yield from (Mistake(words, where) for words in (account.words if account else ()))
        return
    repair = search.by_one_edit() if search else None
    # Edited code runs after the hidden inputs, so no number that it returns may be quoted.
    related = [] if account or repair or attempt.patch else by_relation(main)
    if search and not (account or repair or related or attempt.patch):
        repair = beside_another(search, main) or search.by_two_edits()
    if repair:
        told = list(_told(repair))
        told = [told[0]._replace(words=account.words[0])] if account else told
        hidden = list(_mistakes(repair.attempt, repairs - 1))  # One slip can hide another.
        lines = [{m.evidence.partition("\n")[0] for m in found} - {""} for found in (told, hidden)]
        if not lines[0] & lines[1]:  # Otherwise the second edit only makes up for the first.
            yield from [*told, *hidden]
            return
    if account and account.rest:
        yield from map(Mistake, account.words + _breakdowns(account.rest))
    else:
        yield from map(Mistake, related or _misplaced(main) or _clue(evidence) or _clue(main))


def _breakdowns(rest: Evidence) -> list[str]:
    """A wrong number may be the first mistake's doing, but NaN or an exception needs a second."""
    signs = () if any(map(is_finite, rest.failures)) else rest.exercise.signs.items()
    return [words for words, test in signs if test(rest)][:1]


def _misplaced(main: Evidence) -> list[str]:
    """A tuple or a layout that must be mended to give the right shape, with wrong numbers too."""

    def fits(trial: Trial) -> bool:
        right = main.value(main.exercise.reference, trial.case)
        return bool(shapes(trial.outcome.value) == shapes(right))

    for words, mend in () if fits(main.failures[-1]) else forms(main, excesses=False):
        if (mended := main.mended(mend)).failures and all(map(fits, mended.trials)):
            more = _known(mended, mended)
            return [words, *(more.words if more else ())]
    return []


def _told(repair: Repair) -> Iterator[Mistake]:
    is_whole = len(repair.changes) == 1 and not repair.attempt.failed
    for words, where, mend in repair.changes:
        evidence = f"    {where}\n    It {'passes' if is_whole else 'does better'} {mend}"
        yield Mistake(repair.attempt.exercise.wordings.get(words, words), evidence)


def _main(evidence: Evidence) -> Evidence:
    """The trials on the same inputs as the first check that fails."""
    inputs = evidence.failures[0].check.inputs
    return evidence.within([trial for trial in evidence.trials if trial.check.inputs is inputs])


def _known(evidence: Evidence, whole: Evidence) -> Account | None:
    """What the results alone show. `whole` also has any trials that the evidence leaves out."""
    exercise = evidence.exercise
    for words in plain_faults(evidence) if exercise.is_called else ():
        return Account([words])
    if account := _by_formula(evidence, whole):
        return account
    for words, test in exercise.signs.items() if evidence is whole else ():
        if test(evidence):
            return Account([words])
    if exercise.is_fixed:
        return None
    for words in special_inputs(evidence) if evidence.only_in("tiny and huge scales") else ():
        return Account([words], evidence)  # The line is still to be found.
    if lost := precision(pairs(evidence, exercise.reference)):
        return Account([lost])
    probe = _main(evidence).failures[-1]
    for words, mend in forms(evidence):
        if (
            not evidence.within([probe]).mended(mend).failures
            and not evidence.mended(mend).failures
        ):
            rest = whole.mended(mend)
            return Account([words], rest if rest.failures else None)
    return None


def _by_formula(evidence: Evidence, whole: Evidence) -> Account | None:
    for words, wrong in evidence.exercise.wrong_formulas.items():
        if explained := set(map(id, evidence.imitated(wrong))):
            rest = whole.within([trial for trial in whole.trials if id(trial) not in explained])
            return Account([words], rest if rest.failures else None)
    return None


def _clue(evidence: Evidence) -> list[str]:
    clues = (words for words, test in evidence.exercise.clues.items() if test(evidence))
    general = usual_step(evidence), responses(evidence), crashes(evidence)
    return list(islice(chain(special_inputs(evidence), clues, *general), 1))
