"""Submissions for testing the grader. The labels right and wrong are model-labelled."""

import ast
from pathlib import Path

from .wrong import WRONG

_TEXT = Path(__file__).with_name("right.py").read_text(encoding="utf-8")
_NODES = ast.parse(_TEXT).body
IMPORTS = "\n".join(ast.unparse(n) for n in _NODES if isinstance(n, ast.Import | ast.ImportFrom))
RIGHT = {n.name: ast.get_source_segment(_TEXT, n) for n in _NODES if isinstance(n, ast.FunctionDef)}
PLAIN = {name: source for name, source in RIGHT.items() if "__" not in name}

__all__ = ["PLAIN", "RIGHT", "WRONG", "edited", "functions_in", "restyled", "solution"]


def functions_in(path):
    """For each EXERCISE__tag in a file: the exercise, a submission of it alone, and its node."""
    text = path.read_text(encoding="utf-8")
    nodes = ast.parse(text).body
    imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
    for node in (n for n in nodes if "__" in getattr(n, "name", "")):
        name = node.name.partition("__")[0]
        source = ast.get_source_segment(text, node).replace(node.name, name)
        yield name, "\n".join([*imports, source]), node


def solution(extra="", **replacements):
    """The text of a whole right submission, with some functions replaced and some lines added."""
    return "\n\n\n".join([IMPORTS, *{**PLAIN, **replacements}.values(), extra]) + "\n"


def restyled(variant):
    name = variant.partition("__")[0]
    return {name: RIGHT[variant].replace(variant, name)}


def edited(name, old, new):
    source = PLAIN[name]
    if not old:
        return {name: f"{source.splitlines()[0]}\n    {new}"}
    assert old in source, f"{old!r} is not in {name}"
    return {name: source.replace(old, new, 1)}
