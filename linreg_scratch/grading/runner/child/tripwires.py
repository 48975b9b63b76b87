"""Enforce "from scratch" by noticing what is called, however it was imported or spelt."""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from types import FrameType, ModuleType
from typing import Any

import numpy as np

# These cannot do any exercise's job.
HARMLESS = {
    "norm", "vector_norm", "matrix_norm", "matmul", "multi_dot", "outer", "vecdot", "tensordot",
    "cross", "trace", "diagonal", "matrix_transpose", "matrix_rank", "cond",
}  # fmt: skip
# Unless they are allowed, stand-ins replace these. So a grade never depends on what is installed.
BANNED = {
    "linreg_scratch", "scipy", "sklearn", "statsmodels", "patsy", "formulaic", "pandas", "polars",
    "sympy", "mpmath", "torch", "jax", "tensorflow",
}  # fmt: skip
IGNORED = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "IPython"}
SQUARE_PINV = "square_pinv"  # As an inverse. Of a tall matrix, it would do all of least squares.
_SOLUTIONS = ("linreg_scratch.grading", "linreg_scratch.lessons")
_COMMON_NAMES = ["solve", "inv", "pinv", "lstsq", "qr", "svd", "cholesky", "solve_triangular", "lu"]


class NotFromScratch(BaseException):
    """Not an Exception, so that a student's `except Exception` does not hide it."""


class Tripwires:
    """While `allowed` is not None, a graded function is running and other calls are reported.

    The `opened` libraries are the real ones, and may themselves use whatever they like.
    """

    def __init__(
        self,
        report: Callable[[str], None],
        opened: Collection[str],
        is_students: Callable[[FrameType], bool],
    ) -> None:
        self.report, self._opened, self._is_students = report, opened, is_students
        self.allowed: list[str] | None = None
        self._inside = threading.local()
        self._swaps: list[tuple[dict[str, Any], str, Any]] = [
            (vars(builtins), "__import__", self._importer(builtins.__import__)),
            (vars(importlib), "__import__", self._importer(importlib.__import__)),
            (vars(importlib), "import_module", self._importer(importlib.import_module)),
        ]
        # The last two hold the LAPACK routines, which np.polyfit and np.matrix.I also reach.
        for name in ("", "._linalg", "._umath_linalg", ".lapack_lite"):
            module = importlib.import_module("numpy.linalg" + name)
            for key, value in list(vars(module).items()):
                public = key in np.linalg.__all__ or (
                    name in ("._umath_linalg", ".lapack_lite") and key[0] != "_"
                )
                if public and callable(value) and not isinstance(value, type):
                    self._swaps.append((vars(module), key, self._watched(key, value)))

    def _toggle(self) -> None:
        """Exchange the real routines with the watched ones."""
        for k, (space, key, other) in enumerate(self._swaps):
            self._swaps[k], space[key] = (space, key, space[key]), other

    @contextlib.contextmanager
    def toggled(self) -> Iterator[None]:
        """Set the tripwires for a while; or if they are set, lift them for a while."""
        self._toggle()
        try:
            yield
        finally:
            self._toggle()

    def trip(self, name: str) -> None:
        if self.allowed is not None:
            self.report(name)  # The grader has it before the student's code can react.
            raise NotFromScratch(name)

    def _is_a_librarys_doing(self, frame: FrameType | None) -> bool:
        """Look past numpy, and past code made from text, to whoever called that."""
        while frame and (
            str(frame.f_globals.get("__name__")).startswith("numpy")
            or frame.f_code.co_filename == "<string>"
        ):
            frame = frame.f_back
        return bool(self._opened and frame and not self._is_students(frame))

    def _watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def watched(*args: Any, **options: Any) -> Any:
            nested = getattr(self._inside, "routine", False)
            is_square = name == "pinv" and len(set(np.shape(args[0] if args else ()))) == 1
            names = {name, "anything", SQUARE_PINV if is_square else name}
            is_fine = nested or name in HARMLESS or names & set(self.allowed or ())
            if not is_fine and not self._is_a_librarys_doing(sys._getframe(1)):
                self.trip(f"np.linalg.{name}")
            if (
                name in ("lstsq", "svd")
                and args
                and not np.isfinite(np.asarray(args[0], float)).all()
            ):
                raise np.linalg.LinAlgError("The matrix holds inf or NaN.")  # LAPACK could hang.
            self._inside.routine = True  # What it calls in turn is not the student's doing.
            try:
                return function(*args, **options)
            finally:
                self._inside.routine = nested

        return functools.update_wrapper(watched, function, ("__name__", "__doc__"), ())

    def _importer(self, real: Callable[..., Any]) -> Callable[..., Any]:
        def load(name: str, *args: Any, **options: Any) -> Any:
            given = dict(zip(("globals", "locals", "fromlist", "level"), args), **options)
            library, wanted, level = (
                name.partition(".")[0],
                given.get("fromlist"),
                given.get("level"),
            )
            is_barred = library in BANNED or library in IGNORED
            is_open = library in self._opened and not name.startswith(_SOLUTIONS)
            if level or not is_barred or is_open or self._is_a_librarys_doing(sys._getframe(1)):
                return real(name, *args, **options)
            if library in IGNORED:
                return anything(name)
            module = StandIn(name if wanted or real.__name__ == "import_module" else library)
            vars(module).update(_trip=self.trip, __all__=_COMMON_NAMES)
            return module

        return load


def anything(name: str) -> ModuleType:
    """A stand-in that nothing is wrong with using."""
    thing = StandIn(name)
    vars(thing).update(_trip=lambda name: None, __all__=[])
    return thing


class StandIn(ModuleType):
    """Anything at all. A top-level demo or a plot can use it, and nothing comes of it."""

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        part = StandIn(f"{self.__name__}.{name}"[:100])
        vars(part)["_trip"] = self._trip
        return part

    def __call__(self, *args: Any, **options: Any) -> StandIn:
        self._trip(self.__name__)
        return self

    def __getitem__(self, key: Any) -> StandIn:
        return self

    def __iter__(self) -> Iterator[StandIn]:
        return iter((self, self))  # As in `figure, ax = plt.subplots()`.

    def __enter__(self) -> StandIn:
        return self

    def __exit__(self, *details: Any) -> None:
        pass
