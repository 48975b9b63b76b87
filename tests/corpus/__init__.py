"""Submissions for testing the grader. The labels right and wrong are model-labelled."""

import ast
from pathlib import Path

from .wrong import WRONG

_TEXT = Path(__file__).with_name("right.py").read_text(encoding="utf-8")
_NODES = ast.parse(_TEXT).body
IMPORTS = "\n".join(ast.unparse(n) for n in _NODES if isinstance(n, ast.Import | ast.ImportFrom))
RIGHT = {n.name: ast.get_source_segment(_TEXT, n) for n in _NODES if isinstance(n, ast.FunctionDef)}
PLAIN = {name: source for name, source in RIGHT.items() if "__" not in name}

__all__ = ["PLAIN", "RIGHT", "WRONG", "edited", "restyled", "solution"]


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
