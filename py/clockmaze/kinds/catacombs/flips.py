"""The fewest doors to flip so that a route opens.

Flipping a one-way door reverses it. So this is a shortest path on which going with a door is free
and going against one costs a flip: flood all that is free, force every door round the flood, and
flood again. The path never meets a door twice, so its flips cannot get in each other's way.
"""

from clockmaze.kinds.catacombs.doors import Doors

# No chamber has this cell, the top left corner of the frame.
NOWHERE = 0


def fewest_flips(doors: Doors, start: int, goal: int) -> list[int] | None:
    """The doors' cells in walking order, or None if walls and rock allow no route at all."""
    came_from = [NOWHERE] * len(doors.ways_out)
    came_from[start] = start
    flood = [start]
    while flood:
        for cell in flood:
            flood += _claim(doors.after(cell), cell, came_from)
        if came_from[goal] != NOWHERE:
            return _forced(doors, came_from, goal)
        flood = [other for cell in flood for other in _claim(doors.before(cell), cell, came_from)]
    return None


def _claim(chambers: list[int], source: int, came_from: list[int]) -> list[int]:
    new = [cell for cell in chambers if came_from[cell] == NOWHERE]
    for cell in new:
        came_from[cell] = source
    return new


def _forced(doors: Doors, came_from: list[int], cell: int) -> list[int]:
    """The doors that the path to `cell` passes the wrong way."""
    forced = []
    while (source := came_from[cell]) != cell:
        if cell not in doors.after(source):
            forced.append((source + cell) // 2)
        cell = source
    return forced[::-1]
