"""The first shortest route and the number of them, in time linear in the map.

One breadth-first search, over the one-way graph of `doors`, finds both:

    1 > 1 > 1       Each chamber hands the number of routes that reach it to those after it.
    v   v   v       Doors are tried in N, W, S, E order, so the queue stays sorted by route,
    1 > 2 > 3 > 3   and the first way into a chamber ends the first route to it.

The search needs no distances. Every move changes the checkerboard colour, so a door leads either
one move further, or back to a chamber whose count has been handed on and no longer matters.
"""

from collections.abc import Sequence
from itertools import islice

from clockmaze.core.board import DIRECTIONS, Board
from clockmaze.core.results import TOO_MANY_ROUTES, Progress, Route
from clockmaze.engine.solver import Solver
from clockmaze.kinds.catacombs.doors import Doors
from clockmaze.kinds.catacombs.rules import Walk, exit_of

CHAMBERS_PER_REPORT = 50_000


class OneWaySolver(Solver):
    def route(self, board: Board, progress: Progress, start: Walk | None) -> Route:
        row, column = start.walker if start else (1, 1)
        doors, origin, goal = Doors(board), row * board.width + column, exit_of(board)
        entered_by, routes = search(doors, origin, goal, progress)
        if not routes:
            return Route(None, ties=0)
        moves = traced(doors, entered_by, origin, goal)
        return Route(moves, len(moves), routes)


def search(doors: Doors, origin: int, goal: int, progress: Progress) -> tuple[list[int], int]:
    """For each chamber reached, the stride that first entered it; and the routes to the goal."""
    strides_of, ways_out = doors.strides_of, doors.ways_out
    entered_by, routes_to = [0] * len(ways_out), [0] * len(ways_out)
    routes_to[origin] = 1
    queue, visited = [origin], 0
    waiting = iter(queue)
    while visited < len(queue):
        if visited:
            progress(4 * visited / len(ways_out))
        for cell in islice(waiting, CHAMBERS_PER_REPORT):
            if (routes := routes_to[cell]) > TOO_MANY_ROUTES:
                routes = TOO_MANY_ROUTES
            if cell == goal:
                return entered_by, routes
            for stride in strides_of[ways_out[cell]]:
                other = cell + stride
                if routes_to[other]:
                    routes_to[other] += routes
                else:
                    routes_to[other] = routes
                    entered_by[other] = stride
                    queue.append(other)
        visited += CHAMBERS_PER_REPORT
    return entered_by, 0


def traced(doors: Doors, entered_by: Sequence[int], origin: int, cell: int) -> str:
    letters = dict(zip(doors.strides, DIRECTIONS, strict=True))
    backwards = []
    while cell != origin:
        stride = entered_by[cell]
        backwards.append(letters[stride])
        cell -= stride
    return "".join(reversed(backwards))
