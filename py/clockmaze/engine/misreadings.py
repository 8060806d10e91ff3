"""A kind's misreadings, and what a program that holds one would print."""

import re
from functools import cache, cached_property
from typing import Any

from clockmaze.core.board import Board
from clockmaze.core.kind import Kind, visiting
from clockmaze.core.misreading import MISREAD
from clockmaze.core.results import Solution
from clockmaze.core.rules import Rules
from clockmaze.engine.forgetful import ForgetfulSearch


class Misreading:
    def __init__(self, rules: type[Rules]) -> None:
        self.rules = rules
        self.name = rules.__name__
        words = " ".join((rules.__doc__ or self.name).split())
        # As it follows "Your answers fit".
        self.sentence = re.sub(r"\{(\w+)\}", lambda name: getattr(rules, name[1]), words)

    @cached_property
    def kind(self) -> Kind:
        return visiting(self.rules)

    def solve(self, board: Board) -> Solution:
        """The answer of a program that has this misreading, and no other fault."""
        board = board._replace(kind=self.kind.name)
        if not hasattr(self.rules, "visited_key"):
            return self.kind.solver.solve(board)
        rules: Any = self.rules(board)
        return self.kind.judge.solution(board, ForgetfulSearch(rules, rules.visited_key).route)


@cache
def misreadings_of(kind: Kind) -> list[Misreading]:
    """Those of the kind's own class, and those that it shares with a base."""
    bases = kind.misread_bases()
    return [
        Misreading(rules if base is kind.rules else _applied(rules, kind.rules))
        for rules, base in MISREAD.items()
        # A mistake in what one judge wants printed means nothing to another.
        if base in bases and (rules.judge is base.judge or kind.rules.judge is base.judge)
    ]


def _applied(misread: type[Rules], rules: type[Rules]) -> type[Rules]:
    """A base's misreading, made in a kind that is built on that base."""
    return type(misread.__name__, (misread, rules), {"__doc__": misread.__doc__})
