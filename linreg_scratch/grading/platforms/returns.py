"""Feedback in the zip that a platform takes back.

Canvas finds the student and their file from the numbers in the name that it gave, and shows ours
under the name of theirs. So the text is dressed as a file of that kind. Moodle splits a folder's
name at its underscores, and takes the second part as the participant or team.
"""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Mapping

from .downloads import CANVAS, MOODLE
from .handin import Handin

HOW_TO_UPLOAD = {CANVAS: "Re-Upload Submissions", MOODLE: "Upload multiple feedback files in a zip"}


def moodle_folder(name: str, number: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", name))
    return f"{words}_{number}_assignsubmission_file_"


def feedback_zip(platform: str, feedback: Iterable[tuple[Handin, str]]) -> bytes:
    files = {}
    for student, text in feedback:
        if platform == MOODLE and student.id:
            files[f"{moodle_folder(student.name, student.id)}/feedback.txt"] = text.encode()
        elif platform == CANVAS and student.attachment:
            files[student.attachment] = _dressed(student.attachment.lower(), text)
    return _zipped(files)


def _dressed(name: str, text: str) -> bytes:
    if name.endswith(".zip"):
        return _zipped({"feedback.txt": text.encode()})
    if name.endswith(".ipynb"):
        cell = {"cell_type": "raw", "metadata": {}, "source": text}
        text = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    elif name.endswith(".py"):
        text = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
    return text.encode()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():  # With no date, so that the same files give the same zip.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
