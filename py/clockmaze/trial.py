"""What a kind provides for testing other people's programs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from clockmaze.board import Board
from clockmaze.dice import Dice

# The boards of one input, in order.
Boards = tuple[Board, ...]


class Weight(NamedTuple):
    """How much there is to look at. Shrinking only ever lowers it."""

    # In the kind's own units: cells, buttons or chambers.
    area: int
    clutter: int


class FixedSize(Protocol):
    """For a judge that only ever gives one size, which a right program may therefore assume."""

    def controls(self, like: Board) -> Sequence[Board]:
        """The plainest boards of that board's size, built the same way whatever the size."""

    def twins(self, board: Board) -> Sequence[Board]:
        """Boards of the judge's size that hold a smaller board, and are plain elsewhere."""


class Trials(Protocol):
    # How many inputs a run has by default.
    CASES: int
    # The most boards in one input.
    MOST_BOARDS: int
    # The largest area that can be taken in at a glance.
    SMALL_AREA: int
    FIXED_SIZE: FixedSize | None
    # A Python program that only reads the input.
    STARTER: str

    def plan(self, dice: Dice, cases: int) -> Iterator[Boards]:
        """At least `cases` inputs, in the order to run them."""

    def heavy_inputs(self, dice: Dice, /) -> Sequence[Boards]:
        """More inputs, too costly for a slow program, that a quick one gets after the plan."""

    def small_inputs(self, dice: Dice) -> Iterator[Boards]:
        """Inputs whose every board is within SMALL_AREA, to search when shrinking is stuck."""

    def simpler(self, board: Board) -> Iterator[Board]:
        """Boards that resemble this one, boldest cut first. The caller sifts them by `admits`."""

    def admits(self, board: Board) -> bool:
        """Whether the judge could give this board, were it not for FIXED_SIZE."""

    def weight(self, board: Board) -> Weight: ...

    def allowance(self, boards: Boards) -> float:
        """How many times the time limit this input gets: 1, unless it is unusually heavy."""


def banked(kind: str, entries: Sequence[str]) -> list[Board]:
    """The boards of a kind's bank, where each is written as its rows with "/" between them."""
    return [Board(kind, tuple(entry.split("/"))) for entry in entries]


def cuts(length: int, least: int) -> Iterator[tuple[int, int]]:
    """Spans `(start, stop)` to take out of `length` items so that `least` stay, longest first."""
    span = length - least
    while span > 0:
        starts = {*range(0, length - span, span), length - span}
        yield from ((start, start + span) for start in sorted(starts, reverse=True))
        span = (span + 1) // 2 if span > 1 else 0


def cropped(board: Board, least_rows: int, least_columns: int) -> Iterator[Board]:
    """The board less a band of rows or of columns, those that lose the most cells first."""
    rows = board.rows
    bands = [((b - a) * board.width, True, a, b) for a, b in cuts(board.height, least_rows)]
    bands += [((b - a) * board.height, False, a, b) for a, b in cuts(board.width, least_columns)]
    for _, across, start, stop in sorted(bands, key=lambda band: -band[0]):
        if across:
            yield Board(board.kind, rows[:start] + rows[stop:])
        else:
            yield Board(board.kind, tuple(row[:start] + row[stop:] for row in rows))


def turned(board: Board, symbols: str) -> Board:
    """The board turned a quarter clockwise, which makes each of `symbols` the next one."""
    table = str.maketrans(symbols, symbols[1:] + symbols[0])
    columns = zip(*reversed(board.rows), strict=True)
    return Board(board.kind, tuple("".join(column).translate(table) for column in columns))
