"""What one student or team handed in, and which of their files answers each exercise."""

import io
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...errors import LinregError, listing
from ..assignment import Assignment
from ..engine import MISPLACED, grade
from ..feedback import NOT_STARTED, Result
from ..runner.neighbours import CODE, DATA, MAX_BYTES, without_added_suffix
from ..runner.notebooks import MAX_FILE_BYTES
from ..runner.submission import Submission
from .archives import Opener, in_natural_order, zip_entries
from .similarity import fingerprint

MAX_FILES = 200
_BACKUP = re.compile(
    r"(?<![A-Za-z])(?i:old(er)?|back_?up|bak|copy|kopie|copie|copia|orig(inal)?|draft|prev(ious)?"
    r"|checkpoint|autosave)s?(?![a-z])|(?<=[a-z])(Old|Backup|Copy)(?![a-z])"
)


@dataclass
class Handin:
    name: str
    id: str = ""
    days_late: int = 0
    files: dict[str, Opener] = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)  # Emails, and the ids of a team's members.
    attachment: str = ""  # Canvas's own name for one of the files.

    @property
    def label(self) -> str:
        return f"{self.name} {self.id}".strip()

    def is_called(self, name: str) -> bool:
        known = (self.label, self.id, self.name, *self.aliases)
        return bool(name) and name.casefold() in map(str.casefold, known)

    def read(self) -> tuple[dict[str, bytes], list[str]]:
        """The code and data, from inside their own zips too, and notes on what was left out."""
        contents, notes, unused, total = dict[str, bytes](), list[str](), list[str](), 0
        queue = [(path, opener, True) for path, opener in self.files.items()]
        for count, (path, opener, may_be_zip) in enumerate(queue):
            is_zip = may_be_zip and path.lower().endswith(".zip")
            if not is_zip and not path.lower().endswith((*CODE, *DATA)):
                unused.append(path)
                continue
            if count - len(unused) >= MAX_FILES or total > MAX_BYTES:
                notes.append(f"Files past {MAX_FILES} or {MAX_BYTES >> 20} MiB were left out.")
                break
            try:
                with opener() as stream:
                    total += len(content := stream.read(MAX_FILE_BYTES + 1))
                if len(content) > MAX_FILE_BYTES:
                    raise LinregError(f"it is over the limit of {MAX_FILE_BYTES >> 20} MiB")
                if is_zip:
                    inner = in_natural_order(zip_entries(io.BytesIO(content), notes))
                    queue += [(f"{path}/{name}", opens, False) for name, opens in inner.items()]
                else:
                    plain = without_added_suffix(path)
                    contents[plain if plain not in self.files else path] = content
            except Exception as error:  # A damaged or encrypted archive fails in many ways.
                notes.append(f"{path} was left out: {error}.")
        if unused and not any(path.lower().endswith(CODE) for path in contents):
            notes.append(f"There is only {listing(unused, 5)}.")
        return contents, notes


def submissions(contents: dict[str, bytes]) -> dict[str, Submission]:
    found = {}
    for path in (PurePosixPath(path) for path in contents if path.lower().endswith(CODE)):
        folder = f"{path.parent}/".removeprefix("./")
        others = {p.removeprefix(folder): c for p, c in contents.items() if p.startswith(folder)}
        found[str(path)] = Submission(path.name, contents[str(path)], others)
    return found


def _by_preference(files: dict[str, Submission], names: list[str]) -> list[str]:
    """Real files before backups, and main files before helpers. Then the fuller, then the later."""
    helpers = {
        str(PurePosixPath(path).parent / helper)
        for path, file in files.items()
        for helper in file.imported
        if file.functions & set(names)
    }

    def merit(path: str) -> tuple[bool, bool, int]:
        written = files[path].functions & set(names)
        return not _BACKUP.search(path), path not in helpers, len(written)

    return sorted(files, key=merit)[::-1]


def _own_version(
    assignment: Assignment, student: Handin | None, files: dict[str, Submission]
) -> tuple[Assignment, list[str]]:
    """The platform says who this is. The handout only says by which of their names it was drawn."""
    if not (student and assignment.is_personal):
        return assignment, []
    owners = [file.owner for file in files.values() if file.owner]
    if own := next(filter(student.is_called, owners), ""):
        return assignment.for_student(own), []
    own = student.id or student.name
    began = f"the handout for {owners[0]}" if owners else "a file that names no student"
    return assignment.for_student(own), [f"It began as {began}, and was graded on {own}'s data."]


def grade_files(
    contents: dict[str, bytes],
    notes: list[str],
    assignment: Assignment,
    student: Handin | None = None,
    thorough: bool = True,
) -> Result:
    """Grade each exercise from the best file that has it. No marks, if there is nothing to run."""
    files, names = submissions(contents), assignment.names
    order = _by_preference(files, names)
    if not any(file.statements or file.broken or file.prose for file in files.values()):
        why = [note for file in files.values() for note in file.notes]
        notes = ["No Python code was found in a .py or .ipynb file.", *notes, *why]
        return Result([], notes, attention=[" ".join(notes[:2])])
    assignment, mismatch = _own_version(assignment, student, files)
    main = next((path for path in order if any(map(files[path].attempts, names))), None)
    chosen, doubts = dict[str, list[str]](), list[str]()
    for name in names:
        having = [path for path in order if name in files[path].functions]
        having = having or [path for path in order if files[path].attempts(name)][:1]
        having = having or [path for path in order if _mentions(files[path], name)][:1]
        chosen.setdefault(having[0] if having else main or order[0], []).append(name)
        rivals = [p for p in having[1:] if PurePosixPath(p).name not in files[having[0]].imported]
        doubts += [f"{having[0]} was graded, not {listing(rivals)}."] if rivals else []
    results = [
        grade(files[path], assignment, only, thorough=thorough) for path, only in chosen.items()
    ]
    marks = {mark.name: mark for result in results for mark in result.marks}
    notes = [*mismatch, *dict.fromkeys(doubts), *notes]
    questions = [name for name in names if assignment.items[name].exercise.is_for_a_person]
    attention = notes + [f"{m.name}: {m.output}" for m in marks.values() if MISPLACED in m.mistakes]
    if all(mark.status == NOT_STARTED for mark in marks.values()):
        attention.append("No exercise was started.")
    elif blank := [n for n in questions if marks[n].status == NOT_STARTED]:
        attention.append(f"No answer was found to {listing(blank)}.")
    notes += [note for result in results for note in result.notes]
    slow = any(result.slow_top_level for result in results)
    graded, own = [files[path] for path in chosen], [*questions, *assignment.numbers]
    likeness = fingerprint(graded, assignment.setup, own)
    return Result([marks[name] for name in names], notes, slow, attention, likeness)


def _mentions(file: Submission, name: str) -> bool:
    """Such a file can at least say why the function was not found."""
    texts = (*file.texts.values(), *file.prose.values(), *file.written.values())
    return name not in file.stubs and any(name in text.lower() for text in texts)
