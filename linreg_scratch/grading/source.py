"""Read a script or a notebook without running it: its code, its syntax errors, its stubs."""

import ast
import functools
import json
import re
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..data.text import decode
from ..errors import LinregError

MAX_FILE_BYTES = 20 * 2**20  # Notebooks carry their pictures.
MAX_CODE_LENGTH = 300_000
MAX_SYNTAX_ERRORS = 50

_PARSING = threading.Lock()  # Neither the parser nor the warning filters are thread-safe.
_IS_CODE = {"code": True, "markdown": False, "raw": False}
_MAGIC = re.compile(
    r"(\s*)(?:%[A-Za-z%]|![^=]|\?\w|[\w.]+\?\??\s*$|\w+\s*=\s*[!%]|(?:pip|conda) install )"
)
_STARTS_BLOCK = re.compile(r"(?!else\b|elif\b|except\b|finally\b)[A-Za-z_@%!]")
_DEFINES = re.compile(r"^(?:def|Def|DEF|function)\s*(\w+)|^(\w+)\(.*\):", re.MULTILINE)


class Submission:
    """`cells` maps each place ("solution.py", or "cell 3") to code that is known to parse.

    A top-level block with a syntax error is blanked out, so that the others can still be graded.
    """

    def __init__(
        self,
        name: str,
        content: bytes,
        find_helper: Callable[[str], bytes | None] = lambda file: None,
    ) -> None:
        self.name = name
        self.broken: dict[str, str] = {}  # The syntax error in each function that has one.
        self.notes: list[str] = []
        self.helpers: dict[str, str] = {}
        try:
            self.texts = _cells(name, content)
        except LinregError as error:
            self.texts = {}
            self.notes.append(f"Cannot read {name}: {error}")
        self.cells = {place: self._parsable(place, text) for place, text in self.texts.items()}
        self.statements = [
            (place, node) for place, code in self.cells.items() for node in _parse(code).body
        ]
        self._gather_helpers("\n".join(self.texts.values()), find_helper)

    @classmethod
    def from_file(cls, path: Path) -> "Submission":
        """A file, with those of its neighbours that it imports."""
        if not path.is_file():
            raise LinregError(f"There is no file {path}. `linreg-scratch start DIR` makes one.")

        def read(file: Path) -> bytes | None:
            if not file.is_file():
                return None
            with open(file, "rb") as stream:
                return stream.read(MAX_FILE_BYTES + 1)

        return cls(path.name, read(path) or b"", lambda file: read(path.parent / file))

    def _gather_helpers(self, text: str, find: Callable[[str], bytes | None]) -> None:
        imports = re.findall(r"^\s*(?:from|import) +([\w., ]+)", text, re.MULTILINE)
        for words in (re.findall(r"\w+(?:\.\w+)*", line) for line in imports):
            for module in (
                m.replace(".", "/") for word in words for m in (word, f"{words[0]}.{word}")
            ):
                for file in (f"{module}.py", f"{module.partition('/')[0]}/__init__.py"):
                    if (
                        file != self.name
                        and file not in self.helpers
                        and len(self.helpers) < 50
                        and (content := find(file)) is not None
                    ):
                        try:
                            self.helpers[file] = _cells(file, content)[file]
                        except LinregError as error:
                            self.notes.append(f"Cannot read {file}: {error}")
                            continue
                        self._gather_helpers(self.helpers[file], find)

    def quote(self, place: str, line: int) -> str:
        """A place and the code that stands there."""
        lines = {**self.helpers, **self.texts}.get(place, "").split("\n")
        return (
            f"{place}, line {line}:  {lines[line - 1].strip()[:160]}"
            if 0 < line <= len(lines)
            else ""
        )

    def _parsable(self, place: str, text: str) -> str:
        lines = text.split("\n")
        while len(self.notes) < MAX_SYNTAX_ERRORS:
            try:
                _parse("\n".join(lines))
                return "\n".join(lines)
            except SyntaxError as error:
                at = min(max(error.lineno or 1, 1), len(lines)) - 1
                if magic := _MAGIC.match(lines[at]):  # A notebook's %command or !command.
                    lines[at] = magic[1] + "pass"
                else:
                    self._blank_block(place, lines, at, error)
            except (RecursionError, MemoryError, ValueError):
                self.notes.append(f"{place} is nested too deeply to read. Simplify it.")
                break
        return ""

    def _blank_block(self, place: str, lines: list[str], at: int, error: SyntaxError) -> None:
        if earlier := re.search(r"(?:after .* on|opening parenthesis .* on) line (\d+)", error.msg):
            at = int(earlier[1]) - 1  # Python notices these only at the next block.
        starts = [i for i, line in enumerate(lines) if _STARTS_BLOCK.match(line)]
        start = max((i for i in starts if i <= at), default=0)
        if (
            at < len(lines)
            and error.msg.startswith(("unexpected indent", "unindent"))
            and not _DEFINES.match(lines[start])
        ):
            start = max(
                (i for i in starts if i < start and _DEFINES.match(lines[i])), default=start
            )
        stop = min((i for i in starts if i > at), default=len(lines))
        advice = " Retype the curly quotation marks as straight ones." * bool(
            re.search("[‘’“”]", error.msg)
        )
        message = f"{type(error).__name__}: {error.msg}.{advice}\n{self.quote(place, at + 1)}"
        self.notes.append(message)
        for match in _DEFINES.finditer("\n".join(lines[start:stop])):
            self.broken[match[1] or match[2]] = message
        lines[start:stop] = [""] * (stop - start)

    def _binders(self) -> Iterator[tuple[str, ast.stmt]]:
        for _, statement in self.statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                yield statement.name, statement
            else:
                for node in ast.walk(statement):
                    if isinstance(node, ast.FunctionDef) or (
                        isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
                    ):
                        yield node.name if isinstance(node, ast.FunctionDef) else node.id, statement

    @functools.cached_property
    def _mentions(self) -> dict[str, set[str]]:
        mentions: dict[str, set[str]] = {}
        names = functools.cache(
            lambda statement: {n.id for n in ast.walk(statement) if isinstance(n, ast.Name)}
        )
        for name, statement in self._binders():
            mentions.setdefault(name, set()).update(names(statement))
        return mentions

    def reaches(self, name: str, candidates: Iterable[str]) -> list[str]:
        """Those of the candidates that this function may use, directly or through others."""
        if name not in self._mentions:  # It is imported, so there is no telling.
            return list(candidates)
        seen, todo = {name}, [name]
        while todo:
            new = self._mentions.get(todo.pop(), set()) - seen
            seen |= new
            todo += new
        return [candidate for candidate in candidates if candidate in seen]

    @functools.cached_property
    def stubs(self) -> set[str]:
        """The functions whose last definition is only `pass`, `...` or a NotImplementedError."""
        last = dict(self._binders()).items()
        return {n for n, f in last if isinstance(f, ast.FunctionDef) and all(map(_is_idle, f.body))}

    def attempts(self, names: Iterable[str]) -> int:
        """How many of these functions the file has a go at."""
        return sum(
            name in self.broken or (name in self._mentions and name not in self.stubs)
            for name in names
        )

    def is_definition(self, number: int) -> bool:
        """Whether a top-level statement is needed by functions, and is not just a demonstration."""
        node = self.statements[number][1]
        if isinstance(node, ast.Assign | ast.AnnAssign):
            return not any(
                isinstance(n, ast.Call)
                and isinstance(n.func, ast.Name)
                and n.func.id in self._mentions
                for n in ast.walk(node)
            )
        return isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)


def _is_idle(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Raise(ast.Name(error) | ast.Call(ast.Name(error))):
            return error.startswith("NotImplemented")
    return False


def _parse(code: str) -> ast.Module:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Such as a "\s" in a docstring.
        return ast.parse(code)


def _cells(name: str, content: bytes) -> dict[str, str]:
    if len(content) > MAX_FILE_BYTES:
        raise LinregError(
            f"it is over the limit of {MAX_FILE_BYTES // 2**20} MiB. Clear its outputs."
        )
    cells = {name: decode(content)}
    if name.lower().endswith(".ipynb"):
        try:
            numbered = enumerate(json.loads(cells[name])["cells"], 1)
            cells = {
                f"cell {k}": "".join(cell["source"])
                for k, cell in numbered
                if _IS_CODE[cell["cell_type"]]
            }
        except (ValueError, LookupError, TypeError, RecursionError):
            raise LinregError(
                "it is not a Jupyter notebook in format 4. Save it again from Jupyter."
            ) from None
        # A cell magic that is not about timing or capturing means that the cell is not Python.
        cells = {
            place: text
            for place, text in cells.items()
            if not re.match(r"\s*%%(?!time|capture|prun)", text)
        }
    if sum(map(len, cells.values())) > MAX_CODE_LENGTH:
        raise LinregError(
            f"its code is over the limit of {MAX_CODE_LENGTH:,} characters. Remove pasted data."
        )
    return {place: re.sub(r"\r\n?", "\n", text) for place, text in cells.items()}
