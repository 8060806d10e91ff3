"""Whether a whole output is right: shares it out among the boards, and sums up their findings."""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.kind import kind_of
from clockmaze.core.results import Finding, Solution
from clockmaze.core.words import counted, listed

LOWER_CASE = "The judge wants capital letters, so it would not accept this as it stands."
MOST_LINES_NAMED = 20


class Verdict(NamedTuple):
    right: bool
    # Starts with "Right" or "Wrong".
    message: str
    findings: tuple[Finding, ...]


def _check_board(board: Board, answer: str, solution: Solution) -> Finding:
    if not answer and solution.output:
        return Finding(False, "the answer is missing.")
    return kind_of(board).judge.check(board, answer, solution)


def _is_in_small_letters(board: Board, answer: str) -> bool:
    return kind_of(board).judge.route_in(answer) not in (None, "".join(answer.split()))


def share_out(answer: str, solutions: Sequence[Solution]) -> tuple[list[str], list[str]]:
    """Each board's part of the answer, and whatever is left over."""
    answer = answer.removeprefix("\ufeff").replace("\u2212", "-")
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
    parts, surplus = share_out(answer, solutions)
    findings = tuple(map(_check_board, boards, parts, solutions))
    right = not surplus and all(finding.right for finding in findings)
    message = _summary(findings, solutions)
    if surplus:
        message = f"{counted(len(surplus), 'line')} too many. Apart from that, {message}"
    if any(map(_is_in_small_letters, boards, parts)):
        message += f" {LOWER_CASE}"
    return Verdict(right, f"{'Right' if right else 'Wrong'}: {message}", findings)
