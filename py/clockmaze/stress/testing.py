"""Going through the tests, up to the first failure."""

import math
from collections.abc import Iterable

from clockmaze.core.spec import Size
from clockmaze.stress.judge import UNFINISHED, Ask, Attempt, Script, binding, is_heavy, untidiness
from clockmaze.stress.plan import Boards, Trials
from clockmaze.stress.runs import Settings
from clockmaze.stress.sizes import failing_twin

# Compiled programs stay well under this on every input, and plain Python goes well over.
QUICK_SECONDS = 1.0


def _size(boards: Boards) -> Size:
    return Size(boards[0].height, boards[0].width)


class Tally:
    """Runs the tests and keeps what they showed."""

    def __init__(self, trials: Trials, total: int, settings: Settings) -> None:
        self._trials = trials
        self._time_limit = settings.time_limit
        self._may_excuse = not settings.slow_fails
        self.total = total
        self.reached = 0
        self.passed = 0
        # How long each run that passed took.
        self.seconds: list[float] = []
        self.failure: Attempt | None = None
        # The first run that met the time limit, or a limit of the browser.
        self.unfinished: Attempt | None = None
        self.runs_after_unfinished = 0
        # The first time-out, if the program then finished that input on a second try.
        self.reprieved: Attempt | None = None
        # The first failure at a size that the judge never gives.
        self.off_size: Attempt | None = None
        # Whether the program has shown that it does not count on the judge's size.
        self.any_size = False
        # The first run that did not pass at one of the judge's two sizes, if the other may save it.
        self.set_aside: Attempt | None = None
        self.sizes_passed: set[Size] = set()
        # The first heavy input that a browser had no time for, and how many are skipped with it.
        self.too_heavy: Attempt | None = None
        self.excused = 0
        # What a strict judge would reject in the output of runs that passed.
        self.untidy: set[str] = set()
        # After an unfinished run, only boards up to this area are tried.
        self._ceiling = math.inf

    def patience(self) -> float:
        """Ample time for an input that is no harder than those that passed."""
        failed = [self.failure.run.seconds] if self.failure else []
        return 1 + 3 * max(self.seconds + failed, default=self._time_limit)

    def is_quick_and_right(self) -> bool:
        hindered = self.failure or self.unfinished or self.excused
        return not hindered and max(self.seconds, default=0) < QUICK_SECONDS

    def run(self, tests: Iterable[Boards]) -> Script[None]:
        for boards in tests:
            self.reached += 1
            area = max(self._trials.weight(board).area for board in boards)
            is_set_aside = self.set_aside and _size(self.set_aside.case.boards) == _size(boards)
            if area > self._ceiling or is_set_aside:
                continue
            if self._may_excuse and is_heavy(boards) and not self.unfinished:
                yield from self._try_heavy(boards, area)
            elif self.any_size or binding(boards[0]):
                hurried = max(1, self._time_limit / 4) if self.unfinished else math.inf
                self._record((yield from self._try(Ask(boards, hurried))), area)
            elif not self.off_size:
                yield from self._try_off_size(boards, area)
            if self.failure or self._ceiling < self._trials.SMALL_AREA / 3:
                return
        is_saved = self.excused or self.unfinished or self.sizes_passed & self._other_sizes()
        if self.set_aside and not is_saved:
            self._record(self.set_aside, 0)

    def _other_sizes(self) -> set[Size]:
        aside = {_size(self.set_aside.case.boards)} if self.set_aside else set()
        return {*self._trials.judge_sizes} - aside

    def _may_set_aside(self, boards: Boards) -> bool:
        return bool(self._trials.OTHER_SIZE) and binding(boards[0]) and not self.set_aside

    def _failure_at_both(self, first: Attempt, second: Attempt) -> Attempt:
        """The one to go by. A run with no answer may have been at the program's own size."""
        return max(
            (first, second),
            key=lambda each: (
                each.verdict in UNFINISHED,
                _size(each.case.boards) in self.sizes_passed,
                each.verdict == "wrong",
            ),
        )

    def _try(self, ask: Ask) -> Script[Attempt]:
        """The first time-out gets a second try, since the machine may only have been busy."""
        attempt = yield ask
        if self.unfinished:
            self.runs_after_unfinished += 1
        elif attempt.verdict == "time" and not self.reprieved:
            # If the user stops the second try, the first still stands.
            self.unfinished = attempt if binding(ask.boards[0]) else None
            again = yield ask
            self.unfinished = None
            if again.verdict != "time":
                self.reprieved = attempt
            return again
        return attempt

    def _record(self, attempt: Attempt, area: int) -> None:
        boards = attempt.case.boards
        if not attempt.passed and self._may_set_aside(boards):
            self.set_aside = attempt
            return
        if not attempt.passed and self.set_aside and binding(boards[0]):
            attempt, self.set_aside = self._failure_at_both(self.set_aside, attempt), None
        if attempt.passed:
            self.sizes_passed.add(_size(boards))
            self.passed += 1
            self.seconds.append(attempt.run.seconds)
            self.untidy |= untidiness(attempt)
        elif attempt.verdict in UNFINISHED:
            self.unfinished = self.unfinished or attempt
            self._ceiling = area / 2
        else:
            self.failure = attempt

    def _try_heavy(self, boards: Boards, area: int) -> Script[None]:
        """It gets one time limit: its whole allowance could keep a browser busy for minutes."""
        attempt = None if self.excused else (yield Ask(boards, self._time_limit))
        if attempt and (attempt.verdict != "time" or self._may_set_aside(boards)):
            self._record(attempt, area)
        else:
            self.too_heavy = self.too_heavy or attempt
            self.excused += 1

    def _try_off_size(self, boards: Boards, area: int) -> Script[None]:
        attempt = yield from self._try(Ask(boards, self.patience()))
        if attempt.passed:
            self._record(attempt, area)
            return
        self.off_size = attempt
        fixed = self._trials.FIXED_SIZE
        if fixed and not (self.unfinished and attempt.verdict in UNFINISHED):
            twin = yield from failing_twin(fixed, boards[0], math.inf)
            if twin:
                self._record(twin, self._trials.weight(twin.case.boards[0]).area)
