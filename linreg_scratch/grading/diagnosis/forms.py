"""Mistakes in the form of a result: what is right is there, but packed or laid out wrongly."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...testing.properties import Violation, as_numbers
from .evidence import Evidence

Mend = Callable[[Any], Any]
ORDINALS = ("first", "second", "third", "fourth")


def _matrix(value: Any) -> Any:
    if (array := as_numbers(value)).ndim != 2:
        raise ValueError("It is not a matrix.")
    return array


def _vector(value: Any) -> Any:
    return as_numbers(value).reshape(len(value))


# What is wrong with {it}, and how to put that right.
LAYOUTS: dict[str, Mend] = {
    "{it} is transposed: its rows should be columns": lambda M: _matrix(M).T,
    "the upper triangle of {it} is not cleared": lambda M: np.tril(_matrix(M)),
    "the lower triangle of {it} is not cleared": lambda M: np.triu(_matrix(M)),
    "the entries of {it} are in reverse order": lambda v: _vector(v)[::-1],
    "the rows of {it} are in reverse order": lambda M: _matrix(M)[::-1],
    "the columns of {it} are in reverse order": lambda M: _matrix(M)[:, ::-1],
}
# These mends cut something away, so they can give the right shape by chance.
EXCESSES: dict[str, Mend] = {
    "{it} has an extra first column": lambda M: _matrix(M)[:, 1:],
    "{it} has an extra last column": lambda M: _matrix(M)[:, :-1],
    "{it} has an extra first row or entry": lambda M: as_numbers(M)[1:],
    "{it} has an extra last row or entry": lambda M: as_numbers(M)[:-1],
    "{it} is a whole matrix, of which only the diagonal is wanted": lambda M: _matrix(M).diagonal(),
    "{it} is the whole history, of which only the last is wanted": lambda M: _matrix(M)[-1],
}


def forms(evidence: Evidence, excesses: bool = True) -> Iterator[tuple[str, Mend]]:
    """Each mistake of form that the results could have, with its mend."""
    trial, layouts = evidence.failures[-1], LAYOUTS | (EXCESSES if excesses else {})
    result, right = trial.outcome.value, evidence.value(evidence.exercise.reference, trial.case)
    if isinstance(result, dict | tuple) and not isinstance(right, dict | tuple):
        kind = "a dict" if isinstance(result, dict) else f"a tuple of {len(result)} things"
        for k, ordinal in enumerate(ORDINALS[: len(result)]):
            yield f"you return {kind}, but only the {ordinal} is wanted", _part(k)
    elif isinstance(right, tuple) and isinstance(result, tuple | list):
        if len(right) <= len(result) <= len(ORDINALS):
            for order in itertools.permutations(range(len(result)), len(right)):
                yield _about_order(order, len(result)), _reordered(order)
        for k, name in enumerate(evidence.exercise.parts or ORDINALS[: len(right)]):
            name = f"the {name} part" if name in ORDINALS else name
            yield from ((w.format(it=name), _in_part(k, mend)) for w, mend in layouts.items())
    else:
        yield from ((words.format(it="the result"), mend) for words, mend in layouts.items())


def _about_order(order: tuple[int, ...], count: int) -> str:
    if len(order) < count:
        return f"you return {count} things, but the task asks for {len(order)}"
    return "you return the parts in the wrong order"


def _part(k: int) -> Mend:
    return lambda result: [*result.values()][k] if isinstance(result, dict) else result[k]


def _reordered(order: tuple[int, ...]) -> Mend:
    return lambda result: tuple(result[k] for k in order)


def _in_part(k: int, mend: Mend) -> Mend:
    return lambda result: (*result[:k], mend(result[k]), *result[k + 1 :])


def shapes(value: Any) -> Any:
    """An array's shape; or for a tuple, each part's."""
    if isinstance(value, tuple):
        return [shapes(part) for part in value]
    try:
        return as_numbers(value).shape
    except Violation:
        return type(value)
