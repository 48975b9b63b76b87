"""Every small edit of a student's function that might undo a slip, the likeliest first."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from . import slips
from .slips import Scope, code

MAX_LINES = 80
INDENT = "    "


class Edit(NamedTuple):
    """Put `text` in place of lines[start:stop] of the function as `Function` writes it out."""

    rank: float
    words: str
    start: int
    stop: int
    text: str
    line: int  # The one to point at, in the same numbering.
    advice: str = ""  # What to do to that line, if the new text does not show it.

    @property
    def deletes(self) -> bool:
        return self.text.strip() == "pass"

    @property
    def removes(self) -> bool:
        """Such an edit can hide a fault, by turning off the step that has it."""
        return self.words.endswith(slips.SPARE) or self.text.endswith("if True:")


class Function:
    """A function, written out afresh so that each statement is one line, indented evenly."""

    def __init__(self, original: ast.stmt, place: str, numpy: str) -> None:
        self.place, self.numpy, bare = place, numpy, _without_docstrings(original)
        self.lines = code(bare).split("\n")
        self.tree = ast.parse("\n".join(self.lines)).body[0]
        pairs = zip(_statements(self.tree), _statements(bare))
        self.origins = {new.lineno - 1: old.lineno for new, old in pairs}  # The student's numbers.

    def edited(self, *edits: Edit) -> str:
        lines = list(self.lines)
        for edit in sorted(edits, key=lambda edit: -edit.start):
            lines[edit.start : edit.stop] = [edit.text]
        return "\n".join(lines)

    def edits(self) -> list[Edit]:
        if len(self.lines) > MAX_LINES:
            return []
        found, scope = dict[tuple[int, int, str], Edit](), self._scope()
        for edit in sorted(
            [*self._of_statements(), *self._of_expressions(scope)], key=lambda e: e.rank
        ):
            if edit.text != "\n".join(self.lines[edit.start : edit.stop]):
                found.setdefault(edit[2:5], edit)
        return list(found.values())

    def _scope(self) -> Scope:
        nodes = list(ast.walk(self.tree))
        arguments = [node.arg for node in nodes if isinstance(node, ast.arg)]
        stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        local, counts = list(dict.fromkeys([*arguments, *stored])), set[str]()
        for node in nodes:
            if isinstance(node, ast.For | ast.comprehension) and "range(" in code(node.iter):
                counts |= _names(node.target)
            elif isinstance(node, ast.Assign) and _is_a_count(node.value):
                counts |= {
                    n for t in node.targets if not isinstance(t, ast.Subscript) for n in _names(t)
                }
            elif isinstance(node, ast.Call) and code(node.func) == "range":
                counts |= {arg.id for arg in node.args if isinstance(arg, ast.Name)}
            elif isinstance(node, ast.Subscript):
                parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
                counts |= {part.id for part in parts if isinstance(part, ast.Name)}
        rows, columns = (f"len({arguments[0]})", f"{arguments[0]}.shape[1]") if arguments else "11"
        return Scope(
            [name for name in local if name in counts],
            [name for name in local if name not in counts and name != "_"],
            [rows, columns, f"{rows} - {columns}"],
        )

    def _of_expressions(self, scope: Scope) -> Iterator[Edit]:
        for parent in ast.walk(self.tree):
            for node in ast.iter_child_nodes(parent):
                if not isinstance(node, ast.expr) or node.lineno != node.end_lineno:
                    continue
                k, is_index = node.lineno - 1, node is getattr(parent, "slice", None)
                line = self.lines[k].encode()  # Columns count bytes.
                before, after = (
                    line[: node.col_offset].decode(),
                    line[node.end_col_offset :].decode(),
                )
                for rank, words, text in _slips(node, parent, scope):
                    text = text.replace("NP.", f"{self.numpy}.")
                    text = text if is_index or isinstance(node, ast.Slice) else f"({text})"
                    yield Edit(rank, words, k, k + 1, before + text + after, k)

    def _of_statements(self) -> Iterator[Edit]:
        for parent in ast.walk(self.tree):
            for body in (getattr(parent, part, None) for part in ("body", "orelse")):
                for k, node in enumerate(body if isinstance(body, list) else ()):
                    yield from self._rewrites(node)
                    yield from self._moves(node, body[k - 1] if k else None, parent)  # type: ignore[index]

    def _rewrites(self, node: ast.stmt) -> Iterator[Edit]:
        start, stop = _span(node)
        for rank, words, text in _restatements(node):
            advice = "without that statement" if text == "pass" else ""
            yield Edit(rank, words, start, stop, " " * node.col_offset + text, start, advice)
        if isinstance(node, ast.If) and not self.lines[start].lstrip().startswith("elif"):
            text = " " * node.col_offset + "if True:"
            words, advice = (
                "a step is taken only sometimes, but is always needed",
                "without that condition",
            )
            yield Edit(3, words, start, start + 1, text, start, advice)
            yield from self._with_else(node)

    def _with_else(self, node: ast.If) -> Iterator[Edit]:
        (start, stop), margin = _span(node), " " * node.col_offset
        for target in getattr(node.body[-1], "targets", ()):
            text = f"{self.lines[stop - 1]}\n{margin}else:\n{margin}{INDENT}{code(target)} = 0"
            words, advice = (
                "an `else` is missing, so an old value stays",
                f"with:  else: {code(target)} = 0",
            )
            yield Edit(2, words, stop - 1, stop, text, start, advice)

    def _moves(self, node: ast.stmt, earlier: ast.stmt | None, parent: ast.AST) -> Iterator[Edit]:
        (start, stop), block = _span(node), ast.For | ast.While | ast.If
        own = self.lines[start:stop]
        outdented = [line.removeprefix(INDENT) for line in own]
        if isinstance(parent, block) and earlier and node.end_lineno == parent.end_lineno:
            words = "a statement is indented too far"
            yield Edit(
                1, words, start, stop, "\n".join(outdented), start, "with that one level out"
            )
        if (
            isinstance(parent, ast.For | ast.While)
            and node in parent.body[:2]
            and len(parent.body) > 1
        ):
            top, words = parent.lineno - 1, "something is reset or redone on every pass of a loop"
            text = "\n".join([*outdented, *self.lines[top:start]])
            yield Edit(2, words, top, stop, text, start, "with that moved to before the loop")
        if earlier is None:
            return
        above = self.lines[(top := earlier.lineno - 1) : start]
        if isinstance(earlier, block):
            words, text = "a statement is not indented enough", "\n".join(INDENT + s for s in own)
            yield Edit(2, words, start, stop, text, start, "with that inside the block above")
        words, advice = "two steps are in the wrong order", "with that before the statement above"
        rank = 4 if isinstance(node, block) else 2
        yield Edit(rank, words, top, stop, "\n".join([*own, *above]), start, advice)
        if isinstance(node, ast.For | ast.While):
            yield from self._into_loop(node)
        if isinstance(node, ast.Assign) and isinstance(earlier, ast.Assign):
            targets, values = zip(*((code(s.targets[0]), code(s.value)) for s in (earlier, node)))
            both = "({}), ({}) = 1 * ({}), 1 * ({})".format(*targets, *values)  # 1 * x is a copy.
            text = " " * node.col_offset + both
            words = "you use a value that the line above has just overwritten"
            if targets[0] in values[1]:
                yield Edit(
                    2, words, top, stop, text, start, "with both computed before either is stored"
                )

    def _into_loop(self, loop: ast.stmt) -> Iterator[Edit]:
        """An assignment from above the loop, repeated at the start of each pass."""
        k, margin = loop.lineno - 1, " " * loop.col_offset + INDENT
        words = "a value is set once, but must be set afresh on each pass of a loop"
        for node in _statements(self.tree):
            if isinstance(node, ast.Assign) and node.lineno <= k and node.col_offset < len(margin):
                sides = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
                for target, value in zip(*sides):
                    again = f"{code(target)} = {code(value)}"
                    advice = f"with `{again[:60]}` inside the loop at line {self.origins[k]}"
                    text = f"{self.lines[k]}\n{margin}{again}"
                    yield Edit(2, words, k, k + 1, text, node.lineno - 1, advice)


def _slips(node: ast.expr, parent: ast.AST, scope: Scope) -> slips.Slips:
    is_index = isinstance(parent, ast.Subscript) and node is parent.slice
    yield from slips.orders(node, parent)
    if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) or node is getattr(
        parent, "func", None
    ):
        return
    is_range = isinstance(parent, ast.Call) and code(parent.func) == "range"
    is_quotient = isinstance(getattr(parent, "op", None), ast.Div)
    is_divisor = is_quotient and node is not getattr(parent, "left", None)
    is_count = code(node) in scope.counts or _is_a_count(node) or isinstance(node, ast.Constant)
    is_bound = is_range or isinstance(parent, ast.Slice)
    for rule in (slips.operators, slips.brackets, slips.calls):
        yield from rule(node)
    yield from slips.constants(node, parent)
    yield from slips.subscripts(node, parent)
    yield from slips.slices(node, scope)
    yield from slips.names(node, scope, is_bound or is_divisor)
    if isinstance(parent, ast.For | ast.comprehension) and node is parent.iter:
        yield 2, "a loop runs in the wrong direction", f"list({code(node)})[::-1]"
    elif isinstance(parent, ast.Call) and code(parent.func) == "zip":
        yield 2, "one of the lists that you pair is in reverse order", f"list({code(node)})[::-1]"
    if is_bound:
        yield from slips.off_by_one(node, f"the bound of a {'loop' if is_range else 'slice'}")
    elif is_count and not isinstance(node, ast.Constant):
        yield from slips.off_by_one(node, "a divisor" if is_divisor else "an index")
    if isinstance(parent, ast.Attribute) and parent.attr == "shape" or code(node) in ("np", "math"):
        return
    is_whole = isinstance(parent, ast.Assign | ast.AugAssign | ast.Return)
    if is_whole:
        yield from slips.missing_terms(node, scope)
        yield from slips.renamings(node, scope)
    is_value = (
        isinstance(node, ast.Call | ast.BinOp | ast.Subscript | ast.Attribute)
        or code(node) in scope.values
    )
    if (is_value and not (is_bound or is_index or is_count)) or (is_divisor and not is_count):
        is_term = isinstance(getattr(parent, "op", None), ast.Add | ast.Sub)
        yield from slips.omissions(node, scope, is_whole or is_quotient or is_term)


def _restatements(node: ast.stmt) -> slips.Slips:
    if isinstance(node, ast.AugAssign) and (symbol := slips.SYMBOLS.get(type(node.op))):
        target, value = code(node.target), code(node.value)
        for other in (*slips.CONFUSED[symbol][:1], ""):
            yield 1, f"`{symbol}=` should be `{other}=`", f"{target} {other}= {value}"
        words = f"`{symbol}=` changes an array that another name shares"
        yield 1, words, f"{target} = {target} {symbol} ({value})"
    elif isinstance(node, ast.Assign):
        target, value = code(node.targets[0]), code(node.value)
        for other in "+-*":
            yield 1, f"`=` should be `{other}=`", f"{target} {other}= {value}"
        if len(node.targets) == 2:
            words, other = "two names are given one and the same array", code(node.targets[1])
            yield 0, words, f"{target}, {other} = {value}, {value}"
        if isinstance(node.value, ast.Tuple):
            copies = ", ".join(f"({code(part)}).copy()" for part in node.value.elts)
            words = "rows that are swapped without copies are views, so one overwrites the other"
            yield 0, words, f"{target} = {copies}"
    elif isinstance(node, ast.Break | ast.Continue):
        other = "continue" if isinstance(node, ast.Break) else "break"
        yield 1, f"`{code(node)}` should be `{other}`", other
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call | ast.BinOp):
        yield 1, "`return` is missing", f"return {code(node)}"
        for name in sorted(_names(node.value)):
            yield 2, f"a result is computed, but not stored in `{name}`", f"{name} = {code(node)}"
    if isinstance(node, ast.If):
        leaves = any(
            isinstance(n, ast.Break | ast.Return | ast.Continue | ast.Raise) for n in ast.walk(node)
        )
        rank, what = (0, "an early exit") if leaves else (2, "a special case")
        yield rank, f"{what} {slips.SPARE}", "pass"
    elif isinstance(node, ast.Assert):
        yield 0, f"an `assert` that refuses valid input {slips.SPARE}", "pass"
    elif not isinstance(node, ast.FunctionDef | ast.Return):
        yield 2, f"a step {slips.SPARE}", "pass"


def _span(node: ast.stmt) -> tuple[int, int]:
    return node.lineno - 1, node.end_lineno or node.lineno


def _names(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}


def _is_a_count(node: ast.expr) -> bool:
    """len(...), a shape or a part of one, or sums and differences of those."""
    if isinstance(node, ast.BinOp | ast.Tuple):
        parts = node.elts if isinstance(node, ast.Tuple) else [node.left]
        return isinstance(getattr(node, "op", ast.Add()), ast.Add | ast.Sub) and all(
            map(_is_a_count, parts)
        )
    inner = node.value if isinstance(node, ast.Subscript) else getattr(node, "func", node)
    return getattr(inner, "attr", getattr(inner, "id", "")) in ("len", "shape", "size")


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _without_docstrings(function: ast.stmt) -> ast.stmt:
    function = copy.deepcopy(function)
    for node in ast.walk(function):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node)]
    return function
