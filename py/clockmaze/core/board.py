"""The vocabulary that every puzzle shares: boards and directions."""

from collections.abc import Iterable
from typing import NamedTuple

# In the order that breaks ties between routes.
DIRECTIONS = "NWSE"
OFFSETS = {"N": (-1, 0), "W": (0, -1), "S": (1, 0), "E": (0, 1)}
OPPOSITE = {"N": "S", "W": "E", "S": "N", "E": "W"}
COMPASS = {"N": "north", "W": "west", "S": "south", "E": "east"}


class Board(NamedTuple):
    """A whole puzzle as a grid of one-character symbols, which its kind's `Spec` lists.

    Here, in results and on the page, cells go by number: `row * width + column`.
    """

    kind: str
    rows: tuple[str, ...]

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def symbols(self) -> str:
        """Every symbol in reading order, so that a cell indexes it."""
        return "".join(self.rows)

    def find(self, wanted: str) -> list[int]:
        """The cells that hold any of the `wanted` symbols, in reading order."""
        return [cell for cell, symbol in enumerate(self.symbols()) if symbol in wanted]

    def neighbour(self, cell: int, direction: str) -> int | None:
        """The next cell that way, or None past the edge."""
        width = len(self.rows[0])
        down, right = OFFSETS[direction]
        row, column = cell // width + down, cell % width + right
        return row * width + column if 0 <= row < len(self.rows) and 0 <= column < width else None

    def edited(self, edits: Iterable[tuple[int, str]]) -> "Board":
        """A copy with each `(cell, symbol)` written in."""
        symbols = list(self.symbols())
        for cell, symbol in edits:
            symbols[cell] = symbol
        return board_of(self.kind, "".join(symbols), self.width)

    def name(self, cell: int) -> str:
        """A cell as people read it, such as `(3, 5)`."""
        return f"({cell // self.width}, {cell % self.width})"


def board_of(kind: str, symbols: str, width: int) -> Board:
    """The board whose symbols, in reading order, are `symbols`."""
    return Board(kind, tuple(symbols[at : at + width] for at in range(0, len(symbols), width)))
