"""Finds and reads maps. A map has no size line to trust, so its walls say where it ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from clockmaze.core.board import Board
from clockmaze.core.kind import KINDS
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.kinds.catacombs.rules import CLOSED, FLOOR, NAME, OPEN, ROCK
from clockmaze.text.draft import Repair
from clockmaze.text.reader import Found, Reader, shown
from clockmaze.text.source import FlawError, SizeLines, Source

SPEC = KINDS[NAME].spec
CHAMBERS = ROCK + FLOOR
DOORS = CHAMBERS + OPEN + CLOSED
WITHOUT_SYMBOLS = dict.fromkeys(map(ord, DOORS))
WORD = re.compile(r"\w\w|^#{1,6} ?\w[^#]*+$")
ROW_OF_DOORS = re.compile(r"#[.|]#[.|]#")
CUT_SHORT = "the bottom wall is missing; the paste is probably cut short"


def joined_cells(match: re.Match[str]) -> str:
    return "".join(cell or FLOOR for cell in match[0].split(match[1]))


REPAIRS = (
    Repair("\t,;", r"#([\t,;])(?:[#.| ]?\1){1,4000}#", joined_cells, "joined separated cells"),
    Repair(":", r"(?<=:) ?(?=#{5,}+ *+$)", "\n", "skipped a label"),
)


class MapReader(Reader):
    REPAIRS = REPAIRS

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        line = source.bare[at]
        if ROCK not in line:
            return ()
        # A text that is one map and nothing else needs no sorting line by line.
        if at == 0 and is_map(whole := source.bare[: source.before(len(source.bare)) + 1]):
            return [
                read_map(self.spec.name, source, list(range(len(whole))), whole, None, checked=True)
            ]
        if not resembles_row(line):
            if match := ROW_OF_DOORS.search(line):
                flaw = FlawError("this row of a map has other text on its line", at, match.start())
                return [Found(at, at + 1, flaw, "faint")]
            return ()
        indices, rows = gather(source, at)
        size = source.size_above(at, floor)
        if size and len(size.numbers) != 2:
            size = None
        if len(rows) > 2 and is_map(rows):
            return [read_map(self.spec.name, source, indices, rows, size, checked=True)]
        return [
            read_map(
                self.spec.name, source, indices[start:end], rows[start:end], None if start else size
            )
            for start, end in islice(split(rows), MOST_BOARDS + 1)
        ]


def is_wall(row: str) -> bool:
    return row.count(ROCK) == len(row)


def resembles_row(line: str) -> bool:
    """Whether a line is a row, perhaps a damaged one, rather than a heading or prose."""
    head = line[:400]
    foreign = len(head.translate(WITHOUT_SYMBOLS))
    return not foreign or (foreign <= len(head) // 5 + (len(head) > 2) and not WORD.search(head))


def gather(source: Source, at: int) -> tuple[list[int], list[str]]:
    """The lines from `at` that belong to one map, or to several of one width."""
    bare = source.bare
    indices, rows, width = [at], [bare[at]], len(bare[at])
    for index in range(at + 1, len(bare)):
        line = bare[index]
        if not line:
            continue
        plainly_next = len(line) == width and line[0] == ROCK and index - 1 == indices[-1]
        if not (plainly_next and line[-1] == ROCK and index > at + 1):
            gap = index - indices[-1] > 1 and len(rows) > 1 and indices[1] - at == 1
            if not continues(rows, line, gap) or (gap and opens_map(bare, indices, index)):
                break
        indices.append(index)
        rows.append(line)
    return indices, rows


def opens_map(bare: list[str], indices: list[int], index: int) -> bool:
    """Whether a wall is set apart from the close-set rows above it, but not from those below."""
    close_set = indices[-1] - indices[0] == len(indices) - 1
    below = bare[index + 1] if index + 1 < len(bare) else ""
    return close_set and is_wall(bare[index]) and len(below) == len(bare[index]) and ROCK in below


def continues(rows: list[str], line: str, after_gap: bool) -> bool:
    if not resembles_row(line):
        # Words between two walls are a banner, but further down they are damage.
        return len(rows) > 1 and not is_wall(rows[-1]) and line[0] == ROCK == line[-1]
    if not is_wall(rows[-1]):
        return True
    if is_wall(line) and len(line) > 2:
        return len(line) == len(rows[-1]) == len(rows[0]) and not after_gap
    if is_wall(line):
        return not after_gap
    return ROCK in line or (len(rows) == 1 and FLOOR in line)


def split(rows: list[str]) -> Iterator[tuple[int, int]]:
    """Parts rows that are not one map wherever a bottom wall lies on a top wall."""
    start = 0
    for at in range(1, len(rows) - 1):
        closes = (at - start) % 2 == 1 and is_wall(rows[at - 1]) and is_wall(rows[at])
        if closes and not is_wall(rows[at + 1]) and only(rows[at + 1][1::2], CHAMBERS):
            yield start, at
            start = at
    yield start, len(rows)


def only(text: str, symbols: str) -> bool:
    return text.isascii() and not text.encode().translate(None, symbols.encode())


def is_map(rows: list[str]) -> bool:
    """The test of `require_map`, on all the rows at once."""
    width = len(rows[0])
    if SPEC.size_problem(len(rows), width) or set(map(len, rows)) != {width}:
        return False
    # With one character between rows, every row starts on an even position.
    posts, chambers = ROCK.join(rows[::2]), ROCK.join(rows[1::2])
    frame = rows[0] + rows[-1] + chambers[:: width + 1] + chambers[width - 1 :: width + 1]
    return (
        only(frame + posts[::2], ROCK)
        and only(chambers[1::2], CHAMBERS)
        and only(posts + chambers, DOORS)
    )


def read_map(
    name: str,
    source: Source,
    indices: list[int],
    rows: list[str],
    size: SizeLines | None,
    checked: bool = False,
) -> Found:
    start, end = size.start if size else indices[0], indices[-1] + 1
    try:
        if size and max(size.numbers) > SPEC.grid.largest.rows:
            size.require_legal(SPEC)
        if not (checked or is_map(rows)):
            raise flaw_in(indices, rows)
        if size:
            require_size(size, len(rows), len(rows[0]))
    except FlawError as flaw:
        firm = size is not None or is_surely_meant(source, indices, rows)
        foreign = len(set("".join(rows[:50])) - set(DOORS))
        return Found(start, end, flaw, "firm" if firm else "faint", foreign=foreign)

    def locate(cell: int) -> tuple[int, int]:
        row, column = divmod(cell, len(rows[0]))
        return indices[row], column

    notes = source.layout_notes(indices) + (["checked the size line"] if size else [])
    return Found(start, end, Board(name, tuple(rows)), "firm", notes, locate)


def is_surely_meant(source: Source, indices: list[int], rows: list[str]) -> bool:
    """Whether broken rows are a map, and not a rule across the page or a snippet in prose."""
    if len(rows) > 1 and not all(map(is_wall, rows)):
        return True
    flattened = not is_wall(rows[0]) and rows[0].startswith(ROCK * 5)
    # A whole line of even width cannot be a top wall.
    could_be_top = len(rows[0]) % 2 == 1 or indices[-1] == len(source.bare) - 1
    return flattened or (len(rows[0]) > 2 and could_be_top and source.is_last(indices[-1]))


def require_size(size: SizeLines, height: int, width: int) -> None:
    """The judge has no size line, so one may be in either order, in characters or chambers."""
    if sorted(size.numbers) not in (sorted([height, width]), sorted([height // 2, width // 2])):
        announced = " by ".join(map(str, size.numbers))
        cause = f"{announced} announced, but the map is {width} wide and {height} high"
        raise FlawError(cause, size.start)


def flaw_in(indices: list[int], rows: list[str]) -> FlawError:
    """The first reason why the rows are not a map."""
    height, width = len(rows), usual_width(rows)
    if max(height, width) > SPEC.grid.largest.rows:
        return FlawError(SPEC.size_problem(height, width) or "", indices[0])
    if height == 1 and not is_wall(rows[0]) and rows[0].startswith(ROCK * 3):
        return FlawError("the map is all on one line; its line breaks were lost", indices[0])
    if rows[0].count(ROCK) * 4 < len(rows[0]) * 3:
        return FlawError("the top wall is missing; the paste is probably cut short", indices[0])
    for number, (index, row) in enumerate(zip(indices, rows, strict=True)):
        last = number == height - 1
        if last and len(row) < width:
            return FlawError(
                f"{length(row, width)}; the paste is probably cut short", index, len(row)
            )
        if len(row) != width:
            return FlawError(length(row, width), index, min(len(row), width))
        is_bottom = last and number % 2 == 0 and row.count(ROCK) == width - 1 > 4
        if flaw := misplaced(index, row, number, is_wall=number == 0 or is_bottom):
            return flaw
    if height < 3 or not is_wall(rows[-1]):
        return FlawError(CUT_SHORT, indices[-1])
    return FlawError(SPEC.size_problem(height, width) or CUT_SHORT, indices[-1])


def usual_width(rows: list[str]) -> int:
    """The top wall's width, unless the next two rows agree on another."""
    widths = [len(row) for row in rows[:3]]
    return widths[1] if len(widths) == 3 and widths[1] == widths[2] else widths[0]


def length(row: str, width: int) -> str:
    return f"this row has {len(row):,} characters, not {width:,}"


def misplaced(index: int, row: str, number: int, is_wall: bool) -> FlawError | None:
    """The first character of a row that does not belong in its place."""
    wall, door, chamber = (ROCK, "the outer wall (#)"), (DOORS, "a door"), (CHAMBERS, "a chamber")
    even, odd = (door, chamber) if number % 2 else ((ROCK, "a pillar (#)"), door)
    if is_wall:
        even = odd = wall
    if only(row[::2], even[0]) and only(row[1::2], odd[0]) and row[0] == row[-1] == ROCK:
        return None
    for offset, char in enumerate(row):
        allowed, name = wall if offset in (0, len(row) - 1) else odd if offset % 2 else even
        if char not in allowed:
            return FlawError(f"there is {shown(char)} where {name} belongs", index, offset)
    return None
