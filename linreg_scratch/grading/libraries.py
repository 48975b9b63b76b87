"""What `allowed` may name: routines of np.linalg, and libraries."""

import importlib.util
import re
from collections.abc import Iterable

import numpy as np

from ..errors import LinregError, listing, unknown
from .runner.child.tripwires import BANNED, SQUARE_PINV

ROUTINES = [*(name for name in np.linalg.__all__ if name.islower()), SQUARE_PINV]
ANYTHING = "anything"  # In np.linalg.
_IMPORTED_AS = {"scikit-learn": "sklearn", "linreg-scratch": "linreg_scratch", "numpy": ANYTHING}
_SOLVERS = {"linreg_scratch", "scipy", "sklearn", "statsmodels"}  # These bring np.linalg too.
_PLOTTING = ("matplotlib", "mpl_toolkits", "pylab", "seaborn")


def allowed_names(given: Iterable[str]) -> list[str]:
    """Each as it is imported or called.

    >>> allowed_names(["scikit-learn", "np.linalg.solve"])
    ['sklearn', 'solve', 'anything']
    """
    if isinstance(given, str) or not all(isinstance(name, str) for name in given):
        raise LinregError(f'allowed must be a list of names, such as ["pandas"], not {given!r}.')
    short = (re.sub(r"^(np|numpy)\.linalg\.", "", name) for name in given)
    names = [_IMPORTED_AS.get(name, name) for name in short]
    return list(dict.fromkeys([*names, ANYTHING] if set(names) & _SOLVERS else names))


def is_installed(name: str) -> bool:
    return name.isidentifier() and importlib.util.find_spec(name) is not None


def libraries_in(allowed: Iterable[str]) -> list[str]:
    others = (name for name in allowed if name not in (*ROUTINES, ANYTHING))
    return [name for name in others if name in BANNED or is_installed(name)]


def require_available(allowed: Iterable[str]) -> None:
    for name in allowed:
        if name in (*ROUTINES, ANYTHING) or is_installed(name):
            continue
        if name in (*BANNED, *_PLOTTING):
            package = "scikit-learn" if name == "sklearn" else name
            raise LinregError(f"it allows {name}, which is not here. Run: pip install {package}")
        known = [*sorted(BANNED), ANYTHING, *ROUTINES]
        raise LinregError(unknown("installed library or np.linalg routine", name, known))


def opened(allowed: Iterable[str]) -> tuple[str, ...]:
    """The libraries that are real in a session. Frames and fits plot themselves, so plots are."""
    named = set(libraries_in(allowed))
    named |= {"patsy"} if "statsmodels" in named else set()  # It reads the formulas.
    return tuple(sorted({*named, *filter(is_installed, _PLOTTING)})) if named else ()


def in_words(allowed: Iterable[str]) -> str:
    """
    >>> in_words(["solve", "pandas"])
    'pandas, np.linalg.solve'
    """
    routines = [f"np.linalg.{name}" for name in allowed if name in ROUTINES]
    routines = [name.replace(SQUARE_PINV, "pinv of a square matrix") for name in routines]
    everything = ["all of np.linalg"] if ANYTHING in allowed else routines
    return listing([*libraries_in(allowed), *everything])
