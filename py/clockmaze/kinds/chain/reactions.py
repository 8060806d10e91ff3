"""Every press's reaction at once, each in its own lane of a few wide integers.

Only one checkerboard colour turns in a step, so each colour has its own planes, of half the
door. Rows are padded to an odd length, and each two cells in a row then share a slot:

    slots, 4 wide                a plane: a lane for each press, a bit for each slot

      0  0  1  1 (2)             ... |    press 2    |    press 1    |    press 0    |
      2  3  3  4 (4)                 | gap  7 .. 1 0 | gap  7 .. 1 0 | gap  7 .. 1 0 |
      5  5  6  6 (7)

A colour's `up` plane has a bit for each button with a leg up (else it is down), and its `right`
plane likewise. `active` holds the buttons that turn next. A step is about twenty operations,
however many presses there are. Most reactions are short, so finished lanes are dropped as it goes.
"""

from collections.abc import Sequence
from itertools import compress

from clockmaze.board import Board
from clockmaze.kind import Progress, no_progress
from clockmaze.kinds.chain.lanes import MOST_PLANES_TALLIED, Lanes, Tally, halves_for
from clockmaze.kinds.chain.spec import BUTTONS

# For each of BUTTONS and then the padding: whether it has a leg up, a leg right, or is a button.
PADDING = " "
HAS_UP, HAS_RIGHT, IS_BUTTON = (
    str.maketrans(BUTTONS + PADDING, bits) for bits in ("10010", "11000", "11110")
)

# Wider planes than this fall out of the processor's cache.
BYTES_PER_PLANE = 128_000
# Dropping lanes costs as much as several steps, so it waits until it is worth that.
ROUNDS_PER_CHECK = 2
DROP_AFTER_WASTING = 6
DROP_COST_IN_BYTES = 6000


def scores(board: Board, progress: Progress = no_progress) -> list[int]:
    """For each button, the number of turns that pressing it makes."""
    return Presses(board, count_steps=False).measure(progress)


def lengths(board: Board, progress: Progress = no_progress) -> list[int]:
    """For each button, the number of steps that its reaction lasts."""
    return Presses(board, count_steps=True).measure(progress)


class Presses:
    def __init__(self, board: Board, count_steps: bool) -> None:
        self.board, self.count_steps = board, count_steps
        self.pitch = pitch = board.width + 1 | 1
        padded = "".join([row.ljust(pitch, PADDING) for row in board.rows])
        # Lanes that press an odd cell hold the door one place along. So every press is on an even
        # place, and all lanes shift alike.
        self.doors = [_planes_of(padded), _planes_of(PADDING + padded)]
        # The gap takes a leg that points off the top or the bottom, and a lane's top bit.
        self.lane_size = ((len(padded) + pitch + 1) // 2 // 32 + 1) * 4
        self.totals = [0] * (board.height * board.width)

    def measure(self, progress: Progress) -> list[int]:
        count, most = len(self.totals), BYTES_PER_PLANE // self.lane_size
        for first in range(0, count, most):
            progress(first / count)
            self.react(range(first, min(first + most, count)))
        return self.totals

    def react(self, cells: Sequence[int]) -> None:
        """Press each of the buttons in a lane of its own, and add up what follows."""
        width, totals = self.board.width, self.totals
        places = [cell + cell // width * (self.pitch - width) for cell in cells]
        lanes = Lanes(self.lane_size, len(cells))
        halves = halves_for(lanes)
        doors = [place % 2 for place in places]
        planes = [lanes.chosen(versions, doors) for versions in zip(*self.doors, strict=True)]
        planes.append(lanes.joined([1 << (place + 1) // 2 for place in places]))
        while True:
            tally = Tally(halves)
            planes = self.run(lanes, planes, tally)
            for cell, total in zip(cells, tally.totals(lanes), strict=True):
                totals[cell] += total
            if not planes[-1]:
                return
            running = lanes.flags(lanes.occupied(planes[-1]))
            planes, cells = lanes.kept(planes, running), list(compress(cells, running))
            lanes = Lanes(self.lane_size, len(cells))

    def run(self, lanes: Lanes, planes: list[int], tally: Tally) -> list[int]:
        """Take an even number of steps, until it pays to drop the lanes that have finished."""
        even_up, even_right, even_buttons, odd_up, odd_right, odd_buttons, active = planes
        half_row = self.pitch // 2
        wasted, worth = 0, DROP_AFTER_WASTING * lanes.count + DROP_COST_IN_BYTES // lanes.size
        for rounds in range(1, MOST_PLANES_TALLIED // 2 + 1):
            # Even places turn clockwise, so a leg that was left is now the one pointing north.
            first = active
            east, south = active & even_up, active & even_right
            north, west = active ^ south, active ^ east
            unlike = east ^ south
            even_up, even_right = even_up ^ unlike ^ active, even_right ^ unlike
            north, south, west = north >> half_row + 1, south << half_row, west >> 1
            # Each leg is now on the slot that it points at. A neighbour with a leg up meets one
            # that points south; any other neighbour meets one that points north.
            active = odd_buttons & (
                north ^ (north ^ south) & odd_up | east ^ (east ^ west) & odd_right
            )

            # Odd places turn anticlockwise.
            second = active
            west, north = active & odd_up, active & odd_right
            south, east = active ^ north, active ^ west
            unlike = west ^ north
            odd_up, odd_right = odd_up ^ unlike, odd_right ^ unlike ^ active
            north, south, east = north >> half_row, south << half_row + 1, east << 1
            active = even_buttons & (
                north ^ (north ^ south) & even_up | east ^ (east ^ west) & even_right
            )

            for turned in (first, second):
                tally.add(lanes.occupied(turned) if self.count_steps else turned)
            if rounds % ROUNDS_PER_CHECK == 0:
                idle = lanes.count - lanes.occupied(active).bit_count()
                wasted += 2 * ROUNDS_PER_CHECK * idle
            if not active or wasted > worth:
                break
        return [even_up, even_right, even_buttons, odd_up, odd_right, odd_buttons, active]


def _planes_of(padded: str) -> list[int]:
    """One lane of `up`, `right` and `buttons` for the even places, then for the odd ones."""
    return [
        int(half.translate(table)[::-1], 2)
        for half in (padded[0::2], padded[1::2])
        for table in (HAS_UP, HAS_RIGHT, IS_BUTTON)
    ]
