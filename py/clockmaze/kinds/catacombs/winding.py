"""Winding routes from corner to corner: get lost first, then cut corners down to length."""

from clockmaze.core.results import Progress
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size

# A route this much longer than asked for is close enough.
TOLERANCE = 1.1
# Nine wanderings in ten across a full-size map are long enough for the hardest setting.
MOST_ATTEMPTS = 100
# Once a route is long enough, a closer fit is worth visiting about this many chambers.
PATIENCE = 20_000
CHAMBERS_A_REPORT = 20_000


class Chambers:
    """The chambers of a map, each named by its cell."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.count = (size.rows // 2) * (size.columns // 2)
        self.start = size.columns + 1
        self.exit = (size.rows - 1) * size.columns - 2
        self.straight_distance = size.rows // 2 + size.columns // 2 - 2
        self.strides = (-2 * size.columns, -2, 2 * size.columns, 2)

    def vacancies(self) -> bytearray:
        """1 for each chamber, else 0. A spare last row catches steps off the top and the bottom."""
        rows, width = self.size
        band = bytes(width) + b"\0\1" * (width // 2) + b"\0"
        return bytearray(band * (rows // 2) + bytes(2 * width))

    def around(self, cell: int, vacant: bytearray) -> list[int]:
        """The vacant chambers next to one."""
        return [cell + stride for stride in self.strides if vacant[cell + stride]]


def winding_route(chambers: Chambers, stretch: float, rng: Rng, progress: Progress) -> list[int]:
    """A route `stretch` times the straight distance, or the nearest that the map has room for."""
    # Side trails need their share of a small map.
    moves = min(round(stretch * chambers.straight_distance), chambers.count * 3 // 5)
    wanted = max(moves, chambers.straight_distance) + 1
    routes: list[list[int]] = []
    for attempt in range(1, MOST_ATTEMPTS + 1):
        routes.append(shortened(wander(chambers, rng, progress), wanted, chambers, rng))
        best = min(routes, key=lambda route: (len(route) < wanted, abs(len(route) - wanted)))
        settled = len(best) <= wanted * TOLERANCE or attempt * chambers.count >= PATIENCE
        if len(best) >= wanted and settled:
            break
    return best


def wander(chambers: Chambers, rng: Rng, progress: Progress) -> list[int]:
    """Walk at random without crossing the trail, backing out of dead ends, until the exit."""
    vacant = chambers.vacancies()
    route, visited = [chambers.start], 0
    while (cell := route[-1]) != chambers.exit:
        vacant[cell] = False
        if ahead := chambers.around(cell, vacant):
            route.append(rng.pick(ahead))
            visited += 1
            if visited % CHAMBERS_A_REPORT == 0:
                progress(visited / chambers.count)
        else:
            route.pop()
    return route


def shortened(route: list[int], least: int, chambers: Chambers, rng: Rng) -> list[int]:
    """The route with loops cut out where it touches itself, down to `least` chambers."""
    place = {cell: at for at, cell in enumerate(route)}
    shortcuts = [
        (at, later)
        for at, cell in enumerate(route)
        for stride in chambers.strides
        if (later := place.get(cell + stride, 0)) > at + 1
    ]
    kept, spare = bytearray([True]) * len(route), len(route) - least
    for at, later in rng.shuffled(shortcuts):
        if kept[at] and kept[later] and (saving := kept.count(True, at + 1, later)) <= spare:
            kept[at + 1 : later] = bytes(later - at - 1)
            spare -= saving
    return [cell for cell, keep in zip(route, kept, strict=True) if keep]
