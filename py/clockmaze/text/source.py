"""The user's text as tidied lines that remember their place.

Readers speak of an `index` into the tidied lines and an `offset` along one, both from 0.
Only `Source.place` turns those into the user's own line and column, from 1.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from clockmaze.core.errors import InputError
from clockmaze.core.spec import Size, Spec
from clockmaze.text.draft import Draft

# What indentation and a spreadsheet's empty cells leave at either end of a line.
PADDING = " \t,;"
# Repairs leave this where a block of code opens or closes. Backticks could be a row.
FENCE = "\x02"
# Lines that may stand between the parts of one puzzle.
FILLERS = frozenset(["", FENCE, "grid:", "board:", "map:", "maze:", "copy"])
NUMBERS = re.compile(
    r"(?:(?:size|rows|columns|cols|height|width) ?[:=] ?)?"
    r"([-+]?[0-9]++)(?:(?:[ \t,;]++| ?x ?| by )([-+]?[0-9]++))?"
    r"(?: ++(?://|#|<-) ?[a-z ,]{1,30})?",
    re.IGNORECASE,
)
MOST_DIGITS = 12
# So much of a line is enough to tell a row from prose.
HEAD = 400
# Labels, illustrations and likenesses of puzzles. Each costs far more than a line of prose.
MOST_SCRAPS = 10_000


class FlawError(Exception):
    """What is wrong with a puzzle, at a place in the tidied lines."""

    def __init__(self, cause: str, index: int, offset: int = 0) -> None:
        self.cause, self.index, self.offset = cause, index, offset


class SizeLines(NamedTuple):
    """One or two numbers that stand above a puzzle."""

    start: int
    end: int
    numbers: tuple[int, ...]

    def require_legal(self, spec: Spec) -> None:
        if problem := spec.size_problem(*self.numbers):
            absurd = f"{10**MOST_DIGITS:,}"
            raise FlawError(problem.replace(absurd, "an enormous number"), self.start)


def numbers_in(line: str) -> tuple[int, ...]:
    """The one or two numbers that make up a line; none if it holds anything else."""
    if not (match := NUMBERS.fullmatch(line.strip())):
        return ()
    return tuple(int(n) if len(n) <= MOST_DIGITS else 10**MOST_DIGITS for n in match.groups() if n)


class Source:
    """Tidied lines. `bare` holds the same lines without the padding at their ends."""

    def __init__(self, draft: Draft, named: Spec | None = None) -> None:
        # `named` is the kind that the user says the text is. What may start its rows is no padding.
        self.draft, self.named, self.scraps = draft, named, 0
        starters = named.allowed(named.slot_at(Size(3, 3), 1, 0)) if named else ""
        self.padding = "".join(set(PADDING) - set(starters))
        self.lines = draft.text.split("\n")
        self.bare = [line.strip(self.padding) for line in self.lines]

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def line(self, index: int) -> str:
        """A bare line; empty past either end of the text."""
        return self.bare[index] if 0 <= index < len(self.bare) else ""

    def count_scrap(self, index: int) -> None:
        self.scraps += 1
        if self.scraps > MOST_SCRAPS:
            cause = f"the text is past the limit of {MOST_SCRAPS:,} labels and scraps of puzzles"
            raise InputError(cause, *self.place(index))

    def indent(self, index: int) -> int:
        return len(self.lines[index]) - len(self.lines[index].lstrip(self.padding))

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
        return self.place(index)[0]

    def after(self, index: int, step: int = 1) -> int:
        """The next line that says something. If none does, the index just past the text."""
        index += step
        while 0 <= index < len(self.bare) and self.bare[index].lower() in FILLERS:
            index += step
        return index

    def before(self, index: int) -> int:
        return self.after(index, -1)

    def is_last(self, index: int) -> bool:
        return self.after(index) == len(self.bare)

    def size_above(self, index: int, floor: int) -> SizeLines | None:
        """The size lines just above a line, looking no higher than `floor`."""
        near = self.before(index)
        numbers = numbers_in(self.bare[near]) if near >= floor else ()
        if len(numbers) != 1:
            return SizeLines(near, near + 1, numbers) if numbers else None
        far = self.before(near)
        first = numbers_in(self.bare[far]) if far >= floor else ()
        # Three numbers are an answer to the puzzle before, not a size.
        size = SizeLines(far if first else near, near + 1, first + numbers)
        return None if len(first) == 2 else size

    def layout_notes(self, rows: Sequence[int]) -> list[str]:
        """What was overlooked in the layout of a puzzle's lines."""
        notes = ["skipped blank lines"] * (rows[-1] - rows[0] >= len(rows))
        return notes + ["removed indentation"] * bool(self.indent(rows[-1]))
