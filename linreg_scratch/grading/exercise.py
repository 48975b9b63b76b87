"""What an exercise is: a task, a solution, checks that each earn marks, and known mistakes.

The files in exercises/ are written with these means, and so are an instructor's own.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from hypothesis import strategies as st

from ..errors import LinregError
from .comparison import Matches, Tolerance
from .inputs import Case, Inputs, as_inputs
from .libraries import allowed_names
from .runner.child import wire
from .runner.child.usage import CLASS, FUNCTION, PLOT, VARIABLE, WRITTEN, Usage

if TYPE_CHECKING:
    from .diagnosis.evidence import Evidence

MAX_REMEMBERED = 500
Law = Callable[..., Any]  # Takes the arguments and the result. Raises Violation, or returns False.


class Step(NamedTuple):
    """One part of a result, in the order in which an algorithm computes them."""

    place: str
    right: Any
    got: Any
    meaning: str  # The mistake, if this is always the first part to be wrong.


@dataclass
class Check:
    title: str
    inputs: Inputs
    law: Law
    weight: float = 1
    max_bytes: int = 0  # If set, the function may allocate no more than this.
    section: str = ""  # Of the exercise's lesson, if this check has one of its own.


@dataclass(eq=False)
class Exercise:
    """Made by `@exercise`. Calling it calls its solution, which also stands in for a broken one."""

    reference: Callable[..., Any]
    task: str
    example: Case = ()
    hints: Sequence[str] = ()
    lesson: str = ""
    allowed: Sequence[str] = ()  # Names in np.linalg, "anything" there, and libraries.
    name: str = ""
    section: str = ""  # Of the lesson.
    usage: Usage = Usage()
    tolerance: Tolerance = Tolerance()
    oracle: bool = False  # Whether the solution may use what students may not.
    is_recorded: bool = False  # In a handout, the solution knows only the public answers.
    checks: list[Check] = field(default_factory=list)
    wrong_formulas: dict[str, Callable[..., Any]] = field(default_factory=dict)
    signs: dict[str, Callable[[Evidence], Any]] = field(default_factory=dict)
    clues: dict[str, Callable[[Evidence], Any]] = field(default_factory=dict)
    alternatives: list[Callable[..., Any]] = field(default_factory=list)  # Other conventions.
    avoided: set[str] = field(default_factory=set)  # Operators and methods that would do the job.
    wordings: dict[str, str] = field(default_factory=dict)  # Its own words for general slips.
    parts: Sequence[str] = ()  # The names of what it returns, if that is a tuple.
    small: Inputs | None = None  # Small whole numbers, on which to show a fault.
    steps: Callable[..., Iterable[Step]] | None = None  # Takes the arguments and the result.
    integer_mistake: str = (
        "you compute in an integer array: the same values as floats give another result"
    )

    def __post_init__(self) -> None:
        self._solved: dict[tuple[int, ...], tuple[Case, Any]] = {}
        self.name = self.name or self.reference.__name__
        if "#" in self.lesson:
            self.lesson, _, self.section = self.lesson.partition("#")

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.reference(*arguments, **options)

    @property
    def kind(self) -> str:
        return self.usage.kind

    @property
    def is_called(self) -> bool:
        """Otherwise it is whatever the submission's top level leaves under its name."""
        return self.kind in (FUNCTION, CLASS)

    @property
    def is_for_a_person(self) -> bool:
        return self.kind in (WRITTEN, PLOT)

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.reference).parameters)

    def named(self, case: Case) -> dict[str, Any]:
        """A case's arguments by name."""
        if self.kind != CLASS or self.is_recorded:
            return dict(zip(self.parameters, case))
        options, training, new = self.usage.split(case)
        fit = list(inspect.signature(cast(Any, self.reference).fit).parameters)[1:]
        names = [*self.parameters[: len(options)], *fit[: len(training)]]
        return dict(zip([*names, *(f"{name}_new" for name in fit[: len(new)])], case))

    def solve(self, *case: Any) -> Any:
        """What the solution gives. A class meets the same inputs, so results are remembered."""
        if (key := tuple(map(id, case))) in self._solved:
            return self._solved[key][1]
        result = self.result_of(self.reference, case)
        if len(self._solved) < MAX_REMEMBERED:
            self._solved[key] = case, result  # While the case is kept, its ids stay its own.
        return result

    def result_of(self, version: Callable[..., Any], case: Case) -> Any:
        """What a right or wrong version gives, when asked as a student's answer is."""
        if self.is_called and not self.is_recorded:
            return self.usage.result(version, deepcopy(case))
        return version(*deepcopy(case))

    def check(
        self,
        title: str,
        inputs: Inputs | st.SearchStrategy[Any] | list[Any],
        law: Law | None = None,
        weight: float = 1,
        max_bytes: int = 0,
        section: str = "",
    ) -> None:
        """Give part of the marks for obeying `law(*arguments, result)` on all these inputs.

        With no law, the result must be the solution's.
        """
        name = f"{self.name} {title}"
        rule: Any = law or Matches(self.solve, self.tolerance)
        self.checks.append(Check(title, as_inputs(name, inputs), rule, weight, max_bytes, section))

    def mistake(self, words: str, wrong: Callable[..., Any]) -> None:
        """Say `words` to a student whose results are those of `wrong` on every input.

        It may return NaN for an input on which a version of that mistake could do anything.
        """
        self.wrong_formulas[words] = wrong

    def sign(self, words: str, test: Callable[[Evidence], Any]) -> None:
        """Say `words` when `test` finds the evidence for them, by inspection or by experiment."""
        self.signs[words] = test

    def clue(self, words: str, test: Callable[[Evidence], Any]) -> None:
        """A sign that says less, and so is used only if no faulty line can be found."""
        self.clues[words] = test

    def assumption(self, words: str, change: Callable[..., Case]) -> None:
        """A clue: every failure passes once `change` has made the input meet this assumption."""
        self.clue(words, lambda evidence: evidence.cured_by(change))

    def answer(self, case: Case) -> str:
        """The solution's result, in a form that can be compared."""
        return wire.packed(self.solve(*case))

    def answers(self, seed: str = "") -> set[str]:
        return {self.answer(case) for check in self.checks for case in check.inputs.cases(seed)}

    def given(self, values: Mapping[str, Any]) -> Exercise:
        """A variable's question for one student, whose own values its parameters name."""

        def bound(version: Callable[..., Any]) -> Callable[[], Any]:
            return lambda: version(*(deepcopy(values[name]) for name in self.parameters))

        wrong = {words: bound(version) for words, version in self.wrong_formulas.items()}
        own = replace(self, reference=bound(self.reference), checks=[], wrong_formulas=wrong)
        own.check("right value", [()], weight=9)
        return own

    @cached_property
    def is_fixed(self) -> bool:
        """Whether new inputs bring no new answer. Then showing an answer gives the marks away."""
        if not any(check.inputs.draws for check in self.checks):
            return True
        if any(check.inputs.portable and check.inputs.draws for check in self.checks):
            return False
        return self.answers("another seed") <= self.answers()


def _task(solution: Callable[..., Any]) -> str:
    if not solution.__doc__:
        raise LinregError(
            f"Give {solution.__name__} a docstring: it is the task that students read."
        )
    return inspect.cleandoc(solution.__doc__)


def _usage(solution: Any, members: Sequence[str]) -> Usage:
    if not isinstance(solution, type):
        parameters = inspect.signature(solution).parameters.values()
        return Usage(keywords=[p.name if p.kind is p.KEYWORD_ONLY else "" for p in parameters])
    members = members or [name for name in ("predict", "transform") if hasattr(solution, name)]
    if not (members and hasattr(solution, "fit")):
        raise LinregError(
            f"{solution.__name__} needs a fit method, and predict or transform. Or name what to "
            "look at after fitting, as in members=['coef_']."
        )
    fit = list(inspect.signature(cast(Any, solution).fit).parameters.values())[1:]
    return Usage(CLASS, sum(p.default is p.empty for p in fit), list(members))


def exercise(
    inputs: st.SearchStrategy[Any] | list[Any] | None = None,
    *,
    law: Law | None = None,
    tolerance: float = 1e-8,
    within: float | None = None,
    ordered: bool = False,
    allowed: Sequence[str] = (),
    oracle: bool = False,
    members: Sequence[str] = (),
    hints: Sequence[str] = (),
    example: Case = (),
    lesson: str = "",
) -> Callable[[Callable[..., Any]], Exercise]:
    """Make an exercise from its solution, a function or a class, whose docstring is the task.

    Parameters
    ----------
    inputs : Hypothesis strategy or list, optional
        Tuples of arguments. For a class these are any numbers or words for its constructor, then
        fit's arguments, then new data. Without it, add checks with the exercise's `check` method.
    law : function, optional
        Takes the arguments and the result, and asserts what must hold. By default the result must
        match the solution's.
    tolerance, within : float
        A number may be off by `tolerance` times the largest in its array; or else by `within`.
    ordered : bool
        Labelled values must also come in the solution's order.
    allowed : list of str
        The libraries, and the names in np.linalg, that students may use; "anything" is all those
        names.
    oracle : bool
        Let the solution use what students may not.
    members : list of str
        For a class, the methods and attributes to look at after `fit`. By default, `predict`
        or `transform`.
    hints : list of str
    example : tuple
        The arguments of the example in the starter file.
    lesson : str
        The lesson that teaches it, with its section if you like: "elimination#the-algorithms".

    Examples
    --------
    >>> @exercise(st.integers(0, 100))
    ... def triangular(n):
    ...     "Return 1 + 2 + ... + n."
    ...     return n * (n + 1) // 2
    >>> triangular.mistake("you leave out n itself", lambda n: n * (n - 1) // 2)
    >>> triangular(4)
    10
    """
    if inputs is not None and not isinstance(inputs, st.SearchStrategy | list):
        raise LinregError("Give @exercise a Hypothesis strategy, or a list of inputs, in brackets.")

    def make(solution: Callable[..., Any]) -> Exercise:
        made = Exercise(solution, _task(solution), example, hints, lesson, allowed_names(allowed))
        made.usage, made.oracle = _usage(solution, members), oracle
        made.tolerance = Tolerance(tolerance, within, ordered)
        if inputs is not None:
            made.check("right values", as_inputs(made.name, inputs), law, 9)
        return made

    return make


def variable(
    *bare: Any,
    tolerance: float = 1e-6,
    within: float | None = None,
    ordered: bool = False,
    allowed: Sequence[str] = (),
    oracle: bool = False,
    hints: Sequence[str] = (),
    lesson: str = "",
) -> Callable[[Callable[..., Any]], Exercise]:
    """Ask for a variable to be set, from a function of its name that returns the right value.

    The function's parameters name the `personal` values that it depends on. The options are those
    of `exercise`.

    >>> @variable(within=0.01)
    ... def third():
    ...     "Set `third` to 1/3, to two decimals."
    ...     return 1 / 3
    >>> third.mistake("you round too soon", lambda: 0.3)
    """
    if bare:
        raise LinregError("Write @variable() with its brackets, and name any options in them.")

    def make(solution: Callable[..., Any]) -> Exercise:
        made = Exercise(solution, _task(solution), (), hints, lesson, allowed_names(allowed))
        made.usage, made.oracle = Usage(VARIABLE), oracle
        made.tolerance = Tolerance(tolerance, within, ordered)
        return made if made.parameters else made.given({})

    return make
