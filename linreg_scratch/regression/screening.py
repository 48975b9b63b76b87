"""Try many candidate terms against one fit, by extending its factorization and never refitting.

Only the part q of a new column that is orthogonal to the model can help. With ‖q‖ = 1, adding
it takes (qᵀr)² from the residual sum of squares.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from ..checks import Array, require_finite, require_room
from ..data.table import Table
from ..errors import LinregError
from ..features.polynomial import monomials
from ..formula.design import Design, complete_rows, used_columns
from ..formula.terms import read_formula
from ..linalg.norms import column_norms, norm
from ..linalg.svd import RANK_TOLERANCE
from .fit import Fit, adjusted


def new_parts(fit: Fit, C: Array, together: bool = False) -> Array:
    """Each column's part orthogonal to the model, at unit length, or zero if it adds nothing.

    With `together`, each is also made orthogonal to those before it.
    """
    C = fit.sample.weigh(C)
    coordinates = fit.Z.T @ C
    parts = column_norms(C) + fit.lengths @ abs(fit.orthonormalizer.W @ coordinates)
    Q: Array = C - (coordinates.T @ fit.Z.T).T
    Q -= ((Q.T @ fit.Z) @ fit.Z.T).T  # A second round removes what rounding left behind.
    for group in [slice(j, j + 1) for j in range(Q.shape[1])] if together else [slice(0, None)]:
        for _ in range(2 * together):
            Q[:, group] -= Q[:, : group.start] @ (Q[:, : group.start].T @ Q[:, group])
        lengths = column_norms(Q[:, group])
        Q[:, group] /= np.where(lengths > RANK_TOLERANCE * parts[group], lengths, np.inf)
    return Q


def screen_terms(fit: Fit, candidates: Iterable[str] | None = None) -> Table:
    """The adjusted R² of the model with each candidate term added on its own.

    By default the candidates are all squares and products of the model's numeric factors. `df`
    is how many columns a term really adds: one that adds none, like the square of a 0/1 column,
    scores the same as the model.
    """
    if fit.is_perfect:
        raise LinregError("The fit is already perfect, so no term can improve it.")
    candidates = [candidates] if isinstance(candidates, str) else candidates
    found = list(_squares_and_products(fit) if candidates is None else _written(fit, candidates))
    terms, gains, df = ([row[k] for row in found] for k in range(3))
    rsquared = 1 - (1 - fit.rsquared) * np.maximum(1 - np.array(gains), 0)
    scores = adjusted(rsquared, fit.nobs - fit.has_constant, fit.df_resid - np.array(df))
    return Table({"term": terms, "df": df, "rsquared": rsquared, "rsquared_adj": scores})


def _squares_and_products(fit: Fit) -> Iterator[tuple[str, float, int]]:
    """Yield each term, the share of the residual sum of squares that it removes, and its df."""
    factors = [f for f in fit.design.factors.values() if f.levels is None and len(f.suffixes) == 1]
    if not factors:
        raise LinregError(
            "The model has no numeric predictor to square. List the candidates yourself."
        )
    evaluator = fit.design.evaluator(fit.sample.table)
    rows = np.array(
        [np.broadcast_to(factor.evaluate(evaluator)[0], fit.nobs) for factor in factors]
    )
    require_room(
        1, len(factors) * (len(factors) + 1) // 2, "Screening", "List the candidates yourself."
    )
    pairs = monomials(len(factors), 2)[1 + len(factors) :]
    names, r = [factor.source for factor in factors], fit.wresid / norm(fit.wresid)
    batch = max(1, 2**22 // fit.nobs)
    for start in range(0, len(pairs), batch):
        first, second = np.array(pairs[start : start + batch]).T
        with np.errstate(over="ignore"):
            products = (rows[first] * rows[second]).T
        require_finite(products, "A product of two predictors")
        Q = new_parts(fit, products)
        for i, j, gain, adds in zip(
            first, second, ((r @ Q) ** 2).tolist(), np.asarray(Q.any(axis=0)).tolist()
        ):
            yield f"I({names[i]} ** 2)" if i == j else f"{names[i]}:{names[j]}", gain, int(adds)


def _written(fit: Fit, candidates: Iterable[str]) -> Iterator[tuple[str, float, int]]:
    source, r = fit.sample.source, fit.wresid / norm(fit.wresid)
    for text in candidates:
        formula = read_formula(text, source.columns)
        formula = formula._replace(terms=[term for term in formula.terms if term])
        table = Table(
            {name: fit.sample.column(name) for name in used_columns(formula, source)}, fit.index
        )
        if not complete_rows(table, table).all():
            raise LinregError(
                f"{text} is missing in some fitted rows, so its model would be fitted to different "
                "rows and could not be compared. Leave those rows out of the first fit too."
            )
        Q = new_parts(fit, Design(formula, table).matrix(table), together=True)
        yield text, norm(r @ Q) ** 2, int(Q.any(axis=0).sum())
