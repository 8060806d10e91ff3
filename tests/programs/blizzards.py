"""A right program for Blizzard Basin, which keeps the set of cells that the walker could be in."""

import sys

rows = sys.stdin.read().split()
high, wide = len(rows) - 2, len(rows[0]) - 2
WAYS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
STEPS = [(0, 0), *WAYS.values()]
top, bottom = (-1, 0), (high, wide - 1)


def is_clear(r, c, t):
    if (r, c) in (top, bottom):
        return True
    if not (0 <= r < high and 0 <= c < wide):
        return False
    for arrow, (dr, dc) in WAYS.items():
        if rows[(r - dr * t) % high + 1][(c - dc * t) % wide + 1] == arrow:
            return False
    return True


def cross(start, goal, t):
    cells = {start}
    while goal not in cells:
        t += 1
        near = {(r + dr, c + dc) for r, c in cells for dr, dc in STEPS}
        cells = {(r, c) for r, c in near if is_clear(r, c, t)}
        if not cells or t > 1000:
            return -1
    return t


there = cross(top, bottom, 0)
back = cross(bottom, top, there)
again = cross(top, bottom, back)
print(there)
print(again)
