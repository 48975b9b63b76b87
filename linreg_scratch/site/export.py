"""Build the notebooks and the site."""

import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from ..course.lesson import Lesson
from ..data.table import create, require_new
from ..errors import LinregError
from . import assets, chapters, notebooks, pages


def export(book: list[Lesson], folder: Path, solutions: bool = True) -> Iterator[str]:
    """Nothing that is in the folder already is replaced. Yields a line for each step."""
    folder.mkdir(parents=True, exist_ok=True)
    run = {}
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        for lesson, (notebook, skipped) in zip(book, pool.map(notebooks.executed, book)):
            run[lesson] = notebook
            with create(folder / f"{lesson.name}.ipynb") as file:
                file.write(notebooks.for_jupyter(notebook))
            yield f"[{len(run)}/{len(book)}] {lesson.name} {skipped}".rstrip()
    yield f"The notebooks are in {folder}. Now for the site, which takes a minute."
    tools = assets.tools()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        if warnings := _pages(run, Path(scratch), site):
            yield warnings
        data = pages.exercise_data(solutions)
        (site / "_static" / "exercises.json").write_text(data, encoding="utf-8")
        assets.finish(site, tools)
        require_new(*(folder / path.name for path in site.iterdir()))
        shutil.copytree(site, folder, dirs_exist_ok=True)


def _pages(run: dict[Lesson, Any], scratch: Path, site: Path) -> str:
    """Have Sphinx write the HTML. Returns its warnings."""
    book, source, static = list(run), scratch / "source", site / "_static"
    static.mkdir(parents=True)
    texts = {f"{k.name}.ipynb": chapters.page(k, run[k], book, static) for k in book}
    for name, text in (texts | dict(pages.pages(book))).items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")
    warnings, settings = io.StringIO(), Path(__file__).parent
    with docutils_namespace():
        app = Sphinx(source, settings, site, scratch / "trees", "html", None, None, warnings)
        app.build()
    if app.statuscode:
        raise LinregError(f"Sphinx could not build the site.\n{warnings.getvalue()}")
    return warnings.getvalue().strip()
