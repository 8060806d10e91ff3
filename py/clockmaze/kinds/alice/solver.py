"""The fewest turns that win, and a route of that length.

`pairs` plays a turn on every position at once, and has a picture of its bit layout. `search`
runs the breadth-first search on top of it.
"""

from clockmaze.board import Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.alice.rules import Position, game
from clockmaze.kinds.alice.search import Search
from clockmaze.words import counted


def solve(
    board: Board, progress: Progress = no_progress, start: Position | None = None
) -> Solution:
    search = Search(board, start or game(board).opening.state)
    turns = search.fewest_turns(progress)
    if turns is None:
        return Solution("-1", None, -1, "No route wins.", {})
    summary = f"The fastest win takes {counted(turns, 'turn')}."
    return Solution(str(turns), search.route(turns), turns, summary, {"turns": turns})
