"""The slips that people make in one expression, and what each should have been.

Each rule takes a node of the syntax tree, and yields (rank, the slip in words, the mended code).
Commoner slips have lower ranks, and are tried first.
"""

import ast
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Slips = Iterator[tuple[float, str, str]]

SUBSTITUTION = 2.1  # The rank of putting one name or number for another.
SPARE = "is wrong, or does not belong"  # Said of what may be a whole step of the algorithm.
COPY = "a copy is missing, so a change to one array also changes another"
BY_SIZE = "you take the largest value, where the largest in absolute value is wanted"
TRANSPOSE = "a transpose is missing"
BRACKETS = "brackets are missing or misplaced"
REARRANGEMENTS = {BRACKETS, "`+` should be `-`", "`-` should be `+`"}  # These turn no step off.
SYMBOLS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.MatMult: "@", ast.Pow: "**",
    ast.FloorDiv: "//", ast.Mod: "%", ast.BitXor: "^", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">",
    ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=", ast.And: "and", ast.Or: "or",
}  # fmt: skip
CONFUSED = {
    "+": ["-"], "-": ["+"], "*": ["/", "@", "**"], "/": ["*"], "@": ["*"], "**": ["*"],
    "//": ["/", "%"], "%": ["//"], "^": ["**"], "<": ["<=", ">"], "<=": ["<", ">="],
    ">": [">=", "<"], ">=": [">", "<="], "==": ["!=", "<="], "!=": ["==", ">"],
}  # fmt: skip
ALIKE = [
    ("sum", "mean"), ("std", "var"), ("mean", "median"), ("argmax", "argmin"), ("max", "min"),
    ("maximum", "minimum"), ("max", "maximum"), ("zeros", "ones", "empty", "eye"), ("triu", "tril"),
    ("zeros_like", "ones_like", "empty_like"), ("hstack", "vstack", "column_stack"), ("any", "all"),
    ("dot", "outer", "multiply"), ("sum", "prod"), ("sqrt", "square", "abs"), ("diag", "trace"),
    ("combinations", "combinations_with_replacement", "permutations"), ("asarray", "array"),
    ("append", "extend"), ("sort", "unique"), ("float32", "float64"), ("float16", "float64"),
    ("inv", "pinv"), ("sum", "diag"),
]  # fmt: skip
# What is often left out around a value. NP is numpy.
MISSING = {
    "`abs` is missing": "abs({})",
    "a square root is missing": "NP.sqrt({})",
    "a square is missing": "({}) ** 2",
    TRANSPOSE: "({}).T",
    "a minus sign is missing": "-({})",
    "a flat array is used where a column belongs": "({})[:, None]",
}
MISSING_IN_RESULTS = {
    "a vector is not scaled to length 1": "({0}) / NP.linalg.norm({0})",
    "a sum is missing": "NP.sum({})",
    "only the diagonal is wanted": "NP.diag({})",
    "a column is used where a flat array belongs": "NP.ravel({})",
}


class Scope(NamedTuple):
    counts: list[str]  # Names of whole numbers: sizes, and the indices of loops.
    values: list[str]  # The other local names.
    sizes: list[str]  # Expressions for the numbers of rows and columns.


@lru_cache(maxsize=500)
def code(node: ast.AST) -> str:
    return ast.unparse(node)


def _short(node: ast.AST) -> str:
    return f"`{text}`" if len(text := code(node)) <= 30 else f"`{text[:26]} ...`"


def operators(node: ast.AST) -> Slips:
    if isinstance(node, ast.BinOp) and (symbol := SYMBOLS.get(type(node.op))):
        left, right = f"({code(node.left)})", f"({code(node.right)})"
        for other in CONFUSED[symbol]:
            yield 1, f"`{symbol}` should be `{other}`", f"{left} {other} {right}"
        if symbol in "-/@":
            yield (
                1 + (symbol != "-"),
                f"the two sides of `{symbol}` are the wrong way round",
                f"{right} {symbol} {left}",
            )
        spare = "is not wanted" if isinstance(node.right, ast.Constant) else SPARE
        yield 2, f"`{symbol} {_short(node.right)[1:]} {spare}", left
        yield 2, f"{_short(node.left)[:-1]} {symbol}` {SPARE}", right
        if symbol == "*" and isinstance(node.left, ast.List):
            words = "`[row] * n` repeats one and the same list, so all the rows change together"
            yield 0, words, f"[{code(node.left)[1:-1]} for _ in range{right}]"
        if symbol in ("/", "**"):
            words = "you invert a matrix entry by entry, which is not its inverse"
            yield 1, words, f"NP.linalg.inv{right if symbol == '/' else left}"
        if symbol in "*@":
            yield 2, "an outer product is wanted", f"NP.outer({left}, {right})"
    elif isinstance(node, ast.Compare) and (symbol := SYMBOLS.get(type(node.ops[0]))):
        left, right = f"({code(node.left)})", f"({code(node.comparators[0])})"
        for other in CONFUSED[symbol]:
            yield 1, f"`{symbol}` should be `{other}`", f"{left} {other} {right}"
        if symbol[0] in "<>" and "abs(" not in left:
            both = f"abs{left} {symbol} abs{right}"
            yield 2, "sizes should be compared by absolute value", both
    elif isinstance(node, ast.IfExp):
        for branch in (node.body, node.orelse):
            yield 1, f"a special case {SPARE}", code(branch)
    elif isinstance(node, ast.BoolOp):
        other = "or" if isinstance(node.op, ast.And) else "and"
        parts = (f"({code(value)})" for value in node.values)
        yield 2, f"`{SYMBOLS[type(node.op)]}` should be `{other}`", f" {other} ".join(parts)
    elif isinstance(node, ast.UnaryOp):
        words = "a minus sign" if isinstance(node.op, ast.USub) else "a negation"
        yield 1, f"{words} is not wanted", code(node.operand)


def brackets(node: ast.AST) -> Slips:
    """(a ∘ b) ∙ c against a ∘ (b ∙ c), and f(a) ∘ b against f(a ∘ b)."""
    words = BRACKETS
    if isinstance(node, ast.BinOp):
        left, op, right = node.left, node.op, node.right
        if isinstance(left, ast.BinOp):
            yield 0, words, code(ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right)))
        if isinstance(right, ast.BinOp):
            yield 1, words, code(ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right))
        if isinstance(left, ast.Call) and left.args:
            inside = [ast.BinOp(left.args[0], op, right), *left.args[1:]]
            words = f"{_short(right)} belongs inside the brackets of {_short(left.func)}"
            yield 1, words, code(ast.Call(left.func, inside, left.keywords))
        if (
            isinstance(left, ast.Call)
            and isinstance(right, ast.Call)
            and code(node).count("sum(") == 2
        ):
            inner = [
                call.args[0] if call.args else getattr(call.func, "value", call)
                for call in (left, right)
            ]
            words = "you sum each side and then combine them, but should combine and then sum"
            yield 2, words, f"NP.sum({code(ast.BinOp(inner[0], op, inner[1]))})"
    elif (
        isinstance(node, ast.Call) and node.args and isinstance(part := node.args[0], ast.Subscript)
    ):
        call = ast.Call(node.func, [part.value, *node.args[1:]], node.keywords)
        words = f"the index belongs after the brackets of {_short(node.func)}"
        yield 1, words, code(ast.Subscript(call, part.slice))
    elif isinstance(node, ast.Call) and node.args and isinstance(first := node.args[0], ast.BinOp):
        call = ast.Call(node.func, [first.left, *node.args[1:]], node.keywords)
        words = f"{_short(first.right)} belongs outside the brackets of {_short(node.func)}"
        yield 1, words, code(ast.BinOp(call, first.op, first.right))


def constants(node: ast.AST, parent: ast.AST) -> Slips:
    if not isinstance(node, ast.Constant) or not isinstance(value := node.value, int | float):
        return
    if isinstance(value, bool):
        yield 2, f"{value} should be {not value}", str(not value)
    elif 0 < value <= 1e-3:
        yield 1, f"the fixed small number {value:g} spoils the result, whose units may be tiny", "0"
    elif isinstance(parent, ast.Subscript) and code(parent.value).endswith(".shape") and value < 2:
        yield 1, "you mix up the numbers of rows and columns", str(1 - value)
    elif getattr(parent, "arg", "") == "axis":
        for axis in {0, 1} - {value}:
            yield 0, "you work along the wrong axis", str(axis)
    else:
        for other in sorted({value - 1, value + 1, 0, 1} - {value}, key=lambda x: abs(x - value)):
            place = "" if isinstance(parent, ast.stmt) else f" in {_short(parent)}"
            yield SUBSTITUTION, f"{value:g} should be {other:g}{place}", repr(other)


def calls(node: ast.AST) -> Slips:
    if isinstance(node, ast.Attribute) and node.attr == "T":
        yield 1, "a transpose is not wanted", code(node.value)
    if isinstance(node, ast.Subscript):
        yield 3, f"all of {_short(node.value)} is wanted, not a part", code(node.value)
    if not isinstance(node, ast.Call):
        return
    name, args, options = (
        getattr(node.func, "attr", getattr(node.func, "id", "")),
        node.args,
        node.keywords,
    )
    for other in (other for group in ALIKE if name in group for other in group if other != name):
        owner = code(node.func.value) if isinstance(node.func, ast.Attribute) else ""
        prefix = f"({owner})." if owner else "" if other in ("max", "min") else "NP."
        yield (
            1,
            f"`{name}` should be `{other}`",
            code(ast.Call(ast.Name(prefix + other), args, options)),
        )
    if isinstance(node.func, ast.Attribute):
        yield 2, f"`{name}` {SPARE}", code(node.func.value)
    for kept in args[:3]:
        yield 2, f"`{name}` {SPARE}", code(kept)
    if len(args) > 1:
        swapped = ast.Call(node.func, [args[1], args[0], *args[2:]], options)
        yield 2, f"the arguments of `{name}` are the wrong way round", code(swapped)
    for option in options:
        fewer = ast.Call(node.func, args, [other for other in options if other is not option])
        yield 1, f"{_short(option)} is not wanted", code(fewer)
    if name in (
        "sum",
        "mean",
        "std",
        "var",
        "norm",
        "max",
        "min",
        "prod",
        "delete",
        "ptp",
        "insert",
        "append",
        "concatenate",
    ):
        for axis in (0, 1):
            more = ast.Call(node.func, args, [*options, ast.keyword("axis", ast.Constant(axis))])
            yield 1, f"`{name}` needs `axis={axis}`", code(more)
    if name in ("argmax", "max") and len(args) == 1:
        yield 1, BY_SIZE, code(ast.Call(node.func, [ast.Name(f"NP.abs({code(args[0])})")], options))
    if name in ("argmax", "max") and not args and isinstance(node.func, ast.Attribute):
        yield 1, BY_SIZE, f"abs({code(node.func.value)}).{name}()"
    if name == "argmax" and args:
        words = "`argmax` finds the largest entry, not the first that is not 0"
        yield 2, words, f"NP.argmax(NP.abs({code(args[0])}) > 1e-10)"
    if name in ("std", "var", "cov"):
        for ddof in (0, 1):
            more = ast.Call(node.func, args, [*options, ast.keyword("ddof", ast.Constant(ddof))])
            yield 1, f"`{name}` should divide by {('n', 'n - 1')[ddof]} here", code(more)
    if name == "sorted" and args:
        yield 1, "repeated values are not removed", f"sorted(set({code(args[0])}))"
    if name == "len" and args:
        yield 1, "you mix up the numbers of rows and columns", f"({code(args[0])}).shape[1]"
    if name == "sign" and args:
        yield 1, "`sign` is 0 at 0, where it must be 1 or -1", f"NP.copysign(1, {code(args[0])})"
    if name == "range":
        yield 1.9, "a loop runs in the wrong direction", f"reversed({code(node)})"
        yield from _longer_ranges(args)


def _longer_ranges(args: list[ast.expr]) -> Slips:
    if len(args) == 1 and code(args[0]) == "2":
        yield 0, "the second pass of a loop spoils what the first one computed", "range(1)"
    elif len(args) == 1:
        yield 2, "a loop starts one too early", f"range(1, {code(args[0])})"
    elif len(args) == 2:
        yield 2, "a loop starts too late", f"range({code(args[1])})"


def orders(node: ast.AST, parent: ast.AST) -> Slips:
    if isinstance(node, ast.Tuple | ast.List) and len(node.elts) <= 3:
        is_index = isinstance(parent, ast.Subscript) and "." not in code(parent.value)
        for j, k in itertools.combinations(range(len(node.elts)), 2):
            parts = ", ".join(
                code(node.elts[{j: k, k: j}.get(i, i)]) for i in range(len(node.elts))
            )
            words = f"{_short(node.elts[j])} and {_short(node.elts[k])} are swapped"
            if isinstance(node, ast.List):
                yield 1, words, f"[{parts}]"
            else:
                yield 1, "row and column are swapped in an index" if is_index else words, parts


def renamings(node: ast.AST, scope: Scope) -> Slips:
    """For a whole value: one name for another, in each of several places."""
    used = Counter(n.id for n in ast.walk(node) if isinstance(n, ast.Name))
    for group in (scope.counts, scope.values):
        for name, other in itertools.permutations(group, 2):
            if used[name] > 1:
                yield (
                    SUBSTITUTION,
                    f"`{name}` should be `{other}`",
                    re.sub(rf"(?<![\w.]){name}\b", other, code(node)),
                )


def subscripts(node: ast.AST, parent: ast.AST) -> Slips:
    """The letters of an einsum."""
    is_einsum = isinstance(parent, ast.Call) and code(parent.func).endswith("einsum")
    if is_einsum and isinstance(node, ast.Constant) and isinstance(text := node.value, str):
        letters = sorted(set(filter(str.isalpha, text)))
        for (k, letter), other in itertools.product(enumerate(text[:30]), letters):
            if letter in letters:
                yield 1, "a letter in `einsum` is wrong", repr(text[:k] + other + text[k + 1 :])


def slices(node: ast.AST, scope: Scope) -> Slips:
    if not isinstance(node, ast.Slice):
        return
    if node.lower or node.upper:
        yield 2, f"the slice {_short(node)} leaves too much out", ":"
    for count in scope.counts:
        for other in (f"{count}:", f":{count}", f"{count} + 1:"):
            yield 3, f"the slice {_short(node)} should be `{other}`", other


def off_by_one(node: ast.AST, role: str) -> Slips:
    """`role` says what the node is: an index, a bound of a loop or a slice, or a divisor."""
    rank, words = 2 if role == "an index" else 0.5, f"{role} is off by one"
    if isinstance(node, ast.BinOp) and code(node.right) == "1":
        yield rank, words, code(node.left)
    for sign in "+-":
        is_digit = code(node).isdigit()
        yield (
            rank,
            words,
            str(int(code(node)) + int(f"{sign}1")) if is_digit else f"({code(node)}) {sign} 1",
        )


def names(node: ast.AST, scope: Scope, is_bound: bool) -> Slips:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        is_count = node.id in scope.counts
        if is_count or node.id in scope.values:
            for other in scope.counts if is_count else scope.values:
                yield SUBSTITUTION, f"`{node.id}` should be `{other}`", other
        for value in scope.values if is_count and not is_bound else ():
            yield (
                3.1,
                f"`{node.id}` is a position in `{value}`, whose entry is wanted",
                f"{value}[{node.id}]",
            )
        for size in scope.sizes if is_count and is_bound else ():
            yield 3, f"`{node.id}` should be `{size}`", size


def omissions(node: ast.AST, scope: Scope, is_result: bool) -> Slips:
    """`is_result` is for a value that is assigned or returned, a term, or a quotient's side."""
    if isinstance(node, ast.Name | ast.Subscript | ast.Attribute):  # Before the others that copy.
        yield 0 if is_result else 0.5, COPY, f"({code(node)}).copy()"
    if re.search(r"\b(set|dict|keys)\b|{", code(node)):
        yield 2, "the values are not sorted", f"sorted({code(node)})"
    for words, mended in MISSING.items():
        yield 2.5 if is_result else 3.2, words, mended.format(code(node))
    if is_result:
        for words, mended in MISSING_IN_RESULTS.items():
            yield 3, words, mended.format(code(node))
        for size in [*scope.sizes, "2"]:
            yield 3, f"a division by `{size}` is missing", f"({code(node)}) / ({size})"
            yield 3, f"a factor of `{size}` is missing", f"({code(node)}) * ({size})"


def missing_terms(node: ast.AST, scope: Scope) -> Slips:
    """For a whole value that is assigned: an offset into a slice, or a division by a pivot."""
    for count in scope.counts:
        yield 3, f"`+ {count}` is missing", f"({code(node)}) + {count}"
    for value in scope.values:
        yield 4, f"a division by `{value}` is missing", f"({code(node)}) / {value}"
        yield 4, f"a factor of `{value}` is missing", f"({code(node)}) * {value}"
        yield 4, f"`- {value}` is missing", f"({code(node)}) - {value}"
        yield 4, f"`+ {value}` is missing", f"({code(node)}) + {value}"
