"""What the pages ask of the Python that runs in the browser. Each request and reply is JSON."""

import contextlib
import io
import json
import os
import shlex
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any


def draw(figure: str, values: dict[str, Any], move: Any = None) -> dict[str, Any]:
    """A live figure's picture, after the `move` of one handle."""
    from ..live import FIGURES

    if move:
        values = values | {move[0]: FIGURES[figure].moved(values, *move)}
    return FIGURES[figure].picture(values)


def check(name: str, editors: dict[str, str], watch: Callable[[float], None]) -> dict[str, Any]:
    """Grade one exercise. `watch` has the page end us in so many seconds; or with 0, not at all."""
    from ..grading import Submission, grade
    from ..grading.explanation import READ
    from ..grading.feedback import safe
    from ..grading.runner.direct import Direct

    class Watched(Direct):
        def allow(self, seconds: float) -> None:
            watch(seconds)

        def run(self, *request: Any) -> None:
            super().run(*request)
            watch(0)

    texts = {"": "import numpy as np", **editors}
    texts[name] = texts.pop(name)  # Last, so that no other editor's copy of the function hides it.
    cells = [{"cell_type": "code", "source": text} for text in texts.values()]
    submission = Submission("work.ipynb", json.dumps({"cells": cells}).encode())
    result = grade(submission, only=[name], launch=Watched)
    mark = result.marks[0]
    output, _, section = mark.output.partition(f"\n{READ}")  # The page makes a link of that.
    text = safe("\n\n".join([*result.notes, output]))
    for k, key in enumerate(texts, 1):
        text = text.replace(f"cell {k}, line", f"{key}, line")
    verdict = {"status": mark.status, "score": mark.score, "mistakes": mark.mistakes}
    return {**verdict, "text": text, "section": section.rpartition(" ")[2]}


def command(words: list[str], options: str = "", file: Any = None) -> dict[str, Any]:
    """Run `linreg-scratch`, in a folder that holds the `file`, which is a name and its bytes."""
    from ..cli import main

    try:
        words = [*words, *shlex.split(options)]
    except ValueError as error:
        return {"refused": True, "text": f"The options cannot be read. {error}."}
    printed, home = io.StringIO(), Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            if file:
                Path(file[0]).write_bytes(file[1].to_bytes())
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
                status = main(words)
        except SystemExit as stop:  # argparse has printed its usage, and then what is wrong.
            lines = printed.getvalue().splitlines()
            return {"refused": bool(stop.code), "text": "\n".join(lines[-1 if stop.code else 0 :])}
        finally:
            os.chdir(home)
    return {"refused": status == 2, "text": printed.getvalue().removeprefix("linreg-scratch: ")}


def answer(job: str, request: str, **others: Any) -> str:
    jobs: dict[str, Callable[..., Any]] = {"draw": draw, "check": check, "command": command}
    return json.dumps(jobs[job](**json.loads(request), **others))
