"""Valleys that keep to what real inputs guarantee."""

from collections.abc import Sequence

from clockmaze.core.board import Board
from clockmaze.core.results import Difficulty, Example, Progress, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.blizzards.rules import ARROWS, CLEAR, NAME, WALL

# The share of a real input's cells that hold a blizzard.
REAL_DENSITY = 0.9
DENSITIES: dict[Difficulty, float] = {"easy": 0.45, "medium": REAL_DENSITY, "hard": 0.97}
# A hard valley is the slowest to cross of so many, or of as many as hold so many cells.
MOST_RIVALS, RIVALS_CELLS = 40, 30_000
# A valley with no way through is dealt again, with this share of its blizzards.
THINNING = 0.97


def walled(inside: Sequence[str]) -> Board:
    """With the gaps where real inputs have them. No blizzard blows along their columns."""
    wall = WALL * len(inside[0])
    level = str.maketrans("^v", "<>")
    rows = [f"{row[0].translate(level)}{row[1:]}" for row in inside]
    rows = [f"{WALL}{row[:-1]}{row[-1].translate(level)}{WALL}" for row in rows]
    return Board(NAME, (WALL + CLEAR + wall, *rows, wall + CLEAR + WALL))


def is_like_real(board: Board) -> bool:
    return board.rows == walled([row[1:-1] for row in board.rows[1:-1]]).rows


def has_way(board: Board) -> bool:
    return solve_unchecked(board).moves is not None


def valley(size: Size, rng: Rng, density: float = REAL_DENSITY, arrows: str = ARROWS) -> Board:
    """A random one that has a way through."""
    while True:
        cells = (
            [rng.pick(arrows) if rng.chance(density) else CLEAR for _ in range(size.columns - 2)]
            for _ in range(size.rows - 2)
        )
        if has_way(board := walled([*map("".join, cells)])):
            return board
        density *= THINNING


class ValleyGenerator(Generator):
    def allows(self, board: Board) -> bool:
        return is_like_real(board)

    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
    ) -> Board:
        rng, rivals = Rng(seed), []
        wanted = min(MOST_RIVALS, RIVALS_CELLS // (size.rows * size.columns) + 1)
        for dealt in range(wanted if difficulty == "hard" else 1):
            progress(dealt / wanted)
            rivals.append(valley(size, rng, DENSITIES[difficulty]))
        return max(rivals, key=lambda board: solve_unchecked(board).score)

    def examples(self) -> Sequence[Example]:
        layout = self.spec.grid
        boards = {
            "A small valley": valley(Size(8, 12), Rng(17), 0.6),
            "A first crossing": self.kind.example,
            "A whiteout": self.generate(Size(12, 22), 1, "hard"),
            "Full size, like a real input": self.generate(layout.judge, 1, "medium"),
            "No way back": walled([">>.>>."]),
        }
        return [Example(title, (board,)) for title, board in boards.items()]
