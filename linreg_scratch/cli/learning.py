"""`start` and `check`."""

import json
import secrets
import shlex
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import LinregError
from ..grading import Assignment, Submission, grade, homework
from ..grading.assignment_file import to_toml
from ..grading.feedback import FAILED, PASSED, WAITING
from ..grading.handout import SETTINGS, handout, remarks, require_runs


def add_start(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR")
    add("--notebook", action="store_true", help="write a notebook in place of a script")
    add("--assignment", type=Path, metavar="FILE", help="write the handout for this assignment")
    whom = parser.add_mutually_exclusive_group().add_argument
    whom("--student", metavar="ID", help="whose handout it is, if each has their own data")
    whom(
        "--roster",
        type=Path,
        metavar="CSV",
        help="write a handout for everyone in a Canvas export, Moodle worksheet or Email column",
    )
    whom(
        "--instructor",
        action="store_true",
        help="write an assignment file, with a private seed, instead",
    )
    whom("--homework", choices=homework.NAMES, help="write a ready assignment, for an instructor")


def start(args: Namespace) -> None:
    from tqdm import tqdm

    if args.instructor or args.homework:
        return _start_teaching(args)
    assignment = Assignment.read(args.assignment)
    students = _students(args, assignment)
    require_runs(assignment.for_student(next(iter(students))))
    for student in tqdm(students, "Handouts", unit=" students", disable=not args.roster):
        files = handout(assignment.for_student(student), args.notebook, bool(args.assignment))
        _write(args.folder / students[student], files, quietly=bool(args.roster))
    for remark in remarks(assignment):
        print(remark)
    if args.roster:
        print(f"Each student's handout is in a folder of its own, in {args.folder}")
    else:
        print(
            "Fill in an answer, then run: linreg-scratch check",
            _typed(args.folder / next(iter(files))),
        )


def _start_teaching(args: Namespace) -> None:
    seed = secrets.token_hex(16)
    if args.homework:
        files = homework.files(args.homework, seed)
    elif args.assignment:
        raise LinregError("--instructor writes a new assignment file. Leave out --assignment.")
    else:
        assignment = Assignment.of_everything()
        assignment.seed = seed
        files = {"assignment.toml": to_toml(assignment).encode()}
    _write(args.folder, files)
    print(
        "Edit it and keep it private. Make the handout with: linreg-scratch start handout "
        f"--assignment {_typed(args.folder / 'assignment.toml')}"
    )


def _students(args: Namespace, assignment: Assignment) -> dict[str, str]:
    """Whom to make a handout for, and the folder of each."""
    from ..grading.platforms.roster import named, read_roster

    if assignment.is_personal != bool(args.student or args.roster):
        raise LinregError(
            "This assignment gives each student their own data. Add --roster with the class's "
            "gradebook, or --student with one student's id."
            if assignment.is_personal
            else "Nothing in this assignment is @personal, so one handout serves everyone. Leave "
            "out --student and --roster."
        )
    if args.roster:
        return read_roster(args.roster)
    return dict.fromkeys(named([args.student]) if args.student else [""], "")


def _typed(path: Path) -> str:
    """As it must be typed in a command."""
    return subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(str(path))


def _write(folder: Path, files: dict[str, bytes], quietly: bool = False) -> None:
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(path, "xb") as file:
                file.write(content)
        except FileExistsError:
            is_same = path.is_file() and path.read_bytes() == content
            print(f"Kept {path}, which already exists{'' if is_same else ' and is different'}.")
        else:
            print("" if quietly else f"Wrote {path}\n", end="")


def add_check(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, help="a .py or .ipynb file")
    add("exercise", nargs="*", help="check only these (default: all)")
    add(
        "--hint",
        nargs="?",
        const=1,
        default=0,
        type=int,
        metavar="N",
        help="show the first hint, or the first N",
    )
    add("--watch", action="store_true", help="check again on every save, until Ctrl-C")
    add("--json", action="store_true", help="print Gradescope's results.json")
    add(
        "--assignment",
        type=Path,
        metavar="FILE",
        help=f"default: {SETTINGS} beside the file, or else its starter's exercises",
    )


def check(args: Namespace) -> int:
    beside = args.file.parent / SETTINGS
    file = args.assignment or (beside if beside.is_file() else None)
    assignment = Assignment.read(file) if file else None
    while True:
        submission = Submission.from_file(args.file)
        watched = [args.file, *(args.file.parent / helper for helper in submission.helpers)]
        before = _stamps(watched)
        result = grade(submission, assignment, args.exercise, args.hint)
        unfinished = [mark for mark in result.marks if mark.status not in (PASSED, WAITING)]
        print(
            json.dumps(result.to_gradescope(), indent=1) if args.json else result.to_text(),
            flush=True,
        )
        if unfinished and not (args.json or args.hint):
            first = min(unfinished, key=lambda mark: mark.status != FAILED)
            print(f"\nFor help: linreg-scratch check {_typed(args.file)} {first.name} --hint")
        if not args.watch:
            return int(bool(unfinished) and not args.json)
        if not args.json:
            print(f"\nWatching {args.file}. Press Ctrl-C to stop.\n", flush=True)
        while (now := _stamps(watched)) == before or None in now[
            :1
        ]:  # An editor may delete it first.
            time.sleep(0.2)
        time.sleep(0.1)


def _stamps(paths: list[Path]) -> list[int | None]:
    stamps: list[int | None] = []
    for path in paths:
        try:
            stamps.append(path.stat().st_mtime_ns)
        except FileNotFoundError:
            stamps.append(None)
    return stamps
