"""Confine the submission: resource limits, the kernel's rules, another user, and an audit hook.

The hook gives clear messages, and is all that some systems have. It runs in the same interpreter
as the code that it watches, so it stops only accidents and casual mischief.
"""

import contextlib
import ctypes
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from . import kernel

MAX_FILE_BYTES = 16 * 2**20
MAX_THREADS = 64
_PR_SET_PDEATHSIG = 1

_REFUSED = (
    "subprocess.", "socket.", "ctypes.", "sqlite3.", "winreg.", "_winapi.", "webbrowser.",
    "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile", "os.kill",
    "os.link", "os.symlink", "os.chdir", "resource.setrlimit", "resource.prlimit", "gc.get_",
    "cpython.PyInterpreterState_New", "syslog.",
)  # fmt: skip
_CHANGES = {
    "os.remove", "os.rename", "os.mkdir", "os.rmdir", "os.truncate", "os.chmod", "os.chown",
    "os.chflags", "os.utime", "os.setxattr", "os.removexattr",
}  # fmt: skip
# These act from C, where no audit event is raised.
_UNWATCHED = {
    "_posixsubprocess",
    "_posixshmem",
    "_dbm",
    "_gdbm",
    "readline",
    "_tkinter",
    "_cffi_backend",
    "_testcapi",
}


def confine(libraries: list[str], user: int | None, lifetime: int) -> list[str]:
    """Call this in the scratch folder. Returns the names of the guards that are now in force."""
    guards = []
    if sys.platform != "win32":
        _set_limits(lifetime)
        if sys.platform == "linux" and kernel.restrict_files(libraries):
            guards.append("Landlock")
        if sys.platform == "linux" and kernel.restrict_calls():
            guards.append("seccomp")
        if user is not None:
            _become(user, libraries)
            guards.append("user")
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # End when the grader does.
    return guards


def watch(libraries: list[str]) -> None:
    """Add the audit hook. Afterwards only the scratch folder and the libraries can be read."""
    for name in {*_UNWATCHED, "subprocess"} & set(sys.modules):
        del sys.modules[name]
    sys.modules["_posixsubprocess"] = stub = type(sys)("_posixsubprocess")  # So subprocess imports.
    vars(stub)["fork_exec"] = _refuse
    for module in (os, sys.modules[os.name]):
        vars(module).update(
            {
                name: _refuse
                for name in ("mkfifo", "mknod", "setsid", "setpgid")
                if hasattr(module, name)
            }
        )
    sys.addaudithook(_hook(os.path.realpath("."), libraries))


def _refuse(*args: Any, **options: Any) -> None:
    raise PermissionError(
        "The grader does not let a submission start programs or make special files."
    )


def _limit(kind: str, limit: int) -> None:
    import resource

    with contextlib.suppress(ValueError):  # It is already lower.
        resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (limit, limit))


def _set_limits(lifetime: int) -> None:
    _limit("CORE", 0)
    _limit("FSIZE", MAX_FILE_BYTES)
    _limit("CPU", lifetime)
    if sys.platform != "linux":  # Linux would count threads as processes.
        _limit("NPROC", 0)
    signal.alarm(24 * lifetime)  # Even if the grader itself is killed, this process will end.


def memory_limiter() -> Callable[[int], None]:
    """A function that allows so many MiB more than is then in use. Get it before `confine`."""
    if sys.platform != "linux":
        return lambda memory_mb: None
    handle = os.open("/proc/self/statm", os.O_RDONLY)

    def limit(memory_mb: int) -> None:
        with open(handle) as file:
            _limit(
                "AS", int(file.read().split()[0]) * os.sysconf("SC_PAGESIZE") + memory_mb * 2**20
            )

    return limit


def _become(user: int, libraries: list[str]) -> None:
    """Give up root. A Python installed in root's home is kept reachable through open handles."""
    handles = {
        folder: os.open(folder, os.O_RDONLY) for folder in libraries if os.path.isdir(folder)
    }
    _limit("NPROC", MAX_THREADS)
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    for folder, handle in handles.items():
        if not os.access(folder, os.R_OK):
            packages = (vars(module).get("__path__") for module in list(sys.modules.values()))
            for paths in (sys.path, *(paths for paths in packages if isinstance(paths, list))):
                paths[:] = [
                    f"/proc/self/fd/{handle}{path[len(folder) :]}"
                    if (path + "/").startswith(folder + "/")
                    else path
                    for path in paths
                ]


def _hook(scratch: str, libraries: list[str]) -> Callable[[str, tuple[Any, ...]], None]:
    refused, changes, unwatched = _REFUSED, frozenset(_CHANGES), frozenset(_UNWATCHED)
    realpath, is_folder, decode, sep, devnull = (
        os.path.realpath,
        os.path.isdir,
        os.fsdecode,
        os.sep,
        os.devnull,
    )
    writing = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
    own, readable = (scratch + sep,), tuple(folder + sep for folder in (scratch, *libraries))

    def require(path: Any, folders: tuple[str, ...], verb: str) -> None:
        if isinstance(path, int) and verb != "change":  # A handle that was checked when opened.
            return
        if isinstance(path, int) or not (
            path == devnull or (realpath(decode(path or ".")) + sep).startswith(folders)
        ):
            raise PermissionError(
                f"The grader does not let a submission {verb} files outside its own folder."
            )

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            # A handle on an outside folder would let later relative paths start from there.
            strict = args[2] & writing or (not isinstance(args[0], int) and is_folder(args[0]))
            require(args[0], own if strict else readable, "write" if args[2] & writing else "read")
        elif event in ("os.listdir", "os.scandir"):
            require(args[0], readable, "list")
        elif event in changes:
            for path in args[: 2 if event == "os.rename" else 1]:
                require(path, own, "change")
        elif event == "import" and args[0] in unwatched:
            raise ImportError(f"The grader does not let a submission load {args[0]}.")
        elif event.startswith(refused):
            raise PermissionError(
                "The grader does not let a submission use programs, processes or the network "
                f"({event})."
            )

    return hook
