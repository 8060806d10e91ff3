"""A right program for examples/keys.py, as a contestant might write it."""

import sys
from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

rows = sys.stdin.read().split()
at = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def search():
    queue = deque((*cell, frozenset(), 0) for cell in at if at[cell] == "@")
    seen = set()
    while queue:
        r, c, held, steps = queue.popleft()
        if at[r, c] == "*":
            return steps
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            symbol = at.get((y, x), "#")
            ring = held | {symbol} if symbol in "abc" else held
            if symbol == "#" or (symbol in "ABC" and symbol.lower() not in ring):
                continue
            key = y, x, ring
            if key not in seen:
                seen.add(key)
                queue.append((y, x, ring, steps + 1))
    return -1


print(search())
