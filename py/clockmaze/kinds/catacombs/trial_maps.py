"""Solvable maps of nothing but doors, as the judge's are.

A door is one-way (see doors.py), so these functions think in arrows. With every door closed at
the start, each arrow leads into a dead end: that is the plain background.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from clockmaze.core.board import Board
from clockmaze.core.results import no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.kinds.catacombs.doors import Doors
from clockmaze.kinds.catacombs.flips import fewest_flips
from clockmaze.kinds.catacombs.rules import CLOSED, FLIP, FLOOR, NAME, OPEN, ROCK, exit_of, start_of
from clockmaze.kinds.catacombs.winding import Chambers, shortened, wander

# From one chamber's cell to the next one's.
Arrow = tuple[int, int]


def plain(size: Size) -> Board:
    across = size.columns // 2
    chambers = ROCK + CLOSED.join(FLOOR * across) + ROCK
    between = ROCK + (CLOSED + ROCK) * across
    inside = ([chambers, between] * (size.rows // 2))[:-1]
    return Board(NAME, (ROCK * size.columns, *inside, ROCK * size.columns))


def pointed(board: Board, arrows: Iterable[Arrow]) -> Board:
    """The map with a door set to lead along each arrow."""
    width = board.width
    return board.edited(
        ((source + target) // 2, CLOSED if (source // width + source % width) % 4 == 0 else OPEN)
        for source, target in arrows
    )


def walk(board: Board, cell: int, moves: str) -> Iterator[Arrow]:
    strides = {"N": -2 * board.width, "W": -2, "S": 2 * board.width, "E": 2}
    for move in moves:
        yield cell, cell + strides[move]
        cell += strides[move]


def along(size: Size, moves: str) -> Board:
    """A plain map with one way through it."""
    board = plain(size)
    return pointed(board, walk(board, start_of(board), moves))


def flipped(board: Board, doors: Iterable[int]) -> Board:
    symbols = board.symbols()
    return board.edited((door, symbols[door].translate(FLIP)) for door in doors)


def solvable(board: Board) -> Board:
    """The map with as few doors flipped as will open a route."""
    return flipped(board, fewest_flips(Doors(board), start_of(board), exit_of(board)) or ())


def _onward_arrows(board: Board) -> list[Arrow]:
    """For each door, its arrow to the east or to the south."""
    width = board.width
    halves = ((door, 1 if door // width % 2 else width) for door in board.find(OPEN + CLOSED))
    return [(door - half, door + half) for door, half in halves]


def scattered(size: Size, rng: Rng, onward: float = 0.5) -> Board:
    """Random doors, of which the share `onward` lead east or south. More of them make more ties."""
    board = plain(size)
    arrows = (arrow if rng.chance(onward) else arrow[::-1] for arrow in _onward_arrows(board))
    return solvable(pointed(board, arrows))


def mostly(size: Size, door: str, rng: Rng) -> Board:
    """Two doors in three are of that sort, so there is a route even if they never flip."""
    board, other = plain(size), door.translate(FLIP)
    doors = ((cell, door if rng.chance(2 / 3) else other) for cell in board.find(CLOSED))
    return solvable(board.edited(doors))


def winding(size: Size, rng: Rng, leaks: int = 0) -> Board:
    """A route that needs every direction, among side ways that only lead back.

    Each of the `leaks` flips a door at random, which may open a rival route.
    """
    chambers = Chambers(size)
    route = wander(chambers, rng, no_progress)
    route = shortened(route, rng.between(chambers.straight_distance, len(route)), chambers, rng)
    stage = _stages(route, chambers, rng)
    board = plain(size)
    backward = (
        (one, other) if (stage[one], rng.fraction()) > (stage[other], 0.5) else (other, one)
        for one, other in _onward_arrows(board)
    )
    board = pointed(board, backward)
    doors = board.find(OPEN + CLOSED)
    return pointed(flipped(board, [rng.pick(doors) for _ in range(leaks)]), pairwise(route))


def _stages(route: Sequence[int], chambers: Chambers, rng: Rng) -> dict[int, int]:
    """For every chamber, the move at which the route passes closest."""
    stage = {cell: move for move, cell in enumerate(route)}
    everywhere, flood = chambers.vacancies(), rng.shuffled(route)
    for cell in flood:
        for other in chambers.around(cell, everywhere):
            if other not in stage:
                stage[other] = stage[cell]
                flood.append(other)
    return stage


def serpentine(size: Size, *, by_rows: bool) -> Board:
    """The longest route there is: through every chamber, given an odd number of lines."""
    down, across = size.rows // 2, size.columns // 2
    lines, length, (there, back, on) = (down, across, "EWS") if by_rows else (across, down, "SNE")
    moves = on.join((back if line % 2 else there) * (length - 1) for line in range(lines))
    board = plain(size)
    board = pointed(board, (arrow[::-1] for arrow in _onward_arrows(board)))
    return pointed(board, walk(board, start_of(board), moves))


def set_into(size: Size, small: Board, *, low: bool, right: bool) -> Board:
    """A plain map with a smaller one in a corner, and ways to its start and on from its exit."""
    board = plain(size)
    down, across = (size.rows - small.height) // 2, (size.columns - small.width) // 2
    top, left = 2 * down * low, 2 * across * right
    # On the other checkerboard colour, the same arrows take the opposite doors.
    table = FLIP if (top + left) % 4 else {}
    rows = list(board.rows)
    for row, line in enumerate(small.rows[1:-1], top + 1):
        inside = line[1:-1].translate(table)
        rows[row] = rows[row][: left + 1] + inside + rows[row][left + 1 + len(inside) :]
    way_in = walk(board, start_of(board), "E" * (left // 2) + "S" * (top // 2))
    small_exit = (top + small.height - 2) * size.columns + left + small.width - 2
    way_on = walk(board, small_exit, "E" * (across - left // 2) + "S" * (down - top // 2))
    return pointed(Board(NAME, tuple(rows)), [*way_in, *way_on])


def transposed(board: Board) -> Board:
    return Board(NAME, tuple(map("".join, zip(*board.rows, strict=True))))


def without_rows(board: Board, start: int, stop: int) -> Board:
    """The map less some rows of chambers. The other doors lead the way they did."""
    table = FLIP if (stop - start) % 2 else {}
    rows = [*board.rows[: 2 * start], *(row.translate(table) for row in board.rows[2 * stop :])]
    return Board(NAME, (board.rows[0], *rows[1:-1], board.rows[0]))
