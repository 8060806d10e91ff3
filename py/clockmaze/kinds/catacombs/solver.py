"""The first shortest route and the number of them, in time linear in the map.

A breadth-first search back from the exit, over the one-way graph of `doors`, labels each chamber
with its clicks to go. The shortest routes are then exactly the walks that go downhill:

    6 > 5   2        The first of them takes the first downhill door in N, W, S, E order.
    v   v   v        Their number is carried forward from the start, one click at a time.
    5 > 4 ...
"""

from collections.abc import Iterator, Sequence

from clockmaze.board import DIRECTIONS, Board
from clockmaze.kind import Progress, Solution, no_progress
from clockmaze.kinds.catacombs.doors import UNREACHED, Doors
from clockmaze.kinds.catacombs.rules import Walk, exit_of, start_of
from clockmaze.words import counted

MOST_ROUTES_COUNTED = 10**15
TOO_MANY_ROUTES = "more than 10^15"


def solve(board: Board, progress: Progress = no_progress, start: Walk | None = None) -> Solution:
    origin = start_of(board) if start is None else start[0]
    doors = Doors(board)
    to_go = doors.clicks_to(exit_of(board), progress, until=origin)
    if to_go[origin] == UNREACHED:
        return Solution("-1", None, -1, "No route reaches the exit.", {"shortest routes": 0})
    route = first_route(doors, to_go, origin)
    routes = count_routes(doors, to_go, origin)
    statistics: dict[str, int | str] = {
        "clicks": len(route),
        "shortest routes": routes if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES,
    }
    return Solution(route, route, len(route), summary(len(route), routes), statistics)


def first_route(doors: Doors, to_go: Sequence[int], cell: int) -> str:
    letters = dict(zip(doors.strides, DIRECTIONS, strict=True))
    strides_of, ways_out = doors.strides_of, doors.ways_out
    route = []
    for left in reversed(range(to_go[cell])):
        for stride in strides_of[ways_out[cell]]:
            if to_go[cell + stride] == left:
                break
        cell += stride
        route.append(letters[stride])
    return "".join(route)


def downhill(doors: Doors, to_go: Sequence[int], origin: int) -> Iterator[dict[int, int]]:
    """Click by click, the chambers on shortest routes, each with the number of ways to get there.

    The numbers stop just past MOST_ROUTES_COUNTED; exact ones would grow as long as the route.
    """
    strides_of, ways_out = doors.strides_of, doors.ways_out
    layer = {origin: 1}
    yield layer
    for left in reversed(range(to_go[origin])):
        earlier, layer = layer, {}
        for cell, ways in earlier.items():
            for stride in strides_of[ways_out[cell]]:
                if to_go[other := cell + stride] == left:
                    if other in layer:
                        layer[other] = min(layer[other] + ways, MOST_ROUTES_COUNTED + 1)
                    else:
                        layer[other] = ways
        yield layer


def count_routes(doors: Doors, to_go: Sequence[int], origin: int) -> int:
    for layer in downhill(doors, to_go, origin):  # noqa: B007
        pass
    return sum(layer.values())


def summary(clicks: int, routes: int) -> str:
    if clicks == 0:
        return "The walker is already at the exit."
    if routes == 1:
        return f"{counted(clicks, 'click')}. This is the only shortest route."
    number = f"{routes:,}" if routes <= MOST_ROUTES_COUNTED else TOO_MANY_ROUTES
    return f"{counted(clicks, 'click')}. This is the first of {number} shortest routes."
