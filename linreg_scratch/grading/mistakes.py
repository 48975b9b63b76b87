"""Name a mistake, but only on evidence.

There are two kinds of evidence. Either the function returned just what a known wrong formula
returns, on every input; or an experiment cured it, such as giving it the same values as floats.
A wrong function that shows neither still fails. It just gets no name.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ..checks import Array
from ..linalg import norm
from ..linalg.elimination import elimination_steps
from ..testing import Violation, close, is_orthonormal, is_qr, rounding
from ..testing.properties import as_numbers, qr_factors
from . import laws, references
from .exercise import Case
from .imitations import IMITATIONS
from .trials import Trial


class Evidence(NamedTuple):
    trials: list[Trial]  # Those on floats, where no integer fault can blur the picture.
    failures: list[Trial]
    retry: Callable[[list[tuple[Trial, Case]]], list[Trial]]

    def cured_by(self, change: Callable[..., Case], failures: list[Trial] | None = None) -> bool:
        """Whether every failure passes once its input is changed in this way."""
        chosen = self.failures if failures is None else failures
        return bool(chosen) and not any(
            t.failed for t in self.retry([(t, change(*t.case)) for t in chosen])
        )

    def always(self, symptom: Callable[..., Any]) -> bool:
        """Whether every failure shows the symptom, a function of the arguments and the result."""
        return bool(self.failures) and all(_shows(symptom, trial) for trial in self.failures)

    def only_in(self, title: str) -> bool:
        return {trial.check.title for trial in self.failures} == {title}


def _shows(symptom: Callable[..., Any], trial: Trial) -> bool:
    """A symptom returns a truth, or else returns None and raises Violation when absent."""
    try:
        with np.errstate(all="ignore"):
            verdict = symptom(*trial.case, trial.outcome.value)
    except (Violation, ValueError, TypeError, IndexError, ArithmeticError):
        return False
    return not trial.outcome.error and (verdict is None or bool(verdict))


def _has_integers(case: Case) -> bool:
    return any(isinstance(arg, np.ndarray) and arg.dtype.kind == "i" for arg in case)


def _arrays(change: Callable[[Array], Array]) -> Callable[..., Case]:
    return lambda *case: tuple(change(arg) if isinstance(arg, np.ndarray) else arg for arg in case)


def name_mistakes(
    name: str, trials: list[Trial], retry: Callable[[list[tuple[Trial, Case]]], list[Trial]]
) -> list[str]:
    trials = [t for t in trials if not t.outcome.stopped]
    floats = [t for t in trials if name == "one_hot" or not _has_integers(t.case)]
    evidence = Evidence(floats, [t for t in floats if t.failed and not t.check.max_bytes], retry)
    found = []
    if whole := [t for t in trials if t.failed and _has_integers(t.case)]:
        as_floats = retry([(t, _arrays(lambda A: A.astype(float))(*t.case)) for t in whole])
        if any(not t.failed for t in as_floats):
            found.append(
                "integer powers overflow: the same values as floats pass, so convert X first"
                if name == "polynomial_features"
                else "you compute in an integer array: the same values as floats pass"
            )
    if any(t.changed is not None for t in trials):
        found.append("you overwrite the caller's array: work on a copy")
    if any(t.check.max_bytes and t.outcome.peak >= 8 * len(t.case[0]) ** 2 for t in trials):
        found.append("you build an n by n matrix, of which only the diagonal is needed")
    return found + list(_explanations(name, evidence))[:1] if evidence.failures else found


def _explanations(name: str, evidence: Evidence) -> Iterator[str]:
    errors = [t.outcome.error for t in evidence.failures]
    if evidence.always(lambda *args: args[-1] is None) and len(evidence.failures) > 3:
        yield "the function returns nothing: is `return` missing?"
    if all(
        e
        and any(
            words in e.text
            for words in (
                "array element with a sequence",
                "only 0-dimensional arrays",
                "ndim > 0 to a scalar",
            )
        )
        for e in errors
    ):
        yield (
            "you put an array, such as a 1 by 1 product, where one number belongs, which newer "
            "numpy refuses"
        )
    for words, wrong in IMITATIONS.get(name, {}).items():
        if len(evidence.failures) > 1 and all(
            _shows(_same_as(wrong), t) for t in evidence.trials if not t.check.max_bytes
        ):
            yield words
            return
    for words, test in SIGNS.get(name, {}).items():
        if test(evidence):
            yield words
            return
    square = [
        t.failed == (t.case[0].shape[0] != t.case[0].shape[1])
        for t in evidence.trials
        if t.check.weight > 1 and np.ndim(t.case[0]) == 2
    ]
    if square and all(square) and all(errors) and len(evidence.failures) < len(evidence.trials):
        yield (
            "you assume a square matrix: it fails just when the numbers of rows and columns differ"
        )
    elif (
        name != "gradient_descent"
        and evidence.only_in("tiny and huge scales")
        and evidence.cured_by(_arrays(lambda A: A / (norm(A) or 1)))
    ):
        yield (
            "the result depends on the units: the same input at ordinary size passes, as when a "
            "number is compared with, or added to, a fixed small one"
        )


def _same_as(wrong: Callable[..., Any]) -> Callable[..., None]:
    def same(*args: Any) -> None:
        expected = np.asarray(wrong(*args[:-1]), dtype=float)
        if np.isfinite(
            expected
        ).all():  # Otherwise the wrong formula says nothing about this input.
            close(
                args[-1],
                expected,
                1e-6 * abs(expected).max(initial=0) + 1e-12 * (abs(expected).max(initial=0) == 0),
            )

    return same


def _pivot_order(A: Array, b: Array) -> Case:
    rows = np.arange(len(A))
    for k, (pivot, _) in enumerate(elimination_steps(A, b)):
        rows[[k, pivot]] = rows[[pivot, k]]
    return A[rows], b[rows]


def _is_classical(A: Array, result: Any) -> None:
    """QR = A holds, and each Rₖⱼ was measured against the original column."""
    laws.product(A, result)
    Q, R = qr_factors(A, result)
    close(np.triu(R, 1), np.triu(Q.T @ A, 1), rounding(A) * norm(A))


def _not_triangular_in(columns: slice) -> Callable[[Array, Any], bool]:
    def symptom(A: Array, result: Any) -> bool:
        laws.product(A, result)
        Q, R = qr_factors(A, result)
        is_orthonormal(Q)
        stray = abs(np.tril(R, -1)) > rounding(A) * norm(A)
        return bool(stray[:, columns].sum() == stray.sum() > 0)

    return symptom


def _without_zeros(A: Array) -> Case:
    return (A + 1e-3 * norm(A) * np.cos(np.arange(A.size) ** 2).reshape(A.shape),)


def _only_constant_columns_wrong(train: Array, new: Array, result: Any) -> None:
    varying = np.ptp(train, axis=0) > 0
    if varying.any():
        laws.standardize(train[:, varying], new[:, varying], as_numbers(result)[:, varying])


def _columns_as_sets(X: Array, degree: int, result: Any) -> tuple[int, bool]:
    """How many columns the result has to spare, and whether it has just the right ones."""
    actual, expected = as_numbers(result), references.polynomial_features(X, degree)
    same: Any = np.isclose(actual[:, :, None], expected[:, None, :], rtol=1e-9, atol=0).all(axis=0)
    return actual.shape[1] - expected.shape[1], bool(
        same.any(axis=0).all() and same.any(axis=1).all()
    )


def _loses_kappa_squared(X: Array, y: Array, result: Any) -> None:
    if rounding(X) * np.linalg.cond(X) ** 2 < 1:  # Beyond that the normal equations give anything.
        laws.normal_equations(X, y, result)


def _transposed(evidence: Evidence) -> bool:
    return evidence.always(lambda A, L: laws.cholesky(A, as_numbers(L).T))


_SWAPPED = {
    "you return R, Q in place of Q, R": lambda e: e.always(
        lambda A, result: is_qr(A, result[::-1], np.linalg.cond(A))
    ),
    "you return one matrix, but the task asks for both Q and R": lambda e: e.always(
        lambda A, result: np.ndim(result) == 2
    ),
}
SIGNS: dict[str, dict[str, Callable[[Evidence], bool]]] = {
    "polynomial_features": {
        "the columns are right but in another order": lambda e: e.always(
            lambda *args: _columns_as_sets(*args) == (0, True)
        ),
        "you repeat columns, such as ab and ba": lambda e: e.always(
            lambda *args: (found := _columns_as_sets(*args))[0] > 0 and found[1]
        ),
    },
    "standardize": {
        (
            "a constant column goes wrong: it should only be centred, and its computed deviation "
            "may be 1e-17, not 0"
        ): lambda e: e.only_in("constant columns") and e.always(_only_constant_columns_wrong),
    },
    "solve": {
        (
            "no partial pivoting: it passes when the rows are given with the largest pivots "
            "already in place"
        ): lambda e: (
            all(t.check.title != "ordinary inputs" for t in e.failures) and e.cured_by(_pivot_order)
        ),
    },
    "cholesky": {"you return the upper factor Lᵀ in place of L": _transposed},
    "modified_gram_schmidt": {
        **_SWAPPED,
        (
            "this is classical Gram-Schmidt: each projection is measured against the original "
            "column"
        ): lambda e: e.only_in("stability") and e.always(_is_classical),
    },
    "householder_qr": {
        **_SWAPPED,
        "you return Qᵀ in place of Q": lambda e: e.always(
            lambda A, result: is_qr(A, (as_numbers(result[0]).T, result[1]))
        ),
        "you stop one column early: a tall matrix needs its last column reflected too": lambda e: (
            any(t.check.title == "R is upper triangular" for t in e.failures)
            and e.always(_not_triangular_in(slice(-1, None)))
        ),
        (
            "the sign is 0 when the leading entry is 0, so that column is not cleared: use "
            "np.copysign"
        ): lambda e: (
            e.only_in("integers and zeros")
            and e.always(_not_triangular_in(slice(None)))
            and e.cured_by(_without_zeros)
        ),
    },
    "qr_least_squares": {
        (
            "this is only as accurate as the normal equations, as happens with XᵀX or with "
            "Gram-Schmidt's Qᵀy"
        ): lambda e: (
            e.only_in("stability")
            and all(t.outcome.error or _shows(_loses_kappa_squared, t) for t in e.failures)
        ),
    },
}
