"""A right program for Alice, as a contestant might write it."""

import sys
from collections import deque

STEPS = {"N": (-1, 0), "W": (0, -1), "S": (1, 0), "E": (0, 1)}


def solve(height, width, rows, facing):
    at = {(r, c): rows[r][c] for r in range(height) for c in range(width)}
    floor = {cell for cell in at if at[cell] != "R"}
    alice_floor = floor
    mirror_floor = floor
    knight_floor = floor
    place = {symbol: cell for cell, symbol in at.items()}
    exits = [cell for cell in at if at[cell] == "E"]
    bit = {cell: 1 << i for i, cell in enumerate(cell for cell in at if at[cell] == "M")}
    everything = (1 << len(bit)) - 1
    queue = deque([(place["A"], place["B"], place["K"], STEPS[facing], 0, 0)])
    seen = set()
    while queue:
        alice, mirror, knight, way, held, turns = queue.popleft()
        ahead = (knight[0] + way[0], knight[1] + way[1])
        k, w = (ahead, way) if ahead in knight_floor else (knight, (-way[0], -way[1]))
        for dr, dc in STEPS.values():
            a = (alice[0] + dr, alice[1] + dc)
            if a not in alice_floor or a in (mirror, knight):
                continue
            h = held | bit.get(a, 0)
            b = (mirror[0] - dr, mirror[1] - dc)
            if b not in mirror_floor or b in (a, knight):
                b = mirror
            if a in exits and b in exits:
                if h == everything:
                    return turns + 1
                continue  # too soon
            if k in (a, b):
                continue  # caught
            key = (a, b, k, w, h)
            if key not in seen:
                seen.add(key)
                queue.append((a, b, k, w, h, turns + 1))
    return -1


words = iter(sys.stdin.read().split())
for word in words:
    height, width = int(word), int(next(words))
    rows = [next(words) for _ in range(height)]
    print(solve(height, width, rows, next(words)))
