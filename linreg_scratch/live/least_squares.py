"""Live figures of a fit: its squares, its projection, and the walk down to it."""

from itertools import islice

import numpy as np

from ..checks import Array
from ..features import add_intercept
from ..linalg import eigh, householder_qr, norm
from ..solvers import lstsq
from ..solvers.textbook import gradient_descent_steps
from .figure import Point, Scene, Slider, live
from .panel import CIRCLE, Panel
from .view import View

THREE = add_intercept([0, 1, 2])  # The design matrix of chapter 6.


@live(
    "design_matrix",
    "Scoring a line",
    "Fit a line by hand",
    left=Point("The line's left end", (-0.5, 3.5), "blue", step=(0, 0.1)),
    right=Point("The line's right end", (4, 1.5), "blue", step=(0, 0.1)),
)
def squares(left: Array, right: Array) -> Scene:
    """Drag the ends of the line to make the squares' total area as small as you can. Can you get
    it down to 4?"""
    X, y = add_intercept([0, 1, 2, 3]), np.array([2, 1, 2, 5])
    beta = lstsq(add_intercept([left[0], right[0]]), [left[1], right[1]])
    panel = Panel((-1, 7), (-0.5, 6), "Each square's side is a residual", ("x", "y"))
    for x, observed, fitted in zip(X[:, 1], y, X @ beta):
        side = abs(observed - fitted)
        panel.region([(x, observed), (x + side, observed), (x + side, fitted), (x, fitted)], "red")
        panel.line([(x, observed), (x, fitted)], "red")
    panel.curve([-1, 7], add_intercept([-1, 7]) @ beta, "blue")
    panel.dots(np.column_stack([X[:, 1], y]))
    rss, least = (norm(y - X @ b) ** 2 for b in (beta, lstsq(X, y)))
    verdict = "No line does better." if rss < least + 1e-9 else f"The least is {least:.0f}."
    return [panel], f"Intercept {beta[0]:.2f}, slope {beta[1]:.2f}: RSS is {rss:.2f}. {verdict}"


@live(
    "projection",
    "Straight down is shortest",
    "One fit, two pictures",
    first=Point("The first observation", (0, 1), step=(0, 0.1)),
    second=Point("The second observation", (1, 5), step=(0, 0.1)),
    third=Point("The third observation", (2, 3), step=(0, 0.1)),
    turn=Slider("Walk round the plane", -10, -180, 180, 5),
    tilt=Slider("Look down on it", 40, 0, 90, 5),
)
def projection(first: Array, second: Array, third: Array, turn: float, tilt: float) -> Scene:
    """Drag a point, and watch y move while the plane stays still. Put the three points in a line.
    Then look at the plane edge on, and from straight above, where y hides its own fit."""
    points = np.array([first, second, third])
    y = points[:, 1]
    beta = lstsq(THREE, y)
    fit = THREE @ beta
    r = y - fit

    rows = Panel((-0.4, 2.4), (0, 6), "One point for each row", ("x", "y"), height=270)
    rows.curve([-1, 3], add_intercept([-1, 3]) @ beta, "blue")
    for point, height in zip(points, fit):
        rows.line([point, (point[0], height)], "red")

    Q, R = householder_qr(THREE, mode="complete")
    axes = Q * np.sign([R[0, 0], -R[1, 1], Q[1, 2]])  # The first two span the plane.
    view = View(turn, tilt, axes, centre=THREE @ [1.5, 0.7])
    columns = Panel((-4.2, 4.2), (-3.4, 4), "One arrow for each column", axes=False)
    if (is_below := r @ axes[:, 2] < 0) and norm(r) > 1e-9:
        columns.line(view([fit, y]), "red", "dashed")
    view.plane(columns, THREE[:, 0], THREE[:, 1], range(0, 4), range(-1, 3))
    origin = view(np.zeros(3))
    columns.arrow(view(fit), "", "blue", origin)
    columns.text(view(fit), "ŷ", "blue", (12, 12 if is_below else -12))
    columns.arrow(view(THREE[:, 0]), "", "green", origin)
    columns.text(view(THREE[:, 0]), "x₀", "green", (14, 4))
    columns.arrow(view(THREE[:, 1]), "x₁", "green", origin)
    if norm(r) > 0.4 and norm(fit) > 0.4:
        sides = view([fit + 0.35 * r / norm(r), fit - 0.35 * fit / norm(fit)]) - view(fit)
        columns.right_angle(view(fit), *sides)
    if not is_below and norm(r) > 1e-9:
        columns.arrow(view(y), "r", "red", view(fit), at=0.5)
    columns.arrow(view(y), "y", "ink", origin)

    where = (
        "y lies in the plane, so the fit is perfect."
        if norm(r) < 1e-9
        else (f"The residual has length {norm(r):.2f}, and meets the plane at a right angle.")
    )
    return [rows, columns], f"ŷ is {beta[0]:.2f} of x₀ and {beta[1]:.2f} of x₁. {where}"


@live(
    "standardization",
    "How long a step?",
    "The size of a step",
    step=Slider("Step size η", 0.3, 0.02, 0.9, 0.02),
)
def descent(step: float) -> Scene:
    """Lengthen the step. Where does the walk begin to zigzag, where does it arrive soonest, and
    where does it escape?"""
    y = np.array([1.0, 5, 3])
    best, (curvatures, directions) = lstsq(THREE, y), eigh(THREE.T @ THREE / 3)
    bowl = Panel((-1, 5), (-1.6, 3.6), "Twenty steps from (0, 0)", ("intercept", "slope"))
    for radius in (0.4, 1, 1.7, 2.4, 3.1):  # A contour is a circle, squeezed where it is steep.
        bowl.line(best + radius * CIRCLE / np.sqrt(curvatures) @ directions.T, "grey", "thin")
    walk = np.array([beta.copy() for beta in islice(gradient_descent_steps(THREE, y, step), 21)])
    bowl.line(walk, "blue", "thin")
    bowl.dots(walk, "blue", 5)
    bowl.dots(best, "red", 9)
    bowl.text(best, "best", "red", (22, 4))
    flat, steep = 1 - step * curvatures
    verdict = "It escapes." if steep <= -1 else "It zigzags." if steep < 0 else "It creeps."
    return [bowl], (
        f"{verdict} Each step multiplies the steep part of the error by {steep:.2f}, and the flat "
        f"part by {flat:.2f}. It ends {norm(walk[-1] - best):.2f} from the best fit."
    )
