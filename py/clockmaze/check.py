"""Whether an answer is right and, if it is not, the evidence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import DIRECTIONS, Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Solution
from clockmaze.kinds import KINDS
from clockmaze.play import best_finish, first_lost_turn, first_stray_turn
from clockmaze.replay import game_of, is_pressed, last_step, steps
from clockmaze.words import counted, listed

_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
LOWER_CASE = "The judge wants capital letters, so it would not accept this as it stands."
MOST_QUOTED = 120
MOST_LINES_NAMED = 20


class Finding(NamedTuple):
    """The verdict on one board, and what to show as evidence."""

    right: bool
    reason: str
    # Legal moves to play, the turn to stop at, and the cell to mark (-1 for none).
    moves: str = ""
    turn: int = 0
    cell: int = -1


class Verdict(NamedTuple):
    right: bool
    # Starts with "Right" or "Wrong".
    message: str
    findings: tuple[Finding, ...]


def _brief(text: str) -> str:
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"


def _check_illegal_or_lost(board: Board, route: str, solution: Solution) -> Finding | None:
    game = game_of(board)
    step, turn = game.opening, 0
    try:
        for step in steps(game, route):
            turn += 1
            if step.outcome == "lost":
                cell = game.frame(step.state)[0]
                reason = f"the game is lost at turn {turn:,}: {step.caption}."
                return Finding(False, reason, route[:turn], turn, cell)
    except IllegalMoveError as error:
        reason = f"illegal at turn {turn + 1:,} ({route[turn]}): {error.rule}."
        if step.outcome == "won":
            extra = counted(len(route) - solution.score, "move")
            reason = f"{extra} too long. The game is won at turn {turn:,}, but the route goes on."
        return Finding(False, reason, route[:turn], turn, error.cell)
    return None


def _check_route(board: Board, route: str, solution: Solution) -> Finding:
    if finding := _check_illegal_or_lost(board, route, solution):
        return finding

    def wrong_at(turn: int, reason: str) -> Finding:
        game = game_of(board)
        step, _ = last_step(game, route[:turn])
        return Finding(False, reason, route, turn, game.frame(step.state)[0])

    length = len(route)
    short = f"the route stops short after {counted(length, 'move')}"
    rest = best_finish(board, route, solution)
    if solution.moves is None:
        return wrong_at(length, f"{short}. This board has no solution, so the answer is -1.")
    if rest is None:
        turn = first_lost_turn(board, route, solution)
        return wrong_at(turn, f"{short}, and from turn {turn:,} on it could no longer win.")
    if rest:
        return wrong_at(length, f"{short}; it needs at least {len(rest):,} more.")
    if length > solution.score:
        turn = first_stray_turn(board, route, solution)
        return wrong_at(
            turn,
            f"legal, but {counted(length - solution.score, 'move')} too long ({length:,} against "
            f"{solution.score:,}). Turn {turn:,} is the first to leave every best route.",
        )
    reason = f"a shortest route, of {counted(length, 'move')}."
    if KINDS[board.kind].spec.answer == "length":
        reason += f" The judge wants only the number, {length}."
    return Finding(True, reason, route, length)


def _check_number(board: Board, number: int, solution: Solution) -> Finding:
    kind = KINDS[board.kind]
    if solution.moves is None:
        if number == -1:
            return Finding(True, "this board has no solution.")
        return Finding(False, f"the answer is -1. {kind.explain.diagnose(board).message}")
    route = "".join(solution.moves)
    best = counted(solution.score, kind.spec.turn)
    if number < 0:
        reason = f"this board can be won. {_brief(route) or 'The empty route'} takes {best}."
    elif kind.spec.answer == "route":
        reason = "the judge wants the route itself, in the letters N, W, S and E, not a number."
    elif number > solution.score:
        reason = f"{number} is too many. The shorter route {_brief(route)} wins in {best}."
    elif number < solution.score:
        reason = f"no route wins in {number}. The best, such as {_brief(route)}, takes {best}."
    else:
        return Finding(True, f"the best route takes {best}.", route, len(route))
    return Finding(False, reason, route, len(route))


def _check_steered(board: Board, answer: str, solution: Solution) -> Finding:
    if _NUMBER.fullmatch(answer):
        return _check_number(board, int(answer), solution)
    stray = re.search(rf"[^{DIRECTIONS}{DIRECTIONS.lower()}\s]", answer)
    if not stray:
        return _check_route(board, "".join(answer.split()).upper(), solution)
    words = answer.split()
    if all(map(_NUMBER.fullmatch, words)):
        fault = f"that is {len(words):,} numbers, for one board."
    elif _NUMBER.search(answer) and stray.start() == 0:
        fault = f"{_brief(answer)!r} is not a whole number alone."
    else:
        fault = f"{stray[0]!r}, at character {stray.start() + 1:,}, is not a move."
    number = "one number" if KINDS[board.kind].spec.answer == "length" else "-1"
    return Finding(
        False, f"{fault} An answer is {number}, or a route in the letters N, W, S and E."
    )


def _check_press(board: Board, answer: str, solution: Solution) -> Finding:
    words = answer.split()
    if len(words) != 3 or not all(map(_NUMBER.fullmatch, words)):
        return Finding(False, "an answer is three numbers: the row and column, then the score.")
    row, column, claimed = map(int, words)
    scores = solution.scores or ()
    winner = scores.index(solution.score)
    best = f"The best is {board.name(winner)}, which scores {solution.score}."
    if (column, row) == divmod(winner, board.width) and row != column:
        best += " Are the row and the column swapped?"
    elif (row - 1, column - 1) == divmod(winner, board.width):
        best += " Rows and columns count from 0."
    if not (0 <= row < board.height and 0 <= column < board.width):
        return Finding(False, f"there is no button at ({row}, {column}). {best}")

    cell = row * board.width + column
    reason = f"{board.name(cell)} scores {scores[cell]}"
    if claimed != scores[cell]:
        reason += f", not {claimed}"
    if cell == winner:
        reason += ". It is the best button."
    elif scores[cell] == solution.score:
        reason += f". It ties with {board.name(winner)}, which comes first in reading order."
    else:
        reason += f". {best}"
    right = cell == winner and claimed == solution.score
    return Finding(right, reason, f"{row} {column}", 0, -1 if right else cell)


def _check_board(board: Board, answer: str, solution: Solution) -> Finding:
    if not answer and solution.output:
        return Finding(False, "the answer is missing.")
    return (_check_press if is_pressed(board) else _check_steered)(board, answer, solution)


def _share_out(answer: str, solutions: Sequence[Solution]) -> tuple[list[str], list[str]]:
    """Each board's part of the answer, and whatever is left over."""
    if len(solutions) == 1:
        return [answer.strip()], []
    pieces = [line.strip() for line in answer.splitlines() if line.strip()]
    wanted = [len(solution.output.splitlines()) for solution in solutions]
    words = [len(solution.output.split()) for solution in solutions]
    if len(pieces) != sum(wanted) and len(answer.split()) == sum(words):
        pieces, wanted = answer.split(), words
    rest = iter(pieces)
    return [" ".join(next(rest, "") for _ in range(count)).strip() for count in wanted], list(rest)


def _summary(findings: Sequence[Finding], solutions: Sequence[Solution]) -> str:
    wrong = [index for index, finding in enumerate(findings) if not finding.right]
    if len(findings) == 1:
        return findings[0].reason
    if not wrong:
        return f"all {len(findings):,} answers agree."
    first_lines = [1]
    for solution in solutions:
        first_lines.append(first_lines[-1] + solution.output.count("\n") + 1)
    lines = [str(first_lines[index]) for index in wrong[:MOST_LINES_NAMED]]
    if len(wrong) > MOST_LINES_NAMED:
        lines.append(f"{len(wrong) - MOST_LINES_NAMED:,} more")
    differ = f"line {lines[0]} differs" if len(wrong) == 1 else f"lines {listed(lines)} differ"
    return f"{differ}. Board {wrong[0] + 1} of {len(findings):,}: {findings[wrong[0]].reason}"


def check(boards: Sequence[Board], solutions: Sequence[Solution], answer: str) -> Verdict:
    """Judge a program's output, forgiving spacing and letter case."""
    parts, surplus = _share_out(answer.removeprefix("\ufeff").replace("\u2212", "-"), solutions)
    findings = tuple(map(_check_board, boards, parts, solutions))
    right = not surplus and all(finding.right for finding in findings)
    message = _summary(findings, solutions)
    if surplus:
        message = f"{counted(len(surplus), 'line')} too many. Apart from that, {message}"
    if any(
        part != part.upper() and re.fullmatch(rf"[{DIRECTIONS}\s]+", part.upper()) for part in parts
    ):
        message += f" {LOWER_CASE}"
    return Verdict(right, f"{'Right' if right else 'Wrong'}: {message}", findings)
