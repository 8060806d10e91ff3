"""A search whose visited set holds too little, and so takes a new state for one it has seen."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from clockmaze.core.results import Route, State
from clockmaze.core.rules import Rules
from clockmaze.core.stops import Stop

# What goes in the visited set for a state that is reached at some cost.
Key = Callable[[State, int], Hashable]


class Visit(NamedTuple):
    state: State
    cost: int
    moves: str


class Dropped(NamedTuple):
    """A visit that was needed, and the earlier one that it was taken for."""

    needed: Visit
    earlier: Visit


def fields_of(state: State) -> Sequence[str]:
    """The names of a named tuple's or a dataclass's fields. A plain tuple's are its indices."""
    named = getattr(state, "_fields", None) or getattr(state, "__dataclass_fields__", None)
    return [*(named or map(str, range(len(state) if isinstance(state, tuple) else 0)))]


def without(field: str) -> Key:
    """The key that leaves out one of `fields_of` a state."""

    def key(state: State, _cost: int) -> Hashable:
        names = fields_of(state)
        if isinstance(state, tuple):
            at = names.index(field) if field in names else len(state)
            return state[:at] + state[at + 1 :]
        return tuple(getattr(state, name) for name in names if name != field)

    return key


class ForgetfulSearch:
    """Cheapest first, trying `rules.moves` in order. `route` is the win that it finds.

    Programs test for a win either as they make a state (`wins_early`), or only once it has got
    past the visited set.
    """

    def __init__(self, rules: Rules, key: Key, *, wins_early: bool = True) -> None:
        self._rules = rules
        self._key = key
        # For each key, the first visit that had it.
        self.visited: dict[Hashable, Visit] = {}
        self.route = self._search(wins_early=wins_early)

    def _search(self, *, wins_early: bool) -> Route:
        rules, key, visited = self._rules, self._key, self.visited
        queue, pushed = [(0, 0, rules.start(), "")], 0
        while queue:
            cost, _, state, moves = heappop(queue)
            known = key(state, cost)
            if (wins_early or known not in visited) and rules.won(state):
                return Route(moves, cost)
            if known in visited:
                continue
            visited[known] = Visit(state, cost, moves)
            for move in rules.moves:
                if not isinstance(after := rules.step(state, move), Stop):
                    pushed += 1
                    heappush(queue, (cost + rules.cost(state, move), pushed, after, moves + move))
        return Route(None)

    def dropped(self, best: Sequence[str]) -> Dropped | None:
        """The first state on a best route that this search threw away, if it threw one away."""
        visit = Visit(self._rules.start(), 0, "")
        for move in best:
            cost = visit.cost + self._rules.cost(visit.state, move)
            visit = Visit(self._rules.step(visit.state, move), cost, visit.moves + move)
            earlier = self.visited.get(self._key(visit.state, cost))
            if earlier and earlier.state != visit.state:
                return Dropped(visit, earlier)
        return None
