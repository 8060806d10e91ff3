"""Inputs for testing a program: the corner cases, close races, and then the judge's full size."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import cast

from clockmaze.core.board import Board
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.kinds.monsters.generator import RECIPES, ChaseGenerator, chase
from clockmaze.kinds.monsters.maze import FLOOR, WALL
from clockmaze.kinds.monsters.terrain import Rows, rubble, serpent
from clockmaze.stress.plan import SMALL_INPUTS, Boards, Trials, Weight, cropped, cuts

# Those that turn on a misreading are found instead, as the kind's `telling_boards`.
CORNER_CASES = {
    "a start on the edge, beside a monster": "#AM/#.#/###",
    "one cell": "A",
    "one row": "M.A#.",
    "one column": "./#/A/M",
    "no monsters": "#####/#A..#/###.#/#...#/#.###",
    "walled in": "..#../.#A#./..#..",
    "no exit": "####/#A.#/####",
    "a monster who comes along the edge": "M..##/##.##/##.##/##A##/#####",
    "a tie on the way": "######/#A..../##M###/######",
    "a detour that loses the race": "#.####/M...../#....#/.....#/#...A#/.#####",
    "only up": "#.#/#A#/###",
    "only left": "###/.A#/###",
    "only down": "###/#A#/#.#",
    "only right": "###/#A./###",
}
# What one time limit pays for. A plain Python program takes up to 1 s on so many cells.
CELLS_PER_LIMIT = 300_000
# A larger board is only cut down in size.
MOST_CELLS_TIDIED = 2500
# The sides of the large boards that end the plan, before one of the judge's size.
LARGE_SIDES = (60, 250)


def close_race(size: Size, rng: Rng) -> Rows:
    """A random board on which the walker usually starts inside, with dangers and exits near."""
    if min(size) >= 5 and rng.chance(0.4):
        # With no margin, the race to the far exit is a tie.
        return chase(size, rng, RECIPES["medium"]._replace(margin=rng.below(3)))[1]
    rows = rubble(size, rng, rng.pick((0, 0.15, 0.3)), rng.pick((0.2, 0.6, 0.8, 0.8)))
    for _ in range(rng.pick((0, 1, 1, 2, 2, 3, 5))):
        rng.pick(rows)[rng.below(size.columns)] = "M"
    inset = int(min(size) > 2 and rng.chance(0.92))
    row, column = (rng.between(inset, side - 1 - inset) for side in size)
    rows[row][column] = "A"
    return rows


def large_shapes(side: int, rng: Rng) -> Iterator[Rows]:
    """Boards that find a small array or "infinity", deep recursion, and work that is quadratic."""
    size = Size(side, side)
    corridor = serpent(size)
    corridor[1][1:4] = "M.A"
    yield corridor

    # A search from each monster in turn covers the rest of the corridor again.
    crowd = serpent(size)
    for row in range(side // 2 | 1):
        crowd[row] = ["M" if symbol == FLOOR else symbol for symbol in crowd[row]]
    crowd[side // 2 | 1][side // 2] = "A"
    yield crowd

    # A search that marks a cell only on leaving the queue meets each one countless times.
    field = rubble(size, rng, 0, 1)
    field[1][1], field[2][2], field[-1][-2] = "M", "A", FLOOR
    yield field

    rough = rubble(size, rng, 0.25, 0.5)
    rough[1][1:-1] = "M" * (side - 2)
    for line in rough:
        line[1] = "M"
    rough[side // 2][side // 2] = "A"
    yield rough


class MazeTrials(Trials):
    CASES = 100
    SMALL_AREA = 30
    STARTER = """\
import sys

words = sys.stdin.read().split()
height, width = int(words[0]), int(words[1])
rows = words[2:]

# Print NO; or YES, the number of steps, and the path.
"""

    def _board(self, rows: Rows) -> Board:
        return cast(ChaseGenerator, self.kind.generator).board_of(rows)

    def _random(self, rng: Rng, most: int) -> Board:
        size = Size(*(rng.between(3 if rng.chance(0.95) else 1, most) for _ in range(2)))
        return self._board(close_race(size, rng))

    def _corner_cases(self) -> list[Board]:
        drawn = ([list(row) for row in text.split("/")] for text in CORNER_CASES.values())
        return [*map(self._board, drawn), *self.kind.telling_boards]

    def _large(self, rng: Rng) -> Iterator[Board]:
        rows, columns = self.spec.grid.judge
        for size in (Size(1, columns), Size(rows, 1), Size(4, columns), Size(rows, 4)):
            yield self._board(chase(size, rng, RECIPES["hard"])[1])
        for side in LARGE_SIDES:
            yield from map(self._board, large_shapes(side, rng))
        yield self._board(next(large_shapes(rows, rng)))

    def _small(self, rng: Rng, cases: int) -> Iterator[Boards]:
        yield (self.kind.example,)
        yield from ((board,) for board in self._corner_cases())
        for number in count():
            yield (self._random(rng, 6 + min(24, 20 * number // cases)),)

    def plan(self, rng: Rng, cases: int) -> Iterator[Boards]:
        small, large = self._small(rng, cases), 5 + 4 * len(LARGE_SIDES)
        # A short run has no room for the large boards.
        for _ in range(cases - large if cases >= 3 * large else cases):
            yield next(small)
        yield from ((board,) for board in self._large(rng))
        yield from small

    def heavy_inputs(self, rng: Rng) -> Sequence[Boards]:
        _corridor, *others = large_shapes(self.spec.grid.judge.rows, rng)
        return [(self._board(rows),) for rows in others]

    def small_inputs(self, rng: Rng) -> Iterator[Boards]:
        for _ in range(SMALL_INPUTS):
            yield (self._random(rng, 6),)

    def simpler(self, board: Board) -> Iterator[Board]:
        yield from cropped(board, 1, 1)
        if board.height * board.width > MOST_CELLS_TIDIED:
            return
        for symbols in (self.spec.looking("enemy", "hazard"), WALL):
            cells = board.find(symbols)
            for start, stop in cuts(len(cells), 0):
                yield board.edited((cell, FLOOR) for cell in cells[start:stop])

    def admits(self, board: Board) -> bool:
        judge = self.spec.grid.judge
        fits = board.height <= judge.rows and board.width <= judge.columns
        return fits and not self.kind.rules.fault(board)

    def weight(self, board: Board) -> Weight:
        symbols = board.symbols()
        return Weight(len(symbols), len(symbols) - symbols.count(FLOOR))

    def allowance(self, boards: Boards) -> float:
        return max(1, sum(board.height * board.width for board in boards) // CELLS_PER_LIMIT)


class BatchTrials(MazeTrials):
    """For a judge that gives many mazes in one input, where one can leave state for the next."""

    CASES = 50
    MOST_BOARDS = 1000
    STARTER = """\
import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, width = int(next(words)), int(next(words))
    rows = [next(words) for _ in range(height)]

    # Print the fewest steps out of this maze, or IMPOSSIBLE.
"""

    def _small(self, rng: Rng, cases: int) -> Iterator[Boards]:
        yield (self.kind.example,)
        yield tuple(self._corner_cases())
        for number in count():
            most = 6 + min(14, 20 * number // cases)
            yield tuple(self._random(rng, most) for _ in range(rng.pick((1, 2, 10, 25))))

    def small_inputs(self, rng: Rng) -> Iterator[Boards]:
        for _ in range(SMALL_INPUTS):
            yield tuple(self._random(rng, 5) for _ in range(rng.between(1, 3)))
