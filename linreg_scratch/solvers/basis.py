"""Find a triangular W that makes the columns of XW orthonormal. Then (XᵀX)⁻¹ = WWᵀ.

If XᵀX = RᵀR then W = R⁻¹ does it. Rounding in XᵀX spoils that W by about εκ², but XW is far
better conditioned than X was, so doing the same again to XW puts it right (CholeskyQR2).
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..checks import EPS, Array
from ..errors import BreakdownError
from ..linalg.cholesky import cholesky_steps
from ..linalg.compensated import MAX_TERMS, precise_product
from ..linalg.norms import norm, spectral_norm
from ..linalg.triangular import forward_substitute
from .problem import CACHED_CELLS, Problem, inner_products

# The relative error allowed for in an inner product. It is near ε for varied numbers, and
# several times that for long runs of one number, whose rounding errors all lean the same way.
SUM_ERROR = 32 * EPS


class Basis(NamedTuple):
    W: Array
    coordinates: Array  # (XW)ᵀY, so that β is about W @ coordinates.
    cancellation: Array  # For each column of XW, the total length of the parts that make it up.
    defect: float  # A bound on ‖(XW)ᵀ(XW) - I‖.
    passes: int


def find_basis(problem: Problem) -> Basis | None:
    """Repeat Cholesky until XW is nearly orthonormal. Returns None if columns are dependent."""
    gram, moments, W = problem.gram, problem.moments, None
    for passes in range(1, 5):
        if not gram.diagonal().all():
            break
        step, defect = inverse_cholesky(gram)
        W = step if W is None else W @ step
        cancellation = problem.lengths @ abs(W)
        if ((problem.tolerance * problem.lengths) @ abs(W)).max() > 1:  # Rounding could explain it.
            break
        if defect <= 1e-5:
            return Basis(
                W, step.T @ moments, cancellation, defect + 4 * EPS * norm(cancellation), passes
            )
        rows = min(MAX_TERMS, 16 * problem.block_rows)
        gram, moments = inner_products((X @ W, Y) for X, Y in problem.blocks(rows))
    return None


def inverse_cholesky(gram: Array) -> tuple[Array, float]:
    """Return R⁻¹ where RᵀR = gram, and a bound on the harm that rounding in gram did to it.

    Where rounding has swamped the smallest eigenvalue, a little is added to the diagonal. The
    result is then only a step in the right direction, and its bound is infinite.
    """
    lengths = np.sqrt(gram.diagonal())
    cosines = gram / lengths / lengths[:, None]
    identity = np.eye(len(gram))
    shift = 0.0
    while True:
        try:
            *_, L = cholesky_steps(cosines + shift * identity if shift else cosines)
            W = forward_substitute(L, identity).T
            defect = math.inf if shift else SUM_ERROR * norm(abs(W).sum(axis=0)) ** 2
            if shift or defect < 10:
                return W / lengths[:, None], defect
        except BreakdownError:
            pass
        shift = 10 * shift or len(gram) * SUM_ERROR


def scaled_condition(problem: Problem, W: Array) -> float:
    """The condition number of X with unit-length columns: ‖X‖‖X⁺‖, where ‖X⁺‖ = ‖W‖."""
    lengths = problem.lengths[:, None]
    return math.sqrt(spectral_norm(problem.gram / lengths / lengths.T)) * spectral_norm(W * lengths)


class Orthonormalizer:
    """The map from rows x of X to rows z = xW of an orthonormal Z, good to about 13 digits.

    Refinement can mend coefficients found from a rough W, but standard errors and leverages are
    read from W itself. So one more Cholesky pass is made, on an XW formed in extra precision.
    """

    def __init__(self, problem: Problem, basis: Basis) -> None:
        self._scale = problem.balance / problem.x_units
        self._rough = basis.W / problem.x_units[:, None]
        self._polish = np.eye(problem.p)
        size = norm(basis.cancellation)
        self.slices = 0 if size < 300 else 1 if size < 1e7 else 2
        if basis.defect > 1e-12:
            self._polish, _ = inverse_cholesky(inner_products(self._blocks(problem, basis.W))[0])
        self.W: Array = self._rough @ self._polish

    def _blocks(self, problem: Problem, W: Array) -> Iterator[tuple[Array, Array]]:
        if not self.slices:
            return ((X @ W, Y) for X, Y in problem.blocks(MAX_TERMS))
        W = W / problem.balance[:, None]
        return (
            (precise_product(X, W, self.slices, low), Y)
            for X, Y, low, _ in problem.balanced_blocks(problem.product_rows)
        )

    def times(self, X: Array, B: Array, low: Array | None = None) -> Array:
        """(X + low) @ B, in as much precision as the cancellation among X's columns calls for."""
        if not self.slices:
            return np.asarray((B.T @ X.T).T)  # Each column contiguous.
        result = np.empty((len(X), B.shape[1]), order="F")
        B, step = B / self._scale[:, None], max(X.shape[1], CACHED_CELLS // X.shape[1])
        for rows in (slice(start, start + step) for start in range(0, len(X), step)):
            rest = None if low is None else low[rows] * self._scale
            result[rows] = precise_product(X[rows] * self._scale, B, self.slices, rest)
        return result

    def __call__(self, X: Array, low: Array | None = None) -> Array:
        if not self.slices:
            return self.times(X, self.W)
        return np.asarray((self._polish.T @ self.times(X, self._rough, low).T).T)
