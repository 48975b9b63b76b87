"""The text of a script or a notebook's cells, as Python or Jupyter would take it.

IPython's own syntax is rewritten line for line, so that messages can quote the right line.
"""

import contextlib
import json
import re
from typing import NamedTuple

from ...data.text import decode
from ...errors import LinregError

MAX_FILE_BYTES = 20 * 2**20  # Notebooks carry their pictures.
MAX_CODE_LENGTH = 300_000

_IS_CODE = {"code": True, "markdown": False, "raw": False}
_CODING = re.compile(rb"(?:[^\n]*\n)??[ \t\f]*#[^\n]*?(coding[:=][ \t]*([-\w.]+))")
_PROMPT = re.compile(r"^(?:>>>|\.\.\.(?!:)|In \[\d*\]:| *\.\.\.:)(?: |$)", re.MULTILINE)
_WRITES = re.compile(
    r"%%(?:write)?file +(-a +|--append +)?['\"]?(?:\./)?([\w][\w -]*(?:[./][\w -]+)*)"
)
_TIMED = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%(?:time|prun) +(?![-\s])(.*)")
_RUNS = re.compile(r"(\s*)%run +(?:-i +)?['\"]?(?:\./)?(\w+)(?:\.py)?['\"]?(?:\s.*)?$")
_MAGIC = re.compile(
    r"(\s*)(?:%[A-Za-z%]|![^=]|\?\??\w|[\w.*]+\?\??\s*$|[\w, ]+=\s*[!%]|(?:pip|conda|cd|ls) \S)"
)


class Texts(NamedTuple):
    code: dict[str, str]  # By place: the script's name, or "cell 3".
    prose: dict[str, str]  # Cells that are not run as Python.
    written: dict[str, str]  # Files that %%writefile makes.
    pictures: dict[str, str]  # The last PNG that each cell showed, in base 64.


def read_texts(name: str, content: bytes) -> Texts:
    if len(content) > MAX_FILE_BYTES:
        raise LinregError(f"it is over the limit of {MAX_FILE_BYTES >> 20} MiB. Clear its outputs.")
    if name.lower().endswith(".ipynb"):
        texts = _notebook(decode(content))
    else:
        texts = Texts({name: _lines(_script(content))}, {}, {}, {})
    if sum(map(len, [*texts.code.values(), *texts.written.values()])) > MAX_CODE_LENGTH:
        raise LinregError(
            f"its code is over the limit of {MAX_CODE_LENGTH:,} characters. Remove pasted data."
        )
    return texts


def _lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _script(content: bytes) -> str:
    """A coding line is obeyed if it fits, and is then removed, since it no longer applies."""
    if not (found := _CODING.match(content[:1000])):
        return decode(content)
    content = content[: found.start(1)] + content[found.end(1) :]
    with contextlib.suppress(LinregError):
        return decode(content, found[2].decode())
    return decode(content)


def _notebook(text: str) -> Texts:
    texts = Texts({}, {}, {}, {})
    try:
        for k, cell in enumerate(json.loads(text)["cells"], 1):
            source = _lines("".join(cell["source"]))
            first, _, rest = source.lstrip().partition("\n")
            is_python = not re.match(r"%%(?!time\b|capture|prun)", first)
            if _IS_CODE[cell["cell_type"]] and (writes := _WRITES.match(first)):
                earlier = texts.written.get(writes[2].strip(), "") if writes[1] else ""
                texts.written[writes[2].strip()] = f"{earlier}{rest}\n"
            elif _IS_CODE[cell["cell_type"]] and is_python:
                texts.code[f"cell {k}"] = _as_pasted(source)
                for output in cell.get("outputs") or ():
                    if "image/png" in output.get("data", ()):
                        texts.pictures[f"cell {k}"] = "".join(output["data"]["image/png"])
            else:
                texts.prose[f"cell {k}"] = source
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise LinregError(
            "it is not a Jupyter notebook in format 4. Save it again from Jupyter."
        ) from None
    return texts


def _as_pasted(source: str) -> str:
    """IPython takes the first line's indent from every line, and removes prompts."""
    first = next((line for line in source.split("\n") if line.strip()), "")
    indent = first[: len(first) - len(first.lstrip())]
    source = "\n".join(line.removeprefix(indent) for line in source.split("\n"))
    has_prompts = re.match(r"(?:[^\n]*\n)??(?:>>>|In \[\d*\]:) ", source.lstrip("\n"))
    return _PROMPT.sub("", source) if has_prompts and '"""' not in first else source


def without_magic(line: str) -> str | None:
    """The Python that one of IPython's %commands or !commands comes to, or None if it is not one.

    >>> without_magic("%time x = 2"), without_magic("  !ls"), without_magic("x = = 2")
    ('x = 2', '  pass', None)
    """
    if timed := _TIMED.match(line):
        return timed[1] + timed[2]
    if runs := _RUNS.match(line):
        return f"{runs[1]}from {runs[2]} import *"
    magic = _MAGIC.match(line)
    return magic and magic[1] + "pass"
