"""What a puzzle kind provides, and the results that it hands back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, cast

from clockmaze.board import Board
from clockmaze.spec import Size, Spec

if TYPE_CHECKING:
    from clockmaze.source import Reader
    from clockmaze.trial import Trials

# Told the fraction done, from 0 to 1, now and then during long work.
Progress = Callable[[float], None]


def no_progress(_fraction: float) -> None:
    """The `Progress` of a caller that does not watch."""


# Rules

# Each kind has its own immutable, hashable state; generic code only passes it along.
State = Any
# "open" waits for a move, "running" goes on by itself, and "over" is an end with only a score.
Outcome = Literal["open", "running", "won", "lost", "over"]


class Step:
    # A named tuple takes longer to make than a move does to play, and a route can have a million.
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


class Game(Protocol):
    """The slow, readable rules, on one board."""

    @property
    def opening(self) -> Step: ...

    def step(self, state: State, move: str) -> Step:
        """One turn. While the outcome is "running", the same move is passed again.

        Raises IllegalMoveError.
        """

    def frame(self, state: State) -> Sequence[int]:
        """The state as the kind's painter reads it. The first number is the cell to watch."""

    def score(self, state: State, turns: int, /) -> int:
        """What a game that ends here, after so many turns, is measured by."""


class Rules(Protocol):
    def fault(self, board: Board) -> Fault | None: ...

    def game(self, board: Board) -> Game: ...


# Solving


class Solution(NamedTuple):
    # What the judge expects, without the last newline.
    output: str
    # A route (one letter a move) or a single press; None if there is no way to win.
    moves: Sequence[str] | None
    # The route's length or the press's score; -1 if there is no way to win.
    score: int
    # One sentence for people.
    summary: str
    statistics: Mapping[str, int | str]
    # For a "press" kind, each cell's own score.
    scores: Sequence[int] | None = None


class Solver(Protocol):
    def solve(self, board: Board, progress: Progress = ..., start: State = ...) -> Solution:
        """The best play from `start`, a state that waits for a move; by default the opening."""


# Making puzzles

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class Example(NamedTuple):
    title: str
    boards: tuple[Board, ...]


class Generator(Protocol):
    def generate(
        self, size: Size, seed: int, difficulty: Difficulty, progress: Progress = ...
    ) -> Board:
        """A solvable board. Raises InputError where the size, though legal, cannot hold one."""

    def examples(self) -> Sequence[Example]:
        """The examples menu. The first is what a visitor sees on arrival."""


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
    """One turn of the search: its frontier's cells, each with a number to show or -1."""

    cells: Mapping[int, int]
    caption: str


class Diagnosis(NamedTuple):
    """Why a board has no solution, and the smallest repair if the kind offers one."""

    message: str
    overlay: Overlay
    edits: Sequence[tuple[int, str]] = ()
    # The label of the button that makes the edits.
    offer: str = ""


class Explainer(Protocol):
    def overlays(self) -> Mapping[str, Callable[[Board, Solution], Overlay]]:
        """The overlays on offer, by label."""

    def search(self, board: Board, solution: Solution) -> Iterator[Wave]:
        """The search, from turn 0 until it ends."""

    def facts(self, board: Board, solution: Solution, cell: int) -> Sequence[str]:
        """Short phrases about one cell, beyond its coordinates and its symbol's label."""

    def diagnose(self, board: Board) -> Diagnosis:
        """Only asked of a board with no solution."""


# The modules of a kind's package. It lists them under this type, so that mypy checks each one.
Parts = tuple["Reader", Rules, Solver, Generator, Explainer, "Trials"]


class Kind:
    """One puzzle. Its parts are the modules of its package, each imported on first use."""

    def __init__(self, spec: Spec, package: str) -> None:
        self.spec = spec
        self._package = package

    def _part(self, module: str) -> object:
        return import_module(f"{self._package}.{module}")

    @cached_property
    def text(self) -> "Reader":
        return cast("Reader", self._part("text"))

    @cached_property
    def rules(self) -> Rules:
        return cast("Rules", self._part("rules"))

    @cached_property
    def solver(self) -> Solver:
        return cast("Solver", self._part("solver"))

    @cached_property
    def generator(self) -> Generator:
        return cast("Generator", self._part("generator"))

    @cached_property
    def explain(self) -> Explainer:
        return cast("Explainer", self._part("explain"))

    @cached_property
    def trials(self) -> "Trials":
        return cast("Trials", self._part("trials"))
