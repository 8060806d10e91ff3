"""Chases: one far exit that can just be reached, and nearer ones that are traps."""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.results import Difficulty, Example, Progress, no_progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.generator import Generator
from clockmaze.kinds.monsters.maze import FLOOR, NEVER, WALL, Maze
from clockmaze.kinds.monsters.terrain import Rows, labyrinth, rubble


class Recipe(NamedTuple):
    # The share of inner walls that are opened.
    loops: float
    # How far the true exit is, as a share of the way down the list of all doors by distance.
    reach: float
    # By how many steps the walker beats the nearest danger to it.
    margin: int
    # The numbers of dangers and of false exits, on a small board.
    dangers: int
    traps: int
    tries: int


RECIPES: dict[Difficulty, Recipe] = {
    "easy": Recipe(0.25, 0.15, 3, 1, 1, 4),
    "medium": Recipe(0.18, 0.55, 1, 2, 2, 12),
    "hard": Recipe(0.1, 0.85, 1, 3, 4, 40),
}
# Tries stop once they have covered so many cells, so a large board gets one.
MOST_CELLS_TRIED = 60_000
# A board has one more lot of dangers and traps for each so many rows and columns.
LINES_PER_LOT = 50


class ChaseGenerator(Generator):
    # That of the examples.
    SEED = 6

    def board_of(self, rows: Rows) -> Board:
        """A board of this kind, from rows that are written in the symbols of Monsters."""
        own = str.maketrans(
            "AM", self.spec.looking("player") + self.spec.looking("enemy", "hazard")
        )
        return Board(self.spec.name, tuple("".join(row).translate(own) for row in rows))

    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = no_progress
    ) -> Board:
        rng, recipe = Rng(seed), RECIPES[difficulty]
        tries = max(1, min(recipe.tries, MOST_CELLS_TRIED // (size.rows * size.columns)))
        chases = []
        for tried in range(tries):
            progress(tried / tries)
            chases.append(chase(size, rng, recipe))
        return self.board_of(max(chases, key=lambda each: each[0])[1])

    def examples(self) -> Sequence[Example]:
        field = rubble(Size(21, 33), Rng(4), 0.14, 0.14)
        for row, column, symbol in ((10, 13, "A"), (3, 9, "M"), (17, 11, "M"), (11, 2, "M")):
            field[row][column] = symbol
        shut = (
            "####.####",
            "#..M....#",
            "#.##.##.#",
            "....A.#.#",
            "#.###.#M#",
            "#M.......",
            "#" * 9,
        )
        boards = {
            "The nearest exits are traps": self.generate(self.spec.grid.starter, self.SEED, "hard"),
            "A small one": self.kind.example,
            "Open ground": self.board_of(field),
            "No way out": self.board_of([list(row) for row in shut]),
            "A large labyrinth": self.generate(Size(41, 61), self.SEED, "hard"),
        }
        return [Example(title, (board,)) for title, board in boards.items()]


def chase(size: Size, rng: Rng, recipe: Recipe) -> tuple[int, Rows]:
    """How good a puzzle it is, and a board that can be won."""
    if min(size) < 3:
        # Every cell is on the edge.
        rows = rubble(size, rng, 0.3, 0.3)
        for symbol in "MA":
            rng.pick(rows)[rng.below(size.columns)] = symbol
        return 0, rows
    rows = labyrinth(size, rng, recipe.loops)
    maze = Maze(Board("", tuple(map("".join, rows))), "")
    lots = 1 + sum(size) // LINES_PER_LOT

    def put(place: int, symbol: str) -> None:
        row, column = maze.cell(place)
        rows[row][column] = symbol

    middle = (size.rows // 2 + rng.between(-1, 1)) * maze.pitch + size.columns // 2
    origin = max(maze.symbols.find(FLOOR, middle), maze.symbols.find(FLOOR))
    arrivals = maze.flood([origin])
    # Each place in the outer wall that could be a door, with the floor just inside it.
    doors = {
        door: door + stride
        for door in maze.edge
        for stride in maze.strides.values()
        if maze.symbols[door + stride] != WALL
    }
    by_distance = sorted(rng.shuffled(doors), key=lambda door: arrivals[doors[door]])
    goal = by_distance[int(recipe.reach * len(doors))]
    length = arrivals[doors[goal]]

    # A danger that is further from the goal than the walker is cannot stop them anywhere.
    from_goal = maze.flood([doors[goal]])
    least = length + recipe.margin
    harmless = [
        place for place, steps in enumerate(from_goal) if least <= steps < NEVER and place != origin
    ]
    chasers = [place for place in harmless if from_goal[place] == least]
    dangers = [min(chasers, key=lambda place: abs(arrivals[place] - 4))] if chasers else []
    dangers += [rng.pick(harmless) for _ in range(recipe.dangers * lots - 1) if harmless]
    tide = maze.flood(dangers)
    traps: list[int] = []
    for door in by_distance:
        is_wanted = len(traps) < recipe.traps * lots and tide[doors[door]] <= arrivals[doors[door]]
        if is_wanted and all(_apart(maze, door, other) > 3 for other in (goal, *traps)):
            traps.append(door)

    for door in (goal, *traps):
        put(door, FLOOR)
    for place in dangers:
        put(place, "M")
    put(origin, "A")
    tempting = sum(arrivals[doors[door]] < length for door in traps)
    return (length + 1) * (1 + tempting) * (1 + len(set(dangers))), rows


def _apart(maze: Maze, one: int, other: int) -> int:
    return sum(abs(a - b) for a, b in zip(maze.cell(one), maze.cell(other), strict=True))


class BatchGenerator(ChaseGenerator):
    """For a judge that gives many mazes in one input."""

    SEED = 2

    def examples(self) -> Sequence[Example]:
        examples = super().examples()
        return [*examples, Example("Several mazes", tuple(each.boards[0] for each in examples[:4]))]
