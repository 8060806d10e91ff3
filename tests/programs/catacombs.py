"""A right program for Catacombs, as a contestant might write it."""

import sys
from collections import deque

STEPS = {"N": (-1, 0), "W": (0, -1), "S": (1, 0), "E": (0, 1)}

rows = sys.stdin.read().splitlines()
height, width = len(rows), len(rows[0])
goal = (height - 2, width - 2)


def search():
    queue = deque([(1, 1, "")])
    seen = {(1, 1)}
    while queue:
        r, c, route = queue.popleft()
        if (r, c) == goal:
            return route
        for letter, (dr, dc) in STEPS.items():
            door = rows[r + dr][c + dc]
            there = (r + 2 * dr, c + 2 * dc)
            if door == ".|"[len(route) % 2] and there not in seen:
                seen.add(there)
                queue.append((*there, route + letter))
    return "-1"


print(search())
