"""Families of inputs that several exercises share, and the three checks that most of them have."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from hypothesis import strategies as st

from ...testing import matrices, regression_problems, square_systems, triangular_systems
from ..exercise import Exercise, Law
from ..inputs import Case, Inputs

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
    small: Inputs  # Not graded. A fault is shown on one of these.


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
        ladder(f"{name} small", make, [((2, 3), rungs[0][1], 20)], kinds=("small",)),
    )


def square(make: Maker) -> Maker:
    return lambda extra_rows, **options: make(**options)


def predictions(columns: Any, extra_rows: Any, **options: Any) -> st.SearchStrategy[Case]:
    pairs = matrices(columns=(2, 2), extra_rows=extra_rows, **options)
    varied = pairs.filter(lambda A: np.ptp(A[:, 0]) > 0)
    return varied.map(lambda A: (A[:, 0].copy(), A[:, 1].copy()))


SPARE = [((1, 2), (2, 3), 4), ((2, 4), (2, 6), 4), ((5, 9), (8, 30), 2)]  # More rows than columns.
HARD = [((2, 3), (1, 3), 3), ((3, 6), (1, 60), 5)]
LINE = [[1, 0], [1, 1], [1, 2]]
MATRICES = families("matrices", matrices)
TRIANGULAR = families("triangular", square(triangular_systems))
SQUARE = families("square", square(square_systems))
PROBLEMS = families("problems", regression_problems)
PREDICTIONS = families("predictions", predictions)


def usual_checks(
    exercise: Exercise,
    given: Families,
    law: Law,
    ordinary: Any = (),
    integers: Any = (),
    scaled: Inputs | None = None,
) -> None:
    """`ordinary` and `integers` are chosen examples to add. `scaled` replaces that family."""
    exercise.small = given.small
    exercise.check("ordinary inputs", given.ordinary.plus(*ordinary), law, 4)
    exercise.check("integers and zeros", given.integers.plus(*integers), law, 2)
    exercise.check("tiny and huge scales", scaled or given.scaled, law, 1)


def _any_shape(kinds: Any, condition: Any = None, **options: Any) -> st.SearchStrategy[Any]:
    """Tall or wide, and often of less than full rank. Floats are tenths, or well conditioned."""
    whole = matrices(
        kinds=kinds if "small" in kinds else ("integers",), deficiency=(0, 2), **options
    )
    if "floats" in kinds:
        whole = whole.map(lambda A: A / 10) | matrices(
            kinds=("floats",), condition=(0, 1), **options
        )
    return whole | whole.map(lambda A: A.T.copy())


ANY_RANK = families(
    "any rank", _any_shape, [((1, 2), (0, 2), 4), ((2, 4), (0, 3), 8), ((4, 6), (0, 3), 3)]
)
