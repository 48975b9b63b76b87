"""Mistakes that show as a relation between a result and the right one, on every input."""

import itertools
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from ...checks import Array
from ...testing.properties import as_numbers, shaped
from ..exercise import Exercise
from ..inputs import Case
from .evidence import INAPPLICABLE, Evidence

# What the result is, and how it comes from the right one.
FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "the result has the wrong sign": lambda x: -x,
    "the result is the square of the right one: a square root is missing": lambda x: x**2,
    "the result is the square root of the right one": np.sqrt,
    "the result is upside down: it is 1 over the right one": lambda x: 1 / np.asarray(x),
    "the result is 1 minus the right one": lambda x: 1 - x,
    "the result has lost its signs": abs,
    "the result is scaled to length 1": lambda x: x / np.linalg.norm(x),
    "you return the sum of the entries, not the entries": np.sum,
    "you return the mean of the entries, not the entries": lambda x: x.sum() / x.size,
    "you return only the largest entry": np.max,
    "you return the length of the right vector, not the vector": np.linalg.norm,
    "you return only the first entry or row, as when `return` is inside a loop": lambda x: x[0],
    "you return only the last entry or row": lambda x: x[-1],
    "the result is flattened, but should have rows and columns": lambda x: x[:, :].ravel(),
    "the entries are sorted, but should keep their order": lambda x: np.sort(x, axis=0),
    "the first entry or row is missing": lambda x: x[1:],
    "the last entry or row is missing": lambda x: x[:-1],
    "the result is transposed: its rows should be columns": lambda x: x[:, :].T,
    "the entries or rows are in reverse order": lambda x: x[::-1],
    "negative values are cut off at 0": lambda x: np.maximum(x, 0),
    "the first column is missing": lambda x: x[:, 1:],
    "the last column is missing": lambda x: x[:, :-1],
}
# Counts that are often confused, in terms of the rows n and the columns p.
COUNTS: dict[str, Callable[[int, int], int]] = {
    "1": lambda n, p: 1,
    "n": lambda n, p: n,
    "p": lambda n, p: p,
    "(n - 1)": lambda n, p: n - 1,
    "(n - p)": lambda n, p: n - p,
    "(p - 1)": lambda n, p: p - 1,
    "(p + 1)": lambda n, p: p + 1,
    "(n - 2)": lambda n, p: n - 2,
    "(n + 1)": lambda n, p: n + 1,
    "(n - p - 1)": lambda n, p: n - p - 1,
    "(n - p + 1)": lambda n, p: n - p + 1,
}


def by_relation(evidence: Evidence) -> list[str]:
    """A relation to the right results; or else, as a second mistake, to a wrong formula's."""
    if words := _relation(evidence, evidence.exercise.reference):
        return [words]
    # Two mistakes spoil nearly every result. If they do not, one has only undone the other.
    is_spoilt = len(evidence.failures) > len(evidence.trials) / 2
    for first, wrong in evidence.exercise.wrong_formulas.items() if is_spoilt else ():
        if words := _relation(evidence, wrong):
            return [
                first,
                f"besides that, {words.replace('the right one', 'what that alone gives')}",
            ]
    return []


def _relation(evidence: Evidence, version: Callable[..., Any]) -> str | None:
    most = max(2, len(evidence.failures) / 2)
    for words, function in FUNCTIONS.items():
        if len(evidence.imitated(version, function)) > most:
            return words
    found = pairs(evidence, version)
    for test in (precision, factor, one_place, signs, scrambled):
        if described := test(found):
            return described
    for words, wrong in misreadings(evidence.exercise, version, evidence.failures[-1].case):
        if len(evidence.imitated(wrong)) > most:
            return words
    return None


def misreadings(
    exercise: Exercise, version: Callable[..., Any], case: Case
) -> Iterator[tuple[str, Callable[..., Any]]]:
    """Wrong formulas for any exercise: this version's answer to a slightly different input."""
    if exercise.small is None:  # An instructor's solution could hang on such inputs.
        return
    names = list(exercise.named(case))

    def changed(change: Callable[[Any], Any], *places: int) -> Callable[..., Any]:
        return lambda *case: version(*(change(a) if k in places else a for k, a in enumerate(case)))

    arrays = [k for k, arg in enumerate(case) if isinstance(arg, np.ndarray) and arg.ndim]
    if version is not exercise.reference:  # Beside another mistake, only a miscount is likely.
        arrays = []
    for k, (name, arg) in enumerate(zip(names, case)):
        for words, change in _changes(arg, k in arrays).items():
            yield words.format(it=name), changed(change, k)
    for j, k in itertools.combinations(arrays, 2):
        yield f"you have swapped {names[j]} and {names[k]}", _swapped(version, j, k)
    if arrays:
        yield "you leave out the first row of the data", changed(lambda A: A[1:], *arrays)
        yield "you leave out the last row of the data", changed(lambda A: A[:-1], *arrays)
        yield "you centre the data, which is to be used as given", changed(_centred, *arrays)


def _changes(arg: Any, is_array: bool) -> dict[str, Callable[[Any], Any]]:
    if isinstance(arg, int):
        return {
            "you use {it} - 1 for {it}": lambda k: k - 1,
            "you use {it} + 1 for {it}": lambda k: k + 1,
        }
    changes: dict[str, Callable[[Any], Any]] = {
        "{it} counts twice as much as it should": lambda x: 2 * x,
        "{it} counts half as much as it should": lambda x: x / 2,
        "you use the square of {it}": lambda x: x**2,
        "you use the square root of {it}": np.sqrt,
    }
    if not is_array:
        return changes if isinstance(arg, float) else {}
    changes = {
        "you centre {it}, which is to be used as given": _centred,
        "you standardize {it}, which is to be used as given": lambda A: _centred(A) / A.std(0),
        "you lose the signs of {it}": abs,
    }
    if arg.ndim == 2:
        changes["you use the transpose of {it}, with its rows for columns"] = np.transpose
        changes["you leave out the first column of {it}"] = lambda A: A[:, 1:]
        changes["you leave out the last column of {it}"] = lambda A: A[:, :-1]
        changes["you use only the first column of {it}"] = lambda A: A[:, :1]
        changes["you add an intercept, but {it} is to be used as given"] = _with_ones
    return changes


def _centred(A: Array) -> Array:
    return np.asarray(A - A.mean(axis=0))


def _with_ones(A: Array) -> Array:
    wider = np.column_stack([np.ones(len(A)), A])
    return wider if len(A) > wider.shape[1] and np.linalg.cond(wider) < 1e4 else wider * np.nan


def _swapped(version: Callable[..., Any], j: int, k: int) -> Callable[..., Any]:
    return lambda *case: version(*(case[{j: k, k: j}.get(i, i)] for i in range(len(case))))


def pairs(evidence: Evidence, version: Callable[..., Any]) -> list[tuple[Case, Array, Array]]:
    """For each trial: its case, what a version gives, and the result. Empty, unless all compare."""
    found = []
    for trial in evidence.trials:
        try:
            if (value := evidence.value(version, trial.case)) is not None:
                right = as_numbers(value)
                found.append((trial.case, right, shaped(trial.outcome.value, right.shape)))
        except INAPPLICABLE:
            return []
    return found if len(found) > 2 else []


def factor(found: list[tuple[Case, Array, Array]]) -> str | None:
    """A factor or an offset that is the same everywhere, or that follows the input's size."""
    found = [(case, right, got) for case, right, got in found if abs(right).max(initial=0) > 1e-9]
    if len(found) < 3:
        return None
    offsets = np.concatenate([np.ravel(got - right) for _, right, got in found])
    if abs(offsets[0]) > 1e-6 and np.allclose(offsets, offsets[0], rtol=1e-6, atol=0):
        return f"every value is {abs(offsets[0]):.6g} too {'large' if offsets[0] > 0 else 'small'}"
    ratios = np.array([np.vdot(got, right) / np.vdot(right, right) for _, right, got in found])
    for ratio, (_, right, got) in zip(ratios, found):
        if np.isfinite(ratio) and not np.allclose(got, ratio * right, 0, 1e-7 * abs(got).max()):
            return None
    if np.allclose(ratios, 1, rtol=1e-4) or not ratios.any():
        return None
    if np.allclose(ratios, ratios[0], rtol=1e-6, atol=0):
        near = Fraction(ratios[0]).limit_denominator(100)
        shown = near if np.isclose(float(near), ratios[0], 1e-6, 0) else f"{ratios[0]:.6g}"
        return f"the result is always {shown} times the right one"
    return _by_size(ratios, [case for case, _, _ in found])


def _by_size(ratios: Array, cases: list[Case]) -> str | None:
    shapes = [
        max((getattr(arg, "shape", ()) for arg in case), key=lambda s: (len(s), s))
        for case in cases
    ]
    n, p = np.array([(*shape, 1, 1)[:2] for shape in shapes]).T
    for (above, top), (below, bottom) in itertools.permutations(COUNTS.items(), 2):
        quotient = np.ones(len(n)) * top(n, p) / bottom(n, p)
        words = above if below == "1" else f"{above} / {below}"
        for values, shown in ((quotient, words), (np.sqrt(quotient), f"√({words})")):
            is_defined = np.isfinite(values) & (values > 0)
            is_telling = np.count_nonzero(values[is_defined] != 1) > max(2, len(n) / 3)
            if is_telling and np.allclose(ratios[is_defined], values[is_defined], 1e-6, 0):
                sizes = "n rows and p columns" if "p" in words else "n rows"
                return f"a count is wrong: for {sizes}, the result is {shown} times the right one"
    return None


def precision(found: list[tuple[Case, Array, Array]]) -> str | None:
    """Results that are right to some digits, and are then cut off."""
    if not found or not all(np.isfinite(got).all() for _, _, got in found):
        return None
    right, got = (np.concatenate([np.ravel(row[k]) for row in found]) for k in (1, 2))
    if np.allclose(got, right, rtol=1e-14, atol=0):  # The fault is not in the numbers.
        return None
    for decimals in range(13):
        if (
            np.array_equal(got, got.round(decimals))
            and abs(got - right).max() <= 0.51 / 10**decimals
        ):
            return f"you round the result to {decimals} decimals, which loses digits"
    is_near = all(np.allclose(b, a, 0, 1e-2 * abs(a).max(initial=0) + 1e-6) for _, a, b in found)
    if is_near and np.array_equal(got, got.astype(np.float32)):
        return "you compute in float32, which keeps only about 7 digits"
    return None


def scrambled(found: list[tuple[Case, Array, Array]]) -> str | None:
    is_sorted_alike = (np.allclose(np.sort(a, None), np.sort(b, None)) for _, a, b in found)
    if sum(not np.allclose(a, b) for _, a, b in found) > 2 and all(is_sorted_alike):
        return "the entries are right but in the wrong places, as after a reshape or a reordering"
    return None


def signs(found: list[tuple[Case, Array, Array]]) -> str | None:
    def agree(change: Callable[[Array], Array]) -> int:
        room = (1e-6 * abs(right).max(initial=0) for _, right, _ in found)
        return sum(
            np.allclose(change(a), change(b), 0, atol) for (_, a, b), atol in zip(found, room)
        )

    if agree(np.abs) == len(found) > agree(np.asarray) + 1:
        return "the sizes are right, but on some inputs a sign is lost or wrong"
    return None


PLACES: dict[str, Any] = {
    "first entry or row": np.s_[0],
    "last entry or row": np.s_[-1],
    "first column": np.s_[:, 0],
    "last column": np.s_[:, -1],
}


def one_place(found: list[tuple[Case, Array, Array]]) -> str | None:
    """All is right but one end, which is still 0."""
    larger = [(right, got) for _, right, got in found if min(right.shape, default=0) > 1]
    for words, place in PLACES.items() if len(larger) > 2 else ():
        try:
            skipped = [right.copy() for right, _ in larger]
            for values in skipped:
                values[place] = 0
        except IndexError:
            continue
        if all(np.allclose(got, values) for (_, got), values in zip(larger, skipped)):
            return f"the {words} is never computed: a loop stops too early or starts too late"
    return None
