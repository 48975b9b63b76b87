"""Why a function that the student may think they wrote is not there to be called."""

import ast
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from .submission import Submission, is_stub


def reasons(submission: Submission, name: str, exercises: Collection[str]) -> Iterator[str]:
    heading = re.compile(rf"(def|class)\s+{name}\s*[(:]", re.IGNORECASE)
    for place, text in submission.prose.items():
        if heading.search(text):
            yield f"It is written in {place}, which is not run. Make that a plain code cell."
    for file, text in submission.written.items():
        if heading.search(text):
            yield f"It is only written to {file}. Import it from there."
    spare = {_squeezed(f): f for f in submission.functions if f not in exercises}
    for near in get_close_matches(_squeezed(name), spare, n=1, cutoff=0.75):
        yield f"There is a function called {spare[near]}. If that is it, rename it {name}."
    for place, statement in submission.statements:
        for node in ast.walk(statement):
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
                where = f"{place}, line {node.lineno}"
                if is_stub(node):
                    continue
                if node is statement:
                    yield f"It is written at {where}, but a later stub replaces it. Delete that."
                elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
                    yield f"It is written inside {statement.name} ({where}). Move it to the margin."
                else:
                    yield f"It is written at {where}, in a block that did not run."
    for place, text in submission.texts.items():
        if re.search(rf"^\s*#+\s*def\s+{name}\s*\(", text, re.MULTILINE):
            yield f"It is commented out in {place}."


def _squeezed(name: str) -> str:
    return re.sub(r"^(my|compute|calculate|calc|get)(?=...)", "", name.lower().replace("_", ""))
