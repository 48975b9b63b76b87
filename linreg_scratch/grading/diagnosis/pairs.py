"""Find one of two mistakes: an edit after which the results show just a known one."""

from typing import Any

from ..runner.session import Outcome
from .evidence import Evidence
from .forms import forms
from .repair import Repair, Search
from .slips import REARRANGEMENTS, TRANSPOSE


def beside_another(search: Search, main: Evidence) -> Repair | None:
    """The other may be a mistake of form, or a wrong formula.

    Many wrong formulas are the right one less a step, so an edit that could turn a step off would
    arrive at one whatever the student's own mistake.
    """
    probe, attempt = search.probes[0], search.attempt
    if probe.check is not main.exercise.checks[0] and len(main.failures) < 8:
        return None  # With so few failures, a chance cure is likely.
    mends = [mend for _, mend in forms(main, excesses=False)]
    formulas = main.exercise.wrong_formulas.values()

    def is_near(value: Any) -> bool:
        one = main.within([probe._replace(outcome=Outcome(value))])
        return any(map(one.imitated, formulas)) or any(not one.mended(m).failures for m in mends)

    for repair in search.leading_to(is_near):
        trials = [t for t in repair.attempt.trials if t.check.inputs is probe.check.inputs]
        after = Evidence(attempt.exercise, trials, repair.attempt.retry)
        # Transposing a lone matrix, and then transposing it back, would name two false mistakes.
        is_undone = repair.changes[0].words == TRANSPOSE and not main.exercise.parts
        if not after.failures or repair.attempt.stopped or is_undone:
            continue
        if any(not after.mended(mend).failures for mend in mends):
            return repair
        if any(map(after.imitated, formulas)) and repair.changes[0].words in REARRANGEMENTS:
            return repair
    return None
