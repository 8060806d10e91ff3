"""The two answers, and the verdict on either of them or on a route."""

from collections.abc import Sequence
from typing import cast

from clockmaze.core.board import Board
from clockmaze.core.results import Finding, Route, Solution
from clockmaze.core.words import brief, counted
from clockmaze.engine.forgetful import route_found
from clockmaze.engine.parts import PartsJudge, answers_of
from clockmaze.engine.replay import game_of, steps
from clockmaze.engine.routes import check_legal, check_route
from clockmaze.kinds.blizzards.rules import Blizzards

TRIPS = ("crossing", "trip there, back and there again")


def trip_solution(route: Route, legs: Sequence[int]) -> Solution:
    """`legs` has the minutes of the fastest first leg, if there is one, and of any that follow."""
    first = legs[0] if legs else -1
    summary = f"Part 1: {counted(first, 'minute')} to cross. "
    if not legs:
        summary = "No route crosses the valley."
    elif route.moves is None:
        summary += "Part 2: there is no way back."
    else:
        summary += f"Part 2: {route.cost:,} to go there, back and there again"
        summary += f" ({' + '.join(f'{leg:,}' for leg in legs)})." if len(legs) > 1 else "."
    statistics = {} if route.moves is None else {"minutes": route.cost}
    return Solution(f"{first}\n{route.cost}", route.moves, route.cost, summary, statistics)


class TripJudge(PartsJudge):
    def solution(self, board: Board, route: Route) -> Solution:
        """A fastest trip may dawdle on its first leg, so part 1 has a search of its own."""
        first = self._search_one_way(board).cost
        solution = trip_solution(route, [first] if first >= 0 else [])
        return solution._replace(statistics=super().solution(board, route).statistics)

    def _search_one_way(self, board: Board) -> Route:
        rules = cast(Blizzards, self.kind.rules(board))
        rules.legs = 1
        return route_found(rules)

    def _crossing(self, board: Board, solution: Solution) -> str:
        """A route for part 1, which has one."""
        from clockmaze.kinds.blizzards.solver import WindSolver, fastest_legs

        if not isinstance(self.kind.solver, WindSolver):
            return "".join(self._search_one_way(board).moves or "")
        return "".join(solution.moves or fastest_legs(board)[0])[: answers_of(solution)[0]]

    def check(self, board: Board, answer: str, solution: Solution) -> Finding:
        route = self.route_in(answer)
        if route is None:
            return super().check(board, answer, solution)
        if finding := check_legal(board, route, solution.score):
            return finding
        states = [step.state for step in steps(game_of(board), route)]
        best = answers_of(solution)[0]
        if states and states[-1].leg == 1 and states[-2].leg == 0:
            finding = self.check_part(board, 0, len(route), solution)
            reason = f"a fastest route for part 1, of {counted(best, 'minute')}."
            if not finding.right:
                reason = f"this route for part 1 is legal, but {finding.reason}"
            return Finding(finding.right, reason, route, len(route))
        if solution.moves is None and best >= 0:
            reason = "the route does not end on first reaching the exit, and there is no way back."
            return Finding(False, reason, route, len(route))
        return check_route(board, route, solution)

    def check_part(self, board: Board, part: int, number: int, solution: Solution) -> Finding:
        best = answers_of(solution)[part]
        if best < 0 and number == -1:
            return Finding(True, f"There is no {TRIPS[part]}.")
        if best < 0:
            return Finding(False, f"It is -1. {self.kind.explain.diagnose(board).message}")
        route = "".join(solution.moves or "") if part else self._crossing(board, solution)
        takes = f"takes {counted(best, 'minute')}"
        if number == best:
            return Finding(True, f"The fastest {TRIPS[part]} {takes}.", route, best)
        if number > best:
            fault = f"{number:,} is {number - best:,} too many"
        else:
            fault = f"{number:,} is {best - number:,} too few" if number >= 0 else "There is a way"
        reason = f"{fault}: the fastest {TRIPS[part]}, such as {brief(route)}, {takes}."
        return Finding(False, reason, route, best)
