"""Build the zip that Gradescope takes, and grade a submission inside its container."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

from ...errors import LinregError, listing
from ..assignment import Assignment
from ..assignment_file import to_toml
from ..engine import grade
from ..feedback import WAITING
from ..personal import SAMPLE_STUDENT
from ..runner.child.usage import WRITTEN
from ..runner.submission import Submission
from .archives import folder_entries, in_natural_order
from .handin import Handin, grade_files

REQUIREMENTS = [
    "numpy>=2.0",
    "hypothesis>=6.150",
    "charset-normalizer>=3.4",
    "psutil>=5.9",
    'py-landlock>=0.1.1; sys_platform == "linux"',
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
if ! python3 -c 'import ensurepip' 2>/dev/null && command -v apt-get >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
fi
if ! python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
    echo "This autograder needs Python 3.10 or later, with venv. Under Configure Autograder," \\
        "choose the base image Ubuntu 22.04." >&2
    exit 1
fi
python3 -m venv "$root/venv"
"$root/venv/bin/python" -m pip install --no-cache-dir -r "$root/source/requirements.txt"
"$root/venv/bin/python" -m compileall -q "$root/source/linreg_scratch"
cd "$root/source"
"$root/venv/bin/python" -m linreg_scratch.grading.platforms.gradescope prove
"""
_RUN = """
mkdir -p "$root/results"
# Student code runs as an unprivileged user, who must read neither the seed nor the results.
chmod 700 "$root/source" "$root/results"
[ ! -f "$root/submission_metadata.json" ] || chmod 600 "$root/submission_metadata.json"
echo '{"score": 0, "output": "The autograder did not finish. Please tell the course staff."}' \\
    > "$root/results/results.json"
cd "$root/source"
OPENBLAS_NUM_THREADS=1 "$root/venv/bin/python" -m linreg_scratch.grading.platforms.gradescope run
"""


def _contents(assignment: Assignment) -> dict[str, bytes]:
    """The two scripts, the assignment with all that it needs, and this package."""
    package, custom, requirements = Path(__file__).parents[2], assignment.custom, list(REQUIREMENTS)
    paths = {
        path.relative_to(package.parent): path
        for path in sorted(package.rglob("*"))
        if path.suffix in (".py", ".pyi", ".csv", ".md")
        and not {"lessons", "docs", "homework"} & set(path.relative_to(package).parts)
    }
    installed = packages_distributions()
    libraries = assignment.libraries
    if custom:
        folder = custom.path.resolve().parent
        if outside := [path for path in custom.files if not path.is_relative_to(folder)]:
            raise LinregError(
                f"{custom.path.name} reads {listing(outside)}, which Gradescope will not have. "
                f"Move it to {folder}, and open it as Path(__file__).with_name(...)."
            )
        if absent := [name for name in custom.libraries if name not in installed]:
            raise LinregError(
                f"{custom.path.name} imports {listing(absent)}, which pip did not install here. "
                f"Install it, or put it in {folder}."
            )
        libraries.update(custom.libraries)
        paths |= {p.relative_to(folder): p for p in (custom.path.resolve(), *custom.files)}
    requirements += sorted(
        {installed[n][0] for n in libraries - {"linreg_scratch"} if n in installed}
    )
    texts = {
        "setup.sh": _START + _SETUP,
        "run_autograder": _START + _RUN,
        "requirements.txt": "\n".join(requirements) + "\n",
        "assignment.toml": to_toml(assignment),
    }
    files = {name.as_posix(): path.read_bytes() for name, path in paths.items()}
    return files | assignment.files | {name: text.encode() for name, text in texts.items()}


def build(assignment: Assignment, target: Path) -> None:
    """Write the upload zip, once a copy of its contents has graded the solutions by itself."""
    files = _contents(assignment)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        command = [sys.executable, "-X", "utf8", "-m", __name__, "prove"]
        environment = {k: v for k, v in os.environ.items() if not k.startswith("LINREG_SCRATCH")}
        environment |= {"LINREG_SCRATCH_OFFLINE": "1", "XDG_CACHE_HOME": folder}
        trial = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if trial.returncode:
        problem = trial.stderr.decode(errors="replace").strip()
        raise LinregError(f"The autograder would not work on Gradescope. {problem}")
    with zipfile.ZipFile(target, "x", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            entry, mode = zipfile.ZipInfo(name), 0o100755 if content[:2] == b"#!" else 0o100644
            entry.create_system, entry.external_attr = 3, mode << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def prove(assignment: Assignment) -> None:
    """Reading it has proved the solutions. It remains to load its libraries where students do."""
    files = assignment.custom.files if assignment.custom else []
    if outside := [path for path in files if not path.is_relative_to(Path.cwd().resolve())]:
        raise LinregError(
            f"It reads {listing(outside)} by its full path. Use Path(__file__).with_name(...)."
        )
    imports = "".join(f"import {name}\n" for name in sorted(assignment.libraries))
    grade(Submission("solution.py", imports.encode()), assignment.for_student(SAMPLE_STUDENT))


def _student() -> Handin:
    """Gradescope knows a student by their email address. A group has several."""
    entries = in_natural_order(folder_entries(Path("../submission"), []))
    metadata = Path("../submission_metadata.json")
    users = json.loads(metadata.read_bytes()).get("users") or [] if metadata.exists() else []
    known = [str(user[key]) for user in users for key in ("email", "sid") if user.get(key)]
    return Handin(known[0] if known else "student", files=entries, aliases=known)


def run(assignment: Assignment) -> None:
    """Written and plotted answers are marked by Gradescope's own rubric, so score nothing here."""
    student = _student()
    result = grade_files(*student.read(), assignment, student)
    for mark in result.marks:
        if (exercise := assignment.items[mark.name].exercise).is_for_a_person:
            mark.max_score = 0
            if mark.status == WAITING and exercise.kind == WRITTEN:
                mark.output += f"\n\n{mark.answer}"
    report = result.to_gradescope()
    for test, mark in zip(report["tests"], result.marks):
        if mark.answer and assignment.items[mark.name].exercise.kind != WRITTEN:
            picture = f'<img alt="Your plot" src="data:image/png;base64,{mark.answer}">'
            test |= {"output": f"<p>{mark.output}</p>{picture}", "output_format": "html"}
    Path("../results/results.json").write_text(json.dumps(report, allow_nan=False))


if __name__ == "__main__":  # In the zip's own folder.
    try:
        {"prove": prove, "run": run}[sys.argv[1]](Assignment.read(Path("assignment.toml")))
    except LinregError as error:
        sys.exit(str(error))
