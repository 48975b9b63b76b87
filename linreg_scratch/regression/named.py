"""An array whose entries also have names."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from ..checks import Array
from ..data.display import Report
from ..data.table import cell_text
from ..errors import LinregError, unknown


class NamedArray(NDArrayOperatorsMixin):
    """Index it by name or by position. In arithmetic it behaves as the plain array does.

    >>> params = NamedArray(np.array([35.0, -0.06]), ["Intercept", "weight"])
    >>> params["weight"], params[0], dict(params)
    (-0.06, 35.0, {'Intercept': 35.0, 'weight': -0.06})
    """

    def __init__(self, values: Array, names: Sequence[str], headings: Sequence[str] = ()) -> None:
        self.values, self.names, self._headings = values, list(names), headings
        self.shape = values.shape

    def _position(self, name: str) -> int:
        if name in self.names:
            return self.names.index(name)
        squeezed = [known.replace(" ", "") for known in self.names]  # I(x**2) finds I(x ** 2).
        if squeezed.count(name.replace(" ", "")) != 1:
            raise LinregError(unknown("coefficient", name, self.names))
        return squeezed.index(name.replace(" ", ""))

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, list) and all(isinstance(name, str) for name in key):
            key = [self._position(name) for name in key]
        value = self.values[self._position(key) if isinstance(key, str) else key]
        return value if np.ndim(value) else float(value)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype, copy=copy)

    def __array_ufunc__(self, ufunc: np.ufunc, method: Any, *inputs: Any, **options: Any) -> Any:
        if "out" in options:
            options["out"] = tuple(map(np.asarray, options["out"]))
        plain = (item.values if isinstance(item, NamedArray) else item for item in inputs)
        return getattr(ufunc, method)(*plain, **options)

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.tolist())

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def tolist(self) -> list[Any]:
        return list(self.values.tolist())

    def keys(self) -> list[str]:
        return self.names

    def items(self) -> Iterator[tuple[str, Any]]:
        return zip(self.names, self)

    def _report(self) -> Report:
        rows = [[name, *map(cell_text, np.atleast_1d(value))] for name, value in self.items()]
        return Report("", [[["", *self._headings] if self._headings else [], *rows]])

    def __repr__(self) -> str:
        return repr(self._report())

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()
