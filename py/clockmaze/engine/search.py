"""The search that serves every kind: breadth-first, or cheapest-first where moves have costs."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from clockmaze.core.game import Game
from clockmaze.core.mistakes import require_hashable, unrepeatable
from clockmaze.core.results import TOO_MANY_ROUTES, Progress, Route, State, no_progress
from clockmaze.core.rules import Rules
from clockmaze.core.stops import Stop
from clockmaze.engine.budget import MOST_STATES, Budget

# The states first reached at one cost: that cost, the states, and those of them that win.
Layer = tuple[int, Collection[State], Sequence[State]]


class Search:
    """From `start`, by default the opening. Raises GaveUpError at a limit on states or memory."""

    # What the search's own tables spend on each state, in bytes.
    OVERHEAD = 0

    def __init__(self, rules: Rules, start: State, progress: Progress, most_states: int) -> None:
        self.rules = rules
        self.start = rules.start() if start is None else start
        if start is None:
            require_hashable(self.start, rules.start)
        # Every state found so far, with how it was reached.
        self.seen: dict[State, Any] = {}
        self.budget = Budget(self.seen, self.OVERHEAD, progress, most_states)

    def layers(self) -> Iterator[Layer]:
        """Every state that can be reached, cheapest first. A win leads no further."""
        raise NotImplementedError

    def route(self) -> Route:
        """The best route that is first in the order of the moves, and how many are as good."""
        raise NotImplementedError

    def _check_hashable(self, state: State) -> None:
        """After a TypeError: names `step` if it was a state of its making that caused it."""
        for move in self.rules.moves:
            require_hashable(self.rules.step(state, move), self.rules.step, state, move)


class BreadthFirst(Search):
    """`seen` holds each state's first parent, and the move from it.

    Moves are tried in order, so each layer stays sorted by route, and first parents spell the
    first route. Each state hands the number of routes that reach it to those in the next layer.
    """

    OVERHEAD = 150

    def layers(self) -> Iterator[tuple[int, dict[State, int], Sequence[State]]]:
        step, won, moves = self.rules.step, self.rules.won, tuple(self.rules.moves)
        seen, check_at = self.seen, self.budget.first_check
        seen[self.start] = None
        layer, depth = {self.start: 1}, 0
        while layer:
            winners = [*filter(won, layer)]
            yield depth, layer, winners
            for state in winners:
                del layer[state]
            following: dict[State, int] = {}
            try:
                for state, routes in layer.items():
                    if routes > TOO_MANY_ROUTES:
                        routes = TOO_MANY_ROUTES
                    for move in moves:
                        after = step(state, move)
                        if after not in seen:
                            if not isinstance(after, Stop):
                                seen[after] = state, move
                                following[after] = routes
                        elif after in following:
                            following[after] += routes
                    if len(seen) >= check_at:
                        check_at = self.budget.check()
            except TypeError:
                self._check_hashable(state)
                raise
            layer, depth = following, depth + 1

    def route(self) -> Route:
        for depth, layer, winners in self.layers():
            if winners:
                ties = min(sum(layer[state] for state in winners), TOO_MANY_ROUTES)
                return Route(_spelled(self.rules, self._moves_to(winners[0])), depth, ties)
        return Route(None, ties=0)

    def _moves_to(self, state: State) -> list[str]:
        backwards = []
        while came := self.seen[state]:
            state, move = came
            backwards.append(move)
        return backwards[::-1]


class Best(NamedTuple):
    """The states that lie on a cheapest route."""

    states: Collection[State]
    # How many such routes there are, up to TOO_MANY_ROUTES.
    routes: int
    # If free moves run in a circle, the fewest moves from each state to a win.
    moves_left: dict[State, int] | None = None


class CheapestFirst(Search):
    """Dijkstra's search, with one bucket for each cost.

    `seen` holds a list for each state: its least cost, then every parent that gives that cost.
    """

    OVERHEAD = 200
    _has_free_moves = False

    def layers(self) -> Iterator[Layer]:
        rules, seen, check_at = self.rules, self.seen, self.budget.first_check
        step, cost_of, moves = rules.step, rules.cost, tuple(rules.moves)
        checked_cost = Game(rules).cost
        seen[self.start] = [0]
        buckets, costs = {0: [self.start]}, [0]
        while costs:
            cost = heappop(costs)
            # A state stays in the dearer buckets that it was put in earlier.
            layer = [state for state in buckets.pop(cost) if seen[state][0] == cost]
            winners = [*filter(rules.won, layer)]
            yield cost, layer, winners
            try:
                for state in {*layer}.difference(winners) if winners else layer:
                    for move in moves:
                        after = step(state, move)
                        if isinstance(after, Stop):
                            continue
                        price = cost_of(state, move)
                        if type(price) is not int or price <= 0:
                            price, self._has_free_moves = checked_cost(state, move), True
                        total, known = cost + price, seen.get(after)
                        if known is None or total < known[0]:
                            seen[after] = [total, state]
                            if total not in buckets:
                                buckets[total] = []
                                heappush(costs, total)
                            buckets[total].append(after)
                        elif total == known[0]:
                            known.append(state)
                    if len(seen) >= check_at:
                        check_at = self.budget.check()
            except TypeError:
                self._check_hashable(state)
                raise

    def route(self) -> Route:
        least, ends, settled = -1, list[State](), list[State]()
        # Free moves can put more wins in later layers of the same cost.
        for cost, layer, winners in self.layers():
            if ends and cost > least:
                break
            least = cost
            ends += winners
            settled += layer
        if not ends:
            return Route(None, ties=0)
        best = (
            self._best_with_free_moves(ends) if self._has_free_moves else self._best(ends, settled)
        )
        return Route(_spelled(self.rules, self._walk(best)), least, best.routes)

    def _best(self, ends: list[State], settled: list[State]) -> Best:
        """Every move costs something, so each state was settled after all of its parents."""
        seen, routes = self.seen, dict.fromkeys(ends, 1)
        for state in reversed(settled):
            if count := routes.get(state):
                if count > TOO_MANY_ROUTES:
                    count = TOO_MANY_ROUTES
                for parent in seen[state][1:]:
                    routes[parent] = routes.get(parent, 0) + count
        return Best(routes, min(routes[self.start], TOO_MANY_ROUTES))

    def _best_with_free_moves(self, ends: list[State]) -> Best:
        seen, moves_left, queue = self.seen, dict.fromkeys(ends, 0), ends.copy()
        ways_on: dict[State, int] = {}
        for state in queue:
            for parent in seen[state][1:]:
                if parent in ways_on:
                    ways_on[parent] += 1
                else:
                    ways_on[parent], moves_left[parent] = 1, moves_left[state] + 1
                    queue.append(parent)
        # A state's count is whole once each of its ways on has been added.
        routes, ready = dict.fromkeys(ends, 1), ends.copy()
        for state in ready:
            count = min(routes[state], TOO_MANY_ROUTES)
            for parent in seen[state][1:]:
                routes[parent] = routes.get(parent, 0) + count
                ways_on[parent] -= 1
                if not ways_on[parent]:
                    ready.append(parent)
        if len(ready) < len(queue):
            return Best(moves_left, TOO_MANY_ROUTES, moves_left)
        return Best(routes, min(routes[self.start], TOO_MANY_ROUTES))

    def _walk(self, best: Best) -> list[str]:
        """Takes the first move that stays on a cheapest route, and that closes in if any circle."""
        rules, seen, left = self.rules, self.seen, best.moves_left
        state, route = self.start, []
        while not rules.won(state):
            for move in rules.moves:
                after = rules.step(state, move)
                if (
                    after in best.states
                    and seen[state][0] + rules.cost(state, move) == seen[after][0]
                    and (not left or left[after] < left[state])
                ):
                    route.append(move)
                    state = after
                    break
            else:
                raise unrepeatable(rules.step)
        return route


def _spelled(rules: Rules, moves: list[str]) -> Sequence[str]:
    return "".join(moves) if rules.played_by == "steer" else tuple(moves)


def search_of(
    rules: Rules,
    start: State = None,
    progress: Progress = no_progress,
    most_states: int = MOST_STATES,
) -> Search:
    has_costs = type(rules).cost is not Rules.cost
    return (CheapestFirst if has_costs else BreadthFirst)(rules, start, progress, most_states)


def best_route(rules: Rules, start: State = None, progress: Progress = no_progress) -> Route:
    return search_of(rules, start, progress).route()
