"""The rules, one move at a time."""

from collections.abc import Sequence

from clockmaze.board import COMPASS, OFFSETS, Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Fault, Game, Step
from clockmaze.kinds.catacombs.spec import ARCHWAY, CLOSED, OPEN, ROCK, WALL

# The walker's cell, and a phase that is 1 while every door is the reverse of the map.
Walk = tuple[int, int]

SHUT_IN_PHASE = (CLOSED, OPEN)
# By move, and then by the symbol in the doorway.
CAPTIONS = {
    move: {
        symbol: f"The walker goes {way} through {passage}; every door flips"
        for symbol, passage in (
            (ARCHWAY, "an archway"),
            (OPEN, "an open door"),
            (CLOSED, "an open door"),
        )
    }
    for move, way in COMPASS.items()
}


def start_of(board: Board) -> int:
    return board.width + 1


def exit_of(board: Board) -> int:
    return (board.height - 1) * board.width - 2


def fault(board: Board) -> Fault | None:
    if board.rows[1][1] == ROCK:
        return Fault("the start, the top left chamber, is rock", [start_of(board)])
    if board.rows[-2][-2] == ROCK:
        return Fault("the exit, the bottom right chamber, is rock", [exit_of(board)])
    return None


class Catacombs:
    def __init__(self, board: Board) -> None:
        self.symbols = board.symbols()
        self.strides = {move: down * board.width + right for move, (down, right) in OFFSETS.items()}
        self.exit = exit_of(board)
        start = start_of(board)
        if start == self.exit:
            self.opening = Step((start, 0), "The walker starts at the exit", "won")
        else:
            self.opening = Step((start, 0), "The walker starts in the top left chamber")

    def step(self, state: Walk, move: str) -> Step:
        cell, phase = state
        stride = self.strides[move]
        door = cell + stride
        chamber = door + stride
        symbol = self.symbols[door]
        if symbol == WALL:
            raise IllegalMoveError(f"there is a wall to the {COMPASS[move]}", door)
        if self.symbols[chamber] == ROCK:
            raise IllegalMoveError(f"there is solid rock to the {COMPASS[move]}", chamber)
        if symbol == SHUT_IN_PHASE[phase]:
            raise IllegalMoveError(f"the door to the {COMPASS[move]} is closed on this move", door)
        after = (chamber, 1 - phase)
        if chamber == self.exit:
            return Step(after, f"The walker goes {COMPASS[move]} and reaches the exit", "won")
        return Step(after, CAPTIONS[move][symbol])

    def frame(self, state: Walk) -> Sequence[int]:
        return state

    def score(self, _state: Walk, turns: int) -> int:
        return turns


def game(board: Board) -> Game:
    return Catacombs(board)
