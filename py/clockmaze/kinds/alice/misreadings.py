"""Ways to misread how the pawns and the knight move. See clockmaze/core/misreading.py."""

from collections.abc import Hashable

from clockmaze.core.board import Board
from clockmaze.core.grid import Cell, ahead
from clockmaze.core.misreading import misreading
from clockmaze.core.results import Route
from clockmaze.core.stops import Illegal, Lost
from clockmaze.engine.judge import Judge
from clockmaze.kinds.alice.rules import KNIGHTS, Alice, Position

Turn = Position | Illegal | Lost

# Alice


@misreading
class AliceWalksOntoMirror(Alice):
    """An Alice who may step onto the mirror's square. The mirror should block her."""

    def in_alices_way(self, state: Position, cell: Cell) -> str | None:
        return self.obstacle(cell, {state.knight: "the knight"})


@misreading
class AliceWalksOntoKnight(Alice):
    """An Alice who may step onto the knight's square. He should block her."""

    def in_alices_way(self, state: Position, cell: Cell) -> str | None:
        return self.obstacle(cell, {state.mirror: "the mirror"})


@misreading
class KnightStartBlocksAlice(Alice):
    """An Alice who can never enter the knight's first square. It is empty once he has left."""

    def in_alices_way(self, state: Position, cell: Cell) -> str | None:
        is_start = cell == self.grid.find(KNIGHTS)
        return super().in_alices_way(state, cell) or ("the knight's start" if is_start else None)


@misreading
class KnightTurnsAndSteps(Alice):
    """A knight who turns round and steps in the same turn. He should only turn."""

    def knight_step(self, state: Position) -> tuple[Cell, str]:
        knight, facing = super().knight_step(state)
        if facing != state.facing and not self.stops_knight(ahead(knight, facing)):
            knight = ahead(knight, facing)
        return knight, facing


@misreading
class MirrorCollects(Alice):
    """A mirror that picks up memories. Only Alice should."""

    def memories_left(self, state: Position, alice: Cell, mirror: Cell) -> frozenset[Cell]:
        return state.memories - {alice, mirror}


@misreading
class KnightSparesMirror(Alice):
    """A knight who only catches Alice. Landing on the mirror should lose too."""

    def is_caught(self, _before: Position, after: Position) -> bool:
        return after.knight == after.alice


# The search


@misreading
class SeenCountsMemories(Alice):
    """A visited set that holds how many memories are collected. It should hold which."""

    def visited_key(self, state: Position, _turns: int) -> Hashable:
        return *state[:-1], len(state.memories)


# The output


class _ZeroForNoWin(Judge):
    def output(self, board: Board, route: Route) -> str:
        return str(max(route.cost, 0))


@misreading
class ZeroForNoWin(Alice):
    """An answer of 0 for a board that cannot be won. It should be -1."""

    judge = _ZeroForNoWin
