import configparser
import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from corpus import edited, solution

from linreg_scratch.grading import classroom, gradescope

RIGHT, WRONG = solution(), solution(**edited("rmse", "np.sqrt", ""))
ASSIGNMENT = 'format = 1\ntitle = "HW 1"\nseed = "s"\n[exercises]\nrmse = 4\nr_squared = 6\n'


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def rows(name, **options):
    with open(Path("grades", name), encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **options))


@pytest.fixture
def grade(command):
    def grade(files, *words):
        Path("a.toml").write_text(ASSIGNMENT)
        Path("class.zip").write_bytes(zipped(files))
        return command("grade", "class.zip", "--assignment", "a.toml", *words)

    return grade


def test_a_canvas_download_and_gradebook(grade):
    Path("export.csv").write_text(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),HW 1 (12345)\n,,,,,,Manual "
        "Posting\n    Points Possible,,,,,5,50.00\n"
        '"Doe, Jane",4321,,jd,S,-1,\n"=cmd, Émile",77,,e,S,2,\n"Ex, Cused",5,,x,S,3,EX\n"Ab, '
        'Sent",6,,a,S,4,12\n',
        encoding="utf-8",
    )
    _, output, _ = grade(
        {
            "doejane_LATE_4321_99_solution.py": WRONG,
            "doejane_LATE_4321_100_solution-1.py": RIGHT,
            "de_la_é_77_12_hw_1_2.py": WRONG,
            "excused_5_13_a.py": RIGHT,
            "textonly_8_text.html": "",
            "anon_aB3_14_a.py": WRONG,
        },
        "--gradebook",
        "export.csv",
    )
    assert {row[1]: (row[2], float(row[3])) for row in rows("gradebook.csv")[1:]} == {
        "4321": ("late", 10),
        "77": ("", 6),
        "5": ("", 10),
        "8": ("", 0),
        "aB3": ("", 6),
    }
    assert [row[-2:] for row in rows("upload.csv")[2:]] == [
        ["5", "50.00"],
        ["-1", "50.00"],
        ["2", "30.00"],
        ["3", "EX"],
        ["4", "12"],
    ]
    assert rows("upload.csv")[4][0] == "'=cmd, Émile"
    assert rows("mistakes.csv")[1] == [
        "rmse",
        "this is the mean squared error: the square root is missing",
        "2",
    ]
    assert "textonly 8" in output and "square root" in Path(
        "grades/feedback/de_la_é_77.txt"
    ).read_text(encoding="utf-8")


def test_a_moodle_download_and_worksheet(grade):
    Path("sheet.csv").write_text(
        (
            "\ufeffID;Name;Bewertung;Zuletzt geändert\nTeilnehmer/in11;Zoë "
            "Li;;-\nTeilnehmer/in12;Zoë Li;;-\nTeilnehmer/in13;C;;-\n"
        ),
        encoding="utf-8",
    )
    files = {
        "Zoë Li_11_assignsubmission_file/solution.py": (
            "from helper import *\nimport numpy\ndef rmse(y, f): return h.rmse(y, f)\nimport "
            "helper as h"
        ),
        "Zoë Li_11_assignsubmission_file/helper.py": RIGHT,
        "Zoë Li_12_assignsubmission_file_/work.zip": zipped(
            {"hw/a.py": WRONG, "__MACOSX/hw/._a.py": "x"}
        ),
        "user_C_13_assignsubmission_file_my_work.py": RIGHT,
    }
    assert "--column" in grade(files, "--gradebook", "sheet.csv")[2]
    grade(files, "--gradebook", "sheet.csv", "--column", "Bewertung")
    assert [row[2:] for row in rows("upload.csv", delimiter=";")[1:]] == [
        ["10,00", "-"],
        ["6,00", "-"],
        ["10,00", "-"],
    ]


def test_a_hostile_or_broken_file_costs_nobody_else(grade, tmp_path):
    status, output, _ = grade(
        {
            "=HYPERLINK(1).py": RIGHT,
            "../escaped.py": RIGHT,
            "bomb.py": "#" * 2**25,
            "binary.py": bytes(range(256)),
            "cut.zip": b"PK\x03\x04",
            "deep.py": "x = " + "-" * 50_000 + "1",
            "Ann.py": RIGHT,
            "ann.py": WRONG,
            "roster.csv": "",
        }
    )
    scores = {row[0]: float(row[3]) for row in rows("gradebook.csv")[1:]}
    assert scores == {
        "'=HYPERLINK(1)": 10,
        "bomb": 0,
        "binary": 0,
        "cut": 0,
        "deep": 0,
        "Ann": 10,
        "ann": 6,
    }
    assert (
        status == 0
        and "outside the archive" in output
        and not (tmp_path.parent / "escaped.py").exists()
    )
    assert len({path.name.lower() for path in Path("grades/feedback").iterdir()}) == 7


def test_a_folder_follows_no_links(command):
    for name in ("class/ann", "class/bob"):
        Path(name).mkdir(parents=True)
    Path("class/ann/a.py").write_text(RIGHT, encoding="utf-8")
    Path("class/bob/notes.txt").write_text("")
    Path("class/bob/b.py").symlink_to("../ann/a.py")
    command("grade", "class")
    assert [(row[0], float(row[3])) for row in rows("gradebook.csv")[1:]] == [
        ("ann", 170),
        ("bob", 0),
    ]


def test_an_interrupted_run_resumes_and_spares_edits(grade, monkeypatch):
    files, calls, real = {f"s{k}.py": f"{RIGHT}# {k}" for k in range(4)}, [], classroom.grade

    def counting(*args):
        calls.append(args)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return real(*args)

    monkeypatch.setattr(classroom, "grade", counting)
    assert grade(files, "--jobs", 1)[0] == 130
    assert [row[3] for row in rows("gradebook.csv")[1:4]] == ["10", "10", ""]
    Path("grades/feedback/s0.txt").write_text("Well done!")
    assert grade(files)[0] == 0 and len(calls) == 5
    assert [row[3] for row in rows("gradebook.csv")[1:]] == ["10"] * 4
    assert Path("grades/feedback/s0.txt").read_text() == "Well done!"


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
def test_the_gradescope_zip_runs_in_its_layout(command, tmp_path):
    """.ci/run also runs setup.sh. Here this interpreter stands in for the environment it makes."""
    Path("a.toml").write_text(ASSIGNMENT)
    command("gradescope", "--assignment", "a.toml")
    assert "already exists" in command("gradescope")[2]
    with zipfile.ZipFile("autograder.zip") as archive:
        assert all(
            archive.getinfo(name).external_attr >> 16 & 0o111
            for name in ("setup.sh", "run_autograder")
        )
        archive.extractall("source")
    Path("venv").symlink_to(sys.prefix)
    Path("run_autograder").write_bytes(Path("source/run_autograder").read_bytes())
    Path("submission").mkdir()
    Path("submission/hw.py").write_text(WRONG, encoding="utf-8")
    subprocess.run(["bash", "run_autograder"], check=True)
    results = json.loads(Path("results/results.json").read_text())
    assert [(t["name"], t["status"], t["score"]) for t in results["tests"]] == [
        ("rmse", "failed", 0),
        ("r_squared", "passed", 6),
    ]
    assert os.stat("source").st_mode & 0o077 == 0


def test_gradescope_installs_the_versions_that_we_declare():
    settings = configparser.ConfigParser()
    settings.read(Path(__file__).parents[1] / "setup.cfg")
    assert set(gradescope.REQUIREMENTS) <= set(settings["options"]["install_requires"].splitlines())


def test_a_gradebook_that_has_been_through_a_spreadsheet(grade):
    sheet = "sep=,\nStudent,ID,HW\u00a01 (1)\nPoints\u00a0Possible,,{}\nDoe,4321.0,\n"
    Path("export.csv").write_text(sheet.format("about 20"), encoding="utf-8")
    assert "'about 20'" in grade({"doe_4321_9_a.py": WRONG}, "--gradebook", "export.csv")[2]
    Path("export.csv").write_text(sheet.format(20), encoding="utf-8")
    grade({"doe_4321_9_a.py": WRONG}, "--gradebook", "export.csv")
    assert rows("upload.csv")[-1] == ["Doe", "4321.0", "12.00"]
