"""Boards for testing a program. Small ones come many to an input, and large ones a few."""

from collections.abc import Iterator, Sequence
from itertools import count

from clockmaze.core.board import Board
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.kinds.alice import trial_bank as bank
from clockmaze.kinds.alice.rules import EMPTY, JUDGE_MEMORIES, MEMORY, NAME, ROOK
from clockmaze.kinds.alice.trial_boards import (
    JUDGE,
    PIECE_COUNT,
    each_facing,
    most_states,
    mostly_winnable,
    nudged,
    scattered,
    sealed,
    squeezed,
    symmetric,
    walled,
    with_memory_out_of_reach,
)
from clockmaze.stress.plan import Boards, Trials, Weight, banked, cropped, cuts

BATCH = 32
SMALL_AREA = 20
SEARCHED = 120
HEAVY_INPUTS = 12
# What one time limit pays for. A plain Python search takes up to 2 s on that many states.
STATES_PER_LIMIT, BOARDS_PER_LIMIT = 1_000_000, 50
# The most states in an everyday board, which keeps a whole run of plain Python near a minute.
EVERYDAY_STATES = 400_000
SMALL_SIZES = [
    Size(rows, columns)
    for rows in range(1, JUDGE.rows + 1)
    for columns in range(1, JUDGE.columns + 1)
    # Single lines are seldom won, so the others come up more often.
    for _ in range(1 if 1 in (rows, columns) else 4)
    if PIECE_COUNT <= rows * columns <= SMALL_AREA
]


class BoardTrials(Trials):
    CASES = 120
    MOST_BOARDS = 300
    SMALL_AREA = SMALL_AREA
    STARTER = """\
import sys

words = iter(sys.stdin.read().split())
for word in words:
    height, width = int(word), int(next(words))
    rows = [next(words) for _ in range(height)]
    facing = next(words)

    # Print the fewest turns that win on this board, or -1.
"""

    def plan(self, rng: Rng, _cases: int) -> Iterator[Boards]:
        decisive = self.kind.telling_boards
        # Single boards first, so that a program which reads only one gets that far.
        yield (mostly_winnable(Size(3, 3), 0, 0, rng),)
        yield (mostly_winnable(Size(3, 4), 1, 0.2, rng),)
        yield (small_board(rng), small_board(rng))
        first, *others = rng.shuffled(range(8))
        yield from _batches([symmetric(board, first) for board in decisive], rng)
        yield (_large(JUDGE, JUDGE_MEMORIES, rng),)
        yield _small_batch(rng)
        yield from _batches([symmetric(board, way) for way in others for board in decisive], rng)
        for board in banked(NAME, bank.EXTREME):
            yield (symmetric(board, rng.below(8)),)
        yield tuple(
            small_board(rng) if at % 10 == 9 else _tiny(rng) for at in range(self.MOST_BOARDS)
        )
        for turn in count(1):
            yield _small_batch(rng)
            yield tuple(_varied(rng.pick(decisive), rng) for _ in range(BATCH))
            yield tuple(_medium(rng) for _ in range(BATCH // 4))
            yield (_large(JUDGE, JUDGE_MEMORIES, rng),)
            # A large board before a small one shows up whatever is not cleared between them.
            size = Size(rng.between(6, 10), rng.between(6, 10))
            yield (
                _large(size, rng.between(0, 3), rng),
                small_board(rng),
                _medium(rng),
                _tiny(rng),
            )
            if turn % 16 in (4, 8):
                yield (scattered(JUDGE, JUDGE_MEMORIES - 1 + turn // 8 % 2, 0.03, rng),)
            elif turn % 16 == 12:
                yield (symmetric(rng.pick(banked(NAME, bank.HEAVY)), rng.below(8)),)

    def heavy_inputs(self, rng: Rng) -> Sequence[Boards]:
        """Open full-size boards, where a search is largest and its tables and queues give way."""
        dealt = [
            tuple(
                scattered(JUDGE, JUDGE_MEMORIES, rooks, rng) for rooks in (0, 0.03, 0.03, 0.06, 0.1)
            )
            for _ in range(HEAVY_INPUTS)
        ]
        return [*dealt, tuple(banked(NAME, bank.HEAVIEST))]

    def small_inputs(self, rng: Rng) -> Iterator[Boards]:
        known = [
            board
            for board in self.kind.telling_boards + banked(NAME, bank.EXTREME)
            if self.weight(board).area <= SMALL_AREA
        ]
        yield from _batches([symmetric(board, way) for way in range(8) for board in known], rng)
        for _ in range(SEARCHED):
            yield _small_batch(rng) + tuple(nudged(rng.pick(known), rng) for _ in range(BATCH // 4))

    def simpler(self, board: Board) -> Iterator[Board]:
        # Memories go first, since each one doubles the time that every later run takes.
        yield from _cleared(board, MEMORY)
        yield from cropped(board, 1, 1)
        yield from squeezed(board)
        yield from _cleared(board, ROOK)

    def admits(self, board: Board) -> bool:
        return (
            board.height <= JUDGE.rows
            and board.width <= JUDGE.columns
            and board.symbols().count(MEMORY) <= JUDGE_MEMORIES
            and self.kind.rules.fault(board) is None
        )

    def weight(self, board: Board) -> Weight:
        symbols = board.symbols()
        return Weight(len(symbols), len(symbols) - symbols.count(EMPTY))

    def allowance(self, boards: Boards) -> float:
        states = sum(map(most_states, boards))
        return max(1, round(states / STATES_PER_LIMIT + len(boards) / BOARDS_PER_LIMIT))


def _batches(boards: list[Board], rng: Rng) -> Iterator[Boards]:
    boards = rng.shuffled(boards)
    for at in range(0, len(boards), BATCH):
        yield tuple(boards[at : at + BATCH])


def _small_batch(rng: Rng) -> Boards:
    return (
        *(small_board(rng) for _ in range(BATCH)),
        *(sealed(small_board(rng), rng) for _ in range(BATCH // 4)),
        *each_facing(small_board(rng)),
        with_memory_out_of_reach(mostly_winnable(Size(3, 4), rng.below(2), 0, rng)),
    )


def _tiny(rng: Rng) -> Board:
    return scattered(_either_way(Size(2, rng.between(3, 4)), rng), rng.below(2), 0.1, rng)


def _either_way(size: Size, rng: Rng) -> Size:
    return size if rng.chance(0.5) else Size(size.columns, size.rows)


def small_board(rng: Rng) -> Board:
    memories = rng.pick((0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5))
    return mostly_winnable(rng.pick(SMALL_SIZES), memories, rng.pick((0, 0.15, 0.3)), rng)


def _medium(rng: Rng) -> Board:
    short = rng.between(3, 6)
    size = _either_way(Size(short, rng.between(5, min(10, 40 // short))), rng)
    return mostly_winnable(size, rng.pick((0, 1, 1, 2, 2, 3)), rng.pick((0.05, 0.2, 0.3)), rng)


def _large(size: Size, memories: int, rng: Rng) -> Board:
    """As open a board as stays cheap to search."""
    rooks = rng.pick((0, 0.1, 0.2)) if memories < JUDGE_MEMORIES else 0.25
    while most_states(board := mostly_winnable(size, memories, rooks, rng)) > EVERYDAY_STATES:
        rooks = min(rooks + 0.04, 0.4)
    return board


def _varied(board: Board, rng: Rng) -> Board:
    """A board that turns on one rule: slightly changed, or put among rooks on a larger one."""
    board = symmetric(board, rng.below(8))
    if rng.chance(0.5):
        return nudged(board, rng)
    size = Size(rng.between(board.height, JUDGE.rows), rng.between(board.width, JUDGE.columns))
    return walled(board, rng.pick((size, JUDGE)), rng)


def _cleared(board: Board, symbol: str) -> Iterator[Board]:
    cells = board.find(symbol)
    for start, stop in cuts(len(cells), 0):
        yield board.edited((cell, EMPTY) for cell in cells[start:stop])
