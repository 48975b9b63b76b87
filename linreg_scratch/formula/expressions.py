"""Evaluate what stands inside a function's brackets, on the rows of a table.

Means, deviations and polynomial bases are learned on first use and kept in `memory`, so new
rows are transformed exactly as the fitted ones were.

The same walk runs on three kinds of number. Floats give the design matrix; `Doubled` gives its
rounding errors, for the solver; and complex numbers give its derivatives, for slopes.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from ..checks import Array, require_room
from ..data.columns import Categorical, Column
from ..data.table import Table
from ..errors import FormulaError, unknown
from ..features.polynomial import OrthogonalPolynomials
from ..features.scaling import mean_and_deviation
from ..linalg.compensated import Doubled
from .parser import Node
from .terms import names_in
from .variables import interpret, numbers, row_label

MAX_DEGREE = 50
TRUTHS = {"True": True, "TRUE": True, "False": False, "FALSE": False}

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "**": operator.pow, "^": operator.pow,
}  # fmt: skip
STEPWISE: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne, "&": np.logical_and, "|": np.logical_or,
    "//": operator.floordiv, "%": operator.mod,
}  # fmt: skip
ELEMENTWISE: dict[str, Callable[[Any], Any]] = {
    "log": np.log, "log2": np.log2, "log10": np.log10, "log1p": np.log1p, "exp": np.exp,
    "sqrt": np.sqrt, "abs": lambda x: x * np.sign(np.real(x)),
}  # fmt: skip
SETTINGS: dict[str, dict[str, Any]] = {
    **{name: {} for name in ("I", "mean", "center", *ELEMENTWISE)},
    **{name: {"center": True, "rescale": True, "ddof": 0} for name in ("scale", "standardize")},
    "poly": {"degree": 1, "raw": False},
    "C": {"contrast": None, "levels": None},
}


class Evaluator:
    def __init__(self, text: str, table: Table, memory: dict[str, Any]) -> None:
        self.text, self.table, self.memory = text, table, memory

    # The three hooks that another kind of number replaces.
    def variable(self, name: str) -> Any:
        return self.lift(numbers(self.table, name))

    def lift(self, value: Any) -> Any:
        return value

    def plain(self, value: Any) -> Any:
        return value

    def fail(self, node: Node, problem: str) -> FormulaError:
        return FormulaError.at(self.text, node.start, node.stop, problem)

    def value(self, node: Node) -> Any:
        """Numbers, booleans, a Categorical or a string; or for `poly`, a list of columns."""
        if node.kind == "name" and node.value not in self.table:
            if node.value not in TRUTHS:
                raise self.fail(node, unknown("column", node.value, self.table))
            return np.bool_(TRUTHS[node.value])
        if node.kind == "name":
            column = interpret(self.table, node.value)
            return (
                column
                if isinstance(column, Categorical) or column.dtype == bool
                else self.variable(node.value)
            )
        if node.kind == "literal":
            return (
                node.value
                if isinstance(node.value, str)
                else self.finite(node, self.lift(np.float64(node.value)))
            )
        if node.kind == "group":
            return self.value(node.children[0])
        if node.kind == "sign":
            return (
                self.number(node.children[0])
                if node.value == "+"
                else -self.number(node.children[0])
            )
        if node.kind not in ("chain", "call"):
            raise self.fail(node, "Expected a column, a number or a function here.")
        with np.errstate(all="ignore"):
            return self.chain(node) if node.kind == "chain" else self.call(node)

    def number(self, node: Node) -> Any:
        if node.kind == "name" and node.value in self.table:
            return self.variable(node.value)
        return self.as_number(node, self.value(node))

    def as_number(self, node: Node, value: Any) -> Any:
        if isinstance(value, Categorical | str | list):
            raise self.fail(
                node, f"{node.label} is not a single column of numbers, which is needed here."
            )
        return (
            self.lift(value.astype(float)) if getattr(value, "dtype", None) == np.bool_ else value
        )

    def finite(self, node: Node, value: Any) -> Any:
        bad = ~np.isfinite(self.plain(value))
        if not bad.any():
            return value
        row = int(bad.argmax())
        inputs = dict.fromkeys(name.value for name in names_in(node) if name.value in self.table)
        where = " and ".join(f"{name} is {self.table[name][row]}" for name in inputs)
        place = f" in {row_label(self.table, row)}, where {where}" if where else ""
        raise self.fail(
            node,
            (
                f"{node.label} is infinite or undefined{place}. Leave out such rows, or use "
                "another transform."
            ),
        )

    def chain(self, node: Node) -> Any:
        symbols = [token.text for token in node.value]
        if ":" in symbols:
            raise self.fail(node, "Inside a function, write * for a product, not a colon.")
        if symbols[0] in ("<", "<=", ">", ">=", "==", "!="):  # a < b < c, as in mathematics.
            sides = node.children
            tests = [self.compare(symbol, a, b) for symbol, a, b in zip(symbols, sides, sides[1:])]
            return np.logical_and.reduce(np.broadcast_arrays(*tests))
        total = self.number(node.children[0])
        for symbol, child in zip(symbols, node.children[1:]):
            left, right = self.as_number(node, total), self.number(child)
            if symbol in ARITHMETIC:
                total = ARITHMETIC[symbol](left, right)
            else:
                total = STEPWISE[symbol](self.plain(left), self.plain(right))
                total = total if total.dtype == bool else self.lift(total)
        return self.finite(node, total)

    def compare(self, symbol: str, left: Node, right: Node) -> Any:
        if isinstance(left.value, str) and left.kind == "literal" and symbol in ("==", "!="):
            left, right = right, left
        if not (right.kind == "literal" and isinstance(right.value, str)):
            return STEPWISE[symbol](self.plain(self.number(left)), self.plain(self.number(right)))
        if symbol not in ("==", "!="):
            raise self.fail(right, "Text can only be compared with == or !=.")
        column = Categorical.of(self.categories(left))
        known = self.memory.setdefault(f"levels of {left.label}", column.levels)
        if right.value not in known:
            raise self.fail(right, unknown(f"{left.label} called", right.value, map(str, known)))
        return np.array(
            [STEPWISE[symbol](level, right.value) for level in column.levels], dtype=bool
        )[column.codes]

    def categories(self, node: Node) -> Column:
        """A value to be used as labels, so that neither dates nor stray words are faults."""
        if node.kind == "name" and node.value in self.table:
            return self.table.column(node.value)
        value = self.value(node)
        if isinstance(value, str | list):
            raise self.fail(node, "Expected one column here, without quotes.")
        return (
            value
            if isinstance(value, Categorical)
            else np.broadcast_to(self.plain(value), len(self.table))
        )

    def signature(self, node: Node) -> tuple[str, Node, dict[str, Any]]:
        """A call's function, its first argument, and its settings (as nodes, where given)."""
        name = node.value.removeprefix("np.").removeprefix("numpy.")
        if name not in SETTINGS:
            raise self.fail(node, unknown("function", node.value, SETTINGS))
        settings, (first, *rest) = (
            dict(SETTINGS[name]),
            node.children or [node._replace(kind="keyword")],
        )
        keys = [a.value if a.kind == "keyword" else key for a, key in zip(rest, settings)]
        if first.kind == "keyword" or len(set(keys)) < len(rest) or not set(keys) <= set(settings):
            usage = ", ".join(["x", *(f"{key}={default}" for key, default in settings.items())])
            raise self.fail(node, f"These arguments do not fit {name}({usage}).")
        settings.update(
            (key, a.children[0] if a.kind == "keyword" else a) for key, a in zip(keys, rest)
        )
        return name, first, settings

    def constant(self, setting: Any) -> Any:
        """The value of a setting: a number, a string, True or False."""
        if not isinstance(setting, Node):
            return setting
        if setting.kind == "literal" or setting.label in TRUTHS:
            return TRUTHS.get(setting.label, setting.value)
        if setting.kind == "sign" and isinstance(size := self.constant(setting.children[0]), float):
            return -size if setting.value == "-" else size
        raise self.fail(setting, "Expected a number, True, False or text in quotes here.")

    def call(self, node: Node) -> Any:
        name, argument, settings = self.signature(node)
        if name == "I":
            return self.value(argument)
        if name == "C":
            return self.categories(argument)
        x = self.number(argument)
        if name in ELEMENTWISE:
            return self.finite(node, self.elementwise(ELEMENTWISE[name], x))
        settings = {key: self.constant(setting) for key, setting in settings.items()}
        if np.ndim(self.plain(x)) == 0:
            raise self.fail(node, f"{name} needs a column, not a single number.")
        return (
            self.poly(node, x, **settings)
            if name == "poly"
            else self.standardize(node, name, x, **settings)
        )

    def elementwise(self, function: Callable[[Any], Any], x: Any) -> Any:
        return function(x)

    def standardize(
        self, node: Node, name: str, x: Any, center: Any = True, rescale: Any = False, ddof: Any = 0
    ) -> Any:
        if node.label not in self.memory:
            (mean,), (deviation,) = mean_and_deviation(x[:, None])
            if rescale and deviation == 0:
                raise self.fail(
                    node,
                    f"{node.children[0].label} is constant, so it cannot be scaled. Remove it.",
                )
            if ddof not in (0, 1):
                raise self.fail(node, "ddof must be 0 or 1.")
            self.memory[node.label] = (
                mean * bool(center),
                deviation * np.sqrt(len(x) / (len(x) - ddof)) if rescale else 1.0,
            )
        mean, deviation = map(self.lift, self.memory[node.label])
        return mean if name == "mean" else self.finite(node, (x - mean) / deviation)

    def poly(self, node: Node, x: Any, degree: Any, raw: Any) -> list[Any]:
        if degree not in range(1, MAX_DEGREE + 1):
            raise self.fail(
                node, f"The degree must be a whole number from 1 to the limit of {MAX_DEGREE}."
            )
        require_room(len(self.table), int(degree), node.label, "Lower the degree.")
        if raw:
            return [self.finite(node, x ** self.lift(k + 1.0)) for k in range(int(degree))]
        if node.label not in self.memory:
            if (distinct := len(np.unique(x))) <= degree:
                raise self.fail(
                    node,
                    (
                        f"Degree {degree:g} needs more than {distinct} distinct values of "
                        f"{node.children[0].label}. Lower it."
                    ),
                )
            self.memory[node.label] = OrthogonalPolynomials(x, int(degree))
        basis = self.memory[node.label]
        return [self.finite(node, column) for column in self.columns(basis, x)]

    def columns(self, basis: OrthogonalPolynomials, x: Any) -> list[Any]:
        return list(basis(x).T)


class DoubledEvaluator(Evaluator):
    """Carries the rounding errors of sums, products and whole powers."""

    def lift(self, value: Any) -> Doubled:
        return Doubled(value)

    def plain(self, value: Any) -> Any:
        return value.high if isinstance(value, Doubled) else value

    def elementwise(self, function: Callable[[Any], Any], x: Any) -> Doubled:
        return Doubled(function(x.high))

    def columns(self, basis: OrthogonalPolynomials, x: Any) -> list[Any]:
        return [Doubled(column) for column in basis(x.high).T]


class SlopeEvaluator(Evaluator):
    """Adds a tiny ih to one variable: f(x + ih) = f(x) + ih f'(x), with no subtraction."""

    def __init__(
        self, text: str, table: Table, memory: dict[str, Any], name: str, step: Array
    ) -> None:
        super().__init__(text, table, memory)
        self.name, self.step = name, step

    def variable(self, name: str) -> Any:
        return super().variable(name) + (1j * self.step if name == self.name else 0)

    def plain(self, value: Any) -> Any:
        return np.real(value)
