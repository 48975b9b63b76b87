"""Read a script or a notebook without running it: its code, its syntax errors, its stubs."""

import ast
import functools
import re
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ...errors import LinregError
from .child.statements import is_main_guard, top_level
from .neighbours import Neighbours, beside
from .notebooks import MAX_FILE_BYTES, Texts, read_texts, without_magic

MAX_SYNTAX_ERRORS = 50
OWNER = "This handout is for "

_PARSING = threading.Lock()  # Neither the parser nor the warning filters are thread-safe.
_STARTS_BLOCK = re.compile(r"(?!else\b|elif\b|except\b|finally\b)[A-Za-z_@%!]")
_DEFINES = re.compile(
    r"^(?:def|Def|DEF|function|class )\s*(\w+)|^(\w+)(?:\(.*\):| *=(?!=))", re.MULTILINE
)


class Submission:
    """`cells` maps each place ("solution.py", or "cell 3") to code that is known to parse.

    A top-level block with a syntax error is blanked out, so that the others can still be graded.
    """

    def __init__(self, name: str, content: bytes, others: Mapping[str, bytes] = {}) -> None:
        self.name, self.starter_format = name, starter_format(content)
        self.broken: dict[str, str] = {}  # The syntax error in each function that has one.
        self.notes: list[str] = []
        try:
            self.texts, self.prose, written, self.pictures = read_texts(name, content)
        except LinregError as error:
            self.texts, self.prose, written, self.pictures = Texts({}, {}, {}, {})
            self.notes.append(f"Cannot read {name}: {error}")
        self.helpers: dict[str, str] = {}
        self.cells = {place: self._parsable(place, text) for place, text in self.texts.items()}
        self._trees = {place: parse(code) for place, code in self.cells.items()}
        self.statements = [(p, node) for p, tree in self._trees.items() for node in top_level(tree)]
        found = Neighbours(name, "\n".join(self.cells.values()), others, written)
        self.helpers, self.files, self.written = found.helpers, found.files, written
        self.imported = found.imported
        self.notes += found.notes

    @classmethod
    def from_file(cls, path: Path) -> "Submission":
        """A file, with those of its neighbours that it imports or reads."""
        if not path.is_file():
            raise LinregError(f"There is no file {path}. `linreg-scratch start DIR` makes one.")
        with open(path, "rb") as stream:
            return cls(path.name, stream.read(MAX_FILE_BYTES + 1), beside(path))

    @property
    def all_code(self) -> str:
        return "\n".join([*self.cells.values(), *self.helpers.values()])

    @property
    def owner(self) -> str:
        """Whom the handout that this began as was made for, if it says."""
        text = "\n".join([*self.prose.values(), *self.texts.values()])
        found = re.search(rf"^(?:# )?{OWNER}`(.+)`", text, re.MULTILINE)
        return found[1] if found else ""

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
                parse("\n".join(lines))
                return "\n".join(lines)
            except SyntaxError as error:
                at = min(max(error.lineno or 1, 1), len(lines)) - 1
                if python := without_magic(lines[at]):
                    while (
                        lines[at].endswith("\\") and at + 1 < len(lines) and python.endswith("pass")
                    ):
                        lines[at], at = "", at + 1
                    lines[at] = python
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

    @functools.cached_property
    def _binders(self) -> list[tuple[str, ast.stmt]]:
        return list(self._find_binders())

    def _find_binders(self) -> Iterator[tuple[str, ast.stmt]]:
        for _, statement in self.statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                yield statement.name, statement
            elif isinstance(statement, ast.Import | ast.ImportFrom):
                yield from ((name.asname or name.name, statement) for name in statement.names)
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
        for name, statement in self._binders:
            mentions.setdefault(name, set()).update(names(statement))
        return mentions

    def _reached(self, names: Iterable[str]) -> set[str]:
        seen, todo = set(names), list(names)
        while todo:
            new = self._mentions.get(todo.pop(), set()) - seen
            seen |= new
            todo += new
        return seen

    def reaches(self, name: str, candidates: Iterable[str]) -> list[str]:
        """Those of the candidates that this function may use, directly or through others."""
        is_imported = not self._mentions.get(name) and name not in self.functions
        seen = self._reached([name])
        return [candidate for candidate in candidates if candidate in seen or is_imported]

    def operations(self, name: str) -> set[str]:
        """The attributes that a function and its helpers mention, and "@" if they use that."""
        reached = self._reached([name])
        nodes = [n for key, code in self._binders if key in reached for n in ast.walk(code)]
        found = {n.attr for n in nodes if isinstance(n, ast.Attribute)}
        found |= {n.name for n in nodes if isinstance(n, ast.alias)}
        return found | {"@" for n in nodes if isinstance(n, ast.MatMult)}

    @functools.cached_property
    def functions(self) -> set[str]:
        """Those that are written here, whether or not they parse, and are more than a stub."""
        written = {
            name
            for name, statement in self._binders
            for node in (statement, getattr(statement, "value", None), *_blocks(statement))
            if isinstance(node, ast.Lambda) or getattr(node, "name", None) == name
        }
        return (written - self.stubs) | set(self.broken)

    @functools.cached_property
    def stubs(self) -> set[str]:
        """The functions and classes whose last definition does nothing, and the unset variables."""
        last = dict(self._binders).items()
        unset = self._mentions.keys() - {n for n, s in self._binders if not _is_placeholder(s)}
        return unset | {name for name, statement in last if is_stub(statement)}

    def placeholders(self) -> set[int]:
        """The statements `name = ...`, by number. Running one could erase an answer above it."""
        return {k for k, (_, node) in enumerate(self.statements) if _is_placeholder(node)}

    def setters(self, name: str) -> list[int]:
        """The top-level statements, by number, that give this name a value."""
        found = {s for key, s in self._binders if key == name and not _is_placeholder(s)}
        return [k for k, (_, node) in enumerate(self.statements) if node in found]

    def attempts(self, name: str) -> bool:
        """Whether the file gives this name any meaning but a stub, or tries to."""
        return name in self.broken or (name in self._mentions and name not in self.stubs)

    def demonstrations(self) -> set[int]:
        """The top-level statements, by number, that define nothing for the functions to use."""

        def is_definition(node: ast.stmt) -> bool:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                calls = (n.func for n in ast.walk(node) if isinstance(n, ast.Call))
                return not any(isinstance(f, ast.Name) and f.id in self.functions for f in calls)
            return isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)

        return {k for k, (_, node) in enumerate(self.statements) if not is_definition(node)}

    def unneeded(self) -> set[int]:
        """The statements in a `__main__` block that supply nothing which a function lacks."""
        blocks = [(p, n) for p, tree in self._trees.items() for n in tree.body if is_main_guard(n)]
        guarded = {
            node: k
            for k, (place, node) in enumerate(self.statements)
            for p, block in blocks
            if p == place and block.lineno <= node.lineno <= (block.end_lineno or 0)
        }
        outside = {name for name, node in self._binders if node not in guarded}
        lacking = (self._reached(self.functions) | {"*"}) - outside
        needed = {node for name, node in self._binders if name.partition(".")[0] in lacking}
        return {k for node, k in guarded.items() if node not in needed}


def starter_format(content: bytes) -> int | None:
    """The format of the starter file that this began as, if it still says."""
    text = content.replace(b"\0", b"")  # It may be UTF-16.
    found = re.search(rb'\(starter format (\d)\)|"linreg_scratch":\s*{\s*"format":\s*(\d)', text)
    return int(found[1] or found[2]) if found else None


def _blocks(statement: ast.stmt) -> Iterator[ast.AST]:
    """What an `if` or a `try` holds."""
    return ast.walk(statement) if isinstance(statement, ast.If | ast.Try) else iter(())


def _is_placeholder(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and getattr(statement.value, "value", None) is ...


def is_stub(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ClassDef):
        return not statement.bases and all(_is_idle(s) or is_stub(s) for s in statement.body)
    return isinstance(statement, ast.FunctionDef) and all(map(_is_idle, statement.body))


def _is_idle(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Raise(ast.Name(error) | ast.Call(ast.Name(error))):
            return error.startswith("NotImplemented")
    return False


def parse(code: str) -> ast.Module:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Such as a "\s" in a docstring.
        return ast.parse(code)
