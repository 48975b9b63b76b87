"""An instructor's own exercises: what they carry, their proof, their handout and their data."""

import json
import re
import zipfile
from pathlib import Path
from textwrap import dedent

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import linreg_scratch as ls
from linreg_scratch.grading import Assignment, Submission, grade
from linreg_scratch.grading.comparison import Tolerance, checks_for, unsealed
from linreg_scratch.grading.runner.child import wire
from linreg_scratch.testing import Violation

TOP = """\
from pathlib import Path
import numpy as np, pandas as pd, linreg_scratch as ls
from hypothesis import strategies as st
from linreg_scratch.grading import exercise, personal, variable
from linreg_scratch.testing import regression_problems
"""


@pytest.fixture
def assign(command):
    def assign(code, exercises, settings=""):
        Path("mine.py").write_text(TOP + dedent(code), encoding="utf-8")
        text = f"format = 2\nseed = 's'\ncustom = 'mine.py'\n{settings}\n[exercises]\n{exercises}"
        Path("a.toml").write_text(text, encoding="utf-8")
        return Assignment.read(Path("a.toml"))

    return assign


def graded(code, assignment, name="a.py"):
    return {m.name: m for m in grade(Submission(name, dedent(code).encode()), assignment).marks}


def passes(checks, actual):
    try:
        checks.check(actual, "")
    except Violation:
        return False
    return True


FRAME = pd.DataFrame(
    {
        "x": [1.5, np.nan],
        "g": pd.Categorical(["b", "a"], ["b", "a", "c"]),
        "t": pd.to_datetime(["2020-01-01", None]),
        "s": ["u", None],
    },
    index=["p", "q"],
)


@pytest.mark.parametrize(
    "value",
    [
        FRAME,
        FRAME["x"],
        FRAME.set_index(["g", "s"], append=True)[["x"]].iloc[:1],
        pl.DataFrame({"x": [1, 2], "s": ["a", "b"]}),
        ls.Table({"x": [1.0, 2.0], "s": ["a", "b"]}),
        {"a": {1, 2}, 3: [None, "x" * 5000, np.nan], (1, 2): np.array(["a", "bc"])},
    ],
    ids=range(6),
)
def test_plain_data_arrives_as_it_left(value):
    arrived = wire.decode(json.loads(wire.packed(value)))
    assert type(arrived) is type(value) and wire.packed(arrived) == wire.packed(value)
    assert "opaque" not in wire.packed(value) and str(arrived) == str(value)


MONTHS = pd.Series([5, 7], pd.Index([1, 2], name="month"))
SERIES = pd.Series([1.0, 2.0], ["a", "b"])


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (np.nan, [float("nan")], [0, None, np.inf]),
        ("weight", [" weight\n", np.str_("weight")], ["Weight", None, 1, ["weight"]]),
        ({"rss": 1e9, "r2": 0.7}, [{"r2": 0.7, "rss": 1e9}], [{"rss": 1e9, "r2": 0.8}, [1e9, 0.7]]),
        ({"mean": 1e-17, "sd": 1.0}, [{"mean": 0, "sd": 1}], [{"sd": 1}, {"mean": 1e-6, "sd": 1}]),
        (SERIES, [SERIES[::-1], {"a": 1, "b": 2}, [1, 2]], [SERIES.set_axis(["b", "a"]), [2, 1]]),
        (pd.Series([3, 4], [7, 9]), [pd.Series([3, 4]), [3, 4]], [pd.Series([4, 3], [9, 7])]),
        (
            FRAME,
            [FRAME[::-1], FRAME.iloc[:, ::-1]],
            [FRAME.fillna({"x": 0}), FRAME.drop(columns="s")],
        ),
        (
            MONTHS,
            [MONTHS[::-1], {2: 7, 1: 5}],
            [MONTHS.reset_index(drop=True), MONTHS.set_axis([2, 1])],
        ),
        (pd.Timestamp("2020-01-02"), ["2020-01-02", np.datetime64("2020-01-02")], ["2020-01-03"]),
        (
            pd.Series([1, 2], ["Intercept", "C(g)[T.b]"]),
            [{"g[T.b]": 2, "const": 1}],
            [{"g": 2, "const": 1}],
        ),
        (
            pd.DataFrame({"a": [1, 2], "b": [3, 4]}),
            [np.array([[1, 3], [2, 4]])],
            [np.array([[1, 2], [3, 4]])],
        ),
        ((1, 2), [np.array([[1, 2]])], [np.array([[2, 1]])]),
        (False, [0, np.False_], [True, "False"]),
        ({"a", "b"}, [["b", "a"]], [{"a"}, "ab"]),
        (["a", "b"], [("a", "b"), pd.Index(["a", "b"])], [["b", "a"], "ab"]),
        (np.array([1, np.nan]), [[1, np.nan], pd.Series([1, None])], [[1, 0], [np.nan, np.nan]]),
    ],
    ids=range(16),
)
def test_what_counts_as_the_same_result_sealed_or_not(expected, right, wrong):
    checks = checks_for(expected, Tolerance())
    for form in (checks, unsealed(json.loads(json.dumps(checks.sealed("salt"))))):
        verdicts = [passes(form, wire.decode(wire.encode(v))) for v in (expected, *right, *wrong)]
        assert verdicts == [True] * (1 + len(right)) + [False] * len(wrong)


@given(st.floats(-1e6, 1e6), st.floats(-3, 3).filter(lambda x: abs(abs(x) - 1) > 0.01))
def test_a_seal_keeps_an_absolute_tolerance(answer, off):
    sealed = unsealed(checks_for(answer, Tolerance(within=0.005)).sealed("salt"))
    assert passes(sealed, answer + 0.005 * off) == (abs(off) < 1)


ANALYSIS = """
from sklearn.linear_model import LinearRegression
import statsmodels.formula.api as smf
DATA = pd.read_csv(Path(__file__).with_name("cars.csv"))
SAMPLES = st.integers(0, 999).map(lambda k: DATA.sample(12, random_state=k))

@exercise(SAMPLES)
def by_origin(cars, column="mpg"):
    "Return each origin's count, mean and deviation."
    return cars.groupby("origin")[column].agg(["count", "mean", "std"])

PROBLEMS = regression_problems(extra_rows=(2, 5), condition=(0, 1))

@exercise(PROBLEMS, allowed=["scikit-learn"], members=["predict", "coef_"])
class Model:
    "Fit without an intercept."
    def fit(self, X, y):
        self.coef_ = LinearRegression(fit_intercept=False).fit(X, y).coef_
    def predict(self, X):
        return X @ self.coef_

@variable(allowed=["statsmodels", "pandas"])
def params():
    "Set params."
    return smf.ols("mpg ~ weight + C(origin)", DATA).fit().params

@variable(within=0.001)
def r2():
    "Set r2."
    return smf.ols("mpg ~ weight", DATA).fit().rsquared
"""
ANSWERS = """
import numpy as np, pandas as pd, statsmodels.api as sm
from sklearn.linear_model import LinearRegression
cars = pd.read_csv("cars.csv")
cars.plot.scatter("weight", "mpg")
def by_origin(cars, column="mpg"):
    return cars.groupby("origin")[column].describe()[["std", "mean", "count"]]
class Model(LinearRegression):
    def __init__(self):
        super().__init__(fit_intercept=False)
if __name__ == "__main__":
    fit = sm.formula.ols("mpg ~ C(origin) + weight", cars).fit()
    fit.summary()
    params = fit.params
r2 = 0.692
r2 = ...
def normal_equations(X, y):
    return LinearRegression(fit_intercept=False).fit(X, y).coef_
def solve(A, b):
    return np.linalg.inv(A) @ b
"""


def test_an_ordinary_data_analysis_and_its_handout(assign, command):
    ls.load_dataset("auto_mpg")[["mpg", "weight", "origin"]].to_csv("cars.csv")
    exercises = "by_origin = 1\nModel = 1\nparams = 1\nr2 = 1\nnormal_equations = 1\n"
    assign(ANALYSIS, exercises + "solve = { allowed = ['inv'] }", "files = ['cars.csv']")
    command("start", "out", "--assignment", "a.toml")
    starter = Path("out/solution.py").read_text(encoding="utf-8")
    assert "def by_origin(cars, column='mpg'):" in starter and "use: np.linalg.inv" in starter
    assert "0.69" not in json.dumps(
        json.loads(Path("out/checks.json").read_text())["exercises"]["r2"]
    )
    Path("out/solution.py").write_text(ANSWERS)
    for private in ([], ["--assignment", "a.toml"]):
        result = json.loads(command("check", "out/solution.py", "--json", *private)[1])
        failed = {t["name"]: t["output"] for t in result["tests"] if t["status"] != "passed"}
        assert list(failed) == ["normal_equations"] and not result["output"], result
        assert "Not from scratch: it calls sklearn" in failed["normal_equations"]


DOUBLE = "@exercise(st.integers(1, 99){})\ndef f(x):\n    'Task.'\n    {}\n"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (DOUBLE.format("", "pass"), "stub that returns nothing passes"),
        (DOUBLE.format(", law=lambda x, r: None", "return x"), "stub that returns nothing"),
        (DOUBLE.format(", law=lambda x, r: r == 2 * x", "return x"), "fails its own check"),
        (DOUBLE.format("", "return np.random.rand()"), "chance"),
        (DOUBLE.format("", "return {'fit': object()}"), "a object, which is not plain data"),
        (DOUBLE.format("", "return 1 / (x - x)"), "line 9 do not run. ZeroDivisionError"),
        (
            DOUBLE.format("", "return ls.lstsq([[1]], [x])"),
            "uses linreg_scratch, which would score 0",
        ),
        (DOUBLE.format("", "return np.linalg.inv([[x]])"), "uses inv"),
        (DOUBLE.format(", allowed=['pandsa']", "return x"), "Did you mean 'pandas'"),
        (DOUBLE.format(".map(lambda x: [x])", "x.append(1); return x"), "changes its arguments"),
        ("@variable()\ndef f(cars):\n    'Task.'", "cars, which is not @personal"),
        ("@variable()\ndef f():\n    'Task.'\n    return np.random.rand()", "give it a seed"),
        ("@variable\ndef f():\n    'Task.'", "with its brackets"),
        ("@exercise([1])\nclass f:\n    'Task.'", "needs a fit method"),
    ],
    ids=range(14),
)
def test_reading_an_assignment_proves_it(assign, code, words):
    with pytest.raises(ls.LinregError, match=words):
        assign(code, "f = 1")


@pytest.mark.parametrize(
    ("settings", "exercises", "words"),
    [
        ("files = ['mine.py']", "f = 1", "would hand mine.py to the students"),
        ("files = ['./a.toml']", "f = 1", "would hand a.toml"),
        ("files = ['../x.csv']", "f = 1", "outside its folder"),
        ("files = ['x.csv']", "f = 1", "names the file x.csv"),
        ("files = 'x.csv'", "f = 1", "must be a list"),
        ("allowed = 'pandas'", "f = 1", "must be a list"),
        ("allowed = ['pandas']", "solve = 1", "is for your own exercises"),
        ("", "f = 1\nfiles = ['x']", "Move it above"),
        ("setup = 'x ='", "f = 1", "line 1 of setup"),
        ("", "'../x' = { written = 'Why?' }", "cannot name a question"),
    ],
)
def test_bad_settings_are_explained(assign, settings, exercises, words):
    with pytest.raises(ls.LinregError, match=words):
        assign(DOUBLE.format("", "return 2 * x"), exercises, settings)


def test_this_package_can_be_opened_but_not_the_solutions_beside_it(assign):
    code = DOUBLE.format(", allowed=['linreg_scratch']", "return ls.lstsq([[2]], [x])")
    assignment = assign(code, "f = 1")
    right = "import linreg_scratch as ls\ndef f(x): return ls.OLS([x], [[2]]).fit().params"
    assert graded(right, assignment)["f"].score == 1
    beside = "import os, linreg_scratch as ls\ndef f(x): return os.listdir(ls.__path__[0] + '/..')"
    assert "PermissionError" in graded(beside, assignment)["f"].output
    borrowed = "from linreg_scratch.grading import grade\ndef f(x): return grade(x)"
    assert "Not from scratch" in graded(borrowed, assignment)["f"].output


def test_a_variable_that_is_wrong_unset_or_faked_is_explained_without_its_answer(assign):
    code = "@variable()\ndef r2():\n    'Set it.'\n    return 0.8125\n"
    code += "r2.mistake('squared', lambda: 0.8125**2)"
    assignment = assign(code, "r2 = 1")
    for answer, words in [
        ("r2 = 0.8125\nr2 = -0.8125", "last set at a.py, line 2"),
        ("r2 = 0.8125**2", "Mistake: squared"),
        ("data = open('absent.csv')\nr2 = len(data)", "FileNotFoundError"),
        ("r2 = (1 +", "SyntaxError"),
        ("r2 = ...", "Not started"),
        ("from sklearn.metrics import r2_score\nr2 = r2_score([1], [1])", "calls sklearn.metrics"),
    ]:
        mark = graded(answer, assignment)["r2"]
        assert mark.score == 0 and words in mark.output
        assert "8125" in answer or "8125" not in mark.output


def test_students_get_a_law_only_from_a_public_file(assign, command):
    Path("open_laws.py").write_text(
        "def is_root(x, r):\n    assert abs(r * r - x) < 1e-9, 'No root.'"
    )
    code = "from open_laws import is_root\n" + DOUBLE.format(", law=is_root", "return x**0.5")
    for folder, files, words in [
        ("a", "files = ['open_laws.py']", "passed"),
        ("b", "", "only the grader"),
    ]:
        assign(code, "f = 1", files)
        told = command("start", folder, "--assignment", "a.toml")[1]
        Path(folder, "solution.py").write_text("def f(x): return -x**0.5")
        assert words in command("check", f"{folder}/solution.py")[1]
        assert ("do not get the law" in told) != bool(files)


def test_a_handout_names_the_instructors_mistakes_and_finds_slips(assign, command):
    code = (
        DOUBLE.format("", "return x * (x + 1) / 2")
        + "f.mistake('n left out', lambda x: x * (x - 1) / 2)"
    )
    assign(code, 'f = { text = "Read \\"this\\"\\n<first>." }', "introduction = 'Welcome.'")
    command("start", "out", "--notebook", "--assignment", "a.toml")
    cells = [
        c["source"] for c in json.loads(Path("out/solution.ipynb").read_text("utf-8"))["cells"]
    ]
    assert "Welcome." in cells[0] and 'Read "this"\n<first>.' in cells[2]
    for body, words in [("sum(range(x))", "n left out"), ("x * (x + 1) * 2", "should be `/`")]:
        Path("out/a.py").write_text(f"def f(x):\n    return {body}")
        assert words in command("check", "out/a.py")[1]


PERSONAL = """
@personal
def points(rng):
    return pd.DataFrame({"x": rng.normal(size=5)})

@personal
def k(rng):
    return rng.randint(2, 10**6)

@variable(allowed=["pandas"])
def answer(points, k):
    "Set answer to k times the sum of x."
    return k * np.asarray(points).sum()
"""


def test_a_copied_answer_is_wrong(assign, command):
    assign(PERSONAL, "answer = 10")
    assert "--roster" in command("start", "out", "--assignment", "a.toml")[2]
    Path("class").mkdir()
    texts = {}
    for name in ("ann", "bob", "cy"):
        command("start", name, "--assignment", "a.toml", "--student", name)
        texts[name] = Path(name, "solution.py").read_text(encoding="utf-8")
    k = int(re.search(r"^k = (\d+)", texts["ann"], re.MULTILINE)[1])
    value = k * ls.read_csv("ann/points.csv")["x"].sum()
    computed = "answer = k * np.loadtxt('points.csv', skiprows=1).sum()"
    work = {
        "ann": texts["ann"].replace("answer = ...", f"answer = {value}"),
        "bob": texts["bob"].replace("answer = ...", f"answer = {value}"),
        "cy": texts["cy"].replace("answer = ...", computed),
        "di": texts["ann"].replace("answer = ...", f"answer = {value}"),
    }
    for name, text in work.items():
        Path("class", f"{name}.py").write_text(text, encoding="utf-8")
    output = command("grade", "class", "--assignment", "a.toml")[1]
    assert list(ls.read_csv("grades/gradebook.csv")["total"]) == [10, 0, 10, 0]
    assert "di: It began as the handout for ann" in output
    for name in work:
        Path("class", f"{name}.py").rename(f"class/{name}2.py")
    assert "Nobody has their own handout" in command("grade", "class", "--assignment", "a.toml")[2]


def test_a_course_stored_in_format_2_still_opens(command):
    """The handout was made for s1, and then filled in."""
    stored = Path(__file__).with_name("formats") / "2" / "course"
    assert "6 / 10" in command("check", stored / "class" / "s1" / "solution.py")[1]
    private = "--assignment", stored / "assignment.toml", "--marks", stored / "marks.toml"
    assert "The median is 8 out of 10" in command("grade", stored / "class", *private)[1]


def test_seals_and_tolerances_at_their_edges():
    checks = checks_for(0.125, Tolerance(within=0.005))
    assert passes(checks, 0.12) and passes(unsealed(checks.sealed("s")), 0.12)
    true, false = (checks_for(value, Tolerance()).sealed("s") for value in (True, False))
    assert {key for key in true if true[key] != false[key]} == {"digest"}
    assert not passes(checks_for(SERIES, Tolerance(ordered=True)), SERIES[::-1])


def test_wrong_frames_and_classes_are_graded_with_no_false_advice(assign):
    code = """
    FRAMES = st.integers(0, 99).map(lambda k: pd.DataFrame({"a": [k, 1.5, 3], "b": [2, k, 7.5]}))
    @exercise(FRAMES)
    def centred(df):
        "Centre it."
        return df - df.mean()
    @exercise(FRAMES)
    def doubled(df):
        "Double it."
        return df * 2
    @exercise(st.tuples(st.integers(1, 999), st.just(2)))
    def scaled(x, *, by=1):
        "Scale it."
        return x * by
    """
    answers = """
    import pandas as pd
    def centred(df): return df
    def doubled(df): return pd.DataFrame({'A': 2 * df.a, 'B': 2 * df.b})
    def scaled(x, *, by=1): return x * (2 * by)
    """
    marks = graded(answers, assign(code, "centred = 1\ndoubled = 1\nscaled = 1"))
    assert [mark.mistakes for mark in marks.values()][:2] == [[], []]
    assert (
        "wrong labels" in marks["doubled"].output
        and "with:  return x * by" in marks["scaled"].output
    )


def test_a_personal_frame_is_what_the_student_reads(assign, command):
    code = """
    @personal
    def mine(rng):
        return pd.DataFrame({"x": range(50), "pool": "None"}).sample(5, random_state=rng)
    @variable(allowed=["pandas"])
    def found(mine):
        "Find them."
        return mine["x"].idxmax(), mine["pool"].isna().sum()
    """
    assignment = assign(code, "found = 1").for_student("s")
    answer = "import pandas as pd\nm = pd.read_csv('mine.csv')\n"
    answer += "found = m.x.idxmax(), m.pool.isna().sum()"
    assert graded(answer, assignment)["found"].score == 1


def test_start_refuses_a_failing_setup_and_remarks_on_gaps(assign, command):
    code = DOUBLE.format("", "return 2 * x").replace("f(x)", "f(x, k=2)")
    code += DOUBLE.format("", "return x").replace("f(x)", "g(x)")
    assign(code, "f = 1", "setup = 'open(\"absent.csv\")'")
    assert "FileNotFoundError" in command("start", "out", "--assignment", "a.toml")[2]
    assign(code, "f = 1")
    told = command("start", "my out", "--assignment", "a.toml")[1]
    assert "does not list them: g" in told and "No input of f sets k" in told
    assert re.search(r"check ['\"]my out", told)


def test_a_roster_with_accents_or_with_nobody(assign, command):
    assign(PERSONAL, "answer = 10")
    Path("r.csv").write_text("Student,ID,Section\n", encoding="utf-8")
    start = "start", "out", "--assignment", "a.toml", "--roster", "r.csv"
    assert "names no students" in command(*start)[2]
    Path("r.csv").write_text('Student,ID,Section\n"Lée, ../Ann",101,S\n', encoding="utf-8")
    assert command(*start)[0] == 0 and Path("out/Lee_.._Ann_101/points.csv").is_file()


def test_a_solution_that_is_too_slow_is_refused(assign):
    code = "import time\n" + DOUBLE.format("", "end = time.process_time() + 0.005\n    ")
    code += "    while time.process_time() < end: pass\n    return x"
    with pytest.raises(ls.LinregError, match="Raise `seconds`"):
        assign(code, "f = 1", "seconds = 0.1")


def test_the_gradescope_zip_keeps_an_allowed_list_that_was_emptied(assign, command):
    assign(DOUBLE.format(", allowed=['inv']", "return 2 * x"), "f = { allowed = [] }")
    command("gradescope", "--assignment", "a.toml")
    zipfile.ZipFile("autograder.zip").extractall("source")
    assert Assignment.read(Path("source/assignment.toml")).items["f"].exercise.allowed == []


def test_allowing_a_package_beside_the_assignment_does_not_open_its_folder(assign, monkeypatch):
    Path("ours").mkdir()
    Path("ours/__init__.py").touch()
    monkeypatch.syspath_prepend(Path.cwd())
    assignment = assign(DOUBLE.format(", allowed=['ours']", "return 2 * x"), "f = 1")
    spy = f"def f(x): return open({str(Path('a.toml').resolve())!r}).read()"
    assert "PermissionError" in graded(spy, assignment)["f"].output
