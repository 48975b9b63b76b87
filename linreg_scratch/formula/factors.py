"""A factor of a term, with what was learned about it from the fitted rows."""

from typing import Any

import numpy as np

from ..checks import Array
from ..data.columns import Categorical
from ..errors import LinregError, listing
from ..features.coding import baseline_position
from .expressions import Evaluator
from .parser import Node
from .tokens import quote
from .variables import row_label


class Factor:
    """Numeric, with one or more columns; or categorical, with `levels` and a `baseline`."""

    def __init__(self, node: Node, evaluator: Evaluator) -> None:
        self.node, self.label = node, node.label
        # The factor as it can be pasted into another formula.
        self.source = (
            quote(node.value) if node.kind == "name" else evaluator.text[node.start : node.stop]
        )
        value = evaluator.value(node)
        self.levels: list[Any] | None = None
        self.baseline = 0
        self.suffixes = (
            [f"[{k + 1}]" for k in range(len(value))] if isinstance(value, list) else [""]
        )
        declared = node.kind == "call" and node.value == "C"
        if isinstance(value, str):
            raise evaluator.fail(
                node, "Text in quotes is not a column. For an odd name use Q() or `backticks`."
            )
        if declared or isinstance(value, Categorical) or getattr(value, "dtype", None) == np.bool_:
            value = Categorical.of(
                value
                if isinstance(value, Categorical)
                else np.broadcast_to(value, len(evaluator.table))
            )
            self.levels = value.levels
            if declared:
                self._apply_settings(evaluator, self.levels)

    def _apply_settings(self, evaluator: Evaluator, found: list[Any]) -> None:
        """Read `C(x, Treatment(reference), levels=[...])`."""
        _, column, settings = evaluator.signature(self.node)
        if order := settings["levels"]:
            if order.kind != "list":
                raise evaluator.fail(
                    order, 'Give the levels in square brackets: levels=["low", "high"].'
                )
            wanted = dict.fromkeys(map(evaluator.constant, order.children))
            self.levels = found = [found[found.index(level)] for level in wanted if level in found]
        if (contrast := settings["contrast"]) is None or contrast.label == "Treatment":
            return
        if contrast.kind != "call" or contrast.value != "Treatment" or len(contrast.children) > 1:
            raise evaluator.fail(
                contrast, 'The only coding is Treatment, as in C(x, Treatment("baseline")).'
            )
        for argument in contrast.children:
            named = argument.kind == "keyword" and argument.value == "reference"
            reference = evaluator.constant(argument.children[0] if named else argument)
            if isinstance(found[0] if found else "", str) and reference in range(
                -len(found), len(found)
            ):
                reference = found[int(reference)]  # Among words, a number is a position.
            self.baseline = baseline_position(found, reference, column.label)

    def coded_levels(self, full: bool) -> list[tuple[int, str]]:
        """The position and the name of each level that gets a column."""
        mark = "" if full else "T."
        return [
            (i, f"{self.label}[{mark}{level}]")
            for i, level in enumerate(self.levels or ())
            if full or i != self.baseline
        ]

    def evaluate(self, evaluator: Evaluator) -> Any:
        """A list of numeric columns, or each row's position among the learned levels."""
        if self.levels is not None:
            return self._codes(
                evaluator, Categorical.of(evaluator.categories(self.node)), self.levels
            )
        value = (
            evaluator.number(self.node) if self.node.kind == "name" else evaluator.value(self.node)
        )
        return value if isinstance(value, list) else [evaluator.as_number(self.node, value)]

    def _codes(self, evaluator: Evaluator, column: Categorical, levels: list[Any]) -> Array:
        if column.levels == levels:
            return column.codes
        # A level is known by its value or by its spelling: 4, 4.0 and "4" are one level.
        position = {str(level): i for i, level in enumerate(levels)} | {
            level: i for i, level in enumerate(levels)
        }
        known = [position.get(level, position.get(str(level), -1)) for level in column.levels]
        codes: Array = np.array(known, dtype=np.intp)[column.codes]
        if (codes < 0).any():
            row = codes.argmin()
            raise LinregError(
                f"{self.label} has the value {column.levels[column.codes[row]]!r} in "
                f"{row_label(evaluator.table, row)}, "
                f"which is not among the fitted levels: {listing(map(repr, levels))}. Correct "
                "it, or fit on data that has it."
            )
        return codes
