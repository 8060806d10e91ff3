"""The rules, one step of a reaction at a time. A move is the press, written "row column"."""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Fault, Game, Step
from clockmaze.kinds.chain.spec import BUTTONS
from clockmaze.words import counted

# A button at angle `a`, its index in BUTTONS, has legs CLOCKWISE[a] and CLOCKWISE[a + 1].
CLOCKWISE = "NESW"
LEGS = [(angle, (angle + 1) % 4) for angle in range(4)]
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


class Door:
    def __init__(self, board: Board) -> None:
        self.board = board
        angles = bytes(map(BUTTONS.index, board.symbols()))
        self.opening = Step(Reaction(angles), "The buttons are at rest")

    def touched(self, angles: bytes, cell: int) -> list[tuple[int, int]]:
        """Each leg of a button that meets a neighbour's leg, with that neighbour."""
        contacts = []
        for leg in LEGS[angles[cell]]:
            other = self.board.neighbour(cell, CLOCKWISE[leg])
            if other is not None and (leg + 2) % 4 in LEGS[angles[other]]:
                contacts.append((leg, other))
        return contacts

    def button(self, move: str) -> int:
        row, column = map(int, move.split())
        if not (0 <= row < self.board.height and 0 <= column < self.board.width):
            raise IllegalMoveError(f"there is no button at ({row}, {column})", -1)
        return row * self.board.width + column

    def step(self, state: Reaction, move: str) -> Step:
        pressed = state.pressed if state.triggered else self.button(move)
        turning = state.triggered or frozenset([pressed])
        spin = -state.spin
        turned = bytearray(state.angles)
        for cell in turning:
            turned[cell] = (turned[cell] + spin) % 4
        angles = bytes(turned)
        triggered = frozenset(other for cell in turning for _, other in self.touched(angles, cell))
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
        turns = (
            cell << 6
            | state.angles[cell] << 4
            | sum(1 << leg for leg, _ in self.touched(state.angles, cell))
            for cell in sorted(state.turned)
        )
        return (state.pressed, state.total, state.spin, *turns)

    def score(self, state: Reaction, _turns: int) -> int:
        return state.total


def game(board: Board) -> Game:
    return Door(board)
