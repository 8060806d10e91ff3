"""Making doors: a repeating weave of buttons, with some of them spun at random.

The weave sets how far reactions spread, and the random buttons hide where the best one starts.
Of a few doors with a single best press, the one that suits the difficulty is kept.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.core.board import Board, board_of
from clockmaze.core.results import Difficulty, Example, Progress, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.chain.rules import BUTTONS, NAME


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


class DoorGenerator(Generator):
    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
    ) -> Board:
        rng, style = Rng(seed), STYLES[difficulty]
        count = min(max(BUTTONS_DEALT // (size.rows * size.columns), 1), MOST_DEALT)
        hand: list[tuple[int, Board]] = []
        while len(hand) < count:
            board = deal(size, style, rng)
            solution = solve_unchecked(board, lambda part: progress((len(hand) + part) / count))
            if solution.scores and solution.scores.count(solution.score) == 1:
                hand.append((solution.score, board))
        return sorted(hand)[round(style.rank * (count - 1))][1]

    def examples(self) -> Sequence[Example]:
        judge = self.spec.grid.judge
        boards = {
            "A lively door": self.generate(Size(8, 12), 13, "hard"),
            "Published sample": Board(NAME, ("LJJL",)),
            "Small enough to follow": self.generate(Size(4, 5), 1, "medium"),
            "Full size, medium": self.generate(judge, 2, "medium"),
            "Full size, hard": self.generate(judge, 1, "hard"),
            "All alike": Board(NAME, ("L" * 12,) * 8),
            "A tie for first": Board(NAME, ("F7F7F7", "LJLJLJ") * 2),
        }
        return [Example(title, (board,)) for title, board in boards.items()]


def deal(size: Size, style: Style, rng: Rng) -> Board:
    symbols = "".join(
        rng.pick(BUTTONS) if rng.chance(style.spun) else style.weave[row % 2][column % 2]
        for row in range(size.rows)
        for column in range(size.columns)
    )
    return board_of(NAME, symbols, size.columns)
