"""Three dimensions on a flat page. The lessons and the live figures each draw what this finds."""

from typing import Any

import numpy as np

from .checks import Array


class Viewpoint:
    """Points in space as points on the page, with `centre` at the page's origin.

    `axes` is 2 by 3. Its first row measures across the page, and its second measures up.

    >>> Viewpoint([[1, 0, 0], [0, 0, 1]])([2, 3, 4])
    array([2., 4.])
    """

    def __init__(self, axes: Any, centre: Any = (0, 0, 0)) -> None:
        self.axes, self.centre = np.asarray(axes, float), centre

    def __call__(self, points: Any) -> Array:
        return np.asarray((np.asarray(points, float) - self.centre) @ self.axes.T)

    def ruled_plane(self, u: Any, v: Any, along_u: Any, along_v: Any) -> tuple[Array, list[Array]]:
        """The corners and lines of the mixes au + bv, ruled at the given values of a and of b."""
        grid = self(np.multiply.outer(along_u, u)[:, None] + np.multiply.outer(along_v, v))
        corners = grid[[0, 0, -1, -1], [0, -1, -1, 0]]
        return corners, [*grid, *grid.transpose(1, 0, 2)]
