"""A live figure is a function from the values of its controls to some panels and a sentence."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from .panel import Colour, Panel


class Point(NamedTuple):
    """A handle to drag. It stays in its panel, on multiples of `step`; a step of 0 pins an axis."""

    label: str
    start: tuple[float, float]
    colour: Colour = "ink"
    panel: int = 0
    step: tuple[float, float] = (0.1, 0.1)


class Slider(NamedTuple):
    label: str
    start: float
    low: float
    high: float
    step: float = 1


class Choice(NamedTuple):
    label: str
    start: str
    options: tuple[str, ...]


class Button(NamedTuple):
    """Its value is the number of times that it has been pressed."""

    label: str
    start: int = 0


Control = Point | Slider | Choice | Button
Scene = tuple[list[Panel], str]


class Figure(NamedTuple):
    function: Callable[..., Scene]
    lesson: str
    section: str  # The figure stands at the end of the section with this heading.
    title: str
    controls: dict[str, Control]

    @property
    def advice(self) -> str:
        """What to try, which is the function's docstring."""
        return " ".join((self.function.__doc__ or "").split())

    def scene(self, values: dict[str, Any]) -> Scene:
        given = {name: values.get(name, control.start) for name, control in self.controls.items()}
        return _scene(self.function, **given | {name: tuple(given[name]) for name in self.points})

    @property
    def points(self) -> dict[str, Point]:
        return {name: c for name, c in self.controls.items() if isinstance(c, Point)}

    def moved(self, values: dict[str, Any], name: str, how: str, amount: Any) -> list[float]:
        """Where a handle goes when dragged "to" a share of the picture, or moved "by" steps."""
        handle, now = self.points[name], np.array(values.get(name, self.points[name].start), float)
        panel, step = self.scene(values)[0][handle.panel], np.array(handle.step)
        wanted = panel.point_at(amount) if how == "to" else now + step * amount
        unit = np.where(step > 0, step, 1)
        counts = np.round(wanted / unit).clip(np.ceil(panel.low / unit), panel.high / unit // 1)
        return [round(float(x), 9) for x in np.where(step > 0, counts * unit, now)]

    def picture(self, values: dict[str, Any]) -> dict[str, Any]:
        panels, sentence = self.scene(values)
        handles = {}
        for name, handle in self.points.items():
            point = np.array(values.get(name, handle.start), float)
            label = f"{handle.label}, at ({point[0]:g}, {point[1]:g}). Move it with the arrow keys."
            handles[name] = [*(100 * panels[handle.panel].share(point)).round(2).tolist(), label]
        return {
            "values": values,
            "panels": [panel.svg() for panel in panels],
            "handles": handles,
            "sentence": tidy_minus_signs(sentence),
        }


def tidy_minus_signs(text: str) -> str:
    """Give negative numbers a true minus sign, and none to those that have rounded to zero.

    >>> tidy_minus_signs("from -0.00 to -1.50")
    'from 0.00 to −1.50'
    """
    text = re.sub(r"-(0\.0+)(?!\d)", r"\1", text)
    return re.sub(r"-(?=\d)", "−", text)


@lru_cache(4)  # A drag needs the last scene again, to find where the pointer is.
def _scene(function: Callable[..., Scene], /, **given: Any) -> Scene:
    points = {name: np.array(at, float) for name, at in given.items() if isinstance(at, tuple)}
    return function(**given | points)


FIGURES: dict[str, Figure] = {}


def live(
    lesson: str, section: str, title: str, /, **controls: Control
) -> Callable[[Callable[..., Scene]], Figure]:
    def register(function: Callable[..., Scene]) -> Figure:
        FIGURES[function.__name__] = Figure(function, lesson, section, title, controls)
        return FIGURES[function.__name__]

    return register
