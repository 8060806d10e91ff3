"""Everywhere that the walker could be, minute by minute, and why a trip cannot be made."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, islice

from clockmaze.core.board import DIRECTIONS, Board
from clockmaze.core.grid import PAUSE
from clockmaze.core.results import Diagnosis, Overlay, Solution, Wave
from clockmaze.core.words import counted
from clockmaze.engine.explainer import NEVER, Explainer
from clockmaze.engine.replay import game_of, steps
from clockmaze.kinds.blizzards.generator import has_way
from clockmaze.kinds.blizzards.rules import ARROWS, CLEAR, LEGS, Blizzards
from clockmaze.kinds.blizzards.solver import fastest_legs
from clockmaze.kinds.blizzards.winds import Winds, cells_in

GAP_NAMES = ("entrance", "exit")
# The Search view holds every cell of every minute. A real input has about 400,000.
MOST_CELLS_SHOWN = 2_000_000
# How far a leg with no way is followed.
MOST_MINUTES_SHOWN = 5_000
# Up to so many cells, each blizzard is tried for one whose removal opens a way.
MOST_CELLS_REPAIRED = 400


class Trip:
    def __init__(self, board: Board) -> None:
        rules = Blizzards(board)
        self.winds, self.legs = Winds.of(board), fastest_legs(board)
        self.gaps = [rules.grid.number(gap) for gap in rules.gaps]
        # The minute at which each leg sets out, as far as one that has no way.
        self.starts = [0, *accumulate(map(len, self.legs))][: len(LEGS)]

    def frontiers(self, leg: int) -> Iterator[int]:
        """Those after the leg's start: up to its arrival, or else until they begin to repeat."""
        reach, period = 1 << self.gaps[leg % 2], self.winds.period
        later = self.winds.spread(reach, self.starts[leg])
        if leg < len(self.legs):
            yield from islice(later, len(self.legs[leg]))
            return
        lap_before = reach
        for elapsed, reach in enumerate(islice(later, MOST_MINUTES_SHOWN), 1):
            yield reach
            if elapsed % period == 0:
                if reach == lap_before:
                    return
                lap_before = reach

    def arrivals(self, leg: int, cells: int) -> list[int]:
        """For each cell, the first minute at which the walker could stand there on that leg."""
        minutes = [NEVER] * cells
        if leg < len(self.starts):
            minutes[self.gaps[leg % 2]], seen = self.starts[leg], 1 << self.gaps[leg % 2]
            for minute, reach in enumerate(self.frontiers(leg), self.starts[leg] + 1):
                if new := reach & ~seen:
                    seen |= new
                    for cell in cells_in(new):
                        minutes[cell] = minute
        return minutes


_trip = lru_cache(maxsize=1)(Trip)


class ValleyExplainer(Explainer):
    def overlays(self) -> Mapping[str, Callable[[Board, Solution], Overlay]]:
        return {
            f"Arrivals {name.lower()}": partial(_arrivals, leg) for leg, name in enumerate(LEGS)
        }

    def search(self, board: Board, solution: Solution) -> Iterator[Wave]:
        trip, shown = _trip(board), 0
        wave = Wave({trip.gaps[0]: -1}, "The search begins at the entrance")
        for leg in range(len(trip.starts)):
            for reach in trip.frontiers(leg):
                if (shown := shown + len(wave.cells)) > MOST_CELLS_SHOWN:
                    yield wave._replace(caption=f"{wave.caption}; the rest is too large to show")
                    return
                yield wave
                cells = dict.fromkeys(cells_in(reach), -1)
                wave = Wave(cells, f"{LEGS[leg]}: you could be in {counted(len(cells), 'cell')}")
            goal = GAP_NAMES[1 - leg % 2]
            ending = f"the {goal} stays out of reach, so no route wins"
            if leg < len(trip.legs):
                ending = f"one is the {goal}"
                ending += ", and the search starts again from there" * (leg + 1 < len(LEGS))
            wave = wave._replace(caption=f"{wave.caption}; {ending}")
        yield wave

    def longest_try(self, board: Board) -> str:
        trip = _trip(board)
        return "".join(trip.legs) + PAUSE * sum(1 for _ in trip.frontiers(len(trip.legs)))

    def facts(self, board: Board, solution: Solution, cell: int) -> Sequence[str]:
        trip, rules = _trip(board), Blizzards(board)
        place = divmod(cell, board.width)
        if cell in trip.gaps:
            fact = f"the {GAP_NAMES[trip.gaps.index(cell)]}, where no blizzard comes"
        elif rules.grid.is_open(place):
            minutes = range(min(rules.period, MOST_MINUTES_SHOWN))
            clear = sum(not rules.blizzards_in(place, minute) for minute in minutes)
            fact = f"clear for {clear:,} of the first {counted(len(minutes), 'minute')}"
        else:
            return ()
        return [fact, *super().facts(board, solution, cell)]

    def diagnose(self, board: Board) -> Diagnosis:
        trip = _trip(board)
        leg = len(trip.legs)
        start, goal = GAP_NAMES[leg % 2], GAP_NAMES[1 - leg % 2]
        minutes = trip.arrivals(leg, board.height * board.width)
        reached = [cell for cell, minute in enumerate(minutes) if minute != NEVER]
        message = (
            f"However long you wait at the {start}, the blizzards keep you from the {goal}. "
            f"They repeat every {counted(trip.winds.period, 'minute')}."
        )
        legend = f"From the {start} you can reach the shaded cells"
        legend += f" within {MOST_MINUTES_SHOWN:,} minutes" * (
            max(minutes) - trip.starts[leg] + 2 * trip.winds.period > MOST_MINUTES_SHOWN
        )
        legend += "." + " Arrows show the way there, for part 1." * bool(leg)
        arrows = _arrows(board, trip.legs[0]) if leg else []
        overlay = Overlay(legend, shaded=reached, crossed=[trip.gaps[1 - leg % 2]], arrows=arrows)
        if board.height * board.width <= MOST_CELLS_REPAIRED:
            for cell in board.find(ARROWS):
                if has_way(board.edited([(cell, CLEAR)])):
                    offer = f"Remove the blizzard at {board.name(cell)}"
                    return Diagnosis(message, overlay, [(cell, CLEAR)], offer)
        return Diagnosis(message, overlay)


def _arrivals(leg: int, board: Board, _solution: Solution) -> Overlay:
    trip = _trip(board)
    if leg >= len(trip.starts):
        return Overlay("The trip never gets as far as this leg.")
    return Overlay(
        f"The first minute at which you could stand in each cell, leaving the {GAP_NAMES[leg % 2]} "
        f"at minute {trip.starts[leg]:,}. The search ends before it gets to an untinted cell.",
        heat=trip.arrivals(leg, board.height * board.width),
    )


def _arrows(board: Board, route: str) -> list[int]:
    game = game_of(board)
    cells = [game.frame(step.state)[0] for step in (game.opening, *steps(game, route))]
    trail = zip(cells, route, strict=False)
    return [cell * 4 + DIRECTIONS.index(move) for cell, move in trail if move != PAUSE]
