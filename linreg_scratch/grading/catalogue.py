"""The 17 exercises: tasks, hints and checks."""

from typing import Any

from ..testing import agrees_with_lstsq, is_qr, solves
from . import inputs, laws, references
from .exercise import Case, Check, Exercise, Inputs, Law
from .inputs import Families

_E = 1e-8
_LAUCHLI = [[1.0, 1.0, 1.0], [_E, 0, 0], [0, _E, 0], [0, 0, _E]]
_LINE = [[1, 0], [1, 1], [1, 2]]
_SMALL_MEMORY = 24 * 2**20  # An n by n array of floats for 3,000 rows takes 69 MiB.


def _usual(
    given: Families, law: Law, ordinary: Any = (), integers: Any = (), scaled: Any = ()
) -> list[Check]:
    return [
        Check("ordinary inputs", given.ordinary.plus(*ordinary), law, 4),
        Check("integers and zeros", given.integers.plus(*integers), law, 2),
        Check("tiny and huge scales", given.scaled.plus(*scaled), law, 1),
    ]


def _qr_checks(law: Law, integers: Inputs, *hard: Case) -> list[Check]:
    ordinary = inputs.MATRICES.ordinary.plus(([[3.0], [4.0]],), ([[3.0, 1.0], [4.0, 2.0]],))
    return [
        Check("QR = A", ordinary, laws.product, 1.5),
        Check("R is upper triangular", ordinary, laws.triangle, 1),
        Check("Q is orthonormal", ordinary, laws.orthonormal, 1.5),
        Check(
            "integers and zeros",
            integers.plus(
                ([[1], [1]],),
                ([[0, 1], [1, 0]],),
                ([[1, 0], [0, 1]],),
                ([[-1, 0], [0, -2], [0, 0]],),
                ([[0.0, 1.0], [1.0, 0.0]],),
                ([[2.0, 1.0], [0.0, 0.0], [0.0, 1.0]],),
            ),
            law,
            2,
        ),
        Check("tiny and huge scales", inputs.MATRICES.scaled, law, 1),
        Check("stability", inputs.ILL_MATRICES.plus((_LAUCHLI,), *hard), law, 2),
    ]


_EXERCISES = [
    Exercise(
        references.add_intercept,
        "Return X (n by p) after a first column of ones, even if it already has a constant column.",
        _usual(
            inputs.MATRICES,
            laws.add_intercept,
            [([[2.5]],), ([[1.0], [1.0]],), ([[1.0, 0.5], [1.0, 2.0]],), ([[0.5, 2.0, 3.0]],)],
            [([[2]],)],
        ),
        ([[5], [7]],),
        [
            "The result has one more column than X, and as many rows.",
            "np.ones(len(X)) is the new column; np.column_stack joins columns.",
        ],
        "01_design_matrix",
    ),
    Exercise(
        references.one_hot,
        (
            "Given a flat array of numeric labels with at least two levels, return a 0/1 column "
            "for each level in sorted order, leaving out the first."
        ),
        [
            Check(
                "ordinary inputs",
                inputs.LABELS.ordinary.plus(([1, 0],), ([2, 0, 1],)),
                laws.one_hot,
                4,
            ),
            Check(
                "negative labels and gaps", inputs.LABELS.integers.plus(([10, 9],)), laws.one_hot, 2
            ),
            Check("float labels", inputs.LABELS.scaled.plus(([0.5, 0.25],)), laws.one_hot, 1),
        ],
        ([7, 3, 9, 3],),
        [
            "np.unique gives the sorted levels.",
            "labels == level is one column.",
            "labels[:, None] == levels[1:] makes them all at once.",
        ],
        "07_categories",
    ),
    Exercise(
        references.polynomial_features,
        (
            "Return every monomial in the columns of X of degree 1 to `degree`, with no column of "
            "ones, in scikit-learn's order: for two columns a, b, a², ab, b², a³, a²b and so on."
        ),
        _usual(
            inputs.POWERS,
            laws.polynomial_features,
            [([[2.0]], 2), ([[2.0, 3.0]], 2), ([[2.0, 3.0, 5.0]], 3), ([[-1.5, 2.0]], 6)],
            [([[2000]], 6), ([[100_000, -300_000]], 4), ([[0, 2]], 2)],
        ),
        ([[2, 3]], 2),
        [
            "Each monomial is a choice of columns, with repeats allowed, multiplied together.",
            (
                "itertools.combinations_with_replacement(range(p), d) lists those of degree d in "
                "the right order."
            ),
            "Convert X to float first: integer powers overflow without a word.",
        ],
        "06_polynomials",
    ),
    Exercise(
        references.standardize,
        (
            "Return X_new less the column means of X_train, divided by the population deviations "
            "(over n, not n - 1) of X_train. A column that is constant in X_train is only centred."
        ),
        [
            *_usual(
                inputs.TRAIN_AND_NEW,
                laws.standardize,
                [([[0.0], [2.0]], [[5.0]]), ([[0.0, 10.0], [4.0, 30.0]], [[1.0, 0.0]])],
                [([[0], [1]], [[2]]), ([[0], [4]], [[1]])],
            )[:2],
            Check("tiny and huge scales", inputs.MIXED_UNITS, laws.standardize, 1),
            Check(
                "constant columns",
                inputs.CONSTANT.plus(
                    ([[5.0], [5.0]], [[7.0]]),
                    ([[0.1], [0.1], [0.1]], [[1.1]]),
                    ([[2.0, 3.0]], [[4.0, 3.0]]),
                    ([[1e7 / 3]] * 7, [[0.0]]),
                ),
                laws.standardize,
                2,
            ),
        ],
        ([[0, 5], [4, 5]], [[6, 7]]),
        [
            "Both the means and the deviations come from X_train, with axis=0.",
            "Divide a constant column by 1.",
            (
                "The computed deviation of [0.1, 0.1, 0.1] is not 0. Compare the column's largest "
                "and smallest values instead."
            ),
        ],
        "05_standardization",
    ),
    Exercise(
        references.back_substitute,
        "Return x with Rx = b, where R is square, upper triangular and nonsingular.",
        _usual(
            inputs.TRIANGULAR,
            solves,
            [([[2.0]], [1.0]), ([[2.0, 1.0], [0.0, 4.0]], [3.0, 2.0])],
            [
                ([[2]], [1]),
                ([[2.0]], [1]),
                ([[2]], [1.0]),
                ([[1, 0, 1], [0, -2, 0], [0, 0, 4]], [0, 1, 2]),
            ],
        ),
        ([[2, 1], [0, 4]], [3, 2]),
        [
            "The last row has one unknown. Work upwards from it.",
            "x[i] = (b[i] - R[i, i+1:] @ x[i+1:]) / R[i, i]",
            "Make x with np.zeros(n): zeros_like(b) is an integer array if b is.",
        ],
        "02_projection",
    ),
    Exercise(
        references.solve,
        (
            "Return x with Ax = b for square, nonsingular A, by Gaussian elimination with partial "
            "pivoting."
        ),
        [
            *_usual(
                inputs.SQUARE,
                solves,
                [([[2.0, 1.0], [1.0, 2.0]], [1.0, 0.0])],
                [
                    ([[2]], [1]),
                    ([[2, 1], [1, 2]], [1, 0]),
                    ([[2.0, 1.0], [1.0, 2.0]], [1, 0]),
                    ([[2, 1], [1, 2]], [1.0, 0.0]),
                ],
            ),
            Check(
                "pivoting",
                inputs.LOPSIDED.plus(
                    ([[0.0, 1.0], [1.0, 0.0]], [1.0, 2.0]),
                    ([[1e-20, 1.0], [1.0, 1.0]], [1.0, 2.0]),
                    ([[1e-20, 1.0], [-1.0, 1.0]], [1.0, 2.0]),
                    ([[1e-7, 1.0], [1.0, 1.0]], [0.7, 1.3]),
                    ([[3e-6, 0.9], [1.0, 1.1]], [0.7, 1.3]),
                    ([[2.0, 2.0, 1.0], [2.0, 2.0, 3.0], [1.0, 0.0, 1.0]], [1.0, 2.0, 3.0]),
                    ([[1e-20, 1.0, 0.0], [1e-19, 1.0, 1.0], [1.0, 1.0, 2.0]], [1.0, 2.0, 3.0]),
                    ([[1e-20, 1.0, 0.0], [1.0, 1.0, 2.0], [1e-19, 1.0, 1.0]], [1.0, 2.0, 3.0]),
                    ([[1.0, 5.0, 0.0], [0.0, 1e-20, 1.0], [0.0, -1.0, 1.0]], [1.0, 2.0, 3.0]),
                ),
                solves,
                2,
            ),
        ],
        ([[0, 2], [1, 1]], [1, 2]),
        [
            (
                "Work on float copies of A and b. Clear each column below the diagonal, then "
                "substitute backwards."
            ),
            (
                "Before clearing column k, swap in the row, from k down, whose entry there is "
                "largest in absolute value."
            ),
            "Swap with A[[k, i]] = A[[i, k]], and swap b too.",
        ],
        "02_projection",
    ),
    Exercise(
        references.cholesky,
        "Return the lower triangular L with LLᵀ = A, for symmetric positive definite A.",
        _usual(
            inputs.DEFINITE,
            laws.cholesky,
            [([[4.0]],), ([[4.0, 2.0], [2.0, 10.0]],)],
            [([[2]],), ([[2, 0, -1], [0, 1, 0], [-1, 0, 3]],)],
        ),
        ([[4, 2], [2, 10]],),
        [
            "Write out entry (i, k) of LLᵀ = A. Going column by column, it has one unknown.",
            "L[k, k] = sqrt(A[k, k] - L[k, :k] @ L[k, :k])",
            "Below it, L[i, k] = (A[i, k] - L[i, :k] @ L[k, :k]) / L[k, k]",
        ],
        "03_solvers",
    ),
    Exercise(
        references.normal_equations,
        (
            "Return the least-squares coefficients for X (of full column rank, used as given) and "
            "y, from XᵀX."
        ),
        _usual(
            inputs.PROBLEMS,
            laws.normal_equations,
            [
                ([[1.0], [2.0]], [1.0, 0.0]),
                ([[1.0, 1.0], [1.0, 1.001], [1.0, 1.002]], [1.0, 2.0, 4.0]),
            ],
            [([[2]], [1])],
        ),
        (_LINE, [6, 0, 0]),
        [
            "The residual y - Xβ is orthogonal to every column of X.",
            "So XᵀXβ = Xᵀy, which is a square system.",
        ],
        "02_projection",
        ["solve", "inv", "cholesky"],
    ),
    Exercise(
        references.modified_gram_schmidt,
        (
            "Return Q (n by p, orthonormal columns) and upper triangular R with QR = A, by "
            "modified Gram-Schmidt. A has full column rank."
        ),
        _qr_checks(laws.modified_gram_schmidt, inputs.MATRICES.integers),
        ([[3, 0], [4, 5]],),
        [
            (
                "Keep a float copy V of A. At step k, R[k, k] is the length of V[:, k], and Q[:, "
                "k] is that column at length 1."
            ),
            "Then take Q[:, k] out of every later column of V.",
            "R[k, j] must be measured against V[:, j] as it now is, not against A[:, j].",
        ],
        "03_solvers",
    ),
    Exercise(
        references.householder_qr,
        (
            "Return Q and R with QR = A by Householder reflections, either full or reduced; any "
            "signs will do. A has at least as many rows as columns, and may have zero or "
            "dependent columns."
        ),
        _qr_checks(
            is_qr,
            inputs.DEFICIENT.plus(([[0], [0]],)),
            ([[1.0], [1e-9]],),
            ([[-1.0], [1e-9]],),
            ([[1.0], [1e-6]],),
            ([[-1.0], [1e-6]],),
        ),
        ([[3], [4]],),
        [
            (
                "For each column k, let x = R[k:, k]. The mirror I - 2vvᵀ should send x to a "
                "multiple of the first axis."
            ),
            (
                "v is x with ‖x‖ added to its first entry, in that entry's own direction, then "
                "scaled to length 1."
            ),
            (
                "np.sign(0) is 0, so use np.copysign. Skip a column whose x is all zeros, and do "
                "not skip the last column of a tall matrix."
            ),
        ],
        "03_solvers",
        alternatives=[references.full_householder_qr],
    ),
    Exercise(
        references.qr_least_squares,
        (
            "Return the least-squares coefficients for X (of full column rank, used as given) and "
            "y, as accurately as QR allows, even when X is ill-conditioned."
        ),
        [
            *_usual(
                inputs.PROBLEMS,
                agrees_with_lstsq,
                [([[1.0], [2.0]], [1.0, 0.0])],
                [([[2]], [1]), ([[0, 1], [1, 0]], [1, 2])],
            ),
            Check(
                "stability",
                inputs.ILL_PROBLEMS.plus(([[1.0, 1.0], [_E, 0], [0, _E]], [3.0, _E, 2 * _E])),
                agrees_with_lstsq,
                2,
            ),
        ],
        (_LINE, [6, 0, 0]),
        [
            "With X = QR, the problem becomes Rβ = Qᵀy.",
            (
                "Use your householder_qr and back_substitute. If Q is full, keep the first p rows "
                "of R and of Qᵀy."
            ),
            (
                "Gram-Schmidt's Q is not orthogonal enough for Qᵀy, unless y is orthogonalized "
                "along with the columns."
            ),
        ],
        "03_solvers",
    ),
    Exercise(
        references.gradient_descent,
        (
            "Starting from β = 0, take exactly `iterations` steps of size `step` down the "
            "gradient of ‖y - Xβ‖² / 2n, and return β."
        ),
        _usual(
            inputs.DESCENTS,
            laws.gradient_descent,
            [
                ([[1.0], [2.0]], [1.0, 3.0], 0.1, 1),
                ([[1.0]], [2.0], 0.5, 0),
                ([[1.0, 0.0], [0.0, 0.1]], [1.0, 1.0], 0.5, 1200),
            ],
            [([[1], [2]], [1, 3], 0.1, 1)],
        ),
        ([[1], [2]], [1, 3], 0.1, 1),
        [
            "The gradient is Xᵀ(Xβ - y) / n, where n is the number of rows.",
            (
                "Each step is β = β - step * gradient, for all the coefficients at once. Do not "
                "stop early."
            ),
        ],
        "05_standardization",
    ),
    Exercise(
        references.rmse,
        "Return the root mean squared error of the predictions y_hat. Both are flat arrays.",
        _usual(
            inputs.PREDICTIONS,
            laws.rmse,
            [([0.0, 1.0], [3.0, 2.0]), ([1.0], [3.0]), ([1.0, 2.0], [1.0, 2.0])],
            [([0, 1], [1, 1])],
        ),
        ([0, 0], [1, 7]),
        ["Read the name backwards: error, square, mean, root."],
        "04_residuals",
    ),
    Exercise(
        references.r_squared,
        (
            "Return 1 - RSS/TSS for the flat arrays y (not constant) and y_hat. The predictions "
            "may be for new data, so it can be negative."
        ),
        [
            *_usual(
                inputs.PREDICTIONS,
                laws.r_squared,
                [
                    ([0.0, 1.0], [0.0, 2.0]),
                    ([0.0, 1.0, 5.0], [1.0, 1.0, 4.0]),
                    ([0.0, 2.0], [0.0, 2.0]),
                ],
                [([0, 1], [0, 0])],
            )[:2],
            Check("tiny and huge scales", inputs.OFFSET, laws.r_squared, 1),
        ],
        ([0, 2, 4], [1, 2, 3]),
        [
            "RSS is the sum of (y - y_hat)².",
            (
                "TSS is the sum of (y - the mean of y)². A squared correlation is the same thing "
                "only on the training data."
            ),
        ],
        "06_polynomials",
    ),
    Exercise(
        references.leverage,
        "Return the diagonal of the hat matrix X(XᵀX)⁻¹Xᵀ, without ever making an n by n array.",
        [
            *_usual(inputs.MATRICES, laws.leverage, [([[1.0], [2.0]],)], [([[1], [2]],)]),
            Check(
                "tall inputs in little memory", inputs.TALL_MATRIX, laws.leverage, 2, _SMALL_MEMORY
            ),
        ],
        (_LINE,),
        [
            "With X = QR, the hat matrix is QQᵀ.",
            "Its diagonal is the squared length of each row of the reduced Q.",
        ],
        "04_residuals",
        ["anything"],
    ),
    Exercise(
        references.standard_errors,
        (
            "Return the classical standard error of each least-squares coefficient. X is used as "
            "given."
        ),
        _usual(
            inputs.NOISY,
            laws.standard_errors,
            [([[1.0], [2.0], [0.5]], [1.0, 0.0, 3.0])],
            [([[1], [2]], [1, 0]), (_LINE, [6, 0, 0])],
        ),
        (_LINE, [6, 0, 0]),
        [
            "The coefficients' covariance matrix is s²(XᵀX)⁻¹.",
            "s² is RSS / (n - p). Take the square roots of the diagonal.",
        ],
        "10_intervals",
        ["anything"],
    ),
    Exercise(
        references.cooks_distance,
        (
            "Return Cook's distance for each row, without ever making an n by n array. X is used "
            "as given."
        ),
        [
            *_usual(
                inputs.NOISY,
                laws.cooks_distance,
                [([[1.0], [2.0], [0.5]], [1.0, 0.0, 3.0])],
                [([[1], [2], [1]], [1, 0, 3])],
            ),
            Check(
                "tall inputs in little memory",
                inputs.TALL_PROBLEM,
                laws.cooks_distance,
                2,
                _SMALL_MEMORY,
            ),
        ],
        ([[1], [1], [1]], [0, 0, 3]),
        [
            "It is how far the fitted values move when the row is left out: ‖ŷ - ŷ₍ᵢ₎‖² / (p s²).",
            "No refitting is needed: it equals r² h / (p s² (1 - h)²), where h is the leverage.",
        ],
        "04_residuals",
        ["anything"],
    ),
]

EXERCISES = {exercise.name: exercise for exercise in _EXERCISES}
