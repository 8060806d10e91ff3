"""A right program for Fire, as a contestant might write it: one queue, with the fires first."""

import sys
from collections import deque

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]

words = iter(sys.stdin.read().split())
queue = deque()
seen = set()


def solve(n, m, rows):
    queue.clear()
    seen.clear()
    cells = [(r, c) for r in range(n) for c in range(m)]
    fires = [(r, c, 0, "F") for r, c in cells if rows[r][c] == "F"]
    joe = [(r, c, 0, "J") for r, c in cells if rows[r][c] == "J"]
    queue.extend(fires + joe)
    seen.update((r, c) for r, c, _, _ in queue)
    while queue:
        r, c, time, who = queue.popleft()
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                if who == "J":
                    return time + 1
            elif rows[y][x] != "#" and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x, time + 1, who))
    return "IMPOSSIBLE"


for _ in range(int(next(words))):
    n, m = int(next(words)), int(next(words))
    print(solve(n, m, [next(words) for _ in range(n)]))
