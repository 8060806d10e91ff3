"""The fewest turns that win, and a route of that length."""

from collections.abc import Sequence

from clockmaze.board import Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.alice.pairs import Pairs
from clockmaze.kinds.alice.rules import Position, game
from clockmaze.kinds.alice.waves import Frontier, waves
from clockmaze.words import counted


def solve(
    board: Board, progress: Progress = no_progress, start: Position | None = None
) -> Solution:
    position: Position = start or game(board).opening.state
    pairs, memories = Pairs(board, position), sorted(position.memories)
    everything = (1 << len(memories)) - 1
    history = []
    for turn, frontier in enumerate(waves(pairs, position, memories)):
        history.append(frontier)
        progress(turn / (turn + 50))
        if frontier.get(everything, 0) & pairs.on_exits(turn):
            route = trace(pairs, memories, history)
            summary = f"The fastest win takes {counted(turn, 'turn')}."
            return Solution(str(turn), route, turn, summary, {"turns": turn})
    return Solution("-1", None, -1, "No route wins.", {})


def trace(pairs: Pairs, memories: Sequence[int], history: Sequence[Frontier]) -> str:
    held = (1 << len(memories)) - 1
    here = history[-1][held] & pairs.on_exits(len(history) - 1)
    route = []
    for turn in range(len(history) - 1, 0, -1):
        here &= -here
        options = [held] + [
            held ^ 1 << i for i, cell in enumerate(memories) if here & pairs.alice_at(cell, turn)
        ]
        way, held, here = next(
            (way, option, found)
            for way, before in pairs.retreat(here, turn)
            for option in options
            if (found := before & history[turn - 1].get(option, 0) & ~pairs.on_exits(turn - 1))
        )
        route.append(way)
    return "".join(reversed(route))
