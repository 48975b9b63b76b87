"""Whether a result is the solution's: numbers, text, and collections and frames of them.

The solution's result is turned into a tree of checks. A tree can be sealed, so that it still tells
right from wrong but the answer cannot be read from it.
"""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ..checks import EPS, Array
from ..errors import listing
from ..testing import Violation, close
from ..testing.properties import as_numbers, shaped
from .runner.child import frames, wire

NOT_RIGHT = "The result is not right."


class Tolerance(NamedTuple):
    relative: float = 1e-8
    within: float | None = None  # If given, an absolute tolerance in its place.

    def of(self, values: Array, noise: float) -> float:
        size = _largest(values)
        return max(self.relative * size if self.within is None else self.within, noise, 1e-300)


class Numbers(NamedTuple):
    values: Array
    allowed: float
    is_absolute: bool

    def check(self, actual: Any, where: str) -> None:
        actual = shaped(_unlabelled(actual), self.values.shape)
        agree = (actual == self.values) | (np.isnan(actual) & np.isnan(self.values))
        try:
            close(np.where(agree, 0, actual), np.where(agree, 0, self.values), self.allowed)
        except Violation as violation:
            law = f"{where} is wrong." if where else violation.law
            raise Violation(law, self.values, actual, violation.wrong) from None

    def sealed(self, salt: str) -> dict[str, Any]:
        """Cut the line into cells, with the answer in the middle of one, and hash its number."""
        # A relative tolerance would give the answer's size away, so it is rounded down.
        width = 2 * (self.allowed if self.is_absolute else 10 ** np.floor(np.log10(self.allowed)))
        width = max(width, 100 * EPS * 10 ** np.ceil(np.log10(_largest(self.values) or 1)))
        offsets = np.round(np.nan_to_num(self.values / width, posinf=0, neginf=0) % 1, 3)
        digest = _digest(salt, _cells(self.values, width, offsets))
        return {"width": float(width), "offsets": offsets.tolist(), "salt": salt, "digest": digest}


class Exact(NamedTuple):
    value: Any

    def check(self, actual: Any, where: str) -> None:
        if _spelt(actual, isinstance(self.value, set)) != _spelt(self.value):
            raise Violation(f"{where or 'The result'} is wrong.", repr(self.value), repr(actual))

    def sealed(self, salt: str) -> dict[str, Any]:
        digest = _digest(salt, _spelt(self.value))
        return {"is_set": isinstance(self.value, set), "salt": salt, "digest": digest}


class Sealed(NamedTuple):
    salt: str
    digest: str
    width: float = 0  # For numbers.
    offsets: Any = None
    is_set: bool = False

    def check(self, actual: Any, where: str) -> None:
        if self.width:
            offsets = np.asarray(self.offsets)
            text = _cells(shaped(_unlabelled(actual), offsets.shape), self.width, offsets)
        else:
            text = _spelt(actual, self.is_set)
        if _digest(self.salt, text) != self.digest:
            raise Violation(f"{where} is wrong." if where else NOT_RIGHT)


class Group(NamedTuple):
    """Parts that are paired by label; or by position if either side has no labels."""

    parts: list[Any]
    labels: list[str] | None = None
    needs_labels: bool = False

    def check(self, actual: Any, where: str) -> None:
        whole, found = where or "The result", _by_label(actual)
        if self.labels is not None and found is not None:
            if set(found) != set(self.labels):
                wanted, given = listing(self.labels), listing(found) or "none"
                raise Violation(f"{whole} has the wrong labels.", wanted, given)
            values = [found[label] for label in self.labels]
        elif self.needs_labels:
            wanted = f"a dict or frame of {listing(self.labels or ())}"
            raise Violation(f"{whole} should have labels.", wanted, actual)
        else:
            values = _unlabelled(actual)
            values = list(values) if isinstance(values, np.ndarray) and values.ndim else values
            if not isinstance(values, tuple | list) or len(values) != len(self.parts):
                count = f"{len(self.parts)} values"
                raise Violation(f"{whole} should be {count}.", count, actual)
        for label, part, value in zip(self.labels or range(len(values)), self.parts, values):
            part.check(value, f"{where or 'result'}[{label!r}]")

    def sealed(self, salt: str) -> dict[str, Any]:
        parts = [part.sealed(f"{salt} {k}") for k, part in enumerate(self.parts)]
        return {"parts": parts, "labels": self.labels, "needs_labels": self.needs_labels}


def unsealed(record: dict[str, Any]) -> Group | Sealed:
    """The checks that `sealed` wrote down."""
    if "parts" in record:
        return Group(**{**record, "parts": [unsealed(part) for part in record["parts"]]})
    return Sealed(**record)


def checks_for(expected: Any, tolerance: Tolerance, noise: float = 0) -> Group | Numbers | Exact:
    """`noise` is the rounding error of the largest number beside this one, which may be 0."""
    if frames.library_of(expected):
        parts = frames.taken_apart(expected)
        is_numbered = all(isinstance(label, int) for label in parts.rows or ())
        expected = parts.columns[0] if is_numbered and not parts.is_frame else expected
    if (found := _by_label(expected)) is not None:
        is_series = frames.library_of(expected) and not frames.taken_apart(expected).is_frame
        sizes = [_largest(np.asarray(v)) for v in found.values() if isinstance(v, float)]
        noise = 100 * EPS * max(sizes, default=0)
        each = [checks_for(value, tolerance, noise) for value in found.values()]
        return Group(each, list(found), not is_series)
    if not isinstance(expected, tuple) and _is_numeric(expected):
        values = as_numbers(expected)
        return Numbers(values, tolerance.of(values, noise), tolerance.within is not None)
    if isinstance(expected, tuple | list) or np.ndim(expected):
        return Group([checks_for(part, tolerance) for part in expected])
    return Exact(expected)


class Matches(NamedTuple):
    """The law that a result is what `solve` gives."""

    solve: Callable[..., Any]
    tolerance: Tolerance

    def checks(self, case: tuple[Any, ...]) -> Group | Numbers | Exact:
        return checks_for(self.solve(*case), self.tolerance)

    def __call__(self, *args: Any) -> None:
        self.checks(args[:-1]).check(args[-1], "")


def _is_numeric(value: Any) -> bool:
    try:
        as_numbers(value)
    except Violation:
        return False
    return True


def _largest(values: Array) -> float:
    return float(np.max(abs(values), where=np.isfinite(values), initial=0))


def _by_label(value: Any) -> dict[str, Any] | None:
    """A dict's values, a series's entries or a frame's columns."""
    if not frames.library_of(value):
        return {str(k): v for k, v in value.items()} if isinstance(value, Mapping) else None
    _, is_frame, names, columns, index, *_ = frames.taken_apart(value)
    labels = [str(label) for label in index or ()]
    is_keyed = len(set(labels)) == len(columns[0]) if columns else False
    if not is_frame:
        return dict(zip(labels, columns[0])) if is_keyed else None
    if is_keyed and not all(isinstance(label, int) for label in index or ()):
        return {str(name): dict(zip(labels, column)) for name, column in zip(names, columns)}
    return {str(name): column for name, column in zip(names, columns)}


def _unlabelled(value: Any) -> Any:
    return np.asarray(value) if frames.library_of(value) else value


def _spelt(value: Any, as_set: bool = False) -> str:
    if as_set and isinstance(value, list | tuple | np.ndarray):
        value = set(value)
    is_missing = isinstance(value, float) and np.isnan(value)
    return wire.packed(value.strip() if isinstance(value, str) else None if is_missing else value)


def _cells(values: Array, width: float, offsets: Array) -> str:
    return str((np.round(values / width - offsets) + 0.0).tolist())


def _digest(salt: str, text: str) -> str:
    return hashlib.sha256(f"{salt} {text}".encode()).hexdigest()
