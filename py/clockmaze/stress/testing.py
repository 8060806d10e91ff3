"""Going through the tests, up to the first failure."""

import math
from collections.abc import Iterable

from clockmaze.stress.judge import UNFINISHED, Ask, Attempt, Script, binding, is_heavy
from clockmaze.stress.plan import Boards, Trials
from clockmaze.stress.runs import Settings
from clockmaze.stress.sizes import failing_twin

# Compiled programs stay well under this on every input, and plain Python goes well over.
QUICK_SECONDS = 1.0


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
        # The first failure at a size that the judge never gives.
        self.off_size: Attempt | None = None
        # Heavy inputs that a browser had no time for. After the first, the rest are not tried.
        self.excused = 0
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
            if area > self._ceiling:
                continue
            if self._may_excuse and is_heavy(boards) and not self.unfinished:
                yield from self._try_heavy(boards, area)
            elif binding(boards[0]):
                hurried = max(1, self._time_limit / 4) if self.unfinished else math.inf
                self._record((yield Ask(boards, hurried)), area)
            elif not self.off_size:
                yield from self._try_off_size(boards, area)
            if self.failure or self._ceiling < self._trials.SMALL_AREA / 3:
                return

    def _record(self, attempt: Attempt, area: int) -> None:
        if attempt.passed:
            self.passed += 1
            self.seconds.append(attempt.run.seconds)
        elif attempt.verdict in UNFINISHED:
            self.unfinished = self.unfinished or attempt
            self._ceiling = area / 2
        else:
            self.failure = attempt

    def _try_heavy(self, boards: Boards, area: int) -> Script[None]:
        """With its whole allowance, plain Python in a browser would be silent for minutes."""
        attempt = None if self.excused else (yield Ask(boards, self._time_limit))
        if attempt and attempt.verdict != "time":
            self._record(attempt, area)
        else:
            self.excused += 1

    def _try_off_size(self, boards: Boards, area: int) -> Script[None]:
        attempt = yield Ask(boards, self.patience())
        if attempt.passed:
            self._record(attempt, area)
            return
        self.off_size = attempt
        fixed = self._trials.FIXED_SIZE
        if fixed and not (self.unfinished and attempt.verdict in UNFINISHED):
            twin = yield from failing_twin(fixed, boards[0], math.inf)
            if twin:
                self._record(twin, self._trials.weight(twin.case.boards[0]).area)
