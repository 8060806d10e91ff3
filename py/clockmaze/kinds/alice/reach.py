"""Where the pawns can get to, memories aside.

Memories block nobody, and holding both exits ends the game with or without them. So they have no
say in where the pawns can go, and a search that ignores them is exact and far smaller.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.kinds.alice.pairs import Pairs, start_on
from clockmaze.kinds.alice.waves import waves

NEVER = -1


class Reach(NamedTuple):
    """For each cell, the first turn that a pawn can end there with neither pawn caught."""

    alice: list[int]
    mirror: list[int]
    # The first turn on which the pawns can hold both exits.
    both_exits: int


@lru_cache(maxsize=1)
def reach_of(board: Board) -> Reach:
    start = start_on(board)
    pairs = Pairs(board, start)
    alice = [NEVER] * (board.height * board.width)
    mirror, both_exits = alice.copy(), NEVER
    for turn, frontier in enumerate(waves(pairs, start, ())):
        _stamp(alice, pairs.alice_cells(frontier[0], turn), turn)
        _stamp(mirror, pairs.mirror_cells(frontier[0]), turn)
        if both_exits == NEVER and frontier[0] & pairs.on_exits(turn):
            both_exits = turn
    return Reach(alice, mirror, both_exits)


def _stamp(first_turns: list[int], cells: Iterable[int], turn: int) -> None:
    for cell in cells:
        if first_turns[cell] == NEVER:
            first_turns[cell] = turn
