"""The errors that the package raises. Each message names a cause and a fix."""

from collections.abc import Iterable


class LinregError(ValueError):
    """Something about the input prevents a right answer."""


class BreakdownError(LinregError):
    """An algorithm could not go on: a zero pivot, say, or no convergence."""


class CollinearityError(LinregError):
    """A column is a combination of the others, so the coefficients are not unique."""


class DataUnavailableError(LinregError):
    """A data set is neither on this computer nor downloadable."""


class FormulaError(LinregError):
    """A formula cannot be read. The message underlines the place."""

    @classmethod
    def at(cls, text: str, start: int, stop: int, problem: str) -> "FormulaError":
        """Show up to 40 characters on each side of text[start:stop], with carets beneath."""
        left = max(0, start - 40)
        shown = "".join(c if c.isprintable() else " " for c in text[left : stop + 40])
        return cls(
            f"{problem}\n    {shown}\n    {' ' * (start - left)}{'^' * max(1, stop - start)}"
        )


def listing(items: Iterable[object], most: int = 12) -> str:
    """Join items for a message, cutting a long list short.

    >>> listing("abcd", most=2)
    'a, b and 2 more'
    """
    words = [str(item) for item in items]
    return ", ".join(words[:most]) + (f" and {len(words) - most} more" * (len(words) > most))


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Word the complaint that there is no such name, with the nearest one that exists.

    >>> unknown("column", "wieght", ["mpg", "weight"])
    "There is no column 'wieght'. Did you mean 'weight'?"
    """
    from difflib import get_close_matches

    names = list(known)
    folded = {other.lower(): other for other in names}
    near = get_close_matches(str(name).lower()[:100], folded, n=1)
    advice = f"Did you mean {folded[near[0]]!r}?" if near else f"Choose from: {listing(names, 20)}."
    return f"There is no {kind} {name!r}. {advice}"
