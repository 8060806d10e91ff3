"""Making doors: a repeating weave of buttons, with some of them spun at random.

The weave sets how far reactions spread, and the random buttons hide where the best one starts.
Of a few doors with a single best press, the one that suits the difficulty is kept.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import Board, board_of
from clockmaze.dice import Dice
from clockmaze.kind import Difficulty, Example, Progress, no_progress
from clockmaze.kinds.chain.solver import solve
from clockmaze.kinds.chain.spec import BUTTONS, NAME, SPEC
from clockmaze.spec import Size


class Style(NamedTuple):
    # Two rows of two buttons, repeated across the door.
    weave: tuple[str, str]
    # The share of the buttons that are spun at random.
    spun: float
    # Where the chosen door stands among those dealt, from 0 (lowest score) to 1 (highest).
    rank: float


# Closed rings of four buttons smother a reaction.
DAMPING = ("LJ", "F7")
# Among the weaves that carry a reaction farthest, this one favours no corner for the best press.
CARRYING = ("L7", "J7")
STYLES: dict[Difficulty, Style] = {
    "easy": Style(DAMPING, spun=0.3, rank=0.5),
    "medium": Style(DAMPING, spun=0.8, rank=0.5),
    "hard": Style(CARRYING, spun=0.5, rank=1.0),
}
# Each door dealt has to be solved, so larger ones are dealt fewer.
BUTTONS_DEALT = 1500
MOST_DEALT = 15


def generate(
    size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
) -> Board:
    dice, style = Dice(seed), STYLES[difficulty]
    count = min(max(BUTTONS_DEALT // (size.rows * size.columns), 1), MOST_DEALT)
    hand: list[tuple[int, Board]] = []
    while len(hand) < count:
        board = deal(size, style, dice)
        solution = solve(board, lambda part: progress((len(hand) + part) / count))
        if solution.scores and solution.scores.count(solution.score) == 1:
            hand.append((solution.score, board))
    return sorted(hand)[round(style.rank * (count - 1))][1]


def deal(size: Size, style: Style, dice: Dice) -> Board:
    symbols = "".join(
        dice.pick(BUTTONS) if dice.chance(style.spun) else style.weave[row % 2][column % 2]
        for row in range(size.rows)
        for column in range(size.columns)
    )
    return board_of(NAME, symbols, size.columns)


def examples() -> Sequence[Example]:
    judge = SPEC.grid.judge
    boards = {
        "A lively door": generate(Size(8, 12), 13, "hard"),
        "Published sample": Board(NAME, ("LJJL",)),
        "Small enough to follow": generate(Size(4, 5), 1, "medium"),
        "Full size, medium": generate(judge, 2, "medium"),
        "Full size, hard": generate(judge, 1, "hard"),
        "All alike": Board(NAME, ("L" * 12,) * 8),
        "A tie for first": Board(NAME, ("F7F7F7", "LJLJLJ") * 2),
    }
    return [Example(title, (board,)) for title, board in boards.items()]
