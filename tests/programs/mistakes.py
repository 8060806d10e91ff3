"""Plausible wrong programs, each a few edits `(old, new, old, new, ...)` to a right one.

RULES misread a rule, and SLIPS are ordinary bugs; both can show on a small board. LIMITS only
show on a large one.
"""

ALICE_BLOCKED = "a in (mirror, knight)"
MIRROR_BLOCKED = "b in (a, knight)"
ON_EXITS = "a in exits and b in exits"
CAUGHT = "k in (a, b)"
KEY = "(a, b, k, w, h)"
TURNS_ROUND = "(knight, (-way[0], -way[1]))"
PICK_UP = "held | bit.get(a, 0)"


def _avoids(who, symbols):
    return f"{who}_floor = floor", f"{who}_floor = {{c for c in floor if at[c] not in {symbols!r}}}"


ALICE_RULES = {
    "alice-walks-onto-mirror": (ALICE_BLOCKED, "a == knight"),
    "alice-walks-onto-knight": (ALICE_BLOCKED, "a == mirror"),
    "alice-may-wait": ("in STEPS.values()", "in [*STEPS.values(), (0, 0)]"),
    "blocked-alice-stays-put": (
        f"{ALICE_BLOCKED}:\n                continue",
        f"{ALICE_BLOCKED}:\n                a = alice",
    ),
    "alice-may-follow-mirror": (
        ALICE_BLOCKED,
        "a == knight or (a == mirror and (a[0] - dr, a[1] - dc) not in floor)",
    ),
    "pawns-swap": (ALICE_BLOCKED, "a == knight", MIRROR_BLOCKED, "b == knight"),
    "mirror-walks-onto-alice": (MIRROR_BLOCKED, "b == knight"),
    "mirror-walks-onto-knight": (MIRROR_BLOCKED, "b == a"),
    "mirror-dies-on-knight": (MIRROR_BLOCKED, "b == a", CAUGHT, "k in (a, b) or b == knight"),
    "mirror-sees-knight-ahead": (MIRROR_BLOCKED, "b in (a, k)"),
    "mirror-avoids-both-knights": (MIRROR_BLOCKED, "b in (a, k, knight)"),
    "mirror-moves-first": (
        ALICE_BLOCKED,
        f"{ALICE_BLOCKED} or a == (mirror[0] - dr, mirror[1] - dc)",
    ),
    "mirror-must-move": ("    b = mirror\n", "    continue\n"),
    "mirror-flips-only-rows": ("mirror[1] - dc", "mirror[1] + dc"),
    "mirror-passes-rooks": ("mirror_floor = floor", "mirror_floor = at"),
    "mirror-collects": (
        "            if a in exits",
        "            h |= bit.get(b, 0)\n            if a in exits",
    ),
    "memories-block-mirror": _avoids("mirror", "M"),
    "uncollected-memories-block-mirror": (
        MIRROR_BLOCKED,
        f"{MIRROR_BLOCKED} or bit.get(b, 0) & ~h",
    ),
    "mirror-rests-on-exit": (MIRROR_BLOCKED, f"{MIRROR_BLOCKED} or mirror in exits"),
    "knight-start-blocks-alice": _avoids("alice", "K"),
    "knight-start-blocks-mirror": _avoids("mirror", "K"),
    "mirror-start-blocks-alice": _avoids("alice", "B"),
    "alice-start-blocks-mirror": _avoids("mirror", "A"),
    "memories-block-knight": _avoids("knight", "M"),
    "exits-block-knight": _avoids("knight", "E"),
    "knight-passes-rooks": ("knight_floor = floor", "knight_floor = at"),
    "knight-turns-and-steps": (
        TURNS_ROUND,
        "(back if (back := (knight[0] - way[0], knight[1] - way[1])) in floor else knight, "
        "(-way[0], -way[1]))",
    ),
    "knight-stops-at-wall": (TURNS_ROUND, "(knight, way)"),
    "knight-moves-first": (
        ALICE_BLOCKED,
        "a in (mirror, k) or k in (alice, mirror)",
        MIRROR_BLOCKED,
        "b in (a, k)",
    ),
    "knight-spares-mirror": (CAUGHT, "k == a"),
    "knight-spares-alice": (CAUGHT, "k == b"),
    "knight-spares-resting-mirror": (CAUGHT, "k == a or k == b != mirror"),
    "exits-are-safe": (CAUGHT, f"{CAUGHT} and k not in exits"),
    "memories-are-safe": (CAUGHT, f"{CAUGHT} and k not in bit"),
    "knight-before-exits": (ON_EXITS, f"{ON_EXITS} and k not in (a, b)"),
    "knight-before-exits-for-mirror": (ON_EXITS, f"{ON_EXITS} and k != b"),
    "early-exit-goes-on": ("continue  # too soon", "pass"),
    "early-exit-ends-search": ("continue  # too soon", "return -1"),
    "early-exit-of-alice-alone": (CAUGHT, f"{CAUGHT} or (a in exits and h != everything)"),
    "exits-one-way-round": (ON_EXITS, "[a, b] == exits"),
    "early-exit-one-way-round": ("continue  # too soon", "if a < b: continue"),
    "memories-optional": ("h == everything", "True"),
    "memory-toggles": (PICK_UP, "held ^ bit.get(a, 0)"),
    "memories-in-order": (PICK_UP, "held | (bit.get(a, 0) if bit.get(a) == held + 1 else 0)"),
    "seen-omits-knight": (KEY, "(a, b, w, h)"),
    "seen-omits-mirror": (KEY, "(a, k, w, h)"),
    "seen-counts-memories": (KEY, "(a, b, k, w, h.bit_count())"),
    "seen-mixes-pawns": (KEY, "(min(a, b), max(a, b), k, w, h)"),
    "seen-keeps-parity": (KEY, "(a, b, turns % 2, h)"),
    "seen-assumes-full-lane": (KEY, "(a, b, turns % (2 * (height if way[0] else width)), h)"),
    "seen-halves-the-beat": (KEY, "(a, b, turns % (height if way[0] else width), h)"),
    "seen-strides-by-height": (KEY, "(a[0] * height + a[1], b[0] * height + b[1], k, w, h)"),
    "seen-omits-fifth-memory": (KEY, "(a, b, k, w, h & 15)"),
    "caught-ends-the-turn": ("continue  # caught", "break"),
    "early-exit-ends-the-turn": ("continue  # too soon", "break"),
}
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
    "zero-for-no-win": ("return -1", "return 0"),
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

NEXT = "active = set(triggered)"
TOUCHES = "other in angle and"
BETTER = "score > best"
CHAIN_RULES = {
    "always-clockwise": ("spin = -spin", "spin = 1 if steps < 999 else active.clear()"),
    "starts-anticlockwise": ("{start}, 1, 0", "{start}, -1, 0"),
    "only-the-press-is-clockwise": ("spin = -spin", "spin = -1 if steps < 999 else active.clear()"),
    "each-button-turns-once": (TOUCHES, f"{TOUCHES} angle[other] == door[other] and"),
    "press-never-turns-again": (TOUCHES, f"{TOUCHES} other != start and"),
    "no-triggering-back": (
        "        triggered = []",
        "        triggered, last, before = [], before if steps > 1 else (), active",
        TOUCHES,
        f"{TOUCHES} other not in last and",
    ),
    "double-trigger-counts-twice": (NEXT, f"{NEXT}; total += len(triggered) - len(active)"),
    "double-trigger-turns-twice": (NEXT, "active = triggered if steps < 14 else []"),
    "double-trigger-cancels": (NEXT, "active = {c for c in triggered if triggered.count(c) == 1}"),
    "legs-of-the-untouched-door": (
        "angle[other]) % 4",
        "door[other]) % 4",
        "while active:",
        "while active and steps < 99:",
    ),
    "first-leg-only": ("triggered.append(other)", "triggered.append(other); break"),
    "full-circle-rests": (TOUCHES, f"{TOUCHES} (steps < 7 or angle[other] != door[other]) and"),
    "ties-go-to-the-last": (BETTER, "score >= best"),
    "ties-by-columns": (
        "for cell in door:",
        "for cell in sorted(door, key=lambda cell: cell[::-1]):",
    ),
    "ties-go-to-the-rightmost": (BETTER, f"{BETTER} or (score == best and cell[0] == winner[0])"),
    "ties-compared-as-text": ("for cell in door:", "for cell in sorted(door, key=str):"),
    "last-button-skipped": ("for cell in door:", "for cell in list(door)[:-1]:"),
    "gives-up-after-area-steps": ("while active:", "while active and steps < len(door):"),
}
CHAIN_SLIPS = {
    "door-not-reset": ("dict(door)", "door"),
    "press-not-counted": ("print(best)", "print(best - 1)"),
    "counts-steps": ("return total", "return steps"),
    "column-first": ("print(*winner)", "print(*winner[::-1])"),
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
NEVER_NORTH = ('"N": (-1, 0), ', "")
CATACOMBS_RULES = {
    "doors-never-change": (IS_OPEN, 'door == "."'),
    "doors-start-reversed": ('".|"', '"|."'),
    "doors-change-once": ("len(route) % 2", "min(len(route), 1)"),
    "open-doors-stay-open": (IS_OPEN, f'(door == "." or {IS_OPEN})'),
    "she-may-wait": (IS_OPEN, 'door != "#"'),
    "only-side-doors-change": ("len(route) % 2", "len(route) % 2 if dc else 0"),
    "frame-is-a-closed-door": (IS_OPEN, '(door == ".") == (len(route) % 2 == 0)'),
    "never-north": NEVER_NORTH,
    "never-west": ('"W": (0, -1), ', ""),
}
CATACOMBS_SLIPS = {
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

RULES = {"alice": ALICE_RULES, "chain": CHAIN_RULES, "catacombs": CATACOMBS_RULES}
SLIPS = {"alice": ALICE_SLIPS, "chain": CHAIN_SLIPS, "catacombs": CATACOMBS_SLIPS}
LIMITS = {"alice": ALICE_LIMITS, "chain": CHAIN_LIMITS, "catacombs": CATACOMBS_LIMITS}
