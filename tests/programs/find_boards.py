"""Writes a kind's trial_bank.py. It is seeded, and takes a few minutes:

    PYTHONPATH=py python -m tests.programs.find_boards alice

The boards are found by annealing.
"""

import math
import sys
from itertools import islice
from pathlib import Path

from clockmaze.core.board import Board
from clockmaze.core.rng import Rng
from clockmaze.core.spec import Size
from clockmaze.engine.solver import solve_board
from clockmaze.kinds import KINDS
from clockmaze.kinds.alice import trial_boards
from clockmaze.kinds.alice.pairs import Pairs, start_on
from clockmaze.kinds.alice.rules import EMPTY, KNIGHTS, ROOK
from clockmaze.kinds.alice.waves import waves
from clockmaze.kinds.chain import reactions
from clockmaze.kinds.chain import trials as chain
from clockmaze.kinds.chain.rules import BUTTONS


def annealed(board, change, measure, rounds, heat, rng):
    """The board that measured highest on a random walk which ever more seldom goes downhill."""
    value = measure(board)
    best = value, board
    for turn in range(rounds):
        rival = change(board, rng)
        rating = measure(rival)
        if rating >= value * (1 + heat * (1 - turn / rounds) * math.log(1 - rng.fraction())):
            board, value = rival, rating
            best = max(best, (value, board))
    return best


def change_alice(board, rng):
    cell = rng.below(board.height * board.width)
    symbol = board.symbols()[cell]
    if symbol in KNIGHTS:
        return board.edited([(cell, rng.pick(KNIGHTS))])
    if symbol in EMPTY + ROOK and rng.chance(0.6):
        return board.edited([(cell, EMPTY if symbol == ROOK else ROOK)])
    return trial_boards.nudged(board, rng)


def long_wins():
    rng, found = Rng("extreme"), []

    def turns(board):
        cheap = trial_boards.most_states(board) < 1_000_000
        return max(solve_board(board).score, 0) if cheap else 0

    for size, memories in [((4, 5), 0), ((4, 5), 5), ((2, 10), 3), ((10, 10), 0), ((10, 10), 5)]:
        board = trial_boards.mostly_winnable(Size(*size), memories, 0.2, rng)
        length, board = annealed(board, change_alice, turns, 6000, 0.04, rng)
        found.append((board, f"{length} turns"))
    return found


def states_before_the_win(board):
    start = start_on(board)
    frontiers = waves(Pairs(board, start), start, sorted(start.memories))
    turns = max(solve_board(board).score, 0)
    return sum(pairs.bit_count() for wave in islice(frontiers, turns) for pairs in wave.values())


def heavy():
    rng = Rng("heavy")
    board = trial_boards.mostly_winnable(Size(10, 10), 5, 0.02, rng)
    states, board = annealed(board, change_alice, states_before_the_win, 400, 0.01, rng)
    return [(board, f"{states:,} states before the win")]


def alice_bank():
    return {
        "EXTREME": long_wins(),
        "HEAVY": heavy(),
    }


def change_chain(board, rng):
    return board.edited([(rng.below(board.height * board.width), rng.pick(BUTTONS))])


def reaction(board, cell):
    """The score and the steps of one press, and how many buttons it turns."""
    pitch = board.width + 1
    up, right, buttons = (
        int("0".join(board.rows).translate(str.maketrans(BUTTONS, legs))[::-1], 2)
        for legs in ("1001", "1100", "1111")
    )
    active, total, steps, used = 1 << cell + cell // board.width, 0, 0, 0
    while active:
        total, steps, used = total + active.bit_count(), steps + 1, used | active
        differ = (up ^ right) & active
        up ^= active ^ differ if steps % 2 else differ
        right ^= differ if steps % 2 else active ^ differ
        down, left = buttons ^ up, buttons ^ right
        active = (
            (active & up) >> pitch & down
            | (active & down) << pitch & up
            | (active & left) >> 1 & right
            | (active & right) << 1 & left
        )
    return total, steps, used.bit_count()


def change_patch(board, rng):
    row, column = rng.below(board.height - 1), rng.below(board.width - 1)
    return board.edited(
        ((row + rng.below(2)) * board.width + column + rng.below(2), rng.pick(BUTTONS))
        for _ in range(rng.between(1, 3))
    )


def slow_fuse(rng):
    """Very many steps. Charging for each button used keeps the reaction from flaring up."""
    board = Board("chain", tuple((("LJ", "F7")[row % 2] * 13)[:25] for row in range(25)))
    for heat, charge in ((0.004, 1), (0.004, 1), (0.003, 0.7)):

        def measure(door, charge=charge):
            _, steps, used = reaction(door, 12 * 25 + 12)
            return 1000 + steps - charge * used

        _, board = annealed(board, change_patch, measure, 16_000, heat, rng)
    return board


def chain_bank():
    rng, extreme = Rng("extreme"), []
    for size, goal, rounds in [
        ((3, 4), 0, 4000),
        ((4, 3), 1, 4000),
        ((1, 25), 1, 4000),
        ((8, 8), 1, 40_000),
        ((25, 25), 0, 150_000),
    ]:
        board = chain.random_door(Size(*size), rng)
        middle = size[0] // 2 * size[1] + size[1] // 2

        def measure(door, middle=middle, goal=goal):
            return reaction(door, middle)[goal]

        _, board = annealed(board, change_chain, measure, rounds, 0.5 / max(size) ** 1.3, rng)
        extreme.append(board)
    extreme.append(slow_fuse(Rng(1)))
    remarks = []
    for board in extreme:
        scores = reactions.scores(board)
        score, steps, _ = reaction(board, scores.index(max(scores)))
        remarks.append((board, f"{score:,} turns in {steps:,} steps"))
    return {"EXTREME": remarks}


def write(kind, bank):
    lines = ['"""Boards that chance seldom deals. Written by tests/programs/find_boards.py."""', ""]
    for title, entries in bank.items():
        lines.append(f"{title} = (")
        for board, remark in dict(entries).items():
            text = "/".join(board.rows)
            pieces = [f'    "{text[at : at + 78]}"' for at in range(0, len(text), 78)]
            lines += [f"    # {remark}", *pieces] if len(text) > 40 else pieces
            lines[-1] += "," if len(text) > 40 else f",  # {remark}"
        lines.append(")")
    path = Path(sys.modules[KINDS[kind].trials.__module__].__file__).with_name("trial_bank.py")
    path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    write(sys.argv[1], {"alice": alice_bank, "chain": chain_bank}[sys.argv[1]]())
