"""Sets of (Alice, mirror) pairs as integers, and one turn played on a whole set at once."""

from collections.abc import Iterator
from typing import NamedTuple

from clockmaze.board import DIRECTIONS, OFFSETS, OPPOSITE, Board
from clockmaze.kinds.alice.rules import Position
from clockmaze.kinds.alice.spec import EXIT, ROOK


class Move(NamedTuple):
    stride: int
    both: int
    alone: int


def shifted(bits: int, by: int) -> int:
    return bits << by if by >= 0 else bits >> -by


class Pairs:
    """Turns count from `start`. A set of pairs means something only with its turn."""

    def __init__(self, board: Board, start: Position) -> None:
        self.cells = cells = board.height * board.width
        symbols = board.symbols()
        self._each_alice = sum(1 << cell * cells for cell in range(cells))
        same = sum(1 << cell * (cells + 1) for cell in range(cells))

        def ahead(cell: int, way: str) -> int | None:
            other = board.neighbour(cell, way)
            return None if other is None or symbols[other] == ROOK else other

        # The knight's cell after each turn of one patrol.
        self.patrol: list[int] = []
        knight, facing = start.knight, start.facing
        while not self.patrol or (knight, facing) != (start.knight, start.facing):
            self.patrol.append(knight)
            target = ahead(knight, facing)
            knight, facing = (knight, OPPOSITE[facing]) if target is None else (target, facing)
        self.period = len(self.patrol)

        can = {w: [c for c in range(cells) if ahead(c, w) is not None] for w in DIRECTIONS}
        self._moves: list[list[Move]] = [[] for _ in self.patrol]
        for way in DIRECTIONS:
            stride = OFFSETS[way][0] * board.width + OFFSETS[way][1]
            steps = sum(self.alice_at(cell, 0) for cell in can[way]) & ~shifted(same, stride)
            follows = self._each_alice * sum(1 << cell for cell in can[OPPOSITE[way]])
            follows &= ~shifted(same, 2 * stride)
            for moves, knight in zip(self._moves, self.patrol, strict=True):
                legal, free = steps, follows
                if 0 <= knight - stride < cells:
                    legal &= ~self.alice_at(knight - stride, 0)
                if 0 <= knight + stride < cells:
                    free &= ~self.mirror_at(knight + stride)
                moves.append(Move(stride, legal & free, legal & ~free))
        one, other = symbols.index(EXIT), symbols.rindex(EXIT)
        self._exits = self.pair(one, other, 0) | self.pair(other, one, 0)
        self._safe = [
            ~(self.alice_at(knight, 0) | self.mirror_at(knight) | self._exits)
            for knight in self.patrol
        ]

    def pair(self, alice: int, mirror: int, _turn: int) -> int:
        """The set of that one pair."""
        return 1 << alice * self.cells + mirror

    def alice_at(self, cell: int, _turn: int) -> int:
        """Every pair with Alice on that cell."""
        return (1 << self.cells) - 1 << cell * self.cells

    def mirror_at(self, cell: int) -> int:
        """Every pair with the mirror on that cell."""
        return self._each_alice << cell

    def on_exits(self, _turn: int) -> int:
        """The pairs that end the game."""
        return self._exits

    def safe(self, turn: int) -> int:
        """The pairs that play on after turn `turn`: not on both exits, and not caught."""
        return self._safe[turn % self.period]

    def advance(self, pairs: int, turn: int) -> int:
        """Where the pawns can step on turn `turn` (from 1), before the exits and the knight act."""
        after = 0
        for stride, both, alone in self._moves[(turn - 1) % self.period]:
            after |= shifted(shifted(pairs & both, -stride) | pairs & alone, stride * self.cells)
        return after

    def retreat(self, pairs: int, turn: int) -> Iterator[tuple[str, int]]:
        """For each direction, the pairs that it takes into `pairs` on turn `turn`."""
        moves = self._moves[(turn - 1) % self.period]
        for way, (stride, both, alone) in zip(DIRECTIONS, moves, strict=True):
            back = shifted(pairs, -stride * self.cells)
            yield way, shifted(back, stride) & both | back & alone

    def alice_cells(self, pairs: int, turn: int) -> list[int]:
        """The cells that Alice holds in any of the pairs."""
        return [cell for cell in range(self.cells) if pairs & self.alice_at(cell, turn)]

    def mirror_cells(self, pairs: int) -> list[int]:
        """The cells that the mirror holds in any of the pairs."""
        return [cell for cell in range(self.cells) if pairs & self.mirror_at(cell)]
