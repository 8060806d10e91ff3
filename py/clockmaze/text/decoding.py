"""From a file's bytes to text within the size limit."""

from typing import Any

from clockmaze.core.errors import InputError
from clockmaze.core.spec import MOST_BYTES

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
# A puzzle is no language, so how much a sample of it looks like one must not count.
NO_SAMPLING: dict[str, Any] = {"steps": 1, "chunk_size": 1, "threshold": 100}


def decode(data: bytes) -> str:
    return text_of(data)[0]


def text_of(given: str | bytes) -> tuple[str, list[str]]:
    """The text, and a note if it came as anything but plain UTF-8."""
    is_wide = isinstance(given, str) and not given.isascii()
    if len(str(given).encode(errors="replace") if is_wide else given) > MOST_BYTES:
        raise InputError(f"the input is past the limit of {MOST_BYTES >> 20} MB")
    if isinstance(given, str):
        return given, []
    # Imported here, since the page has no such package and never sends bytes.
    from charset_normalizer import from_bytes

    match = from_bytes(given, cp_isolation=ENCODINGS, preemptive_behaviour=False, **NO_SAMPLING)[0]
    name = match.encoding.upper().replace("_", "-").replace("CP", "Windows-")
    notes = [f"read as {name}"] if name != "UTF-8" else ["removed a byte-order mark"] * match.bom
    return str(match).replace("\0", ""), notes
