"""Three dimensions on the page, seen by someone who can walk round them."""

from typing import Any

import numpy as np

from ..geometry import Viewpoint
from .panel import Panel


class View(Viewpoint):
    """From `turn` degrees round and `tilt` degrees above the floor.

    The first two columns of `axes` span the floor, and the third is up.
    """

    def __init__(self, turn: float, tilt: float, axes: Any, centre: Any = (0, 0, 0)) -> None:
        a, b = np.radians([turn, tilt])
        across = [np.cos(a), np.sin(a), 0]
        up = [-np.sin(a) * np.sin(b), np.cos(a) * np.sin(b), np.cos(b)]
        super().__init__(np.array([across, up]) @ axes.T, centre)

    def plane(self, panel: Panel, u: Any, v: Any, along_u: Any, along_v: Any) -> None:
        """The mixes au + bv, ruled at the given values of a and of b."""
        corners, lines = self.ruled_plane(u, v, along_u, along_v)
        panel.region(corners)
        for line in lines:
            panel.line(line[[0, -1]], "blue", "ruling")
