"""Judging one run as the puzzle's own judge would."""

import math
from collections.abc import Generator
from typing import Literal, NamedTuple, TypeVar

from clockmaze.board import DIRECTIONS, Board
from clockmaze.check import check
from clockmaze.kind import Solution
from clockmaze.kinds import KINDS
from clockmaze.solving import solve_board
from clockmaze.stress.runs import Run
from clockmaze.trial import Boards

T = TypeVar("T")

Verdict = Literal["passed", "wrong", "crash", "time", "output", "memory", "browser-limit"]
# These say that the program did not finish here, not that it is wrong.
UNFINISHED: tuple[Verdict, ...] = ("time", "browser-limit")
HEAVY_ALLOWANCE = 3


class Case(NamedTuple):
    boards: Boards
    solutions: tuple[Solution, ...]

    @property
    def input(self) -> str:
        return "".join(KINDS[board.kind].spec.write(board) for board in self.boards)

    @property
    def expected(self) -> str:
        return "\n".join(solution.output for solution in self.solutions)


class Attempt(NamedTuple):
    case: Case
    run: Run
    verdict: Verdict

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"


class Ask(NamedTuple):
    """A wish to try the program on some boards, perhaps with less than the whole time limit."""

    boards: Boards
    patience: float = math.inf


# A procedure that pauses whenever it needs the program run, and in the end returns a T.
Script = Generator[Ask, Attempt, T]


def case_of(boards: Boards) -> Case:
    return Case(boards, tuple(map(solve_board, boards)))


def binding(board: Board) -> bool:
    """Whether a right program must cope with a board of this size."""
    kind = KINDS[board.kind]
    return kind.trials.FIXED_SIZE is None or (board.height, board.width) == kind.spec.grid.judge


def allowance(boards: Boards) -> float:
    """How many times the time limit these boards get."""
    return KINDS[boards[0].kind].trials.allowance(boards)


def is_heavy(boards: Boards) -> bool:
    return allowance(boards) >= HEAVY_ALLOWANCE


def trimmed(output: str) -> str:
    """The output less what a judge forgives: whitespace at the end of lines, and of the whole."""
    return "\n".join(line.rstrip(" \t\r") for line in output.split("\n")).rstrip("\n")


def judge(case: Case, run: Run) -> Attempt:
    if run.status != "ok":
        return Attempt(case, run, run.status)
    actual = trimmed(run.stdout)
    right = actual == case.expected or _is_another_route(case, actual)
    return Attempt(case, run, "passed" if right else "wrong")


def _is_another_route(case: Case, actual: str) -> bool:
    return (
        KINDS[case.boards[0].kind].spec.answer == "route"
        and len(actual) == len(case.expected)
        and set(actual) <= set(DIRECTIONS)
        and check(case.boards, case.solutions, actual).right
    )
