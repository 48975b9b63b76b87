"""A browser has no child processes. Direct calls in their place must give the same verdicts."""

import pytest
from corpus import RIGHT, WRONG, edited, restyled, solution

from linreg_scratch.grading import Submission, grade
from linreg_scratch.grading.runner.direct import Direct


def mark(changes):
    submission = Submission("solution.py", solution(**changes).encode())
    return grade(submission, only=list(changes), launch=Direct).marks[-1]


def test_right_code_passes():
    assert [name for name in RIGHT if mark(restyled(name)).score != 10] == []


@pytest.mark.parametrize(("name", "old", "new", "words"), WRONG[::3], ids=range(len(WRONG[::3])))
def test_wrong_code_gets_the_same_name(name, old, new, words):
    found = mark(edited(name, old, new))
    assert found.score < 10
    assert any(words in mistake for mistake in found.mistakes)


def test_libraries_are_still_barred_and_stand_ins_still_lent():
    cheat = edited("rmse", "", "import linreg_scratch; return linreg_scratch.rmse(y, y_hat)")
    assert mark(cheat).mistakes == ["it is not from scratch"]
    broken = edited("back_substitute", "b[i] - R", "b[i] + R") | restyled("solve")
    assert mark(broken).score == 10
