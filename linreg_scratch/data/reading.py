"""`read_csv`: a file as people really save it, or a message that says what is wrong with it."""

import os
from pathlib import Path

from ..checks import whole_number
from ..errors import LinregError
from .body import read_body
from .layout import Layout
from .table import Table
from .text import decode

MAX_FILE_BYTES = 2**30
NOT_TEXT = {
    b"PK\x03\x04": "an Excel or OpenDocument workbook (or another zip archive)",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF": "a PDF document",
}


def read_csv(
    path: str | os.PathLike[str],
    *,
    sep: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    encoding: str | None = None,
) -> Table:
    """Read a table of comma-, semicolon- or tab-separated text.

    The separator, the decimal mark, the header's line (counted from 1) and the encoding (UTF-8,
    UTF-16 or Windows-1252) are worked out unless given. What could be read in two ways is refused.
    """
    if decimal not in (None, ".", ","):
        raise LinregError(f"decimal must be '.' or ',', not {decimal!r}.")
    if sep is not None and (len(sep) != 1 or sep in '"\r\n'):
        raise LinregError(f"sep must be one character, such as ';', not {sep!r}.")
    if header is not None:
        whole_number(header, "header, the line that holds the names,", 1)
    try:
        return read_body(Layout(_text(Path(path), encoding), sep, header), decimal)
    except OSError as error:
        raise LinregError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except LinregError as error:
        raise LinregError(f"Cannot read {path}: {error}") from None


def _text(path: Path, encoding: str | None = None) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise LinregError(
            f"it is over the limit of {MAX_FILE_BYTES // 2**20:,} MiB. Take a sample."
        )
    raw = path.read_bytes()
    for signature, kind in NOT_TEXT.items():
        if raw.startswith(signature):
            raise LinregError(f"line 1 shows that it is {kind}, not text. Save the table as CSV.")
    return decode(raw, encoding).removesuffix("\x1a")
