"""Finds and reads boards. Their rows can spell words and Markdown rules, so context decides."""

import re
from collections.abc import Sequence
from itertools import pairwise

from clockmaze.core.board import Board
from clockmaze.core.kind import KINDS
from clockmaze.core.words import counted
from clockmaze.kinds.alice.rules import ARROWS, EMPTY, NAME
from clockmaze.text.draft import Repair
from clockmaze.text.reader import Found, Reader, inferred, shown
from clockmaze.text.source import FlawError, SizeLines, Source

SPEC = KINDS[NAME].spec
KNIGHT = "K"
CELLS = "*RKABEM"
WRITTEN_CELLS = CELLS + CELLS.lower() + "."
SEPARATORS = " \t,;|"
WITHOUT_SEPARATORS = dict.fromkeys(map(ord, SEPARATORS))
WITHOUT_CELLS = dict.fromkeys(map(ord, WRITTEN_CELLS))
# Rows with no size line are only counted this far.
MOST_COUNTED = 1000

# Cells side by side, or one at a time between separators.
ROW = re.compile(r"[^ \t,;|]++|\|? *+[^ \t,;|](?:[ \t,;|]++[^ \t,;|]){0,200}+(?: *+\|)?")
# Under a size line, this is enough for a row.
DAMAGED_ROW = re.compile(r"(?=\S{1,20}+\Z).*[*RKABEM]")
EMPTY_FIELD = re.compile(r"[\t,;|] *+[\t,;|]")
TABLE_RULE = re.compile(r"\|[ :]*+-[-:| ]*+")
# A word, perhaps emphasised or in a list.
WORD = re.compile(r"(?:\* )?(\*{0,3})[A-Za-z]++[.:!?]*+\1")
DIRECTION = re.compile(
    r"(?:(?:the )?(?:knight(?:'s)?|direction|dir|facing|faces)[ :=]{1,3}){0,3}"
    r"\|? ?(n|s|e|w|north|south|east|west)\.?[ |]*+",
    re.IGNORECASE,
)


def one_row_a_line(match: re.Match[str]) -> str:
    size, rows = match.groups()
    is_whole = len(rows.split()) == int(size.split()[0]) + 1
    return size + rows.replace(" ", "\n") + "\n" if is_whole else match[0]


REPAIRS = (
    Repair(
        EMPTY,
        r"([0-9][0-9]? [0-9][0-9]?)((?: [*RKABEM]{2,20}+){1,20}+ [NSEW])\b",
        one_row_a_line,
        "restored line breaks",
    ),
)


class BoardReader(Reader):
    REPAIRS = REPAIRS

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        line = source.bare[at]
        is_row = resembles_row(line)
        if not is_row and not DAMAGED_ROW.match(line):
            return ()
        size = source.size_above(at, floor)
        if not size or len(size.numbers) != 2:
            return [find_unsized(self.spec.name, source, at)] if is_row else ()
        if not is_row and len(line) != size.numbers[1]:
            return ()
        try:
            size.require_legal(SPEC)
            return [
                read_board(
                    self.spec.name, source, announced_rows(source, at, size), size.numbers[1], size
                )
            ]
        except FlawError as flaw:
            foreign = set("".join(source.bare[at : at + min(size.numbers[0], 50)])) - set(
                WRITTEN_CELLS + SEPARATORS
            )
            return [Found(size.start, at + 1, flaw, foreign=len(foreign))]


def cells_of(line: str) -> str:
    return line.translate(WITHOUT_SEPARATORS)


def resembles_row(line: str) -> bool:
    """Whether a line is a row, perhaps with a few wrong characters."""
    head = line[:200]
    if not head.strip(WRITTEN_CELLS):
        return True
    if not ROW.fullmatch(head.rstrip(SEPARATORS)) or "/" in head:
        return False
    cells = cells_of(head)
    foreign = len(cells.translate(WITHOUT_CELLS))
    if not foreign:
        return True
    has_empties = EMPTY in cells or cells.count(".") > 1
    is_word = WORD.fullmatch(head) and sum(map(str.isalpha, head)) > 1
    return has_empties and foreign <= max(1, len(cells) // 3) and not is_word and "#" not in head[0]


def next_row(source: Source, index: int) -> int:
    """The next line that says something, past the rule under a Markdown table's first row."""
    index = source.after(index)
    is_rule = index < len(source.bare) and TABLE_RULE.fullmatch(source.bare[index])
    return source.after(index) if is_rule else index


def direction_at(source: Source, index: int) -> str | None:
    match = DIRECTION.fullmatch(source.bare[index]) if index < len(source.bare) else None
    return match[1][0].upper() if match else None


def announced_rows(source: Source, at: int, size: SizeLines) -> list[int]:
    height, width = size.numbers
    plain = source.bare[at : at + height]
    if set(map(len, plain)) == {width} and len(plain) == height and is_plain("".join(plain)):
        return list(range(at, at + height))
    indices, index = list[int](), at
    while len(indices) < height and index < len(source.bare):
        line = source.bare[index]
        if width > 1 and direction_at(source, index) and len(cells_of(line)) != width:
            break
        if not resembles_row(line) and (len(line) != width or " " in line):
            break
        require_row(source, index, width)
        indices.append(index)
        index = next_row(source, index)
    if len(indices) < height:
        last = indices[-1] if indices else size.start
        count = f"{counted(height, 'row')} announced, {len(indices)} found"
        cause = f"the board is cut short after line {source.line_number(last)}: {count}"
        if direction_at(source, index) and not any(EMPTY * 2 in source.bare[i] for i in indices):
            cause += "; Markdown may have eaten rows of asterisks"
        raise FlawError(cause, last, len(source.bare[last]))
    return indices


def is_plain(cells: str) -> bool:
    return not cells.strip(CELLS)


def offsets_of_cells(line: str) -> list[int]:
    return [offset for offset, char in enumerate(line[:1000]) if char not in SEPARATORS]


def require_row(source: Source, index: int, width: int) -> None:
    line = source.bare[index]
    cells = cells_of(line)
    if len(cells) > SPEC.grid.largest.columns and len(cells) > width + 2:
        raise FlawError(SPEC.size_problem(1, len(cells)) or "", index)
    if cells.strip(WRITTEN_CELLS):
        offset = len(line) - len(line.lstrip(WRITTEN_CELLS + SEPARATORS))
        cause = f"there is {shown(line[offset])} where one of {' '.join(CELLS)} belongs"
        raise FlawError(cause, index, offset)
    if gap := EMPTY_FIELD.search(line):
        raise FlawError(f"a cell is blank; write {EMPTY} for an empty square", index, gap.end() - 1)
    if len(cells) != width:
        cause = f"this row has {counted(len(cells), 'cell')}, not {width}"
        if len(cells) < width and source.is_last(index):
            cause += "; the board is cut short"
        elif len(cells) < width and "." not in cells and cells == line:
            cause += "; Markdown has probably eaten the asterisks, so copy it from a code block"
        raise FlawError(cause, index)


def read_board(
    name: str, source: Source, indices: list[int], width: int, size: SizeLines | None
) -> Found:
    """The board on these lines, whose cells are known to be good, and the direction after them."""
    last = next_row(source, indices[-1])
    way = direction_at(source, last)
    if not way:
        raise no_direction(source, indices, last)
    written = "\n".join([source.bare[index] for index in indices])
    cells = cells_of(written).upper().replace(".", EMPTY)
    board = Board(name, tuple(cells.replace(KNIGHT, ARROWS[way]).split("\n")))
    notes = source.layout_notes([*indices, last]) + ([] if size else [inferred(board)])
    if cells != written:
        changes = {
            "joined separated cells": len(cells) != len(written),
            "read small letters as capitals": written != written.upper(),
            "read dots as empty squares": "." in written,
        }
        notes += [note for note, made in changes.items() if made]

    def locate(cell: int) -> tuple[int, int]:
        index = indices[cell // width]
        offsets = offsets_of_cells(source.bare[index])
        return index, offsets[min(cell % width, len(offsets) - 1)]

    return Found(size.start if size else indices[0], last + 1, board, "firm", notes, locate)


def no_direction(source: Source, indices: list[int], index: int) -> FlawError:
    last = indices[-1]
    line = source.bare[index] if index < len(source.bare) else ""
    if len(line) == 1 and line.isalpha() and len(source.bare[last]) > 1:
        return FlawError(f"the knight's direction is {shown(line)}, not N, S, W or E", index)
    if line and resembles_row(line) and len(cells_of(line)) == len(cells_of(source.bare[last])):
        return FlawError(f"there are more rows than the {len(indices)} announced", index)
    cause = (
        f"the knight's direction (N, S, W or E) is missing after line {source.line_number(last)}"
    )
    return FlawError(cause, last, len(source.bare[last]))


def find_unsized(name: str, source: Source, at: int) -> Found:
    """Rows with no size line: those down to a direction."""
    bare = source.bare
    if is_heading(source, at):
        return Found(at, at + 1, None, "faint")
    indices = unsized_rows(source, at)
    width = len(cells_of(bare[at]))
    try:
        if problem := SPEC.size_problem(len(indices), width):
            raise FlawError(f"at least {problem}" if len(indices) > MOST_COUNTED else problem, at)
        for index in indices:
            require_row(source, index, width)
        found = read_board(name, source, indices, width, None)
    except FlawError as flaw:
        found = Found(at, indices[-1] + 1, flaw)
    lines = [bare[index][:200] for index in indices[:100]]
    if isinstance(found.outcome, Board):
        is_meant = any(map(is_telling, lines)) or KNIGHT in "".join(lines).upper() or len(lines) > 1
        if not is_meant or width * len(lines) <= 4:
            return Found(at, found.end, None, "faint")
        doubt = doubtful_top(source, indices, width)
        return Found(at, found.end, doubt) if doubt else found
    if any(map(is_telling, lines)) and (len(lines) > 1 or source.is_last(at)):
        return found
    is_likely = any(EMPTY in line or is_telling(line) for line in lines)
    return Found(at, found.end, found.outcome if is_likely else None, "faint")


def doubtful_top(source: Source, indices: list[int], width: int) -> FlawError | None:
    """With no size line, why the board might start a line higher or lower."""
    first, above = indices[0], source.bare[indices[0] - 1] if indices[0] else ""
    for word in re.finditer(r"[\w*]++", above[:200]):
        is_row = len(word[0]) == width > 2 and is_plain(word[0]) and EMPTY in word[0]
        if is_row and word[0] != above:
            cause = "this looks like a row with other text on its line; put it on its own"
            return FlawError(cause, first - 1, word.start())
    gaps = [below - row > 1 for row, below in pairwise(indices)]
    stands_apart = len(gaps) > 1 and gaps[0] and not any(gaps[1:])
    if stands_apart and source.bare[first] == EMPTY * len(above) and above[:1].isalpha():
        return FlawError("this could be an underline or the first row; add the size line", first)
    return None


def unsized_rows(source: Source, at: int) -> list[int]:
    bare, indices = source.bare, [at]
    # In a board one cell wide, E is an exit until the last line.
    width = len(cells_of(bare[at]))
    index = next_row(source, at)
    while index < len(bare) and resembles_row(bare[index]):
        following = next_row(source, index)
        # Two cells wide, "E." is a row.
        if direction_at(source, index) and not len(cells_of(bare[index])) == width == 2:
            goes_on = following < len(bare) and (
                len(bare[following]) == 1 or direction_at(source, following)
            )
            if not (width == 1 and goes_on):
                break
        indices.append(index)
        if len(indices) > MOST_COUNTED:
            break
        index = following
    return indices


def is_telling(line: str) -> bool:
    """Whether a line mixes pieces and empty squares as no word or rule does."""
    has_both = any(map(str.isalpha, line)) and (EMPTY in line or "." in line)
    return has_both and not WORD.fullmatch(line)


def is_heading(source: Source, at: int) -> bool:
    """Whether a line that could be a row is a word or a rule set above the rows."""
    bare, below = source.bare, source.after(at)
    line = bare[at]
    if below == len(bare):
        return False
    same_width = len(cells_of(line[:200])) == len(cells_of(bare[below][:200]))
    if WORD.fullmatch(line) and line.strip(EMPTY).istitle() and len(line.strip("*.")) > 1:
        return not same_width or bare[below].isupper() or bare[below].islower()
    stands_apart = below > at + 1 and source.after(below) == below + 1
    return not same_width and stands_apart and not line.strip("*. ")
