"""Java ties a file's name to its public class, and starts a class rather than a file."""

import re
from pathlib import Path

COMMENTS_AND_STRINGS = re.compile(
    r'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"' r"|'(?:\\.|[^'\\])*'", re.DOTALL
)
PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:[\w-]+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)")
# How a class file holds the name and the usual signature of a main method.
MAIN, TAKES_STRINGS = b"\x01\x00\x04main", b"([Ljava/lang/String;)V"
USUAL_NAMES = ("Main", "Solution", "Player")


def file_stem(text: str) -> str:
    """The name that the compiler wants for a file with this text."""
    outline, blocks = COMMENTS_AND_STRINGS.sub(" ", text), 1
    while blocks:
        outline, blocks = re.subn(r"\{[^{}]*\}", " ", outline)
    found = PUBLIC_CLASS.search(outline)
    return found[1] if found else "Main"


def main_class(folder: Path, stem: str) -> str | None:
    """The full name of the likeliest class to start, among those compiled into the folder."""
    classes = {path: path.read_bytes() for path in sorted(folder.rglob("*.class"))}
    best = max(
        (path for path, code in classes.items() if MAIN in code),
        key=lambda path: (
            TAKES_STRINGS in classes[path],
            path.stem == stem,
            path.stem in USUAL_NAMES,
        ),
        default=None,
    )
    return ".".join(best.relative_to(folder).with_suffix("").parts) if best else None
