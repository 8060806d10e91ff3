"""The default reader: a grid of the kind's symbols, with or without a size line."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from clockmaze.core.board import Board
from clockmaze.core.kind import Kind
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.core.words import counted
from clockmaze.text.reader import Found, Reader, inferred
from clockmaze.text.shape import Shape
from clockmaze.text.source import FlawError, SizeLines, Source, numbers_in

# So much of a line is enough to tell a row from prose.
HEAD = 400
# A word, perhaps emphasised or in a list.
WORD = re.compile(r"(?:\* )?(\*{0,3})[A-Za-z][a-z]++[.:!?]*+\1")


class GridReader(Reader):
    """Reads any grid that a `Spec` describes, so that most kinds need no reader of their own.

    | In the rules           | What is read                                                   |
    | ---------------------- | -------------------------------------------------------------- |
    | `symbols`, `legend`    | Rows of those symbols, each in a slot that the spec allows.    |
    | `framed`, `thin_walls` | A wall all round, whose gaps hold symbols of the slot `FRAME`. |
    | `largest_size`         | Nothing larger: the error names the limit.                     |
    | `input_header`         | With or without it, a size line is optional, and must be true. |

    The header "1\\n{rows} {columns}" also allows a line that counts the boards, which must be
    true as well. A subclass for another format overrides `resembles`, `gather` or `read`.
    """

    def __init__(self, kind: Kind) -> None:
        super().__init__(kind)
        spec = self.spec
        self.shape = Shape(spec)
        self.symbols = "".join(kind.rules.symbols)
        self.deleting = dict.fromkeys(map(ord, self.symbols))
        self.counted = spec.header.startswith("1\n")
        # Where a row can start or end with a space, that is no padding.
        self.keeps_spaces = " " in spec.allowed(self.shape.odd[0])
        # People count a map of thin walls in characters or chambers, so its size is only checked.
        self.checks_size = len(spec.grid.slots) > 1 and not spec.header

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        line = source.bare[at]
        if self.is_size(source, at) or len(line[:HEAD].translate(self.deleting)) == len(
            line[:HEAD]
        ):
            return ()
        size = source.size_above(at, floor)
        size = size if size and len(size.numbers) == 2 else None
        if size and not self.checks_size:
            is_row = self.resembles(line) or self.is_damaged(line, size.numbers[1])
            return self.batch(source, size, floor) if is_row else ()
        if self.shape.frame not in line or not self.resembles(line):
            return ()
        indices = self.gather(source, at, floor)
        return [
            self.found(source, part, size if part[0] == indices[0] else None)
            for part in islice(self.split(source, indices), MOST_BOARDS + 1)
        ]

    def resembles(self, line: str) -> bool:
        """Whether a line is a row, perhaps with a slip in it, and not a heading or prose."""
        head = line[:HEAD]
        foreign = head.translate(self.deleting)
        if not foreign or self.shape.frame not in head:
            return bool(head) and not foreign
        has_word = re.search(r"\w\w|^#{1,6} ?\w[^#]*+$", re.sub(r"\w", self._unless_symbol, head))
        return len(foreign) <= len(head) // 5 + (len(head) > 2) and not has_word

    def _unless_symbol(self, letter: re.Match[str]) -> str:
        return "." if letter[0] in self.symbols else letter[0]

    def is_damaged(self, line: str, width: int) -> bool:
        """Whether a line that is no row still has the place and the width of one."""
        is_solid = " " not in line or " " in self.symbols
        return len(line) == width and is_solid and not WORD.fullmatch(line) and not numbers_in(line)

    def is_size(self, source: Source, index: int) -> bool:
        """Where digits and spaces are symbols, a row differs from a size line by its width."""
        line = source.bare[index]
        if len(numbers := numbers_in(line)) != 2:
            return False
        widths = {len(other) for other in source.lines[max(0, index - 1) : index + 2] if other}
        return bool(line.translate(self.deleting)) or len(widths) > 1 or widths == {numbers[1]}

    def batch(self, source: Source, size: SizeLines, floor: int) -> list[Found]:
        """The board under a size line and, if a line above counts boards, the rest of them."""
        finds, above = [self.announced(source, size)], source.before(size.start)
        count = numbers_in(source.bare[above]) if self.counted and above >= floor else ()
        if len(count) != 1:
            return finds
        while isinstance(finds[-1].outcome, Board) and len(finds) <= MOST_BOARDS:
            at = source.after(finds[-1].end - 1)
            numbers = numbers_in(source.bare[at]) if at < len(source.bare) else ()
            if len(numbers) != 2 or not any(numbers):
                break
            finds.append(self.announced(source, SizeLines(at, numbers)))
        if isinstance(finds[-1].outcome, Board) and len(finds) != count[0]:
            flaw = FlawError(f"{counted(count[0], 'board')} announced, {len(finds):,} found", above)
            finds.insert(1, Found(above, finds[-1].end, flaw))
        return [finds[0]._replace(start=above), *finds[1:]]

    def announced(self, source: Source, size: SizeLines) -> Found:
        """As many rows as a size line promises."""
        bare, index = source.bare, size.start
        if self.spec.header.startswith("{columns}"):
            size = size._replace(numbers=size.numbers[::-1])
        height, width = size.numbers
        if len(numbers_in(bare[index])) == 1:
            index = source.after(index)
        indices: list[int] = []
        while len(indices) < min(height, self.spec.grid.largest.rows):
            index = self.next_row(source, index)
            if index == len(bare) or not self.belongs(source, index, width):
                break
            indices.append(index)
        return self.found(source, indices, size)

    def belongs(self, source: Source, index: int, width: int) -> bool:
        line = source.bare[index]
        if len(line) == width and " " not in line:
            return True
        return not line or (self.resembles(line) and not self.is_size(source, index))

    def next_row(self, source: Source, index: int) -> int:
        following = source.after(index)
        if self.keeps_spaces:
            spaces = (at for at in range(index + 1, following) if source.lines[at].isspace())
            return next(spaces, following)
        return following

    def gather(self, source: Source, at: int, floor: int) -> list[int]:
        """The lines of a grid with no size to go by, or of several that touch."""
        bare, width = source.bare, len(source.bare[at])
        while at > floor and self.keeps_spaces and source.lines[at - 1].isspace():
            at -= 1
        indices = [at]
        while (index := self.next_row(source, indices[-1])) < len(bare):
            line, last, step = bare[index], bare[indices[-1]], index - indices[-1]
            if self.keeps_spaces and not line:
                goes_on = len(source.lines[index]) >= width
            elif self.is_size(source, index):
                goes_on = False
            elif self.shape.frame:
                goes_on = self.continues_frame(source, indices, index)
            else:
                # Blank lines part two boards, unless they come after every row.
                usual = indices[1] - at if indices[1:] else step if len(line) == width else 1
                is_row = self.resembles(line) or self.is_damaged(line, len(last))
                goes_on = is_row and step <= usual
            if not goes_on:
                break
            indices.append(index)
        return indices

    def continues_frame(self, source: Source, indices: list[int], index: int) -> bool:
        """A framed grid goes on to its bottom wall, whatever blank lines it has."""
        bare, frame, is_edge = source.bare, self.shape.frame, self.shape.is_edge
        line, last, top = bare[index], bare[indices[-1]], bare[indices[0]]
        is_framed, step = line[0] == frame == line[-1], index - indices[-1]
        if is_framed and len(line) == len(top) and step == 1 and len(indices) > 1:
            return True
        if step > 1 and indices[1:2] == [indices[0] + 1] and self.shape.is_wall(line):
            # A wall set apart from close-set rows starts the next grid, if rows follow it.
            below = bare[index + 1] if index + 1 < len(bare) else ""
            if is_edge(last) or (len(below) == len(line) and frame in below):
                return False
        if not self.resembles(line):
            # Words under a wall are a banner, but further down they are damage.
            is_banner = is_edge(last) and re.fullmatch(r"[\w ,:!'-]+", line.strip(frame))
            return is_framed and not is_banner and (len(line) == len(top) or not is_edge(last))
        is_rule = is_edge(line) and len(line) > 2
        return len(line) == len(top) or not is_edge(last) or (frame in line and not is_rule)

    def split(self, source: Source, indices: list[int]) -> Iterator[list[int]]:
        """Parts rows that are not one grid wherever a bottom wall lies on a top wall."""
        rows, start, shape = [source.bare[index] for index in indices], 0, self.shape
        if shape.frame and not shape.fits(rows, len(rows[0])):
            for at in range(3, len(rows) - 1):
                is_closed = at - start > 2 and (at - start - 1) % len(self.spec.grid.slots) == 0
                if is_closed and shape.is_edge(rows[at - 1]) and shape.is_edge(rows[at]):
                    below = rows[at + 1]
                    if below.strip(shape.frame) and shape.follow([below], shape.odd):
                        yield indices[start:at]
                        start = at
        yield indices[start:]

    def found(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        start = size.start if size else indices[0]
        try:
            found = self.read(source, indices, size)
        except FlawError as flaw:
            rows = [source.bare[index] for index in indices[:50]]
            # The line at which the rows stopped may be a row of another kind.
            below = source.bare[indices[-1] + 1 : indices[-1] + 2] if indices else []
            rows += [line for line in below if len(line) == len(rows[0])]
            sample = "".join([row[:HEAD] for row in rows])
            foreign = len(set(sample.translate(self.deleting)))
            found = Found(start, max([start, *indices]) + 1, flaw, foreign=foreign)
        if size or self.is_meant(source, indices, found):
            return found
        return found._replace(claim="faint")

    def is_meant(self, source: Source, indices: list[int], found: Found) -> bool:
        """Whether rows with no size line are a puzzle, and not a rule or a snippet in prose."""
        top, is_board = source.bare[indices[0]], isinstance(found.outcome, Board)
        is_expected = source.named is self.spec or not self.spec.header
        is_last = source.is_last(indices[-1])
        if is_board and is_expected and is_last and source.before(indices[0]) < 0:
            return True
        used = set("".join([source.bare[index][:HEAD] for index in indices])) & set(self.symbols)
        if not is_expected and used.isdisjoint(self.spec.looking("player") or used):
            return False
        if len(used) > 1 and (len(indices) > 1 or (source.named is self.spec and is_board)):
            return len(indices) > 1 or len(top) > 2
        if not self.shape.frame or not top.startswith(self.shape.frame * 3):
            return False
        if not self.shape.is_edge(top):
            return top.startswith(self.shape.frame * 5)
        # A wall that ends the text may be all that is left of a map, unless its width is even.
        return is_last and (len(top) % 2 == 1 or indices[-1] == len(source.bare) - 1)

    def read(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        """The board on these lines. Raises FlawError."""
        is_exact = size is not None and not self.checks_size
        if size and (is_exact or max(size.numbers) > max(self.spec.grid.largest)):
            size.require_legal(self.spec)
        rows = [source.bare[index] for index in indices]
        # The first row has the right width, unless the next two agree on another.
        widths = [len(row) for row in rows[:3]]
        width = size.numbers[1] if size and is_exact else max(widths, key=widths.count)
        margin = None
        if self.keeps_spaces and rows:
            margin = min(source.indent(index) for index in indices)
            longest = max(len(source.lines[index].rstrip(source.padding)) for index in indices)
            if not is_exact:
                longest = max(len(source.lines[index]) for index in indices)
                width = longest - (margin if source.draft.trails else 0)
            margin = max(0, min(margin, longest - width))
            rows = [source.lines[i][margin:].rstrip(source.padding).ljust(width) for i in indices]
        if size and is_exact:
            self.require_height(source, indices, size)
        if not self.shape.fits(rows, width):
            flaw = self.shape.flaw(indices, rows, width)
            flaw.offset += 0 if margin is None else margin - source.indent(flaw.index)
            raise flaw
        board = Board(self.spec.name, tuple(rows))
        notes = source.layout_notes(indices) if margin != 0 else []
        if size and not is_exact:
            require_size(size, board)
            notes.append("checked the size line")
        elif not size and self.spec.header:
            notes.append(inferred(board))

        def locate(cell: int) -> tuple[int, int]:
            index = indices[cell // width]
            return index, cell % width + (0 if margin is None else margin - source.indent(index))

        return Found(
            size.start if size else indices[0], indices[-1] + 1, board, "firm", notes, locate
        )

    def require_height(self, source: Source, indices: list[int], size: SizeLines) -> None:
        (height, width), last = size.numbers, indices[-1] if indices else size.start
        if len(indices) < height:
            cause = f"the board is cut short after line {source.line_number(last)}: "
            cause += f"{counted(height, 'row')} announced, {len(indices):,} found"
            raise FlawError(cause, last, len(source.bare[last]))
        below = source.after(last)
        line = source.bare[below] if below < len(source.bare) else ""
        is_answer = below > last + 1 and self.answer(line)
        is_row = len(line) == width and self.resembles(line) and not self.is_size(source, below)
        if is_row and not is_answer:
            raise FlawError(f"there are more rows than the {height:,} announced", below)


def require_size(size: SizeLines, board: Board) -> None:
    height, width = board.height, board.width
    if sorted(size.numbers) not in (sorted([height, width]), sorted([height // 2, width // 2])):
        announced = " by ".join(map(str, size.numbers))
        cause = f"{announced} announced, but the map is {width} wide and {height} high"
        raise FlawError(cause, size.start)
