"""Making and varying boards, within the judge's limits."""

from collections.abc import Iterator

from clockmaze.core.board import DIRECTIONS, Board, board_of
from clockmaze.core.kind import KINDS
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.alice.rules import (
    ALICE,
    EMPTY,
    EXIT,
    FACING,
    KNIGHTS,
    MEMORY,
    MIRROR,
    NAME,
    ROOK,
)
from clockmaze.stress.plan import turned

JUDGE = KINDS[NAME].spec.grid.judge
PIECES = ALICE + MIRROR + KNIGHTS + EXIT
PIECE_COUNT = 5
MOST_DEALT = 12


def scattered(size: Size, memories: int, rooks: float, rng: Rng) -> Board:
    """Pieces at random, as many of the memories as fit, and that share of the rest rooks."""
    area = size.rows * size.columns
    pieces = [ALICE, MIRROR, rng.pick(KNIGHTS), EXIT, EXIT, *MEMORY * memories][:area]
    rest = [ROOK if rng.chance(rooks) else EMPTY for _ in range(area - len(pieces))]
    return board_of(NAME, "".join(rng.shuffled(pieces + rest)), size.columns)


def mostly_winnable(size: Size, memories: int, rooks: float, rng: Rng) -> Board:
    """Most random boards are lost, and so tell a right program from a wrong one less often."""
    for _ in range(MOST_DEALT):
        board = scattered(size, memories, rooks, rng)
        if rng.chance(0.08) or solve_unchecked(board).moves is not None:
            break
    return board


def symmetric(board: Board, which: int) -> Board:
    """One of the 8 turnings and reflections, which all have the same answer."""
    for _ in range(which % 4):
        board = turned(board, KNIGHTS)
    if which < 4:
        return board
    return Board(NAME, tuple(row[::-1].translate(str.maketrans("<>", "><")) for row in board.rows))


def walled(board: Board, size: Size, rng: Rng) -> Board:
    """The board among rooks, which act as its edge did. It mostly touches the far sides."""
    spare_rows, spare_columns = size.rows - board.height, size.columns - board.width
    top, left = (
        rng.pick((0, spare, spare, rng.between(0, spare))) for spare in (spare_rows, spare_columns)
    )
    inside = [(ROOK * left + row).ljust(size.columns, ROOK) for row in board.rows]
    wall = [ROOK * size.columns]
    return Board(NAME, tuple(wall * top + inside + wall * (spare_rows - top)))


def nudged(board: Board, rng: Rng) -> Board:
    """The board with two cells exchanged."""
    symbols = board.symbols()
    one, other = rng.below(len(symbols)), rng.below(len(symbols))
    return board.edited([(one, symbols[other]), (other, symbols[one])])


def sealed(board: Board, rng: Rng) -> Board:
    """The board with a rook on every empty cell beside one of its pieces or memories."""
    cell = rng.pick(board.find(PIECES + MEMORY))
    beside = (board.neighbour(cell, way) for way in DIRECTIONS)
    empty = board.find(EMPTY)
    return board.edited((other, ROOK) for other in beside if other is not None and other in empty)


def with_memory_out_of_reach(board: Board) -> Board:
    """The board with one more memory, behind a wall of rooks."""
    return Board(NAME, (*board.rows, ROOK * board.width, MEMORY.ljust(board.width, ROOK)))


def each_facing(board: Board) -> list[Board]:
    (knight,) = board.find(KNIGHTS)
    return [board.edited([(knight, arrow)]) for arrow in KNIGHTS]


def squeezed(board: Board) -> Iterator[Board]:
    """The board less an outer row or column, whose pieces move to the nearest empty cells."""
    for quarter in range(4):
        view = symmetric(board, quarter)
        inner = Board(NAME, view.rows[1:])
        for column, symbol in enumerate(view.rows[0] if inner.rows else ""):
            room = inner.find(EMPTY) or inner.find(ROOK)
            if symbol in PIECES + MEMORY and room:
                places = (divmod(cell, view.width) for cell in room)
                _, row, at = min((row + abs(at - column), row, at) for row, at in places)
                inner = inner.edited([(row * view.width + at, symbol)])
        if inner.rows:
            yield symmetric(inner, -quarter % 4)


def most_states(board: Board) -> int:
    """A bound on what a plain search visits: both pawns, the memories, and the knight's beat."""
    symbols = board.symbols()
    (knight,) = board.find(KNIGHTS)
    row, column = divmod(knight, board.width)
    upright = FACING[symbols[knight]] in "NS"
    line = symbols[column :: board.width] if upright else board.rows[row]
    lane = next(len(part) for part in line.split(ROOK) if symbols[knight] in part)
    free = len(symbols) - symbols.count(ROOK)
    return free * free * 2 * lane << symbols.count(MEMORY)
