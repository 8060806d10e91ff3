"""Reads maps."""

from clockmaze.board import Board
from clockmaze.kinds.catacombs.spec import NAME


def exact(lines: list[str], at: int) -> tuple[Board, int] | None:
    if not lines[at].startswith("###"):
        return None
    end = at + 1
    while end < len(lines) and lines[end].startswith("#"):
        end += 1
    return Board(NAME, tuple(lines[at:end])), end
