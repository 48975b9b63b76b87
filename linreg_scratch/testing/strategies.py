"""Matrices and problems of chosen shape, rank, conditioning and scale.

Hypothesis chooses the shape, the kind of entries and a seed; numpy fills in the numbers. That
keeps generation quick and lets a strategy promise a rank or a condition number.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from ..checks import Array

KINDS = ("integers", "floats", "sparse")
Range = tuple[int, int]
_SMALL = st.sampled_from([1, 2, 0, 3, -1, 4, -2])  # Hypothesis shrinks towards the first.
_SEEDS = st.binary(min_size=4, max_size=4)


@lru_cache
def _between(low: int, high: int) -> st.SearchStrategy[int]:
    """Counted from 0: fed with bytes, older Hypothesis cannot draw a range that starts higher."""
    return st.integers(0, high - low).map(lambda k: low + k)


def _generator(draw: st.DrawFn) -> np.random.RandomState:
    """RandomState's streams are frozen, so a seed means the same on every version of numpy."""
    return np.random.RandomState(np.random.PCG64(int.from_bytes(draw(_SEEDS), "big")))


def _orthonormal(rng: np.random.RandomState, n: int, p: int) -> Array:
    return np.asarray(np.linalg.qr(rng.standard_normal((n, p)))[0])


def _entries(rng: np.random.RandomState, n: int, p: int, kind: str, condition: Range) -> Array:
    """A matrix of full column rank."""
    if kind == "floats":
        kappa = 10 ** rng.uniform(*condition)
        singular_values = kappa ** -np.linspace(0, 1, p) * rng.uniform(1, 9)
        return np.asarray(_orthonormal(rng, n, p) * singular_values @ _orthonormal(rng, p, p))
    while True:
        A = (
            rng.randint(-4, 5, (n, p)).astype(np.int64)
            if kind == "integers"
            else rng.standard_normal((n, p))
        )
        chosen = rng.random_sample((n, p)) < 0.3
        A = np.where(chosen, A * 10.0 ** -rng.randint(5, 21) if kind == "lopsided" else 0, A)
        s = np.linalg.svd(A, compute_uv=False)
        if s[-1] > 1e-2 * max(s[0], 1):
            return A


def _small(draw: st.DrawFn, *shape: int) -> Array:
    """Whole numbers that Hypothesis draws one by one, so that it can shrink them."""
    return np.array([draw(_SMALL) for _ in range(np.prod(shape))], np.int64).reshape(shape)


def _independent(
    draw: st.DrawFn, rng: np.random.RandomState, n: int, p: int, kind: str, condition: Range
) -> Array:
    if kind != "small":
        return _entries(rng, n, p, kind, condition)
    A = _small(draw, n, p)
    assume(np.linalg.cond(A) < 100)
    return A


def _matrix(
    draw: st.DrawFn,
    rng: np.random.RandomState,
    columns: Range = (1, 6),
    extra_rows: Range = (0, 12),
    kinds: Sequence[str] = KINDS,
    condition: Range = (0, 3),
    deficiency: Range = (0, 0),
) -> Array:
    p = draw(_between(*columns))
    n = p + draw(_between(*extra_rows))
    kind = kinds[draw(_between(0, len(kinds) - 1))]
    rank = max(0, p - draw(_between(*deficiency)))
    if rank == p:
        return _independent(draw, rng, n, p, kind, condition)
    independent = _independent(draw, rng, n, rank, kind, condition) if rank else np.zeros((n, 0))
    dependent = independent @ rng.randint(-1, 2, (rank, p - rank))
    return np.hstack([independent, dependent])[:, rng.permutation(p)]


def _scaled(rng: np.random.RandomState, A: Array, scale: Range, column_scale: int = 0) -> Array:
    if scale != (0, 0):
        A = A * 10.0 ** rng.randint(scale[0], scale[1] + 1)
    return (
        A * 10.0 ** rng.randint(-column_scale, column_scale + 1, A.shape[-1]) if column_scale else A
    )


def _vector_like(rng: np.random.RandomState, A: Array) -> Array:
    """One entry for each row of A, of the same number type."""
    return (
        rng.randint(-5, 6, len(A)).astype(np.int64)
        if A.dtype.kind == "i"
        else rng.standard_normal(len(A))
    )


@st.composite
def matrices(
    draw: st.DrawFn, /, *, scale: Range = (0, 0), column_scale: int = 0, **shape: Any
) -> Array:
    """Matrices with at least as many rows as columns. Each pair is an inclusive range.

    Parameters
    ----------
    columns, extra_rows : pair
        By default (1, 6) and (0, 12).
    kinds : tuple
        Any of "integers" (an integer array, rich in zeros), "floats", "sparse" (floats and zeros)
        and "lopsided" (floats, some of them tiny); or "small" alone (integers from -2 to 4, which
        Hypothesis can shrink).
    condition : pair
        log₁₀ of the condition number of "floats", by default (0, 3). The others have at most 100.
    deficiency : pair
        By how much the rank falls short of the number of columns, by default (0, 0).
    scale : pair
        log₁₀ of a factor on the whole matrix.
    column_scale : int
        Each column is multiplied by a power of ten, up to this, either way.

    Examples
    --------
    >>> from linreg_scratch.testing import sample
    >>> sample(matrices(columns=(2, 2)), 1, "seed")[0].shape[1]
    2
    """
    rng = _generator(draw)
    return _scaled(rng, _matrix(draw, rng, **shape), scale, column_scale)


@st.composite
def regression_problems(
    draw: st.DrawFn,
    /,
    *,
    noise: Range | None = None,
    scale: Range = (0, 0),
    column_scale: int = 0,
    **shape: Any,
) -> tuple[Array, Array]:
    """(X, y), with X as in `matrices`. y is unrelated to X, unless `noise` is given.

    Then y = Xβ + r, with r orthogonal to the columns and log₁₀(‖r‖ / ‖Xβ‖) in that range.

    >>> from linreg_scratch.testing import sample
    >>> sample(regression_problems(columns=(2, 2)), 1, "seed")[0][0].shape[1]
    2
    """
    rng = _generator(draw)
    X = _matrix(draw, rng, **shape)
    y = _small(draw, len(X)) if shape.get("kinds") == ("small",) else _vector_like(rng, X)
    if noise is not None:
        signal, Q = X @ rng.standard_normal(X.shape[1]), np.linalg.qr(X)[0]
        r = rng.standard_normal(len(X))
        r = (r - Q @ (Q.T @ r)) / np.linalg.norm(r)
        y = signal + r * np.linalg.norm(signal) * 10 ** rng.uniform(*noise)
    return _scaled(rng, X, scale, column_scale), _scaled(rng, y, scale)


def square_systems(**options: Any) -> st.SearchStrategy[tuple[Array, Array]]:
    """(A, b) with A square and nonsingular. Options are those of `matrices`.

    >>> from linreg_scratch.testing import sample
    >>> sample(square_systems(columns=(3, 3)), 1, "seed")[0][0].shape
    (3, 3)
    """
    return regression_problems(extra_rows=(0, 0), **options)


def triangular_systems(**options: Any) -> st.SearchStrategy[tuple[Array, Array]]:
    """(R, b) with R upper triangular and nonsingular.

    >>> from linreg_scratch.testing import sample
    >>> sample(triangular_systems(columns=(3, 3)), 1, "seed")[0][0].shape
    (3, 3)
    """

    def triangular(system: tuple[Array, Array]) -> tuple[Array, Array]:
        A, b = system
        if A.dtype.kind == "f":
            return np.linalg.qr(A)[1], b
        return np.triu(A, 1) + np.diag(np.where(A.diagonal() == 0, 3, A.diagonal())), b

    return square_systems(**options).map(triangular)


def positive_definite_matrices(**options: Any) -> st.SearchStrategy[Array]:
    """AᵀA for A from `matrices`, so the condition number and the scale are squared.

    >>> from linreg_scratch.testing import sample
    >>> sample(positive_definite_matrices(columns=(3, 3)), 1, "seed")[0].shape
    (3, 3)
    """
    return matrices(**options).map(lambda A: np.triu(A.T @ A) + np.triu(A.T @ A, 1).T)


@st.composite
def labels(
    draw: st.DrawFn,
    *,
    levels: Range = (2, 5),
    extra_rows: Range = (0, 8),
    pool: Sequence[Any] = tuple("abcdefgh"),
) -> Array:
    """An array of labels from `pool`, in no order, in which every chosen level appears.

    >>> from linreg_scratch.testing import sample
    >>> sample(labels(levels=(2, 2), extra_rows=(0, 0)), 1, "seed")[0].size
    2
    """
    rng = _generator(draw)
    chosen = rng.choice(np.array(pool), min(len(pool), draw(_between(*levels))), replace=False)
    return np.asarray(
        rng.permutation(np.append(chosen, rng.choice(chosen, draw(_between(*extra_rows)))))
    )
