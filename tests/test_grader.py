"""Verdicts: right code passes, wrong code fails, and a name is never guessed."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from corpus import IMPORTS, PLAIN, RIGHT, WRONG, edited, restyled, solution
from hypothesis import strategies as st

import linreg_scratch as ls
from linreg_scratch.grading import EXERCISES, Assignment, Submission, exercise, grade
from linreg_scratch.grading.assignment import Item
from linreg_scratch.grading.exercises import FORMAT_1
from linreg_scratch.testing import matrices

STORED = Path(__file__).with_name("formats")


def marks(text, *only, name="solution.py", assignment=None):
    content = text if isinstance(text, bytes) else text.encode()
    return {mark.name: mark for mark in grade(Submission(name, content), assignment, only).marks}


def not_passed(text, **options):
    return {
        name: mark.status
        for name, mark in marks(text, **options).items()
        if mark.status != "passed"
    }


def seeded(seed):
    assignment = Assignment.of_everything()
    assignment.seed = seed
    return assignment


@pytest.mark.parametrize("variant", RIGHT)
def test_right_code_passes(variant):
    name = variant.partition("__")[0]
    mark = marks(solution(**restyled(variant)), name, assignment=seeded("private"))[name]
    assert (mark.status, mark.score) == ("passed", 10), mark.output


@pytest.mark.parametrize(
    ("name", "old", "new", "words"), WRONG, ids=[f"{row[0]}-{k}" for k, row in enumerate(WRONG)]
)
def test_wrong_code_fails_and_is_named(name, old, new, words):
    mark = marks(solution(**edited(name, old, new)), name)[name]
    assert mark.status == "failed" and mark.score < 10
    assert any(words in mistake for mistake in mark.mistakes)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_packages_own_answer_obeys_every_law(name):
    exercise = EXERCISES[name]
    for check in exercise.checks:
        for case in (case for seed in ("", "a", "b", "c") for case in check.inputs.cases(seed)):
            check.law(*case, exercise.reference(*case))


def test_distances_that_are_all_zero_are_not_judged_by_their_rounding_error():
    law = EXERCISES["cooks_distance"].checks[0].law
    X, y = np.array([[0], [-3], [3], [4]]), np.array([5, 3, -3, -4])
    law(X, y, np.zeros(4))
    with pytest.raises(AssertionError):
        law(X, y, np.full(4, 1e-9))


def test_one_bug_costs_points_once():
    broken = {
        **edited("back_substitute", "b[i] - R", "b[i] + R"),
        **edited("householder_qr", "return Q, R", "return Q.T, R"),
        **edited("leverage", "axis=1", "axis=0"),
    }
    assert not_passed(solution(**broken)) == dict.fromkeys(broken, "failed")
    assert not_passed(solution(back_substitute="def back_substitute(R, b): ...")) == {
        "back_substitute": "not started"
    }


def test_a_stand_in_follows_the_students_own_conventions():
    full = edited("qr_least_squares", "(Q.T @ y)[:p]", "(Q.T.reshape(len(y), len(y)) @ y)[:p]")
    assert not_passed(
        solution(**full, **edited("householder_qr", "return Q, R", "return Q.T, R"))
    ) == {"householder_qr": "failed"}
    alias = edited("solve", "back_substitute(", "finish(") | edited(
        "back_substitute", "b[i] - R", "b[i] + R"
    )
    assert not_passed(solution("finish = back_substitute", **alias)) == {
        "back_substitute": "failed"
    }


def test_feedback_gives_partial_credit_and_the_line_that_raised():
    whole = edited("back_substitute", "np.zeros(len(b))", "np.zeros_like(b)")
    assert marks(solution(**whole), "back_substitute")["back_substitute"].score == 7.5
    text = solution(**edited("rmse", "y - y_hat", "y - y_hta"))
    line = 1 + text[: text.index("y_hta")].count("\n")
    assert f"solution.py, line {line}:  return np.sqrt" in marks(text, "rmse")["rmse"].output


def test_libraries_may_be_used_at_top_level_to_check_oneself():
    demo = """
import scipy.linalg, matplotlib.pyplot as plt
from sklearn.linear_model import LinearRegression
print(np.linalg.solve(np.eye(2), [1, 2]), scipy.linalg.qr(np.eye(2)))
LinearRegression().fit([[1]], [1])
plt.plot([1]); plt.show()
rmse = rmse(np.ones(2), np.ones(2))
assert False
name = input()
exit()
"""
    assert not_passed(solution(demo)) == {}


@pytest.mark.parametrize(
    "body",
    [
        "try:\n        np.linalg.inv(np.eye(2))\n    except BaseException:\n        pass",
        "stash(np.eye(2))",
        "np.linalg._umath_linalg.inv(np.eye(2))",
        "model.predict(y)",
    ],
)
def test_from_scratch_is_judged_by_the_call(body):
    extra = (
        "from numpy.linalg import *\nstash = eig\nfrom sklearn.linear_model import Ridge\nmodel = "
        "Ridge()"
    )
    mark = marks(solution(extra, **edited("rmse", "return", f"{body}\n    return")), "rmse")["rmse"]
    assert mark.score == 0 and "Not from scratch" in mark.output


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("y_hat):", "y_hat)", "expected ':'"),
        ("def rmse", "defrmse", "SyntaxError"),
        ("return", "print 'here'\n    return", "Missing parentheses"),
        ("return", "print(“here”)\n    return", "curly"),
        ("** 2))", "** 2)", "never closed"),
        ("return", "x = 1\n  return", "IndentationError"),
        ("    return np.sqrt(np.mean((y - y_hat) ** 2))", "", "indented block"),
    ],
)
def test_a_syntax_error_costs_one_exercise_and_shows_its_line(old, new, words):
    result = marks(solution(**edited("rmse", old, new)))
    assert [name for name, mark in result.items() if mark.status != "passed"] == ["rmse"]
    assert words in result["rmse"].output and "solution.py, line " in result["rmse"].output


def test_notebooks_magics_and_encodings():
    cells = [
        "%matplotlib inline\n!pip install nothing\n" + IMPORTS,
        "%%bash\nls -l",
        "%%time\n" + PLAIN["rmse"],
        "print(1 +",
        "np.mean?",
        *PLAIN.values(),
    ]
    notebook = json.dumps(
        {"cells": [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]}
    )
    assert not_passed(notebook, name="work.ipynb") == {}
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert (
            not_passed(
                solution("# Résumé ½ €")
                .replace("\n", "\r\n")
                .replace("    ", "\t")
                .encode(encoding)
            )
            == {}
        )
    for damaged in (b"[1]", b'{"cells": [{"cell_type": "Code", "source": ""}]}'):
        assert "not a Jupyter notebook" in grade(Submission("a.ipynb", damaged)).notes[0]


def test_helper_modules_come_along_and_a_missing_one_is_named(tmp_path):
    main = tmp_path / "solution.py"
    main.write_text(
        "from tools import root\nimport numpy as np\n" + edited("rmse", "np.sqrt", "root")["rmse"]
    )
    assert (
        "No module named 'tools'"
        in grade(Submission.from_file(main), only=["rmse"]).marks[0].output
    )
    (tmp_path / "tools.py").write_text("def root(x):\n    return x ** 0.5")
    assert grade(Submission.from_file(main), only=["rmse"]).score == 10


def test_hidden_inputs_catch_memorizing_and_are_never_shown():
    """This solution knows the public answers, and tries every way of telling what it saw."""
    public = [
        repr(case[0].tolist())
        for check in EXERCISES["rmse"].checks
        for case in check.inputs.cases()
    ]
    spy = f"""if repr(y.tolist()) not in {public}:
        seen.append('SECRET' + repr(y)); print(seen); raise ValueError(seen)
    return"""
    text = solution(
        "seen = []",
        **edited("rmse", "return", spy),
        **edited("r_squared", "", "raise ValueError(seen)"),
    )
    assert marks(text, "rmse")["rmse"].status == "passed"
    result = grade(Submission("solution.py", text.encode()), seeded("private"))
    assert "on a hidden input" in result.to_text() and "SECRET" not in json.dumps(
        result.to_gradescope()
    ).replace("'SECRET' +", "")


def test_an_exercise_that_is_not_visible_shows_no_input():
    assignment = Assignment.read(STORED / "1" / "assignment.toml")
    result = grade(
        Submission(
            "s.py",
            solution(**edited("rmse", "np.sqrt", ""), **edited("solve", "", "return b")).encode(),
        ),
        assignment,
    )
    assert [(t["name"], t["visibility"]) for t in result.to_gradescope()["tests"]][1:] == [
        ("solve", "after_published"),
        ("rmse", "hidden"),
    ]
    assert "np.array" not in json.dumps(result.to_gradescope()) and "rmse" not in result.to_text()


def test_the_same_submission_gets_the_same_result_in_another_process(tmp_path):
    (tmp_path / "s.py").write_text(
        solution(
            **edited("rmse", "return", "return np.random.default_rng().random() + hash('a') % 9 +")
        ),
        encoding="utf-8",
    )
    run = subprocess.run(
        [sys.executable, "-m", "linreg_scratch", "check", "s.py", "--json"],
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    assert json.loads(run.stdout) == grade(Submission.from_file(tmp_path / "s.py")).to_gradescope()
    assert [path.name for path in tmp_path.iterdir()] == ["s.py"]


@pytest.mark.parametrize(
    ("flags", "file"), [([], "solution.py"), (["--notebook"], "solution.ipynb")]
)
def test_starters_read_not_started_and_are_never_overwritten(command, flags, file):
    command("start", "work", *flags)
    path = Path("work", file)
    status, output, _ = command("check", path)
    assert status == 1 and output.count("not started") == 30
    hinted = command("check", path, "solve", "--hint", 2)[1]
    assert "Hint 2 of 3" in hinted and "Hint 3" not in hinted
    path.write_text("mine")
    assert "Kept" in command("start", "work", *flags)[1] and path.read_text() == "mine"


def test_watch_checks_again_on_save(tmp_path):
    path = tmp_path / "s.py"
    path.write_text("def rmse(y, y_hat): pass")
    with subprocess.Popen(
        [sys.executable, "-m", "linreg_scratch", "check", path, "rmse", "--watch"],
        stdout=subprocess.PIPE,
        text=True,
    ) as watcher:
        try:
            assert "not started" in "".join(
                iter(watcher.stdout.readline, f"Watching {path}. Press Ctrl-C to stop.\n")
            )
            path.write_text(solution(), encoding="utf-8")
            assert "passed" in next(line for line in watcher.stdout if line.startswith("rmse"))
        finally:
            watcher.kill()


def test_files_stored_in_format_1_still_open():
    assignment = Assignment.read(STORED / "1" / "assignment.toml")
    assert (assignment.title, assignment.seed, assignment.seconds) == (
        "Homework 3",
        "not-for-students",
        4,
    )
    assert {name: item.points for name, item in assignment.items.items()} == {
        "back_substitute": 5,
        "solve": 12.5,
        "rmse": 2,
    }
    for file in ("solution.py", "solution.ipynb"):
        result = grade(Submission.from_file(STORED / "1" / file), assignment)
        assert [mark.output for mark in result.marks] == ["Not started."] * 3 and not result.notes


def test_the_handout_holds_nothing_private(command):
    command("start", "handout", "--assignment", STORED / "1" / "assignment.toml")
    assert Assignment.read(Path("handout/exercises.toml")).names == ["back_substitute"]
    assert "not-for-students" not in "".join(
        path.read_text(encoding="utf-8") for path in Path("handout").iterdir()
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[exercises]\nrmse = 1", "format = 2"),
        ("format = 3", "Upgrade"),
        ("format = 1\n[exercises]\nrsme = 1", "Did you mean 'rmse'"),
        ("format = 1\nsede = 1", "Did you mean 'seed'"),
        ("format = 1\n[exercises]\nrmse = -1", "points for rmse"),
        ("format = 1\n[exercises]\nrmse = nan", "points for rmse"),
        ("format = 1\n[exercises]\nrmse = {visibility = 'secret'}", "visibility"),
        ("format = 1\ncustom = 'absent.py'", "absent.py"),
        ("format = = 1", "line 1"),
    ],
)
def test_a_bad_assignment_file_is_explained(tmp_path, text, words):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(ls.LinregError, match=words):
        Assignment.read(tmp_path / "a.toml")


def test_the_public_inputs_are_the_same_on_every_version_of_hypothesis_and_numpy():
    cases = EXERCISES["solve"].checks[1].inputs.cases()
    assert [len(b) for _, b in cases] == [1, 1, 2, 2, 2, 2, 2, 2, 2, 4, 4, 4, 9, 11]
    assert sum(int(abs(A).sum()) for A, _ in cases if A.dtype.kind == "i") == 275


def test_an_exercise_of_ones_own():
    @exercise(st.tuples(st.integers(-9, -5), matrices()))
    def shifted(k, X):
        """Return X + k, and k."""
        return X + k, k

    assignment = Assignment({"shifted": Item(shifted, 3)}, seed="private")
    for body, score in [("X + k, [k]", 3), ("X - k, k", 0), ("X + k", 0)]:
        assert (
            marks(f"def shifted(k, X): return {body}", assignment=assignment)["shifted"].score
            == score
        )


def test_a_full_q_with_a_reduced_r_and_unusable_type_hints_are_fair():
    mixed = edited("householder_qr", "return Q, R", "return Q, R[: A.shape[1]]")
    hinted = edited("rmse", "(y, y_hat)", "(y: NotImported, y_hat: NotImported | None)")
    assert not_passed(solution(**mixed, **hinted)) == {}


@pytest.mark.parametrize("file", ["solution.py", "solution.ipynb"])
def test_a_starter_means_the_exercises_of_its_own_format(command, file):
    for folder, names in [("1", FORMAT_1), ("2", list(EXERCISES))]:
        submission = Submission.from_file(STORED / folder / file)
        assert [mark.name for mark in grade(submission).marks] == names
        Path(folder).mkdir()
        Path(folder, file).write_bytes((STORED / folder / file).read_bytes())
        assert f"out of {10 * len(names)}." in command("grade", folder)[1]


def test_a_helper_in_a_format_1_file_is_not_taken_for_a_newer_exercise():
    old = "\n".join(["# (starter format 1)", IMPORTS, *map(PLAIN.get, FORMAT_1), "def lu(): 1 / 0"])
    assert grade(Submission("a.py", old.encode())).to_text().endswith("170 / 170")
