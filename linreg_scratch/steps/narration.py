"""Watch each method's own routine run, and put what it did into steps.

Nothing is solved here. Each narrator takes X and y, yields Steps, and returns β.
"""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

import numpy as np

from ..checks import Array
from ..linalg import back_substitute, column_norms, forward_substitute
from ..linalg.cholesky import cholesky_steps
from ..linalg.elimination import elimination_steps
from ..linalg.gram_schmidt import gram_schmidt_steps, modified_gram_schmidt_steps
from ..linalg.householder import householder_steps
from .model import Augmented, Line, Step, factor, sub, tidy

Narration = Generator[Step, None, Array]


def _products(X: Array, y: Array) -> Generator[Step, None, tuple[Array, Array]]:
    gram, moments = X.T @ X, X.T @ y
    yield Step(
        "Form the normal equations",
        "At the best fit the residual is orthogonal to every column, which says $XᵀXβ = Xᵀy$.",
        [["XᵀX = ", gram, "    Xᵀy = ", moments]],
    )
    return gram, moments


def _less(pairs: Any) -> Line:
    """The terms " - a·b" of a running subtraction."""
    return [part for a, b in pairs for part in (" - ", *factor(a), "·", *factor(b))]


def _substitution(T: Array, b: Array, name: str, forward: bool = False) -> Narration:
    x = (forward_substitute if forward else back_substitute)(T, b)
    shown, lines = tidy(x, abs(b).max() / abs(T).max(axis=0)), []
    for i in range(len(x)) if forward else reversed(range(len(x))):
        known = range(i) if forward else range(i + 1, len(x))
        top = (
            ["(", b[i], *_less((T[i, j], shown[j]) for j in known), ")"] if known else factor(b[i])
        )
        lines.append([f"{name}{sub(i)} = ", *top, " / ", *factor(T[i, i]), " = ", shown[i]])
    reason = (
        f"The {'first' if forward else 'last'} row has one unknown, and each row "
        f"{'below' if forward else 'above'} it has one more."
    )
    yield Step("Substitute forwards" if forward else "Substitute backwards", reason, list(lines))
    return x


def _elimination(A: Array, b: Array) -> Narration:
    p = len(A)
    for k, (pivot, M) in enumerate(elimination_steps(A, b)):
        if k == p - 1:
            break
        shown = M.copy()
        shown[:, : k + 1] = np.triu(M[:, : k + 1])  # The routine keeps its multipliers there.
        lines: list[Any] = [[f"R{sub(k)} ↔ R{sub(pivot)}"]] * (pivot != k)
        lines += [
            [f"R{sub(i)} ← R{sub(i)} - ", *factor(M[i, k]), f"·R{sub(k)}"]
            for i in range(k + 1, p)
            if M[i, k]
        ]
        yield Step(
            f"Eliminate in column {k + 1}",
            (
                f"The pivot is the largest entry left in the column, in row {pivot + 1}. "
                "Multiples of its row clear the entries below it."
            ),
            [["pivot = ", M[k, k]], *lines, [Augmented(shown, p)]],
        )
    return np.triu(M)


def by_elimination(X: Array, y: Array) -> Narration:
    gram, moments = yield from _products(X, y)
    M = yield from _elimination(gram, moments)
    return (yield from _substitution(M[:, :-1], M[:, -1], "β"))


def by_inverse(X: Array, y: Array) -> Narration:
    gram, moments = yield from _products(X, y)
    p, identity = len(gram), 0 * gram + np.eye(len(gram), dtype=int)
    yield Step(
        "Set the identity beside it",
        "Column j of the inverse solves the system for column j of $I$.",
        [[Augmented(np.hstack([gram, identity]), p)]],
    )
    M = yield from _elimination(gram, identity)
    inverse = back_substitute(M[:, :p], M[:, p:])
    yield Step(
        "Substitute backwards",
        "Do so once for each column right of the bar.",
        [["(XᵀX)⁻¹ = ", inverse]],
    )
    beta: Array = inverse @ moments
    yield Step(
        "Multiply",
        "The solution is $β = (XᵀX)⁻¹Xᵀy$.",
        [["β = ", inverse, " ", moments, " = ", beta]],
    )
    return beta


def by_cholesky(X: Array, y: Array) -> Narration:
    gram, moments = (A.astype(float) for A in (yield from _products(X, y)))
    for k, working in enumerate(cholesky_steps(gram)):
        L = tidy(working, np.sqrt(gram.diagonal())[:, None])
        squares = _less(zip(L[k, :k], L[k, :k]))
        lines: list[Any] = [
            [f"L{sub(k, k)}² = ", gram[k, k], *squares, f",    L{sub(k, k)} = ", L[k, k]]
        ]
        for i in range(k + 1, len(L)):
            lines.append(
                [
                    f"L{sub(i, k)} = (",
                    gram[i, k],
                    *_less(zip(L[i, :k], L[k, :k])),
                    ") / ",
                    L[k, k],
                    " = ",
                    L[i, k],
                ]
            )
        yield Step(
            f"Column {k + 1} of $L$",
            "Match this column of $LLᵀ$ to that of $XᵀX$, taking away the products already known.",
            lines,
        )
    yield Step(
        "Two triangular systems",
        "With $XᵀX = LLᵀ$, first solve $Lz = Xᵀy$ and then $Lᵀβ = z$.",
        [["L = ", L]],
    )
    z = yield from _substitution(L, moments, "z", forward=True)
    return (yield from _substitution(L.T, z, "β"))


def _triangular_system(R: Array, p: int) -> Narration:
    yield Step(
        "The triangular system",
        "With $X = QR$ and orthonormal $Q$, the normal equations become $Rβ = Qᵀy$.",
        [["R = ", R[:p, :p], "    Qᵀy = ", R[:p, p]]],
    )
    return (yield from _substitution(R[:p, :p], R[:p, p], "β"))


def by_gram_schmidt(X: Array, y: Array, modified: bool = False) -> Narration:
    A, p = np.column_stack([X, y]).astype(float), X.shape[1]
    sizes, left, letter = column_norms(A), A, "v" if modified else "a"
    reason = (
        "Scale what is left of this column to length 1. Measure each later column "
        f"{'as it now is' if modified else 'as it was at the start'} against it, and take "
        "that much away."
    )
    for k, (Q, working) in enumerate(
        (modified_gram_schmidt_steps if modified else gram_schmidt_steps)(A, p)
    ):
        R, q = tidy(working, sizes), tidy(Q[:, k], 1)
        lines: list[Any] = [
            [
                f"v{sub(k)} = ",
                left[:, k],
                f"    R{sub(k, k)} = ‖v{sub(k)}‖ = ",
                R[k, k],
                f"    q{sub(k)} = ",
                q,
            ]
        ]
        for j in range(k + 1, p + 1):
            lines.append(
                [
                    f"R{sub(k, j)} = q{sub(k)}ᵀ{letter}{sub(j)} = ",
                    R[k, j],
                    f",    v{sub(j)} ← v{sub(j)} - ",
                    *factor(R[k, j]),
                    f"·q{sub(k)}",
                ]
            )
        start = (
            f"Call the columns of $X$ and then $y$ by the names $a₁$ to $a{sub(p)}$, and "
            "start each $v$ at its $a$. "
        ) * (k == 0)
        yield Step(f"Orthogonalize against column {k + 1}", start + reason, lines)
        left = tidy(Q, sizes)
    return (yield from _triangular_system(R, p))


def by_householder(X: Array, y: Array) -> Narration:
    before, p = np.column_stack([X, y]).astype(float), X.shape[1]
    sizes = column_norms(before)
    for k, (v, working) in zip(range(p), householder_steps(before)):
        R, x = tidy(working, sizes), before[k:, k]
        u = np.r_[x[0] - R[k, k], x[1:]]  # What the mirror took from x, which points along v.
        yield Step(
            f"Reflect column {k + 1}",
            f"Let $x$ be the column from row {k + 1} down. The mirror $H = I - 2vvᵀ$ sends it "
            "to the first "
            "axis, where $u$ is $x$ with its first entry moved $‖x‖$ away from zero. Apply "
            "$H$ to those rows, $y$ included.",
            [
                [
                    "x = ",
                    x,
                    "    ‖x‖ = ",
                    abs(R[k, k]),
                    "    u = ",
                    u,
                    "    v = u / ‖u‖ = ",
                    tidy(v, 1),
                ],
                [Augmented(R, p)],
            ],
        )
        before = R
    return (yield from _triangular_system(R, p))


# For each method: its name, its narrator, and how many steps come before the one for column 1.
NARRATORS: dict[str, tuple[str, Callable[[Array, Array], Narration], int]] = {
    "normal": ("the normal equations", by_elimination, 1),
    "inverse": ("inverting a matrix", by_inverse, 2),
    "cholesky": ("Cholesky factorization", by_cholesky, 1),
    "gram_schmidt": ("classical Gram-Schmidt", by_gram_schmidt, 0),
    "modified_gram_schmidt": ("modified Gram-Schmidt", partial(by_gram_schmidt, modified=True), 0),
    "householder": ("Householder reflections", by_householder, 0),
}
