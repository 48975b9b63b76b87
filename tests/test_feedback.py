"""Feedback that a beginner can act on: the mistake, a small input, the place, and what to read."""

import ast
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from corpus import WRONG, edited, functions_in, solution
from hypothesis import strategies as st

from linreg_scratch.course.lesson import find
from linreg_scratch.grading import EXERCISES, Assignment, Submission, exercise, grade
from linreg_scratch.grading.assignment import Item
from linreg_scratch.grading.diagnosis.example import _is_fair
from linreg_scratch.grading.runner.session import Outcome
from linreg_scratch.grading.trials import judge

SLIPS = list(functions_in(Path(__file__).with_name("corpus") / "slips.py"))


def mark(name, text, assignment=None):
    assignment = assignment or Assignment.of_everything()
    return grade(Submission("a.py", text.encode()), assignment, [name]).marks[0]


def shown(output):
    """The input in the feedback, as a student would paste it."""
    code = re.search(r"shows it.*\n((?:    (?:\w+ = |  ).*\n)+)", output)[1]
    exec(re.sub(r"(?m)^    ", "", code), {"np": np}, values := {})
    return values


@pytest.mark.parametrize(("name", "text", "node"), SLIPS, ids=[row[2].name for row in SLIPS])
def test_each_mistake_is_named_and_no_other(name, text, node):
    found, wanted = mark(name, text).mistakes, ast.get_docstring(node).split(" | ")
    assert len(found) == len(wanted) and all(map(str.__contains__, found, wanted)), found


def test_the_cases_whose_feedback_was_false_or_harsh(shared):
    cases = functions_in(shared / "faults" / "feedback_cases.py")
    marks = {node.name.partition("__")[2]: mark(name, text) for name, text, node in cases}
    assert [marks[key].score for key in ("pinv", "det_guard", "leave_one_out")] == [10] * 3
    assert not marks["typo"].mistakes and "NameError" in marks["typo"].output
    for key, words in {
        "adds_intercept": "you add an intercept",
        "with_history": "a tuple of 2 things, but only the first",
        "upper_left_in": "upper triangle of the result is not cleared",
        "reads_A_not_R": "`A` should be `R`",
        "no_abs": "choose the pivot by absolute value",
    }.items():
        assert words in marks[key].mistakes[0]
    output = marks["reads_A_not_R"].output
    assert shown(output)["A"].shape == (3, 2) and "R is not upper triangular" in output


@pytest.mark.parametrize("name", EXERCISES)
def test_a_fault_is_shown_in_small_whole_numbers_and_points_into_the_book(name):
    outputs = (mark(name, solution(**edited(*row[:3]))).output for row in WRONG if row[0] == name)
    output = next(text for text in outputs if re.search(r"shows it \((ordinary|[QR])", text))
    arrays = [value for value in shown(output).values() if np.ndim(value)]
    assert arrays[0].size > 1 and all(A.size < 40 for A in arrays)
    assert all(abs(A).max() < 100 and not (A % 1).any() for A in arrays)
    made = EXERCISES[name]
    assert f"lessons {made.lesson} --section " in output
    for section in {made.section, *(check.section for check in made.checks)} - {""}:
        assert find(made.lesson).up_to(section)[1]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_small_inputs_are_fair(name):
    made = EXERCISES[name]
    for case in made.small.cases():
        for check in made.checks:
            check.law(*case, made.solve(*case))


def test_the_first_wrong_step_is_in_the_algorithms_order_and_the_link_works(command):
    output = mark("back_substitute", solution(**edited("back_substitute", "] - R", "] + R"))).output
    assert len(shown(output)["b"]) == 2 and "It first goes wrong at x[0]" in output
    text = command(*shlex.split(output.partition("Read: linreg-scratch ")[2]))[1]
    assert "Triangular systems are easy" in text and "Making a system triangular" not in text
    assert "Did you mean" in command("lessons", "svd", "--section", "power-iteraton")[2]


def test_hypothesis_shrinks_an_instructors_own_inputs():
    @exercise(st.lists(st.floats(-1e6, 1e6), min_size=2))
    def largest(values):
        """Return the largest absolute value."""
        return max(map(abs, values))

    assignment = Assignment({"largest": Item(largest)})
    found = mark("largest", "def largest(values):\n    return max(values)", assignment)
    assert sorted(shown(found.output)["values"]) == [-1, 0] and "absolute" in found.mistakes[0]


def test_edits_that_never_end_or_change_globals_cost_no_marks():
    wrong = """def rmse(y, y_hat):
    total, i = 0, 0
    while i < len(y):
        total, i = total + abs(y[i] - y_hat[i]) ** 3, i + ONE[0]
    ONE[0] *= 1
    return total"""
    text = solution("ONE = [1]", rmse=wrong, **edited("r_squared", "return 1", "return ONE[0]"))
    assignment = Assignment.of(["rmse", "r_squared"])
    assignment.seed = "s"
    result = grade(Submission("a.py", text.encode()), assignment)
    assert [m.score for m in result.marks] == [0, 10] and not result.timed_out


def test_pinv_may_invert_the_gram_matrix_but_not_do_the_whole_job():
    def score(body):
        return mark("normal_equations", solution(**edited("normal_equations", "", body))).score

    assert score("return la.pinv(X.T @ X) @ X.T @ y") == 10 and score("return la.pinv(X) @ y") == 0


def test_the_docs_show_real_feedback():
    text = solution(
        **edited("solve", "pivot = k + np.argmax(abs(M[k:, k]))", "pivot = k + np.argmax(M[k:, k])")
    )
    page = (Path(__file__).parents[1] / "docs" / "feedback.md").read_text(encoding="utf-8")
    output = re.sub(r"a.py, line \d+", "solution.py, line 6", mark("solve", text).output)
    assert output in page


def test_no_input_is_shown_on_which_the_solution_breaks_the_law_too():
    @exercise([2.0], law=lambda x, result: np.isclose(result, 2 * x))  # Gives numpy's own False.
    def double(x):
        """Return twice x."""
        return x + 2

    def trial(x):
        return judge(double.checks[0], (x,), Outcome(-1.0))

    assert _is_fair(double, trial(2.0))
    assert not _is_fair(double, trial(3.0))
