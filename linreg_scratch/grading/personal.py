"""Data or numbers that differ from student to student, so that a copied answer is wrong."""

import hashlib
import tempfile
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..data.table import as_table
from .runner.child import frames

SAMPLE_STUDENT = "a student"  # Whose version stands for the class, when no one in it is meant.


class Personal(NamedTuple):
    name: str
    make: Callable[[np.random.RandomState], Any]

    def draw(self, seed: str, student: str) -> Any:
        """RandomState's streams are frozen, so the grader draws what the handout did, anywhere."""
        digest = hashlib.sha256(ascii([seed, student.casefold(), self.name]).encode()).digest()
        return self.make(np.random.RandomState(np.frombuffer(digest, "<u4")))

    def given(self, seed: str, student: str) -> tuple[Any, bytes | None]:
        """The value as the student will have it, and for a table the file that it is read from."""
        if not _is_table(value := self.draw(seed, student)):
            return value, None
        if (library := frames.library_of(value)) == "pandas" and any(value.index.names):
            value = value.reset_index()
        table = as_table(value)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{self.name}.csv")
            as_table({name: np.asarray(table[name]) for name in table.columns}).to_csv(path)
            return import_module(library or "linreg_scratch").read_csv(path), path.read_bytes()


def personal(make: Callable[[np.random.RandomState], Any]) -> Personal:
    """Give each student what this function draws from their own generator.

    A frame, a Table or a dict of columns is handed out as NAME.csv, and solutions get it as it
    reads back from there. Anything else is handed out as a line that sets NAME.

    >>> @personal
    ... def alpha(rng):
    ...     return rng.randint(1, 100) / 10
    >>> alpha.draw("seed", "101") == alpha.draw("seed", "101") != alpha.draw("seed", "102")
    True
    """
    return Personal(make.__name__, make)


def _is_table(value: Any) -> bool:
    if frames.library_of(value):
        return frames.taken_apart(value).is_frame
    return isinstance(value, Mapping) and all(np.ndim(column) == 1 for column in value.values())
