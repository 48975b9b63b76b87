"""The seam between grading and running: whatever can pass messages to a `Worker`.

On a computer that is a confined child process. A browser has no processes, and can supply one that
calls the Worker directly.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

Message = dict[str, Any]
Handler = Callable[[Message], Message | None]
TIMED_OUT = "ran out of time: is there a loop that never ends?"
UNREADABLE = "sent back something unreadable or far too large"


class Stopped(Exception):
    """The code ran out of time, died or sent nonsense. The message finishes "Your code ..."."""


class Interpreter(Protocol):
    def run(self, request: Message, handle: Handler) -> None:
        """Have the Worker serve a request. `handle` gets its messages, and gives any replies."""

    def allow(self, seconds: float) -> None:
        """Let it use this much more processor time before `run` raises Stopped."""

    def used(self) -> float:
        """The processor time that it has used so far."""

    def close(self) -> None: ...


class Setting(NamedTuple):
    """What an interpreter starts with."""

    files: Mapping[str, bytes] = {}
    memory_mb: int = 100
    opened: Sequence[str] = ()  # The libraries that may be used,
    preload: Sequence[str] = ()  # and those of them that the code mentions.


Launcher = Callable[[Setting], Interpreter]
