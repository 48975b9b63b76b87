"""Extra precision from ordinary float64, by never throwing a rounding error away.

The rounding error of a sum or product of two floats is itself a float, and can be found exactly.
Keeping it beside the rounded result doubles the precision. Matrix products use a second idea:
cut the entries into slices so short that `@` multiplies and adds them with no rounding at all.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..checks import Array

SLICE_BITS = 20
MAX_TERMS = 2 ** (53 - 2 * SLICE_BITS)  # This many products of two slices add up exactly.


def two_sum(a: Any, b: Any) -> tuple[Array, Array]:
    """Return the rounded a + b and what rounding lost (Knuth).

    >>> two_sum(1.0, 1e-20)
    (1.0, 1e-20)
    """
    total = a + b
    b_taken = total - a
    return total, (a - (total - b_taken)) + (b - b_taken)


def two_product(a: Any, b: Any) -> tuple[Array, Array]:
    """Return the rounded ab and what rounding lost (Dekker): halves of floats multiply exactly."""
    (a1, a2), (b1, b2) = _halves(a), _halves(b)
    product = a * b
    return product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2


def _halves(a: Any) -> tuple[Array, Array]:
    big = (2**27 + 1) * a
    head = big - (big - a)
    return head, a - head


class Doubled:
    """Numbers held as high + low, good to about 32 digits, with the usual arithmetic."""

    def __init__(self, high: Any, low: Any = 0.0) -> None:
        self.high, self.low = high, low

    def __neg__(self) -> Doubled:
        return Doubled(-self.high, -self.low)

    def __add__(self, other: Doubled) -> Doubled:
        total, error = two_sum(self.high, other.high)
        return Doubled(*two_sum(total, error + (self.low + other.low)))

    def __sub__(self, other: Doubled) -> Doubled:
        return self + -other

    def __mul__(self, other: Doubled) -> Doubled:
        product, error = two_product(self.high, other.high)
        return Doubled(*two_sum(product, error + (self.high * other.low + self.low * other.high)))

    def __truediv__(self, other: Doubled) -> Doubled:
        quotient = Doubled(self.high / other.high)
        return quotient + Doubled((self - quotient * other).high / other.high)

    def __pow__(self, other: Doubled) -> Doubled:
        """Whole powers keep the extra precision; others are ordinary floats."""
        k = other.high
        if np.ndim(k) or not 1 <= k <= 100 or k % 1:
            return Doubled(np.power(self.high, k))
        return math.prod([self] * (int(k) - 1), start=self)


class Sliced(NamedTuple):
    """A = heads[0] + ... + heads[i-1] + tails[i] for every i, and each head is SLICE_BITS long."""

    heads: list[Array]
    tails: list[Array]

    def transpose(self) -> Sliced:
        return Sliced([head.T for head in self.heads], [tail.T for tail in self.tails])


def cut(A: Array, count: int, low: Array | None = None) -> Sliced:
    """Cut `count` slices from A (+ low), the left factor of a product."""
    return _cut(A, count, max(A.max(), -A.min()) if count else 0.0, low, carry=False)


def cut_columns(B: Array, count: int, low: Array | None = None) -> Sliced:
    """The same for a right factor, whose columns may differ in size and whose tails all count."""
    return _cut(B, count, abs(B).max(axis=0) if count else 0.0, low, carry=low is not None)


def _cut(A: Array, count: int, largest: Any, low: Array | None, carry: bool) -> Sliced:
    """Adding a large number and taking it away again rounds everything to its last bit."""
    heads, tails = [], [A]
    for level in range(1, count + 1):
        large = np.ldexp(1.5, np.frexp(largest)[1] + (52 - SLICE_BITS * level))
        head = A + large
        head -= large
        A = A - head
        if level == count and low is not None:
            A += low
        elif carry:
            A, low = two_sum(A, low)
        heads.append(head)
        tails.append(A)
    return Sliced(heads, tails)


def product_terms(A: Sliced, B: Sliced) -> list[Array]:
    """Return arrays whose sum is A @ B, with SLICE_BITS of extra precision for each slice.

    The large terms are exact. Only the last is rounded, and it is small. With no slices the
    last term is the only one, and this is plain A @ B.
    """
    count = len(A.heads)
    exact = [A.heads[i] @ B.heads[level - i] for level in range(count) for i in range(level + 1)]
    rest = A.tails[count] @ B.tails[0]
    for i in range(count):
        rest += A.heads[i] @ B.tails[count - i]
    return [*exact, rest]


def doubled_sum(terms: Sequence[Array]) -> tuple[Array, Array]:
    """Add a few large arrays in doubled precision. Returns (high, low)."""
    high, low = two_sum(terms[0], terms[1])
    for term in terms[2:]:
        high, error = two_sum(high, term)
        low += error
    return two_sum(high, low)


def exact_sum(terms: Sequence[Array]) -> Array:
    """Add many small arrays with a single rounding, at the end."""
    by_entry = np.reshape(terms, (len(terms), -1)).T
    return np.reshape([math.fsum(entry.tolist()) for entry in by_entry], terms[0].shape)


def precise_product(A: Array, B: Array, count: int, low: Array | None = None) -> Array:
    """Return (A + low) @ B, rounded once, even where the products cancel heavily.

    >>> A, B = np.array([[1e16, 1.0, -1e16]]), np.ones((3, 1))
    >>> precise_product(A, B, count=2)
    array([[1.]])
    """
    terms = product_terms(cut(A, count, low), cut_columns(B, count))
    return np.asarray(doubled_sum(terms)[0] if count > 1 else sum(terms[1:], terms[0]))
