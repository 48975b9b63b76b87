"""What an exercise is: a task, a right answer, and checks that each earn part of the marks."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ..errors import LinregError
from ..testing import Violation, close, sample

Case = tuple[Any, ...]
Law = Callable[..., None]  # Takes the arguments and then the result; raises Violation.


class Inputs:
    """Chosen examples, and so many more from each strategy. The smallest are tried first."""

    def __init__(
        self,
        name: str,
        draws: Sequence[tuple[st.SearchStrategy[Any], int]],
        examples: Sequence[Case] = (),
        portable: bool = True,
    ) -> None:
        self.name, self.draws, self.examples = name, draws, examples
        self.portable = portable
        self._drawn: dict[str, list[Case]] = {}

    def plus(self, *examples: Case) -> "Inputs":
        """The same with more examples, in which lists stand for arrays."""
        arrays = [
            tuple(np.array(a) if isinstance(a, list) else a for a in case) for case in examples
        ]
        more = Inputs(self.name, self.draws, [*self.examples, *arrays], self.portable)
        more._drawn = self._drawn
        return more

    def cases(self, seed: str = "") -> list[Case]:
        """The public cases; or with a private seed, others like them."""
        if seed not in self._drawn:
            drawn = [
                x
                for k, (strategy, count) in enumerate(self.draws)
                for x in sample(strategy, count, f"{seed} {self.name} {k}", self.portable)
            ]
            self._drawn[seed] = [x if isinstance(x, tuple) else (x,) for x in drawn]
        return sorted([*(() if seed else self.examples), *self._drawn[seed]], key=size)


def size(case: Case) -> int:
    return sum(np.size(arg) + (arg if isinstance(arg, int) else 0) for arg in case)


@dataclass
class Check:
    title: str
    inputs: Inputs
    law: Law
    weight: float = 1
    max_bytes: int = 0  # If set, the function may allocate no more than this.


@dataclass
class Exercise:
    """`reference` gives the name and arguments, and stands in for a student's broken version."""

    reference: Callable[..., Any]
    task: str
    checks: list[Check]
    example: Case = ()
    hints: Sequence[str] = ()
    lesson: str = ""
    allowed: Sequence[str] = ()  # Names in np.linalg, or "anything".
    alternatives: Sequence[Callable[..., Any]] = field(default=())  # Right in another convention.

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.reference).parameters)


def exercise(
    inputs: st.SearchStrategy[Any],
    *,
    law: Law | None = None,
    tolerance: float = 1e-8,
    allowed: Sequence[str] = (),
    hints: Sequence[str] = (),
) -> Callable[[Callable[..., Any]], Exercise]:
    """Make an exercise of your own from its solution, whose docstring is the task.

    `inputs` draws a tuple of arguments. A result must match the solution's to within `tolerance`
    times its largest entry, unless `law(*arguments, result)` is given to assert something else.
    """

    def make(solution: Callable[..., Any]) -> Exercise:
        if not solution.__doc__:
            raise LinregError(
                f"Give {solution.__name__} a docstring: it is the task that students read."
            )

        def matches(*args: Any) -> None:
            expected, actual = (
                solution(*(np.copy(a) if isinstance(a, np.ndarray) else a for a in args[:-1])),
                args[-1],
            )
            if not isinstance(expected, tuple):
                expected, actual = (expected,), (actual,)
            if not isinstance(actual, tuple | list) or len(actual) != len(expected):
                raise Violation(f"The result should be {len(expected)} values.", expected, actual)
            for part, wanted in zip(actual, expected):
                close(part, wanted, tolerance * np.abs(wanted).max(initial=0) + 1e-300)

        check = Check(
            "right values",
            Inputs(solution.__name__, [(inputs, 40)], portable=False),
            law or matches,
            9,
        )
        return Exercise(
            solution, inspect.cleandoc(solution.__doc__), [check], hints=hints, allowed=allowed
        )

    return make
