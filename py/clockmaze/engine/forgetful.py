"""A search whose visited set holds too little, and so takes a new state for one it has seen."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from clockmaze.core.results import Route, State
from clockmaze.core.rules import Rules
from clockmaze.engine.search import best_route
from clockmaze.engine.trace import MOST_TRACED, Trace, Visit


class Habits(NamedTuple):
    """Choices that make no difference to a right search, but can to a forgetful one."""

    # Whether a win counts as soon as it is reached, before the visited set is consulted.
    wins_early: bool = True
    # Whether the first state is put in the visited set.
    marks_start: bool = True


USUAL_HABITS = Habits()


class ForgetfulSearch(Trace):
    """It tries `rules.moves` in order, and remembers only `rules.visited_key` of each state."""

    def __init__(
        self, rules: Any, habits: Habits = USUAL_HABITS, most_states: int = MOST_TRACED
    ) -> None:
        self._key = rules.visited_key
        self._wins_early = habits.wins_early
        # Whether two states of one cost shared a key. If not, any order of moves does as well.
        self.order_mattered = False
        super().__init__(rules, (), most_states)
        if not habits.marks_start:
            self._kept.clear()

    def key(self, state: State, cost: int = 0) -> Hashable:
        # A win that is never looked up is as good as one with a key of its own.
        is_exempt = self._wins_early and self.rules.won(state)
        return is_exempt, state if is_exempt else self._key(state, cost)

    def drop(self, visit: Visit, kept: Visit) -> None:
        self.order_mattered |= visit.cost == kept.cost and visit.state != kept.state


def route_found(rules: Rules) -> Route:
    """The best route, unless these rules are a misreading with a visited set of its own."""
    return ForgetfulSearch(rules).route() if hasattr(rules, "visited_key") else best_route(rules)
