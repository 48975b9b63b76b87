"""A repeatable sample from a strategy, for grading."""

import random
from typing import TypeVar

from hypothesis import given, settings
from hypothesis import strategies as st

from ..errors import LinregError

T = TypeVar("T")


def sample(strategy: st.SearchStrategy[T], count: int, seed: str) -> list[T]:
    """Draw `count` examples that depend on nothing but the strategy and the seed.

    Hypothesis's own search adapts to what it has seen, and to the constants in whatever modules
    are loaded. Feeding it seeded bytes gives every submission the same examples.
    """
    examples: list[T] = []

    @settings(database=None, deadline=None)
    @given(strategy)
    def collect(example: T) -> None:
        examples.append(example)

    source, size = random.Random(seed), 256
    for _ in range(200 * count):
        if len(examples) == count:
            return examples
        if collect.hypothesis.fuzz_one_input(source.randbytes(size)) is None:  # type: ignore[attr-defined]
            size = min(2 * size, 8192)  # It may have run out of bytes.
    raise LinregError("The strategy rejects almost everything that it draws. Use fewer filters.")
