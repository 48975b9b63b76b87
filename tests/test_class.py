import csv
import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from corpus import edited, solution

from linreg_scratch.grading import EXERCISES
from linreg_scratch.grading.platforms import classroom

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
    assert {row[1]: (row[2], row[3] and float(row[3])) for row in rows("gradebook.csv")[1:]} == {
        "4321": ("late", 10),
        "77": ("", 6),
        "5": ("", 10),
        "8": ("", ""),
        "aB3": ("", 6),
    }
    assert [row[-2:] for row in rows("upload.csv")[2:]] == [
        ["5", "50.00"],
        ["-1", "50.00"],
        ["2", "30.00"],
        ["3", "EX"],
        ["4", "12"],
    ]
    assert rows("upload.csv")[4][0] == "=cmd, Émile"  # It goes back as the platform wrote it.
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
    assert "--column" in grade(files, "--gradebook", "sheet.csv")[2]  # It has no maximum to go by.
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
    scores = {row[0]: row[3] and float(row[3]) for row in rows("gradebook.csv")[1:]}
    assert scores == {
        "'=HYPERLINK(1)": 10,
        "bomb": "",
        "binary": "",
        "cut": "",
        "deep": "",
        "Ann": 10,
        "ann": 6,
    }
    assert (
        status == 0
        and "outside the archive" in output
        and not (tmp_path.parent / "escaped.py").exists()
    )
    assert len({path.name.lower() for path in Path("grades/feedback").iterdir()}) == 7


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_folder_follows_no_links(command):
    for name in ("class/ann", "class/bob"):
        Path(name).mkdir(parents=True)
    Path("class/ann/a.py").write_text(RIGHT, encoding="utf-8")
    Path("class/bob/notes.txt").write_text("")
    Path("class/bob/b.py").symlink_to("../ann/a.py")
    command("grade", "class")
    assert [(row[0], row[3] and float(row[3])) for row in rows("gradebook.csv")[1:]] == [
        ("ann", 170),
        ("bob", ""),
    ]


def test_an_interrupted_run_resumes_and_spares_edits(grade, monkeypatch):
    files, calls, real = {f"s{k}.py": f"{RIGHT}# {k}" for k in range(4)}, [], classroom.grade_files

    def counting(*args, **options):
        calls.append(args)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return real(*args, **options)

    monkeypatch.setattr(classroom, "grade_files", counting)
    assert grade(files, "--jobs", 1)[0] == 130
    assert [row[3] for row in rows("gradebook.csv")[1:4]] == ["10", "10", ""]
    Path("grades/feedback/s0.txt").write_text("Well done!")
    assert grade(files)[0] == 0 and len(calls) == 5
    assert [row[3] for row in rows("gradebook.csv")[1:]] == ["10"] * 4
    assert Path("grades/feedback/s0.txt").read_text() == "Well done!"


def test_a_gradebook_that_has_been_through_a_spreadsheet(grade):
    sheet = "sep=,\nStudent,ID,HW\u00a01 (1)\nPoints\u00a0Possible,,{}\nDoe,4321.0,\n"
    Path("export.csv").write_text(sheet.format("about 20"), encoding="utf-8")
    assert "'about 20'" in grade({"doe_4321_9_a.py": WRONG}, "--gradebook", "export.csv")[2]
    Path("export.csv").write_text(sheet.format(20), encoding="utf-8")
    grade({"doe_4321_9_a.py": WRONG}, "--gradebook", "export.csv")
    assert rows("upload.csv")[-1] == ["Doe", "4321.0", "12.00"]


def totals():
    return {row[0]: row[3] and float(row[3]) for row in rows("gradebook.csv")[1:]}


@pytest.mark.parametrize(
    "names",
    [
        ["first_2027_01_hw1.py", "second_2027_01_hw1.py"],
        ["first_2027_10_hw1.py", "second_2027_11_hw1.py"],
        ["first_1111_2027_hw1.py", "second_2222_2027_hw1.py"],
        ["ann_12_34_hw.py", "ann.py", ".bo.py"],
    ],
)
def test_names_that_only_resemble_canvas_are_one_student_each(grade, names):
    _, output, _ = grade(dict(zip(names, [RIGHT, WRONG, RIGHT])))
    assert "plain names" in output
    assert totals() == dict(zip((name[:-3] for name in names), [10, 6, 10]))


CANVAS = (
    "Student,ID,SIS User ID,Section,HW 1 (55)\n    Points Possible,,,,20.00\n"
    '"Lee, Ann",101,,S,\n"Ng, Bo",102,,S,3.00\n"Ox, Cy",103,,S,N/A\n"Pi, Di",104,,S,9.00\n'
    '"Qu, Ed",105,,S,7.00\n'
)


@pytest.fixture
def upload(grade):
    def upload(files, sheet, *words):
        Path("sheet.csv").write_bytes(sheet.encode())
        status, output, errors = grade(files, "--gradebook", "sheet.csv", *words)
        return status, output + errors

    return upload


def test_canvas_groups_stay_apart_and_the_other_members_are_listed(upload):
    files = {"team_2_101_9001_a.py": RIGHT, "lab_2_102_9002_a.py": WRONG}
    _, output = upload(files, CANVAS)
    assert totals() == {"team_2": 10, "lab_2": 6}
    assert [row[-1] for row in rows("upload.csv")[2:]] == ["20.00", "12.00", "N/A", "9.00", "7.00"]
    assert "other members" in output and "Ox, Cy; Pi, Di; Qu, Ed" in output


def test_no_mark_is_replaced_in_silence_or_by_a_zero(upload):
    files = {
        "ngbo_102_9002_a.py": RIGHT,
        "oxcy_103_9003_a.py": RIGHT,
        "pidi_104_link.html": "<a>",
        "qued_105_9004_a.py": "def RMSE(y, f): return 1",
    }
    status, output = upload(files, CANVAS)
    assert [row[-1] for row in rows("upload.csv")[2:]] == ["", "20.00", "N/A", "9.00", "7.00"]
    for words in ("Ng, Bo had 3.00", "Ox, Cy keeps N/A", "pidi 104: Not graded", "Qu, Ed keeps 7"):
        assert words in output
    assert status == 0 and upload({"pidi_104_link.html": ""}, CANVAS)[0] == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("anon_aB3xZ_9001_a.py", "anonymous"),
        ("Ann Lee_101_assignsubmission_file/a.py", "Nothing can be filled in"),
        ("someone_999_9001_a.py", "Nothing can be filled in"),
    ],
)
def test_a_download_that_cannot_fill_the_gradebook_is_refused(upload, name, words):
    status, output = upload({name: RIGHT}, CANVAS)
    assert status == 2 and words in output and not Path("grades").exists()


def worksheet(*people, heading="Identifier,Full name,Status,Group,Grade,Maximum grade,Comments"):
    lines = (f"Participant {k},{name},Submitted,{rest}" for k, name, rest in people)
    return "\r\n".join([heading, *lines]) + "\r\n"


def test_each_member_of_a_moodle_team_gets_their_own_teams_mark(upload):
    teams = [(6, "Ann", "Team A"), (7, "Bob", "Team B"), (8, "Cy", "Team A"), (9, "Di", "Team B")]
    files = {
        "Team A_7_assignsubmission_file/a.py": RIGHT,
        "Team B_8_assignsubmission_file/a.py": WRONG,
        "Default group_assignsubmission_file/a.py": RIGHT,
    }
    _, output = upload(files, worksheet(*((k, n, f"{t},,100.00,") for k, n, t in teams)))
    assert [row[4] for row in rows("upload.csv")[1:]] == ["100.00", "60.00", "100.00", "60.00"]
    assert "no row clearly fits: Default group" in output
    assert upload(files, worksheet(*((k, n, ",,100.00,") for k, n, _ in teams)))[0] == 2


def test_the_rest_of_a_moodle_worksheet_is_unchanged(upload):
    sheet = worksheet(
        (6, "Ann", ',,100.00,"- good start\r\n- see me"'),
        (9, "Di", ",90.00,100.00, +1 for effort"),
        (11, ".Fi", ",,100.00,=)"),
    )
    files = {
        "Team A-Ann_6_assignsubmission_file/a.py": RIGHT,
        "Participant_9_assignsubmission_onlinetext/onlinetext.html": "",
        ".Fi_11_assignsubmission_file/a.py": RIGHT,
    }
    upload(files, sheet)
    expected = sheet.replace(",,100.00", ",100.00,100.00")
    assert Path("grades/upload.csv").read_bytes().decode() == expected


def test_a_moodle_worksheet_in_another_language_or_with_a_scale(upload):
    files = {"Ann_6_assignsubmission_file/a.py": RIGHT}
    upload(files, 'ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in6,Ann,Ja,,"24,00"\n')
    assert rows("upload.csv")[1][3:] == ["24,00", "24,00"]
    status, output = upload(files, worksheet((6, "Ann", ',,"Not yet\nCompetent",')))
    assert status == 2 and "scale" in output


def test_an_output_that_is_held_open_does_not_end_the_run(grade, monkeypatch):
    grade({"ann.py": RIGHT})
    replace = Path.replace

    def as_on_windows(self, target):
        if target.name == "gradebook.csv":
            raise PermissionError(13, "Access is denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    status, output, _ = grade({"ann.py": WRONG})
    assert status == 0 and "gradebook.2.csv" in output and rows("gradebook.2.csv")[1][3] == "6.0"


@pytest.mark.parametrize("reader", ["float(open(PATH).read())", "polars.read_csv(PATH).columns[0]"])
def test_a_cached_mark_depends_on_the_instructors_data(command, reader):
    Path("mine.py").write_text(
        "import polars\nfrom hypothesis import strategies as st\n"
        "from linreg_scratch.grading import exercise\n"
        f"PATH = 'factor.csv'\nFACTOR = float({reader})\n"
        "@exercise(st.integers(1, 9))\ndef scaled(x):\n    'Scale it.'\n    return FACTOR * x\n"
    )
    Path("a.toml").write_text("format = 1\ncustom = 'mine.py'\n[exercises]\nscaled = 1")
    Path("class.zip").write_bytes(zipped({"ann.py": "def scaled(x): return 3 * x"}))
    for factor, score in [(2, 0), (3, 1)]:
        Path("factor.csv").write_text(f"{factor}\n")
        command("grade", "class.zip", "--assignment", "a.toml")
        assert totals() == {"ann": score}


def test_marks_do_not_depend_on_the_load_and_time_outs_are_listed(command):
    """Each call takes a fixed share of the processor time allowed, whatever the machine."""
    calls = sum(len(check.inputs.cases()) for check in EXERCISES["rmse"].checks)
    burn = f"end = time.process_time() + {0.5 / calls}\n    while time.process_time() < end: pass"
    slow = solution("import time", **edited("rmse", "return", f"{burn}\n    return"))
    files = {f"s{k}.py": f"{slow}# {k}" for k in range(6)}
    files["loop.py"] = solution(**edited("rmse", "", "while True: pass"))
    Path("a.toml").write_text("format = 1\nseconds = 1.5\n[exercises]\nrmse = 4")
    Path("class.zip").write_bytes(zipped(files))
    words = "grade", "class.zip", "--assignment", "a.toml"
    assert "loop: Ran out of time: rmse" in command(*words, "--jobs", 1)[1]
    alone = totals()
    shutil.rmtree("grades")
    spin = [sys.executable, "-S", "-c", "while True: pass"]
    hogs = [subprocess.Popen(spin) for _ in range(4 * os.cpu_count())]
    try:
        command(*words, "--jobs", 7)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert totals() == alone == {"loop": 0, **{f"s{k}": 4 for k in range(6)}}
