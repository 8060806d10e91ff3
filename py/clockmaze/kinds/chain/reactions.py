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

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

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
STEPS_PER_CHECK = 4
DROP_AFTER_WASTING = 6
DROP_COST_IN_BYTES = 6000


class Colour(NamedTuple):
    """The planes of one checkerboard colour."""

    up: int
    right: int
    buttons: int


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
        self.colours = [
            Colour(*(int(half.translate(t)[::-1], 2) for t in (HAS_UP, HAS_RIGHT, IS_BUTTON)))
            for half in (padded[0::2], padded[1::2])
        ]
        # The gap takes a leg that points off the top or the bottom, and a lane's top bit.
        self.lane_size = ((len(padded) + pitch) // 2 // 16 + 1) * 2
        self.totals = [0] * (board.height * board.width)

    def measure(self, progress: Progress) -> list[int]:
        done = 0
        for colour, slots, cells in self.batches():
            self.react(colour, slots, cells)
            done += len(cells)
            progress(done / len(self.totals))
        return self.totals

    def batches(self) -> Iterator[tuple[int, list[int], list[int]]]:
        """Buttons of one colour, as many as fit in a plane: the colour, their slots and cells."""
        height, width = self.board.height, self.board.width
        most = BYTES_PER_PLANE // self.lane_size
        for colour in (0, 1):
            slots: list[int] = []
            cells: list[int] = []
            for row in range(height):
                first = (row + colour) % 2
                in_row = range(row * width + first, (row + 1) * width, 2)
                slot = (row * self.pitch + first) // 2
                cells += in_row
                slots += range(slot, slot + len(in_row))
            for at in range(0, len(cells), most):
                yield colour, slots[at : at + most], cells[at : at + most]

    def react(self, colour: int, slots: Sequence[int], cells: Sequence[int]) -> None:
        """Press each of the buttons in a lane of its own, and add up what follows."""
        lanes = Lanes(self.lane_size, len(cells))
        halves = halves_for(lanes)
        own, other = self.colours[colour], self.colours[1 - colour]
        # These repeat, so they serve for any number of lanes.
        buttons = lanes.each(own.buttons), lanes.each(other.buttons)
        planes = [lanes.each(plane) for plane in (own.up, own.right, other.up, other.right)]
        planes.append(lanes.joined([1 << slot for slot in slots]))
        while True:
            tally = Tally(halves)
            planes = self.run(lanes, colour, planes, buttons, tally)
            for cell, total in zip(cells, tally.totals(lanes), strict=True):
                self.totals[cell] += total
            if not planes[-1]:
                return
            running = lanes.flags(lanes.occupied(planes[-1]))
            planes, cells = lanes.kept(planes, running), list(compress(cells, running))
            lanes = Lanes(self.lane_size, len(cells))

    def run(
        self, lanes: Lanes, colour: int, planes: list[int], buttons: tuple[int, int], tally: Tally
    ) -> list[int]:
        """Step until it pays to drop the finished lanes. Returns the planes as they then are."""
        up, right, other_up, other_right, active = planes
        own_buttons, other_buttons = buttons
        half_row = self.pitch // 2
        wasted, worth = 0, DROP_AFTER_WASTING * lanes.count + DROP_COST_IN_BYTES // lanes.size
        for step in range(1, MOST_PLANES_TALLIED // 2 * 2 + 1):
            tally.add(lanes.occupied(active) if self.count_steps else active)
            was_up, was_right = active & up, active & right
            was_down, was_left = active ^ was_up, active ^ was_right
            unlike = was_up ^ was_right
            if step % 2:
                north, east, south, west = was_left, was_up, was_right, was_down
                up, right = up ^ unlike ^ active, right ^ unlike
            else:
                north, east, south, west = was_right, was_down, was_left, was_up
                up, right = up ^ unlike, right ^ unlike ^ active

            # Move each leg to the slot of the neighbour that it points at.
            if colour:
                north, south, east = north >> half_row, south << half_row + 1, east << 1
            else:
                north, south, west = north >> half_row + 1, south << half_row, west >> 1
            # A neighbour with a leg up meets what points south; any other, what points north.
            active = other_buttons & (
                north ^ (north ^ south) & other_up | east ^ (east ^ west) & other_right
            )

            colour, own_buttons, other_buttons = 1 - colour, other_buttons, own_buttons
            up, right, other_up, other_right = other_up, other_right, up, right
            if not active:
                break
            if step % STEPS_PER_CHECK == 0:
                wasted += STEPS_PER_CHECK * (lanes.count - lanes.occupied(active).bit_count())
                if wasted > worth:
                    break
        return [up, right, other_up, other_right, active]
