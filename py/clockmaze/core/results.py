"""What the engine hands back: steps, solutions, findings and explanations."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from clockmaze.core.board import Board

# Told the fraction done, from 0 to 1, now and then during long work.
Progress = Callable[[float], None]


def no_progress(_fraction: float) -> None:
    """The `Progress` of a caller that does not watch."""


# Playing

# Each kind has its own immutable, hashable state; generic code only passes it along.
State = Any
# "open" waits for a move, "running" goes on by itself, and "over" is an end with only a score.
Outcome = Literal["open", "running", "won", "lost", "over"]


class Step:
    """A state, and how the game came to it. Not a named tuple, which is slower to make."""

    __slots__ = ("caption", "outcome", "state")

    def __init__(self, state: State, caption: str, outcome: Outcome = "open") -> None:
        self.state = state
        self.caption = caption
        self.outcome = outcome


class Fault(NamedTuple):
    """Why a well-formed board cannot be played, such as a missing knight."""

    message: str
    # The cells to blame; empty when something is missing.
    cells: Sequence[int] = ()


# Solving


class Route(NamedTuple):
    """What a search found."""

    # None if there is no way to win.
    moves: Sequence[str] | None
    # The sum of the moves' costs; -1 if there is no way to win.
    cost: int = -1
    # How many routes cost as little, up to TOO_MANY_ROUTES; None if they were not counted.
    ties: int | None = None


# Exact counts would grow as long as the route, so they stop here.
TOO_MANY_ROUTES = 10**15 + 1


class Solution(NamedTuple):
    # What the judge expects, without the last newline.
    output: str
    # A route (one letter a move) or a single press; None if there is no way to win.
    moves: Sequence[str] | None
    # The route's cost or the press's score; -1 if there is no way to win.
    score: int
    # One sentence for people.
    summary: str
    statistics: Mapping[str, int | str]
    # For a kind that is played by one press, each cell's own score.
    scores: Sequence[int] | None = None


class Finding(NamedTuple):
    """The verdict on one board's answer, and what to show as evidence."""

    right: bool
    reason: str
    # Legal moves to play, the turn to stop at, and the cell to mark (-1 for none).
    moves: str = ""
    turn: int = 0
    cell: int = -1


# Making puzzles

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class Example(NamedTuple):
    title: str
    boards: tuple[Board, ...]


# Explaining


class Overlay(NamedTuple):
    """Facts laid over a board, in forms that the page draws without knowing the kind."""

    legend: str
    # A number for every cell, shown as a tint and a label; -1 for none.
    heat: Sequence[int] = ()
    # Cells to tint evenly.
    shaded: Sequence[int] = ()
    # Cells to cross out.
    crossed: Sequence[int] = ()
    # Each is `cell * 4 + index into DIRECTIONS`.
    arrows: Sequence[int] = ()


class Wave(NamedTuple):
    """One turn of the search."""

    # Its frontier, each cell with a number to show or -1. For a route, the number counts states.
    cells: Mapping[int, int]
    caption: str
    # What it costs to reach them; None where that is the wave's own place in the search.
    cost: int | None = None


class Diagnosis(NamedTuple):
    """Why a board has no solution, and the smallest repair if the kind offers one."""

    message: str
    overlay: Overlay
    edits: Sequence[tuple[int, str]] = ()
    # The label of the button that makes the edits.
    offer: str = ""
