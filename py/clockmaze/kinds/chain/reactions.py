"""Every press's reaction, on bit planes."""

from collections.abc import Iterator

from clockmaze.board import Board
from clockmaze.kind import Progress, no_progress

UP = str.maketrans("LF7J", "1001")
RIGHT = str.maketrans("LF7J", "1100")


def scores(board: Board, progress: Progress = no_progress) -> list[int]:
    """For each button, the number of turns that pressing it makes."""
    return [score for score, _ in _reactions(board, progress)]


def lengths(board: Board, progress: Progress = no_progress) -> list[int]:
    """For each button, the number of steps that its reaction lasts."""
    return [steps for _, steps in _reactions(board, progress)]


def _reactions(board: Board, progress: Progress) -> Iterator[tuple[int, int]]:
    pitch = board.width + 1
    ups, rights = (int("0".join(board.rows).translate(legs)[::-1], 2) for legs in (UP, RIGHT))
    buttons = int("0".join(["1" * board.width] * board.height), 2)
    for row in range(board.height):
        progress(row / board.height)
        for column in range(board.width):
            up, right, active = ups, rights, 1 << row * pitch + column
            total = steps = 0
            while active:
                total += active.bit_count()
                steps += 1
                differ = (up ^ right) & active
                up ^= active ^ differ if steps % 2 else differ
                right ^= differ if steps % 2 else active ^ differ
                down, left = buttons ^ up, buttons ^ right
                active = (
                    (active & up) >> pitch & down
                    | (active & down) << pitch & up
                    | (active & left) >> 1 & right
                    | (active & right) << 1 & left
                )
            yield total, steps
