"""Values written as Python, for starter files and feedback."""

import inspect
import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..errors import LinregError
from .runner.child import frames

_MAKERS = {"pandas": "pd", "polars": "pl", "linreg_scratch": "ls"}


def literal(value: Any) -> str:
    """
    >>> literal({"a": np.array([1.0, np.nan]), "b": (np.int64(2),)})
    "{'a': np.array([1.0, np.nan]), 'b': (2,)}"
    """
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return repr(value).replace("inf", "np.inf").replace("nan", "np.nan")
    if isinstance(value, np.ndarray):
        return f"np.array({literal(value.tolist())})"
    if frames.library_of(value):
        return _labelled(type(value).__name__, frames.taken_apart(value))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        items = ", ".join(map(literal, value))
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if not callable(value):
        return repr(value)
    name = str(getattr(value, "__name__", ""))
    return f"np.{name}" if getattr(np, name, None) is value else name


def _labelled(kind: str, parts: frames.Labelled) -> str:
    columns = {name: column.tolist() for name, column in zip(parts.names, parts.columns)}
    body = literal(columns if parts.is_frame else columns.popitem()[1])
    is_plain = parts.rows is None or parts.rows == list(range(len(parts.rows)))
    index = "" if is_plain else f", index={literal(parts.rows)}"
    return f"{_MAKERS[parts.library]}.{kind}({body}{index})"


class _Written(str):
    def __repr__(self) -> str:
        return str(self)


def signature(function: Callable[..., Any]) -> str:
    """The parameters with their defaults, but no annotations, whose names a student may lack.

    >>> def fit(X: "Array", degree: int = 2, *, floor=-np.inf): ...
    >>> signature(fit)
    '(X, degree=2, *, floor=-np.inf)'
    """
    parameters = []
    for p in inspect.signature(function).parameters.values():
        default = p.empty if p.default is p.empty else _Written(_default(p, function.__name__))
        parameters.append(p.replace(annotation=p.empty, default=default))
    return str(inspect.Signature(parameters))


def _default(parameter: inspect.Parameter, function: str) -> str:
    try:
        eval(text := literal(parameter.default), {"np": np})  # It is the instructor's own value.
    except (NameError, SyntaxError):
        raise LinregError(
            f"The default of {parameter.name} in {function} cannot be written in a handout. Use "
            "numbers, text, arrays or None."
        ) from None
    return text
