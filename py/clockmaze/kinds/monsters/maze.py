"""A board laid out flat, so that a step is one addition, and the tide that spreads over it.

. . M |      A *place* is `row * pitch + column`. A guard, drawn here as | and -, follows each
# A . |      row, and a row of guards follows the last. Negative places wrap round into that
- - - -      row, so every step off the board lands on a guard.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TypeVar

from clockmaze.core.board import Board
from clockmaze.core.grid import Cell

T = TypeVar("T")

MOVES = "ULDR"
WALL, FLOOR = "#", "."
# In a list of turns by place: a wall or a guard, and a place that is never reached.
# Each such list holds NEVER itself, so inner loops can test for it with `is`.
SOLID, NEVER = -1, 1 << 29
_TURN_OF_BYTE = [SOLID if byte == ord(WALL) else NEVER for byte in range(128)]


class Maze:
    """`dangers` are the symbols that the tide spreads from."""

    def __init__(self, board: Board, dangers: str) -> None:
        self.height, self.width = board.height, board.width
        self.pitch = self.width + 1
        self.strides = dict(zip(MOVES, (-self.pitch, -1, self.pitch, 1), strict=True))
        self.symbols = WALL.join(board.rows) + WALL * (self.pitch + 1)
        self.sources = self.find(dangers)

    def find(self, symbols: str) -> list[int]:
        places = []
        for symbol in symbols:
            place = -1
            while (place := self.symbols.find(symbol, place + 1)) >= 0:
                places.append(place)
        return places

    def cell(self, place: int) -> Cell:
        return divmod(place, self.pitch)

    def number(self, place: int) -> int:
        """A place as results and the page know it."""
        return place - place // self.pitch

    def place(self, number: int) -> int:
        return number + number // self.width

    def name(self, place: int) -> str:
        return str(self.cell(place))

    def by_number(self, by_place: list[T]) -> list[T]:
        """The same values, without those of the guards."""
        values = by_place[: -self.pitch]
        del values[self.width :: self.pitch]
        return values

    def holds(self, place: int) -> bool:
        row, column = self.cell(place)
        return 0 <= row < self.height and column < self.width

    @cached_property
    def edge(self) -> list[int]:
        pitch, width, last_row = self.pitch, self.width, (self.height - 1) * self.pitch
        across = *range(width), *range(last_row, last_row + width)
        return sorted({*across, *range(0, last_row, pitch), *range(width - 1, last_row, pitch)})

    @cached_property
    def exits(self) -> frozenset[int]:
        return frozenset(place for place in self.edge if self.symbols[place] != WALL)

    @cached_property
    def tide(self) -> list[int]:
        """For each place, the first turn on which the danger can be there."""
        return self.flood(self.sources)

    def flood(self, sources: Iterable[int]) -> list[int]:
        """For each place, the fewest steps from any of the sources."""
        turns = [_TURN_OF_BYTE[byte] for byte in self.symbols.encode("ascii", "replace")]
        front, turn, pitch, never = list(sources), 0, self.pitch, NEVER
        for place in front:
            turns[place] = 0
        while front:
            turn += 1
            behind, front = front, []
            # Written out, the four ways take half the time of a loop over them.
            for place in behind:
                if turns[place - pitch] is never:
                    turns[place - pitch] = turn
                    front.append(place - pitch)
                if turns[place - 1] is never:
                    turns[place - 1] = turn
                    front.append(place - 1)
                if turns[place + pitch] is never:
                    turns[place + pitch] = turn
                    front.append(place + pitch)
                if turns[place + 1] is never:
                    turns[place + 1] = turn
                    front.append(place + 1)
        return turns


@lru_cache(maxsize=1)
def maze_of(board: Board, dangers: str) -> Maze:
    """The solver, the replay and each explanation of a board share one tide."""
    return Maze(board, dangers)
