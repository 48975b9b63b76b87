"""Drawing geometry: arrows on graph paper, and three dimensions seen from one side."""

from typing import Any

import numpy as np

from ..geometry import Viewpoint
from ..plots import COLOURS

BLUE, RED, GREEN, PURPLE, ORANGE, SKY, BLACK = COLOURS
GREY = "#666666"


def graph_paper(ax: Any, x: tuple[float, float], y: tuple[float, float], title: str = "") -> None:
    """Equal scales, a faint grid and axes through the origin, so that angles are true."""
    ax.set(xlim=x, ylim=y, aspect="equal", title=title, axisbelow=True)
    ax.locator_params(integer=True)
    ax.grid(color="#E8E8E8")
    ax.axhline(0, color="#AAAAAA", linewidth=0.8, zorder=0.8)
    ax.axvline(0, color="#AAAAAA", linewidth=0.8, zorder=0.8)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0, labelcolor=GREY, labelsize="small")


def arrow(
    ax: Any,
    tip: Any,
    label: str = "",
    colour: str = BLACK,
    start: Any = (0, 0),
    *,
    at: float = 1.0,
    nudge: tuple[float, float] | None = None,
    dashed: bool = False,
) -> None:
    """The label stands a share `at` of the way along, moved aside by `nudge` points."""
    start, tip = np.asarray(start, float), np.asarray(tip, float)
    style = {"arrowstyle": "-|>", "color": colour, "lw": 1.8, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tip, start, arrowprops={**style, "linestyle": "--" if dashed else "-"})
    ax.update_datalim([start, tip])
    dx, dy = 13 * (tip - start) / (np.hypot(*(tip - start)) or 1)
    offset = nudge or ((dx, dy) if at == 1 else (-dy, dx))
    text = {"color": colour, "fontsize": 12, "ha": "center", "va": "center"}
    ax.annotate(label, start + at * (tip - start), offset, textcoords="offset points", **text)


def right_angle(ax: Any, corner: Any, u: Any, v: Any) -> None:
    """The little square at a corner. Its sides are the short vectors u and v."""
    corner, u, v = (np.asarray(a, float) for a in (corner, u, v))
    ax.plot(*np.array([corner + u, corner + u + v, corner + v]).T, color=GREY, linewidth=1)


class View(Viewpoint):
    """Points in space as points on the page, seen from the direction `eye`."""

    def __init__(self, eye: Any, up: Any = (0, 0, 1)) -> None:
        across = np.cross(up, eye)
        axes = np.array([across, np.cross(eye, across)], dtype=float)
        super().__init__(axes / np.hypot.reduce(axes, axis=1, keepdims=True))

    def plane(self, ax: Any, u: Any, v: Any, along_u: Any, along_v: Any, colour: str = SKY) -> None:
        """The combinations au + bv, ruled at the given values of a and of b."""
        corners, lines = self.ruled_plane(u, v, along_u, along_v)
        ax.fill(*corners.T, color=colour, alpha=0.18, linewidth=0)
        for line in lines:
            ax.plot(*line.T, color=colour, linewidth=0.6, zorder=1)
        ax.set_aspect("equal")
        ax.axis("off")
