"""Making a solvable puzzle of any kind."""

from clockmaze.board import Board
from clockmaze.errors import InputError
from clockmaze.kind import DIFFICULTIES, Difficulty, Progress, no_progress
from clockmaze.kinds import kind_named
from clockmaze.spec import Size
from clockmaze.words import listed


def generate_board(
    kind: str,
    seed: int = 0,
    size: tuple[int, int] | None = None,
    difficulty: Difficulty = "medium",
    progress: Progress = no_progress,
) -> Board:
    chosen = kind_named(kind)
    rows, columns = size or chosen.spec.grid.judge
    if problem := chosen.spec.size_problem(rows, columns):
        raise InputError(problem)
    if difficulty not in DIFFICULTIES:
        raise InputError(f"the difficulty is {listed(DIFFICULTIES, 'or')}, not {difficulty!r}")
    return chosen.generator.generate(Size(rows, columns), seed, difficulty, progress)


def generate(
    kind: str,
    seed: int = 0,
    size: tuple[int, int] | None = None,
    difficulty: Difficulty = "medium",
) -> str:
    """A solvable puzzle in the judge's format. `size` is (rows, columns), or the judge's."""
    return kind_named(kind).spec.write(generate_board(kind, seed, size, difficulty))
