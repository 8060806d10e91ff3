"""The first shortest route and the number of them, in time linear in the map.

A breadth-first search back from the exit, over the one-way graph of `doors`, labels each chamber
with its clicks to go. The shortest routes are then exactly the walks that go downhill:

    4 > 3 > 2       The first of them takes the first downhill door in N, W, S, E order.
    v   v   v       Their number is carried down from the start, chamber by chamber.
    3 > 2 > 1 > 0
"""

from collections.abc import Sequence

from clockmaze.board import DIRECTIONS, Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.catacombs.doors import UNREACHED, Doors
from clockmaze.kinds.catacombs.rules import Walk, exit_of, start_of
from clockmaze.words import counted

MOST_ROUTES_COUNTED = 10**15
SATURATED = MOST_ROUTES_COUNTED + 1
TOO_MANY_ROUTES = "more than 10^15"


def solve(board: Board, progress: Progress = no_progress, start: Walk | None = None) -> Solution:
    origin = start_of(board) if start is None else start[0]
    doors = Doors(board)
    to_go = doors.clicks_to(exit_of(board), progress, until=origin)
    if to_go[origin] == UNREACHED:
        return Solution("-1", None, -1, "No route reaches the exit.", {"shortest routes": 0})
    route, routes = walk_downhill(doors, to_go, origin)
    statistics: dict[str, int | str] = {
        "clicks": len(route),
        "shortest routes": routes if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES,
    }
    return Solution(route, route, len(route), summary(len(route), routes), statistics)


def walk_downhill(doors: Doors, to_go: Sequence[int], origin: int) -> tuple[str, int]:
    """The first shortest route, and how many there are.

    Counts stop just past MOST_ROUTES_COUNTED; exact ones would grow as long as the route.
    """
    strides_of, ways_out = doors.strides_of, doors.ways_out
    letters = dict(zip(doors.strides, DIRECTIONS, strict=True))
    routes_to = [0] * len(to_go)
    routes_to[origin] = 1
    queue, route, walker = [origin], [], origin
    for cell in queue:
        left = to_go[cell] - 1
        if left < 0:
            break
        for stride in strides_of[ways_out[cell]]:
            if to_go[other := cell + stride] != left:
                continue
            if routes_to[other]:
                routes = routes_to[other] + routes_to[cell]
                routes_to[other] = routes if routes <= MOST_ROUTES_COUNTED else SATURATED
                continue
            routes_to[other] = routes_to[cell]
            queue.append(other)
            # The first route's chamber heads each click's part of the queue, so it gets here first.
            if cell == walker:
                walker = other
                route.append(letters[stride])
    return "".join(route), routes_to[walker]


def summary(clicks: int, routes: int) -> str:
    if clicks == 0:
        return "The walker is already at the exit."
    if routes == 1:
        return f"{counted(clicks, 'click')}. This is the only shortest route."
    number = f"{routes:,}" if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES
    return f"{counted(clicks, 'click')}. This is the first of {number} shortest routes."
