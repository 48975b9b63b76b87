"""Which columns depend on earlier ones, and how."""

import textwrap
from typing import NamedTuple

import numpy as np

from ..checks import Array
from ..errors import CollinearityError, listing
from ..linalg.householder import fold_rows, reflect, reflector
from ..linalg.norms import column_norms, norm
from .problem import Problem


class Dependence(NamedTuple):
    column: int
    relation: str  # Such as "female = 1 - male".


def find_dependences(problem: Problem) -> list[Dependence]:
    """Run Householder QR from left to right, passing over each column that adds no direction.

    After k reflections, a column's first k entries say which combination c of the kept columns
    comes nearest to it, and the rest say how near. Rounding in the data alone would leave a
    distance of about ε(1 + Σ|c|), so that sum is the yardstick.
    """
    p, names = problem.p, problem.names
    lengths = np.where(problem.lengths > 0, problem.lengths, 1)
    blocks = problem.blocks(max(problem.block_rows, 4 * p))
    R = np.asfortranarray(fold_rows(X for X, _ in blocks) / lengths)
    units = lengths * problem.x_units
    W = np.zeros((p, p))  # The inverse of the kept columns' triangle.
    tolerance = np.broadcast_to(problem.tolerance, p)
    kept: list[int] = []
    found = []
    for j in range(p):
        k = len(kept)
        c = W[:k, :k] @ R[:k, j]
        noise = tolerance[j] + abs(c) @ tolerance[kept]
        if norm(R[k:, j]) > 1.5 * noise:  # A little stricter than find_basis.
            reflect(reflector(R[k:, j]), R[k:, j:])
            W[:k, k], W[k, k] = -c / R[k, j], 1 / R[k, j]
            kept.append(j)
        else:
            c[abs(c) < np.minimum(1e-4, noise / 2 * column_norms(W[:k, :k].T))] = 0
            with np.errstate(over="ignore"):
                total = combination(c * units[j] / units[kept], [names[i] for i in kept])
            found.append(Dependence(j, f"{names[j]} = {total}"))
    return found


def combination(weights: Array, names: list[str], digits: int = 6) -> str:
    """Write Σ weight * name as a person would.

    >>> combination(np.array([1.0, -1.0, 0.0, 2.5]), ["Intercept", "male", "age", "x"])
    '1 - male + 2.5 * x'
    """
    text = ""
    for weight, name in zip(weights, names):
        size = f"{abs(weight):.{digits}g}"
        term = size if name == "Intercept" else name if size == "1" else f"{size} * {name}"
        if weight:
            text += (" - " if weight < 0 else " + ") + term
    return (text[3:] if text.startswith(" + ") else text.replace(" - ", "-", 1)) or "0"


def collinearity_error(found: list[Dependence], fix: str) -> CollinearityError:
    relations = listing((textwrap.shorten(d.relation, 200, placeholder=" ...") for d in found), 3)
    subject = "A column depends" if len(found) < 2 else f"{len(found)} columns depend"
    if not found or "e+" in relations:  # Huge weights mean values that are far from zero.
        fix += " If it is a power or product, centre its variables first, or use poly()."
    return CollinearityError(
        f"{subject} on the others, up to rounding in the data{': ' * bool(found)}{relations}. "
        f"The coefficients are not unique. {fix}"
    )
