"""The zip holds what its assignment needs, or is refused when it is built."""

import configparser
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from corpus import edited, solution

from linreg_scratch.grading.platforms import gradescope

linux = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
MINE = """
from pathlib import Path
from hypothesis import strategies as st
from linreg_scratch.grading import exercise
{top}
@exercise(st.integers(1, 50), law={law})
def scaled(x):
    "Scale x."
    return {result}
"""


@pytest.fixture
def build(command):
    def build(top="", result="2 * x", law=None):
        Path("hw").mkdir()
        Path("hw/mine.py").write_text(MINE.format(top=top, result=result, law=law))
        Path("hw/factor.txt").write_text("2")
        Path("hw/tools_of_mine.py").write_text("import scipy\nONE = 1")
        Path("hw/a.toml").write_text(
            "format = 1\nseed = 's'\ncustom = 'mine.py'\n[exercises]\nrmse = 4\nscaled = 6"
        )
        return command("gradescope", "--assignment", "hw/a.toml")

    return build


@linux
def test_the_zip_runs_in_its_layout(build, command):
    """.ci/run also runs setup.sh. Here this interpreter stands in for the environment it makes."""
    top = (
        "from tools_of_mine import ONE\nK = int(Path(__file__).with_name('factor.txt').read_text())"
    )
    assert build(top, "K * x * ONE")[0] == 0
    assert "already exists" in command("gradescope")[2]
    with zipfile.ZipFile("autograder.zip") as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111
        archive.extractall("source")
    assert "scipy" in Path("source/requirements.txt").read_text().split()
    Path("venv").symlink_to(sys.prefix)
    Path("run_autograder").write_bytes(Path("source/run_autograder").read_bytes())
    Path("submission").mkdir()
    text = solution("def scaled(x): return 2 * x", **edited("rmse", "np.sqrt", ""))
    Path("submission/hw.py").write_text(text, encoding="utf-8")
    subprocess.run(["bash", "run_autograder"], check=True)
    tests = json.loads(Path("results/results.json").read_text())["tests"]
    assert [(t["name"], t["score"]) for t in tests] == [("rmse", 0), ("scaled", 6)]
    assert os.stat("source").st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"top": "open('elsewhere.txt').close()"}, "will not have"),
        ({"top": "open(FULL_PATH).close()"}, "full path"),
        ({"top": "open('hw/factor.txt').close()"}, "No such file"),
        ({"top": "def later(): import not_installed"}, "not_installed"),
        ({"result": "object()", "law": "lambda x, result: result is not None"}, "plain data"),
    ],
)
def test_what_would_fail_there_is_refused_here(build, options, words):
    Path("elsewhere.txt").write_text("")
    full = repr(str(Path("hw/factor.txt").resolve()))
    status, _, errors = build(**{k: v.replace("FULL_PATH", full) for k, v in options.items()})
    assert status == 2 and words in errors and not Path("autograder.zip").exists()


@linux
def test_setup_names_the_image_to_choose_if_python_is_too_old(build):
    build()
    zipfile.ZipFile("autograder.zip").extractall("source")
    Path("bin").mkdir()
    Path("bin/python3").write_text('#!/bin/sh\ncase "$2" in *version_info*) exit 1;; esac\n')
    Path("bin/python3").chmod(0o755)
    environment = {"PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}"}
    run = subprocess.run(["bash", "source/setup.sh"], env=environment, capture_output=True)
    assert run.returncode == 1 and b"Ubuntu 22.04" in run.stderr


def test_it_installs_the_versions_that_we_declare():
    settings = configparser.ConfigParser()
    settings.read(Path(__file__).parents[1] / "setup.cfg")
    assert set(gradescope.REQUIREMENTS) <= set(settings["options"]["install_requires"].splitlines())
