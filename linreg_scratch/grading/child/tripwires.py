"""Enforce "from scratch" by noticing what is called, however it was imported or spelt."""

from __future__ import annotations

import functools
import importlib.machinery
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import numpy as np

# These cannot do any exercise's job.
HARMLESS = {
    "norm", "vector_norm", "matrix_norm", "matmul", "multi_dot", "outer", "vecdot", "tensordot",
    "cross", "trace", "diagonal", "matrix_transpose", "matrix_rank", "cond",
}  # fmt: skip
# Stand-ins replace these, so a grade never depends on what else is installed.
BANNED = {
    "linreg_scratch", "scipy", "sklearn", "statsmodels", "patsy", "formulaic", "pandas", "polars",
    "sympy", "mpmath", "torch", "jax", "tensorflow",
}  # fmt: skip
IGNORED = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "IPython"}
_COMMON_NAMES = ["solve", "inv", "pinv", "lstsq", "qr", "svd", "cholesky", "solve_triangular", "lu"]


class NotFromScratch(BaseException):
    """Not an Exception, so that a student's `except Exception` does not hide it."""


class Tripwires:
    """While `allowed` is not None, a graded function is running and other calls are reported."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self.report = report
        self.allowed: list[str] | None = None
        self._depth = 0
        # The last two hold the LAPACK routines, which np.polyfit and np.matrix.I also reach.
        for name in ("", "._linalg", "._umath_linalg", ".lapack_lite"):
            module = importlib.import_module("numpy.linalg" + name)
            for key, value in list(vars(module).items()):
                public = key in np.linalg.__all__ or (
                    name in ("._umath_linalg", ".lapack_lite") and key[0] != "_"
                )
                if public and callable(value) and not isinstance(value, type):
                    setattr(module, key, self._watched(key, value))
        sys.meta_path.insert(0, self)

    def trip(self, name: str) -> None:
        if self.allowed is not None:
            self.report(name)  # The grader has it before the student's code can react.
            raise NotFromScratch(name)

    def _watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*args: Any, **options: Any) -> Any:
            if not (
                self._depth or name in HARMLESS or {name, "anything"} & set(self.allowed or ())
            ):
                self.trip(f"np.linalg.{name}")
            self._depth += 1  # What an allowed routine calls in turn is not the student's doing.
            try:
                return function(*args, **options)
            finally:
                self._depth -= 1

        return functools.update_wrapper(watched, function, ("__name__", "__doc__"), ())

    def find_spec(
        self, name: str, path: Any, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        replaced = name.partition(".")[0] in BANNED | IGNORED
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if replaced else None  # type: ignore[arg-type]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        module = _StandIn(spec.name)
        banned = spec.name.partition(".")[0] in BANNED
        vars(module).update(
            _trip=self.trip if banned else lambda name: None, __all__=_COMMON_NAMES * banned
        )
        return module

    def exec_module(self, module: ModuleType) -> None:
        pass


class _StandIn(ModuleType):
    """Anything at all. A top-level demo or a plot can use it, and nothing comes of it."""

    def __getattr__(self, name: str) -> _StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        part = _StandIn(f"{self.__name__}.{name}"[:100])
        vars(part)["_trip"] = self._trip
        return part

    def __call__(self, *args: Any, **options: Any) -> _StandIn:
        self._trip(self.__name__)
        return self

    def __getitem__(self, key: Any) -> _StandIn:
        return self

    def __iter__(self) -> Iterator[_StandIn]:
        return iter((self, self))  # As in `figure, ax = plt.subplots()`.

    def __enter__(self) -> _StandIn:
        return self

    def __exit__(self, *details: Any) -> None:
        pass
