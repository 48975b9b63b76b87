"""Which columns are independent. Every decision about rank in this package's algebra is made here.

On fractions, elimination settles it. In floats, "zero" has to mean "zero up to rounding", and that
must not depend on the units of a row or a column. So those are taken out first.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ..checks import Array
from ..errors import BreakdownError
from .elimination import elimination_steps
from .fractions import is_exact
from .householder import reflect, reflector
from .norms import column_norms, norm, power_of_two, row_norms
from .working import working_matrix

# Columns are dependent when some combination of them cancels to this share of its parts.
# Data saved with 15 digits cancels to about 1e-14, and NIST's hardest full-rank set to 1e-10.
RANK_TOLERANCE = 1e-13


class Balanced(NamedTuple):
    matrix: Array
    row_powers: Array  # The power of 2 that each row was divided by...
    column_powers: Array  # ...and each column.


def balanced(A: Array) -> Balanced:
    """A with its rows and columns brought to like sizes.

    First log|Aᵢⱼ| is fitted by rᵢ + cⱼ, which removes any units at all. That gives tiny entries too
    much say, so the lengths of the rows and columns are then evened out, for as long as that
    lifts some entry to a new height. Going on would only squeeze the others towards zero.
    """
    present = 1.0 * (A != 0)
    logs, r = np.log2(abs(A) + (1 - present)), np.zeros(len(A))
    down, across = np.maximum(present.sum(axis=0), 1), np.maximum(present.sum(axis=1), 1)
    column_logs, row_logs = logs.sum(axis=0), logs.sum(axis=1)
    for _ in range(2000):
        c = (column_logs - r @ present) / down
        before, r = r, (row_logs - present @ c) / across
        if abs(r - before).max() < 0.01:
            break
    r, c = r.round().astype(int), c.round().astype(int)
    with np.errstate(over="ignore"):
        B = np.clip(np.ldexp(A, -c - r[:, None]), -1e300, 1e300)
    highest = np.zeros(B.shape)
    for _ in range(500):
        units = power_of_two(row_norms(B))
        B, r = B / units[:, None], r + np.frexp(units)[1] - 1
        units = power_of_two(column_norms(B))
        B, c = B / units, c + np.frexp(units)[1] - 1
        if len(set(units[B.any(axis=0)])) <= 1 or (abs(B) <= highest).all():
            break
        highest = np.maximum(highest, abs(B))
    middle = int(r.max() + r.min()) // 2  # Only the sums rᵢ + cⱼ matter, so keep the rows' small.
    return Balanced(B, r - middle, c + middle)


def dependences(
    R: Array, tolerance: Array | float
) -> Iterator[tuple[int, list[int], Array, Array]]:
    """Householder QR of unit columns, in place, passing over each that adds no new direction.

    After k reflections, a column's first k entries say which combination c of the kept columns
    comes nearest to it, and the rest say how near. Rounding in the data alone would leave a
    distance of about tolerance · (1 + Σ|c|), so that is the yardstick. For each column passed
    over, yields its position, the kept ones before it, c, and how uncertain each entry of c is.
    """
    size, kept = min(R.shape), list[int]()
    inverse = np.zeros((size, size))  # Of the kept columns' triangle.
    tolerance = np.broadcast_to(tolerance, R.shape[1])
    for j in range(R.shape[1]):
        k = len(kept)
        c = inverse[:k, :k] @ R[:k, j]
        noise = tolerance[j] + abs(c) @ tolerance[kept]
        if norm(R[k:, j]) > noise:
            reflect(reflector(R[k:, j]), R[k:, j:])
            inverse[:k, k], inverse[k, k] = -c / R[k, j], 1 / R[k, j]
            kept.append(j)
        else:
            yield j, list(kept), c, noise * row_norms(inverse[:k, :k])


def pivot_columns(
    A: Array, tolerance: float = RANK_TOLERANCE, balance: Balanced | None = None
) -> list[int]:
    """The columns that are not combinations of those to their left.

    A caller that has `balanced(A)` already can pass it as `balance`, to save finding it again.
    """
    columns = range(A.shape[1])
    if is_exact(A):
        return [pivot.column for pivot in elimination_steps(A.copy(), columns, "first")]
    if balance is None:
        balance = balanced(A)
    dependent = {j for j, *_ in dependences(balance.matrix.copy(order="F"), tolerance)}
    return [j for j in columns if j not in dependent]


def rank(A: Any) -> int:
    """The number of independent columns, which is also the number of independent rows.

    >>> rank([[1, 1e-20], [1, 2e-20]]), rank([[1, 2], [2, 4]])
    (2, 1)
    """
    return len(pivot_columns(working_matrix(A)))


def require_independent(A: Array, instead: str, balance: Balanced | None = None) -> None:
    if dependent := sorted(set(range(A.shape[1])) - set(pivot_columns(A, balance=balance))):
        how = "" if is_exact(A) else ", up to rounding"
        what = "a combination of the columns before it" if A[:, dependent[0]].any() else "zero"
        kind = "is singular" if len(A) == A.shape[1] else "has dependent columns"
        raise BreakdownError(f"A {kind}: column {dependent[0] + 1} is {what}{how}. {instead}")
