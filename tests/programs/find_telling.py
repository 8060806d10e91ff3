"""Writes py/clockmaze/kinds/telling_boards.py, after a kind's misreadings have changed:

    PYTHONPATH=py python -m tests.programs.find_telling KIND...

It looks through the boards that the kind has there already and fresh small ones, the cheapest
to search first.
"""

import sys
from itertools import chain, count, islice
from pathlib import Path

from clockmaze.core.rng import Rng
from clockmaze.kinds import KINDS, telling_boards
from clockmaze.stress.telling import effort, find_telling

MOST_TRIED = 2500
MOST_EFFORT = 600
HEADING = '''\
"""For each kind, small boards that tell its misreadings apart, with "/" between the rows.

Written by tests/programs/find_telling.py.
"""
'''


def pool(kind):
    inputs = chain.from_iterable(kind.trials.small_inputs(Rng(seed)) for seed in count())
    fresh = islice(filter(kind.trials.admits, chain.from_iterable(inputs)), MOST_TRIED)
    known = [board for board in kind.telling_boards if kind.trials.admits(board)]
    efforts = {board: effort(kind, board) for board in [*known, *fresh]}
    quick = (board for board in efforts if efforts[board] <= MOST_EFFORT or board in known)
    return sorted(quick, key=efforts.get)


def write(banks):
    lines = [HEADING, "BOARDS = {"]
    for name in filter(banks.get, KINDS):
        lines.append(f'    "{name}": (')
        for entry in banks[name]:
            lines += [f'        "{entry[at : at + 84]}"' for at in range(0, len(entry), 84)]
            lines[-1] += ","
        lines.append("    ),")
    Path(telling_boards.__file__).write_text("\n".join([*lines, "}\n"]))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        boards = find_telling(KINDS[name], pool(KINDS[name]))
        print(f"{name}: {len(boards)} boards", file=sys.stderr)
        telling_boards.BOARDS[name] = ["/".join(board.rows) for board in boards]
    write(telling_boards.BOARDS)
