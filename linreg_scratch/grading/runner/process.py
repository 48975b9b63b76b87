"""The grader's end of a child process: start it, talk to it, keep its time, and end it.

Time is the child's own processor time, so a busy machine costs nobody marks.
"""

import contextlib
import importlib.util
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from ...errors import LinregError
from .child import wire
from .interpreter import TIMED_OUT, UNREADABLE, Handler, Message, Setting, Stopped

AUDIT_HOOK = True
MAX_SECONDS = 600  # The kernel's own limit on processor time, should the grader's fail.
TICK = 0.05
# sys.path[0] starts as the scratch folder, where a student's file could shadow a library.
_BOOT = (
    "import sys; sys.path[0] = sys.argv[1]; sys.path += sys.argv[2:];"
    "from child.main import main; del sys.path[0], sys.argv[1:]; main()"
)
_SERIAL = itertools.count(os.getpid())


def unprivileged_user() -> int | None:
    """When we are root, a user number that no account has, and no other running submission."""
    return 61_000 + next(_SERIAL) % 4_000 if sys.platform != "win32" and os.geteuid() == 0 else None


def _command(opened: Sequence[str]) -> list[str]:
    def homes(*names: str) -> list[str]:
        specs = filter(None, map(importlib.util.find_spec, names))
        return [str(Path(spec.origin).parents[1]) for spec in specs if spec.origin]

    # The child can read these folders. One that pip did not fill may hold the seed or solutions.
    installed = [folder for folder in homes(*opened) if folder.endswith("-packages")]
    folders = dict.fromkeys([*homes("numpy", "py_landlock"), *installed])
    # On Windows an environment's python.exe only launches the real one, whose time is wanted.
    python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
    return [python, "-S", "-B", "-c", _BOOT, str(Path(__file__).parent), *folders]


def _environment(scratch: Path) -> dict[str, str]:
    needed = "SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE"  # For Python to run at all.
    return {
        **dict.fromkeys(("HOME", "TMPDIR", "TEMP"), str(scratch)),
        **{f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")},
        **{"POLARS_MAX_THREADS": "1", "MPLBACKEND": "agg", "MPLCONFIGDIR": str(scratch / ".mpl")},
        **{"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"},
        **{name: os.environ[name] for name in needed if name in os.environ},
    }


class Child:
    """An Interpreter in a process and a scratch folder of its own."""

    def __init__(self, setting: Setting) -> None:
        self._scratch, user = Path(tempfile.mkdtemp(prefix="linreg-")), unprivileged_user()
        for name, content in setting.files.items():
            with contextlib.suppress(OSError):  # A name that this system does not allow.
                (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (self._scratch / name).write_bytes(content)
        if user is not None:
            for path in (self._scratch, *self._scratch.rglob("*")):
                os.chown(path, user, user)
        self._process = subprocess.Popen(
            _command(setting.opened),
            cwd=self._scratch,
            env=_environment(self._scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._meter, self._used = psutil.Process(self._process.pid), 0.0
        self._guards: list[str] | None = None
        self._is_running, self._late, self._closed = False, False, threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()
        self._settings = {
            **{key: getattr(setting, key) for key in ("memory_mb", "opened", "preload")},
            "package": [str(Path(__file__).parents[2])]
            if "linreg_scratch" in setting.opened
            else [],
            "user": user,
            "lifetime": MAX_SECONDS,
        }

    def guards(self) -> list[str]:
        """Wait until the child is ready, and say what confines it."""
        if self._guards is None:
            self._set_limits(60)
            try:
                self._is_running = True
                self._send({**self._settings, "hook": AUDIT_HOOK})
                reply, self._is_running = self._receive(), False
            except Stopped:
                raise LinregError(
                    "The grader could not start Python with numpy. Reinstall linreg-scratch."
                ) from None
            if "problem" in reply:
                raise LinregError(f"The grader could not load a library. {reply['problem']}")
            self._guards = list(reply["guards"])
        return self._guards

    def used(self) -> float:
        with contextlib.suppress(psutil.Error):
            self._used = max(self._used, sum(self._meter.cpu_times()[:2]))
        return self._used

    def allow(self, seconds: float) -> None:
        self.guards()
        self._set_limits(seconds)

    def _set_limits(self, seconds: float) -> None:
        """Code that sleeps uses no processor, so two generous clocks stand behind that limit."""
        self._time_limit, self._sleep_left = self.used() + seconds, 5 + 3 * seconds
        self._deadline = time.monotonic() + 60 + 100 * seconds

    def _watch(self) -> None:
        before = 0.0
        while not self._closed.wait(TICK):
            if self._is_running:
                now = self.used()
                if now == before and not self._is_queueing():
                    self._sleep_left -= TICK
                before, late = now, time.monotonic() > self._deadline
                if now > self._time_limit or self._sleep_left < 0 or late:
                    self._late = True
                    self._kill()

    def _is_queueing(self) -> bool:
        """Whether it is waiting for a processor or the disk. Windows does not say."""
        with contextlib.suppress(psutil.Error):
            busy = psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP
            return sys.platform != "win32" and self._meter.status() in busy
        return False

    def run(self, request: Message, handle: Handler) -> None:
        self._is_running = True
        self._send(request)
        while "done" not in (message := self._receive()):
            self._is_running = "ask" not in message  # The time that we take is not the child's.
            reply = handle(message)
            self._is_running = True
            if reply is not None:
                self._send(reply)
        self._is_running = False

    def _send(self, message: Message) -> None:
        assert self._process.stdin is not None
        try:
            self._process.stdin.write(wire.line(message))
            self._process.stdin.flush()
        except OSError:
            raise self._stopped() from None

    def _receive(self) -> Message:
        assert self._process.stdout is not None
        line = self._process.stdout.readline(wire.MAX_LINE)
        try:
            return dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise (Stopped(UNREADABLE) if line and not self._late else self._stopped()) from None

    def _stopped(self) -> Stopped:
        return Stopped(
            TIMED_OUT if self._late else "ended the Python process, by exiting or crashing"
        )

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self._watchdog.join()
        self._kill()
        self._process.wait()
        with contextlib.suppress(OSError), self._process:  # Leaving this closes the pipes.
            pass
        shutil.rmtree(self._scratch, ignore_errors=True)


def protection() -> str:
    """A sentence on what confines submissions on this machine, found by starting a child."""
    with contextlib.closing(Child(Setting())) as child:
        guards = child.guards()
    meanings = {
        "Landlock": "the kernel's rules on files (Landlock)",
        "seccomp": "the kernel's rules on the network and programs (seccomp)",
        "user": "an unprivileged user",
    }
    lacking = {"Landlock": "files", "seccomp": "the network"}
    reach = " and ".join(what for guard, what in lacking.items() if guard not in guards)
    warning = f" Code that gets past the hook can reach {reach}." if reach else ""
    return (
        f"Protection: {', '.join([*map(meanings.__getitem__, guards), 'an audit hook'])}.{warning}"
    )
