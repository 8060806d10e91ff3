"""A search whose visited set holds too little, and so takes a new state for one it has seen."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from clockmaze.core.grid import is_cell
from clockmaze.core.results import Route, State
from clockmaze.core.rules import Rules
from clockmaze.core.stops import Stop
from clockmaze.engine.budget import MOST_STATES, Budget

# What goes in the visited set for a state that is reached at some cost.
Key = Callable[[State, int], Hashable]


class Habits(NamedTuple):
    """Choices that make no difference to a right search, but do to one that forgets."""

    # Whether a state is tested for a win before it is looked up in the visited set.
    wins_early: bool = True
    # Whether the first state goes in the visited set.
    marks_start: bool = True


class Visit(NamedTuple):
    state: State
    cost: int
    moves: str


class Dropped(NamedTuple):
    """A visit that was needed, and the earlier one that it was taken for."""

    needed: Visit
    earlier: Visit


def fields_of(state: State) -> list[str]:
    """The names of a named tuple's or a dataclass's fields. A plain tuple's are its indices."""
    if named := getattr(state, "_fields", None) or getattr(state, "__dataclass_fields__", None):
        return list(named)
    is_plain = isinstance(state, tuple) and not is_cell(state)
    return [str(index) for index in range(len(state))] if is_plain else []


def without(field: str, like: State) -> Key:
    """The key that leaves out one of `fields_of(like)`."""
    names = fields_of(like)
    at = names.index(field)
    if isinstance(like, tuple):
        return lambda state, _cost: (state[:at], state[at + 1 :])
    return lambda state, _cost: tuple(getattr(state, name) for name in names if name != field)


class ForgetfulSearch:
    """Cheapest first, trying `rules.moves` in order. `route` is the win that it finds.

    Raises GaveUpError past `most_states`.
    """

    def __init__(
        self, rules: Rules, key: Key, habits: Habits | None = None, most_states: int = MOST_STATES
    ) -> None:
        self._rules = rules
        self._key = key
        # For each key, the first visit that had it, in the order of the search.
        self.visited: dict[Hashable, Visit] = {}
        self.route = self._search(habits or Habits(), most_states)

    def _search(self, habits: Habits, most_states: int) -> Route:
        rules, key, visited = self._rules, self._key, self.visited
        step, won, cost_of, letters = rules.step, rules.won, rules.cost, rules.moves
        start = rules.start()
        queue, pushed = [(0, 0, key(start, 0), start, "")], 0
        while queue:
            cost, _, known, state, moves = heappop(queue)
            if (habits.wins_early or known not in visited) and won(state):
                return Route(moves, cost)
            if known in visited:
                continue
            if moves or habits.marks_start:
                visited[known] = Visit(state, cost, moves)
            if len(visited) > most_states:
                raise Budget.gave_up(f"its limit of {most_states:,} states")
            for move in letters:
                if not isinstance(after := step(state, move), Stop):
                    total, pushed = cost + cost_of(state, move), pushed + 1
                    if (known := key(after, total)) not in visited or won(after):
                        heappush(queue, (total, pushed, known, after, moves + move))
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
