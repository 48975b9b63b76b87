"""One submission, loaded in an interpreter that is replaced whenever it hangs or dies."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .child import wire
from .child.usage import Usage
from .interpreter import TIMED_OUT, UNREADABLE, Interpreter, Launcher, Message, Setting, Stopped
from .submission import Submission

# All of these are in seconds of the submission's own processor time.
STATEMENT_SECONDS = 3
TOP_LEVEL_SECONDS = 9
LIFETIME = 300
MAX_STOPS = 8
_MALFORMED = (
    LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError, ImportError
)  # fmt: skip


class Raised(NamedTuple):
    kind: str
    text: str
    where: str


class Outcome(NamedTuple):
    """What one call gave, as plain data."""

    value: Any = None
    error: Raised | None = None
    after: Any = None  # The arguments as the function left them, if it may have altered any.
    printed: str = ""
    peak: int = 0  # Bytes, if measured.
    banned: str = ""
    stopped: str = ""


class Needs(NamedTuple):
    """What an assignment asks of a session."""

    functions: Sequence[str]  # Classes too.
    variables: Sequence[str] = ()
    libraries: Sequence[str] = ()
    files: Mapping[str, bytes] = {}  # They replace the student's copies.
    memory_mb: int = 400
    seconds: float = 5


class Call(NamedTuple):
    """What to call, and on what terms."""

    name: str
    usage: Usage = Usage()
    allowed: Sequence[str] = ()
    replace: Mapping[str, Callable[..., Any]] = {}  # Right versions of earlier functions.
    patch: str = ""
    measure: bool = False  # Its memory.

    def request(self, cases: Sequence[tuple[Any, ...]]) -> Message:
        return {**self._asdict(), "replace": [*self.replace], "cases": [*map(wire.encode, cases)]}


class Session:
    def __init__(self, submission: Submission, needs: Needs, launch: Launcher) -> None:
        self.submission, self._needs = submission, needs
        files, code = {**submission.files, **needs.files}, submission.all_code
        mentioned = [name for name in needs.libraries if name in code]
        self._launch = partial(launch, Setting(files, needs.memory_mb, needs.libraries, mentioned))
        self.defined: list[str] = []
        self.problems: dict[int, str] = {}  # What went wrong with top-level statements, by number.
        self.timed_out = False  # Whether any of them did.
        self._used = self._seen = 0.0  # By earlier interpreters; and by all, when last looked at.
        if needs.variables:  # Then the top level is the answer, and not a demonstration.
            self._skip = submission.placeholders()
            self._statement_seconds = max(STATEMENT_SECONDS, needs.seconds)
        else:
            self._skip, self._statement_seconds = submission.unneeded(), STATEMENT_SECONDS
        self._top_level_seconds = TOP_LEVEL_SECONDS + needs.seconds * len(needs.variables)
        self._interpreter: Interpreter | None = self._launch()  # It starts while inputs are drawn.
        self._loaded = False

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *details: object) -> None:
        self._discard()

    def used(self) -> float:
        self._seen = self._used + (self._interpreter.used() if self._interpreter else 0.0)
        return self._seen

    def _discard(self) -> None:
        self._used = self.used()
        if self._interpreter is not None:
            self._interpreter.close()
        self._interpreter, self._loaded = None, False

    def load(self) -> None:
        """Run the top level, leaving out any statement that has hung or crashed before."""
        if self._loaded:
            return
        ends = self.used() + self._top_level_seconds
        for stops in range(MAX_STOPS):
            if self._loaded or self.used() > LIFETIME:
                return
            if stops == 3 or self.used() > ends:  # Enough of the demonstrations.
                self._skip |= self.submission.demonstrations()
                ends = self.used() + self._top_level_seconds
            self._try_loading(ends)

    def _try_loading(self, ends: float) -> None:
        interpreter = self._interpreter = self._interpreter or self._launch()
        running, (functions, variables, *_) = -1, self._needs

        def handle(message: Message) -> None:
            nonlocal running
            if "defined" in message:
                self.defined = [n for n in (*functions, *variables) if n in message["defined"]]
            elif "error" in message:
                error = self._raised(message["error"])
                self._blame(running, f"{error.kind}: {error.text}")
            else:
                if not running < message["running"] < len(self.submission.statements):
                    raise Stopped(UNREADABLE)  # Or it could win more time for ever.
                running = int(message["running"])
                interpreter.allow(min(self._statement_seconds, max(1, ends - self.used())))

        request = {"cells": self.submission.cells, "helpers": list(self.submission.helpers)}
        request |= {"names": list(functions), "variables": list(variables)}
        interpreter.allow(STATEMENT_SECONDS)  # If Python cannot start, the student is not to blame.
        try:
            interpreter.run({**request, "skip": sorted(self._skip)}, handle)
            self._loaded = True
        except (Stopped, *_MALFORMED) as stop:
            self._discard()
            limit = f" A statement may take {self._statement_seconds:g} s."
            self._blame(
                running, f"This {_reason(stop)}{limit if _reason(stop) == TIMED_OUT else ''}"
            )
            self._skip.add(running)
            self.timed_out |= _reason(stop) == TIMED_OUT

    def _blame(self, number: int, problem: str) -> None:
        for place, node in self.submission.statements[number : number + 1]:
            self.problems.setdefault(
                number, f"{self.submission.quote(place, node.lineno)}\n{problem}"
            )

    def failures_up_to(self, number: int) -> list[str]:
        """Lines on why a top-level statement may have come to nothing: the first and last cause."""
        found = [problem for k, problem in sorted(self.problems.items()) if k <= number]
        return [f"This failed:\n{problem}" for problem in dict.fromkeys(found[:1] + found[-1:])]

    def _raised(self, error: Mapping[str, Any]) -> Raised:
        return Raised(
            str(error["type"])[:60],
            str(error["text"])[:300],
            self.submission.quote(error["place"], int(error["line"])),
        )

    def call(self, call: Call, cases: Sequence[tuple[Any, ...]], seconds: float) -> list[Outcome]:
        """Call a function on each case. If it is stopped, that is the last Outcome."""
        outcomes, banned = list[Outcome](), ""

        def handle(message: Message) -> None:
            nonlocal banned
            if "banned" in message:
                banned = str(message["banned"])[:100] or "?"
            elif len(outcomes) < len(cases):
                outcomes.append(self._outcome(message, banned))
            else:
                raise Stopped(UNREADABLE)

        if stopped := self._run(call, cases, {}, seconds, handle):
            outcomes[len(cases) - 1 :] = [Outcome(banned=banned, stopped=stopped)]
        return outcomes

    def survey(
        self, call: Call, patches: Sequence[str], case: tuple[Any, ...], seconds: float
    ) -> list[tuple[Any, list[int]]] | None:
        """Each distinct result that these patches give on one case, and which of them give it."""
        found: list[tuple[Any, list[int]]] = []

        def handle(message: Message) -> None:
            for packed, numbers in message.get("results", {}).items():
                found.append(
                    (wire.decode(json.loads(packed)), [range(len(patches))[k] for k in numbers])
                )

        return None if self._run(call, [case], {"patches": patches}, seconds, handle) else found

    def _run(
        self,
        call: Call,
        cases: Sequence[tuple[Any, ...]],
        more: Message,
        seconds: float,
        handle: Callable[[Message], None],
    ) -> str:
        """Serve a request, standing in for earlier functions. Returns why it stopped, if it did."""
        self.load()
        if self._interpreter is None or self._seen > LIFETIME:
            return "was not run, as the submission as a whole ran out of time"

        def serve(message: Message) -> Message | None:
            if "ask" in message:
                largest = max(50_000, *(getattr(a, "size", 0) for case in cases for a in case), 0)
                return _answer(call.replace[message["ask"]], message, largest)
            handle(message)
            return None

        try:
            self._interpreter.allow(seconds)
            self._interpreter.run({**call.request(cases), **more}, serve)
        except (Stopped, *_MALFORMED) as stop:
            self._discard()
            return _reason(stop)
        return ""

    def _outcome(self, message: Message, banned: str) -> Outcome:
        error = self._raised(message["error"]) if "error" in message else None
        value, after = wire.decode(message.get("value")), wire.decode(message.get("after"))
        printed, peak = str(message["printed"])[:1000], int(message["peak"])
        return Outcome(value, error, after, printed, peak, banned)


def _reason(stop: BaseException) -> str:
    return str(stop) if isinstance(stop, Stopped) else UNREADABLE


def _answer(reference: Callable[..., Any], request: Message, largest: int) -> Message:
    """Stand in for one of the student's earlier functions, on inputs of a reasonable size."""
    try:
        args = wire.decode(request["args"])
        options = {key: wire.decode(value) for key, value in request["options"].items()}
        for arg in (*args, *options.values()):
            if np.size(arg) > largest or (isinstance(arg, int) and abs(arg) > 100_000):
                raise ValueError("These arguments are too large for the grader's own version.")
        with np.errstate(all="ignore"):
            return {"value": wire.encode(reference(*args, **options))}
    except Exception as error:  # Whatever it is, it is the student's call that caused it.
        return {"error": f"{type(error).__name__}: {error}"[:300]}
