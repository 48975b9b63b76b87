"""Load the libraries that an exercise allows, before the submission's time and memory count."""

import importlib.util
import sys
from importlib import import_module
from typing import Any

# The slow parts of each, if not the whole.
_PARTS = {
    "matplotlib": ["matplotlib.pyplot"],
    "scipy": ["scipy.linalg", "scipy.stats"],
    "sklearn": ["sklearn.linear_model"],
    "statsmodels": ["statsmodels.api"],
}


def load(names: list[str], package: str) -> None:
    """`package` is this package's folder, if it is allowed. The one above may hold solutions."""
    if package:
        spec: Any = importlib.util.spec_from_file_location(
            "linreg_scratch", f"{package}/__init__.py"
        )
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])
    for name in names:
        for part in _PARTS.get(name, [name]):
            import_module(part)
