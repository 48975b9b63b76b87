"""Data or numbers that differ from student to student, so that a copied answer is wrong."""

import hashlib
import io
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ..data.table import as_table
from .runner.child import frames


class Personal(NamedTuple):
    name: str
    make: Callable[[np.random.RandomState], Any]

    def draw(self, seed: str, student: str) -> Any:
        """RandomState's streams are frozen, so the grader draws what the handout did, anywhere."""
        digest = hashlib.sha256(ascii([seed, student.casefold(), self.name]).encode()).digest()
        return self.make(np.random.RandomState(np.frombuffer(digest, "<u4")))


def personal(make: Callable[[np.random.RandomState], Any]) -> Personal:
    """Give each student what this function draws from their own generator.

    A frame, a Table or a dict of columns is handed out as NAME.csv, and anything else as a line
    that sets NAME.

    >>> @personal
    ... def alpha(rng):
    ...     return rng.randint(1, 100) / 10
    >>> alpha.draw("seed", "101") == alpha.draw("seed", "101") != alpha.draw("seed", "102")
    True
    """
    return Personal(make.__name__, make)


def is_table(value: Any) -> bool:
    if frames.library_of(value):
        return frames.taken_apart(value).is_frame
    return isinstance(value, Mapping) and all(np.ndim(column) == 1 for column in value.values())


def as_csv(value: Any) -> bytes:
    table, text = as_table(value), io.StringIO()
    as_table({name: np.asarray(table[name]) for name in table.columns}).to_csv(text)
    return text.getvalue().encode()
