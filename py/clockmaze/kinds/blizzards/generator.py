"""Valleys that keep to what real inputs guarantee."""

from collections.abc import Sequence

from clockmaze.core.board import Board
from clockmaze.core.grid import Cell
from clockmaze.core.results import Difficulty, Example, Progress, Solution, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.engine.solver import solve_unchecked
from clockmaze.kinds.blizzards.rules import ARROWS, CLEAR, NAME, WALL, Blizzards, Trek

# The share of a real input's cells that hold a blizzard.
REAL_DENSITY = 0.9
DENSITIES: dict[Difficulty, float] = {"easy": 0.45, "medium": REAL_DENSITY, "hard": 0.97}
# A hard valley is the slowest to cross of so many, or of as many as hold so many cells.
MOST_RIVALS, RIVALS_CELLS = 40, 30_000
# A valley with no way through is dealt again, with this share of its blizzards.
THINNING = 0.97
# On the way to one best route, this share of changes is made at random, to leave a dead end.
UNAIMED = 0.25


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
    DEAD_END = 100

    def allows(self, board: Board) -> bool:
        return is_like_real(board)

    def nudged(self, board: Board, solution: Solution, rng: Rng) -> Board:
        """Adds a blizzard that spares one best route, and strikes a step that leaves it."""
        rules, can_win = Blizzards(board), self.kind.solver.can_win(board, solution)
        if not can_win or rng.chance(UNAIMED):
            return self.mix.changed(board, rng)
        route, rivals = [rules.start()], []
        for played in range(1, solution.score + 1):
            ways = (rules.step(route[-1], move) for move in rules.moves)
            best = [way for way in ways if isinstance(way, Trek) and can_win(way, played)]
            route.append(best.pop(rng.below(len(best))))
            rivals += best

        def sources(states: list[Trek], arrow: str) -> set[Cell]:
            exposed = (state for state in states if state.walker not in rules.gaps)
            return {rules.blown(walker, arrow, -minute) for walker, minute, _ in exposed}

        edits = [
            (rules.grid.number(cell), arrow)
            for arrow in ARROWS
            for cell in sorted(sources(rivals, arrow) - sources(route, arrow))
        ]
        return board.edited([rng.pick(edits)]) if edits else self.mix.changed(board, rng)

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
