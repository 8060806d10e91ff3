"""From the user's text to boards."""

from typing import TYPE_CHECKING, NamedTuple

from clockmaze.board import Board
from clockmaze.errors import InputError
from clockmaze.kinds import KINDS
from clockmaze.paste import decode

if TYPE_CHECKING:
    from clockmaze.link import Link


class Puzzle(NamedTuple):
    board: Board
    line: int
    fault: InputError | None
    expected: str | None


class Reading(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    notes: tuple[str, ...]
    link: "Link | None"

    def require_playable(self) -> None:
        for puzzle in self.puzzles:
            if puzzle.fault:
                raise puzzle.fault


def read(text: str | bytes, kind: str | None = None) -> Reading:
    lines = (decode(text) if isinstance(text, bytes) else text).splitlines()
    puzzles = []
    at = 0
    while at < len(lines):
        found = next(filter(None, (each.text.exact(lines, at) for each in KINDS.values())), None)
        if not found:
            raise InputError("no puzzle recognised", at + 1, 1, kind)
        board, end = found
        fault = KINDS[board.kind].rules.fault(board)
        error = fault and InputError(fault.message, at + 1, 1, board.kind)
        puzzles.append(Puzzle(board, at + 1, error, None))
        at = end
    if not puzzles:
        raise InputError("nothing to solve")
    return Reading(tuple(puzzles), (), None)
