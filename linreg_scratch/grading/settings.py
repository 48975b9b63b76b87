"""Reading the TOML files that an instructor writes."""

import json
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from ..data.text import decode
from ..errors import LinregError, unknown

MAX_BYTES = 2_000_000


def read_toml(path: Path, newest: int) -> dict[str, Any]:
    """The settings in a file whose format is at most `newest`."""
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LinregError(f"it is over the limit of {MAX_BYTES:,} bytes.")
        settings: dict[str, Any] = tomllib.loads("\n".join(decode(path.read_bytes()).splitlines()))
    except (tomllib.TOMLDecodeError, OSError, RecursionError) as error:
        raise LinregError(str(error)) from None
    if isinstance(settings.get("format"), int) and settings["format"] > newest:
        raise LinregError("it is in a newer format. Upgrade linreg-scratch.")
    if settings.get("format") not in range(1, newest + 1):
        raise LinregError(f"it must begin with the line: format = {newest}")
    return settings


def require_keys(settings: dict[str, Any], known: Collection[str], kind: str = "setting") -> None:
    for key in settings:
        if key not in known:
            raise LinregError(unknown(kind, key, known))


def number(value: Any, name: str, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise LinregError(
            f"{name} must be a number from {least:g} to {most:g}, without quotes, not {value!r}."
        )
    return value


def text(settings: dict[str, Any], key: str) -> str:
    if not isinstance(value := settings.get(key, ""), str):
        raise LinregError(f"{key} must be text, in quotes, not {value!r}.")
    return value.strip()


def table(settings: dict[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(value := settings.get(key, {}), dict):
        raise LinregError(f"{key} must be a table, under a heading such as [{key}].")
    return value


def quoted(value: Any) -> str:
    """Text, a number or a list of them, as TOML."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
