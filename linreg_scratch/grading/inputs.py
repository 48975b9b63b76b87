"""The families of inputs on which the exercises are checked, built on `testing`'s strategies."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from hypothesis import strategies as st

from ..checks import Array
from ..linalg import norm
from ..testing import (
    labels,
    matrices,
    positive_definite_matrices,
    regression_problems,
    square_systems,
    triangular_systems,
)
from . import laws
from .exercise import Case, Inputs

Maker = Callable[..., st.SearchStrategy[Any]]
FLOATS = ("floats", "sparse")
# (columns, extra rows, how many): many tiny inputs, so that a failure can be followed by hand.
LADDER = [((1, 2), (0, 2), 4), ((2, 4), (0, 4), 4), ((5, 11), (0, 20), 2)]


def ladder(name: str, make: Maker, rungs: Any = LADDER, **options: Any) -> Inputs:
    return Inputs(
        name, [(make(columns=p, extra_rows=n, **options), count) for p, n, count in rungs]
    )


class Families(NamedTuple):
    ordinary: Inputs
    integers: Inputs
    scaled: Inputs


def families(name: str, make: Maker, rungs: Any = LADDER, condition: int = 2) -> Families:
    small = [(p, n, 2) for p, n, _ in rungs[:2]]
    tiny, huge = (
        ladder("", make, small, kinds=FLOATS, condition=(0, condition), scale=s).draws
        for s in ((-24, -14), (9, 24))
    )
    return Families(
        ladder(f"{name} floats", make, rungs, kinds=("floats",), condition=(0, condition)),
        ladder(f"{name} integers", make, rungs, kinds=("integers", "integers", "sparse")),
        Inputs(f"{name} scaled", [*tiny, *huge]),
    )


def _square(make: Maker) -> Maker:
    return lambda extra_rows, **options: make(**options)


def _with_degree(columns: Any, extra_rows: Any, **options: Any) -> st.SearchStrategy[Case]:
    wide = matrices(
        columns=(1, min(columns[1], 3)), extra_rows=(0, min(extra_rows[1], 2)), **options
    ).map(np.transpose)
    tall = matrices(columns=(1, min(columns[1], 4)), extra_rows=extra_rows, **options)
    return st.tuples((wide | tall).map(np.ascontiguousarray), st.sampled_from([1, 2, 3, 4]))


def _train_and_new(**options: Any) -> st.SearchStrategy[Case]:
    return matrices(**options).map(lambda X: (X, 2 * X[: 1 + len(X) // 3][::-1] - X[-1]))


def _with_constant(case: Case, value: float) -> Case:
    train, new = case
    return np.insert(train, 1, value, axis=1), np.insert(new, 1, value + 2, axis=1)


def _descents(**options: Any) -> st.SearchStrategy[Case]:
    def with_step(problem: tuple[Array, Array], share: float, iterations: int) -> Case:
        X, y = problem
        return X, y, float(f"{share * len(X) / norm(X) ** 2:.1g}"), iterations

    return st.builds(
        with_step,
        regression_problems(**options),
        st.sampled_from([0.3, 1.0]),
        st.sampled_from([1, 2, 3, 10, 60]),
    )


def _predictions(columns: Any, extra_rows: Any, **options: Any) -> st.SearchStrategy[Case]:
    pairs = matrices(columns=(2, 2), extra_rows=extra_rows, **options).filter(
        lambda A: np.ptp(A[:, 0]) > 0
    )
    return pairs.map(lambda A: (A[:, 0].copy(), A[:, 1].copy()))


def _noisy(**options: Any) -> st.SearchStrategy[Case]:
    """Problems for which the statistics are well defined: some scatter, and no leverage near 1."""
    return regression_problems(**options).filter(
        lambda problem: (
            norm(laws.residuals(*problem)) > 0.1 * norm(problem[1])
            and laws.hat_diagonal(problem[0]).max() < 0.98
        )
    )


SPARE = [((1, 2), (2, 3), 4), ((2, 4), (2, 6), 4), ((5, 9), (8, 30), 2)]
MATRICES = families("matrices", matrices)
POWERS = families("powers", _with_degree)
TRAIN_AND_NEW = families("standardize", _train_and_new, SPARE)
TRIANGULAR = families("triangular", _square(triangular_systems))
SQUARE = families("square", _square(square_systems))
DEFINITE = families("definite", positive_definite_matrices)
PROBLEMS = families("problems", regression_problems)
DESCENTS = families("descents", _descents)
PREDICTIONS = families("predictions", _predictions)
NOISY = families("noisy", _noisy, SPARE, condition=1)


def _labels_from(*pool: float) -> Inputs:
    few = labels(levels=(2, 3), extra_rows=(0, 2), pool=pool)
    many = labels(levels=(3, 9), extra_rows=(0, 20), pool=pool)
    return Inputs(f"labels {pool}", [(few, 4), (many, 3)])


LABELS = Families(
    _labels_from(0, 1, 2, 3),
    _labels_from(-7, -1, 0, 2, 9, 10, 31, 100, 2024),
    _labels_from(-0.5, 0.0, 1e-20, 2e-20, 0.25, 0.5, 1e15, 1e15 + 1),
)

_SMALL_TRAINING = _train_and_new(
    columns=(1, 3), extra_rows=(2, 8), kinds=("floats",), condition=(0, 1)
)
CONSTANT = Inputs(
    "constant",
    [
        (
            st.builds(
                _with_constant, _SMALL_TRAINING, st.sampled_from([0.0, 5.0, 0.1, 1e7 / 3, -0.7])
            ),
            6,
        )
    ],
)
MIXED_UNITS = Inputs(
    "mixed units",
    [
        *TRAIN_AND_NEW.scaled.draws,
        (_train_and_new(columns=(2, 3), extra_rows=(2, 6), kinds=("floats",), column_scale=15), 3),
        (_SMALL_TRAINING.map(lambda case: (case[0] + 1e6, case[1] + 1e6)), 3),
    ],
)
OFFSET = Inputs(
    "offset",
    [
        *PREDICTIONS.scaled.draws,
        (
            _predictions(None, (1, 6), kinds=("sparse",)).map(
                lambda case: (case[0] + 1e7, case[1] + 1e7)
            ),
            3,
        ),
    ],
)
LOPSIDED = ladder(
    "lopsided", _square(square_systems), [((2, 3), None, 5), ((4, 6), None, 7)], kinds=("lopsided",)
)
_HARD = [((2, 3), (1, 3), 3), ((3, 6), (1, 60), 5)]
ILL_MATRICES = ladder("ill", matrices, _HARD, kinds=("floats",), condition=(6, 9))
ILL_PROBLEMS = ladder(
    "ill problems",
    regression_problems,
    _HARD,
    kinds=("floats",),
    condition=(6, 9),
    noise=(-18, -16),
)
DEFICIENT = Inputs(
    "deficient",
    [
        *MATRICES.integers.draws,
        (matrices(columns=(1, 4), extra_rows=(0, 3), kinds=("integers",), deficiency=(1, 1)), 3),
    ],
)
_TALL: dict[str, Any] = {
    "columns": (2, 2),
    "extra_rows": (2998, 2998),
    "kinds": ("floats",),
    "condition": (0, 1),
}
TALL_MATRIX = Inputs("tall", [(matrices(**_TALL), 1)])
TALL_PROBLEM = Inputs("tall", [(regression_problems(**_TALL), 1)])
