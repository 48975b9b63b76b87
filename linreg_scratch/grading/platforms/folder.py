"""The folder of grades. A file in it that someone has edited, or has open, is never replaced."""

import hashlib
import threading
from itertools import count
from pathlib import Path


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


class Folder:
    """`.state` holds an empty file named by the hash of all that we wrote, and what we remember."""

    def __init__(self, path: Path) -> None:
        self.path, self._state, self._lock = path, path / ".state", threading.Lock()
        self._state.mkdir(parents=True, exist_ok=True, mode=0o700)

    def save(self, name: str, content: str | bytes) -> Path:
        """Write a file, under a numbered name if need be."""
        content = content.encode(errors="replace") if isinstance(content, str) else content
        path = target = self.path / name
        path.parent.mkdir(exist_ok=True)
        with self._lock:
            (self._state / digest(content)).touch()
            for number in count(2):
                try:
                    if not target.exists() or (self._state / digest(target.read_bytes())).exists():
                        self._replace(target, content)
                        break
                except PermissionError:  # Windows locks a file that is open.
                    if not target.exists():
                        raise
                target = path.with_stem(f"{path.stem}.{number}")
        return target

    def remember(self, key: str, text: str) -> None:
        self._replace(self._state / f"{key}.json", text.encode())

    def recall(self, key: str) -> str | None:
        path = self._state / f"{key}.json"
        return path.read_text(encoding="utf-8") if path.exists() else None

    def _replace(self, path: Path, content: bytes) -> None:
        partial = self._state / f"{threading.get_ident()}.part"
        partial.write_bytes(content)
        partial.replace(path)
