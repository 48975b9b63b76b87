"""The assignment file, read and written. Format 2 adds prose, data, libraries and questions."""

import ast
import keyword
import re
from copy import copy
from pathlib import Path, PurePosixPath
from typing import Any

from ..checks import require_choice, whole_number
from ..errors import LinregError, unknown
from . import recording
from .assignment import Assignment, Item, in_order
from .custom import load
from .exercise import Exercise
from .exercises import EXERCISES
from .libraries import allowed_names, require_available
from .proof import prove
from .runner.child.usage import PLOT, WRITTEN, Usage
from .runner.neighbours import MAX_BYTES
from .settings import number, quoted, read_toml, require_keys, table, text

FORMAT = 2
VISIBILITIES = ("visible", "after_due_date", "after_published", "hidden")
_KEYS = (
    "format", "title", "seed", "seconds", "memory_mb", "custom", "exercises",
    "introduction", "setup", "files", "allowed", "recorded",
)  # fmt: skip
_ITEM_KEYS = ("points", "visibility", "text", "allowed", WRITTEN, PLOT)


def read(path: Path) -> Assignment:
    try:
        settings = read_toml(path, FORMAT)
        assignment = _from_settings(settings, path)
        if assignment.custom:
            prove(assignment)
        for item in assignment.items.values() if settings["format"] > 1 else ():
            require_available(item.exercise.allowed)
        return assignment
    except (LinregError, OSError) as error:
        raise LinregError(f"Cannot use the assignment file {path}: {error}") from None


def _from_settings(settings: dict[str, Any], path: Path) -> Assignment:
    require_keys(settings, _KEYS)
    folder, seed = path.parent, str(settings.get("seed", ""))
    private = [path, folder / str(settings.get("custom", path.name))]
    files = _files(settings.get("files", []), folder, private)
    custom = load(folder / str(settings["custom"]), seed) if "custom" in settings else None
    own = dict(custom.exercises) if custom else {}
    if "recorded" in settings:
        own |= recording.read(folder / text(settings, "recorded"))
    try:
        ast.parse(text(settings, "setup"))
    except SyntaxError as error:
        raise LinregError(f"line {error.lineno} of setup is not Python: {error.msg}.") from None
    if not (chosen := table(settings, "exercises")):
        raise LinregError(
            "it needs an [exercises] table, with lines such as: solve = { points = 10 }"
        )
    allowed = allowed_names(settings.get("allowed", []))
    items = {name: _item(name, entry, own, allowed) for name, entry in chosen.items()}
    if allowed and all(item.is_built_in for item in items.values()):
        raise LinregError(
            "the `allowed` at the top is for your own exercises. Give a built-in one its own, as "
            'in: solve = { points = 10, allowed = ["inv"] }'
        )
    built_in = in_order([name for name, item in items.items() if item.is_built_in])
    if settings["format"] == 1:
        order = [*built_in, *(name for name in own if name in items)]
    else:  # The file's order, except that a built-in exercise follows those that it may call.
        order = [built_in.pop(0) if item.is_built_in else name for name, item in items.items()]
    return Assignment(
        {name: items[name] for name in order},
        str(settings.get("title", Assignment.title)),
        seed,
        number(settings.get("seconds", Assignment.seconds), "seconds", 0.1, 120),
        whole_number(settings.get("memory_mb", Assignment.memory_mb), "memory_mb", 100, 100_000),
        custom,
        text(settings, "introduction"),
        text(settings, "setup"),
        files,
        settings["format"],
    )


def _item(name: str, entry: Any, own: dict[str, Exercise], for_own: list[str]) -> Item:
    entry = entry if isinstance(entry, dict) else {"points": entry}
    require_keys(entry, _ITEM_KEYS)
    require_choice(visibility := entry.get("visibility", "visible"), "visibility", VISIBILITIES)
    if WRITTEN in entry or PLOT in entry:
        exercise = _question(name, entry)
    elif name in own or name in EXERCISES:
        exercise = own.get(name) or EXERCISES[name]
    elif name in _KEYS:
        raise LinregError(f"{name} stands under [exercises]. Move it above that heading.")
    else:
        raise LinregError(unknown("exercise", name, [*own, *EXERCISES]))
    shared = [] if exercise is EXERCISES.get(name) else for_own
    allowed = allowed_names([*allowed_names(entry.get("allowed", exercise.allowed)), *shared])
    if allowed != list(exercise.allowed):
        exercise = copy(exercise)  # A built-in one is shared with every other assignment.
        exercise.allowed = allowed
    points = number(entry.get("points", 10), f"The points for {name}", 0, 10_000)
    return Item(exercise, points, visibility, text(entry, "text"))


def _question(name: str, entry: dict[str, Any]) -> Exercise:
    """One that a person marks. Its name is also a variable's and a file's."""
    if WRITTEN in entry and PLOT in entry:
        raise LinregError(f"{name} is both written and a plot. Make it two questions.")
    if not name.isidentifier() or keyword.iskeyword(name) or name == "total":
        raise LinregError(f"{name!r} cannot name a question. Use letters and _, as in why_curved.")
    kind = WRITTEN if WRITTEN in entry else PLOT
    return Exercise(lambda: None, text(entry, kind), name=name, usage=Usage(kind))


def _files(names: Any, folder: Path, private: list[Path]) -> dict[str, bytes]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise LinregError(f'files must be a list, such as ["cars.csv"], not {names!r}.')
    files, room = {}, MAX_BYTES
    for name in (PurePosixPath(name.replace("\\", "/")).as_posix() for name in names):
        if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
            raise LinregError(f"{name} is outside its folder. Move the file into {folder}.")
        if not (path := folder / name).is_file():
            raise LinregError(f"it names the file {name}, which is not in {folder.resolve()}.")
        if path.resolve() in map(Path.resolve, private):
            raise LinregError(f"files would hand {name} to the students. Leave it out.")
        if (room := room - path.stat().st_size) < 0:
            raise LinregError(f"its files are over the limit of {MAX_BYTES >> 20} MiB.")
        files[name] = path.read_bytes()
    return files


def to_toml(assignment: Assignment, recorded: str = "") -> str:
    """The settings that decide marks."""
    lines = [
        f"format = {assignment.format if assignment.custom else FORMAT}",
        f"title = {quoted(assignment.title)}",
    ]
    if assignment.seed:
        private = "# Keep this private: it chooses the hidden inputs."
        lines += ["", private, f"seed = {quoted(assignment.seed)}", ""]
    lines += [
        f"seconds = {assignment.seconds:g}  # Of processor time, for each exercise.",
        f"memory_mb = {assignment.memory_mb}",
    ]
    others = {
        "custom": assignment.custom and assignment.custom.path.name,
        "recorded": recorded,
        "files": list(assignment.files),
    }
    lines += [f"{key} = {quoted(value)}" for key, value in others.items() if value]
    lines += ["", f"# visibility: {', '.join(VISIBILITIES)}", "[exercises]"]
    return "\n".join([*lines, *map(_item_line, assignment.items.values())]) + "\n"


def _item_line(item: Item) -> str:
    exercise, name = item.exercise, item.exercise.name
    entry: dict[str, Any] = {"points": item.points, "visibility": item.visibility}
    if exercise.is_for_a_person:
        entry[exercise.kind] = exercise.task
    if not item.is_built_in or exercise.allowed != EXERCISES[name].allowed:
        entry["allowed"] = exercise.allowed
    settings = ", ".join(f"{key} = {quoted(value)}" for key, value in entry.items())
    return f"{name if name.isascii() else quoted(name)} = {{ {settings} }}"
