"""Reads boards."""

from clockmaze.board import Board
from clockmaze.kinds.alice.spec import FACING, NAME

ARROWS = {way: arrow for arrow, way in FACING.items()}


def exact(lines: list[str], at: int) -> tuple[Board, int] | None:
    size = lines[at].split()
    if len(size) != 2 or not size[0].isdigit():
        return None
    end = at + 1 + int(size[0])
    arrow = ARROWS[lines[end]]
    return Board(NAME, tuple(row.replace("K", arrow) for row in lines[at + 1 : end])), end + 1
