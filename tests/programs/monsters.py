"""A right program for Monsters, as a contestant might write it."""

import sys
from collections import deque

STEPS = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
INF = 10**9

words = sys.stdin.read().split()
n, m = int(words[0]), int(words[1])
rows = words[2:]
cells = [(r, c) for r in range(n) for c in range(m)]
monsters = [(r, c) for r, c in cells if rows[r][c] == "M"]
start = next((r, c) for r, c in cells if rows[r][c] == "A")
danger = [[INF] * m for _ in range(n)]


def spread(sources):
    queue = deque(sources)
    for r, c in sources:
        danger[r][c] = 0
    while queue:
        r, c = queue.popleft()
        for dr, dc in STEPS.values():
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and rows[y][x] != "#" and danger[y][x] > danger[r][c] + 1:
                danger[y][x] = danger[r][c] + 1
                queue.append((y, x))


def escape():
    came = {start: None}
    queue = deque([(*start, 0)])
    while queue:
        r, c, time = queue.popleft()
        if r in (0, n - 1) or c in (0, m - 1):
            path = []
            while letter := came[r, c]:
                path.append(letter)
                r, c = r - STEPS[letter][0], c - STEPS[letter][1]
            return "".join(reversed(path))
        for letter, (dr, dc) in STEPS.items():
            y, x = r + dr, c + dc
            if rows[y][x] != "#" and (y, x) not in came and time + 1 < danger[y][x]:
                came[y, x] = letter
                queue.append((y, x, time + 1))
    return None


spread(monsters)
path = escape()
print("NO" if path is None else f"YES\n{len(path)}\n{path}")
