"""Live figures of QR, the SVD and conditioning."""

from contextlib import suppress

import numpy as np

from ..checks import Array
from ..errors import BreakdownError
from ..linalg import back_substitute, condition_number, norm, svd
from ..linalg.gram_schmidt import gram_schmidt_steps
from ..linalg.householder import reflect
from .figure import Point, Scene, Slider, live, tidy_minus_signs
from .panel import CIRCLE, Colour, Panel

TINY = 1e-9  # Handles move on a grid, so a length below this is only rounding error.


def _unit(v: Array) -> Array:
    """The vector normalized, or zero if it has no direction."""
    return v / norm(v) if norm(v) > TINY else np.zeros(2)


def _watch_gram_schmidt(x0: Array, x1: Array) -> tuple[Array, Array, Array, Array]:
    """Return q₀, v₁, q₁ and R. A vector that Gram-Schmidt never reaches is left as zero."""
    q0, v1, q1 = np.zeros((3, 2))
    R = np.zeros((2, 2))
    steps = gram_schmidt_steps(np.column_stack([x0, x1]), modified=False)
    with suppress(BreakdownError):
        Q, R = next(steps)  # Breaks down if x₀ is zero.
        q0, v1 = Q.T.copy()  # A copy, because the next step normalizes v₁ in place.
        Q, R = next(steps)  # Breaks down if x₁ is a multiple of x₀.
        q1 = Q[:, 1]
    return q0, v1, q1, R


def _record(R: Array, known: int) -> Panel:
    """A 2 by 2 triangle, of which only the first few entries have been found."""
    panel = Panel((-4, 4), (-1.2, 1.2), "The record so far", axes=False)
    panel.text((-2.3, 0), "R =")
    for side in (-1, 1):
        panel.line(side * np.array([(1.5, 1), (1.7, 1), (1.7, -1), (1.5, -1)]), "ink", "thin")
    panel.text((-0.8, -0.5), "0")
    entries: list[tuple[int, int, Colour]] = [(0, 0, "green"), (0, 1, "grey"), (1, 1, "red")]
    for k, (i, j, colour) in enumerate(entries):
        number = tidy_minus_signs(f"{R[i, j]:.2f}")
        panel.text((1.6 * j - 0.8, 0.5 - i), number if k < known else "?", colour)
    return panel


@live(
    "gram_schmidt",
    "Keeping the record: X = QR",
    "Gram-Schmidt, one step at a time",
    x0=Point("The first column", (2.4, 0.7), "green"),
    x1=Point("The second column", (1.3, 2.1), "green"),
    step=Slider("Step", 0, 0, 3),
)
def gram_schmidt_by_steps(x0: Array, x1: Array, step: float) -> Scene:
    """Take the three steps, and watch each write one entry of R. Then drag x₁. Can you make the
    entry above the diagonal zero, and what happens to R₁₁ as the columns close up?"""
    q0, v1, q1, R = _watch_gram_schmidt(x0, x1)
    shadow = R[0, 1] * q0
    done, outwards = int(step) if q0.any() else 0, np.copysign(1, R[0, 1]) * q0

    title = ["Two columns", "Normalize the first", "Take away the shadow", "Normalize what is left"]
    panel = Panel((-2, 3.2), (-1.6, 2.8), title[int(step)])
    panel.line(CIRCLE, "grey", "thin")
    if done >= 2:
        panel.line([-5 * q0, 5 * q0], "grey", "ruling")
        panel.region([(0, 0), shadow, x1], "grey")
        panel.arrow(x1, "", "red", shadow)
        panel.text(shadow + v1 / 2, "v₁" if R[1, 1] > 0.6 else "", "red", 14 * outwards)
        panel.dots(shadow, "grey")
    panel.arrow(x0, "x₀" if norm(x0 - x1) > 0.4 else "", "green")
    panel.arrow(x1, "x₁" if norm(x0 - x1) > 0.4 else "x₀, x₁", "green")
    if done >= 1:
        panel.arrow(q0, "", "blue")
        panel.text(0.6 * q0, "q₀", "blue", -15 * (q1 if q1.any() else q0[::-1] * [-1, 1]))
    if done == 3 and q1.any():
        panel.right_angle((0, 0), 0.2 * q0, 0.2 * q1)
        panel.arrow(q1, "", "blue")
        panel.text(0.6 * q1, "q₁", "blue", -14 * outwards)

    sentence = [
        f"The columns have lengths {norm(x0):.2f} and {norm(x1):.2f}. Move the slider to begin.",
        f"x₀ has length R₀₀ = {R[0, 0]:.2f}. Dividing by that gives q₀, on the unit circle.",
        f"x₁ contains R₀₁ = {R[0, 1]:.2f} of q₀. Taking that shadow away leaves v₁, which is "
        + ("orthogonal to q₀." if q1.any() else "zero."),
        f"v₁ has length R₁₁ = {R[1, 1]:.3g}, and dividing by that gives q₁. The second column of "
        f"R is the recipe for x₁: {R[0, 1]:.2f} of q₀ and {R[1, 1]:.3g} of q₁.",
    ][done]
    if not q0.any():
        sentence = "x₀ is zero, so it cannot be normalized, and Gram-Schmidt cannot begin."
    elif done == 3 and not q1.any():
        sentence = "x₁ is a multiple of x₀, so nothing in it is new: R₁₁ = 0, and there is no q₁."
    return [panel, _record(R, done)], sentence


@live(
    "householder",
    "Aiming the mirror",
    "Aim the mirror yourself",
    x=Point("The vector x", (3, 4)),
    u=Point("The vector u, which sticks straight out of the mirror", (4, -0.5), "green"),
)
def aim_the_mirror(x: Array, u: Array) -> Scene:
    """Drag u to turn the mirror, until the image Fx lands on a dot on the first axis. Can you
    find the mirror for each dot? Then move x, and aim again."""
    v, image, length = _unit(u), x.copy(), norm(x)
    reflect(v, image[:, None])
    panel = Panel((-7, 7), (-6, 6), "The image cannot leave the circle")
    panel.line(length * CIRCLE, "grey", "thin")
    panel.dots([(-length, 0), (length, 0)], "purple", 10)
    panel.arrow(u, "u" if norm(u - x) > 1 else "", "green")
    panel.arrow(x, "x")
    if not v.any():
        return [panel], "u is zero, so it has no direction, and there is no mirror."

    along = np.array([-v[1], v[0]])
    behind = -np.copysign(1, along @ x) * along  # The half of the mirror that has room for a label.
    panel.region([10 * a * along + 0.12 * b * v for a, b in [(1, 1), (1, -1), (-1, -1), (-1, 1)]])
    panel.line([-10 * along, 10 * along], "blue", "thin")
    panel.right_angle((0, 0), 0.6 * v, 0.6 * behind)
    panel.line([x, image], "red", "dashed")
    panel.arrow(image, "Fx" if min(norm(image - x), norm(image - u)) > 1 else "", "blue")
    panel.text(3 * behind, "mirror", "blue", -v * (28, 14), "small")

    if length < TINY:
        return [panel], "x is zero, so every mirror leaves it where it is."
    verdict = f"Its length is still {length:.2f}. Aim for a second entry of zero."
    if (miss := abs(image[1])) < 0.02 * length:
        which = "further from" if image[0] * x[0] < 0 else "nearer to"
        verdict = f"That is {'on' if miss < TINY else 'almost on'} the axis, " + (
            f"at the dot {which} x." if x[0] else "and both dots are equally far from x."
        )
    return [panel], f"The mirror sends x to ({image[0]:.2f}, {image[1]:.2f}). {verdict}"


@live(
    "svd",
    "Any matrix: the singular value decomposition",
    "A circle becomes an ellipse",
    first=Point("The first column of A", (3, 4), "green", panel=1, step=(0.2, 0.2)),
    second=Point("The second column of A", (0, 5), "green", panel=1, step=(0.2, 0.2)),
)
def circle_to_ellipse(first: Array, second: Array) -> Scene:
    """Drag the columns of A. The right singular vectors turn, so that their images always meet at
    a right angle. Can you make the ellipse a circle?"""
    A = np.column_stack([first, second])
    _, sigma, Vt = svd(A)
    v0, v1 = Vt * np.where(Vt[:, :1] < 0, -1, 1)  # Either sign will do: point them to the right.

    before = Panel((-1.5, 1.5), (-1.5, 1.5), "The unit circle")
    after = Panel((-7.5, 7.5), (-7.5, 7.5), "After multiplying by A")
    for panel, move in [(before, np.eye(2)), (after, A)]:
        panel.region(CIRCLE @ move.T, "grey")
        panel.line(CIRCLE @ move.T, "grey", "thin")
        for column in move.T:
            panel.line([(0, 0), column], "green", "dashed")
        panel.dots(move.T, "green")
        panel.arrow(move @ v0, "v₀" if panel is before else "", "blue")
        panel.arrow(move @ v1, "v₁" if panel is before else "", "red")
    before.right_angle((0, 0), 0.12 * v0, 0.12 * v1)
    if sigma[1] > 0.9:
        after.right_angle((0, 0), 0.6 * _unit(A @ v0), 0.6 * _unit(A @ v1))
    before.legend(("(1, 0) and (0, 1)", "green"))
    after.legend(("the columns", "green"), ("Av₀ = σ₀u₀", "blue"), ("Av₁ = σ₁u₁", "red"))

    if sigma[0] < TINY:
        sentence = "A is zero. It sends the whole circle to the origin, and σ₀ = σ₁ = 0."
    elif sigma[1] < TINY:
        sentence = f"The ellipse is flat: its longest radius is σ₀ = {sigma[0]:.2f}, and σ₁ = 0."
    elif sigma[0] - sigma[1] < TINY:
        sentence = (
            f"A circle: every length is multiplied by {sigma[0]:.2f}, so κ = 1, and any "
            "orthonormal pair will do for v₀ and v₁."
        )
    else:
        sentence = (
            f"The longest radius is σ₀ = {sigma[0]:.2f}, the image of v₀. The shortest is σ₁ = "
            f"{sigma[1]:.3g}, the image of v₁. Their ratio is κ = {sigma[0] / sigma[1]:.2f}."
        )
    return [before, after], sentence


@live(
    "solvers",
    "The condition number",
    "A small error, magnified",
    delta=Slider("The gap δ", 0.5, 0.1, 1, 0.02),
    size=Slider("Size of the error", 0.2, 0, 0.2, 0.01),
    angle=Slider("Its angle in degrees", 90, 0, 360, 5),
)
def columns_closing_up(delta: float, size: float, angle: float) -> Scene:
    """Close the gap. The disc of possible errors in y keeps its size, but what happens to the
    coefficients? Then turn the error, to find the directions that do most harm and least."""
    X, y = np.array([[1, 1], [0, delta]]), np.array([2, delta])
    u = size * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    beta, moved = back_substitute(X, y), back_substitute(X, y + u)
    disc = y + size * CIRCLE

    data = Panel((-1.2, 3.2), (-0.8, 1.8), "The columns, and y")
    answer = Panel((-2.2, 4.2), (-1.3, 3.3), "The coefficients", ("β₀", "β₁"))
    data.line([(0, 0), moved[0] * X[:, 0], y + u], "red", "dashed")
    for column, label, side in [(X[:, 0], "x₀", -13), (X[:, 1], "x₁", 19)]:
        data.arrow(column, "", "green")
        data.text(column, label, "green", (-8, side))
    cloud = back_substitute(X, disc.T).T
    for panel, edge, true, wrong in [(data, disc, y, y + u), (answer, cloud, beta, moved)]:
        panel.region(edge, "red")
        panel.line([true, wrong], "red", "thin")
        panel.dots(wrong, "red")
        panel.dots(true, "blue")
    data.legend(("y", "blue"), ("y, in error", "red"))
    answer.text(answer.high, "from y", "blue", (0, -12), "end small")
    answer.text(answer.high, "from y, in error", "red", (0, -28), "end small")

    kappa = condition_number(X)
    if not size:
        return [data, answer], f"With no error in y, the answer is (1, 1). Here κ = {kappa:.2f}."
    cause, effect = norm(u) / norm(y), norm(moved - beta) / norm(beta)
    return [data, answer], (
        f"An error of {cause:.1%} in y moves the coefficients by {effect:.1%}, from (1, 1) to "
        f"({moved[0]:.2f}, {moved[1]:.2f}). It is multiplied by {effect / cause:.2f}, and no "
        f"relative error can be multiplied by more than κ = {kappa:.2f}."
    )
