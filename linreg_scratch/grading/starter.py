"""Starter files: the instructor's prose, and a stub for each exercise with its task and example."""

import inspect
import json
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from ..errors import listing
from .answers import PROMPT, answer_heading
from .assignment import Assignment, Item
from .exercise import Exercise
from .libraries import in_words
from .literals import literal, signature
from .runner.child import frames
from .runner.child.usage import CLASS, FUNCTION, PLOT, VARIABLE, WRITTEN
from .runner.submission import OWNER

FORMAT = 2
_BUILT_IN_RULES = """\
- {} are valid numpy arrays, of integers or floats, of any scale. X is used as given:
  no function adds an intercept unless it says so.
"""
_FUNCTION_RULES = """\
- Leave a function's arguments unchanged.
- You may call your earlier functions. If one is wrong, {}.
- Use numpy's arrays, ufuncs, `@` and `np.linalg.norm`. Solvers and factorizations from np.linalg,
  scipy, pandas, scikit-learn, statsmodels and linreg_scratch are allowed only where a task says so.
"""
_VARIABLE_RULES = """\
- The grader runs this file from top to bottom, and then reads your variables. So do not use one's
  name again for something else, and open data by its name alone, with no folder of your own.
- Do not round an answer, unless its task says how near it must be.
"""


@lru_cache
def _example(exercise: Exercise) -> str:
    """One that the author chose, or else a drawn one whose answer earns no marks."""
    case: Any = exercise.example or None
    if case is None and not exercise.is_fixed:
        graded, drawn = exercise.answers(), exercise.checks[0].inputs.cases("example")
        short = (case for case in drawn if len(literal(case)) < 400)
        case = next((case for case in short if exercise.answer(case) not in graded), None)
    elif case is not None:
        case = tuple(np.array(arg) if isinstance(arg, list) else arg for arg in case)
    if case is None:
        return ""
    result = _rounded(exercise.solve(*case))
    parts = " and ".join(map(literal, result if isinstance(result, tuple) else [result]))
    if exercise.kind == FUNCTION:
        names = (
            f"{name}=" if name else "" for name in (*exercise.usage.keywords, *[""] * len(case))
        )
        written = ", ".join(name + literal(arg) for name, arg in zip(names, case))
        return f"Example: {exercise.name}({written})\ngives {parts}"
    options, training, new = (", ".join(map(literal, args)) for args in exercise.usage.split(case))
    asked = f"{' and '.join(exercise.usage.members)}{f', for {new},' if new else ''}"
    return f"Example: after {exercise.name}({options}).fit({training}),\n{asked} gives {parts}"


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return type(value)(map(_rounded, value)) if type(value) in (tuple, list) else tuple(value)
    if isinstance(value, dict):
        return {key: _rounded(part) for key, part in value.items()}
    if isinstance(value, np.ndarray | float) and np.asarray(value).dtype.kind == "f":
        return (np.round(value, 4) + 0).tolist()
    return value.round(4) if frames.library_of(value) == "pandas" else value


def _task(item: Item, allowed: str) -> str:
    exercise = item.exercise
    paragraphs = [_filled(paragraph) for paragraph in exercise.task.split("\n\n")]
    if exercise.is_called and (item.visibility == "visible" or exercise.example):
        lines = _example(exercise).split("\n")
        paragraphs.append("\n".join(textwrap.fill(s, 92, subsequent_indent="    ") for s in lines))
    notes = [f"You may also use: {allowed}."] if allowed else []
    if (within := exercise.tolerance.within) is not None:
        notes.append(f"Numbers must be right to within {within:g}.")
    if exercise.lesson:
        notes.append(f"Lesson: linreg-scratch lessons {exercise.lesson}")
    return "\n\n".join(filter(None, [*paragraphs, "\n".join(notes)]))


def _filled(paragraph: str) -> str:
    """Plain prose is wrapped afresh. A list or an indented passage is left as it was written."""
    is_laid_out = any(line[:1] in " -*>|" for line in paragraph.split("\n"))
    return paragraph if is_laid_out else textwrap.fill(paragraph, 84)


def _block(heading: str, docstring: str, body: str = "raise NotImplementedError") -> str:
    text = docstring.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    text += "\n" if "\n" in text or text.endswith('"') else ""
    return f"{heading}:\n" + textwrap.indent(f'"""{text}"""\n{body}' if text else body, "    ")


def stub(item: Item) -> str:
    """The code that a student starts from. For what is not called, the task is not in it."""
    exercise, name = item.exercise, item.exercise.name
    if exercise.kind == FUNCTION:
        task = _task(item, in_words(exercise.allowed))
        return _block(f"def {name}{signature(exercise.reference)}", task)
    if exercise.kind == CLASS:
        methods = [
            _block(f"def {key}{signature(method)}", inspect.cleandoc(method.__doc__ or ""))
            for key, method in inspect.getmembers(exercise.reference, inspect.isfunction)
            if key in ("__init__", "fit", *exercise.usage.members)
        ]
        task = _task(item, in_words(exercise.allowed))
        return _block(f"class {name}", task, "\n" + "\n\n".join(methods))
    return {
        VARIABLE: f"{name} = ...",
        WRITTEN: f'{name} = r"""\n{PROMPT}\n"""',
        PLOT: f"{name}, ax = plt.subplots()  # Draw on ax.",
    }[exercise.kind]


def _prose(item: Item) -> str:
    """What stands before the stub."""
    exercise = item.exercise
    task = "" if exercise.is_called else _task(item, "")
    text = "\n\n".join(filter(None, [item.text, task]))
    return f"## `{exercise.name}` ({item.points:g} points)\n\n{text}" if text else ""


def _whose(assignment: Assignment) -> str:
    if not (assignment.student and assignment.custom):
        return ""
    own = [
        p.name if p.name in assignment.numbers else f"{p.name}.csv"
        for p in assignment.custom.personal
    ]
    return f"{OWNER}`{assignment.student}`.\nThese are yours alone: {listing(own)}."


def _opening(assignment: Assignment, file: str) -> str:
    items = assignment.items.values()
    called = [item for item in items if item.exercise.is_called]
    built_in = [f"`{item.exercise.name}`" for item in called if item.is_built_in]
    is_mixed = len(built_in) < len(called)
    arrays = f"The arrays given to {listing(built_in)}" if is_mixed else "Arrays"
    rules = _BUILT_IN_RULES.format(arrays) if built_in else ""
    lent = (
        "the grader puts a right one in its place" if is_mixed else "a right one stands in for it"
    )
    rules += _FUNCTION_RULES.format(lent) if called else ""
    if others := [item.exercise for item in items if not item.exercise.is_called]:
        allowed = in_words(list(dict.fromkeys(name for e in others for name in e.allowed)))
        rules += (
            f"{_VARIABLE_RULES}- Outside functions you may use numpy{allowed and ', '}{allowed}.\n"
        )
    blanks = " or ".join(["`raise NotImplementedError`"] * bool(called) + ["`...`"] * bool(others))
    parts = [
        _whose(assignment),
        assignment.introduction,
        f"Replace each {blanks} with your own code, save, and run:",
        f"    linreg-scratch check {file}",
        "Add an exercise's name to check only that, `--hint` for help, or `--watch` to check on "
        "each save.",
        rules,
    ]
    return "\n\n".join(filter(None, parts))


def _setup(assignment: Assignment) -> str:
    imports = ["import numpy as np"]
    if any(item.exercise.kind == PLOT for item in assignment.items.values()):
        imports.insert(0, "import matplotlib.pyplot as plt")
    if any("pandas" in item.exercise.allowed for item in assignment.items.values()):
        imports.append("import pandas as pd")
    imports = [line for line in imports if line not in assignment.setup.split("\n")]
    numbers = [f"{name} = {literal(value)}" for name, value in assignment.numbers.items()]
    return "\n\n".join(filter(None, ["\n".join(imports), "\n".join(numbers), assignment.setup]))


def _comment(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())


def heading(assignment: Assignment, file: str) -> str:
    """What stands above the first function of a script."""
    title = f"{' '.join(assignment.title.split())} (starter format {FORMAT})"
    return _comment(f"{title}\n\n{_opening(assignment, file)}") + "\n" + _setup(assignment)


def script(assignment: Assignment, file: str) -> str:
    parts = (_comment(_prose(item)) + stub(item) for item in assignment.items.values())
    return "\n\n\n".join([heading(assignment, file), *parts]) + "\n"


def _cells(assignment: Assignment, file: str) -> Iterator[tuple[str, str]]:
    title = "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in assignment.title)
    yield "markdown", f"# {title}\n\n{_opening(assignment, file)}"
    yield "code", _setup(assignment)
    for name, item in assignment.items.items():
        if prose := _prose(item):
            yield "markdown", prose
        if item.exercise.kind == WRITTEN:
            yield "markdown", f"{answer_heading(name)}\n\n{PROMPT}"
        else:
            yield "code", stub(item)


def notebook(assignment: Assignment, file: str) -> str:
    cells: list[dict[str, Any]] = [
        {"cell_type": kind, "id": f"cell-{k}", "metadata": {}, "source": source}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for k, (kind, source) in enumerate(_cells(assignment, file))
    ]
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "linreg_scratch": {"format": FORMAT},
    }
    whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"
