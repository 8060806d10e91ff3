"""The rules, one step of a reaction at a time. A move is the press, written "row column"."""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Fault, Game, Step
from clockmaze.kinds.chain.spec import BUTTONS
from clockmaze.words import counted

# Legs are numbered clockwise from north. A button's angle is its index in BUTTONS.
LEGS = [(angle, (angle + 1) % 4) for angle in range(4)]
# For each leg and each angle of the neighbour that it points at: its bit, if a leg points back.
ANSWERED = [[((leg + 2) % 4 in legs) << leg for legs in LEGS] for leg in range(4)]
SPIN_NAMES = {1: "clockwise", -1: "anticlockwise"}


class Reaction(NamedTuple):
    angles: bytes
    pressed: int = -1
    # The way that the last step turned: 1 for clockwise, -1 for anticlockwise.
    spin: int = -1
    turned: frozenset[int] = frozenset()
    triggered: frozenset[int] = frozenset()
    total: int = 0


def fault(_board: Board) -> Fault | None:
    """Any grid of buttons can be played."""
    return None


def neighbours(board: Board) -> list[list[int]]:
    """For each leg, the neighbour that it points at from each cell.

    At the edge that is the cell itself, which never answers: no button has opposite legs.
    """
    width = board.width
    cells = list(range(board.height * width))
    north, south = cells[:width] + cells[:-width], cells[width:] + cells[-width:]
    east, west = [*cells[1:], 0], [0, *cells[:-1]]
    east[width - 1 :: width], west[::width] = cells[width - 1 :: width], cells[::width]
    return [north, east, south, west]


class Door:
    def __init__(self, board: Board) -> None:
        self.board = board
        beside = neighbours(board)
        # For each angle: itself, then where each leg points and the angles that answer it.
        self.poses = poses = [
            (angle, beside[a], ANSWERED[a], beside[b], ANSWERED[b])
            for angle, (a, b) in enumerate(LEGS)
        ]
        # For each spin, the pose that each angle turns into.
        self.outcomes = {spin: poses[spin:] + poses[:spin] for spin in SPIN_NAMES}
        angles = bytes(map(BUTTONS.index, board.symbols()))
        self.opening = Step(Reaction(angles), "The buttons are at rest")

    def turn(self, before: bytes, cells: frozenset[int], spin: int) -> tuple[bytes, frozenset[int]]:
        """The angles once these buttons have turned, and the buttons that they then touch.

        Only one checkerboard colour turns in a step, so their neighbours all hold still.
        """
        outcomes = self.outcomes[spin]
        angles, touched = bytearray(before), []
        for cell in cells:
            angles[cell], first, answers_first, second, answers_second = outcomes[before[cell]]
            if answers_first[angles[first[cell]]]:
                touched.append(first[cell])
            if answers_second[angles[second[cell]]]:
                touched.append(second[cell])
        return bytes(angles), frozenset(touched)

    def button(self, move: str) -> int:
        row, column = map(int, move.split())
        if not (0 <= row < self.board.height and 0 <= column < self.board.width):
            raise IllegalMoveError(f"there is no button at ({row}, {column})", -1)
        return row * self.board.width + column

    def step(self, state: Reaction, move: str) -> Step:
        pressed = state.pressed if state.triggered else self.button(move)
        turning = state.triggered or frozenset([pressed])
        spin = -state.spin
        angles, triggered = self.turn(state.angles, turning, spin)
        after = Reaction(angles, pressed, spin, turning, triggered, state.total + len(turning))

        who = (
            counted(len(turning), "button")
            if state.triggered
            else f"Button {self.board.name(pressed)}"
        )
        story = f"{who} {'turns' if len(turning) == 1 else 'turn'} {SPIN_NAMES[spin]}"
        so_far = counted(after.total, "turn")
        if triggered:
            return Step(
                after, f"{story}, triggering {len(triggered):,}; {so_far} so far", "running"
            )
        return Step(after, f"{story}, triggering none; the reaction ends after {so_far}", "over")

    def frame(self, state: Reaction) -> Sequence[int]:
        """The press, total and spin, then `cell << 6 | angle << 4 | touching legs` per turn."""
        angles, frame = state.angles, [state.pressed, state.total, state.spin]
        for cell in sorted(state.turned):
            angle, first, answers_first, second, answers_second = self.poses[angles[cell]]
            touching = answers_first[angles[first[cell]]] | answers_second[angles[second[cell]]]
            frame.append(cell << 6 | angle << 4 | touching)
        return frame

    def score(self, state: Reaction, _turns: int) -> int:
        return state.total


def game(board: Board) -> Game:
    return Door(board)
