"""Judge one call from the plain data that came back."""

from typing import Any, NamedTuple

import numpy as np

from ..testing import Violation
from .comparison import NOT_RIGHT, Tolerance, checks_for
from .exercise import Check
from .inputs import Case
from .runner.session import Outcome


class Trial(NamedTuple):
    check: Check
    case: Case
    outcome: Outcome
    violation: Violation | None

    @property
    def failed(self) -> bool:
        return self.violation is not None

    @property
    def changed(self) -> int | None:
        """The position of the first argument that the function altered, if any."""
        if (after := self.outcome.after) is None:
            return None
        if not isinstance(after, tuple) or len(after) != len(self.case):
            return 0
        return next((k for k, pair in enumerate(zip(self.case, after)) if _differ(*pair)), None)


def _differ(before: Any, after: Any) -> bool:
    try:
        checks_for(before, Tolerance(within=0)).check(after, "")
    except Exception:
        return True
    return np.shape(before) != np.shape(after) if isinstance(before, np.ndarray) else False


def judge(check: Check, case: Case, outcome: Outcome) -> Trial:
    return Trial(check, case, outcome, _violation(check, case, outcome))


def _violation(check: Check, case: Case, outcome: Outcome) -> Violation | None:
    if outcome.stopped:
        return Violation(f"Your code {outcome.stopped}")
    if outcome.error:
        return Violation(
            f"{outcome.error.kind}: {outcome.error.text}\n{outcome.error.where}".strip()
        )
    if outcome.peak > check.max_bytes > 0:
        return Violation(f"It used over {check.max_bytes // 2**20} MiB for {len(case[0]):,} rows.")
    try:
        with np.errstate(all="ignore"):
            verdict = check.law(*case, outcome.value)
    except Violation as violation:
        return violation
    except AssertionError as error:  # From an instructor's own law.
        return Violation(str(error) or NOT_RIGHT)
    except Exception:  # A law has been proved on the solution, so the result is to blame.
        return Violation(
            "The result is not of the form that the task asks for.", "see the task", outcome.value
        )
    return Violation(NOT_RIGHT) if verdict is False or verdict is np.False_ else None
