"""What the site takes from outside: pinned, fetched once into the user's cache, never committed."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from ..data.sources import cache_folder
from ..errors import LinregError
from .pages import PACKAGE, WEB

PINS = "package.json", "package-lock.json", "wheels.txt"
# The Python inside the Pyodide that package.json pins. Change them, and wheels.txt, together.
PYODIDE = "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"


def _run(folder: Path, program: str, *words: object) -> None:
    command = [shutil.which(program) or program, *map(str, words)]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise LinregError(
            f"Building the site failed in {Path(program).name}. The first build needs a network.\n"
            + done.stderr.strip()[-1500:]
        )


def tools() -> Path:
    """A folder with npm's packages, and wheels for the browser's Python."""
    if not shutil.which("npm"):
        raise LinregError("The site needs npm. Install Node.js 20 or later, which includes it.")
    pins = hashlib.sha256(b"".join((WEB / name).read_bytes() for name in PINS))
    folder = cache_folder() / f"site-tools-{pins.hexdigest()[:12]}"
    if not (folder / "complete").exists():
        folder.mkdir(parents=True, exist_ok=True)
        for name in PINS:
            shutil.copy(WEB / name, folder)
        _run(folder, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        download = "download", "--no-deps", "--only-binary=:all:", "--dest=wheels", "-r", PINS[2]
        _run(folder, sys.executable, "-m", "pip", *download, *PYODIDE)
        (folder / "complete").touch()
    return folder


def finish(site: Path, tools: Path) -> None:
    """Typeset the pages' formulas, bundle the scripts, and put Python and this package beside."""
    with tempfile.TemporaryDirectory(dir=tools) as scratch:  # From here, node finds the packages.
        _run(shutil.copytree(WEB, Path(scratch, "web")), "node", "build.mjs", site.resolve())
    python = shutil.copytree(tools / "wheels", site / "_static" / "python", dirs_exist_ok=True)
    wheels = sorted(path.name for path in python.glob("*.whl"))
    (python / "wheels.json").write_text(json.dumps(wheels), encoding="utf-8")
    with zipfile.ZipFile(python / "linreg_scratch.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(PACKAGE.rglob("*")):
            name = path.relative_to(PACKAGE.parent)
            if path.suffix in (".py", ".pyi", ".csv") and not {"lessons", "homework"} & {
                *name.parts
            }:
                archive.write(path, name)
