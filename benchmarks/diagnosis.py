"""Each fresh wrong function's bug, beside what the grader says: python benchmarks/diagnosis.py"""

import sys
from pathlib import Path

from linreg_scratch.grading import Assignment, Submission, grade

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import corpus

file = Path(sys.argv[1]) if sys.argv[1:] else Path(corpus.__file__).with_name("fresh.py")
lines, marks = file.read_text(encoding="utf-8").split("\n"), []
for name, text, node in corpus.functions_in(file):
    submission = Submission("solution.py", text.encode())
    marks += grade(submission, Assignment.of_everything(), [name]).marks
    said = marks[-1].output.split("\n  FAIL")[0].split("\n  ok")[0] if marks[-1].mistakes else ""
    print(f"{node.name}: {marks[-1].status}\n{lines[node.lineno - 2]}\n{said}\n")
failed = [mark for mark in marks if mark.status == "failed"]
print(f"{len(failed)} of {len(marks)} fail, and {sum(bool(m.mistakes) for m in failed)} are named.")
