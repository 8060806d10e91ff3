"""The positions from which a best route goes on, found by running the waves backwards."""

from itertools import islice

from clockmaze.core.board import Board
from clockmaze.core.grid import Grid
from clockmaze.engine.solver import CanWin
from clockmaze.kinds.alice.pairs import Pairs, start_on
from clockmaze.kinds.alice.rules import Alice, Position
from clockmaze.kinds.alice.waves import Frontier, waves


def winning_positions(board: Board, turns: int) -> CanWin:
    start = start_on(board)
    pairs, memories = Pairs(board, start), start.memories
    frontiers = list(islice(waves(pairs, start, memories), turns + 1))
    everything = (1 << len(memories)) - 1
    winning: list[Frontier] = [{} for _ in range(turns)]
    winning.append({everything: frontiers[turns][everything] & pairs.on_exits(turns)})
    for turn in range(turns, 0, -1):
        for held, found in frontiers[turn - 1].items():
            after = winning[turn].get(held, 0)
            for index, cell in enumerate(memories):
                if not held >> index & 1:
                    there = pairs.alice_at(cell, turn)
                    after = after & ~there | winning[turn].get(held | 1 << index, 0) & there
            before = 0
            for _, sources in pairs.retreat(after, turn) if after else ():
                before |= sources
            winning[turn - 1][held] = before & found & ~pairs.on_exits(turn - 1)
    number = Grid(board, Alice.symbols).number

    def can_win(position: Position, turn: int) -> bool:
        held = everything - sum(1 << memories.index(number(cell)) for cell in position.memories)
        pair = pairs.pair(number(position.alice), number(position.mirror), turn)
        return bool(winning[turn].get(held, 0) & pair)

    return can_win
