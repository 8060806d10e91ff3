"""What each kind's reader provides, and what it returns."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.describe import example_text
from clockmaze.core.errors import InputError
from clockmaze.core.kind import Part
from clockmaze.text.draft import Draft, Repair
from clockmaze.text.source import FlawError, Source


class Found(NamedTuple):
    """Lines `start` up to `end`, and the puzzle or flaw in them."""

    start: int
    end: int
    outcome: Board | FlawError
    # A "sketch" is an illustration if the text has a "firm" puzzle of its kind.
    # A "faint" likeness, such as a rule across the page, is prose.
    claim: Literal["firm", "sketch", "faint"] = "firm"
    notes: Sequence[str] = ()
    # From a cell to its index and offset, for a kind whose rules blame cells.
    locate: Callable[[int], tuple[int, int]] | None = None
    # How many different characters the kind has no use for. The fewest marks the likeliest kind.
    foreign: int = 0
    # Matches a row of a board that has no size, frame or last line to show where it ends.
    open_row: re.Pattern[str] | None = None

    @property
    def is_whole(self) -> bool:
        return self.claim == "firm" and isinstance(self.outcome, Board)


class Reader(Part):
    tuned = False
    # Changes that only this kind suffers. They must leave other kinds alone.
    REPAIRS: Sequence[Repair] = ()

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        """The puzzles whose grid starts on line `at`. Lines above `floor` are already taken."""
        raise NotImplementedError

    def row_in(self, line: str) -> re.Match[str] | None:
        """The part of a line that is surely a row of this kind, and so must not be skipped."""
        return None

    def answer(self, text: str) -> str | None:
        return self.kind.judge.recognise(text)

    def example(self) -> Board:
        """The first board of the kind's example."""
        source = Source(Draft(example_text(self.kind.rules)), self.spec)
        finds = (self.find(source, at, 0) for at, line in enumerate(source.bare) if line)
        outcome = next((found[0].outcome for found in finds if found), FlawError("no board", 0))
        if isinstance(outcome, FlawError):
            raise InputError(f"the example of {self.spec.title} cannot be read: {outcome.cause}")
        return outcome


def inferred(board: Board) -> str:
    return f"inferred the size: {board.height} by {board.width}"


def shown(char: str) -> str:
    """A character as a message quotes it, legible even if it is not."""
    names = {" ": "a space", "\ufffd": "a byte that is not UTF-8"}
    return names.get(char) or (f"'{char}'" if char.isprintable() else f"U+{ord(char):04X}")
