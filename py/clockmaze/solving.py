"""From text to answers."""

from typing import NamedTuple

from clockmaze.board import Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds import KINDS
from clockmaze.reading import Puzzle, read
from clockmaze.replay import verify


class Solved(NamedTuple):
    puzzle: Puzzle
    solution: Solution


class Result(NamedTuple):
    """Every puzzle in a text with its solution, and notes on how the text was tidied."""

    puzzles: tuple[Solved, ...]
    notes: tuple[str, ...]

    @property
    def output(self) -> str:
        """The judge's exact output, without the last newline."""
        return "\n".join(solved.solution.output for solved in self.puzzles)


def solve_board(board: Board, progress: Progress = no_progress) -> Solution:
    solution = KINDS[board.kind].solver.solve(board, progress)
    verify(board, solution)
    return solution


def solve(
    text: str | bytes, kind: str | None = None, *, progress: Progress = no_progress
) -> Result:
    """Solve every puzzle in `text`, which may also be a share link.

    The kind is detected unless `kind` names it. Raises InputError if any puzzle is bad.
    """
    reading = read(text, kind)
    reading.require_playable()
    solved: list[Solved] = []
    for puzzle in reading.puzzles:
        solution = solve_board(
            puzzle.board, lambda part: progress((len(solved) + part) / len(reading.puzzles))
        )
        solved.append(Solved(puzzle, solution))
        progress(len(solved) / len(reading.puzzles))
    return Result(tuple(solved), reading.notes)
