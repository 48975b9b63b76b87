"""Whether a result is the solution's: numbers, text, and collections and frames of them.

The solution's result is turned into a tree of checks. A tree can be sealed, so that it still tells
right from wrong but the answer cannot be read from it.
"""

import hashlib
import re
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
    ordered: bool = False  # Whether labels must also come in the same order.

    def of(self, values: Array, noise: float) -> float:
        if self.within is None:
            return max(self.relative * _largest(values), noise, 1e-300)
        return max(
            self.within * (1 + 1e-4), noise, 1e-300
        )  # So that 0.12 is within 0.005 of 0.125.


class Column(NamedTuple):
    """A series, or one column of a frame."""

    values: Any
    labels: list[str]
    is_keyed: bool  # Its labels are text or have a name, and are not mere row numbers.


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
        # The width must not give the answer away: True is as wide as False, and 398 as 0.
        size = _largest(self.values)
        if self.is_absolute:
            width = 2 * self.allowed * (1 - 2e-5)
        elif size < 1e6 and np.array_equal(self.values, self.values.round(), equal_nan=True):
            width = 2.0**-26
        else:
            width = 2 * 10 ** np.floor(np.log10(self.allowed))
        width = max(width, 10 ** np.floor(np.log10(EPS * size or 1e-300)))  # Floats end there.
        offsets = np.round(np.nan_to_num(self.values / width, posinf=0, neginf=0) % 1, 6)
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
    ordered: bool = False
    is_frame: bool = False  # Then a bare matrix is read by columns.

    def check(self, actual: Any, where: str) -> None:
        whole, found = where or "The result", _by_label(actual)
        if self.labels is not None and found is not None:
            if set(found) != set(self.labels):
                wanted, given = listing(self.labels), listing(found) or "none"
                raise Violation(f"{whole} has the wrong labels.", wanted, given)
            if self.ordered and list(found) != self.labels:
                order = listing(self.labels), listing(found)
                raise Violation(f"{whole} is in the wrong order.", *order)
            values = [found[label] for label in self.labels]
        elif self.is_frame and getattr(actual, "shape", ())[1:] == (len(self.parts),):
            values = list(actual.T)
        elif self.needs_labels:
            wanted = f"a dict or frame of {listing(self.labels or ())}"
            raise Violation(f"{whole} should have labels.", wanted, actual)
        else:
            values = _unlabelled(actual)
            if isinstance(values, np.ndarray) and values.ndim:
                values = list(values.ravel() if values.size == len(self.parts) else values)
            if not isinstance(values, tuple | list) or len(values) != len(self.parts):
                count = f"{len(self.parts)} values"
                raise Violation(f"{whole} should be {count}.", count, actual)
        for label, part, value in zip(self.labels or range(len(values)), self.parts, values):
            part.check(value, f"{where or 'result'}[{label!r}]")

    def sealed(self, salt: str) -> dict[str, Any]:
        parts = [part.sealed(f"{salt} {k}") for k, part in enumerate(self.parts)]
        return {**self._asdict(), "parts": parts}


def unsealed(record: dict[str, Any]) -> Group | Sealed:
    """The checks that `sealed` wrote down."""
    if "parts" in record:
        return Group(**{**record, "parts": [unsealed(part) for part in record["parts"]]})
    return Sealed(**record)


def checks_for(expected: Any, tolerance: Tolerance, noise: float = 0) -> Group | Numbers | Exact:
    """`noise` is the rounding error of the largest number beside this one, which may be 0."""
    is_labelled, expected = bool(frames.library_of(expected)), _as_columns(expected)
    if isinstance(expected, Column) and not expected.is_keyed:
        expected = expected.values
    if (found := _by_label(expected)) is not None:
        sizes = [_largest(np.asarray(v)) for v in found.values() if isinstance(v, float)]
        each = [checks_for(v, tolerance, 100 * EPS * max(sizes, default=0)) for v in found.values()]
        is_dict = not isinstance(expected, Column)
        return Group(each, list(found), is_dict, tolerance.ordered, is_labelled and is_dict)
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


def _as_columns(value: Any) -> Any:
    """A series as a Column, and a frame as a dict of them."""
    if not frames.library_of(value):
        return value
    parts = frames.taken_apart(value)
    labels = [_label(k) for k in parts.rows or ()]
    has_meaning = any(parts.index_names or ()) or not all(
        isinstance(k, int) for k in parts.rows or ()
    )
    is_keyed = has_meaning and len(set(labels)) == len(labels)
    columns = [Column(values, labels, is_keyed) for values in parts.columns]
    return dict(zip(parts.names, columns)) if parts.is_frame else columns[0]


def _label(key: Any) -> str:
    """These are made alike: 4.0 and 4, C(g)[T.b] and g[T.b], const and Intercept."""
    text = str(int(key) if isinstance(key, float) and key.is_integer() else key)
    return "Intercept" if text == "const" else re.sub(r"\bC\((\w+)\)", r"\1", text)


def _by_label(value: Any) -> dict[str, Any] | None:
    """A dict's values, a series's entries or a frame's columns."""
    if isinstance(value := _as_columns(value), Column):
        is_unique = len(set(value.labels)) == len(value.values)
        return dict(zip(value.labels, value.values)) if is_unique else None
    return {_label(k): v for k, v in value.items()} if isinstance(value, Mapping) else None


def _unlabelled(value: Any) -> Any:
    if isinstance(value, Column):
        return value.values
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
