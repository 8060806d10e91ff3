"""Walls and floor for generated boards, in time linear in the cells."""

from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.kinds.monsters.maze import FLOOR, WALL

Rows = list[list[str]]


def labyrinth(size: Size, rng: Rng, loops: float) -> Rows:
    """Connected passages inside an unbroken wall. `loops` is the share of inner walls to open."""
    height, width = (side - 1 + side % 2 for side in size)
    rows = [[WALL] * width for _ in range(height)]
    trail = [(1, 1)]
    rows[1][1] = FLOOR
    while trail:
        row, column = trail[-1]
        around = (row - 2, column), (row, column - 2), (row + 2, column), (row, column + 2)
        new = [(y, x) for y, x in around if 0 < y < height and 0 < x < width and rows[y][x] == WALL]
        if new:
            y, x = rng.pick(new)
            rows[y][x] = rows[(row + y) // 2][(column + x) // 2] = FLOOR
            trail.append((y, x))
        else:
            trail.pop()
    for row in range(1, height - 1):
        for column in range(1 + row % 2, width - 1, 2):
            if rng.chance(loops):
                rows[row][column] = FLOOR
    _clear_pillars(rows)
    # An even side is an odd one with one line of passages doubled.
    if width < size.columns:
        column = 1 + 2 * rng.below(width // 2)
        for line in rows:
            line.insert(column, line[column])
    if height < size.rows:
        row = 1 + 2 * rng.below(height // 2)
        rows.insert(row, rows[row].copy())
    return rows


def _clear_pillars(rows: Rows) -> None:
    """A wall that stands alone gives way to a small hall."""
    for row in range(2, len(rows) - 2, 2):
        above, line, below = rows[row - 1 : row + 2]
        for at in range(2, len(line) - 2, 2):
            if above[at] == below[at] == line[at - 1] == line[at + 1] == FLOOR:
                line[at] = FLOOR


def rubble(size: Size, rng: Rng, walls: float, edge_walls: float) -> Rows:
    """Walls at random, with one chance inside and another on the edge."""

    def line(is_edge: bool) -> list[str]:
        chances = [edge_walls if is_edge else walls] * size.columns
        chances[0] = chances[-1] = edge_walls
        return [WALL if rng.fraction() < chance else FLOOR for chance in chances]

    return [line(row in (0, size.rows - 1)) for row in range(size.rows)]


def serpent(size: Size) -> Rows:
    """One corridor that winds from the top left through every second row, and out at the bottom."""
    rows = [[WALL] * size.columns for _ in range(size.rows)]
    for row in range(1, size.rows - 1, 2):
        end = size.columns - 2 if row % 4 == 1 else 1
        rows[row][1:-1] = FLOOR * (size.columns - 2)
        rows[row + 1][end] = FLOOR
    rows[-1][end] = FLOOR
    return rows
