"""Reads doors."""

from clockmaze.board import Board
from clockmaze.kinds.chain.spec import NAME

BUTTON = {"| ": "L", "  ": "F", " -": "7", "|-": "J"}


def exact(lines: list[str], at: int) -> tuple[Board, int] | None:
    if not lines[at].isdigit():
        return None
    end = at + 2 + 3 * int(lines[at])
    rows = (
        "".join(
            BUTTON[up + left] for up, left in zip(lines[y][2::5], lines[y + 1][::5], strict=True)
        )
        for y in range(at + 2, end, 3)
    )
    return Board(NAME, tuple(rows)), end
