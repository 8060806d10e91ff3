"""Making boards: deal a few at random, solve them, and keep the one that suits.

Only the length of a solution is ever looked at, never its route, so tuning the solver cannot
change the board that a seed gives.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.core.board import OFFSETS, Board
from clockmaze.core.errors import InputError
from clockmaze.core.results import Difficulty, Example, Progress, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.alice.rules import (
    ALICE,
    EMPTY,
    EXIT,
    FACING,
    JUDGE_MEMORIES,
    KNIGHTS,
    MEMORY,
    MIRROR,
    NAME,
    ROOK,
)
from clockmaze.kinds.alice.worth import every_piece_matters


class Style(NamedTuple):
    memories: int
    # The share of the free squares that hold rooks.
    rooks: float
    # Where the chosen board stands among those dealt, from 0 (shortest) to 1 (longest).
    rank: float
    # Whether the knight and the mirror must each change the answer.
    strict: bool


class Dealt(NamedTuple):
    turns: int
    board: Board


STYLES: dict[Difficulty, Style] = {
    "easy": Style(memories=1, rooks=0.12, rank=0.2, strict=False),
    "medium": Style(memories=3, rooks=0.17, rank=0.5, strict=True),
    "hard": Style(memories=JUDGE_MEMORIES, rooks=0.26, rank=1.0, strict=True),
}
FEWEST_SQUARES = 5
SQUARES_A_MEMORY = 5
# Rooks keep out of the knight's way for this many squares ahead of him and behind.
LANE = 2
# Each board dealt has to be solved, so larger ones are dealt fewer.
SQUARES_DEALT = 500
FEWEST_DEALT, MOST_DEALT = 2, 24
# Give up after dealing this many: a cramped board may have no way to make every piece matter.
PATIENCE = 120
# After so many unsolvable boards in a row, the next have fewer rooks and memories.
FAILURES_TO_EASE = 40


class BoardGenerator(Generator):
    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
    ) -> Board:
        squares = size.rows * size.columns
        if squares < FEWEST_SQUARES:
            raise InputError(
                f"{size.rows} by {size.columns} is too small: Alice, the mirror, the knight "
                f"and two exits need {FEWEST_SQUARES} squares",
                kind=NAME,
            )
        rng, style = Rng(seed), STYLES[difficulty]
        count = min(max(SQUARES_DEALT // squares, FEWEST_DEALT), MOST_DEALT)
        for earlier in range(0, PATIENCE, count):
            hand = []
            for dealt in range(earlier + 1, earlier + count + 1):
                hand.append(deal_solvable(size, style, rng))
                progress(dealt / (dealt + count))
            # The board at that rank comes first, then the shorter ones, longest first.
            choices = sorted(hand)[round(style.rank * (count - 1)) :: -1][: (count + 1) // 2]
            for turns, board in choices:
                if not style.strict or every_piece_matters(board, turns):
                    return board
        return choices[0].board

    def examples(self) -> Sequence[Example]:
        judge, small = self.spec.grid.judge, Size(5, 6)
        walled_in, tangled = (deal(small, 2, 0.25, Rng(seed)) for seed in (31, 790))
        growing = [
            self.generate(Size(side, side), side, "easy") for side in range(4, judge.rows + 1)
        ]
        return [
            Example("Three memories", (self.generate(Size(7, 9), 154, "medium"),)),
            Example("Published sample", (Board(NAME, PUBLISHED),)),
            Example("Full size, medium", (self.generate(judge, 1, "medium"),)),
            Example("Full size, hard", (self.generate(judge, 1, "hard"),)),
            Example("Small but stubborn", (self.generate(Size(4, 5), 1, "hard"),)),
            Example("No win: a memory out of reach", (walled_in,)),
            Example("No win: only the combination fails", (tangled,)),
            Example("Many boards in one input", (*growing, walled_in)),
        ]


def deal_solvable(size: Size, style: Style, rng: Rng) -> Dealt:
    room = (size.rows * size.columns - FEWEST_SQUARES + 1) // SQUARES_A_MEMORY
    memories, rooks = min(style.memories, room), style.rooks
    while True:
        for _ in range(FAILURES_TO_EASE):
            board = deal(size, memories, rooks, rng)
            if (turns := solve_unchecked(board).score) > 0:
                return Dealt(turns, board)
        memories, rooks = max(memories - 1, 0), rooks / 2


def deal(size: Size, memories: int, rooks: float, rng: Rng) -> Board:
    knight = rng.pick(KNIGHTS)
    pieces = knight + ALICE + MIRROR + EXIT * 2 + MEMORY * memories
    cells = rng.shuffled(range(size.rows * size.columns))
    row, column = divmod(cells[0], size.columns)
    down, right = OFFSETS[FACING[knight]]
    lane = [(row + down * step, column + right * step) for step in range(-LANE, LANE + 1)]
    free = [cell for cell in cells[len(pieces) :] if divmod(cell, size.columns) not in lane]
    blank = Board(NAME, (EMPTY * size.columns,) * size.rows)
    return blank.edited(
        [
            *zip(cells, pieces, strict=False),
            *((cell, ROOK) for cell in free[: int(rooks * len(free))]),
        ]
    )


PUBLISHED = ("*BR*E*", "******", "**R***", "***>**", "**R***", "E**R*A")
