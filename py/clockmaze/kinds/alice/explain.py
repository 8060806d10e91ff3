"""Where each pawn can be and when, and the solver's search made visible."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from clockmaze.core.board import Board
from clockmaze.core.results import Diagnosis, Overlay, Solution, Wave
from clockmaze.core.words import counted, turns_named
from clockmaze.engine.explainer import Explainer
from clockmaze.engine.replay import game_of, steps
from clockmaze.kinds.alice.diagnosis import only_the_combination, out_of_reach
from clockmaze.kinds.alice.pairs import Pairs, Start, patrol_of, start_on
from clockmaze.kinds.alice.reach import NEVER, reach_of
from clockmaze.kinds.alice.rules import MEMORY, ROOK
from clockmaze.kinds.alice.waves import Frontier, waves


class PawnExplainer(Explainer):
    def overlays(self) -> Mapping[str, Callable[[Board, Solution], Overlay]]:
        return {
            "Earliest turn for Alice": alice_arrivals,
            "Earliest turn for the mirror": mirror_arrivals,
        }

    def search(self, board: Board, solution: Solution) -> Iterator[Wave]:
        """Alice's squares in the states that are new on each turn."""
        start, memories = start_on(board), board.find(MEMORY)
        pairs, everything = Pairs(board, start), (1 << len(memories)) - 1
        wave, total = Wave({start.alice: -1}, "The search begins at the start"), 0
        for turn, frontier in enumerate(waves(pairs, start, memories)):
            ending = pairs.on_exits(turn)
            # Holding both exits too soon loses.
            alive = {
                held: found if held == everything else found & ~ending
                for held, found in frontier.items()
            }
            new = sum(found.bit_count() for found in alive.values())
            total += new
            if not (turn and new):
                continue
            yield wave
            caption = f"Turn {turn}: {counted(new, 'new state')}, {total:,} in all"
            wave = Wave(standing(pairs, alive, turn), caption)
            if alive.get(everything, 0) & ending:
                yield wave._replace(caption=f"{caption}; this turn wins")
                return
        yield wave._replace(caption=f"{wave.caption}; nothing new lies beyond, so no route wins")

    def facts(self, board: Board, solution: Solution, cell: int) -> Sequence[str]:
        if board.symbols()[cell] == ROOK:
            return []
        reach, route = reach_of(board), positions_along(board, "".join(solution.moves or ""))
        return [
            *arrival("Alice", reach.alice[cell]),
            *arrival("the mirror", reach.mirror[cell]),
            *visits("Alice", [position.alice for position in route], cell),
            *visits("the mirror", [position.mirror for position in route], cell),
            *patrolling(patrol_of(board, route[0]), cell),
        ]

    def diagnose(self, board: Board) -> Diagnosis:
        """The simplest cause that holds is the one named."""
        return self.stuck_at_once(board) or out_of_reach(board) or only_the_combination(board)


def alice_arrivals(board: Board, _solution: Solution) -> Overlay:
    return arrivals("Alice", reach_of(board).alice)


def mirror_arrivals(board: Board, _solution: Solution) -> Overlay:
    return arrivals("the mirror", reach_of(board).mirror)


def arrivals(pawn: str, first_turns: Sequence[int]) -> Overlay:
    legend = f"The first turn on which {pawn} can stand on each square, with neither pawn caught."
    return Overlay(legend, heat=first_turns)


def standing(pairs: Pairs, frontier: Frontier, turn: int) -> dict[int, int]:
    """Alice's squares, each with how many states share it, or -1 for one alone."""
    counts = {
        cell: sum((found & mask).bit_count() for found in frontier.values())
        for cell in range(pairs.cells)
        if (mask := pairs.alice_at(cell, turn))
    }
    return {cell: count if count > 1 else -1 for cell, count in counts.items() if count}


def arrival(pawn: str, turn: int) -> Iterator[str]:
    if turn == NEVER:
        yield f"{pawn} can never safely stand here"
    elif turn:
        yield f"{pawn} can first be here on turn {turn}"


def visits(pawn: str, trail: Sequence[int], cell: int) -> Iterator[str]:
    if turns := [turn for turn, there in enumerate(trail) if turn and there == cell]:
        yield f"the solution has {pawn} here on {turns_named(turns, 'turn')}"


def patrolling(patrol: Sequence[int], cell: int) -> Iterator[str]:
    period = len(patrol)
    turns = [turn for turn in range(1, period + 1) if patrol[turn % period] == cell]
    if len(turns) == period:
        yield "the knight is boxed in and never leaves"
    elif turns:
        yield f"the knight ends {turns_named(turns, 'turn')} here, and repeats every {period} turns"


@lru_cache(maxsize=1)
def positions_along(board: Board, route: str) -> Sequence[Start]:
    game = game_of(board)
    return [start_on(board, step.state) for step in (game.opening, *steps(game, route))]
