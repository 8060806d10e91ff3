"""Checks a visitor's `Rules` class before its first use, so that a slip is named at its line."""

import inspect
import sys
from collections.abc import Iterator, Mapping, Sequence

from clockmaze.core.describe import example_rows
from clockmaze.core.errors import RulesError
from clockmaze.core.rules import Rules

# Each method that the engine calls, with its arguments after `self`.
REQUIRED = {"start": (), "step": ("state", "move"), "won": ("state",)}
OPTIONAL = {"cost": ("state", "move"), "pieces": ("state",), "midway": ("state", "move")}

# What is wrong, and text by which to find its line in the class.
Problem = tuple[str, str]


def validate(rules: type[Rules]) -> None:
    """Raises RulesError for the first thing that is missing or malformed."""
    for check in (_methods, _symbols, _moves, _example):
        for cause, landmark in check(rules):
            raise RulesError(cause, *place_of(rules, landmark))


def _methods(rules: type[Rules]) -> Iterator[Problem]:
    for name, arguments in (REQUIRED | OPTIONAL).items():
        method, wanted = getattr(rules, name), f"{name}({', '.join(['self', *arguments])})"
        if name in REQUIRED and method is getattr(Rules, name):
            yield f"{rules.__name__} is missing the method {wanted}", ""
        if not callable(method):
            yield f"`{name}` must be a method, {wanted}", name
        is_plain = inspect.isfunction(inspect.getattr_static(rules, name))
        try:
            if is_plain:
                inspect.signature(method).bind(None, *arguments)
        except TypeError:
            yield f"the arguments must be those of {wanted}", f"def {name}"


def _symbols(rules: type[Rules]) -> Iterator[Problem]:
    symbols = getattr(rules, "symbols", None)
    if not (isinstance(symbols, Mapping) and symbols):
        yield f'{rules.__name__} needs `symbols`, such as {{"#": "wall", ".": "floor"}}', "symbols"
        return
    for char, look in symbols.items():
        if not (isinstance(char, str) and len(char) == 1 and char.isprintable()):
            yield f"the symbol {char!r} is not one visible character or a space", "symbols"
        if not (isinstance(look, str) and look):
            yield f'the look of {char!r} must be a word, such as "wall"', "symbols"
    for symbol in rules.legend:
        if symbol.char not in symbols:
            yield f"the legend has {symbol.char!r}, which is not listed in `symbols`", "legend"
    if (rules.framed or rules.thin_walls) and "wall" not in symbols.values():
        yield 'a frame needs a symbol that looks like a "wall"', "symbols"


def _moves(rules: type[Rules]) -> Iterator[Problem]:
    moves = rules.moves
    if rules.played_by == "steer" and not (
        isinstance(moves, Sequence)
        and all(isinstance(move, str) and len(move) == 1 and move.strip() for move in moves)
        and 0 < len(moves) == len(set(moves))
    ):
        yield '`moves` must be different letters, such as "NWSEP"', "moves"


def _example(rules: type[Rules]) -> Iterator[Problem]:
    example = getattr(rules, "example", None)
    if not (isinstance(example, str) and example.strip()):
        yield f"{rules.__name__} needs `example`, the text of one input", "example"
    # The reader itself says what is wrong with an example in any other format.
    if rules.reader != Rules.reader or rules.input_footer or "\n" in rules.input_header:
        return
    rows = example_rows(rules)
    for row in rows:
        for char in row:
            if char not in rules.symbols:
                yield f"the example has {char!r}, which is not listed in `symbols`", row.strip()
        if len(row) != len(rows[0]):
            yield f"this row of the example has {len(row)} symbols, not {len(rows[0])}", row.strip()
    if rules.thin_walls and not len(rows) % 2 == len(rows[0]) % 2 == 1:
        yield "with thin walls, both sides of the example must be odd", "example"


def place_of(rules: type[Rules], landmark: str) -> tuple[int, str]:
    """The line that is, or starts with, or else holds the landmark; failing all, the class's."""
    try:
        lines, first = inspect.getsourcelines(rules)
    except (OSError, TypeError):
        # A class that was typed at a prompt has no source.
        return 1, rules.__name__
    tests = (str.__eq__, str.startswith, str.__contains__) if landmark else ()
    bare = [line.strip().removesuffix('"""') for line in lines]
    found = (at for test in tests for at, line in enumerate(bare) if test(line, landmark))
    return first + next(found, 0), sys.modules[rules.__module__].__file__ or rules.__name__
