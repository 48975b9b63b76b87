"""Time the course and the grader, start-up included: python benchmarks/teaching.py"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import best_time, show

from linreg_scratch.grading import EXERCISES
from linreg_scratch.grading.exercises import FORMAT_1

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import corpus


def submission(k, names):
    """Two mistakes each on average, and one student in twenty has a loop that never ends."""
    dice, changes = random.Random(k), {}
    slips = [row for row in corpus.WRONG if row[0] in names]
    for name, old, new, _ in dice.sample(slips, dice.randint(0, 4)):
        changes |= corpus.edited(name, old, new)
    if k % 20 == 0:
        changes |= corpus.edited("gradient_descent", "", "while True: pass")
    return corpus.solution(f"# Student {k}", **changes)


with tempfile.TemporaryDirectory() as folder:

    def seconds(*words, runs=1):
        command = [sys.executable, "-m", "linreg_scratch", *words]
        return best_time(
            lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True), 0, runs
        )

    Path(folder, "right.py").write_text(corpus.solution(), encoding="utf-8")
    timings = [("Run the whole book", seconds("lessons", "all"), 60)]
    for names, one, whole in [(FORMAT_1, 1.5, 120), (EXERCISES, 2, 300)]:
        n, lines = len(names), "".join(f"{name} = 10\n" for name in names)
        Path(folder, "public.toml").write_text(f"format = 2\n[exercises]\n{lines}")
        Path(folder, "private.toml").write_text(f"format = 2\nseed = 's'\n[exercises]\n{lines}")
        Path(folder, f"class{n}").mkdir()
        for k in range(300):
            Path(folder, f"class{n}", f"student{k}.py").write_text(submission(k, names), "utf-8")
        check = seconds("check", "right.py", "--assignment", "public.toml", runs=5)
        grade = seconds("grade", f"class{n}", "--assignment", "private.toml", "--out", f"out{n}")
        timings.append((f"Check a right submission of {n} exercises", check, one))
        timings.append((f"Grade 300 on {n} exercises, with hidden inputs", grade, whole))
rows = [
    [label, f"{time:.2f}", str(limit), "met" if time <= limit else "MISSED"]
    for label, time, limit in timings
]
show("Teaching commands", [["", "seconds", "limit", ""], *rows])
