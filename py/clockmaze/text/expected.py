"""The answers that a paste gives for its own puzzles."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from clockmaze.text.reader import Reader
from clockmaze.text.source import Source

LABEL = re.compile(
    r"[\W_]{0,12}+(?:(?:the|my|sample|example|test|expected|correct|right|standard|[0-9]+) ){0,3}"
    r"(?:output|answer|result|solution|expected|stdout)s?(?![a-z])(?: data| is| are| should be)?"
    r"(?: for (?:the )?sample input)?"
    # A number alone after the word counts the samples, unless a colon comes first.
    r"(?: ?#?[0-9]{1,3}(?=[*_]*+(?::|$)))?(?: ?copy)?[ *_:=\])#]*+(?:-{2,}+|->|- )?",
    re.IGNORECASE,
)
DECORATION = " \t*_.\"'"
MOST_LINES_EACH = 3


def after_label(line: str) -> str | None:
    """What follows a label such as "Sample Output:" on its line; None if there is no label."""
    match = LABEL.match(line)
    return line[match.end() :] if match else None


def names_right_answer(label: str) -> bool:
    """Whether a label is for the right answer, as against what some program printed."""
    words = set(re.findall(r"[a-z]+", label[:60].lower()))
    return "my" not in words and not words.isdisjoint(("expected", "correct", "right", "answer"))


def answers_from(
    source: Source, index: int, first: str, end: int, readers: Sequence[Reader]
) -> tuple[list[str], int]:
    """An answer for each reader, as far as they go, and the line after the last.

    They start with `first`, which is what counts of line `index`, and stop short of line `end`.
    """
    answers: list[str] = []
    stop = index
    lines = _filled_lines(source, index, first, end)
    ahead: list[tuple[int, str]] = []
    for reader in readers:
        ahead += islice(lines, MOST_LINES_EACH - len(ahead))
        # The longest that fits, since the first line of an answer in parts is an answer too.
        for count in range(len(ahead), 0, -1):
            if answer := reader.answer("\n".join(line for _, line in ahead[:count])):
                answers.append(answer)
                stop, ahead = ahead[count - 1][0] + 1, ahead[count:]
                break
        else:
            break
    return answers, stop


def _filled_lines(source: Source, index: int, first: str, end: int) -> Iterator[tuple[int, str]]:
    while index < end:
        # Blank lines and the underline of a heading have nothing left.
        if first.strip(DECORATION + "=-"):
            yield index, " ".join(first.strip(DECORATION).split(maxsplit=8))
        index = source.after(index)
        first = source.bare[index] if index < end else ""
