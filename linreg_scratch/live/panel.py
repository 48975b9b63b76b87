"""A small picture in SVG. Colours are CSS classes, so the page's theme decides how they look."""

from functools import lru_cache
from html import escape
from typing import Any, Literal

import numpy as np

from ..checks import Array

Colour = Literal["ink", "grey", "blue", "red", "green", "purple"]
Limits = tuple[float, float]
WIDTH = 360  # About a phone's, so that text keeps its size there.
TOP = 28  # Room for the title.
ANGLES = np.linspace(0, 2 * np.pi, 91)
CIRCLE = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])


def _ticks(low: float, high: float) -> Array:
    """Round numbers between two limits: multiples of 1, 2 or 5 times a power of ten."""
    steps = 10 ** np.floor(np.log10((high - low) / 8)) * np.array([1, 2, 5, 10])
    step = steps[steps >= (high - low) / 8][0]
    return np.asarray(step * np.arange(np.ceil(low / step), np.floor(high / step) + 1) + 0.0)


class Panel:
    """Without a `height` in pixels the two scales are equal, so that angles are true."""

    def __init__(
        self,
        x: Limits,
        y: Limits,
        title: str = "",
        labels: tuple[str, str] = ("", ""),
        height: float = 0,
        axes: bool = True,
    ) -> None:
        left, bottom = (34 + 14 * bool(labels[1]), 22 + 16 * bool(labels[0])) if axes else (8, 8)
        self.box = np.array([WIDTH - left - 8, height], dtype=float)
        self.box[1] = height or self.box[0] * (y[1] - y[0]) / (x[1] - x[0])
        self.corner, self.size = (
            np.array([left, TOP]),
            np.array([WIDTH, self.box[1] + TOP + bottom]),
        )
        self.low, self.high = np.array([x[0], y[0]], float), np.array([x[1], y[1]], float)
        self.title, self._frame, self._shapes = title, list[str](), list[str]()
        self._frame.append(_text((WIDTH / 2, 13), title, "ink title"))
        if axes:
            lettering, grid = _axes(x, y, labels, tuple(self.box), left)
            self._frame.append(lettering)
            self._shapes.append(grid)

    def _pixels(self, points: Any) -> Array:
        """From the top left corner of the box. What lies far outside is brought nearer."""
        shares = (np.asarray(points, float) - self.low) / (self.high - self.low)
        return np.asarray((shares * [1, -1] + [0, 1]).clip(-1e3, 1e3) * self.box)

    def share(self, point: Array) -> Array:
        """How far across and down the whole picture a point is, each from 0 to 1."""
        return np.asarray((self._pixels(point) + self.corner) / self.size)

    def point_at(self, share: Any) -> Array:
        across, down = (share * self.size - self.corner) / self.box
        return np.asarray(self.low + np.array([across, 1 - down]) * (self.high - self.low))

    def line(self, points: Any, colour: Colour = "ink", style: str = "") -> None:
        """Join the points, which are rows of (x, y). The style may be "thin" or "dashed"."""
        path = _path(self._pixels(points))
        self._shapes.append(f'<path class="line {colour} {style}" d="{path}"/>')

    def curve(self, x: Any, y: Any, colour: Colour = "ink", style: str = "") -> None:
        self.line(np.column_stack([x, y]), colour, style)

    def region(self, corners: Any, colour: Colour = "blue") -> None:
        self._shapes.append(f'<path class="region {colour}" d="{_path(self._pixels(corners))}Z"/>')

    def dots(self, points: Any, colour: Colour = "ink", size: float = 7) -> None:
        path = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in np.atleast_2d(self._pixels(points)))
        self._shapes.append(f'<path class="dots {colour}" stroke-width="{size}" d="{path}"/>')

    def text(
        self, point: Any, words: str, colour: Colour = "ink", nudge: Any = (0, 0), style: str = ""
    ) -> None:
        """Centred `nudge` pixels right of and above a point; or the style is "start" or "end"."""
        at = self._pixels(point) + np.multiply(nudge, (1, -1))
        margin = np.array([8 if style else 4 + 3.6 * len(words), 9])
        self._shapes.append(_text(at.clip(margin, self.box - margin), words, f"{colour} {style}"))

    def arrow(
        self, tip: Any, label: str = "", colour: Colour = "ink", start: Any = (0, 0), at: float = 1
    ) -> None:
        """The label stands beyond the tip, or else beside the point a share `at` of the way."""
        tail, head = self._pixels([start, tip])
        length = np.hypot(*(head - tail))
        along = (head - tail) / length if length else np.array([0.7, -0.7])
        aside, barb = np.array([along[1], -along[0]]), min(10.0, length)
        self._shapes.append(
            f'<path class="line {colour}" d="{_path([tail, head - barb * along])}"/>'
        )
        barbs = [head, *(head - barb * (along + side * aside) for side in (0.4, -0.4))]
        self._shapes.append(f'<path class="{colour}" d="{_path(barbs)}Z"/>')
        away = (along if at == 1 else aside) * (14 + 3.6 * len(label), -22 if at == 1 else -13)
        self.text(np.add(start, at * np.subtract(tip, start)), label, colour, away)

    def right_angle(self, corner: Any, u: Any, v: Any) -> None:
        """The little square at a corner. Its sides are the short vectors u and v."""
        self.line(np.add(corner, [u, np.add(u, v), v]), "grey", "thin")

    def legend(self, *entries: tuple[str, Colour]) -> None:
        """Words in their colours, down from the top left corner."""
        for k, (words, colour) in enumerate(entries):
            self._shapes.append(_text((8, 12 + 16 * k), words, f"{colour} start small"))

    def svg(self) -> str:
        (left, top), (width, height) = self.corner, self.box
        return (
            f'<svg viewBox="0 0 {WIDTH} {self.size[1]:.0f}" role="img" '
            f'aria-label="{escape(self.title)}">{"".join(self._frame)}'
            f'<svg x="{left}" y="{top}" width="{width:.0f}" height="{height:.0f}">'
            f"{''.join(self._shapes)}</svg></svg>"
        )


@lru_cache(100)  # They cost more to draw than most figures do, and seldom change.
def _axes(x: Limits, y: Limits, labels: tuple[str, str], box: Limits, left: int) -> tuple[str, str]:
    """The numbers and names around a box, and the grid inside it."""
    (width, height), lettering, grid = box, "", ""
    for tick in _ticks(*x):
        at = np.interp(tick, x, (0, width))
        grid += _rule(tick, f"M{at:.1f} 0v{height:.0f}")
        lettering += _text((left + at, TOP + height + 12), f"{tick:g}", "grey tick")
    for tick in _ticks(*y):
        at = np.interp(tick, y, (height, 0))
        grid += _rule(tick, f"M0 {at:.1f}h{width:.0f}")
        lettering += _text((left - 5, TOP + at), f"{tick:g}", "grey tick end")
    lettering += _text((left + width / 2, TOP + height + 29), labels[0], "ink small")
    sideways = _text((-TOP - height / 2, 8), labels[1], "ink small")
    return f'{lettering}<g transform="rotate(-90)">{sideways}</g>', grid


def _rule(tick: float, path: str) -> str:
    return f'<path class="line grey {"grid" if tick else "axis"}" d="{path}"/>'


def _path(pixels: Any) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in np.asarray(pixels).tolist())


def _text(at: Any, words: str, classes: str) -> str:
    return f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" class="{classes}">{escape(words)}</text>'
