"""The user's text as tidied lines that remember their place, and what a kind's reader provides.

Readers speak of an `index` into the tidied lines and an `offset` along one, both from 0.
Only `Source.place` turns those into the user's own line and column, from 1.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.describe import example_text
from clockmaze.core.errors import InputError
from clockmaze.core.kind import Part
from clockmaze.core.spec import Spec

# What indentation and a spreadsheet's empty cells leave at either end of a line.
PADDING = " \t,;"
FENCE = "```"
# Lines that may stand between the parts of one puzzle.
FILLERS = frozenset(["", FENCE, "grid:", "board:", "map:", "maze:", "copy"])
NUMBERS = re.compile(
    r"(?:(?:size|rows|columns|cols|height|width) ?[:=] ?)?"
    r"([-+]?[0-9]++)(?:(?:[ \t,;]++| ?x ?| by )([-+]?[0-9]++))?"
    r"(?: ++(?://|#|<-) ?[a-z ,]{1,30})?",
    re.IGNORECASE,
)
MOST_DIGITS = 12
# Every space of the largest map could be an HTML entity.
MOST_REPAIRS = 2_100_000

Replacement = str | Callable[[re.Match[str]], str]


class Repair(NamedTuple):
    """Undoes one kind of change. It is only tried on text that holds one of its `signs`."""

    signs: str
    pattern: str
    replacement: Replacement
    note: str


class FlawError(Exception):
    """What is wrong with a puzzle, at a place in the tidied lines."""

    def __init__(self, cause: str, index: int, offset: int = 0) -> None:
        self.cause, self.index, self.offset = cause, index, offset


class Trail:
    """Leads from a position after a repair to the one before it. Built only as far as asked."""

    def __init__(self, pattern: re.Pattern[str], replacement: Replacement, before: str) -> None:
        self.matches = pattern.finditer(before)
        self.replacement = replacement
        # For each match: where its replacement starts and ends, and where it started and ended.
        self.starts, self.ends, self.old_starts, self.old_ends = (array("q", [0]) for _ in range(4))

    def back(self, position: int) -> int:
        while self.starts[-1] <= position and (match := next(self.matches, None)):
            new = self.replacement if isinstance(self.replacement, str) else self.replacement(match)
            start = match.start() + self.ends[-1] - self.old_ends[-1]
            self.starts.append(start)
            self.ends.append(start + len(new))
            self.old_starts.append(match.start())
            self.old_ends.append(match.end())
        at = bisect_right(self.starts, position) - 1
        if position >= self.ends[at]:
            return self.old_ends[at] + position - self.ends[at]
        return min(self.old_starts[at] + position - self.starts[at], self.old_ends[at] - 1)


class Draft:
    """Text under repair. In `original`, every line ends in a line feed."""

    def __init__(self, original: str) -> None:
        self.original = self.text = original
        self.trails: list[Trail] = []
        self.notes: list[str] = []
        self._repairs_left = MOST_REPAIRS
        self._counted = (0, 1)

    def repair(self, pattern: str, replacement: Replacement, note: str) -> None:
        compiled = re.compile(pattern, re.MULTILINE)
        text, count = compiled.subn(replacement, self.text, self._repairs_left + 1)
        self._repairs_left -= count
        if self._repairs_left < 0:
            raise InputError(f"the text is past the limit of {MOST_REPAIRS:,} marks to tidy away")
        if text != self.text:
            self.trails.append(Trail(compiled, replacement, self.text))
            self.text = text
            self.notes.append(note)

    def place(self, position: int) -> tuple[int, int]:
        """The line and column of a position in the original."""
        # Counting on from the last place asked keeps a thousand boards linear.
        known, line = self._counted
        line += self.original.count("\n", known, position)
        line -= self.original.count("\n", position, known)
        self._counted = (position, line)
        return line, position - self.original.rfind("\n", 0, position)


class SizeLines(NamedTuple):
    """One or two numbers that stand above a puzzle."""

    start: int
    numbers: tuple[int, ...]

    def require_legal(self, spec: Spec) -> None:
        rows, columns = self.numbers
        if problem := spec.size_problem(rows, columns):
            absurd = f"{10**MOST_DIGITS:,}"
            raise FlawError(problem.replace(absurd, "an enormous number"), self.start)


def numbers_in(line: str) -> tuple[int, ...]:
    """The one or two numbers that make up a line; none if it holds anything else."""
    match = NUMBERS.fullmatch(line)
    if not match:
        return ()
    return tuple(
        [int(n) if len(n) <= MOST_DIGITS else 10**MOST_DIGITS for n in match.groups() if n]
    )


class Source:
    """Tidied lines. `bare` holds the same lines without the padding at their ends."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.lines = draft.text.split("\n")
        self.bare = [line.strip(PADDING) for line in self.lines]

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def indent(self, index: int) -> int:
        return len(self.lines[index]) - len(self.lines[index].lstrip(PADDING))

    def place(self, index: int, offset: int = 0) -> tuple[int, int]:
        """The user's own line and column for an offset along a bare line."""
        offset = max(0, min(self.indent(index) + offset, len(self.lines[index])))
        if not self.draft.trails:
            return index + 1, offset + 1
        position = self._starts[index] + offset
        for trail in reversed(self.draft.trails):
            position = trail.back(position)
        return self.draft.place(position)

    def line_number(self, index: int) -> int:
        return self.place(index)[0] if self.draft.trails else index + 1

    def after(self, index: int) -> int:
        """The next line that says something, or the number of lines if none does."""
        index += 1
        while index < len(self.bare) and self.bare[index].lower() in FILLERS:
            index += 1
        return index

    def before(self, index: int) -> int:
        """The last line above that says something, or -1."""
        index -= 1
        while index >= 0 and self.bare[index].lower() in FILLERS:
            index -= 1
        return index

    def is_last(self, index: int) -> bool:
        return self.after(index) == len(self.bare)

    def size_above(self, index: int, floor: int) -> SizeLines | None:
        """The size lines just above a line, looking no higher than `floor`."""
        near = self.before(index)
        numbers = numbers_in(self.bare[near]) if near >= floor else ()
        if len(numbers) != 1:
            return SizeLines(near, numbers) if numbers else None
        far = self.before(near)
        first = numbers_in(self.bare[far]) if far >= floor else ()
        # Three numbers are an answer to the puzzle before, not a size.
        return None if len(first) == 2 else SizeLines(far if first else near, first + numbers)

    def layout_notes(self, rows: Sequence[int]) -> list[str]:
        """What was overlooked in the layout of a puzzle's lines."""
        notes = []
        if rows[-1] - rows[0] >= len(rows):
            notes.append("skipped blank lines")
        if self.lines[rows[-1]] != self.bare[rows[-1]] and self.indent(rows[-1]):
            notes.append("removed indentation")
        return notes


class Found(NamedTuple):
    """Lines `start` up to `end`, and the puzzle or flaw in them; None for lines of no interest."""

    start: int
    end: int
    outcome: Board | FlawError | None
    # A "sketch" is an illustration if the text has a "firm" puzzle of its kind.
    # A "faint" likeness is prose, unless the text has no puzzle at all.
    claim: Literal["firm", "sketch", "faint"] = "firm"
    notes: Sequence[str] = ()
    # From a cell to its index and offset, for a kind whose rules blame cells.
    locate: Callable[[int], tuple[int, int]] | None = None


class Reader(Part):
    tuned = False
    # Changes that only this kind suffers. They must leave other kinds alone.
    REPAIRS: Sequence[Repair] = ()

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        """The puzzles whose grid starts on line `at`. Lines above `floor` are already taken."""
        raise NotImplementedError

    def answer(self, text: str) -> str | None:
        return self.kind.judge.recognise(text)

    def example(self) -> Board:
        """The first board of the kind's example."""
        source = Source(Draft(example_text(self.kind.rules)))
        finds = (found for at in range(len(source.bare)) for found in self.find(source, at, 0))
        return next(found.outcome for found in finds if isinstance(found.outcome, Board))


def inferred(board: Board) -> str:
    return f"inferred the size: {board.height} by {board.width}"


def shown(char: str) -> str:
    """A character as a message quotes it, legible even if it is not."""
    if char == " ":
        return "a space"
    return f"'{char}'" if char.isprintable() else f"U+{ord(char):04X}"
