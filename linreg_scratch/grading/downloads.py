"""Sort a folder or zip of submissions into students, by Canvas's, Moodle's or plain names.

Archives are read in memory and never unpacked, so no path inside one can reach the disk.
"""

import io
import os
import re
import stat
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from ..errors import LinregError, listing
from .source import MAX_FILE_BYTES, Submission

MAX_ENTRIES = 100_000
MAX_STUDENT_FILES = 200
MAX_STUDENT_BYTES = 64 * 2**20
CODE = (".py", ".ipynb")

_MOODLE = re.compile(
    r"(?:^|/)(?P<name>[^/]*?)_(?P<id>\d+)_assignsubmission_[a-z]+[_/]+(?P<file>.+)"
)
_CANVAS = [
    re.compile(
        r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^_]+)_(?:\d+_(?P<file>.+)|(?:text|link)\.html)"
    ),
    re.compile(
        r"(?P<name>.*?)(?P<late>_LATE)?_(?P<id>\d+)_(?:\d+_(?P<file>.+)|(?:text|link)\.html)"
    ),
]
Opener = Callable[[], IO[bytes]]


@dataclass
class Student:
    name: str
    id: str = ""
    late: bool = False
    files: dict[str, Opener] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"{self.name} {self.id}".strip()

    def read(self) -> tuple[dict[str, bytes], list[str]]:
        """The student's code files, those inside their own zips too, and notes on any left out."""
        contents: dict[str, bytes] = {}
        notes, total = [], 0
        queue = [(path, opener, True) for path, opener in self.files.items()]
        for count, (path, opener, may_be_zip) in enumerate(
            item for item in queue if item[0].lower().endswith((*CODE, ".zip"))
        ):
            if count >= MAX_STUDENT_FILES or total > MAX_STUDENT_BYTES:
                notes.append(
                    f"Files past the limit of {MAX_STUDENT_FILES} or "
                    f"{MAX_STUDENT_BYTES // 2**20} MiB were left out."
                )
                break
            try:
                with opener() as stream:
                    content = stream.read(MAX_FILE_BYTES + 1)
                total += len(content)
                if len(content) > MAX_FILE_BYTES:
                    raise LinregError(f"it is over the limit of {MAX_FILE_BYTES // 2**20} MiB")
                if not path.lower().endswith(".zip"):
                    contents[path] = content
                elif may_be_zip:
                    queue += [
                        (inner, open_inner, False)
                        for inner, open_inner in _zip_entries(io.BytesIO(content), notes)
                    ]
            except Exception as error:  # A damaged or encrypted archive fails in many ways.
                notes.append(f"{path} was left out: {error}.")
        return contents, notes


def main_submission(contents: dict[str, bytes], notes: list[str], names: list[str]) -> Submission:
    """The file that has a go at the most exercises, with the student's other files as helpers."""

    def helper(folder: PurePosixPath, file: str) -> bytes | None:
        return contents.get(str(folder / file))

    candidates = [
        Submission(PurePosixPath(path).name, content, partial(helper, PurePosixPath(path).parent))
        for path, content in contents.items()
    ]
    if not candidates:
        candidates = [Submission("the submission", b"")]
        notes = ["No .py or .ipynb file was found.", *notes]
    # On a tie take the later file, which in a Canvas download is the later upload.
    best = max(reversed(candidates), key=lambda candidate: candidate.attempts(names))
    if rivals := [
        c.name
        for c in candidates
        if c is not best and c.attempts(names) and c.name not in best.helpers
    ]:
        notes = [f"{best.name} was graded, not {listing(rivals)}.", *notes]
    best.notes[:0] = notes
    return best


def _is_clutter(path: str) -> bool:
    return any(
        part.startswith((".", "__MACOSX", "__pycache__")) or part in ("venv", "site-packages")
        for part in path.split("/")
    )


def _zip_entries(source: Path | IO[bytes], notes: list[str]) -> Iterator[tuple[str, Opener]]:
    archive = zipfile.ZipFile(source)
    if len(archive.infolist()) > MAX_ENTRIES:
        raise LinregError(f"The archive has more than the limit of {MAX_ENTRIES:,} entries")
    for entry in archive.infolist():
        path = entry.filename.replace("\\", "/").removeprefix("./")
        if (
            re.match(r"/|[A-Za-z]:/", path)
            or ".." in path.split("/")
            or stat.S_ISLNK(entry.external_attr >> 16)
        ):
            notes.append(
                f"{path} was left out: it is a link, or its path leads outside the archive."
            )
        elif entry.compress_type not in (
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        ):  # Others unpack without bound.
            notes.append(f"{path} was left out: it is not compressed in the usual way (deflate).")
        elif not entry.is_dir() and not _is_clutter(path):
            yield path, partial(archive.open, entry)


def folder_entries(folder: Path, exclude: Path | None = None) -> Iterator[tuple[str, Opener]]:
    """Files only. A link could point at someone else's work, so none is followed."""
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(
            f for f in folders if not _is_clutter(f) and Path(root, f).resolve() != exclude
        )
        for path in (Path(root, file) for file in sorted(files) if not _is_clutter(file)):
            if path.is_file() and not path.is_symlink():
                yield path.relative_to(folder).as_posix(), partial(io.FileIO, path)


def find_students(source: Path, exclude: Path | None = None) -> tuple[list[Student], list[str]]:
    """The students in a download, and notes on whatever belongs to none of them."""
    notes: list[str] = []
    try:
        entries = dict(
            folder_entries(source, exclude) if source.is_dir() else _zip_entries(source, notes)
        )
    except (zipfile.BadZipFile, FileNotFoundError):
        raise LinregError(
            f"{source} is not a folder or a zip archive. For one file use `linreg-scratch check`."
        ) from None
    tops = {path.partition("/")[:2] for path in entries}
    if (
        not source.is_dir()
        and len(tops) == 1
        and (top := tops.pop())[1]
        and "_assignsubmission_" not in top[0]
    ):
        entries = {
            path.partition("/")[2]: opener for path, opener in entries.items()
        }  # A zipped folder.
    students: dict[tuple[str, str], Student] = {}
    for path, opener in sorted(
        entries.items(), key=lambda item: re.sub(r"\d+", lambda m: m[0].zfill(20), item[0])
    ):
        if (owner := _owner(path)) is None:
            notes.append(f"{path} was left out: it is not code, and no student's name is on it.")
            continue
        found, file = owner
        student = students.setdefault((found.id, "" if found.id else found.name), found)
        student.files[file], student.late = opener, student.late or found.late
    if not students:
        raise LinregError(
            f"There are no submissions in {source}. Give a folder or zip with one file or "
            "folder for each student."
        )
    return list(students.values()), notes


def _owner(path: str) -> tuple[Student, str] | None:
    if match := _MOODLE.search(path):
        return Student(match["name"], match["id"]), match["file"]
    top, nested, rest = path.partition("/")
    for pattern in _CANVAS:
        if not nested and (match := pattern.fullmatch(path)):
            return Student(match["name"], match["id"], bool(match["late"])), match["file"] or path
    if nested:
        return Student(top), rest
    return (
        (Student(PurePosixPath(path).stem), path)
        if path.lower().endswith((*CODE, ".zip"))
        else None
    )
