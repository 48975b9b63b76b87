"""The child's end of the pipe: confine this process, then serve the grader's requests."""

import builtins
import json
import os
import random
import site
import sys
import warnings
from typing import Any

import numpy as np

from . import libraries, wire
from .sandbox import confine, memory_limiter, watch
from .worker import Message, Worker


def _no_input(prompt: object = "") -> str:
    raise EOFError("input() was called, but nobody is there to type. Use the function's arguments.")


def _make_repeatable() -> None:
    random.seed(0)  # Code that uses chance gets the same grade every time.
    np.random.seed(0)
    fresh = np.random.default_rng
    vars(np.random)["default_rng"] = lambda seed=None: fresh(0 if seed is None else seed)
    warnings.simplefilter("ignore")
    # Older numpy only warns of this and newer refuses it. One grade must hold on both.
    warnings.filterwarnings("error", "Conversion of an array with ndim > 0")


def main() -> Any:
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):  # What the submission writes must not reach the grader's pipe.
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def receive() -> Any:
        return json.loads(inbox.readline() or os._exit(0))

    def tell(message: Message) -> Any:
        outbox.write(wire.line(message))
        outbox.flush()
        return receive() if "ask" in message else None

    settings, limit_memory = receive(), memory_limiter()
    worker, folders = Worker(tell, settings["opened"]), [*sys.path, *settings["package"]]
    _make_repeatable()
    site.setquit()
    vars(builtins).update(input=_no_input, display=print)
    sys.path += settings["package"]  # For the moment, so that `confine` keeps it within reach.
    real = [os.path.realpath(folder) for folder in folders]  # While links can still be followed.
    guards = confine(folders, settings["user"], settings["lifetime"])
    package = sys.path.pop() if settings["package"] else ""
    try:
        with worker.tripwires.toggled():
            libraries.load(settings["preload"], package)
    except Exception as error:
        return tell({"guards": guards, "problem": f"{type(error).__name__}: {error}"})
    limit_memory(settings["memory_mb"])
    if settings["hook"]:
        watch(real)
    sys.path.append(os.getcwd())
    tell({"guards": guards})
    while True:
        worker.serve(receive())
        tell({"done": True})
