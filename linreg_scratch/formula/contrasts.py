"""Full-rank coding of categorical terms, with the same result as patsy.

The indicators of all of a factor's levels span two things: a constant, and the differences
between levels. So a term a:b spans four pieces, one for each subset of its factors: the
constant {}, the differences {a} and {b}, and the differences of differences {a, b}. Each piece
must enter the model once. A term contributes those of its pieces that no earlier term has, and
two pieces that differ only by {a} merge into "all levels of a", which is easier to read.
"""

from collections.abc import Collection, Iterator
from itertools import combinations

from ..errors import FormulaError
from .terms import Term

MAX_CATEGORICAL_FACTORS = 10

Coding = dict[str, bool]  # For each categorical factor used: does it keep its baseline's column?


def code_terms(terms: list[Term], categorical: Collection[str]) -> Iterator[tuple[Term, Coding]]:
    """Yield each block of columns in order. Terms with the same numeric factors stay together.

    >>> list(code_terms([(), ("a", "b")], {"a", "b"}))[1:]
    [(('a', 'b'), {'b': False}), (('a', 'b'), {'a': False, 'b': True})]
    """
    groups: dict[frozenset[str], list[Term]] = {frozenset(): []}
    for term in terms:
        groups.setdefault(frozenset(f for f in term if f not in categorical), []).append(term)
    for group in groups.values():
        spanned: set[frozenset[str]] = set()
        for term in sorted(group, key=len):
            pieces = [
                p
                for p in _subsets([f for f in term if f in categorical])
                if frozenset(p) not in spanned
            ]
            spanned.update(map(frozenset, pieces))
            for coding in _merge([dict.fromkeys(piece, False) for piece in pieces]):
                yield term, coding


def _subsets(factors: list[str]) -> list[Term]:
    if len(factors) > MAX_CATEGORICAL_FACTORS:
        raise FormulaError(
            f"One term multiplies {len(factors)} categorical factors; the limit is "
            f"{MAX_CATEGORICAL_FACTORS}."
        )
    return [subset for size in range(len(factors) + 1) for subset in combinations(factors, size)]


def _merge(pieces: list[Coding]) -> list[Coding]:
    """Absorb each piece into the first later one that has exactly one more factor."""
    merged = []
    for i, small in enumerate(pieces):
        for large in pieces[i + 1 :]:
            if len(large) == len(small) + 1 and small.items() <= large.items():
                (extra,) = large.keys() - small.keys()
                large[extra] = True
                break
        else:
            merged.append(small)
    return merged if len(merged) == len(pieces) else _merge(merged)
