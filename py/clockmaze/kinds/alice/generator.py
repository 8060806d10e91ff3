"""Making boards: deal a few at random, solve them, and keep the one that suits.

Only the length of a solution is ever looked at, never its route, so tuning the solver cannot
change the board that a seed gives.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import Board, board_of
from clockmaze.dice import Dice
from clockmaze.errors import InputError
from clockmaze.kind import Difficulty, Example, Progress, no_progress
from clockmaze.kinds.alice.solver import solve
from clockmaze.kinds.alice.spec import (
    ALICE,
    EMPTY,
    EXIT,
    JUDGE_MEMORIES,
    KNIGHTS,
    MEMORY,
    MIRROR,
    NAME,
    ROOK,
    SPEC,
)
from clockmaze.spec import Size


class Style(NamedTuple):
    memories: int
    # The share of the squares that hold rooks.
    rooks: float
    # Where the chosen board stands among those dealt, from 0 (shortest) to 1 (longest).
    rank: float


class Dealt(NamedTuple):
    turns: int
    board: Board


STYLES: dict[Difficulty, Style] = {
    "easy": Style(memories=1, rooks=0.12, rank=0.2),
    "medium": Style(memories=3, rooks=0.16, rank=0.5),
    "hard": Style(memories=JUDGE_MEMORIES, rooks=0.24, rank=1.0),
}
PIECES = ALICE + MIRROR + EXIT + EXIT
SQUARES_A_MEMORY = 5
# After so many unsolvable boards in a row, the next have fewer rooks and memories.
FAILURES_TO_EASE = 25


def generate(
    size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
) -> Board:
    squares = size.rows * size.columns
    if squares <= len(PIECES):
        raise InputError(
            f"{size.rows} by {size.columns} is too small for Alice, the mirror, the knight and "
            f"two exits; they need {len(PIECES) + 1} squares",
            kind=NAME,
        )
    dice, style = Dice(seed), STYLES[difficulty]
    count = min(max(600 // squares, 3), 24)
    hand: list[Dealt] = []
    while len(hand) < count:
        hand.append(deal_solvable(size, style, dice))
        progress(len(hand) / (count + 1))
    hand.sort(key=lambda dealt: dealt.turns)
    return hand[round(style.rank * (count - 1))].board


def deal_solvable(size: Size, style: Style, dice: Dice) -> Dealt:
    room = (size.rows * size.columns - len(PIECES)) // SQUARES_A_MEMORY
    memories, rooks = min(style.memories, room), style.rooks
    while True:
        for _ in range(FAILURES_TO_EASE):
            board = deal(size, memories, rooks, dice)
            if (turns := solve(board).score) > 0:
                return Dealt(turns, board)
        memories, rooks = max(memories - 1, 0), rooks / 2


def deal(size: Size, memories: int, rooks: float, dice: Dice) -> Board:
    squares = size.rows * size.columns
    pieces = PIECES + dice.pick(KNIGHTS) + MEMORY * memories
    pieces += ROOK * int(rooks * (squares - len(pieces)))
    return board_of(NAME, "".join(dice.shuffled(pieces.ljust(squares, EMPTY))), size.columns)


PUBLISHED = ("*BR*E*", "******", "**R***", "***>**", "**R***", "E**R*A")


def examples() -> Sequence[Example]:
    return [
        Example("Three memories", (generate(Size(7, 9), 1, "medium"),)),
        Example("Published sample", (Board(NAME, PUBLISHED),)),
        Example("Full size, hard", (generate(SPEC.grid.judge, 1, "hard"),)),
    ]
