"""From a board to its solution, which is always replayed through the rules."""

from collections.abc import Callable

from clockmaze.core.board import Board
from clockmaze.core.kind import Part, kind_of
from clockmaze.core.results import Progress, Route, Solution, State, no_progress
from clockmaze.engine.replay import verify
from clockmaze.engine.search import best_route

# Given a state and the number of moves that led to it: whether a best route goes on from there.
CanWin = Callable[[State, int], bool]


class Solver(Part):
    """A tuned solver overrides `route`."""

    def route(self, board: Board, progress: Progress, start: State) -> Route:
        """The best route from `start`, a state that waits for a move; None is the opening."""
        return best_route(self.kind.rules(board), start, progress)

    def can_win(self, board: Board, solution: Solution) -> CanWin | None:
        """For a tuned `route` that does not count ties: this lets them be counted on demand."""
        return None

    def solve(
        self, board: Board, progress: Progress = no_progress, start: State = None
    ) -> Solution:
        return self.kind.judge.solution(board, self.route(board, progress, start))


def solve_board(board: Board, progress: Progress = no_progress) -> Solution:
    solution = kind_of(board).solver.solve(board, progress)
    verify(board, solution)
    return solution


def solve_unchecked(board: Board, progress: Progress = no_progress) -> Solution:
    """For a kind's own generators, which solve many boards and show none of the routes."""
    return kind_of(board).solver.solve(board, progress)
