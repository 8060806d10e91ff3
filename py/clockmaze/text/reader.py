"""What each kind's reader provides, and what it returns."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.describe import example_text
from clockmaze.core.errors import InputError
from clockmaze.core.kind import Part
from clockmaze.text.draft import Draft, Repair
from clockmaze.text.source import FlawError, Source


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
    # How many different characters the kind has no use for. The fewest marks the likeliest kind.
    foreign: int = 0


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
        source = Source(Draft(example_text(self.kind.rules)), self.spec)
        finds = (self.find(source, at, 0) for at, line in enumerate(source.bare) if line)
        outcome = next((found[0].outcome for found in finds if found), None)
        if not isinstance(outcome, Board):
            cause = outcome.cause if outcome else "it holds no board"
            raise InputError(f"the example of {self.spec.title} cannot be read: {cause}")
        return outcome


def inferred(board: Board) -> str:
    return f"inferred the size: {board.height} by {board.width}"


def shown(char: str) -> str:
    """A character as a message quotes it, legible even if it is not."""
    if char == " ":
        return "a space"
    return f"'{char}'" if char.isprintable() else f"U+{ord(char):04X}"
