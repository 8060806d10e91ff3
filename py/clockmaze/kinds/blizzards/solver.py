"""The fastest trip: a breadth-first search whose frontier is one integer, pictured in `winds`.

The walker can wait in a gap for ever, so it never hurts to reach one early, and each leg is
searched by itself. The route is read backwards from the frontiers. Those of a long search would
fill the memory, so it runs in blocks, keeps the first frontier of each, and runs a block again
when the route gets back to it.
"""

from collections.abc import Iterator
from itertools import islice

from clockmaze.core.board import Board
from clockmaze.core.results import Progress, Route, Solution, no_progress
from clockmaze.engine.budget import MOST_BYTES, Budget
from clockmaze.engine.solver import CanWin, Solver
from clockmaze.kinds.blizzards.judge import trip_solution
from clockmaze.kinds.blizzards.rules import Blizzards, Trek
from clockmaze.kinds.blizzards.winds import Winds

# In minutes. A block of the largest valley takes 22 MB.
SHORTEST_BLOCK, LONGEST_BLOCK = 64, 1024
# The block after which a search asks whether half the winds are enough to bar the way.
DOUBT_AFTER = 3
# Cells times minutes. Past this, the best routes are not counted: it would take over 100 MB.
MOST_COUNTED = 250_000_000


class Leg:
    """The search from one cell, at some minute, to a gap."""

    def __init__(self, winds: Winds, start: int, minute: int, goal: int) -> None:
        self._winds, self._start, self._minute, self._goal = winds, start, minute, goal
        # The minute and the frontier that each block begins with.
        self._blocks: list[tuple[int, int]] = []
        self._frontiers: list[int] = []

    def search(self, progress: Progress = no_progress) -> bool:
        """Whether the gap can be reached. It cannot once a frontier recurs with the same winds."""
        winds, goal = self._winds, 1 << self._goal
        # No block runs past the end of a lap, so blocks begin at the same points of every lap.
        lap = winds.period * -(-SHORTEST_BLOCK // winds.period)
        elapsed, reach, seen = 0, 1 << self._start, set[tuple[int, int]]()
        while (elapsed % lap, reach) not in seen:
            if len(seen) == DOUBT_AFTER and self._is_barred_by_half():
                return False
            if len(seen) * winds.level[0].bit_length() // 7 > MOST_BYTES:
                raise Budget.gave_up(f"its limit on memory, after {elapsed:,} minutes")
            seen.add((elapsed % lap, reach))
            self._blocks.append((self._minute + elapsed, reach))
            frontiers = self._frontiers = [reach]
            length = min(LONGEST_BLOCK, lap - elapsed % lap)
            later = winds.spread(reach, self._minute + elapsed)
            for reach in islice(later, length):
                if reach & goal:
                    return True
                frontiers.append(reach)
            elapsed += length
            progress(elapsed / (elapsed + lap))
        return False

    def _is_barred_by_half(self) -> bool:
        """Half the winds repeat within 400 minutes, where all four can take 158,006."""
        return any(
            not Leg(half, self._start, self._minute, self._goal).search()
            for half in self._winds.halves()
            if half.period < self._winds.period
        )

    def route(self) -> str:
        """After a search that succeeded. It waits early and in a gap, rather than wander."""
        width, cell, backwards = self._winds.width, self._goal, []
        steps = [("S", width), ("E", 1), ("P", 0), ("W", -1), ("N", -width)]
        if self._goal < self._start:
            steps.reverse()
        for reach in self._frontiers_backwards():
            for move, stride in steps:
                if cell >= stride and reach >> cell - stride & 1:
                    backwards.append(move)
                    cell -= stride
                    break
        return "".join(backwards)[::-1]

    def _frontiers_backwards(self) -> Iterator[int]:
        yield from reversed(self._frontiers)
        end = self._blocks[-1][0]
        for minute, reach in reversed(self._blocks[:-1]):
            yield from reversed(
                [reach, *islice(self._winds.spread(reach, minute), end - minute - 1)]
            )
            end = minute


def fastest_legs(
    board: Board, progress: Progress = no_progress, start: Trek | None = None
) -> list[str]:
    """The route of each leg that is left, up to the first that cannot be walked."""
    rules, winds, routes = Blizzards(board), Winds.of(board), list[str]()
    walker, minute, done = start or rules.start()
    for leg in range(done, rules.legs):
        goal = rules.gaps[1 - leg % 2]
        search = Leg(winds, rules.grid.number(walker), minute, rules.grid.number(goal))
        if not search.search(lambda part: progress((done + len(routes) + part) / rules.legs)):
            break
        routes.append(search.route())
        walker, minute = goal, minute + len(routes[-1])
    return routes


class WindSolver(Solver):
    def route(self, board: Board, progress: Progress, start: Trek | None) -> Route:
        return _joined(fastest_legs(board, progress, start), start)

    def solve(
        self, board: Board, progress: Progress = no_progress, start: Trek | None = None
    ) -> Solution:
        """The first leg is part 1, so the judge need not search for it."""
        legs = fastest_legs(board, progress, start)
        return trip_solution(_joined(legs, start), [*map(len, legs)])

    def can_win(self, board: Board, solution: Solution) -> CanWin | None:
        """Searches backwards from the end, for the cells of each leg that are still in time."""
        if board.height * board.width * solution.score > MOST_COUNTED:
            return None
        rules, winds = Blizzards(board), Winds.of(board)
        goals = [1 << rules.grid.number(rules.gaps[1 - leg % 2]) for leg in range(rules.legs)]
        in_time = [[0] * rules.legs + [goals[-1]]]
        for minute in reversed(range(solution.score)):
            later, clear = in_time[-1], winds.clear_at(minute)
            # To step on to a leg's goal is to begin the next leg there.
            targets = ((later[leg] | later[leg + 1] & goal, goal) for leg, goal in enumerate(goals))
            in_time.append(
                [winds.steps_from(cells) & clear & ~goal for cells, goal in targets] + [0]
            )
        return lambda state, played: bool(
            in_time[solution.score - played][state.leg] >> rules.grid.number(state.walker) & 1
        )


def _joined(legs: list[str], start: Trek | None) -> Route:
    moves, done = "".join(legs), start.leg if start else 0
    return Route(moves, len(moves)) if done + len(legs) == Blizzards.legs else Route(None)
