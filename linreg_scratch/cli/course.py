"""`lessons` and `serve`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..course import runner
from ..course.lesson import Lesson, all_lessons, find
from ..data.display import text_grid
from ..data.table import require_new
from ..errors import LinregError


def add_lessons(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "name",
        nargs="?",
        metavar="NAME",
        help="a lesson's number or name, or all (with no arguments, list them)",
    )
    add(
        "--out",
        type=Path,
        metavar="DIR",
        help="where figures go (default: figures), or the export (default: course)",
    )
    add("--section", metavar="HEADING", help="read only this part of the lesson")
    add("--answers", action="store_true", help="show the answers to predictions and questions")
    add("--export", action="store_true", help="write the book as a web site and as notebooks")
    add("--no-solutions", action="store_true", help="leave the model solutions out of the export")


def lessons(args: Namespace) -> None:
    chosen = all_lessons() if args.name in (None, "all") else [find(args.name)]
    if args.export:
        folder = args.out or Path("course")
        _export(chosen, folder, not args.no_solutions)
        print(f"To read it, run: linreg-scratch serve {folder}")
    elif args.section:
        if len(chosen) > 1:
            raise LinregError("--section is a part of one lesson. Name the lesson too.")
        runner.run(chosen[0], args.out or Path("figures"), True, args.answers, args.section)
    elif args.name or args.out:
        _run(chosen, args.out or Path("figures"), args.answers)
    else:
        print("\n".join(f"{lesson.name:21}{lesson.title}" for lesson in chosen))
        print(
            "\nRead and run one with `linreg-scratch lessons start`, or run them all with "
            f"`linreg-scratch lessons all`.\nThe scripts are in {chosen[0].path.parent}"
        )


def _run(chosen: list[Lesson], folder: Path, answers: bool) -> None:
    rows = [["lesson", "result", "figures", "published numbers reproduced", "errata", "seconds"]]
    for k, lesson in enumerate(chosen, 1):
        if len(chosen) > 1:
            print(f"\n{'=' * 88}\n[{k}/{len(chosen)}] {lesson.title}\n{'=' * 88}", flush=True)
        record, seconds, skipped = runner.run(lesson, folder, len(chosen) == 1, answers)
        if skipped:
            print(skipped)
        counts = [
            str(count or "-") for count in (len(record.figures), record.reproduced, record.errata)
        ]
        rows.append(
            [lesson.name, "skipped: no data" if skipped else "ran", *counts, f"{seconds:.1f}"]
        )
    print(f"\n{text_grid(rows)}\n\nThe figures are in {folder}")


def _export(chosen: list[Lesson], folder: Path, solutions: bool = True) -> None:
    require_new(folder / "index.html", *(folder / f"{lesson.name}.ipynb" for lesson in chosen))
    try:
        from ..site.export import export
    except ImportError:
        raise LinregError(
            'The site needs the notebooks extra. In a clone, run: pip install ".[notebooks]"'
        ) from None
    for news in export(chosen, folder, solutions):
        print(news, flush=True)


def add_serve(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="DIR", help="an export (default: build one)")
    add("--port", type=int, default=8642, help="default: 8642. Your work is kept for each port")


def serve(args: Namespace) -> None:
    from ..site import server

    folder = args.folder or server.built(lambda folder: _export(all_lessons(), folder))
    if not (folder / "index.html").is_file():
        raise LinregError(f"{folder} holds no site. Leave it out, or run: lessons --export")
    with server.listening(folder, args.port) as site:
        print(f"Open http://127.0.0.1:{site.server_port}/ to read. Ctrl-C stops.", flush=True)
        site.serve_forever()
