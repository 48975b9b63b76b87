import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from linreg_scratch.course import runner

ROOT = Path(__file__).parents[1]
LESSONS = runner.all_lessons()


def test_the_course_runs_offline_and_says_what_it_skipped(command, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    status, output, _ = command("lessons", "--out", "here")
    assert (
        status == 0
        and output.count("skipped: no data") == 3
        and len(re.findall(r"\bran +\d", output)) == 12
    )
    assert len(re.findall(r"^Skipped: .*LINREG_SCRATCH_DATA\.$", output, re.MULTILINE)) == 3
    for figure in ("35.17475015, slope -0.06028241", "RMSE 4.6396", "from 0.6467 to 0.8087"):
        assert figure in output
    gallery = (ROOT / "figures" / "README.md").read_text(encoding="utf-8")
    assert all(
        path.name in gallery and (ROOT / "figures" / path.name).exists()
        for path in Path("here").iterdir()
    )


@pytest.mark.parametrize(("name", "errata"), [("used_cars", 3), ("fuel", 3), ("sf_housing", 0)])
def test_the_other_worked_examples(all_data, tmp_path, name, errata):
    record, _, skipped = runner.run(runner.find(name), tmp_path)
    assert not skipped and record.reproduced and record.figures and record.errata == errata


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_lesson_has_its_parts_and_points_at_real_source(lesson):
    for part in ("?**", "**Predict:**", "tempting mistake", "## Exercises"):
        assert part in lesson.text
    assert (ROOT / re.search(r"\*\*Read:\*\* `(.*?)`", lesson.text)[1]).is_file()


def test_a_lesson_runs_under_plain_python_and_spares_a_users_figure(tmp_path):
    mine = tmp_path / "figures" / "projection.png"
    mine.parent.mkdir()
    mine.write_text("mine")
    for _ in range(2):
        subprocess.run(
            [sys.executable, LESSONS[1].path],
            cwd=tmp_path,
            check=True,
            capture_output=True,
            env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        )
    assert mine.read_text() == "mine" and len(list(mine.parent.iterdir())) == 2


def test_one_lesson_is_narrated(command):
    assert "old word for perpendicular" in command("lessons", "2")[1]


def test_export_has_outputs_and_never_overwrites(command):
    assert command("lessons", "projection", "--export")[0] == 0
    cells = json.loads(Path("course/02_projection.ipynb").read_text(encoding="utf-8"))["cells"]
    kinds = {
        kind
        for cell in cells
        for output in cell.get("outputs", ())
        for kind in output.get("data", ())
    }
    assert {"image/png", "text/markdown"} <= kinds
    assert 'href="index.html"' in Path("course/02_projection.html").read_text(encoding="utf-8")
    assert "already exists" in command("lessons", "projection", "--export")[2]
