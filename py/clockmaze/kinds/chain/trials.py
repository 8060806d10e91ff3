"""Doors for testing a program. An input holds one door, so there are many inputs."""

from collections.abc import Callable, Iterator
from itertools import cycle

from clockmaze.core.board import Board, board_of
from clockmaze.core.kind import KINDS
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.chain import trial_bank as bank
from clockmaze.kinds.chain.generator import CARRYING, DAMPING, Style, deal
from clockmaze.kinds.chain.rules import BUTTONS, NAME
from clockmaze.stress.plan import Boards, Trials, Weight, banked, cropped, turned

JUDGE = KINDS[NAME].spec.grid.judge
LEAST_COLUMNS = 3
SEARCHED = 300
MOST_DEALT = 80
SMALL_SIZES = [Size(*size) for size in ((3, 4), (4, 3), (3, 4), (4, 3), (3, 3), (2, 6), (2, 4))]
SMALL_SIZES += [Size(2, 3), Size(1, 3), Size(1, 12)]
EDGE_SIZES = [Size(1, 25), Size(25, 3), Size(2, 25), Size(24, 25), Size(25, 24), Size(11, 11)]


class DoorTrials(Trials):
    CASES = 300
    SMALL_AREA = 12
    STARTER = """\
height = int(input())
width = int(input())
# Each button is 3 lines of 5 characters, with a "+" in the middle.
lines = [input().ljust(5 * width) for _ in range(3 * height)]

# Print the row and column of the best press, then its score on a second line.
"""

    def plan(self, rng: Rng, _cases: int) -> Iterator[Boards]:
        for board in _doors(rng):
            yield (board,)

    def small_inputs(self, rng: Rng) -> Iterator[Boards]:
        for board in self.kind.telling_boards + banked(NAME, bank.EXTREME):
            if self.weight(board).area <= self.SMALL_AREA:
                yield (board,)
        for _ in range(SEARCHED):
            yield (small_door(rng) if rng.chance(0.8) else _tied(rng.pick(SMALL_SIZES), rng),)

    def simpler(self, board: Board) -> Iterator[Board]:
        yield from cropped(board, 1, LEAST_COLUMNS)
        if board.height * board.width <= 3 * self.SMALL_AREA:
            for cell in board.find(BUTTONS[1:]):
                yield board.edited([(cell, BUTTONS[0])])

    def admits(self, board: Board) -> bool:
        return board.height <= JUDGE.rows and LEAST_COLUMNS <= board.width <= JUDGE.columns

    def weight(self, board: Board) -> Weight:
        symbols = board.symbols()
        return Weight(len(symbols), len(symbols) - symbols.count(BUTTONS[0]))


def _doors(rng: Rng) -> Iterator[Board]:
    for size in (Size(1, 3), Size(2, 3), Size(3, 4), Size(4, 3), Size(6, 7), JUDGE):
        yield random_door(size, rng)
    yield from KINDS[NAME].telling_boards
    # One leg shape all over: lines that are all spaces, and ties everywhere.
    for button in BUTTONS:
        yield Board(NAME, (button * 3,))
        yield Board(NAME, (button * 4,) * 3)
    yield Board(NAME, (rng.pick(BUTTONS) * JUDGE.columns,) * JUDGE.rows)
    yield deal(JUDGE, Style(DAMPING, spun=0, rank=0), rng)
    for size in EDGE_SIZES:
        yield random_door(size, rng)
        yield _tied(size, rng)
    yield from banked(NAME, bank.EXTREME)
    for corner in cycle(range(4)):
        for _ in range(2):
            yield small_door(rng)
            yield _lively(Size(rng.between(2, 7), rng.between(3, 7)), rng, 6)
        yield _tied(Size(rng.between(1, 6), rng.between(3, 6)), rng)
        yield _tied(Size(rng.between(1, 16), rng.between(3, 25)), rng)
        yield _won_at_an_edge(rng)
        yield _won_in_a_corner(corner, rng)
        if corner % 2:
            yield random_door(Size(rng.between(8, 25), rng.between(8, 25)), rng)
        elif corner:
            yield deal(JUDGE, Style(CARRYING, spun=rng.pick((0.5, 1)), rank=0), rng)


def random_door(size: Size, rng: Rng) -> Board:
    symbols = "".join(rng.pick(BUTTONS) for _ in range(size.rows * size.columns))
    return board_of(NAME, symbols, size.columns)


def _lively(size: Size, rng: Rng, dealt: int) -> Board:
    """The highest scorer of several, where most rules come into play."""
    return max(
        (random_door(size, rng) for _ in range(dealt)), key=lambda door: solve_unchecked(door).score
    )


def small_door(rng: Rng) -> Board:
    return _lively(rng.pick(SMALL_SIZES), rng, rng.pick((1, 5, 20)))


def _tied(size: Size, rng: Rng) -> Board:
    """A door that is the same upside down, so that the best press has an equal."""
    symbols = random_door(size, rng).symbols()
    half = len(symbols) // 2
    upside_down = turned(turned(board_of(NAME, symbols, size.columns), BUTTONS), BUTTONS)
    return board_of(NAME, symbols[:half] + upside_down.symbols()[half:], size.columns)


def _won_at(cell: int, make: Callable[[], Board]) -> Board:
    """A door whose only best press is that cell, if one comes up soon enough."""
    for _ in range(MOST_DEALT):
        board = make()
        solution = solve_unchecked(board)
        scores = solution.scores or ()
        if scores[cell] == solution.score and scores.count(solution.score) == 1:
            break
    return board


def _won_at_an_edge(rng: Rng) -> Board:
    """A door that is won in a corner or the last line, where loops stop short."""
    size = Size(rng.between(2, 5), rng.between(3, 5))
    last = size.rows * size.columns - 1
    cell = rng.pick((0, size.columns - 1, last - size.columns + 1, last - 1, last, last))
    return _won_at(cell, lambda: random_door(size, rng))


def _quiet_around(patch: Board, size: Size, rng: Rng) -> Board:
    """A door that smothers reactions, but for the patch at its top left."""
    rows = list(deal(size, Style(DAMPING, spun=0, rank=0), rng).rows)
    for row, buttons in enumerate(patch.rows):
        rows[row] = buttons + rows[row][patch.width :]
    return Board(NAME, tuple(rows))


def _won_in_a_corner(corner: int, rng: Rng) -> Board:
    """A full-size door that is quick to run, and is won at the very end of its rows and columns."""
    patch = _won_at(0, lambda: _quiet_around(random_door(Size(3, 3), rng), Size(6, 6), rng))
    board = _quiet_around(patch, JUDGE, rng)
    for _ in range(corner):
        board = turned(board, BUTTONS)
    return board
