"""From a file's bytes, in whichever encoding it was saved, to text within the size limit."""

from clockmaze.core.errors import InputError
from clockmaze.core.spec import MOST_BYTES

# Longest first, since the mark of UTF-32 starts with that of UTF-16.
BYTE_ORDER_MARKS = {
    b"\xff\xfe\0\0": "utf-32-le",
    b"\0\0\xfe\xff": "utf-32-be",
    b"\xef\xbb\xbf": "utf-8",
    b"\xff\xfe": "utf-16-le",
    b"\xfe\xff": "utf-16-be",
}
DOCUMENTS = ("PK\3\4", "%PDF-", "{\\rtf", "‰PNG", "\ufffdPNG", "ÿØÿ", "GIF8", "ÐÏ\x11à")


def too_big() -> InputError:
    return InputError(f"the input is past the limit of {MOST_BYTES >> 20} MB")


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding it was saved."""
    return decoded(data)[0]


def decoded(data: bytes) -> tuple[str, list[str]]:
    """The text of a file, and a note if it was not plain UTF-8."""
    if len(data) > MOST_BYTES:
        raise too_big()
    mark = next((mark for mark in BYTE_ORDER_MARKS if data.startswith(mark)), b"")
    encoding = BYTE_ORDER_MARKS[mark] if mark else wide_encoding(data[:4096]) or "utf-8"
    data = data[len(mark) :]
    if encoding != "utf-8":
        return data.decode(encoding, "replace"), [f"read as {encoding[:6].upper()}"]
    try:
        return data.decode(), ["removed a byte-order mark"] if mark else []
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace"), ["read as Windows-1252"]


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark, told by where plain characters leave their zero bytes."""
    if 0 not in head or head.decode("latin-1").startswith(DOCUMENTS):
        return None
    zeros = [head[at::4].count(0) for at in range(4)]
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) * 8 < len(head):
        return None
    bits = 32 if min(zeros[1:3]) * 10 > len(head) else 16
    return f"utf-{bits}-{'le' if zeros[3] > zeros[0] or odd > even else 'be'}"


def text_of(given: str | bytes) -> tuple[str, list[str]]:
    """Text within the size limit, with notes on its encoding."""
    if not isinstance(given, str):
        return decoded(given)
    if len(given) > MOST_BYTES or (
        not given.isascii() and len(given.encode(errors="replace")) > MOST_BYTES
    ):
        raise too_big()
    return given, []
