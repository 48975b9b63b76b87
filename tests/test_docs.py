"""Every example in the docs runs, and every link and source path in them is real."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "figures" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_page(page, command):
    text, space = page.read_text(encoding="utf-8"), {}
    for language, code in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if file := re.match(r"# (\w+\.\w+)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, space)
        elif language == "sh":
            for program, *words in (shlex.split(line, comments=True) for line in code.splitlines()):
                if program == "pytest":
                    subprocess.run([sys.executable, "-m", "pytest", *words], check=True)
                elif program in ("linreg-scratch", "./run.sh") and words:
                    status, _, errors = command(*words)
                    assert status == (words[0] == "check" and "--json" not in words), errors
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for source, tests in re.findall(r"\| `(\S+\.py)` \| `(\S+\.py)` \|", text):
        assert (ROOT / "linreg_scratch" / source).exists() and (ROOT / "tests" / tests).exists()
