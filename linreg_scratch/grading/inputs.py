"""The inputs on which an exercise is tried: chosen examples, and draws from strategies."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from hypothesis import strategies as st

from ..testing import sample

Case = tuple[Any, ...]  # The arguments of one call.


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
        self._sorted: dict[str, list[Case]] = {}

    def plus(self, *examples: Case) -> Inputs:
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
            self._drawn[seed] = [as_case(x) for x in drawn]
        if seed not in self._sorted:
            cases = [*(() if seed else self.examples), *self._drawn[seed]]
            self._sorted[seed] = sorted(cases, key=size)
        return self._sorted[seed]


def size(case: Case) -> int:
    def entries(arg: Any) -> int:
        if isinstance(arg, int):
            return 1 + abs(arg)
        return int(np.prod(getattr(arg, "shape", len(arg) if hasattr(arg, "__len__") else 1)))

    return sum(map(entries, case))


def as_case(given: Any) -> Case:
    """A tuple is the arguments, and anything else is the only argument."""
    return given if isinstance(given, tuple) else (given,)


def as_inputs(name: str, inputs: Inputs | st.SearchStrategy[Any] | list[Any]) -> Inputs:
    if isinstance(inputs, list):
        return Inputs(name, [], [as_case(x) for x in inputs])
    return inputs if isinstance(inputs, Inputs) else Inputs(name, [(inputs, 40)], portable=False)
