"""An assignment: which exercises, for how many points, with what data, and what students see."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import LinregError
from .custom import Custom
from .exercise import Exercise
from .exercises import EXERCISES, FORMAT_1
from .feedback import Mark
from .libraries import opened
from .runner.child.usage import PLOT
from .runner.session import Needs
from .runner.submission import Submission


class Item(NamedTuple):
    exercise: Exercise
    points: float = 10
    visibility: str = "visible"
    text: str = ""  # The instructor's prose, which stands before it in the handout.

    @property
    def is_built_in(self) -> bool:
        known = EXERCISES.get(self.exercise.name)
        return known is not None and known.reference is self.exercise.reference

    def mark(self, status: str, share: float, output: str, mistakes: Iterable[str] = ()) -> Mark:
        score = self.points if share == 1 else math.floor(self.points * share * 100 + 1e-9) / 100
        return Mark(
            self.exercise.name, status, score, self.points, output, list(mistakes), self.visibility
        )


@dataclass
class Assignment:
    items: dict[str, Item]
    title: str = "Least squares"
    seed: str = ""  # Private. With one, every check also runs on inputs that students cannot see.
    seconds: float = 5
    memory_mb: int = 400
    custom: Custom | None = None
    introduction: str = ""
    setup: str = ""  # The code with which the handout begins.
    files: dict[str, bytes] = field(default_factory=dict)  # Students get these, and so does code.
    format: int = 2  # Of its file. Format 1 asks nothing of how a solution gets its result.
    student: str = ""  # Whose version this is,
    numbers: dict[str, Any] = field(default_factory=dict)  # and the values that are theirs.

    @property
    def names(self) -> list[str]:
        return list(self.items)

    @property
    def total(self) -> float:
        return sum(item.points for item in self.items.values())

    @property
    def is_personal(self) -> bool:
        return bool(self.custom and self.custom.personal)

    @property
    def libraries(self) -> set[str]:
        """Those that any of its exercises may use."""
        return {library for name in self.items for library in self.libraries_for(name)}

    @classmethod
    def of(cls, names: Iterable[str]) -> Assignment:
        """These built-in exercises, at 10 points each."""
        return cls({name: Item(EXERCISES[name]) for name in in_order(list(names))})

    @classmethod
    def of_everything(cls) -> Assignment:
        return cls.of(EXERCISES)

    @classmethod
    def for_file(cls, submission: Submission, also: Iterable[str] = ()) -> Assignment:
        """Its starter's exercises. With no starter named: format 1's, and any that it defines."""
        if (submission.starter_format or 1) > 1:
            return cls.of_everything()
        defined = () if submission.starter_format else submission.functions
        return cls.of({*FORMAT_1, *defined, *also} & set(EXERCISES))

    @classmethod
    def read(cls, path: Path | None) -> Assignment:
        """Read an assignment file, and prove it. With none, all the exercises are set."""
        from .assignment_file import read

        return cls.of_everything() if path is None else read(path)

    def draw_inputs(self, names: Iterable[str]) -> None:
        """Draw the cases now. They are kept, and shared by all submissions."""
        for name in names:
            for check in self.items[name].exercise.checks:
                for seed in {"", self.seed}:
                    check.inputs.cases(seed)

    def for_student(self, student: str) -> Assignment:
        """The version with this student's own data and numbers, if it has such things."""
        if self.student or not (self.custom and self.custom.personal):
            return self
        if not student:
            raise LinregError(
                "This assignment gives each student their own data, and the file does not say "
                "whose it is. Begin from a handout made with --student or --roster."
            )
        try:
            drawn = {p.name: p.given(self.seed, student) for p in self.custom.personal}
        except Exception as error:  # It is the instructor's own code.
            problem = f"{type(error).__name__}: {error}"
            raise LinregError(f"The data for {student} could not be drawn. {problem}") from None
        values = {name: value for name, (value, _) in drawn.items()}
        tables = {f"{name}.csv": file for name, (_, file) in drawn.items() if file}
        items = {
            name: item._replace(exercise=item.exercise.given(values))
            for name, item in self.items.items()
            if not item.exercise.is_called and item.exercise.parameters
        }
        numbers = {name: value for name, (value, file) in drawn.items() if not file}
        files, items = self.files | tables, self.items | items
        return replace(self, items=items, files=files, student=student, numbers=numbers)

    def libraries_for(self, name: str) -> tuple[str, ...]:
        """All that the top level sets comes from one run, which may use what any of it allows."""
        own = self.items[name].exercise
        alike = [i.exercise for i in self.items.values() if not i.exercise.is_called]
        allowed = [
            library
            for exercise in ([own] if own.is_called else alike)
            for library in (*exercise.allowed, *["matplotlib"] * (exercise.kind == PLOT))
        ]
        return opened(allowed)

    def needs(self, names: Sequence[str], libraries: Sequence[str]) -> Needs:
        """What a session must have, to grade these exercises."""
        functions = [name for name, item in self.items.items() if item.exercise.is_called]
        variables = [name for name in names if name not in functions]
        return Needs(functions, variables, libraries, self.files, self.memory_mb, self.seconds)


def in_order(names: Sequence[str]) -> list[str]:
    """Built-in exercises, prerequisites first. Format 1's alone keep the order that they had."""
    return [
        name for name in (FORMAT_1 if set(names) <= set(FORMAT_1) else EXERCISES) if name in names
    ]
