"""Telling a mistake from the fair assumption that a board has the judge's size.

A failure on a board of another size counts in two cases:

- The program gets a plain board of that size right, and fails on a twin: the same board set
  into one of the judge's size.
- The program gets no plain board right even at the judge's size, and goes wrong in just the same
  ways at both sizes.
"""

import re

from clockmaze.core.board import Board
from clockmaze.stress.judge import UNFINISHED, Ask, Attempt, Script
from clockmaze.stress.plan import FixedSize

PASSED = "passed"
# A program that copes with none of so many sizes is not tried on more.
MOST_SIZES_REFUSED = 6


def symptom(attempt: Attempt) -> str:
    """How a run ended, in terms that do not depend on the board's size."""
    if attempt.verdict == "crash":
        stderr = attempt.run.stderr.strip()
        places = re.findall(r"line \d+", stderr)
        error = re.findall(r"\w*(?:Error|Exception)\b", stderr.rpartition("\n")[2])
        return " ".join(["crash", attempt.run.ending, *places[-1:], *error[:1]])
    if attempt.verdict == "wrong":
        actual = attempt.answer.strip()
        marks = set(re.sub(r"\d", "0", re.sub(r"[^\W\d]", "a", actual))) - set(" ,")
        rambling = len(actual) > 8 * len(attempt.case.expected) + 30
        return f"wrong {sorted(marks)} {rambling}"
    return attempt.verdict


def failing_twin(fixed: FixedSize, board: Board, patience: float) -> Script[Attempt | None]:
    for twin in fixed.twins(board):
        attempt = yield Ask((twin,), patience)
        if not attempt.passed:
            return attempt
    return None


class SizeGuard:
    """Vouches for smaller boards while a failure at the judge's size is being shrunk."""

    def __init__(self, fixed: FixedSize, original: Attempt, patience: float) -> None:
        self._fixed = fixed
        self._original = original
        self._patience = patience
        self._symptoms: dict[tuple[int, int], set[str]] = {}
        self._refused: set[tuple[int, int]] = set()
        self._copes = False

    def allows(self, board: Board) -> Script[bool]:
        """Whether a failure at this board's size could count."""
        if not self._copes and len(self._refused) >= MOST_SIZES_REFUSED:
            return False
        here = yield from self._on_controls(board)
        if PASSED in here or here == (yield from self._on_controls(self._original.case.boards[0])):
            self._copes = True
            return True
        self._refused.add((board.height, board.width))
        return False

    def confirms(self, failure: Attempt) -> Script[bool]:
        """Whether a failure, at a size that is allowed, shows a mistake."""
        board = failure.case.boards[0]
        here = yield from self._on_controls(board)
        if PASSED not in here:
            return symptom(failure) in here | {symptom(self._original)}
        if not self._fixed.twins(board):
            return True
        twin = yield from failing_twin(self._fixed, board, self._patience)
        return twin is not None and (twin.verdict in UNFINISHED) == (failure.verdict in UNFINISHED)

    def _on_controls(self, like: Board) -> Script[set[str]]:
        size = like.height, like.width
        if size not in self._symptoms:
            symptoms = set()
            for control in self._fixed.controls(like):
                attempt = yield Ask((control,), self._patience)
                symptoms.add(symptom(attempt))
                if attempt.verdict in (PASSED, "time"):
                    break
            self._symptoms[size] = symptoms
        return self._symptoms[size]
