"""One submission, loaded in a child process that is replaced whenever it hangs or dies."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .child import wire
from .process import LIFETIME, Child, Stopped, unprivileged_user
from .source import Submission

STATEMENT_SECONDS = 3
TOP_LEVEL_SECONDS = 9
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


class Raised(NamedTuple):
    kind: str
    text: str
    where: str


class Outcome(NamedTuple):
    """What one call gave, as plain data."""

    value: Any = None
    error: Raised | None = None
    after: Any = None  # The arguments as the function left them.
    printed: str = ""
    peak: int = 0  # Bytes, if measured.
    banned: str = ""
    stopped: str = ""


class Session:
    def __init__(self, submission: Submission, names: Sequence[str], memory_mb: int) -> None:
        self.submission, self._names, self._memory_mb = submission, list(names), memory_mb
        self.defined: list[str] = []
        self.problems: dict[int, str] = {}  # What went wrong with top-level statements, by number.
        self._skip: set[int] = set()
        self._user, self._ends = unprivileged_user(), time.monotonic() + LIFETIME
        self._scratch = Path(tempfile.mkdtemp(prefix="linreg-"))
        for file, text in submission.helpers.items():
            (self._scratch / file).parent.mkdir(parents=True, exist_ok=True)
            (self._scratch / file).write_text(text, encoding="utf-8")
        if self._user is not None:
            for path in (self._scratch, *self._scratch.rglob("*")):
                os.chown(path, self._user, self._user)
        self._child: Child | None = self._spawn()  # It starts up while the inputs are being drawn.
        self._loaded = False

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *details: object) -> None:
        self._discard()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _spawn(self) -> Child:
        return Child(self._scratch, self._user, self._memory_mb)

    def _discard(self) -> None:
        if self._child is not None:
            self._child.close()
        self._child, self._loaded = None, False

    def load(self) -> None:
        """Run the top level, leaving out any statement that has hung or crashed before."""
        submission, started, stops = self.submission, time.monotonic(), 0
        while not self._loaded and stops < 8 and time.monotonic() < self._ends:
            child = self._child = self._child or self._spawn()
            child.wait_until_ready()
            running = 0
            try:
                child.send(
                    {
                        "cells": submission.cells,
                        "helpers": list(submission.helpers),
                        "names": self._names,
                        "skip": sorted(self._skip),
                    }
                )
                for _ in range(2 * len(submission.statements) + 1):
                    child.allow(
                        STATEMENT_SECONDS
                        if stops >= 3
                        else min(STATEMENT_SECONDS, started + TOP_LEVEL_SECONDS - time.monotonic())
                    )
                    message = child.receive()
                    if "defined" in message:
                        self.defined = [name for name in self._names if name in message["defined"]]
                        self._loaded = True
                        return child.allow(LIFETIME)
                    running = range(len(submission.statements))[message.get("running", running)]
                    if "error" in message:
                        error = self._raised(message["error"])
                        self.problems.setdefault(
                            running, f"{self._statement(running)}\n{error.kind}: {error.text}"
                        )
                raise Stopped("sent back something unreadable")
            except (Stopped, *_MALFORMED) as stop:
                self._discard()
                self.problems.setdefault(running, f"{self._statement(running)}\nThis {stop}")
                self._skip.add(running)
                stops = (
                    3 if time.monotonic() > started + TOP_LEVEL_SECONDS and stops < 3 else stops + 1
                )
                if stops >= 3:  # Enough of the demonstrations: keep only the definitions.
                    self._skip |= {
                        k
                        for k in range(len(submission.statements))
                        if not submission.is_definition(k)
                    }
        return None

    def _statement(self, number: int) -> str:
        place, node = self.submission.statements[number]
        return self.submission.quote(place, node.lineno)

    def _raised(self, error: Mapping[str, Any]) -> Raised:
        return Raised(
            str(error["type"])[:60],
            str(error["text"])[:300],
            self.submission.quote(error["place"], int(error["line"])),
        )

    def call(
        self,
        name: str,
        cases: Sequence[tuple[Any, ...]],
        seconds: float,
        allowed: Sequence[str],
        replace: Mapping[str, Callable[..., Any]],
        measure: bool = False,
    ) -> list[Outcome]:
        """Call a function on each case. If it is stopped, that is the last Outcome."""
        self.load()
        if self._child is None or time.monotonic() > self._ends:
            return [
                Outcome(stopped="was not run, because the submission as a whole ran out of time")
            ]
        child, outcomes, banned = self._child, list[Outcome](), ""
        child.allow(seconds)
        try:
            child.send(
                {
                    "call": name,
                    "cases": [wire.encode(case) for case in cases],
                    "allowed": list(allowed),
                    "replace": list(replace),
                    "measure": measure,
                }
            )
            while len(outcomes) < len(cases):
                message = child.receive()
                if "banned" in message:
                    banned = str(message["banned"])[:100] or "?"
                elif "ask" in message:
                    child.send(_answer(replace[message["ask"]], message))
                else:
                    error = self._raised(message["error"]) if "error" in message else None
                    value, after = wire.decode(message.get("value")), wire.decode(message["after"])
                    outcomes.append(
                        Outcome(
                            value,
                            error,
                            after,
                            str(message["printed"])[:1000],
                            int(message["peak"]),
                            banned,
                        )
                    )
            child.allow(LIFETIME)
        except (Stopped, *_MALFORMED) as stop:
            self._discard()
            reason = str(stop) if isinstance(stop, Stopped) else "sent back something unreadable"
            outcomes.append(Outcome(banned=banned, stopped=reason))
        return outcomes


def _answer(reference: Callable[..., Any], request: Mapping[str, Any]) -> dict[str, Any]:
    """Stand in for one of the student's earlier functions, on inputs of a reasonable size."""
    try:
        args, options = (
            wire.decode(request["args"]),
            {k: wire.decode(v) for k, v in request["options"].items()},
        )
        for arg in (*args, *options.values()):
            if np.size(arg) > 50_000 or (isinstance(arg, int) and abs(arg) > 100_000):
                raise ValueError("These arguments are too large for the grader's own version.")
        with np.errstate(all="ignore"):
            return {"value": wire.encode(reference(*args, **options))}
    except Exception as error:  # Whatever it is, it is the student's call that caused it.
        return {"error": f"{type(error).__name__}: {error}"[:300]}
