"""The fewest turns that win, and a route of that length.

`pairs` plays a turn on every position at once, and has a picture of its bit layout. `search`
runs the breadth-first search on top of it.
"""

from clockmaze.core.board import Board
from clockmaze.core.results import Progress, Route, Solution
from clockmaze.engine.solver import CanWin, Solver
from clockmaze.kinds.alice.pairs import start_on
from clockmaze.kinds.alice.rules import Position
from clockmaze.kinds.alice.search import Search


class PairSolver(Solver):
    def route(self, board: Board, progress: Progress, start: Position | None) -> Route:
        search = Search(board, start_on(board, start))
        turns = search.fewest_turns(progress)
        return Route(None) if turns is None else Route(search.route(turns), turns)

    def can_win(self, board: Board, solution: Solution) -> CanWin:
        from clockmaze.kinds.alice.winning import winning_positions

        return winning_positions(board, solution.score)
