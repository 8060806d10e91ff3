"""Showing and naming the characters that make a wrong output look right."""

import re
import unicodedata

from clockmaze.core.words import listed

UNUSUAL = re.compile(r"[^ -~\n]")
# Unicode files these as letters, marks or symbols, but they draw nothing.
BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]")
NAMES = {
    "\0": "NUL",
    "\a": "bell",
    "\b": "backspace",
    "\t": "tab",
    "\r": "carriage return",
    "\x1b": "escape, which starts a colour code",
    "\ufeff": "byte order mark",
    "\ufffd": "a byte that is not UTF-8",
}
# More than this many are words in another script, not lookalikes.
MOST_LOOKALIKES = 3
MOST_NAMED = 12


def _is_invisible(char: str) -> bool:
    return not char.isprintable() or char == "\ufffd" or bool(BLANK.match(char))


def _shown(char: str) -> str:
    return f"⟨U+{ord(char):04X}⟩" if _is_invisible(char) else char


def made_visible(text: str) -> str:
    """The text with each invisible character as its code, such as ⟨U+200B⟩. CRLF is a newline."""
    return UNUSUAL.sub(lambda found: _shown(found[0]), text.replace("\r\n", "\n"))


def _named(char: str) -> str:
    name = NAMES.get(char) or unicodedata.name(char, "a code with no character").lower()
    if char not in NAMES and unicodedata.category(char) == "Cc":
        name = "a control character"
    return f"{_shown(char)} ({name})"


def odd_characters(printed: str, expected: str) -> str:
    """A sentence that names the invisible characters and lookalikes in an output, or ""."""
    unusual = [char for char in dict.fromkeys(UNUSUAL.findall(printed)) if char not in expected]
    odd = list(filter(_is_invisible, unusual))
    names = list(map(_named, unusual if len(unusual) - len(odd) <= MOST_LOOKALIKES else odd))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED:,} more"]
    return f"The output holds {listed(names)}." if names else ""
