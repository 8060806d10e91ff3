"""Making doors of buttons."""

from collections.abc import Sequence

from clockmaze.board import Board, board_of
from clockmaze.dice import Dice
from clockmaze.kind import Difficulty, Example, Progress, no_progress
from clockmaze.kinds.chain.spec import BUTTONS, NAME, SPEC
from clockmaze.spec import Size


def generate(
    size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
) -> Board:
    dice = Dice(f"{seed} {difficulty}")
    symbols = "".join(dice.pick(BUTTONS) for _ in range(size.rows * size.columns))
    progress(1)
    return board_of(NAME, symbols, size.columns)


def examples() -> Sequence[Example]:
    return [
        Example("A lively door", (generate(Size(8, 12), 1, "hard"),)),
        Example("Published sample", (Board(NAME, ("LJJL",)),)),
        Example("Full size, hard", (generate(SPEC.grid.judge, 1, "hard"),)),
    ]
