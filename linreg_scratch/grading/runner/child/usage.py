"""How a result is got from a function, a class or a variable: the student's or the solution's."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

FUNCTION, CLASS, VARIABLE, WRITTEN, PLOT = "function", "class", "variable", "written", "plot"
PLOT_PIXELS = 640


class Usage(NamedTuple):
    kind: str = FUNCTION
    fit_arguments: int = 0  # For a class: how many `fit` takes,
    members: Sequence[str] = ()  # and what is called or read afterwards.
    keywords: Sequence[str] = ()  # For each of a function's parameters: its name, if it needs that.

    def result(self, thing: Any, args: Sequence[Any]) -> Any:
        if self.kind == FUNCTION:
            named = {name: arg for name, arg in zip(self.keywords, args) if name}
            return thing(*args[: len(args) - len(named)], **named)
        if self.kind == CLASS:
            return self._fit_and_ask(thing, *self.split(args))
        return picture(thing) if self.kind == PLOT else thing

    def split(self, args: Sequence[Any]) -> tuple[Sequence[Any], Sequence[Any], Sequence[Any]]:
        """The leading numbers or words are the constructor's. Then come fit's, then new data."""
        start = next((k for k, a in enumerate(args) if not (a is None or np.isscalar(a))), 0)
        stop = start + self.fit_arguments
        return args[:start], args[start:stop], args[stop:]

    def _fit_and_ask(self, make: Any, options: Any, training: Any, new: Any) -> Any:
        model = make(*options)
        model.fit(*training)
        found = {name: getattr(model, name) for name in self.members}
        found = {k: v(*(new or training[:1])) if callable(v) else v for k, v in found.items()}
        return found if len(found) > 1 else found[self.members[0]]


def is_blank(figure: Any) -> bool:
    return not any(axes.has_data() for axes in figure.axes)


def picture(drawing: Any) -> bytes | None:
    """The PNG of a figure, or of the figure that holds an Axes or a line. None if it is blank."""
    while isinstance(drawing, tuple | list | np.ndarray) and len(drawing):
        drawing = drawing[0]
    figure = getattr(drawing, "figure", None)
    if figure is None or is_blank(figure):
        return None
    file = io.BytesIO()
    dpi = PLOT_PIXELS / max(figure.get_size_inches())
    figure.savefig(file, format="png", dpi=dpi, bbox_inches="tight")  # As Jupyter shows it.
    return file.getvalue()
