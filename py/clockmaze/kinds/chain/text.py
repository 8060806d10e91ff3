"""Finds doors. `drawing` reads their buttons."""

import re
from collections.abc import Sequence
from itertools import pairwise

from clockmaze.core.board import Board
from clockmaze.core.kind import KINDS
from clockmaze.core.words import counted
from clockmaze.kinds.chain.drawing import HUB, LEG, Drawing
from clockmaze.kinds.chain.rules import NAME
from clockmaze.text.draft import Repair
from clockmaze.text.reader import Found, Reader, inferred
from clockmaze.text.source import FlawError, SizeLines, Source

SPEC = KINDS[NAME].spec
WITHOUT_ART = dict.fromkeys(map(ord, "+-| \t"))
WORD = re.compile(r"\w\w")
LINES_EACH = 3

# Word processors join hyphens into dashes, two or three at a time, or swap them one for one.
DASHES = "\u2013\u2014"
REPAIRS = (
    Repair(DASHES, rf"\+(?!-+\+)[-{DASHES}]{{2,4}}(?=\+)", "+----", "read dashes as hyphens"),
    Repair(
        DASHES,
        rf"[{DASHES}](?:(?<=\+.)[{DASHES}]?|[{DASHES}]?(?=\+))",
        "--",
        "read dashes as hyphens",
    ),
)


class DoorReader(Reader):
    REPAIRS = REPAIRS

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        if not resembles_art(source.bare[at]):
            return ()
        size = source.size_above(at, floor)
        is_sized = size is not None and len(size.numbers) == 2
        indices = gather(source, at, size.numbers if size and is_sized else None)
        hubs = [index for index in indices if HUB in source.bare[index]]
        start, end = size.start if size else at, indices[-1] + 1
        try:
            if size and is_sized:
                board, notes = read_sized(source, indices, hubs, size)
            else:
                board, notes = read_unsized(source, indices, hubs, size)
        except FlawError as flaw:
            if is_sized:
                return [Found(start, end, flaw)]
            # A table's border has no legs, and a stray bar has no button.
            is_drawing = 0 < len(hubs) < len(indices)
            return [Found(at, end, flaw, "sketch" if is_drawing else "faint")]
        board = board._replace(kind=self.spec.name)
        is_firm = is_sized or ends_with_size(source, at, board)
        return [Found(start, end, board, "firm" if is_firm else "sketch", notes)]


def ends_with_size(source: Source, at: int, board: Board) -> bool:
    """Whether the text above a drawing ends in its size, as when words precede a size line."""
    near = source.before(at)
    lines = [source.bare[index][-40:] for index in (source.before(near), near) if index >= 0]
    words = re.split(r"[\s,\[]+", " ".join(lines))
    return words[-2:] == [str(board.height), str(board.width)]


def resembles_art(line: str) -> bool:
    """Whether a line is part of a drawing, perhaps with a few wrong characters."""
    if HUB not in line and LEG not in line:
        return False
    head = line[:600]
    foreign = len(head.translate(WITHOUT_ART))
    if HUB not in head and "--" in head and LEG in head:
        return False  # The rule under a Markdown table's first row.
    if not foreign:
        return True
    is_drawn = "--" in head or (LEG in head and "    " in head)
    return is_drawn and foreign <= 1 + len(head) // 20 and not WORD.search(head)


def gather(source: Source, at: int, size: tuple[int, ...] | None) -> list[int]:
    """The lines of the drawing that starts on line `at`, blank ones aside."""
    bare, indices, hubs = source.bare, list[int](), list[int]()
    for index in range(at, len(bare)):
        line = bare[index]
        if not line:
            continue
        if not resembles_art(line):
            # Half a leg is all that is left of a row cut at its start.
            if not size and line in ("-", "--") and source.is_last(index):
                indices.append(index)
            break
        if HUB in line:
            if size and hubs and len(hubs) == size[0]:
                breaks_step = len(hubs) > 1 and hubs[-1] - hubs[-2] == LINES_EACH < index - hubs[-1]
                if breaks_step or line.count(HUB) != size[1]:
                    return without_illustration(source, indices, hubs[-1], index)
            hubs.append(index)
        indices.append(index)
    return indices


def without_illustration(source: Source, indices: list[int], last: int, extra: int) -> list[int]:
    """An odd row out, set apart after the announced rows, starts another drawing."""
    bare = source.bare
    if all(bare[last:extra]):
        return [*indices, extra]
    at = indices.index(last)
    above = bare[indices[at - 1]] if at else ""
    all_point_up = HUB not in above and above.count(LEG) == bare[last].count(HUB)
    keeps_legs = not all_point_up or indices[at + 1 : at + 2] == [last + 1]
    return indices[: at + 1 + keeps_legs]


def read_sized(
    source: Source, indices: list[int], hubs: list[int], size: SizeLines
) -> tuple[Board, list[str]]:
    size.require_legal(SPEC)
    rows, columns = size.numbers
    if len(hubs) != rows:
        cause = f"{counted(rows, 'row')} announced, {len(hubs):,} found"
        if len(hubs) < rows:
            last = source.line_number(indices[-1])
            cause += f"; the size is wrong, or the door is cut short after line {last}"
        raise FlawError(cause, size.start)
    if all(source.bare[index].count(HUB) != columns for index in hubs):
        found = source.bare[hubs[0]].count(HUB)
        raise FlawError(f"{counted(columns, 'button')} a row announced, {found:,} found", hubs[0])
    drawing = Drawing(source, indices, hubs, columns)
    board = drawing.board()
    on_one_line = source.after(size.start) == indices[0]
    return board, drawing.notes() + (["read both sizes from one line"] if on_one_line else [])


def read_unsized(
    source: Source, indices: list[int], hubs: list[int], size: SizeLines | None
) -> tuple[Board, list[str]]:
    if not hubs:
        raise FlawError("these legs have no buttons; the door is probably cut short", indices[0])
    columns = source.bare[hubs[0]].count(HUB)
    SizeLines(indices[0], (len(hubs), columns)).require_legal(SPEC)
    drawing = Drawing(source, indices, hubs, columns)
    drawing.restore_first_indent()
    board = drawing.board()
    if size and size.numbers[0] not in (board.height, board.width):
        cause = f"{size.numbers[0]:,} announced, but the door is {board.height} by {board.width}"
        raise FlawError(cause, size.start)
    require_one_door(hubs)
    return board, [*drawing.notes(), inferred(board)]


def require_one_door(hubs: list[int]) -> None:
    """Evenly spaced rows with a wider gap among them could as well be two doors."""
    steps = [below - above for above, below in pairwise(hubs)]
    wide = [at for at, step in enumerate(steps) if step > LINES_EACH]
    even = steps.count(LINES_EACH)
    is_double_spaced = steps in ([2 * LINES_EACH], [4 * LINES_EACH])
    if 0 < len(wide) == len(steps) - even <= max(1, even) and not is_double_spaced:
        cause = "this row may start a second door or go on with the first; add the size lines"
        raise FlawError(cause, hubs[wide[0] + 1])
