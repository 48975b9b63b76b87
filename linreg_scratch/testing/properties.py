"""Laws that a right answer obeys. Tolerances follow from ε, the size and the conditioning."""

from typing import Any

import numpy as np

from ..checks import EPS, Array
from ..linalg.norms import column_norms, norm


class Violation(AssertionError):
    """A result breaks a law. `expected` and `actual` are the two things that should be equal.

    If they are arrays, `wrong` is true for each entry in which they are not.
    """

    def __init__(
        self, law: str, expected: Any = None, actual: Any = None, wrong: Any = None
    ) -> None:
        super().__init__(law)
        self.law, self.expected, self.actual, self.wrong = law, expected, actual, wrong

    def __str__(self) -> str:
        if self.expected is None:
            return self.law
        return f"{self.law}\nexpected:\n{self.expected!r}\nactual:\n{self.actual!r}"


def rounding(A: Any) -> float:
    """The relative error that a stable algorithm may make on an array of this shape.

    >>> rounding([[1, 2]]) / EPS
    64.0
    """
    return 16 * (sum(np.shape(A)) + 1) * EPS


def as_numbers(value: Any) -> Array:
    try:
        array = np.asarray(value)
        if value is not None and array.dtype.kind in "biuf":
            return array.astype(float)
    except ValueError:  # Ragged.
        pass
    raise Violation("The result should be one number or one array of numbers.", "numbers", value)


def shaped(value: Any, shape: tuple[int, ...]) -> Array:
    """The value in the given shape. A vector may be flat, a row, a column or a list."""
    array = as_numbers(value)
    vectors = sum(d != 1 for d in array.shape) <= 1 and (len(shape) < 2 or array.ndim < 2)
    if array.shape != shape and not (
        vectors and array.size == np.prod(shape) == max(shape, default=1)
    ):
        raise Violation("The result has the wrong shape.", f"shape {shape}", f"shape {array.shape}")
    return array.reshape(shape)


def close(actual: Any, expected: Any, tolerance: Any, law: str = "The values are wrong.") -> None:
    """Every entry is within an absolute tolerance, which may be an array. NaN never is.

    >>> close([1.001], [1], tolerance=0.01)
    """
    expected = np.asarray(expected, dtype=float)
    actual = shaped(actual, expected.shape)
    with np.errstate(all="ignore"):
        right = abs(actual - expected) <= tolerance
    if not right.all():
        raise Violation(law, expected, actual, ~right)


def solves(A: Array, b: Array, x: Any) -> None:
    """x is within εκ of the solution of Ax = b.

    >>> solves(np.eye(2), np.ones(2), [1, 1])
    """
    expected = np.linalg.solve(A, b)
    close(
        x,
        expected,
        rounding(A) * np.linalg.cond(A) * norm(expected),
        "x does not solve the system.",
    )


def agrees_with_lstsq(
    X: Array,
    y: Array,
    beta: Any,
    squared: bool = False,
    law: str = "These are not the least-squares coefficients.",
) -> None:
    """β is as near to `numpy.linalg.lstsq` as a stable method comes: ε(κ‖β‖ + κ²‖r‖/‖X‖).

    With `squared` it may be off by εκ² however small r is, as the normal equations are.

    >>> agrees_with_lstsq(np.ones((2, 1)), np.array([1, 3]), [2])
    """
    expected, _, _, s = np.linalg.lstsq(X, y, rcond=0)
    kappa = s[0] / s[-1]
    slack = norm(y) + s[0] * norm(expected) if squared else norm(y - X @ expected)
    tolerance = rounding(X) * kappa * (norm(expected) + kappa * (slack / s[0]))
    close(beta, expected, tolerance, law)


def residual_is_orthogonal(X: Array, y: Array, beta: Any) -> None:
    """Xᵀ(y - Xβ) = 0, the law that defines least squares.

    >>> residual_is_orthogonal(np.ones((2, 1)), np.array([1, 3]), [2])
    """
    beta, lengths = shaped(beta, X.shape[1:]), column_norms(X)
    products = (y - X @ beta) @ (X / np.where(lengths > 0, lengths, 1))
    tolerance = rounding(X) * (norm(y) + lengths @ abs(beta))
    close(
        products, np.zeros(len(beta)), tolerance, "The residual is not orthogonal to the columns."
    )


def multiplies_to(A: Array, left: Array, right: Array, name: str = "QR") -> None:
    """left @ right is A, up to rounding.

    >>> multiplies_to(np.eye(1), np.array([[0.1]]), np.array([[10]]))
    """
    with np.errstate(all="ignore"):
        close(left @ right, A, rounding(A) * norm(A), f"{name} is not A.")


def is_triangular(T: Array, size: float, lower: bool = False) -> None:
    """The other triangle holds only rounding error, beside a matrix of norm `size`.

    >>> is_triangular(np.array([[1, 2], [1e-17, 3]]), size=4)
    """
    law = "L is not lower triangular." if lower else "R is not upper triangular."
    close(T, np.tril(T) if lower else np.triu(T), rounding(T) * size, law)


def is_orthonormal(Q: Array, loss: float = 1.0) -> None:
    """QᵀQ = I. Modified Gram-Schmidt may lose a factor κ, and classical κ².

    >>> is_orthonormal(np.array([[0.6], [0.8]]))
    """
    with np.errstate(all="ignore"):
        close(Q.T @ Q, np.eye(Q.shape[1]), rounding(Q) * loss, "QᵀQ is not the identity.")


def qr_factors(A: Array, result: Any) -> tuple[Array, Array]:
    """Q and R from a function's result, whether full or reduced."""
    n, p = A.shape
    if not isinstance(result, tuple | list) or len(result) != 2:
        raise Violation("The result should be the pair Q, R.", "two matrices", result)
    Q, R = map(as_numbers, result)
    if Q.shape not in ((n, p), (n, n)) or R.shape not in ((p, p), (n, p)):
        wanted = f"Q {(n, p)} and R {(p, p)}" + f", or Q {(n, n)} and R {(n, p)}" * (n > p)
        raise Violation("Q and R have the wrong shapes.", wanted, f"Q {Q.shape} and R {R.shape}")
    if Q.shape[1] != len(R):  # One is full and the other reduced. Zeros make up the difference.
        Q, R = np.pad(Q, [(0, 0), (0, n - Q.shape[1])]), np.pad(R, [(0, n - len(R)), (0, 0)])
    return Q, R


def is_qr(A: Array, result: Any, loss: float = 1.0) -> None:
    """QR = A, R is triangular and Q is orthonormal. Signs are free, so no reference Q is used.

    >>> is_qr(np.array([[3], [4]]), ([[0.6], [0.8]], [[5]]))
    """
    Q, R = qr_factors(A, result)
    multiplies_to(A, Q, R)
    is_triangular(R, norm(A))
    is_orthonormal(Q[:, : A.shape[1]], loss)
