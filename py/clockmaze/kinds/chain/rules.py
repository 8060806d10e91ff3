"""The rules, one step of a reaction at a time. A move is the press, written "row column"."""

from collections.abc import Sequence
from itertools import chain, compress, count
from struct import Struct
from typing import NamedTuple

from clockmaze.board import Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Fault, Game, Step
from clockmaze.kinds.chain.spec import BUTTONS
from clockmaze.words import counted

# A set of buttons, with a bit for each cell.
Buttons = int
# A set for each way that a leg can point, clockwise: north, east, south and west.
Legs = tuple[Buttons, Buttons, Buttons, Buttons]

CLOCKWISE, ANTICLOCKWISE = 1, -1
SPIN_NAMES = {CLOCKWISE: "clockwise", ANTICLOCKWISE: "anticlockwise"}
# For each way, which of BUTTONS have a leg pointing there.
HAS_LEG = [str.maketrans(BUTTONS, bits) for bits in ("1001", "1100", "0110", "0011")]


class Reaction(NamedTuple):
    legs: Legs
    pressed: int = -1
    # The way that the last step turned.
    spin: int = ANTICLOCKWISE
    turned: Buttons = 0
    triggered: Buttons = 0
    total: int = 0


def fault(_board: Board) -> Fault | None:
    """Any grid of buttons can be played."""
    return None


def turn(legs: Legs, turning: Buttons, spin: int) -> Legs:
    north, east, south, west = legs
    # The legs that come to point north are the west ones, or anticlockwise the east ones.
    to_north, to_east = (west, north) if spin == CLOCKWISE else (east, south)
    # A button has one leg of each opposite pair, so it gains one just when it loses the other.
    upright, level = turning & (north ^ to_north), turning & (east ^ to_east)
    return north ^ upright, east ^ level, south ^ upright, west ^ level


class Door:
    def __init__(self, board: Board) -> None:
        self.board, self.width = board, board.width
        symbols = board.symbols()[::-1]
        north, east, south, west = (int(symbols.translate(table), 2) for table in HAS_LEG)
        self.short_of_east_edge = int(("0" + "1" * (board.width - 1)) * board.height, 2)
        self.words = Struct(f"<{(len(symbols) + 31) // 32}i")
        self.opening = Step(Reaction((north, east, south, west)), "The buttons are at rest")

    def contacts(self, legs: Legs) -> Legs:
        """The legs that meet a neighbour's."""
        north, east, south, west = legs
        downward = south & north >> self.width
        rightward = east & west >> 1 & self.short_of_east_edge
        return downward << self.width, rightward, downward, rightward << 1

    def touched_by(self, buttons: Buttons, legs: Legs) -> Buttons:
        north, east, south, west = self.contacts(legs)
        above, below = (buttons & north) >> self.width, (buttons & south) << self.width
        return above | below | (buttons & east) << 1 | (buttons & west) >> 1

    def button(self, move: str) -> int:
        row, column = map(int, move.split())
        if not (0 <= row < self.board.height and 0 <= column < self.width):
            raise IllegalMoveError(f"there is no button at ({row}, {column})", -1)
        return row * self.width + column

    def step(self, state: Reaction, move: str) -> Step:
        pressed = state.pressed if state.triggered else self.button(move)
        turning, spin = state.triggered or 1 << pressed, -state.spin
        legs = turn(state.legs, turning, spin)
        triggered, turns = self.touched_by(turning, legs), turning.bit_count()
        after = Reaction(legs, pressed, spin, turning, triggered, state.total + turns)

        who = counted(turns, "button") if state.triggered else f"Button {self.board.name(pressed)}"
        story = f"{who} {'turns' if turns == 1 else 'turn'} {SPIN_NAMES[spin]}, triggering"
        so_far = counted(after.total, "turn")
        if triggered:
            return Step(after, f"{story} {triggered.bit_count():,}; {so_far} so far", "running")
        return Step(after, f"{story} none; the reaction ends after {so_far}", "over")

    def frame(self, state: Reaction) -> Sequence[int]:
        """The press, total and spin, then four numbers for each run of 32 cells with news in it.

        They are the run's number, and a bit for each of its buttons that: turned; passes the
        reaction through its east side; passes it through its south side.
        """
        _, east, south, _ = self.contacts(state.legs)
        turned = state.turned
        sets = turned, east & (turned | turned >> 1), south & (turned | turned >> self.width)
        words = [self.words.unpack(each.to_bytes(self.words.size, "little")) for each in sets]
        runs = compress(zip(count(), *words), map(any, zip(*words, strict=True)))
        return [state.pressed, state.total, state.spin, *chain.from_iterable(runs)]

    def score(self, state: Reaction, _turns: int) -> int:
        return state.total


def game(board: Board) -> Game:
    return Door(board)
