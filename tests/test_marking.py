"""What a person adds: marks for written and plotted answers, overrides, lateness, and a look."""

import base64
import json
import re
from pathlib import Path

import pytest
from corpus import PLAIN, restyled

import linreg_scratch as ls
from linreg_scratch.grading import Assignment, Submission, grade

ASSIGNMENT = """format = 2
[exercises]
solve = 6
why = { points = 4, written = "Why <not>?" }
"""
SOLVE = "import numpy as np\n" + PLAIN["back_substitute"] + "\n" + PLAIN["solve"]


@pytest.fixture
def grade_class(command):
    def run(files=(), marks=None):
        Path("a.toml").write_text(ASSIGNMENT)
        Path("class").mkdir(exist_ok=True)
        for name in files:
            Path("class", name).write_text(files[name], encoding="utf-8")
        if marks is not None:
            Path("marks.toml").write_text(f"format = 1\n{marks}", encoding="utf-8")
        own = () if marks is None else ("--marks", "marks.toml")
        return "".join(command("grade", "class", "--assignment", "a.toml", *own)[1:])

    return run


def totals():
    lines = Path("grades/gradebook.csv").read_text("utf-8").splitlines()[1:]
    return [cell and float(cell) for cell in (line.split(",")[3] for line in lines)]


def test_marks_overrides_and_lateness_survive_a_regrade(grade_class):
    files = {
        "ann_1001_9001_a.py": f"{SOLVE}\nwhy = '</p><script>alert(1)</script>'",
        "bo_LATE_1002_9002_a.py": f"{SOLVE}\nwhy = f'Because {{1 + 1}}.'",
        "cy_LATE_1003_9003_a.py": "why = 'No code.'",
        "di_1004_9004_a.py": SOLVE,
        "ed_1005_text.html": "",
    }
    output = grade_class(files)
    assert totals() == ["", "", "", 6, ""] and "di 1004: No answer was found to why" in output
    page = Path("grades/answers/why.html").read_text("utf-8")
    assert page.count("<script>") == 1 and "Because 2." in page and "&lt;not&gt;" in page
    marks = """
        late = { percent_per_day = 25, days = { 1003 = 0, di = 2 } }
        marks.why = { 1001 = 4, "bo 1002" = 2, cy = 1, zed = 1 }
        marks.solve = { cy = { score = 3, comment = "Shown on paper." } }
        marks.total = { ed = 7 }
    """
    output = grade_class(marks=marks)
    assert totals() == [10, 6, 4, 3, 7] and "not in the download: zed" in output
    assert "one day late, since Canvas does not say how late: bo 1002." in output
    assert "Shown on paper." in Path("grades/feedback/cy_1003.txt").read_text("utf-8")
    output = grade_class({"ann_1001_9001_a.py": "why = 'Second thoughts.'"}, marks)
    assert totals() == [4, 6, 4, 3, 7] and "why has changed since you marked it" in output


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ("marks.why.ann = 5", "from 0 to 4"),
        ("marks.why.ann = '3'", "without quotes"),
        ("marks.wy.ann = 1", "Did you mean 'why'"),
        ("marks.why = 1", "must be a table"),
        ("marks.why = { ann = 1, 1001 = 2 }", "named twice"),
        ("marks.why.bo = 1", "could be any of"),
        ("late.percent = 1", "percent_per_day"),
        ("marks.why.ann = 1,5", "line 2"),
    ],
)
def test_a_bad_file_of_marks_is_explained_before_any_grading(grade_class, marks, words):
    files = dict.fromkeys(["ann_1001_9001_a.py", "bo_1002_9002_a.py", "bo_1003_9003_a.py"], SOLVE)
    assert words in grade_class(files, marks) and not Path("grades").exists()


def test_work_that_differs_only_in_names_and_comments_is_listed(grade_class):
    disguised = re.sub(r"\bM\b", "augmented", SOLVE).replace("pivot", "best")
    disguised = disguised.replace("):\n", "):  # Mine.\n", 1).replace(
        "(A, b):", '(A, b):\n    "Solve."'
    )
    other = "import numpy as np\n" + restyled("solve__gauss_jordan_scaled")["solve"]
    files = {"ann.py": SOLVE + "\nwhy = 'a'", "bo.py": disguised + "\nwhy = 'b'", "cy.py": other}
    files |= dict.fromkeys(["di.py", "ed.py"], "def solve(A, b):\n    return b")
    assert "names and comments: ann, bo." in grade_class(files)
    assert list(ls.read_csv("grades/similar.csv")["student"]) == ["ann", "bo"]


def answers(tmp_path, *cells):
    (tmp_path / "a.toml").write_text(ASSIGNMENT + "a = { plot = 'A.' }\nb = { plot = 'B.' }")
    notebook = json.dumps({"cells": cells}).encode()
    result = grade(Submission("a.ipynb", notebook), Assignment.read(tmp_path / "a.toml"))
    return {mark.name: mark.answer for mark in result.marks}


def cell(kind, source, **more):
    return {"cell_type": kind, "source": source, **more}


def test_answers_in_a_notebook(tmp_path):
    saved = base64.b64encode(b"\x89PNG\r\n saved").decode()
    found = answers(
        tmp_path,
        cell("markdown", "**Answer to `why`:** First,\n\nWrite your answer here."),
        cell("markdown", "and second."),
        cell("markdown", "## `a` (10 points)\n\nA."),
        cell("code", "import matplotlib.pyplot as plt\na, ax = plt.subplots()\nplt.plot([1, 2])"),
        cell("code", "b = failing()", outputs=[{"data": {"image/png": saved + "\n"}}]),
    )
    assert found["why"].split() == ["First,", "and", "second."] and found["b"] == saved
    later = cell("code", "plt.plot([5, 0])\nb, ax = plt.subplots()")
    first = cell("code", "import matplotlib.pyplot as plt\na = plt.plot([1, 2])")
    assert answers(tmp_path, first, later) == {"solve": "", "why": "", "a": found["a"], "b": ""}


def test_a_plot_drawn_in_the_next_cell_is_found(tmp_path):
    stub = "import matplotlib.pyplot as plt\n{}, ax = plt.subplots()"
    cells = stub.format("a"), stub.format("b"), "plt.plot([1, 2])"
    found = answers(tmp_path, *(cell("code", source) for source in cells))
    assert found["b"] and not found["a"]


def test_someone_who_handed_in_nothing_can_be_given_a_total(grade_class, command):
    Path("sheet.csv").write_text("Student,ID,HW\nPoints Possible,,10\nAnn,1001,\nBo,1002,\n")
    grade_class({"ann_1001_9001_a.py": SOLVE}, "marks.total.1002 = 7")
    own = "--marks", "marks.toml", "--gradebook", "sheet.csv", "--column", "HW"
    command("grade", "class", "--assignment", "a.toml", *own)
    assert Path("grades/upload.csv").read_text().split()[-2:] == ["Ann,1001,6.00", "Bo,1002,7.00"]
