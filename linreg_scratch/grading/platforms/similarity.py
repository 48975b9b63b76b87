"""Notice work that is the same but for names, comments, layout and the order of its parts."""

import ast
import hashlib
from collections.abc import Collection, Iterable, Iterator

from ..runner.submission import Submission, is_stub, parse

MIN_NODES = 80  # A few short lines are often the same by chance.
_NAMED = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name", ast.ClassDef: "name"}


def fingerprint(files: Iterable[Submission], given: str, own: Collection[str]) -> str:
    """A hash of what the student wrote; or "" if that is too little to go by.

    `given` is the handout's code. `own` names values that differ anyway, such as written answers.
    """
    handed_out = set(_shapes(parse(given), own))
    codes = [code for file in files for code in file.cells.values()]
    shapes = sorted(
        s for code in codes for s in _shapes(parse(code), own) if s and s not in handed_out
    )
    is_enough = sum(map(len, shapes)) >= MIN_NODES
    return hashlib.sha256(ascii(shapes).encode()).hexdigest() if is_enough else ""


def _shapes(tree: ast.Module, own: Collection[str]) -> Iterator[tuple[str, ...]]:
    """Each top-level statement's nodes, with its names numbered in order of appearance."""
    for statement in tree.body:
        is_own = any(getattr(t, "id", "") in own for t in getattr(statement, "targets", ()))
        if not (is_own or is_stub(statement) or isinstance(statement, ast.Import | ast.ImportFrom)):
            numbers: dict[str, int] = {}
            yield tuple(_label(node, numbers) for node in _nodes(statement))


def _nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """Without docstrings, which are comments too."""
    todo: list[ast.AST] = [statement]
    while todo:
        node = todo.pop()
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            yield node
            todo += (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.expr_context))


def _label(node: ast.AST, numbers: dict[str, int]) -> str:
    if type(node) in _NAMED:
        return str(numbers.setdefault(getattr(node, _NAMED[type(node)]), len(numbers)))
    detail = node.value if isinstance(node, ast.Constant) else getattr(node, "attr", "")
    return f"{type(node).__name__} {detail!r}"
