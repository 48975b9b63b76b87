"""Sort a folder or zip into students, by Canvas's names, Moodle's or plain ones.

One name proves nothing, as report_2027_11_hw.py could be Canvas's. The whole download decides.
"""

import math
import re
import statistics
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...errors import LinregError
from ..runner.neighbours import CODE, without_added_suffix
from .archives import Opener, folder_entries, in_natural_order, zip_entries
from .handin import Handin

CANVAS, ANONYMOUS, MOODLE, PLAIN = "Canvas", "anonymous Canvas", "Moodle", "plain"
_MOODLE = re.compile(r"(?:^|/)([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_?/|_)(.+)")
_ANONYMOUS = re.compile(r"(LATE_)?anon_([^_]+)_(?:(\d+)_(.+)|((?:text|link)\.html))")
_CANVAS_IDS = re.compile(r"(?=_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$)")


class Claim(NamedTuple):
    """One reading of a file's name."""

    name: str
    id: str
    file: str
    late: bool = False
    file_id: str = ""


class Download(NamedTuple):
    layout: str
    handins: list[Handin]
    notes: list[str]  # On each file that is credited to nobody.


def read_download(source: Path, exclude: Path | None = None, ids: Collection[str] = ()) -> Download:
    """`ids` are those in the platform's gradebook, which settle any doubt about Canvas's names."""
    notes: list[str] = []
    entries = in_natural_order(_entries(source, exclude, notes))
    layout, claims = _layout(list(entries), ids)
    tops = {path.partition("/")[:2] for path in entries}
    if layout == PLAIN and len(tops) == 1 and tops.pop()[1]:  # Everything is in one folder.
        inside = {path.partition("/")[2]: opener for path, opener in entries.items()}
        if (inner := _layout(list(inside), ids))[0] != PLAIN or not source.is_dir():
            entries, (layout, claims) = inside, inner
    handins: dict[tuple[str, str], Handin] = {}
    for path, opener in entries.items():
        if (claim := claims.get(path) or _plain(path)) is None:
            notes.append(f"{path} was left out: it is not code, and no student's name is on it.")
            continue
        handin = handins.setdefault((claim.name, claim.id), Handin(claim.name, claim.id))
        if claim.file in handin.files:
            notes.append(f"{handin.label} has two files called {claim.file}. The later was used.")
        handin.files[claim.file] = opener
        handin.days_late = max(handin.days_late, claim.late)  # Canvas does not say by how much.
        if claim.file_id and without_added_suffix(path).lower().endswith((*CODE, ".zip")):
            handin.attachment = path
    if not handins:
        raise LinregError(
            f"There are no submissions in {source}. Give a folder or zip with one file or "
            "folder for each student."
        )
    return Download(layout, list(handins.values()), notes)


def _entries(source: Path, exclude: Path | None, notes: list[str]) -> dict[str, Opener]:
    try:
        if source.is_dir():
            return folder_entries(source, notes, exclude)
        return zip_entries(source, notes)
    except (zipfile.BadZipFile, FileNotFoundError):
        raise LinregError(
            f"{source} is not a folder or a zip archive. For one file use `linreg-scratch check`."
        ) from None


def _layout(paths: list[str], ids: Collection[str]) -> tuple[str, dict[str, Claim]]:
    """The platform whose naming fits most of the work, and what it says of each file."""
    work = [path for path in paths if _plain(path)]

    def fits(claims: dict[str, Claim]) -> bool:
        return len(claims) > sum(path not in claims for path in work)

    matches = {path: _MOODLE.search(path) for path in paths}
    moodle = {path: Claim(m[1], m[2] or "", m[3]) for path, m in matches.items() if m}
    if fits(moodle):
        return MOODLE, moodle
    canvas = _canvas([path for path in paths if "/" not in path], ids)
    if fits(canvas):
        return ANONYMOUS if all(c.name == "anon" for c in canvas.values()) else CANVAS, canvas
    return PLAIN, {}


def _plain(path: str) -> Claim | None:
    top, nested, rest = path.partition("/")
    if nested:
        return Claim(top, "", rest)
    plain = PurePosixPath(without_added_suffix(path))
    return Claim(plain.stem, "", path) if plain.suffix.lower() in (*CODE, ".zip") else None


def _readings(path: str) -> Iterator[Claim]:
    """name_user_file_rest. The name and the rest may hold numbers too, so there may be several."""
    if m := _ANONYMOUS.fullmatch(path):
        yield Claim("anon", m[2], m[4] or m[5], bool(m[1]), m[3] or "")
        return
    for m in _CANVAS_IDS.finditer(path):
        name = path[: m.start()].removesuffix("_LATE")
        yield Claim(name, m[1], m[3] or m[4], name != path[: m.start()], m[2] or "")


def _canvas(paths: list[str], ids: Collection[str]) -> dict[str, Claim]:
    """The likeliest reading of each name; or none, if they contradict one another."""
    options = {path: found for path in paths if (found := list(_readings(path)))}
    sure = [found[0] for found in options.values() if len(found) == 1]
    owners, sizes = {c[:2] for c in sure}, [_sizes(c) for c in sure if c.file_id and c.id.isdigit()]
    usual = [statistics.median(column) for column in zip(*sizes)]

    def doubt(claim: Claim) -> tuple[bool, bool, float]:
        if not claim.id.isdigit():
            return False, False, 0.0
        odd = math.dist(_sizes(claim), usual) if usual else float(len(claim.id) < 3)
        return claim.id not in ids, claim[:2] not in owners, odd

    claims = {path: min(found, key=doubt) for path, found in options.items()}
    file_ids = [claim.file_id for claim in claims.values() if claim.file_id]
    one_name_each = len({c[:2] for c in claims.values()}) == len({c.id for c in claims.values()})
    return claims if one_name_each and len(set(file_ids)) == len(file_ids) else {}


def _sizes(claim: Claim) -> tuple[int, int]:
    return len(claim.id), len(claim.file_id)
