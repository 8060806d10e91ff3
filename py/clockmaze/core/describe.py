"""Works out a kind's `Spec` from its `Rules` class."""

import re
from collections import Counter
from typing import Literal

from clockmaze.core.moves import moves_named
from clockmaze.core.rules import Rules
from clockmaze.core.spec import FRAME, LOOKS, SQUARES, THIN_WALLS, Layout, Size, Spec, Symbol, Tool
from clockmaze.core.words import listed

LARGEST = Size(1001, 1001)
# Boards for tests and Generate are at least so many squares or chambers a side.
USUAL_SIDE = 8


def describe(rules: type[Rules], name: str, answer: Literal["route", "length", "press"]) -> Spec:
    title = rules.title or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", rules.__name__)
    owners = rules.__mro__[: rules.__mro__.index(Rules)]
    manual = next((owner.__doc__ for owner in owners if owner.__doc__), "Find the best way to win.")
    paragraphs = tuple(" ".join(part.split()) for part in re.split(r"\n\s*\n", manual.strip()))
    symbols = _symbols(rules)
    chars = [char for char in rules.symbols if char != " "] + ["spaces"] * (" " in rules.symbols)
    layout = _layout(rules, symbols)
    return Spec(
        name=name,
        title=title,
        tagline=rules.tagline or paragraphs[0].removesuffix("."),
        credit=rules.credit,
        rules=paragraphs,
        format=rules.input_format or f"a grid of {listed(chars)}",
        answer=answer,
        turn=rules.turn_name,
        grid=layout,
        symbols=symbols,
        tools=tuple(rules.drawing_tools) or _tools(symbols, layout.frame),
        header=rules.input_header,
        footer=rules.input_footer,
        play=rules.played_by,
        moves=moves_named(rules.moves) if rules.played_by == "steer" else (),
        has_costs=rules.cost is not Rules.cost,
    )


def example_text(rules: type[Rules]) -> str:
    """The example without its indentation. A line beside the opening quotes has none to lose."""
    first, *rest = rules.example.split("\n")
    lines = [line for line in rest if line.strip()]
    indent = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    if first.strip():
        lines.insert(0, first if first.startswith(" " * indent) else " " * indent + first)
    return "".join(f"{line[indent:]}\n" for line in lines)


def example_rows(rules: type[Rules]) -> list[str]:
    """The grid of an example that is in the default format, with or without its size line."""
    first, *rest = example_text(rules).splitlines() or [""]
    width = max(map(len, rest), default=0)
    rows = rest if first.split() == [str(len(rest)), str(width)] else [first, *rest]
    # Editors trim the spaces at the end of a line.
    return [
        row.ljust(max(map(len, rows))) if " " in rules.symbols else row.rstrip() for row in rows
    ]


def _frame(rules: type[Rules]) -> str:
    is_framed = rules.framed or rules.thin_walls
    return next(char for char, look in rules.symbols.items() if look == "wall") if is_framed else ""


def _slots_in_example(rules: type[Rules]) -> dict[str, dict[str, None]]:
    """For each symbol, the slots in which the example has it."""
    frame, tile = _frame(rules), THIN_WALLS if rules.thin_walls else SQUARES
    rows = example_rows(rules)
    seen: dict[str, dict[str, None]] = {}
    for row, line in enumerate(rows):
        for column, char in enumerate(line):
            if not (frame and (row in (0, len(rows) - 1) or column in (0, len(line) - 1))):
                seen.setdefault(char, {})[tile[row % len(tile)][column % len(tile)]] = None
            elif char != frame:
                seen.setdefault(char, {})[FRAME] = None
    return seen


def _symbols(rules: type[Rules]) -> tuple[Symbol, ...]:
    """The legend, then each other symbol in the slots that suit it."""
    symbols = [each._replace(look=each.look or rules.symbols[each.char]) for each in rules.legend]
    rest = [char for char in rules.symbols if all(char != each.char for each in symbols)]
    seen = _slots_in_example(rules) if rest else {}
    shared = Counter(rules.symbols.values())
    for char in rest:
        look, slots = rules.symbols[char], seen.get(char, {})
        if not rules.thin_walls:
            slots = {"square": None, **slots}
        elif look == "wall":
            slots = {"door": None, "post": None, **slots}
        elif not slots:
            slots = {"door" if look == "door" else "chamber": None}
        label = f"{look} {char}" if shared[look] > 1 and char != " " else look
        symbols += [Symbol(char, label, slot, look=look) for slot in slots]
    return tuple(symbols)


def _tools(symbols: tuple[Symbol, ...], frame: str) -> tuple[Tool, ...]:
    """One for each symbol and slot, walls first and floors last. That for a gap also closes it."""
    order = {"wall": 0, "floor": 2}
    tools = [
        Tool(
            each.label[0].upper() + each.label[1:],
            each.char + frame * (each.slot == FRAME),
            each.slot,
            int(each.look == "player"),
        )
        for each in sorted(symbols, key=lambda each: order.get(each.look, 1))
        if each.slot != "post"
    ]
    labels = Counter(tool.label for tool in tools)
    return tuple(
        tool._replace(label=f"{tool.label} ({tool.slot})") if labels[tool.label] > 1 else tool
        for tool in tools
    )


def _blank(symbols: tuple[Symbol, ...], slot: str) -> str:
    """A wall for a post. Elsewhere a floor, or else a plain symbol, or else any."""
    wanted = "wall" if slot == "post" else "floor"
    held = [each for each in symbols if each.slot == slot] or symbols
    return min(held, key=lambda each: (each.look != wanted, each.look in LOOKS)).char


def _layout(rules: type[Rules], symbols: tuple[Symbol, ...]) -> Layout:
    frame, slots = _frame(rules), THIN_WALLS if rules.thin_walls else SQUARES
    rows = example_rows(rules)
    side = USUAL_SIDE * len(slots) + len(slots) - 1
    largest = Size(*rules.largest_size or LARGEST)
    usual = Size(*map(min, (max(len(rows), side), max(len(rows[0]), side)), largest))
    judge = Size(*rules.judge_size or usual)
    blank = rules.blank_tile or ["".join(_blank(symbols, slot) for slot in row) for row in slots]
    return Layout(
        slots=slots,
        blank=tuple(blank),
        frame=frame,
        smallest=Size(*rules.smallest_size or ((3, 3) if frame else (1, 1))),
        largest=largest,
        judge=judge,
        starter=Size(*rules.starter_size or judge),
    )
