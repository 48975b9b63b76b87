"""Work that Python or Jupyter would run gets its marks, and a zero always has its reason."""

import io
import json
from functools import partial

import pytest
from corpus import edited, solution
from hypothesis import strategies as st

from linreg_scratch.grading import EXERCISES, Assignment, Submission, exercise, grade, starter
from linreg_scratch.grading.assignment import Item
from linreg_scratch.grading.platforms.archives import in_natural_order
from linreg_scratch.grading.platforms.handin import Handin, grade_files

NUMPY = "import numpy as np\n"
RMSE = "def rmse(y, f):\n    return np.sqrt(np.mean((y - f) ** 2))\n"
POWER, WRONG = RMSE.replace("** 2", "** TWO"), NUMPY + RMSE.replace("np.sqrt", "")
STUB = "def rmse(y, f):\n    raise NotImplementedError\n"


def notebook(*cells):
    cells = [cell if isinstance(cell, tuple) else ("code", cell) for cell in cells]
    return json.dumps({"cells": [{"cell_type": kind, "source": text} for kind, text in cells]})


def graded(files, *names):
    contents = {name: t if isinstance(t, bytes) else t.encode() for name, t in files.items()}
    opened = in_natural_order({name: partial(io.BytesIO, c) for name, c in contents.items()})
    assignment = Assignment({name: Item(EXERCISES[name]) for name in names or ["rmse"]})
    return grade_files(*Handin("ann", files=opened).read(), assignment)


@pytest.mark.parametrize(
    "cells",
    [
        [" import numpy as np\n TWO = 2", POWER],
        [">>> import numpy as np\n>>> if True:\n...     TWO = 2", POWER],
        ["In [1]: import numpy as np", RMSE],
        [NUMPY + "%time TWO = 2", POWER],
        [NUMPY + "TWO = %time 1 + 1", POWER],
        ["\n%%capture\n" + NUMPY + "files = !ls \\\n  -l\nTWO = 2", POWER],
        [
            "%%writefile mine.py\n" + NUMPY,
            "%%writefile -a mine.py\n" + RMSE,
            "from mine import rmse",
        ],
        ["%%file mine.py\n" + NUMPY + RMSE, "%run mine.py"],
        ["%%writefile two.txt\n2", NUMPY + "TWO = np.loadtxt('two.txt')", POWER],
    ],
    ids=range(9),
)
def test_ipythons_syntax(cells):
    result = graded({"hw.ipynb": notebook(*cells)})
    assert result.score == 10, result.to_text()


THREADS = """from concurrent.futures import ThreadPoolExecutor
def rmse(y, f):
    with ThreadPoolExecutor(4) as pool:
        return np.sqrt(np.mean(list(pool.map(np.square, y - f))))
"""


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.py": f"# coding: shift_jis\n{NUMPY}二 = 2\n{POWER}".replace("TWO", "二").encode(
                "sjis"
            )
        },
        {"a-1.py": NUMPY + "from helpers import TWO\n" + POWER, "helpers-1.py": "TWO = 2"},
        {"a.py": "from lib.t import *\n" + POWER, "lib/t (2).py": NUMPY + "TWO = 2"},
        {"solution.py": NUMPY + RMSE, "solution_old.py": WRONG, "z backup/solution.py": WRONG},
        {"solution.py": WRONG, "solution-1.py": NUMPY + RMSE},
        {"hw.ipynb": notebook(STUB), "Copy of hw.ipynb": notebook(NUMPY, RMSE)},
        {"a.py": NUMPY + RMSE, "demo.py": "rmse = 3.2"},
        {"solution.py.txt": NUMPY + RMSE},
        {"hw.ipynb.json": notebook(NUMPY, RMSE)},
        {"a.py": NUMPY + "TWO = np.loadtxt('data/k.csv')\n" + POWER, "data/k.csv": "2"},
        {"a.py": NUMPY + THREADS},
        {"a.py": "import missing, numpy as np\n" + RMSE},
        {
            "a.py": POWER
            + "if __name__ == '__main__':\n  import numpy as np\n  k = 1\n  TWO = 2 * k"
        },
        {"a.py": NUMPY + RMSE + "if __name__ == '__main__':\n  np = 0\n  while True: pass"},
    ],
    ids=range(14),
)
def test_files_as_students_hand_them_in(files):
    result = graded(files)
    assert result.score == 10 and not result.timed_out, result.to_text()


def test_answers_may_be_spread_over_several_files():
    second = "def r_squared(y, f):\n    return 1 - (rmse(y, f) / y.std()) ** 2"
    assert graded({"part1.py": NUMPY + RMSE, "part2.py": second}, "rmse", "r_squared").score == 20


def test_rival_answers_are_listed_for_a_person():
    assert graded({"a.py": WRONG, "b.py": WRONG}).attention == ["b.py was graded, not a.py."]


def test_check_finds_the_same_data_and_helpers(tmp_path):
    text = NUMPY + "from tools import ONE\nTWO = ONE * np.loadtxt('k.csv')\n" + POWER
    for name, content in {"a.py": text, "k.csv": "2", "tools (1).py": "ONE = 1"}.items():
        (tmp_path / name).write_text(content)
    assert grade(Submission.from_file(tmp_path / "a.py"), only=["rmse"]).score == 10


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([NUMPY + RMSE.replace("rmse", "RMSE")], "called RMSE"),
        ([STUB, NUMPY + RMSE.replace("rmse", "compute_rmse")], "called compute_rmse"),
        ([STUB, ("markdown", RMSE)], "cell 2, which is not run"),
        ([NUMPY + RMSE, STUB], "a later stub"),
        (["class Metrics:\n    def rmse(y, f): return 1"], "inside Metrics"),
        (["x = 1\n# def rmse(y, f):"], "commented out"),
        (["x = 1", "%%writefile mine.py\n" + RMSE], "Import it"),
        (["from missing import np\n" + RMSE], "No module named 'missing'"),
    ],
    ids=range(8),
)
def test_a_zero_has_its_reason(cells, words):
    result = graded({"hw.ipynb": notebook(*cells)})
    assert result.score == 0 and words in result.to_text() and "no cost" not in result.to_text()


@pytest.mark.parametrize(
    ("name", "old", "new", "names"),
    [
        ("cooks_distance", "", "return numpy.zeros(len(y))", []),
        ("leverage", "", "raise ValueError('oops')", []),
        ("qr_least_squares", "return", "assert np.linalg.cond(X) < 1e5\n    return", ["`assert`"]),
        ("solve", "return", "assert abs(A).max() > 1e-12\n    return", ["units"]),
    ],
)
def test_no_mistake_is_named_without_evidence(name, old, new, names):
    (mark,) = graded({"a.py": solution(**edited(name, old, new))}, name).marks
    assert mark.score < 10 and len(mark.mistakes) == len(names)
    assert all(words in found for words, found in zip(names, mark.mistakes))


@pytest.mark.parametrize("inputs", [st.just(3), st.sampled_from([3, 4]), st.integers()])
@pytest.mark.parametrize("visibility", ["visible", "hidden"])
def test_the_answer_to_a_fixed_question_is_never_shown(inputs, visibility):
    @exercise(inputs)
    def secret(k):
        """Work it out."""
        return 987.25

    items = {"secret": Item(secret, 1, visibility), "rmse": Item(EXERCISES["rmse"])}
    assignment = Assignment(items, seed="s")
    borrower = "def secret(k): return 0\ndef rmse(y, f): print(secret(3)); return secret(3)"
    result = grade(Submission("a.py", borrower.encode()), assignment)
    shown = starter.script(assignment, "a.py") + json.dumps(result.to_gradescope())
    assert result.score == 0 and "987" not in shown
