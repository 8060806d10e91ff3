"""Boards for testing a program. Small ones come many to an input, and large ones a few."""

from collections.abc import Iterator, Sequence
from itertools import count

from clockmaze.board import Board
from clockmaze.dice import Dice
from clockmaze.kinds.alice import trial_bank as bank
from clockmaze.kinds.alice.rules import fault
from clockmaze.kinds.alice.spec import EMPTY, JUDGE_MEMORIES, MEMORY, NAME, ROOK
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
from clockmaze.spec import Size
from clockmaze.trial import Boards, FixedSize, Weight, banked, cropped, cuts

CASES = 120
MOST_BOARDS = 300
SMALL_AREA = 20
FIXED_SIZE: FixedSize | None = None
STARTER = """\
import sys

words = iter(sys.stdin.read().split())
for word in words:
    height, width = int(word), int(next(words))
    rows = [next(words) for _ in range(height)]
    facing = next(words)

    # Print the fewest turns that win on this board, or -1.
"""

BATCH = 32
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


def plan(dice: Dice, _cases: int) -> Iterator[Boards]:
    decisive = banked(NAME, bank.DECISIVE)
    # Single boards first, so that a program which reads only one gets that far.
    yield (mostly_winnable(Size(3, 3), 0, 0, dice),)
    yield (mostly_winnable(Size(3, 4), 1, 0.2, dice),)
    yield (small_board(dice), small_board(dice))
    first, *others = dice.shuffled(range(8))
    yield from _batches([symmetric(board, first) for board in decisive], dice)
    yield (_large(JUDGE, JUDGE_MEMORIES, dice),)
    yield _small_batch(dice)
    yield from _batches([symmetric(board, way) for way in others for board in decisive], dice)
    for board in banked(NAME, bank.EXTREME):
        yield (symmetric(board, dice.below(8)),)
    yield tuple(small_board(dice) if at % 10 == 9 else _tiny(dice) for at in range(MOST_BOARDS))
    for turn in count(1):
        yield _small_batch(dice)
        yield tuple(_varied(dice.pick(decisive), dice) for _ in range(BATCH))
        yield tuple(_medium(dice) for _ in range(BATCH // 4))
        yield (_large(JUDGE, JUDGE_MEMORIES, dice),)
        # A large board before a small one shows up whatever is not cleared between them.
        size = Size(dice.between(6, 10), dice.between(6, 10))
        yield (
            _large(size, dice.between(0, 3), dice),
            small_board(dice),
            _medium(dice),
            _tiny(dice),
        )
        if turn % 16 in (4, 8):
            yield (scattered(JUDGE, JUDGE_MEMORIES - 1 + turn // 8 % 2, 0.03, dice),)
        elif turn % 16 == 12:
            yield (symmetric(dice.pick(banked(NAME, bank.HEAVY)), dice.below(8)),)


def heavy_inputs(dice: Dice) -> Sequence[Boards]:
    """Open full-size boards, where a search is largest and its tables and queues give way."""
    dealt = [
        tuple(scattered(JUDGE, JUDGE_MEMORIES, rooks, dice) for rooks in (0, 0.03, 0.03, 0.06, 0.1))
        for _ in range(HEAVY_INPUTS)
    ]
    return [*dealt, tuple(banked(NAME, bank.HEAVIEST))]


def small_inputs(dice: Dice) -> Iterator[Boards]:
    known = [
        board
        for board in banked(NAME, bank.DECISIVE + bank.EXTREME)
        if weight(board).area <= SMALL_AREA
    ]
    yield from _batches([symmetric(board, way) for way in range(8) for board in known], dice)
    for _ in range(SEARCHED):
        yield _small_batch(dice) + tuple(nudged(dice.pick(known), dice) for _ in range(BATCH // 4))


def _batches(boards: list[Board], dice: Dice) -> Iterator[Boards]:
    boards = dice.shuffled(boards)
    for at in range(0, len(boards), BATCH):
        yield tuple(boards[at : at + BATCH])


def _small_batch(dice: Dice) -> Boards:
    return (
        *(small_board(dice) for _ in range(BATCH)),
        *(sealed(small_board(dice), dice) for _ in range(BATCH // 4)),
        *each_facing(small_board(dice)),
        with_memory_out_of_reach(mostly_winnable(Size(3, 4), dice.below(2), 0, dice)),
    )


def _tiny(dice: Dice) -> Board:
    return scattered(_either_way(Size(2, dice.between(3, 4)), dice), dice.below(2), 0.1, dice)


def _either_way(size: Size, dice: Dice) -> Size:
    return size if dice.chance(0.5) else Size(size.columns, size.rows)


def small_board(dice: Dice) -> Board:
    memories = dice.pick((0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5))
    return mostly_winnable(dice.pick(SMALL_SIZES), memories, dice.pick((0, 0.15, 0.3)), dice)


def _medium(dice: Dice) -> Board:
    short = dice.between(3, 6)
    size = _either_way(Size(short, dice.between(5, min(10, 40 // short))), dice)
    return mostly_winnable(size, dice.pick((0, 1, 1, 2, 2, 3)), dice.pick((0.05, 0.2, 0.3)), dice)


def _large(size: Size, memories: int, dice: Dice) -> Board:
    """As open a board as stays cheap to search."""
    rooks = dice.pick((0, 0.1, 0.2)) if memories < JUDGE_MEMORIES else 0.25
    while most_states(board := mostly_winnable(size, memories, rooks, dice)) > EVERYDAY_STATES:
        rooks = min(rooks + 0.04, 0.4)
    return board


def _varied(board: Board, dice: Dice) -> Board:
    """A board that turns on one rule: slightly changed, or put among rooks on a larger one."""
    board = symmetric(board, dice.below(8))
    if dice.chance(0.5):
        return nudged(board, dice)
    size = Size(dice.between(board.height, JUDGE.rows), dice.between(board.width, JUDGE.columns))
    return walled(board, dice.pick((size, JUDGE)), dice)


def simpler(board: Board) -> Iterator[Board]:
    # Memories go first, since each one doubles the time that every later run takes.
    yield from _cleared(board, MEMORY)
    yield from cropped(board, 1, 1)
    yield from squeezed(board)
    yield from _cleared(board, ROOK)


def _cleared(board: Board, symbol: str) -> Iterator[Board]:
    cells = board.find(symbol)
    for start, stop in cuts(len(cells), 0):
        yield board.edited((cell, EMPTY) for cell in cells[start:stop])


def admits(board: Board) -> bool:
    return (
        board.height <= JUDGE.rows
        and board.width <= JUDGE.columns
        and board.symbols().count(MEMORY) <= JUDGE_MEMORIES
        and fault(board) is None
    )


def weight(board: Board) -> Weight:
    symbols = board.symbols()
    return Weight(len(symbols), len(symbols) - symbols.count(EMPTY))


def allowance(boards: Boards) -> float:
    states = sum(map(most_states, boards))
    return max(1, round(states / STATES_PER_LIMIT + len(boards) / BOARDS_PER_LIMIT))
