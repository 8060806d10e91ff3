"""A right program for Chain Reaction, as a contestant might write it."""

LEGS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

height = int(input())
width = int(input())
lines = [input() for _ in range(3 * height)]
door = {}
for r in range(height):
    for c in range(width):
        up = lines[3 * r][5 * c + 2] == "|"
        right = lines[3 * r + 1][5 * c + 3] == "-"
        door[r, c] = (0 if right else 3) if up else (1 if right else 2)


def press(start):
    angle = dict(door)
    active, spin, total, steps = {start}, 1, 0, 0
    while active:
        total += len(active)
        steps += 1
        for cell in active:
            angle[cell] = (angle[cell] + spin) % 4
        triggered = []
        for r, c in active:
            for leg in (angle[r, c], (angle[r, c] + 1) % 4):
                other = (r + LEGS[leg][0], c + LEGS[leg][1])
                if other in angle and (leg + 2 - angle[other]) % 4 < 2:
                    triggered.append(other)
        active = set(triggered)
        spin = -spin
    return total


best, winner = 0, (0, 0)
for cell in door:
    score = press(cell)
    if score > best:
        best, winner = score, cell
print(*winner)
print(best)
