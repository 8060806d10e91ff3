"""A right program for Theseus and the Minotaur, as a contestant might write it."""

import sys
from collections import deque

STEPS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1), "P": (0, 0)}

rows = sys.stdin.read().splitlines()
place = {symbol: (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def sign(number):
    return (number > 0) - (number < 0)


def hunt(beast, prey):
    r, c = beast
    for dr, dc in ((0, sign(prey[1] - c)), (sign(prey[0] - r), 0)):
        if (dr or dc) and rows[r + dr][c + dc] == " ":
            return r + 2 * dr, c + 2 * dc
    return beast


def search():
    queue = deque([(place["T"], place["M"], "")])
    seen = set()
    while queue:
        (r, c), minotaur, route = queue.popleft()
        for letter, (dr, dc) in STEPS.items():
            if rows[r + dr][c + dc] == "X":
                return route + letter
            if rows[r + dr][c + dc] == "#":
                continue
            hero, beast = (r + 2 * dr, c + 2 * dc), minotaur
            for _ in range(2):
                beast = hunt(beast, hero)
            key = hero, beast
            if beast != hero and key not in seen:
                seen.add(key)
                queue.append((hero, beast, route + letter))
    return -1


print(search())
