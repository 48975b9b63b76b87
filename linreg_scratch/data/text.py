"""Bytes into text."""

from ..errors import LinregError


def decode(raw: bytes, encoding: str | None = None) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, unless `encoding` names another."""
    from charset_normalizer import from_bytes

    known = ["utf_8", "utf_16", "cp1252"]
    try:
        found = (
            raw.decode(encoding)
            if encoding
            else from_bytes(
                raw, cp_isolation=known, threshold=100.0, preemptive_behaviour=False
            ).best()
        )
    except (LookupError, UnicodeError) as error:
        raise LinregError(f"encoding={encoding!r} does not fit it ({error}).") from None
    if found is None or "\0" in (text := str(found)):
        raise LinregError("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text.lstrip("\ufeff")
