"""Load an instructor's own exercises, and learn which files and libraries they need."""

import ast
import os
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import LinregError, listing
from .exercise import Exercise
from .personal import SAMPLE_STUDENT, Personal

_opened: list[list[str]] = []  # A list of paths for each `_files_read` that is under way.


class Custom(NamedTuple):
    path: Path
    exercises: dict[str, Exercise]
    personal: list[Personal]
    files: list[Path]  # The modules and data that it reads, itself aside.
    libraries: list[str]  # What it imports from outside the standard library.


def load(path: Path, seed: str) -> Custom:
    """Run the instructor's own file, and each solution in it once, to see what they read."""
    try:
        with _files_read(path.resolve().parent) as files:
            space = runpy.run_path(str(path))
            found = {e.name: e for e in space.values() if isinstance(e, Exercise)}
            personal = [thing for thing in space.values() if isinstance(thing, Personal)]
            values = {p.name: p.given(seed, SAMPLE_STUDENT)[0] for p in personal}
            for exercise in found.values():
                _try(exercise, values)
        modules, libraries = _imports(path.resolve())
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        kind = "" if isinstance(error, LinregError) else f"{type(error).__name__}: "
        place = f"{path}, line {lines[-1]}" if lines else path
        raise LinregError(f"the exercises in {place} do not run. {kind}{error}") from None
    return Custom(path, found, personal, sorted({*files, *modules} - {path.resolve()}), libraries)


def _try(exercise: Exercise, values: dict[str, Any]) -> None:
    if not exercise.is_called and exercise.parameters:
        if absent := [name for name in exercise.parameters if name not in values]:
            raise LinregError(f"{exercise.name} takes {listing(absent)}, which is not @personal.")
        exercise = exercise.given(values)
    if not exercise.checks:
        raise LinregError(f"{exercise.name} has no checks. Give @exercise its inputs.")
    for check in exercise.checks:
        for case in check.inputs.cases():
            exercise.solve(*case)


@cache
def _start_listening() -> None:
    def listen(event: str, args: tuple[Any, ...]) -> None:
        if _opened and event == "open" and isinstance(args[0], str | bytes | os.PathLike):
            _opened[-1].append(os.path.abspath(os.fsdecode(args[0])))

    sys.addaudithook(listen)


@contextmanager
def _files_read(folder: Path) -> Iterator[list[Path]]:
    """Collect the data files that are opened meanwhile, with the folder's modules importable."""
    _start_listening()
    files: list[Path] = []
    _opened.append([])
    sys.path.insert(0, str(folder))
    try:
        yield files
    finally:
        sys.path.remove(str(folder))
        paths = {Path(name).resolve() for name in _opened.pop()}
    homes = [
        str(Path(__file__).parents[1]),
        sys.prefix,
        sys.base_prefix,
        "/usr",
        "/etc",
        "/proc",
        "/sys",
    ]
    homes += [entry for entry in sys.path if entry.endswith("-packages")]
    for path in paths:
        is_system = any(path.is_relative_to(Path(home).resolve()) for home in homes)
        is_cache = any(part in ("__pycache__", ".hypothesis", ".cache") for part in path.parts)
        if path.is_file() and path.suffix != ".py" and not is_system and not is_cache:
            files.append(path)


def _imports(path: Path) -> tuple[list[Path], list[str]]:
    """The modules beside a file that it imports, directly or not, and the libraries."""
    modules, libraries = [path], set[str]()
    for module in modules:
        for node in ast.walk(ast.parse(module.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module]
            for top in {name.partition(".")[0] for name in names} - {"linreg_scratch"}:
                local = [*path.parent.glob(f"{top}.py"), *path.parent.glob(f"{top}/**/*.py")]
                modules += [file for file in local if file not in modules]
                if not local and top not in sys.stdlib_module_names:
                    libraries.add(top)
    return modules, sorted(libraries)
