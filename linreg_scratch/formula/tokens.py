"""Cut a formula's text into tokens."""

import re
from typing import NamedTuple

from ..errors import FormulaError

MAX_FORMULA_LENGTH = 50_000

_TOKEN = re.compile(
    r"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
      | (?P<name>[^\W\d][\w.]*)
      | (?P<quoted>`[^`]+`)
      | (?P<string>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
      | (?P<symbol>\*\*|//|[<>=!]=|[-+*/:^%~(),.<>=&|\[\]])
      | (?P<space>\s+)
      | (?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    stop: int


def tokenize(text: str) -> list[Token]:
    """
    >>> [token.text for token in tokenize("y ~ I(x**2)")]
    ['y', '~', 'I', '(', 'x', '**', '2', ')', '']
    """
    if not isinstance(text, str):
        raise FormulaError(
            f'A formula is text, such as "y ~ x", not {type(text).__name__}. For arrays use '
            "lstsq or LinearRegression."
        )
    if len(text) > MAX_FORMULA_LENGTH:
        raise FormulaError(
            f"The formula has {len(text):,} characters; the limit is {MAX_FORMULA_LENGTH:,}. "
            "A dot stands for all the other columns."
        )
    tokens = []
    for match in _TOKEN.finditer(text):
        token = Token(match.lastgroup or "", match[0], *match.span())
        if token.kind == "stray":
            problem = (
                "This quotation is empty or never closed."
                if token.text in "`'\""
                else (
                    f"{token.text!r} means nothing in a formula. If it is part of a column's "
                    "name, put the name in `backticks`."
                )
            )
            raise FormulaError.at(text, token.start, token.stop, problem)
        if token.kind != "space":
            tokens.append(token)
    return [*tokens, Token("end", "", len(text), len(text) + 1)]


def quote(name: str) -> str:
    """Write a column's name so that a formula reads it as one name.

    >>> quote("weight"), quote("floor area")
    ('weight', '`floor area`')
    """
    if re.fullmatch(r"[^\W\d][\w.]*", name):
        return name
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    return f"`{name}`" if name and "`" not in name else f'Q("{escaped}")'
