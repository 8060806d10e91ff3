"""The best press, and the score of every press.

`reactions` runs all the presses side by side, and `planes` has a picture of the bit layout.
"""

from clockmaze.core.board import Board
from clockmaze.core.results import Progress, Route, Solution, State, no_progress
from clockmaze.engine.solver import Solver
from clockmaze.kinds.chain import reactions
from clockmaze.kinds.chain.rules import UNBEATABLE


class PlaneSolver(Solver):
    def solve(
        self, board: Board, progress: Progress = no_progress, start: State = None
    ) -> Solution:
        """A game is a single press, so there is no `start` but the opening."""
        scores = reactions.scores(board, progress)
        best = max(scores)
        row, column = divmod(scores.index(best), board.width)
        route = Route((f"{row} {column}",), UNBEATABLE - best, scores.count(best))
        solution = self.kind.judge.solution(board, route)
        statistics = {**solution.statistics, "turns over all presses": sum(scores)}
        return solution._replace(statistics=statistics, scores=scores)
