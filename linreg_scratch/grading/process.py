"""The grader's end of a child process: start it, talk to it against a deadline, and end it."""

import contextlib
import itertools
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import LinregError
from .child import wire

LIFETIME = 300  # Seconds for one whole submission.
# sys.path[0] starts as the scratch folder, where a student's file could shadow a library.
_BOOT = (
    "import sys; sys.path.append(sys.argv[1]); sys.path[0] = sys.argv[2];"
    "from child.worker import main; del sys.path[0], sys.argv[1:]; main()"
)
_SERIAL = itertools.count(os.getpid())


class Stopped(Exception):
    """The child ran out of time, died or sent nonsense. The message finishes "Your code ..."."""


def unprivileged_user() -> int | None:
    """When we are root, a user number that no account has, and no other running submission."""
    return 61_000 + next(_SERIAL) % 4_000 if sys.platform != "win32" and os.geteuid() == 0 else None


class Child:
    def __init__(self, scratch: Path, user: int | None, memory_mb: int) -> None:
        environment = {name: str(scratch) for name in ("HOME", "TMPDIR", "TEMP")}
        environment |= {f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")}
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        # Only what an interpreter or its BLAS may need in order to run at all.
        environment |= {
            name: os.environ[name]
            for name in ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
            if name in os.environ
        }
        command = [
            sys.executable,
            "-S",
            "-B",
            "-c",
            _BOOT,
            str(Path(np.__file__).parents[1]),
            str(Path(__file__).parent),
        ]
        self._process = subprocess.Popen(
            command,
            cwd=scratch,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._deadline, self._late, self._closed = time.monotonic() + 60, False, threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()
        self._settings = {"user": user, "memory_mb": memory_mb, "lifetime": LIFETIME + 30}

    def wait_until_ready(self) -> None:
        try:
            self.send(self._settings)
            self.receive()
        except Stopped:
            raise LinregError(
                "The grader could not start Python with numpy. Reinstall linreg-scratch."
            ) from None

    def allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def _watch(self) -> None:
        while not self._closed.wait(0.05):
            if time.monotonic() > self._deadline:
                self._late = True
                return self._kill()
        return None

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def send(self, message: dict[str, Any]) -> None:
        assert self._process.stdin is not None
        try:
            self._process.stdin.write(wire.line(message))
            self._process.stdin.flush()
        except OSError:
            raise self._stopped() from None

    def receive(self) -> dict[str, Any]:
        assert self._process.stdout is not None
        line = self._process.stdout.readline(wire.MAX_LINE)
        try:
            return dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise (
                Stopped("sent back something unreadable or far too large")
                if line and not self._late
                else self._stopped()
            ) from None

    def _stopped(self) -> Stopped:
        return Stopped(
            "ran out of time: is there a loop that never ends?"
            if self._late
            else "ended the Python process, by exiting or crashing"
        )

    def close(self) -> None:
        self._closed.set()
        self._watchdog.join()
        self._kill()
        self._process.wait()
        with contextlib.suppress(OSError), self._process:  # Leaving this closes the pipes.
            pass
