"""Ordinary bugs, each a few edits `(old, new, old, new, ...)` to a right program.

SLIPS can show on a small board, and LIMITS only on a large one. None misreads a rule: each kind
lists its own misreadings.
"""

ALICE_SLIPS = {
    "depth-first": ("popleft()", "pop()"),
    "first-board-only": ("for word in words:", "for word in [next(words)]:"),
    "sides-swapped": ("height, width = int(word)", "width, height = int(word)"),
    "east-and-west-swapped": ("STEPS[facing]", "STEPS[{'E': 'W', 'W': 'E'}.get(facing, facing)]"),
    "seen-leaks-between-boards": ("    seen = set()\n", "", "STEPS = ", "seen = set()\nSTEPS = "),
    "floor-leaks-between-boards": (
        "floor = {cell for",
        "floor = old; floor -= set(at); floor |= {cell for",
        "STEPS = ",
        "old = set()\nSTEPS = ",
    ),
    "walled-in-memory-ignored": (
        "(1 << len(bit)) - 1",
        "sum(bit[r, c] for r, c in bit if floor & {(r + y, c + x) for y, x in STEPS.values()})",
    ),
    "one-turn-short": ("return turns + 1", "return turns"),
    "room-for-four-memories": (
        "everything = (1 << len(bit)) - 1",
        "everything = [0, 1, 3, 7, 15][len(bit)]",
    ),
    "one-digit-sides": ("int(word), int(next(words))", "int(word), int(next(words)[0])"),
    "gives-up-after-area-turns": ("key not in seen", "key not in seen and turns < height * width"),
    "gives-up-after-100-turns": ("key not in seen", "key not in seen and turns < 100"),
}
ALICE_LIMITS = {
    "turns-in-a-byte": ("return turns + 1", "return (turns + 1) % 256"),
    "queue-of-65536": ("key not in seen", "key not in seen and len(seen) < 65536"),
    "room-for-100-boards": ("for word in words:", "for _, word in zip(range(100), words):"),
}

CHAIN_SLIPS = {
    "door-not-reset": ("dict(door)", "door"),
    "one-line": ("print(*winner)", "print(*winner, end=' ')"),
    "strips-lines": ("[input() for", "[input().strip().ljust(5 * width) for"),
    "skips-blank-lines": (
        "[input() for _ in range(3 * height)]",
        "[line for line in sys.stdin if line.strip()] + [' ' * 200] * 3",
        "LEGS = ",
        "import sys\nLEGS = ",
    ),
    "wraps-at-the-top": (
        "r + LEGS[leg][0],",
        "(r + LEGS[leg][0]) % height if leg == 0 else r + LEGS[leg][0],",
        "while active:",
        "while active and steps < 999:",
    ),
    "needs-a-score-above-one": ("0, (0, 0)", "1, (-1, -1)"),
}
CHAIN_LIMITS = {
    "gives-up-after-200-steps": ("while active:", "while active and steps < 200:"),
    "score-in-16-bits": ("return total", "return (total + 32768) % 65536 - 32768"),
    "room-for-24-rows": ("for r in range(height)", "for r in range(min(height, 24))"),
}

IS_OPEN = 'door == ".|"[len(route) % 2]'
FIXED_READ = ("sys.stdin.read().splitlines()", "[input() for _ in range(39)]")
FIXED_GOAL = ("(height - 2, width - 2)", "(37, 77)")
# With no goal in reach, it prints the route to the last chamber that it found.
FIXED_GOAL_QUIETLY = (*FIXED_GOAL, 'return "-1"', "return route")
CATACOMBS_SLIPS = {
    "frame-is-a-closed-door": (IS_OPEN, '(door == ".") == (len(route) % 2 == 0)'),
    "depth-first": ("popleft()", "pop()"),
    "greedy": (
        "queue.popleft()",
        "item = max(queue, key=lambda s: s[0] + s[1]); queue.remove(item)",
    ),
    "route-backwards": ("route + letter", "letter + route"),
    "north-and-south-misnamed": ('"N": (-1', '"S": (-1', '"S": (1', '"N": (1'),
    "west-misnamed": ("route + letter", "route + letter.replace('W', 'E')"),
    "last-move-dropped": ("return route", "return route[:-1]"),
    "prints-the-length": ("return route", "return len(route)"),
    "spaces-between-moves": ("print(search())", "print(*search())"),
    "lower-case": ("print(search())", "print(search().lower())"),
    "sides-swapped": ("height, width = len", "width, height = len"),
    "exit-only-from-the-west": (IS_OPEN, f"{IS_OPEN} and (there != goal or dc)"),
    "any-bottom-chamber-will-do": ("(r, c) == goal", "r == goal[0]"),
}
CATACOMBS_LIMITS = {
    "room-for-255-moves": ("return route", "return route[:255]"),
    "room-for-700-moves": ("return route", "return route[:700]"),
}

ESCAPE_SLIPS = {
    "monsters": {
        "no-monsters": ("spread(monsters)", "spread([monsters[0], *monsters[1:]])"),
        "searches-share-a-seen-set": (
            *("spread(monsters)", "for each in monsters:\n    spread([each])"),
            *("danger[y][x] > danger[r][c] + 1", "danger[y][x] == INF"),
        ),
        "sides-mixed-up": ("c in (0, m - 1)", "c in (0, n - 1)"),
        "no-exit-on-the-left": ("c in (0, m - 1)", "c == m - 1"),
        "up-and-down-swapped": ('"D": (1, 0), "U"', '"U": (1, 0), "D"'),
        "empty-path-is-no": ("if path is None", "if not path"),
        "depth-first": ("r, c, time = queue.popleft()", "r, c, time = queue.pop()"),
        "monsters-wrap-round": ("0 <= y < n and 0 <= x < m", "-n <= y < n and -m <= x < m"),
        "one-row": ("rows = words[2:]", "rows = words[2:]\nm = len(rows[1])"),
    },
    "fire": {
        "needs-a-fire": ("fires + joe", "[fires[0], *fires[1:], *joe]"),
        "queue-left-over": ("    queue.clear()\n", ""),
        "seen-left-over": ("    seen.clear()\n", ""),
        "one-maze": ("range(int(next(words)))", "range(min(1, int(next(words))))"),
        "minus-one": ('"IMPOSSIBLE"', "-1"),
        "sides-swapped": ("0 <= y < n and 0 <= x < m", "0 <= y < m and 0 <= x < n"),
        "fire-ends-the-search": (
            'if who == "J":\n',
            'if who == "F":\n                    return "IMPOSSIBLE"\n                else:\n',
        ),
    },
}
BLIZZARDS_SLIPS = {
    "one-minute-over": ("    return t\n", "    return t + 1\n"),
    "last-step-left-out": ("while goal not in", "while (abs(goal[0]) - 1, goal[1]) not in"),
    "legs-counted-twice": ("print(again)", "print(there + back + again)"),
    "third-leg-forgotten": ("print(again)", "print(back)"),
    "walks-round-the-wall": ("0 <= r < high and", "-1 <= r <= high and"),
    "width-for-height": ("% high + 1]", "% wide + 1]"),
}
MINOTAUR_SLIPS = {
    "three-steps": ("range(2)", "range(3)"),
    "hunts-the-old-chamber": ("hunt(beast, hero)", "hunt(beast, (r, c))"),
    "passes-walls": (' and rows[r + dr][c + dc] == " "', ""),
    "never-caught": ("beast != hero and ", ""),
    "depth-first": ("popleft()", "pop()"),
}
KEYS_SLIPS = {
    "doors-never-open": ("symbol.lower() not in ring", "True"),
    "doors-always-open": ("symbol.lower() not in ring", "False"),
    "any-key-will-do": ("symbol.lower() not in ring", "not ring"),
    "one-key-at-a-time": ("held | {symbol}", "frozenset(symbol)"),
}

SLIPS = {"alice": ALICE_SLIPS, "chain": CHAIN_SLIPS, "catacombs": CATACOMBS_SLIPS}
LIMITS = {"alice": ALICE_LIMITS, "chain": CHAIN_LIMITS, "catacombs": CATACOMBS_LIMITS}
