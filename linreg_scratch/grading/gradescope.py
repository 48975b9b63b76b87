"""Build the zip that Gradescope takes, and grade a submission inside its container."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

from .assignment import Assignment
from .downloads import Student, folder_entries, main_submission
from .engine import grade

REQUIREMENTS = [
    "numpy>=2.0",
    "hypothesis>=6.150",
    "charset-normalizer>=3.4",
    'tomli>=2; python_version < "3.11"',
]

_START = """#!/usr/bin/env bash
set -euo pipefail
# Gradescope's layout is rooted at /autograder. A copy of it elsewhere works too.
here="$(cd "$(dirname "$0")" && pwd)"
for root in "$here" "$here/.." /autograder; do
    [ -f "$root/source/assignment.toml" ] && break
done
root="$(cd "$root" && pwd)"
"""
_SETUP = """
# The system's python3 runs Gradescope's own harness, so it is left as it is.
if ! python3 -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
fi
python3 -m venv "$root/venv"
"$root/venv/bin/python" -m pip install --no-cache-dir -r "$root/source/requirements.txt"
"$root/venv/bin/python" -m compileall -q "$root/source/linreg_scratch"
"""
_RUN = """
mkdir -p "$root/results"
# Student code runs as an unprivileged user, who must read neither the seed nor the results.
chmod 700 "$root/source" "$root/results"
[ ! -f "$root/submission_metadata.json" ] || chmod 600 "$root/submission_metadata.json"
echo '{"score": 0, "output": "The autograder did not finish. Please tell the course staff."}' \\
    > "$root/results/results.json"
cd "$root/source"
OPENBLAS_NUM_THREADS=1 "$root/venv/bin/python" -c \\
    'import sys; from linreg_scratch.grading.gradescope import run; run(sys.argv[1])' "$root"
"""


def build(assignment: Assignment, target: Path) -> None:
    """Write the upload zip: the two scripts, the assignment, and this package."""
    package = Path(__file__).parents[1]
    custom = assignment.custom and Path("custom_exercises.py")
    files = {
        "setup.sh": _START + _SETUP,
        "run_autograder": _START + _RUN,
        "requirements.txt": "\n".join(REQUIREMENTS) + "\n",
        "assignment.toml": replace(assignment, custom=custom).to_toml(),
    }
    with zipfile.ZipFile(target, "x", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = (
                3,
                (0o100755 if text.startswith("#!") else 0o100644) << 16,
            )
            archive.writestr(entry, text)
        if assignment.custom:
            archive.writestr(str(custom), assignment.custom.read_bytes())
        for path in sorted(package.rglob("*")):
            if path.suffix in (".py", ".csv", ".md"):
                archive.writestr(path.relative_to(package.parent).as_posix(), path.read_bytes())


def run(root: str) -> None:
    assignment = Assignment.read(Path(root, "source", "assignment.toml"))
    student = Student("student", files=dict(folder_entries(Path(root, "submission"))))
    result = grade(main_submission(*student.read(), assignment.names), assignment)
    Path(root, "results", "results.json").write_text(
        json.dumps(result.to_gradescope(), allow_nan=False)
    )
