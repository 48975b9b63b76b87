"""Who is in a class, so that each can be given a handout of their own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ...errors import LinregError, listing
from .downloads import MOODLE
from .gradebooks import read_gradebook, read_rows
from .returns import moodle_folder


def read_roster(path: Path) -> dict[str, str]:
    """Each student's identity, and the name of their folder."""
    header, *rows = read_rows(path)[0]
    headings = [re.sub(r"\W", "", cell.lower()) for cell in header]
    if "email" in headings:  # As in Gradescope's roster.
        return named(filter(None, (row[headings.index("email")].strip() for row in rows)))
    try:
        sheet = read_gradebook(path, "", 0, None)
    except LinregError as error:
        raise LinregError(f"{error} Any other roster needs a column headed Email.") from None
    if not sheet.ids:
        return named([])
    if sheet.platform == MOODLE:  # Zipped, these folders can be uploaded as feedback files.
        names = {i: name.rpartition(sheet.rows[i][0])[0] or name for i, name in sheet.names.items()}
        return {number: moodle_folder(_ascii(names[i]), number) for i, number in sheet.ids.items()}
    return {number: _folder(f"{sheet.names[i]} {number}") for i, number in sheet.ids.items()}


def named(students: Iterable[str]) -> dict[str, str]:
    folders = {student: _folder(student) for student in students}
    if odd := [student for student in folders if "`" in student or not student.isprintable()]:
        raise LinregError(f"{odd[0]!r} cannot name a student. Use their id or email address.")
    counts = Counter(folder.casefold() for folder in folders.values())
    if alike := [student for student, folder in folders.items() if counts[folder.casefold()] > 1]:
        raise LinregError(f"{listing(alike)} would share a folder. Use their ids.")
    if not folders:
        raise LinregError("The roster names no students. Download it again.")
    return folders


def _folder(name: str) -> str:
    return re.sub(r"[^\w@.+-]+", "_", _ascii(name)).strip("_.") or "student"


def _ascii(name: str) -> str:
    """A folder's name must survive any file system, and any program that zips it."""
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
