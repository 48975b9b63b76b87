"""Grade a class in parallel. Each result is saved as it comes, so a second run resumes."""

import hashlib
import json
import os
import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict
from pathlib import Path

from .. import __version__
from ..errors import listing
from .assignment import Assignment
from .downloads import Student, main_submission
from .engine import grade
from .feedback import FAILED, Mark, Result
from .gradebooks import PlatformSheet, to_csv


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


class Classroom:
    def __init__(self, students: list[Student], assignment: Assignment, out: Path) -> None:
        self.students, self.assignment, self.out = students, assignment, out
        self.results: dict[int, Result] = {}  # By position in `students`.
        self.errors: dict[int, str] = {}
        self._state, self._lock = out / ".state", threading.Lock()
        custom = assignment.custom.read_bytes() if assignment.custom else b""
        self._settings = (__version__ + assignment.to_toml()).encode() + custom
        self._state.mkdir(parents=True, exist_ok=True, mode=0o700)
        (out / "feedback").mkdir(exist_ok=True)
        # Names that differ only in case or punctuation must not share a file.
        seen: Counter[str] = Counter()
        self._files = []
        for student in students:
            stem = re.sub(r"[^\w-]+", "_", student.label).strip("_-")[:60] or "student"
            seen[stem.casefold()] += 1
            self._files.append(
                f"{stem}{f'~{seen[stem.casefold()]}' * (seen[stem.casefold()] > 1)}.txt"
            )

    def save(self, path: Path, text: str) -> Path:
        """Write a file. If someone has edited the one there, leave it and take another name."""
        content, target, number = text.encode(errors="replace"), path, 1
        with self._lock:
            while target.exists() and not (self._state / _digest(target.read_bytes())).exists():
                number += 1
                target = path.with_stem(f"{path.stem}.{number}")
            (self._state / _digest(content)).touch()
            self._replace(target, content)
        return target

    def _replace(self, path: Path, content: bytes) -> None:
        partial = self._state / f"{threading.get_ident()}.part"
        partial.write_bytes(content)
        partial.replace(path)

    def _grade(self, k: int) -> None:
        student = self.students[k]
        try:
            contents, notes = student.read()
            key = _digest(self._settings, ascii([*contents, *notes]).encode(), *contents.values())
            saved = self._state / f"{key}.json"
            if saved.exists():
                fields = json.loads(saved.read_bytes())
                result = Result([Mark(**mark) for mark in fields["marks"]], fields["notes"])
            else:
                result = grade(
                    main_submission(contents, notes, self.assignment.names), self.assignment
                )
                self._replace(saved, json.dumps(asdict(result)).encode())
            self.save(
                self.out / "feedback" / self._files[k],
                f"{self.assignment.title}: {student.label}\n\n{result.to_text()}\n",
            )
            self.results[k] = result
        except Exception as error:  # One submission must not cost the class its results.
            self.errors[k] = f"not graded: {type(error).__name__}: {error}"

    def run(self, jobs: int | None = None) -> None:
        from tqdm import tqdm

        self.assignment.draw_inputs(self.assignment.names)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        pool = ThreadPoolExecutor(jobs or cores or 1)
        try:
            futures = [pool.submit(self._grade, k) for k in range(len(self.students))]
            for future in tqdm(as_completed(futures), "Grading", len(futures), unit=" students"):
                future.result()
        finally:
            pool.shutdown(cancel_futures=True)  # If interrupted, those under way still finish.

    def mistakes(self) -> list[tuple[str, str, int]]:
        """(exercise, mistake, students), commonest first."""
        marks = (
            mark
            for result in self.results.values()
            for mark in result.marks
            if mark.status == FAILED
        )
        counts = Counter(
            (mark.name, words)
            for mark in marks
            for words in mark.mistakes or ["(wrong, with no known name)"]
        )
        return sorted(
            ((*key, count) for key, count in counts.items()), key=lambda row: (-row[2], row)
        )

    def write(self, sheet: PlatformSheet | None = None) -> tuple[list[Path], list[str]]:
        """Write the gradebooks and the count of mistakes. Returns the files, and things to know."""
        names, total = (
            self.assignment.names,
            self.assignment.total,
        )
        rows: list[list[object]] = [
            ["student", "id", "late", "total", "out of", *names, "feedback", "notes"]
        ]
        for k, student in enumerate(self.students):
            start: list[object] = [student.name, student.id, "late" * student.late]
            if result := self.results.get(k):
                first_note = result.notes[0].partition("\n")[0] if result.notes else ""
                rows.append(
                    [
                        *start,
                        result.score,
                        total,
                        *(mark.score for mark in result.marks),
                        self._files[k],
                        first_note,
                    ]
                )
            else:  # No score is not a score of 0.
                rows.append(
                    [
                        *start,
                        "",
                        total,
                        *[""] * len(names),
                        "",
                        self.errors.get(k, "not graded yet"),
                    ]
                )
        files = [
            self.save(self.out / "gradebook.csv", to_csv(rows)),
            self.save(
                self.out / "mistakes.csv",
                to_csv([("exercise", "mistake", "students"), *self.mistakes()]),
            ),
        ]
        notes = [f"{self.students[k].label} was {error}" for k, error in self.errors.items()]
        if sheet:
            by_id = {
                self.students[k].id: result
                for k, result in self.results.items()
                if self.students[k].id
            }
            files.append(self.save(self.out / "upload.csv", sheet.filled(by_id)))
            if absent := [student.label for student in self.students if not sheet.has(student.id)]:
                notes.append(
                    f"Not in the platform's gradebook, so only in ours: {listing(absent)}."
                )
            notes += sheet.notes
        return files, notes
