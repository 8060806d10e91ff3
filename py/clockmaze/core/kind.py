"""A kind as the engine holds it, and the registry of kinds."""

import re
import sys
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, cast

from clockmaze.core.board import Board
from clockmaze.core.describe import describe
from clockmaze.core.errors import InputError
from clockmaze.core.rules import Rules
from clockmaze.core.spec import Spec
from clockmaze.core.words import listed

if TYPE_CHECKING:
    from clockmaze.engine.explainer import Explainer
    from clockmaze.engine.generator import Generator
    from clockmaze.engine.judge import Judge
    from clockmaze.engine.solver import Solver
    from clockmaze.stress.plan import Trials
    from clockmaze.text.reader import Reader

# What a subclass may set without changing what a move does.
PRESENTATION = re.compile(
    r"__(?!init__|new__|[gs]etattr)\w+__|example|title|tagline|credit|turn_name|legend"
    r"|drawing_tools|\w+_size|input_\w+|\w+_to_forget"
    r"|caption|reader|judge|solver|generator|explainer|trials|misreadings|telling_boards"
)


class Part:
    """One of the engine's jobs, done for one kind."""

    # Such a part knows the rules by heart, so a subclass that changes them does not inherit it.
    tuned: ClassVar[bool] = True

    def __init__(self, kind: "Kind") -> None:
        self.kind = kind
        self.spec = kind.spec


class Kind:
    """A `Rules` class with its spec and its parts, each made on first use."""

    def __init__(self, rules: type[Rules], name: str) -> None:
        self.rules = rules
        self.name = name
        # The text of the file that defines it, for a kind that was loaded from one.
        self.source = ""

    @cached_property
    def spec(self) -> Spec:
        return describe(self.rules, self.name, self._part_class("judge").prints)

    @cached_property
    def example(self) -> Board:
        """What generated boards and tests are modelled on."""
        board = self.text.example()
        if fault := self.rules.fault(board):
            raise InputError(f"the example of {self.spec.title} cannot be played: {fault.message}")
        return board

    @cached_property
    def text(self) -> "Reader":
        return cast("Reader", self._part_class("reader")(self))

    @cached_property
    def judge(self) -> "Judge":
        return cast("Judge", self._part_class("judge")(self))

    @cached_property
    def solver(self) -> "Solver":
        return cast("Solver", self._part_class("solver")(self))

    @cached_property
    def generator(self) -> "Generator":
        return cast("Generator", self._part_class("generator")(self))

    @cached_property
    def explain(self) -> "Explainer":
        return cast("Explainer", self._part_class("explainer")(self))

    @cached_property
    def trials(self) -> "Trials":
        return cast("Trials", self._part_class("trials")(self))

    def _part_class(self, attribute: str) -> Any:
        changed = False
        for owner in self.rules.__mro__:
            if attribute in vars(owner):
                part = _imported(vars(owner)[attribute], owner)
                if owner is Rules or not (changed and part.tuned):
                    return part
            changed = changed or _changes_rules(owner)
        raise AttributeError(attribute)

    @cached_property
    def telling_boards(self) -> list[Board]:
        """Small boards that tell the misreadings apart, if they were found ahead of time."""
        entries = _imported(self.rules.telling_boards, self.rules).get(self.name, ())
        return [Board(self.name, tuple(entry.split("/"))) for entry in entries]

    def misread_bases(self) -> tuple[type, ...]:
        """The classes whose misreadings are this kind's too, with those misreadings imported.

        Like a tuned part, they are not inherited past a change to the rules.
        """
        owners = self.rules.__mro__
        for at, owner in enumerate(owners):
            if declared := vars(owner).get("misreadings"):
                if isinstance(declared, str):
                    _module(declared, owner)
                return owners
            if _changes_rules(owner):
                return owners[: at + 1]
        return owners


def _changes_rules(owner: type) -> bool:
    return not all(map(PRESENTATION.fullmatch, vars(owner)))


def _module(name: str, owner: type) -> ModuleType:
    package = sys.modules[owner.__module__].__package__ if name[0] == "." else None
    return import_module(name, package)


def _imported(part: Any, owner: type) -> Any:
    if not isinstance(part, str):
        return part
    module, _, name = part.partition(":")
    return getattr(_module(module, owner), name)


# The built-in kinds, which clockmaze/kinds registers. Only these are detected, or held by links.
KINDS: dict[str, Kind] = {}
_VISITING: dict[str, Kind] = {}


def register(*classes: type[Rules]) -> None:
    for rules in classes:
        KINDS[rules.__name__.lower()] = Kind(rules, rules.__name__.lower())


def kind_of(board: Board) -> Kind:
    return KINDS.get(board.kind) or _VISITING[board.kind]


def kind_named(name: str | type[Rules]) -> Kind:
    """A kind by its name or by its class. Raises InputError if there is none, or it is faulty."""
    if not isinstance(name, str):
        return _kind_with(name)
    if kind := KINDS.get(name) or _VISITING.get(name):
        return kind
    raise InputError(f"there is no kind {name!r}; choose {listed(list(KINDS), 'or')}")


def _kind_with(rules: type[Rules]) -> Kind:
    if not (isinstance(rules, type) and issubclass(rules, Rules)):
        raise InputError(f"a kind is a name or a subclass of Rules, not {rules!r}")
    for kind in (KINDS | _VISITING).values():
        if kind.rules is rules:
            return kind
    # Start-up does not pay for this import, since the built-in kinds are checked by the tests.
    from clockmaze.core.validate import validate

    validate(rules)
    return visiting(rules)


def visiting(rules: type[Rules], name: str = "") -> Kind:
    """A new kind for a class that is not built in, under a name of its own."""
    known = KINDS | _VISITING
    # A notebook defines one class many times, and its older boards must keep their rules.
    name = name or rules.__name__.lower()
    if name in known:
        name += f"-{len(known)}"
    _VISITING[name] = Kind(rules, name)
    return _VISITING[name]
