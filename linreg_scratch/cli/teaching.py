"""`grade` and `gradescope`."""

import statistics
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..checks import whole_number
from ..errors import listing
from ..grading import Assignment
from ..grading.classroom import Classroom
from ..grading.downloads import find_students
from ..grading.feedback import safe
from ..grading.gradebooks import PlatformSheet
from ..grading.gradescope import build
from .inputs import require_new

_ASSIGNMENT = "default: all 17 exercises at 10 points each, on public inputs only"


def add_grade(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "source",
        type=Path,
        metavar="FOLDER_OR_ZIP",
        help="a Canvas or Moodle download, or a file or folder for each student",
    )
    add("--assignment", type=Path, metavar="FILE", help=_ASSIGNMENT)
    add("--out", type=Path, default=Path("grades"), metavar="DIR", help="default: grades")
    add(
        "--gradebook",
        type=Path,
        metavar="CSV",
        help="a Canvas export or Moodle worksheet, of which a copy is filled in",
    )
    add("--column", help="its column to fill (default: the assignment's title, or Grade)")
    add("--jobs", type=int, metavar="N", help="default: one for each core")


def grade(args: Namespace) -> int:
    assignment = Assignment.read(args.assignment)
    total = assignment.total
    sheet = args.gradebook and PlatformSheet(args.gradebook, assignment.title, total, args.column)
    jobs = None if args.jobs is None else whole_number(args.jobs, "--jobs", 1, 256)
    students, strays = find_students(args.source, args.out.resolve())
    room = Classroom(students, assignment, args.out)
    try:
        room.run(jobs)
    finally:
        files, notes = room.write(sheet)
        scores = [result.score for result in room.results.values()]
        lines = [
            f"Graded {len(scores)} of {len(students)}."
            + (f" The median is {statistics.median(scores):g} out of {total:g}." if scores else "")
        ]
        if len(scores) < len(students):
            lines.append("Run the same command again to go on from here.")
        if mistakes := room.mistakes()[:8]:
            lines += [
                "",
                "Commonest mistakes:",
                *(f"{count:5}  {name}: {words}" for name, words, count in mistakes),
            ]
        lines += ["", *strays[:10], *notes, f"Wrote {listing(files)} and {args.out / 'feedback'}"]
        print(safe("\n".join(lines)))
    return int(bool(room.errors))


def add_gradescope(parser: ArgumentParser) -> None:
    parser.add_argument("--assignment", type=Path, metavar="FILE", help=_ASSIGNMENT)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("autograder.zip"),
        metavar="ZIP",
        help="default: autograder.zip",
    )


def gradescope(args: Namespace) -> None:
    require_new(args.out)
    assignment = Assignment.read(args.assignment)
    build(assignment, args.out)
    total = assignment.total
    print(
        f"Wrote {args.out}. Upload it as the autograder, and set the assignment's points to "
        f"{total:g}."
    )
