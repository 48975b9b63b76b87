"""Each ready homework, from its handout through each platform to the marks."""

import csv
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from corpus.homework import WRITING, completed

from linreg_scratch.course.lesson import find
from linreg_scratch.grading import Assignment, homework

SLIPS = {  # One wrong answer, the score that it leaves before any marking, and its name.
    "algorithms": ({"count_solutions": "def count_solutions(A, b): return 'one'"}, 90, "FAIL"),
    "analysis": ({"r2": "r2 = fit.rsquared_adj"}, 90, "the adjusted R²"),
    "mixed": ({"best_alpha": "best_alpha = 1"}, 65, "not right"),
}
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,HW (55)\n    Points Possible,,,,,100.00\n"
    '"One, Student",101,,one,S,\n"Two, Student",102,,two,S,\n'
)
MOODLE = (
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed\n"
    "Participant 101,Student One,one@example.edu,Submitted for grading,,100.00,Yes\n"
    "Participant 102,Student Two,two@example.edu,Submitted for grading - 3 hours late,,100.00,Yes\n"
)
NAMES = {
    "Canvas": ["onestudent_101_9001_solution.ipynb", "twostudent_LATE_102_9002_solution.ipynb"],
    "Moodle": [f"Student {n}_assignsubmission_file/solution.py" for n in ("One_101", "Two_102")],
}


def handouts(command, name, roster, *flags):
    """The starters of two students."""
    assert command("start", "hw", "--homework", name)[0] == 0
    Path("roster.csv").write_text(roster)
    flags += ("--roster", "roster.csv") if name == "analysis" else ()
    status, _, errors = command("start", "out", "--assignment", "hw/assignment.toml", *flags)
    assert status == 0, errors
    starters = sorted(Path("out").rglob("solution.*"))
    return starters if name == "analysis" else starters * 2


def uploaded(column):
    with open("grades/upload.csv", encoding="utf-8-sig") as file:
        return [row[column] for row in csv.reader(file)][-2:]


@pytest.mark.parametrize("platform", NAMES)
@pytest.mark.parametrize("name", homework.NAMES)
def test_from_handout_to_upload(command, name, platform):
    roster, flags, column = (CANVAS, ["--notebook"], 5) if platform == "Canvas" else (MOODLE, [], 4)
    starters, (slip, score, words) = handouts(command, name, roster, *flags), SLIPS[name]
    status, output, _ = command("check", starters[0])
    assert status == 1 and "passed" not in output and "failed" not in output
    work = [completed(starters[0]), completed(starters[1], **slip)]
    starters[0].write_text(work[0], encoding="utf-8")
    assert command("check", starters[0])[0] == 0
    with zipfile.ZipFile("download.zip", "w") as archive:
        for file, text in zip(NAMES[platform], work):
            archive.writestr(file, text)

    grade = (
        "grade",
        "download.zip",
        "--assignment",
        "hw/assignment.toml",
        "--gradebook",
        "roster.csv",
    )
    grade += ("--column", "HW") if platform == "Canvas" else ()
    assert command(*grade)[0] == 0
    marks = Path("grades/marks.toml").read_text().replace("per_day = 0", "per_day = 10")
    if name == "mixed":
        assert uploaded(column) == ["", ""]
        assert Path("grades/answers/error_plot.html").read_text("utf-8").count("image/png") == 2
        page = Path("grades/answers/why_it_helps.html").read_text("utf-8")
        assert page.count("&lt;b&gt;variance") == 2 and WRITING not in page
        marks = marks.replace("error_plot]", "error_plot]\n101 = 10\n102 = 10")
        marks, score = marks + "101 = 20\n102 = { score = 15, comment = 'Say why.' }", score + 25
    Path("grades/marks.toml").write_text(marks)
    assert command(*grade)[0] == 0
    assert uploaded(column) == ["100.00", f"{0.9 * score:.2f}"]
    assert Path("grades/marks.toml").read_text() == marks

    with zipfile.ZipFile("grades/feedback.zip") as archive:
        files, second = archive.namelist(), archive.read(archive.namelist()[1]).decode()
    if platform == "Canvas":
        assert files == NAMES[platform]
        second = json.loads(second)["cells"][0]["source"]
    else:
        assert files[1] == "Student Two_102_assignsubmission_file_/feedback.txt"
    assert words in second and "takes 10%" in second and (name != "mixed" or "Say why." in second)


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
@pytest.mark.parametrize("name", homework.NAMES)
def test_through_gradescopes_scripts(command, name):
    """.ci/run also runs setup.sh. Here this interpreter stands in for the environment it makes."""
    starter = handouts(command, name, "Name,SID,Email\nOne,1,one@example.edu\n")[0]
    assert command("gradescope", "--assignment", "hw/assignment.toml")[0] == 0
    zipfile.ZipFile("autograder.zip").extractall("source")
    Path("venv").symlink_to(sys.prefix)
    Path("submission").mkdir()
    Path("submission/solution.py").write_text(completed(starter, **SLIPS[name][0]), "utf-8")
    Path("submission_metadata.json").write_text('{"users": [{"email": "One@example.edu"}]}')
    subprocess.run(["bash", "source/run_autograder"], check=True)
    results = json.loads(Path("results/results.json").read_text())
    assert results["score"] == SLIPS[name][1] and not results["output"]
    assert sum(test["max_score"] for test in results["tests"]) == (70 if name == "mixed" else 100)
    assert name != "mixed" or WRITING in results["tests"][-1]["output"]


@pytest.mark.parametrize("name", homework.NAMES)
def test_a_handout_holds_nothing_private_and_points_into_the_book(command, name):
    folder = handouts(command, name, CANVAS)[0].parent
    assignment = Assignment.read(Path("hw/assignment.toml"))
    text = "".join(path.read_text(encoding="utf-8") for path in folder.iterdir())
    assert re.fullmatch("[0-9a-f]{32}", assignment.seed) and assignment.seed not in text
    solutions = Path("hw/solutions.py").read_text(encoding="utf-8")
    assert not [
        line for line in re.findall(r"return (.{15,})", solutions) if f"return {line}\n" in text
    ]
    for exercise in (item.exercise for item in assignment.items.values() if item.exercise.lesson):
        assert find(exercise.lesson).up_to(exercise.section)[1]
