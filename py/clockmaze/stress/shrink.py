"""From a failing input to the smallest one that we can find."""

from collections.abc import Callable, Iterable
from itertools import islice

from clockmaze.core.rng import Rng
from clockmaze.stress.judge import Ask, Attempt, Script, binding, trimmed
from clockmaze.stress.plan import Boards, Trials, Weight, cuts
from clockmaze.stress.sizes import SizeGuard

# These count as one failure, since reading outside an array can give either.
MISTAKES = {"wrong", "crash"}
# Cutting down a large board may use this much of the budget before small ones get their turn.
CUTTING_SHARE = 0.4
SEARCHING_SHARE = 0.8


class Shrinker:
    """`best` is always a failure that has been seen, so the work can be dropped at any point.

    `spent` gives the fraction of the budget that is gone. No run gets more than `patience` seconds.
    """

    def __init__(
        self,
        trials: Trials,
        failure: Attempt,
        patience: float,
        spent: Callable[[], float],
        *,
        any_size: bool = False,
    ) -> None:
        self.best = self._current = failure
        self._trials = trials
        self._patience = patience
        self._spent = spent
        self._verdicts = MISTAKES if failure.verdict in MISTAKES else {failure.verdict}
        self._tried = {failure.case.boards}
        fixed = trials.FIXED_SIZE
        self._guard = SizeGuard(fixed, failure, patience) if fixed and not any_size else None

    def run(self, rng: Rng, hints: Iterable[Boards] = ()) -> Script[None]:
        """`hints` are smaller inputs that are likely to fail."""
        for boards in hints:
            yield from self._improve(boards)
        yield from self._cut(CUTTING_SHARE)
        if not self._is_small():
            yield from self._search(self._trials.small_inputs(rng))
        yield from self._cut(1)
        if self._current is not self.best:
            # It timed out under a short limit, so confirm that with the whole limit.
            attempt = yield Ask(self._current.case.boards)
            if attempt.verdict == "time":
                self.best = attempt

    def _weight(self, boards: Boards) -> Weight:
        weights = [self._trials.weight(board) for board in boards]
        return Weight(sum(each.area for each in weights), sum(each.clutter for each in weights))

    def _is_small(self) -> bool:
        return self._weight(self._current.case.boards).area <= self._trials.SMALL_AREA

    def _goes_on(self, share: float) -> bool:
        """Running into a limit takes long, so such a failure is left at one small board."""
        is_plain = self._is_small() and len(self._current.case.boards) == 1
        return self._spent() < share and (self._verdicts is MISTAKES or not is_plain)

    def _adopt(self, failure: Attempt) -> None:
        self._current = failure
        if failure.verdict != "time":
            self.best = failure

    def _failure_on(self, boards: Boards) -> Script[Attempt | None]:
        if boards in self._tried or not all(map(self._trials.admits, boards)):
            return None
        self._tried.add(boards)
        guard = None if binding(boards[0]) else self._guard
        if guard and not (yield from guard.allows(boards[0])):
            return None
        attempt = yield Ask(boards, self._patience)
        if attempt.verdict not in self._verdicts:
            return None
        return attempt if not guard or (yield from guard.confirms(attempt)) else None

    def _improve(self, boards: Boards) -> Script[bool]:
        if self._weight(boards) >= self._weight(self._current.case.boards):
            return False
        failure = yield from self._failure_on(boards)
        if failure:
            self._adopt(failure)
        return failure is not None

    def _cut(self, share: float) -> Script[None]:
        """Drop and simplify boards until nothing helps."""
        before = None
        while before is not self._current and self._goes_on(share):
            before = self._current
            yield from self._drop_boards()
            for index in range(len(self._current.case.boards)):
                yield from self._simplify(index, share)

    def _drop_boards(self) -> Script[None]:
        boards = self._current.case.boards
        for fewer in _selections(self._current):
            if not self._goes_on(1):
                return
            if len(fewer) < len(boards) and (yield from self._improve(fewer)):
                yield from self._drop_boards()
                return

    def _simplify(self, index: int, share: float) -> Script[None]:
        """One pass over a board's candidates, which keeps its place when the board changes."""
        place = 0
        while True:
            boards = self._current.case.boards
            for board in islice(self._trials.simpler(boards[index]), place, None):
                if not self._goes_on(share):
                    return
                if (yield from self._improve((*boards[:index], board, *boards[index + 1 :]))):
                    # After a cut in size, bold cuts are worth trying again.
                    if len(board.symbols()) != len(boards[index].symbols()):
                        place = 0
                    break
                place += 1
            else:
                return

    def _search(self, inputs: Iterable[Boards]) -> Script[None]:
        """Look for the failure afresh, since a large board's cause may not survive cutting."""
        for boards in inputs:
            if self._is_small() or self._spent() >= SEARCHING_SHARE:
                return
            failure = yield from self._failure_on(boards)
            if failure:
                rival = Shrinker(self._trials, failure, self._patience, self._spent)
                rival._guard = self._guard
                yield from rival._cut(1)
                found = rival._current
                if self._weight(found.case.boards) < self._weight(self._current.case.boards):
                    self._adopt(found)


def _selections(failure: Attempt) -> Iterable[Boards]:
    """Fewer of a failure's boards: first those at and before the first wrong line."""
    boards = failure.case.boards
    lines = [*trimmed(failure.run.stdout).split("\n"), *[""] * len(boards)]
    answers = zip(failure.case.solutions, lines, strict=False)
    wrong = (at for at, (solution, line) in enumerate(answers) if solution.output != line.strip())
    first = next(wrong, 0)
    for start in (first, first - 1, 0):
        yield boards[max(start, 0) : first + 1]
    for start, stop in cuts(len(boards), 1):
        yield boards[:start] + boards[stop:]
