"""Playing moves through a kind's rules."""

import re
from collections.abc import Iterable, Iterator, Sequence

from clockmaze.board import DIRECTIONS, Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Game, Solution, Step
from clockmaze.kinds import KINDS

MOVES_PER_BOOKMARK = 1000


def game_of(board: Board) -> Game:
    return KINDS[board.kind].rules.game(board)


def is_pressed(board: Board) -> bool:
    """Whether the board is played by one press, as against steered along a route."""
    return KINDS[board.kind].spec.answer == "press"


def moves_in(board: Board, text: str) -> Sequence[str]:
    """The moves that a route or a press spells. Raises IllegalMoveError if it is neither."""
    pressed = is_pressed(board)
    if not re.fullmatch(r"([0-9]{1,9} [0-9]{1,9})?" if pressed else f"[{DIRECTIONS}]*", text):
        raise IllegalMoveError("those are not moves of this puzzle", -1)
    return (text,) if pressed and text else text


def steps(game: Game, moves: Iterable[str], start: Step | None = None) -> Iterator[Step]:
    """Every step after `start` (by default the opening). Raises IllegalMoveError at a bad move."""
    step = start or game.opening
    for move in moves:
        if step.outcome != "open":
            raise IllegalMoveError("the game is already over", game.frame(step.state)[0])
        while True:
            step = game.step(step.state, move)
            yield step
            if step.outcome != "running":
                break


def last_step(game: Game, moves: Sequence[str], start: Step | None = None) -> tuple[Step, int]:
    """Where the moves lead, and the number of turns that they take."""
    step, turns = start or game.opening, 0
    for turns, step in enumerate(steps(game, moves, start), 1):  # noqa: B007
        pass
    return step, turns


class Bookmarks:
    """Steps along a route, kept so that the next route is played only from where it differs."""

    def __init__(self, board: Board) -> None:
        self.board, self.game = board, game_of(board)
        # Each stretch of moves, and the step that it ends on.
        self._marks: list[tuple[Sequence[str], Step]] = []

    def step_after(self, moves: Sequence[str]) -> Step:
        step, marks = self.game.opening, self._marks
        for number, first in enumerate(range(0, len(moves), MOVES_PER_BOOKMARK)):
            stretch = moves[first : first + MOVES_PER_BOOKMARK]
            if len(stretch) < MOVES_PER_BOOKMARK:
                return last_step(self.game, stretch, step)[0]
            if number == len(marks) or marks[number][0] != stretch:
                marks[number:] = [(stretch, last_step(self.game, stretch, step)[0])]
            step = marks[number][1]
        return step


def verify(board: Board, solution: Solution) -> None:
    """Hold a solver's answer against the rules, so that a fault in one never reaches a user."""
    if solution.moves is None:
        return
    game = game_of(board)
    end, turns = last_step(game, solution.moves)
    if end.outcome not in ("won", "over") or game.score(end.state, turns) != solution.score:
        raise RuntimeError(
            f"the {board.kind} solver and its rules disagree; please report this board"
        )
