"""How long each press keeps reacting, and how its score compares with the others."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from clockmaze.core.board import Board
from clockmaze.core.results import Overlay, Solution, Wave
from clockmaze.core.words import counted
from clockmaze.engine.explainer import Explainer
from clockmaze.kinds.chain import reactions


@lru_cache(maxsize=1)
def steps_of(board: Board) -> Sequence[int]:
    return reactions.lengths(board)


def steps_of_press(board: Board, cell: int) -> int:
    """One reaction alone, since all of them would be too slow for a hover on a large door."""
    presses = reactions.Presses(board, count_steps=True)
    presses.react([cell])
    return presses.totals[cell]


class ReactionExplainer(Explainer):
    def overlays(self) -> Mapping[str, Callable[[Board, Solution], Overlay]]:
        return {"Length of each reaction": lengths, "Presses that trigger nothing": duds}

    def search(self, board: Board, solution: Solution) -> Iterator[Wave]:
        """Every press races on its own copy of the door, and drops out when its reaction ends."""
        steps = steps_of(board)
        reacting = dict.fromkeys(range(len(steps)), -1)
        yield Wave(
            reacting, f"{counted(len(steps), 'press', 'presses')} to try, each on a fresh door"
        )
        last = max(steps)
        for step in range(1, last + 1):
            reacting = {cell: -1 for cell in reacting if steps[cell] >= step}
            verb = "is" if len(reacting) == 1 else "are"
            caption = f"Step {step:,}: {counted(len(reacting), 'press', 'presses')} {verb} reacting"
            yield Wave(reacting, caption + ("; no reaction lasts longer" if step == last else ""))

    def facts(self, board: Board, solution: Solution, cell: int) -> Sequence[str]:
        scores = solution.scores or reactions.scores(board)
        score = scores[cell]
        steps = counted(steps_of_press(board, cell), "step")
        pressing = f"pressing it makes {counted(score, 'turn')} in {steps}"
        rank, ties = 1 + sum(other > score for other in scores), scores.count(score) - 1
        standing = f"rank {rank:,} of {len(scores):,}"
        found = [pressing, f"{standing}, tied with {counted(ties, 'other')}" if ties else standing]
        return [*found, "the best press"] if cell == scores.index(solution.score) else found


def lengths(board: Board, _solution: Solution) -> Overlay:
    return Overlay("How many steps the reaction lasts when a button is pressed.", steps_of(board))


def duds(_board: Board, solution: Solution) -> Overlay:
    cells = [cell for cell, score in enumerate(solution.scores or ()) if score == 1]
    if not cells:
        return Overlay("Every press triggers at least one neighbour.")
    number = counted(len(cells), "button")
    return Overlay(f"{number} would touch no neighbour after turning, and score 1.", crossed=cells)
