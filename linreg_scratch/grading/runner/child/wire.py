"""Messages between the grader and the child: one line of JSON each. Never a pickle."""

import base64
import datetime
import json
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from . import frames

MAX_ENTRIES = 1_000_000
MAX_DEPTH = 10
MAX_TEXT = 20_000
MAX_LINE = 32 * 2**20
_KINDS = {"f": "<f8", "i": "<i8", "u": "<i8", "b": "|b1", "M": "<M8[us]"}


class Opaque:
    """A value that is not plain data. Only a description of it crosses."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return self.description


def encode(value: Any, depth: int = 0) -> Any:
    """Numbers, text, arrays, frames, and lists, tuples, sets and dicts of them, as JSON."""
    if isinstance(value, np.ndarray):
        return _array(value, depth)
    if isinstance(value, np.generic):
        value = value.astype("M8[us]") if isinstance(value, np.datetime64) else value
        value = float(value) if isinstance(value, np.floating) else value.item()
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, str):
        return value[:MAX_TEXT]
    if isinstance(value, Real):
        return value if isinstance(value, int) and abs(value) < 2**63 else float(value)
    if isinstance(value, bytes):
        return {"binary": base64.b64encode(value).decode()}
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas' own missing values.
        return None
    if isinstance(value, datetime.date) or type(value).__name__ in ("Interval", "Period"):
        return str(value).removesuffix(" 00:00:00")
    if depth < MAX_DEPTH and (encoded := _collection(value, depth + 1)) is not None:
        return encoded
    return {"opaque": repr(value) if isinstance(value, Opaque) else f"a {type(value).__name__}"}


def _array(value: Any, depth: int) -> Any:
    if value.size > MAX_ENTRIES:
        return {"opaque": f"an array of shape {value.shape}"}
    if value.dtype.kind not in _KINDS:
        return {"as_array": encode(value.tolist(), depth + 1), "text": value.dtype.kind == "U"}
    kind = _KINDS[value.dtype.kind]
    content = base64.b64encode(np.asarray(value, kind).tobytes()).decode()
    return {"kind": kind, "shape": list(value.shape), "bytes": content}


def _collection(value: Any, depth: int) -> Any:
    if isinstance(value, list | tuple | set | frozenset | range) and len(value) <= MAX_ENTRIES:
        items = [encode(item, depth) for item in value]
        if isinstance(value, set | frozenset):
            return {"set": sorted(items, key=str)}
        return {"tuple": items} if isinstance(value, tuple) else items
    if frames.library_of(value):
        return {"labelled": [encode(part, depth) for part in frames.taken_apart(value)]}
    if isinstance(value, Mapping):
        return {"dict": [[encode(k, depth), encode(v, depth)] for k, v in value.items()]}
    if hasattr(type(value), "to_numpy"):  # Such as a frame's `columns`.
        return encode(np.asarray(value), depth)
    return None


def decode(item: Any, room: int = 100 * MAX_TEXT) -> Any:
    """The reverse. Anything malformed raises an exception, and nothing in it is ever run.

    The texts in a list share their `room`, since numpy would pad them all to the longest.
    """
    if isinstance(item, list):
        return [decode(part, max(200, room // len(item))) for part in item]
    if not isinstance(item, dict):
        return item[:room] if isinstance(item, str) else item
    if item.get("kind") in _KINDS.values():
        content = base64.b64decode(item["bytes"])
        return np.frombuffer(content, item["kind"]).reshape(item["shape"]).copy()
    if "as_array" in item:
        return _as_array(decode(item["as_array"], room), item["text"])
    if "labelled" in item:
        return frames.put_together(frames.Labelled(*decode(item["labelled"], room)))
    if "binary" in item:
        return base64.b64decode(item["binary"])
    for key, collect in (("tuple", tuple), ("set", set), ("dict", dict)):
        if key in item:
            return collect(decode(item[key], room))
    return Opaque(str(item["opaque"])[:200])


def _as_array(values: Any, is_text: bool) -> Any:
    try:
        array = np.array(values)
    except ValueError:  # Ragged.
        return values
    return np.array(values, object) if array.dtype.kind == "U" and not is_text else array


def line(message: dict[str, Any]) -> bytes:
    return json.dumps(message).encode() + b"\n"


def packed(value: Any) -> str:
    """A value as text, by which two can be compared."""
    return json.dumps(encode(value))
