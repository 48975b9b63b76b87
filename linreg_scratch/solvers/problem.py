"""A least-squares problem, read a block of rows at a time so that X is never copied whole."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from ..checks import Array, require_finite
from ..linalg.compensated import MAX_TERMS
from ..linalg.norms import power_of_two
from ..linalg.svd import RANK_TOLERANCE

CACHED_CELLS = 2**15  # A block of this many floats, and its slices, stay in the processor's cache.


class Problem:
    """Minimize ‖Y - Xβ‖ for X (n by p) and each column of Y (n by k).

    `intercept` puts a column of ones before X. `rounding` gives, when asked, what was lost when
    the entries of [X Y] were rounded to floats (the low-order part of x¹⁰, say), or None.
    `penalty` is some more rows of X, whose responses are 0. `tolerance` is the share of each
    column that may be rounding in the data.

    Creating a Problem makes the one pass that forms XᵀX, XᵀY and the columns' lengths. If their
    squares would leave the range of floats, X and Y are first divided by `x_units` and `y_units`.
    """

    def __init__(
        self,
        X: Array,
        y: Array,
        names: Sequence[str] | None = None,
        intercept: bool = False,
        rounding: Callable[[], Array | None] | None = None,
        penalty: Array | None = None,
        tolerance: Array | float = RANK_TOLERANCE,
    ) -> None:
        self.X, self.Y, self.intercept, self._rounding = (
            X,
            y.reshape(len(y), -1),
            intercept,
            rounding,
        )
        self.n, self.p, self.k = len(X), X.shape[1] + intercept, self.Y.shape[1]
        self._names, self.tolerance = names, tolerance
        self.penalty = np.zeros((0, self.p)) if penalty is None else penalty
        self.n += len(self.penalty)
        self.x_units, self.y_units = np.ones(self.p), np.ones(self.k)
        self.block_rows = min(self.n, MAX_TERMS, max(256, CACHED_CELLS // max(self.p, self.k)))
        self.product_rows = max(self.block_rows, self.p)  # For products with a p by p matrix.
        self.rescaled = not self._form_products()
        if self.rescaled:
            require_finite(X, "X", names)
            require_finite(y, "y")
            self.x_units[intercept:], self.y_units = _largest_powers(X), _largest_powers(self.Y)
            self.x_units = np.maximum(self.x_units, abs(self.penalty).max(axis=0, initial=0))
            self.x_units = power_of_two(self.x_units)
            self.penalty = self.penalty / self.x_units
            self.X, self.Y = X / self.x_units[intercept:], self.Y / self.y_units
            self._form_products()

    @property
    def names(self) -> list[str]:
        given = self._names or [f"X[:, {j}]" for j in range(self.X.shape[1])]
        return ["Intercept"] * self.intercept + list(given)

    def _form_products(self) -> bool:
        """Returns whether every column is of ordinary size. NaN and infinity are not."""
        with np.errstate(all="ignore"):
            self.gram, self.moments = inner_products(self.blocks(MAX_TERMS))
            self.lengths = np.sqrt(self.gram.diagonal())
            self.y_lengths = np.sqrt(np.einsum("ij,ij->j", self.Y, self.Y))
        return all(1e-60 < size < 1e60 for size in self.lengths.tolist() + self.y_lengths.tolist())

    def blocks(self, rows: int) -> Iterator[tuple[Array, Array]]:
        """Yield (X, Y) for each run of rows, as float64."""
        for start in range(0, len(self.X), rows):
            X = self.X[start : start + rows]
            if self.intercept:
                X = with_ones(X)
            yield X.astype(float, copy=False), self.Y[start : start + rows]
        if len(self.penalty):
            yield self.penalty, np.zeros((len(self.penalty), self.k))

    @cached_property
    def low(self) -> Array | None:
        """The low-order part of [X Y]. Working it out costs time, so it waits until needed."""
        low = self._rounding() if self._rounding else None
        return None if low is None else low / np.concatenate([self.x_units, self.y_units])

    @cached_property
    def balance(self) -> Array:
        """Powers of two that bring the columns to about unit length, with no rounding."""
        return 1 / power_of_two(self.lengths)

    def balanced_blocks(
        self, rows: int
    ) -> Iterator[tuple[Array, Array, Array | None, Array | None]]:
        """Yield (X, Y, low part of X, low part of Y), with X's columns multiplied by `balance`."""
        # Written out for a whole block, since numpy is slow to repeat a short row.
        shape = max(rows, len(self.penalty)), self.p
        balance = np.empty_like(self.X, float, "F" if self.intercept else "K", shape=shape)
        balance[:] = self.balance
        for i, (X, Y) in enumerate(self.blocks(rows)):
            if self.low is None:
                yield X * balance[: len(X)], Y, None, None
            else:
                low = self.low[i * rows : (i + 1) * rows]
                yield X * self.balance, Y, low[:, : self.p] * self.balance, low[:, self.p :]


def inner_products(blocks: Iterator[tuple[Array, Array]]) -> tuple[Array, Array]:
    """XᵀX and XᵀY. Both are sums over rows, so they can be added up block by block."""
    X, Y = next(blocks)
    gram, moments = X.T @ X, X.T @ Y
    for X, Y in blocks:
        gram += X.T @ X
        moments += X.T @ Y
    return gram, moments


def with_ones(X: Array) -> Array:
    """X after a first column of ones."""
    result = np.empty((len(X), X.shape[1] + 1), order="F")
    result[:, 0], result[:, 1:] = 1, X
    return result


def _largest_powers(A: Array) -> Array:
    return power_of_two(np.maximum(A.max(axis=0).astype(float), -A.min(axis=0).astype(float)))
