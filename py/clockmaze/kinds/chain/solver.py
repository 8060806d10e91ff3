"""The best press, and the score of every press.

`reactions` runs all the presses side by side, and `planes` has a picture of the bit layout.
"""

from clockmaze.board import Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.chain import reactions
from clockmaze.words import counted


def solve(board: Board, progress: Progress = no_progress, start: object = None) -> Solution:
    """A game is a single press, so there is no `start` but the opening."""
    scores = reactions.scores(board, progress)
    best = max(scores)
    cell, ties = scores.index(best), scores.count(best)
    press = f"{cell // board.width} {cell % board.width}"
    rank = "No other press makes as many" if ties == 1 else f"It is the first of {ties:,} that tie"
    summary = f"Pressing {board.name(cell)} makes {counted(best, 'turn')}. {rank}."
    statistics = {"turns": best, "best presses": ties, "turns over all presses": sum(scores)}
    return Solution(f"{press}\n{best}", (press,), best, summary, statistics, scores)
