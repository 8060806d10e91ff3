"""Lines that no puzzle took are skipped as prose, unless they are a size line or a row."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from clockmaze.core.kind import Kind
from clockmaze.text.expected import Entry
from clockmaze.text.source import HEAD, FlawError, SizeLines, Source, numbers_in

# A size on one line or two, perhaps mistyped or run into something else.
LIKE_A_SIZE = re.compile(r"(?m)\d{1,4}(?:[ ,x]++\d{1,4}+(?![\d ])|\s(?:\S*[:*-] )?\S{1,3}$)")
ENDS_IN_A_SIZE = re.compile(r"[0-9][ ,;\t]+[1-9][0-9]{0,3}$")
# A word, perhaps emphasised or in a list, or an abbreviation.
WORD = re.compile(r"(?:\* )?(\*{0,3})[A-Za-z]++[.:!?]*+\1|(?:[A-Za-z]\.)++")
NEAR = 3


def refuse_rows(source: Source, lines: range, kinds: Sequence[Kind]) -> None:
    """A long row with at most a word beside it, or any row just under a size or another row."""
    last = -NEAR - 1
    for number, index in enumerate(filter(source.bare.__getitem__, lines)):
        line = source.bare[index][:HEAD]
        if row := next(filter(None, (kind.text.row_in(line) for kind in kinds)), None):
            words, width = len(re.findall(r"[^\s\d]+", line.replace(row[0], " "))), len(row[0])
            if words < (6 if width > 3 else 2):
                if (width > 4 and words < 2) or number - last <= NEAR:
                    raise stray(index, row)
                last = number
        last = number if ENDS_IN_A_SIZE.search(line) else last


def refuse_lost_rows(source: Source, lines: Iterable[int], pattern: re.Pattern[str]) -> None:
    """For the lines that lead away from a board with open ends, which may have lost rows."""
    for index in islice(filter(source.bare.__getitem__, lines), NEAR):
        if (row := pattern.search(source.bare[index][:HEAD])) and not WORD.fullmatch(row[0]):
            raise stray(index, row)


def stray(index: int, row: re.Match[str]) -> FlawError:
    cause = "is part of no board" if row[0] == row.string else "has other text beside it"
    return FlawError(f"this looks like a row, but {cause}", index, row.start())


def refuse_size_above(source: Source, lines: range) -> None:
    """For the lines above a board that has no size, though its format has one."""
    for index in [index for index in lines if source.bare[index]][-NEAR:]:
        if LIKE_A_SIZE.match("\n".join(source.bare[index : min(index + 2, lines.stop)])):
            raise FlawError("this looks like a size, but no board follows it directly", index)


def refuse_lone_size(source: Source, lines: range, before: Entry | None) -> None:
    """A size straight after a puzzle, or at the very end, has lost its board."""
    first = source.after(lines.start - 1)
    size = source.size_above(lines.stop, lines.start) if lines.stop == len(source.bare) else None
    if before and first in lines and len(numbers := numbers_in(source.bare[first])) == 2:
        size = SizeLines(first, first + 1, numbers)
    # Many judges end their input with zeros.
    if not size or max(size.numbers) <= 0:
        return
    # Numbers one to a line are only suspect where the next board's size would be.
    is_next = size.start == first and (not before or before.found.end == lines.start)
    could_start = len(size.numbers) == 2 or (before and before.kind.spec.header)
    if (is_next and could_start) or (before and len(numbers_in(source.bare[size.start])) == 2):
        if len(size.numbers) == 2 and (spec := before.kind.spec if before else source.named):
            size.require_legal(spec)
        cause = f"no rows follow its size on line {source.line_number(size.start)}"
        raise FlawError(f"the board is cut short: {cause}", size.start)
