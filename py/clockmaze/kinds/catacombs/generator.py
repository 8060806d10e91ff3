"""Making maps whose shortest route is known in advance.

Random doors almost never give a route, so the route comes first. Every chamber then gets a
level: the route climbs one level a move, and side trails branch off it until the map is full.
Each door is one-way, and no door is allowed to climb more than one level. So nothing reaches the
exit sooner than the route does, although no wall hides it and every side trail tempts.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.core.board import Board, board_of
from clockmaze.core.results import Difficulty, Example, Progress, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.kinds.catacombs.rules import (
    ARCHWAY,
    CLOSED,
    FLOOR,
    NAME,
    OPEN,
    ROCK,
    WALL,
    exit_of,
    start_of,
)
from clockmaze.kinds.catacombs.winding import CHAMBERS_A_REPORT, Chambers, winding_route


class Style(NamedTuple):
    # The route's length, in straight distances from the start to the exit.
    stretch: float
    # The average length of a side trail, in chambers.
    trail: int


STYLES: dict[Difficulty, Style] = {
    "easy": Style(stretch=1.2, trail=3),
    "medium": Style(stretch=1.75, trail=6),
    "hard": Style(stretch=3.0, trail=12),
}
# The share of side trails that start far below the route, so that they have no way back up.
TRAP_SHARE = 0.12
# The share that lead towards the route, to mislead whoever works back from the exit.
INWARD_SHARE = 0.15


class MapGenerator(Generator):
    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
    ) -> Board:
        rng, style, chambers = Rng(seed), STYLES[difficulty], Chambers(size)
        route = winding_route(chambers, style.stretch, rng, lambda part: progress(0.3 * part))
        plan = Plan(chambers, route, rng)
        plan.add_trails(style.trail, lambda part: progress(0.3 + 0.5 * part))
        return plan.hang_doors(lambda part: progress(0.8 + 0.2 * part))

    def examples(self) -> Sequence[Example]:
        judge, small = self.spec.grid.judge, Size(15, 23)
        boards = {
            "The long way round": self.generate(Size(19, 31), 172, "hard"),
            "Published sample, 7 by 7": Board(NAME, PUBLISHED_SMALL),
            "Published sample, 11 by 19": Board(NAME, PUBLISHED_LARGE),
            "Full size, medium": self.generate(judge, 1, "medium"),
            "Full size, hard": self.generate(judge, 1, "hard"),
            "Walls, archways and rock": ruined(self.generate(small, 1, "hard"), 19),
            "No way out": scrambled(self.generate(small, 1, "easy"), 15),
        }
        return [Example(title, (board,)) for title, board in boards.items()]


class Plan:
    """A map in the making. A chamber's level is odd just when it is entered on an odd move."""

    def __init__(self, chambers: Chambers, route: Sequence[int], rng: Rng) -> None:
        self.chambers = chambers
        self.rng = rng
        self.placed = list(route)
        self.vacant = chambers.vacancies()
        self.levels = [0] * len(self.vacant)
        self.symbols = [
            FLOOR if vacant else ROCK for vacant in self.vacant[: -chambers.size.columns]
        ]
        for level, cell in enumerate(route):
            self.vacant[cell] = False
            self.levels[cell] = level
            if level:
                self.connect(route[level - 1], cell)

    def connect(self, source: int, target: int) -> None:
        self.symbols[(source + target) // 2] = CLOSED if self.levels[source] % 2 else OPEN

    def add_trails(self, mean_length: int, progress: Progress) -> None:
        """Branch off chambers at random until every chamber has a level."""
        roots, left = self.placed, self.chambers.count - len(self.placed)
        next_report = left
        while left:
            at = self.rng.below(len(roots))
            trail = self.add_trail(roots[at], self.rng.between(1, 2 * mean_length - 1))
            if not trail:
                roots[at] = roots[-1]
                roots.pop()
            roots += trail
            left -= len(trail)
            if left < next_report:
                progress(1 - left / self.chambers.count)
                next_report = left - CHAMBERS_A_REPORT

    def add_trail(self, cell: int, length: int) -> list[int]:
        roll = self.rng.fraction()
        inward = roll < INWARD_SHARE
        # Trails that branch off a trap belong to it, so one drop below the start is enough.
        level = self.levels[cell] % 2 - 2 * length if roll > 1 - TRAP_SHARE else self.levels[cell]
        trail: list[int] = []
        while len(trail) < length and (ahead := self.chambers.around(cell, self.vacant)):
            behind, cell = cell, self.rng.pick(ahead)
            level += -1 if inward else 1
            self.vacant[cell] = False
            self.levels[cell] = level
            self.connect(*((cell, behind) if inward else (behind, cell)))
            trail.append(cell)
        return trail

    def hang_doors(self, progress: Progress) -> Board:
        """Fill every other doorway: downhill where it is steep, either way where it is not."""
        rows, width = self.chambers.size
        for row in range(1, rows - 1):
            reach = 1 if row % 2 else width
            for door in range(row * width + 1 + row % 2, (row + 1) * width - 1, 2):
                if self.symbols[door] == ROCK:
                    one, other = door - reach, door + reach
                    drop = self.levels[one] - self.levels[other]
                    forward = self.rng.chance(0.5) if abs(drop) == 1 else drop > 0
                    self.connect(*((one, other) if forward else (other, one)))
            if row % 50 == 0:
                progress(row / rows)
        return board_of(NAME, "".join(self.symbols), width)


PUBLISHED_SMALL = (
    "#######",
    "# . | #",
    "#|#|#|#",
    "# . . #",
    "#|#|#.#",
    "# . | #",
    "#######",
)
PUBLISHED_LARGE = (
    "###################",
    "# . . | . | | . | #",
    "#.#.#|#.#|#.#.#|#.#",
    "# . . . | . | . | #",
    "#|#|#|#|#.#|#.#|#.#",
    "# . | . . | | | | #",
    "#.#.#|#.#|#.#.#.#|#",
    "# | | . | | . | | #",
    "#|#.#.#|#.#.#|#.#.#",
    "# | | . | . . | | #",
    "###################",
)


def ruined(board: Board, seed: int) -> Board:
    """The board with some doors turned to walls or archways, and some chambers to rock."""
    rng = Rng(seed)
    inner = [cell for cell in board.find(FLOOR) if cell not in (start_of(board), exit_of(board))]
    doors = board.find(OPEN + CLOSED)
    return board.edited(
        [(cell, ROCK) for cell in inner if rng.chance(0.07)]
        + [(door, rng.pick(WALL + ARCHWAY)) for door in doors if rng.chance(0.2)]
    )


def scrambled(board: Board, seed: int) -> Board:
    """The board with every door set by the toss of a coin."""
    rng = Rng(seed)
    return board.edited((door, rng.pick(OPEN + CLOSED)) for door in board.find(OPEN + CLOSED))
