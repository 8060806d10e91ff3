"""Whether a board earns its pieces: a knight or a mirror that changes nothing is only scenery."""

from itertools import pairwise, permutations

from clockmaze.core.board import DIRECTIONS, Board
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.alice.rules import ALICE, EMPTY, EXIT, KNIGHTS, MEMORY, NAME, ROOK


def every_piece_matters(board: Board, turns: int) -> bool:
    """Whether the answer is longer than Alice's errand alone, and differs without the knight."""
    return turns > errand_length(board) and solve_unchecked(without_knight(board)).score != turns


def errand_length(board: Board) -> int:
    """The fewest steps in which Alice, with only rooks about, collects everything and exits."""
    walks = {cell: steps_from(board, cell) for cell in board.find(ALICE + MEMORY)}
    (alice,), exits = board.find(ALICE), board.find(EXIT)
    return min(
        sum(walks[here][there] for here, there in pairwise((alice, *order, way_out)))
        for order in permutations(board.find(MEMORY))
        for way_out in exits
        if way_out in walks[alice]
    )


def steps_from(board: Board, origin: int) -> dict[int, int]:
    symbols, steps, queue = board.symbols(), {origin: 0}, [origin]
    for cell in queue:
        for way in DIRECTIONS:
            other = board.neighbour(cell, way)
            if other is not None and other not in steps and symbols[other] != ROOK:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def without_knight(board: Board) -> Board:
    """The board with its knight shut away in an extra row of rooks, which acts as the edge did."""
    rows = board.edited((cell, EMPTY) for cell in board.find(KNIGHTS)).rows
    return Board(NAME, (*rows, ">".ljust(board.width, ROOK)))
