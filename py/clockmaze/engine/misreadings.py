"""A kind's misreadings, and what a program that holds one would print."""

import re
from collections.abc import Callable, Hashable, Mapping
from functools import cache, cached_property, lru_cache, partial
from itertools import islice, permutations, product
from typing import Any, NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.errors import InputError
from clockmaze.core.grid import PAUSE
from clockmaze.core.kind import Kind, kind_named, visiting
from clockmaze.core.misreading import MISREAD
from clockmaze.core.results import Route, Solution, State
from clockmaze.core.rng import Rng
from clockmaze.core.rules import Rules
from clockmaze.engine.forgetful import ForgetfulSearch, Habits
from clockmaze.engine.search import search_of
from clockmaze.engine.solver import Solver

# Misreadings are only searched on small boards, since there are many of them to try.
MOST_STATES = 20_000
# Every order of up to five moves.
MOST_ORDERS = 120


class Style(NamedTuple):
    """How a program goes about its search, where a misreading's answer depends on that."""

    # The order in which it tries the moves; empty for the kind's own.
    order: str = ""
    habits: Habits = Habits()


class _Work(NamedTuple):
    """What the styles of a forgetful search share on one board."""

    # Both remember their results.
    rules: Any
    solution_of: Callable[[Route], Solution]
    in_any_order: dict[Habits, Solution]


class Misreading:
    """`kind` is a kind of its own, named such as "ice/WinsInPassing", so that it can be played."""

    def __init__(self, rules: type[Rules], misread: Kind) -> None:
        self.rules = rules
        self.name = rules.__name__
        self._misread = misread
        self.forgets = hasattr(rules, "visited_key")
        words = " ".join((rules.__doc__ or f"The misreading {self.name}.").split())
        words = re.sub(r"\{(\w+)\}", lambda name: str(getattr(rules, name[1], name[0])), words)
        # As it follows "Your answers fit".
        self.sentence = words[0].lower() + words[1:]
        # The mistake alone, without what is right.
        self.phrase = re.split(r"\.(?: (?=[A-Z])|$)", self.sentence)[0]
        # Check asks about the same board for each answer that is typed.
        self.solve = lru_cache(maxsize=64)(self._solve)
        self._work_on = lru_cache(maxsize=4)(self._remembering)

    @cached_property
    def kind(self) -> Kind:
        return visiting(self.rules, f"{self._misread.name}/{self.name}")

    @cached_property
    def styles(self) -> list[Style]:
        """Each that can change its answer. The first few are a fair sample of the rest."""
        if not (self.forgets or hasattr(self.rules, "order_matters")):
            return [Style()]
        every = map("".join, islice(permutations(self.kind.spec.letters), MOST_ORDERS))
        # People list a pause before the directions or after them.
        orders = [order for order in every if PAUSE not in order[1:-1]] or [self.kind.spec.letters]
        choices = product((True, False), repeat=2) if self.forgets else [(True, True)]
        first, *others = map(Style._make, product(orders, map(Habits._make, choices)))
        return [first, *Rng("styles").shuffled(others)]

    def on(self, board: Board) -> Board:
        """The board as one of this misreading's kind."""
        return board._replace(kind=self.kind.name)

    def _solve(
        self, board: Board, style: Style | None = None, most_states: int = MOST_STATES
    ) -> Solution:
        """The answer of a program that has this mistake and no other.

        Raises GaveUpError past `most_states`, and NeverEndsError if the program would hang.
        """
        board, style = self.on(board), style or self.styles[0]
        if self.forgets:
            return self._solve_forgetfully(board, style, most_states)
        if not style.order and type(self.kind.solver) is not Solver:
            return self.kind.solver.solve(board)
        rules: Any = self.rules(board)
        if style.order:
            rules.moves = style.order
        return self.kind.judge.solution(board, search_of(rules, most_states=most_states).route())

    def _solve_forgetfully(self, board: Board, style: Style, most_states: int) -> Solution:
        _, solution_of, in_any_order = self._work_on(board)
        if style.habits in in_any_order:
            return in_any_order[style.habits]
        search = self.forgetful_search(board, style, most_states)
        solution = solution_of(search.route())
        if not search.order_mattered:
            in_any_order[style.habits] = solution
        return solution

    def forgetful_search(
        self, board: Board, style: Style, most_states: int = MOST_STATES
    ) -> ForgetfulSearch:
        rules = self._work_on(self.on(board)).rules
        rules.moves = style.order
        return ForgetfulSearch(rules, style.habits, most_states)

    def _remembering(self, board: Board) -> _Work:
        rules: Any = self.rules(board)
        rules.step = cache(rules.step)
        return _Work(rules, cache(partial(self.kind.judge.solution, board)), {})

    def allows(self, board: Board, solution: Solution, printed: str) -> bool:
        """Whether a program whose answer is `solution` might print this, such as a tied route."""
        return self.kind.judge.agrees(self.on(board), printed, solution)


@cache
def misreadings_of(kind: Kind) -> list[Misreading]:
    """The kind's own, those that it shares with a base, then one for each field of its state."""
    bases = kind.misread_bases()
    written = [
        rules if base is kind.rules else _applied(rules, kind.rules)
        for rules, base in MISREAD.items()
        # A mistake in what one judge wants printed means nothing to another.
        if base in bases and (rules.judge is base.judge or kind.rules.judge is base.judge)
    ]
    for base in bases:
        if isinstance(table := vars(base).get("misreadings"), Mapping):
            written += [_with_values(kind.rules, *entry) for entry in table.items()]
    taken = {rules.__name__ for rules in written}
    free = [rules for rules in _forgetting(kind) if rules.__name__ not in taken]
    return [Misreading(rules, kind) for rules in (*written, *free)]


def misreading_named(name: str) -> Misreading:
    """By the name of its kind, such as "ice/WinsInPassing"."""
    misread, _, own = name.partition("/")
    for each in misreadings_of(kind_named(misread)):
        if each.name == own:
            return each
    raise InputError(f"there is no misreading {name!r}")


def _applied(misread: type[Rules], rules: type[Rules]) -> type[Rules]:
    """A base's misreading, made in a kind that is built on that base."""
    return type(misread.__name__, (misread, rules), {"__doc__": misread.__doc__})


def _with_values(rules: type[Rules], words: str, values: Mapping[str, object]) -> type[Rules]:
    name = "".join(f"{attribute.title()}{value}" for attribute, value in values.items())
    return type(re.sub(r"\W|_", "", name), (rules,), {"__doc__": words, **values})


def _forgetting(kind: Kind) -> list[type[Rules]]:
    """A press needs no search, and a state of one field has none to spare."""
    sample = kind.rules(kind.example)
    fields = sample.state_fields(sample.start())
    if kind.spec.play == "press" or len(fields) == 1:
        return []
    return [_forgets(kind.rules, name) for name in fields if name not in sample.safe_to_forget]


def _forgets(rules: type[Rules], field: str) -> type[Rules]:
    def visited_key(self: Rules, state: State, _cost: int) -> Hashable:
        return tuple(value for name, value in self.state_fields(state).items() if name != field)

    words = (
        f'A search whose visited set forgets "{field}". Two states that differ only in that are '
        "not the same."
    )
    name = "Forgets" + re.sub(r"\W|_", "", field.title())
    return type(name, (rules,), {"__doc__": words, "visited_key": visited_key})
