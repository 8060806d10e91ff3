"""What a kind's reader provides."""

from typing import Protocol

from clockmaze.board import Board


class Reader(Protocol):
    def exact(self, lines: list[str], at: int) -> tuple[Board, int] | None:
        """The board that starts on line `at` in the judge's format, and the line after it."""
