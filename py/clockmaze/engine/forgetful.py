"""A search whose visited set holds too little, and so takes a new state for one it has seen."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from clockmaze.core.results import State
from clockmaze.core.rules import Rules
from clockmaze.engine.trace import MOST_TRACED, Trace

# What goes in the visited set for a state that is reached at some cost.
Key = Callable[[State, int], Hashable]


class Habits(NamedTuple):
    """Choices that make no difference to a right search, but do to one that forgets."""

    # Whether a state is tested for a win before it is looked up in the visited set.
    wins_early: bool = True
    # Whether the first state goes in the visited set.
    marks_start: bool = True


class ForgetfulSearch(Trace):
    """It tries `rules.moves` in order. `first_dropped` says which state it should have kept."""

    def __init__(
        self, rules: Rules, key: Key, habits: Habits, most_states: int = MOST_TRACED
    ) -> None:
        self._key = key
        self._wins_early = habits.wins_early
        super().__init__(rules, (), most_states)
        if not habits.marks_start:
            self._kept.clear()

    def key(self, state: State, cost: int = 0) -> Hashable:
        # A win that is never looked up is as good as one with a key of its own.
        is_exempt = self._wins_early and self.rules.won(state)
        return is_exempt, state if is_exempt else self._key(state, cost)
