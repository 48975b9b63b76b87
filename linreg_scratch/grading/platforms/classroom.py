"""Grade a class in parallel. Each result is saved as it comes, so a second run resumes."""

import json
import os
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict
from importlib.metadata import distributions
from pathlib import Path

import numpy as np

from ...data.table import spreadsheet_cell
from ...errors import listing
from ..assignment import Assignment
from ..assignment_file import to_toml
from ..feedback import FAILED, Mark, Result
from ..personal import SAMPLE_STUDENT
from .folder import Folder, digest
from .gradebooks import Gradebook, to_csv
from .handin import Handin, grade_files
from .marking_page import marking_page
from .marks import Marks
from .returns import feedback_zip


def _fingerprint(assignment: Assignment) -> bytes:
    """Everything but the submission that a mark is computed from."""
    package, custom = Path(__file__).parents[2], assignment.custom
    files = [*sorted(package.rglob("*.py")), *([custom.path, *custom.files] if custom else [])]
    # A compiled library can read a file unseen, but that shows in the answers.
    items = assignment.for_student(SAMPLE_STUDENT).items.values()
    own = [item.exercise for item in items if not item.is_built_in]
    answers = [a for e in own for seed in ("", assignment.seed) for a in sorted(e.answers(seed))]
    is_open = bool(assignment.libraries)
    versions = (
        sorted(f"{d.name} {d.version}" for d in distributions()) if is_open else np.__version__
    )
    settings = ascii([sys.version, versions, to_toml(assignment), assignment.setup, answers])
    data = (*map(Path.read_bytes, files), *assignment.files.values())
    return digest(settings.encode(), *data).encode()


def _our_csv(rows: list[list[object]]) -> str:
    return to_csv(map(spreadsheet_cell, row) for row in rows)


class Classroom:
    def __init__(
        self, students: list[Handin], assignment: Assignment, out: Path, marks: Marks
    ) -> None:
        self.students, self.assignment, self.marks = students, assignment, marks
        self.automatic: dict[int, Result] = {}  # By position in `students`.
        self.results: dict[int, Result] = {}  # The same, with the instructor's marks and rules.
        self.errors: dict[int, str] = {}
        self._folder, self._settings = Folder(out), _fingerprint(assignment)
        # Names that differ only in case or punctuation must not share a file.
        seen: Counter[str] = Counter()
        self._files = []
        for student in students:
            stem = re.sub(r"[^\w-]+", "_", student.label).strip("_-")[:60] or "student"
            seen[stem.casefold()] += 1
            self._files.append(
                f"{stem}{f'~{seen[stem.casefold()]}' * (seen[stem.casefold()] > 1)}.txt"
            )

    def _automatic(self, student: Handin) -> Result:
        contents, notes = student.read()
        who = [student.name, student.id, *student.aliases] if self.assignment.is_personal else []
        key = digest(self._settings, ascii([*who, *contents, *notes]).encode(), *contents.values())
        if saved := self._folder.recall(key):
            fields = json.loads(saved)
            return Result(**{**fields, "marks": [Mark(**mark) for mark in fields["marks"]]})
        result = grade_files(contents, notes, self.assignment, student, thorough=False)
        if not result.timed_out:  # That may have been the machine's doing.
            self._folder.remember(key, json.dumps(asdict(result)))
        return result

    def _grade(self, k: int) -> None:
        try:
            self.automatic[k] = self._automatic(student := self.students[k])
            self.results[k] = self.marks.applied(self.automatic[k], k, student, self.assignment)
            self._folder.save(f"feedback/{self._files[k]}", self._feedback(k))
        except Exception as error:  # One submission must not cost the class its results.
            self.errors[k] = f"not graded: {type(error).__name__}: {error}"

    def _feedback(self, k: int) -> str:
        heading = f"{self.assignment.title}: {self.students[k].label}"
        return f"{heading}\n\n{self.results[k].to_text()}\n"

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
        marks = (m for r in self.automatic.values() for m in r.marks if m.status == FAILED)
        counts = Counter(
            (mark.name, words)
            for mark in marks
            for words in mark.mistakes or ["(wrong, with no known name)"]
        )
        return sorted(
            ((*key, count) for key, count in counts.items()), key=lambda row: (-row[2], row)
        )

    @property
    def scores(self) -> dict[int, float]:
        """Work that could not be graded, or is still to be marked, has no score. That is not 0."""
        results = sorted(self.results.items())
        return {k: result.score for k, result in results if result.marks and not result.waiting}

    def similar(self) -> list[list[str]]:
        """Groups of students whose code is the same but for names and comments, smallest first."""
        groups: dict[str, list[str]] = {}
        for k, result in sorted(self.results.items()):
            groups.setdefault(result.fingerprint, []).append(self.students[k].label)
        return sorted((group for key, group in groups.items() if key and len(group) > 1), key=len)

    def attention(self, k: int) -> list[str]:
        """What a person should look at in one student's work."""
        if k not in self.results:
            return [self.errors[k]] if k in self.errors else []
        result = self.results[k]
        late = [f"Ran out of time: {listing(result.timed_out)}."] if result.timed_out else []
        stale = [f"{m.name} has changed since you marked it." for m in self._changed_answers(k)]
        return [*([] if result.marks else ["Not graded."]), *result.attention, *late, *stale]

    def _changed_answers(self, k: int) -> list[Mark]:
        """Those that are not the answer to which their mark was first given."""
        changed = []
        for mark in self.automatic[k].marks:
            given, item = self.marks.given.get((mark.name, k)), self.assignment.items[mark.name]
            if given and item.exercise.is_for_a_person:
                key = digest(ascii([self.students[k].label, mark.name, given]).encode())
                now = digest(ascii(mark.answer).encode())
                if (first := self._folder.recall(key)) is None:
                    self._folder.remember(key, now)
                elif first != now:
                    changed.append(mark)
        return changed

    def _row(self, k: int, score: float | str) -> list[object]:
        student, names = self.students[k], self.assignment.names
        result = self.results.get(k) or Result([], [] if k in self.errors else ["not graded yet"])
        scores = ["" if m.name in result.waiting else m.score for m in result.marks]
        waiting = [f"To be marked: {listing(result.waiting)}."] if result.waiting else []
        notes = " ".join([*waiting, *self.attention(k)] or result.notes[:1]).partition("\n")[0]
        who = [student.name, student.id, "late" if self.marks.days_late(k, student) else ""]
        file = self._files[k] if k in self.results else ""
        return [*who, score, self.assignment.total, *(scores or [""] * len(names)), file, notes]

    def write(self, marks_file: Path) -> list[Path]:
        """Write our own gradebook, the mistakes, the similar work and the pages to mark from."""
        header = ["student", "id", "late", "total", "out of", *self.assignment.names]
        scores, groups = self.scores, enumerate(self.similar(), 1)
        tables: dict[str, list[list[object]]] = {
            "gradebook.csv": [[*header, "feedback", "notes"]],
            "mistakes.csv": [["exercise", "mistake", "students"], *map(list, self.mistakes())],
            "similar.csv": [["group", "student"], *([j, s] for j, group in groups for s in group)],
        }
        tables["gradebook.csv"] += [
            self._row(k, scores.get(k, "")) for k in range(len(self.students))
        ]
        files = [self._folder.save(name, _our_csv(rows)) for name, rows in tables.items()]
        for j, (name, item) in enumerate(self.assignment.items.items()):
            if item.exercise.is_for_a_person:
                answers = [
                    (self.students[k].label, result.marks[j], self.marks.given.get((name, k)))
                    for k, result in sorted(self.automatic.items())
                    if result.marks
                ]
                page = marking_page(item, marks_file, answers)
                files.append(self._folder.save(f"answers/{name}.html", page))
        return files

    def feedback_zip(self, platform: str) -> Path:
        feedback = [(self.students[k], self._feedback(k)) for k in self.scores]
        return self._folder.save("feedback.zip", feedback_zip(platform, feedback))

    def upload(self, sheet: Gradebook, rows: list[list[int]]) -> tuple[Path, int, list[str]]:
        """Fill in a platform's gradebook. Returns the file, the cells filled, and notes."""
        text, filled, notes = sheet.fill({i: s for k, s in self.scores.items() for i in rows[k]})
        if absent := [student.label for student, found in zip(self.students, rows) if not found]:
            notes.append(f"Only in our gradebook, as no row clearly fits: {'; '.join(absent)}.")
        claimed = {i for found in rows for i in found}
        if idle := [name for i, name in sheet.names.items() if i not in claimed]:
            notes.append(f"Left as they were, with no work in their name: {'; '.join(idle)}.")
        return self._folder.save("upload.csv", text), filled, [*notes, *sheet.notes]
