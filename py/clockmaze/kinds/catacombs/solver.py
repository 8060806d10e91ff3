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

from clockmaze.board import DIRECTIONS, Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.catacombs.doors import Doors
from clockmaze.kinds.catacombs.rules import Walk, exit_of, start_of
from clockmaze.words import counted

MOST_ROUTES_COUNTED = 10**15
SATURATED = MOST_ROUTES_COUNTED + 1
TOO_MANY_ROUTES = "more than 10^15"
CHAMBERS_PER_REPORT = 50_000


def solve(board: Board, progress: Progress = no_progress, start: Walk | None = None) -> Solution:
    origin = start_of(board) if start is None else start[0]
    doors, goal = Doors(board), exit_of(board)
    entered_by, routes = search(doors, origin, goal, progress)
    if not routes:
        return Solution("-1", None, -1, "No route reaches the exit.", {"shortest routes": 0})
    route = traced(doors, entered_by, origin, goal)
    statistics: dict[str, int | str] = {
        "moves": len(route),
        "shortest routes": routes if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES,
    }
    return Solution(route, route, len(route), summary(len(route), routes), statistics)


def search(doors: Doors, origin: int, goal: int, progress: Progress) -> tuple[list[int], int]:
    """For each chamber reached, the stride that first entered it; and the routes to the goal.

    Counts stop just past MOST_ROUTES_COUNTED; exact ones would grow as long as the route.
    """
    strides_of, ways_out = doors.strides_of, doors.ways_out
    entered_by, routes_to = [0] * len(ways_out), [0] * len(ways_out)
    routes_to[origin] = 1
    queue, visited = [origin], 0
    waiting = iter(queue)
    while visited < len(queue):
        if visited:
            progress(4 * visited / len(ways_out))
        for cell in islice(waiting, CHAMBERS_PER_REPORT):
            routes = routes_to[cell]
            if cell == goal:
                return entered_by, routes
            for stride in strides_of[ways_out[cell]]:
                other = cell + stride
                if routes_to[other]:
                    total = routes_to[other] + routes
                    routes_to[other] = total if total < SATURATED else SATURATED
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


def summary(moves: int, routes: int) -> str:
    if moves == 0:
        return "The walker is already at the exit."
    if routes == 1:
        return f"{counted(moves, 'move')}. This is the only shortest route."
    number = f"{routes:,}" if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES
    return f"{counted(moves, 'move')}. This is the first of {number} shortest routes."
