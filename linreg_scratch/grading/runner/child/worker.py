"""Load a submission, call its functions on the grader's inputs, and send back what they return.

Nothing is judged here, and no expected answer ever arrives here.
"""

import __future__

import ast
import contextlib
import io
import itertools
import os
import sys
import threading
import tracemalloc
from collections.abc import Callable, Collection, Iterator
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from . import wire
from .statements import top_level
from .tripwires import StandIn, Tripwires, anything
from .usage import Usage, is_blank

MAX_PRINTED = 1000
PATCH = "<patch>"
PATCH_STEPS = 6000  # Its own lines, and calls of any function, on one small input.
_FLAGS = __future__.annotations.compiler_flag  # A type hint is never a reason to fail.
Message = dict[str, Any]


class _Printed(io.StringIO):
    """Keeps the start of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED - self.tell())])
        return len(text)


class Worker:
    """Works in the current folder. `tell` gives the grader a message and returns any reply."""

    def __init__(self, tell: Callable[[Message], Any], libraries: Collection[str] = ()) -> None:
        self._tell, self._telling = tell, threading.Lock()
        self.module = sys.modules["submission"] = ModuleType("submission")
        vars(self.module).update(display=print, get_ipython=anything("get_ipython"))
        self.tripwires = Tripwires(
            lambda name: self.send({"banned": name}),
            libraries,
            lambda frame: self.place_of(frame) in {*self.places, PATCH},
        )
        self.places: set[str] = set()
        self._draws = "matplotlib" in libraries
        self.figures: list[Any] = []  # In the order in which they were made.

    def place_of(self, frame: FrameType) -> str:
        return frame.f_code.co_filename.removeprefix(os.getcwd() + os.sep)

    def send(self, message: Message) -> Any:
        with self._telling:  # The submission may have threads.
            return self._tell(message)

    def serve(self, request: Message) -> None:
        with self.tripwires.toggled():
            if "cells" in request:
                return self.load(request)
            with self.replacing(request["replace"]), self.patched(request["patch"]):
                (self.survey if "patches" in request else self.call)(request)

    def describe(self, error: BaseException) -> Message:
        """The exception, and the innermost line of the student's own code that led to it."""
        place, line, trace = "", 0, error.__traceback__
        while trace:
            if (file := self.place_of(trace.tb_frame)) in self.places:
                place, line = file, trace.tb_lineno
            trace = trace.tb_next
        try:
            text = str(error)[:300]
        except BaseException:
            text = ""
        kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
        return {"type": kind, "text": text, "place": place, "line": line}

    def load(self, request: Message) -> None:
        """Run the top level one statement at a time, so that a failing demo costs nothing."""
        space = vars(self.module)
        space["__file__"] = os.path.abspath("submission.py")
        self.places = {*request["cells"], *request["helpers"]}
        parsed = {place: ast.parse(source) for place, source in request["cells"].items()}
        statements = [(place, node) for place, tree in parsed.items() for node in top_level(tree)]
        for number, (place, node) in enumerate(statements):
            if number in request["skip"]:
                continue
            self.send({"running": number})
            if number and _ends_a_figure(*statements[number - 1], place):
                self.close_figures()
            functions = {
                name: space[name] for name in request["names"] if callable(space.get(name))
            }
            try:
                with _quiet():
                    exec(
                        compile(ast.Module([node], []), place, "exec", _FLAGS, dont_inherit=True),
                        space,
                    )
            except BaseException as error:
                self.send({"failed": number, "error": self.describe(error)})
            # A demo's `rmse = rmse(y, y_hat)` should not erase the function.
            space.update(
                {name: f for name, f in functions.items() if not callable(space.get(name))}
            )
        self.close_figures()
        self.adopt_figures(request["variables"])
        defined = [name for name in request["names"] if callable(space.get(name))]
        self.send({"defined": defined + [name for name in request["variables"] if name in space]})

    def close_figures(self) -> None:
        if self._draws and (pyplot := sys.modules.get("matplotlib.pyplot")):
            self.figures += [pyplot.figure(number) for number in pyplot.get_fignums()]
            pyplot.close("all")

    def adopt_figures(self, names: list[str]) -> None:
        """Where a question's figure was left blank, the next unclaimed one is its answer."""
        space = vars(self.module)
        claimed = {id(space.get(name)): name for name in names}
        for figure, following in itertools.pairwise(self.figures):
            if id(figure) in claimed and id(following) not in claimed and is_blank(figure):
                space[claimed[id(figure)]] = following

    def stand_in(self, name: str) -> Callable[..., Any]:
        """A right version of an earlier exercise, which the grader computes on request."""

        def ask(*args: Any, **options: Any) -> Any:
            named = {key: wire.encode(value) for key, value in options.items()}
            reply = self.send({"ask": name, "args": wire.encode(args), "options": named})
            if "error" in reply:
                raise ValueError(reply["error"])
            return wire.decode(reply["value"])

        return ask

    @contextlib.contextmanager
    def replacing(self, names: list[str]) -> Iterator[None]:
        """Swap these functions wherever the submission's modules hold them, under any alias."""
        main = vars(self.module)
        spaces = [
            main,
            *(
                getattr(f, "__globals__", {})
                for f in main.values()
                if getattr(getattr(f, "__code__", None), "co_filename", "").startswith(os.getcwd())
            ),
        ]
        undo = []
        for name in names:
            original = main.setdefault(name, self.stand_in(name))
            for space in spaces:
                for key in [key for key, value in space.items() if value is original]:
                    undo.append((space, key, original))
                    space[key] = self.stand_in(name)
        yield
        for space, key, original in undo:
            space[key] = original

    @contextlib.contextmanager
    def patched(self, code: str) -> Iterator[None]:
        """Let this code redefine some of the submission's functions, for a while."""
        space, made = vars(self.module), dict[str, Any]()
        exec(compile(code, PATCH, "exec", _FLAGS, dont_inherit=True), space, made)
        originals = {name: space[name] for name in made if name in space}
        space.update(made)
        try:
            yield
        finally:
            space.update(originals)

    def call(self, request: Message) -> None:
        for case in request["cases"]:
            self.send(self.call_once(vars(self.module)[request["name"]], case, request))

    def survey(self, request: Message) -> None:
        """Try many patches on one case. Those that fail, or seem endless, give no result."""
        results, usage = dict[str, list[int]](), Usage(*request["usage"])
        with _quiet(), np.errstate(all="ignore"):
            for number, patch in enumerate(request["patches"]):
                with contextlib.suppress(BaseException), self.patched(patch):
                    thing, args = (
                        vars(self.module)[request["name"]],
                        wire.decode(request["cases"][0]),
                    )
                    with _rationed():
                        value = usage.result(thing, args)
                    results.setdefault(wire.packed(value), []).append(number)
        self.send({"results": results})

    def call_once(self, thing: Any, case: Any, request: Message) -> Message:
        reply: Message = {}
        args = wire.decode(case)
        if request["measure"]:
            tracemalloc.start()
        with _quiet() as printed, np.errstate(all="ignore"):
            self.tripwires.allowed = request["allowed"]
            try:
                value = Usage(*request["usage"]).result(thing, args)
                # A variable may hold what a barred library pretended to compute.
                reply["value"] = wire.encode(value() if isinstance(value, StandIn) else value)
            except BaseException as error:
                reply["error"] = self.describe(error)
            self.tripwires.allowed = None
        reply["peak"] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        if (after := wire.encode(args)) != case:
            reply["after"] = after
        return {**reply, "printed": "" if printed.closed else printed.getvalue()}


def _ends_a_figure(place: str, statement: ast.stmt, next_place: str) -> bool:
    """pyplot begins a new figure after `show`, and in a notebook after each cell."""
    return place != next_place or any(getattr(n, "attr", "") == "show" for n in ast.walk(statement))


@contextlib.contextmanager
def _quiet() -> Iterator[_Printed]:
    printed = _Printed()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        yield printed


@contextlib.contextmanager
def _rationed() -> Iterator[None]:
    """Stop patched code that runs on and on."""
    steps, earlier = itertools.count(), sys.gettrace()

    def trace(frame: FrameType, event: str, argument: Any) -> Any:
        if next(steps) > PATCH_STEPS:
            raise SystemExit
        return trace if frame.f_code.co_filename == PATCH else None

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(earlier)
