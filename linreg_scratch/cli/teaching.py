"""`grade` and `gradescope`."""

import statistics
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..checks import whole_number
from ..data.table import create, require_new
from ..errors import LinregError, listing
from ..grading import Assignment
from ..grading.exercises import FORMAT_1
from ..grading.feedback import safe
from ..grading.platforms.classroom import Classroom
from ..grading.platforms.downloads import CANVAS, Download, read_download
from ..grading.platforms.gradebooks import Gradebook, read_gradebook
from ..grading.platforms.gradescope import build
from ..grading.platforms.handin import Handin, submissions
from ..grading.platforms.marks import Marks, template
from ..grading.platforms.returns import HOW_TO_UPLOAD
from ..grading.runner.process import protection
from ..grading.runner.submission import starter_format

_ASSIGNMENT = "default: all the starter's exercises at 10 points each, on public inputs only"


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
    add(
        "--marks",
        type=Path,
        metavar="FILE",
        help="your own marks, overrides and late rule (default: marks.toml in --out)",
    )
    add("--jobs", type=int, metavar="N", help="default: one for each core")


def grade(args: Namespace) -> int:
    assignment = Assignment.read(args.assignment) if args.assignment else _implied(args)
    total = assignment.total
    sheet = args.gradebook and read_gradebook(args.gradebook, assignment.title, total, args.column)
    jobs = None if args.jobs is None else whole_number(args.jobs, "--jobs", 1, 256)
    ids = set(sheet.ids.values()) if sheet else set()
    download = read_download(args.source, args.out.resolve(), ids)
    rows = sheet.match(download) if sheet else []
    for handin, own_rows in zip(download.handins, rows):
        sheet.inform(handin, own_rows)
    if assignment.is_personal:
        _require_same_roster(download.handins)
    marks_file = args.marks or args.out / "marks.toml"
    marks = _marks(marks_file, assignment, download.handins, bool(args.marks))
    if sheet and (absent := sheet.without_work(rows, marks.strangers)):  # Given a mark regardless.
        download.handins.extend(absent.values())
        rows, marks = (
            rows + [[i] for i in absent],
            Marks.read(marks_file, assignment, download.handins),
        )
    print(f"Found {len(download.handins)} submissions, with {download.layout} names.")
    print(protection(), flush=True)
    room = Classroom(download.handins, assignment, args.out, marks)
    try:
        room.run(jobs)
    finally:
        files, lines, filled = room.write(marks_file), _overview(room, marks_file), len(room.scores)
        notes = _notes(room, download, sheet, marks_file)
        if sheet:
            upload, filled, more = room.upload(sheet, rows)
            files, notes = [*files, upload], notes + more
            lines.append(f"\nFilled in {filled} of the gradebook's {len(sheet.ids)} rows.")
        if download.layout in HOW_TO_UPLOAD and room.scores:
            files.append(room.feedback_zip(download.layout))
            how = HOW_TO_UPLOAD[download.layout]
            lines.append(
                f'To return the feedback, give {files[-1]} to {download.layout}\'s "{how}".'
            )
        if notes:
            lines += ["\nFor you to look at:", *(f"- {note}" for note in notes)]
        print(safe("\n".join([*lines, f"\nWrote {listing(files)} and {args.out / 'feedback'}"])))
    is_waiting = any(result.waiting for result in room.results.values())
    return int(bool(room.errors) or not (filled or is_waiting))


def _marks(path: Path, assignment: Assignment, students: list[Handin], is_named: bool) -> Marks:
    """Read the instructor's file. The usual one is first begun, if there is none."""
    if not is_named and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with create(path) as file:
            file.write(template(assignment))
    return Marks.read(path, assignment, students)


def _require_same_roster(students: list[Handin]) -> None:
    """One student may have another's handout. If all do, they are known here by other names."""
    strangers = []
    for student in students:
        for owner in filter(None, (f.owner for f in submissions(student.read()[0]).values())):
            if student.is_called(owner):
                return
            strangers.append(f"{student.label} has the handout for {owner}")
    if len(strangers) > 1:
        raise LinregError(
            f"Nobody has their own handout: {listing(strangers, 2)}. Grade the platform's own "
            "download, with the --gradebook that was the roster."
        )


def _notes(room: Classroom, download: Download, sheet: Gradebook | None, file: Path) -> list[str]:
    students, marks = enumerate(room.students), room.marks
    notes = [f"{s.label}: {' '.join(found)}" for k, s in students if (found := room.attention(k))]
    for group in room.similar():
        notes.append(f"The same code but for names and comments: {listing(group)}.")
    if marks.strangers:
        notes.append(
            f"In {file}, but not in the download: {listing(dict.fromkeys(marks.strangers))}."
        )
    late = [s.label for k, s in enumerate(room.students) if s.days_late and k not in marks.days]
    if marks.percent_per_day and download.layout == CANVAS and late:
        notes.append(
            f"Counted as one day late, since Canvas does not say how late: "
            f"{listing(late, len(late))}."
        )
    elif (
        marks.percent_per_day and download.layout != CANVAS and not (sheet and sheet.shows_lateness)
    ):
        notes.append(f"Nothing here says who was late. List them under [late.days] in {file}.")
    return notes + download.notes


def _implied(args: Namespace) -> Assignment:
    """With no assignment file, the exercises of the newest starter that anyone used."""
    handins = read_download(args.source, args.out.resolve()).handins
    contents = (content for handin in handins for content in handin.read()[0].values())
    is_newer = any((starter_format(content) or 1) > 1 for content in contents)
    return Assignment.of_everything() if is_newer else Assignment.of(FORMAT_1)


def _overview(room: Classroom, marks_file: Path) -> list[str]:
    scores, total = list(room.scores.values()), room.assignment.total
    waiting = [result.waiting for result in room.results.values() if result.waiting]
    lines = [f"Graded {len(scores) + len(waiting)} of {len(room.students)}."]
    if scores and not waiting:
        lines[0] += f" The median is {statistics.median(scores):g} out of {total:g}."
    if waiting:
        names = listing(dict.fromkeys(name for names in waiting for name in names))
        lines.append(
            f"{len(waiting)} have no score until you mark {names}. Read the pages in answers/, put "
            f"your marks in {marks_file}, and run the same command again."
        )
    if len(room.results) < len(room.students):
        lines.append("Run the same command again to go on from here.")
    if mistakes := room.mistakes()[:8]:
        lines += ["\nCommonest mistakes:", *(f"{n:5}  {e}: {words}" for e, words, n in mistakes)]
    return lines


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
    by_hand = {k: i.points for k, i in assignment.items.items() if i.exercise.is_for_a_person}
    total = assignment.total - sum(by_hand.values())
    print(f"Wrote {args.out}. Upload it as the autograder, and set its points to {total:g}.")
    if by_hand:
        questions = listing(f"{name} ({points:g} points)" for name, points in by_hand.items())
        print(f"Enable manual grading, and add these to the outline: {questions}.")
