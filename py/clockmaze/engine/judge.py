"""What a kind's judge wants printed, and how it marks one board's answer."""

import re
from typing import ClassVar, Literal

from clockmaze.core.board import Board
from clockmaze.core.kind import Part
from clockmaze.core.results import TOO_MANY_ROUTES, Finding, Route, Solution
from clockmaze.core.words import brief, counted, listed
from clockmaze.engine.routes import check_route

NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
TIES = "shortest routes"


class Judge(Part):
    """Wants the least cost of a win, or -1. Check also takes a route, as evidence."""

    tuned = False
    prints: ClassVar[Literal["route", "length", "press"]] = "length"
    NO_WIN = "No route wins."
    WON_AT_START = "The game is won at the start."
    # One sentence on what `accepts` takes, if anything.
    ALSO_RIGHT = ""

    def output(self, board: Board, route: Route) -> str:
        """The right answer, without the last newline."""
        return str(route.cost)

    def recognise(self, text: str) -> str | None:
        """One or two lines as the judge would print them, if they have an answer's shape."""
        return text if re.fullmatch("-1|[0-9]{1,9}", text) else None

    def accepts(self, board: Board, printed: str, solution: Solution) -> bool:
        """Whether the judge would take a program's output that differs from our own."""
        return False

    def agrees(self, board: Board, printed: str, solution: Solution) -> bool:
        """Whether an output comes to the same as this solution, however it is spaced."""
        return printed.split() == solution.output.split() or self.accepts(board, printed, solution)

    def gives_up(self, printed: str, solution: Solution) -> bool:
        """Whether an output may be a program's own way to say that, as here, there is no win."""
        return solution.moves is None and not self.recognise(printed.strip())

    def leaves_open(self, printed: str, solution: Solution) -> bool:
        """Whether an output differs from this solution only where that has no answer."""
        return False

    def portions(self, solution: Solution) -> list[str]:
        """Each piece of the answer that a program may print without the rest."""
        return [solution.output]

    def solution(self, board: Board, route: Route) -> Solution:
        statistics: dict[str, int | str] = {}
        if route.moves is not None:
            statistics[f"{self.spec.turn}s"] = len(route.moves)
            statistics |= {"cost": route.cost} if self.spec.has_costs else {}
        if route.ties is not None:
            statistics[TIES] = route.ties if route.ties < TOO_MANY_ROUTES else how_many(route.ties)
        output = self.output(board, route)
        return Solution(output, route.moves, route.cost, self.summary(route), statistics)

    def summary(self, route: Route) -> str:
        if route.moves is None:
            return self.NO_WIN
        length = counted(len(route.moves), self.spec.turn)
        if not route.moves:
            return self.WON_AT_START
        if route.ties is None:
            return f"The fastest win takes {length}."
        best = "cheapest" if self.spec.has_costs else "shortest"
        length += f", at a cost of {route.cost:,}" if self.spec.has_costs else ""
        if route.ties == 1:
            return f"{length}. This is the only {best} route."
        return f"{length}. This is the first of {how_many(route.ties)} {best} routes."

    def check(self, board: Board, answer: str, solution: Solution) -> Finding:
        """The verdict on a person's answer, forgiving spacing and letter case."""
        route = self.route_in(answer)
        # Where moves are digits, a judge that wants a route is given one.
        if NUMBER.fullmatch(answer) and not (route and self.prints == "route"):
            return self.check_number(board, int(answer), solution)
        if route is None:
            return Finding(False, self._misspelling(answer))
        finding = check_route(board, route, solution)
        if finding.right and self.prints == "length":
            reason = f"{finding.reason} The judge wants only the number, {solution.score}."
            return finding._replace(reason=reason)
        return finding

    def route_in(self, answer: str) -> str | None:
        """The route that an answer spells, if it is one."""
        letters, route = self.spec.letters, "".join(answer.split())
        route = route.upper() if letters == letters.upper() and route.isascii() else route
        return None if route.strip(letters) else route

    def check_number(self, board: Board, number: int, solution: Solution) -> Finding:
        spec = self.spec
        if solution.moves is None:
            if number == -1:
                return Finding(True, "this board has no solution.")
            return Finding(False, f"the answer is -1. {self.kind.explain.diagnose(board).message}")
        route = "".join(solution.moves)
        best = f"a cost of {solution.score:,}" if spec.has_costs else counted(len(route), spec.turn)
        better, within = ("cheaper", "at") if spec.has_costs else ("shorter", "in")
        takes = "has" if spec.has_costs else "takes"
        if number < 0:
            reason = f"this board can be won. {brief(route) or 'The empty route'} {takes} {best}."
        elif self.prints == "route":
            reason = f"the judge wants the route itself, in {self._letters()}, not a number."
        elif number > solution.score:
            reason = (
                f"{number} is too many. The {better} route {brief(route)} wins {within} {best}."
            )
        elif number < solution.score:
            reason = f"no route wins {within} {number}. "
            reason += f"The best, such as {brief(route)}, {takes} {best}."
        else:
            return Finding(True, f"the best route {takes} {best}.", route, len(route))
        return Finding(False, reason, route, len(route))

    def _letters(self) -> str:
        return f"the letters {listed(self.spec.letters)}"

    def _misspelling(self, answer: str) -> str:
        stray = next(at for at, char in enumerate(answer) if self.route_in(char) is None)
        words = answer.split()
        if all(map(NUMBER.fullmatch, words)):
            fault = f"that is {len(words):,} numbers, for one board."
        elif NUMBER.search(answer) and stray == 0:
            fault = f"{brief(answer)!r} is not a whole number alone."
        else:
            fault = f"{answer[stray]!r}, at character {stray + 1:,}, is not a move."
        number = "one number" if self.prints == "length" else "-1"
        return f"{fault} An answer is {number}, or a route in {self._letters()}."


class RouteJudge(Judge):
    """Wants a best route, as one line of letters, or -1. Any best route is right."""

    prints = "route"
    ALSO_RIGHT = "Any other route that is legal and as short is right too."

    def output(self, board: Board, route: Route) -> str:
        return "-1" if route.moves is None else "".join(route.moves)

    def recognise(self, text: str) -> str | None:
        return text if text == "-1" or (text and not text.strip(self.spec.letters)) else None

    def accepts(self, board: Board, printed: str, solution: Solution) -> bool:
        is_route = not printed.strip(self.spec.letters)
        may_tie = self.spec.has_costs or len(printed) == solution.score
        return is_route and may_tie and check_route(board, printed, solution).right


def how_many(routes: int) -> str:
    return f"{routes:,}" if routes < TOO_MANY_ROUTES else "more than 10^15"
