"""The default reader: a grid of the kind's symbols, with or without a size line."""

import re
from collections.abc import Sequence
from itertools import islice

from clockmaze.core.board import Board
from clockmaze.core.kind import Kind
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.core.words import counted
from clockmaze.text.frames import WORDS, framed_grids
from clockmaze.text.leftovers import WORD, refuse_lost_rows
from clockmaze.text.reader import Found, Reader, inferred
from clockmaze.text.shape import Shape
from clockmaze.text.source import HEAD, FlawError, SizeLines, Source, numbers_in

NOT_A_ROW = re.compile(r"\w\w|^#{1,6} ?\w[^#]*+$")


class GridReader(Reader):
    """Reads any grid that a `Spec` describes, so that most kinds need no reader of their own.

    Rows hold the kind's `symbols`, each in a slot that its `legend` allows. A frame may have gaps.
    A size line is optional, but must be true, and within `largest_size`. If `input_header` is
    "1\\n{rows} {columns}", a line that counts the boards is optional too, and must be true.

    For another format, override `resembles` (what a row is), `rows` (its cells) or `finish`.
    """

    def __init__(self, kind: Kind, symbols: str = "") -> None:
        super().__init__(kind)
        self.shape, self.frame = Shape(self.spec), self.spec.grid.frame
        self.symbols = symbols or "".join(kind.rules.symbols)
        self.deleting = dict.fromkeys(map(ord, self.symbols))
        self.symbol, wall = f"[{re.escape(self.symbols)}]", re.escape(self.frame)
        self.run = re.compile(rf"(?<![^\W\d])(?<!\*){wall}{self.symbol}{{3,}}{wall}(?![\w*])")
        self.counted = self.spec.header.startswith("1\n")
        # People count a map of thin walls in characters or chambers, so its size is only checked.
        self.obeys_size = len(self.spec.grid.slots) == 1 or bool(self.spec.header)

    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        line = source.bare[at]
        has_symbol = line[:HEAD].translate(self.deleting) != line[:HEAD]
        if not has_symbol or self.frame not in line or self.is_size(source, at):
            return ()
        size = source.size_above(at, floor)
        size = size if size and len(size.numbers) == 2 and any(size.numbers) else None
        if size and self.obeys_size:
            is_row = self.resembles(line) or self.is_damaged(line, size.numbers[1])
            return self.batch(source, size, floor) if is_row else ()
        if not self.resembles(line):
            return ()
        if not self.frame:
            return [self.found(source, self.gather(source, at), None)]
        grids = islice(framed_grids(source, at, self.shape, self.resembles), MOST_BOARDS + 1)
        return [self.found(source, lines, size if lines[0] == at else None) for lines in grids]

    def row_in(self, line: str) -> re.Match[str] | None:
        return next((run for run in self.run.finditer(line) if self.is_telling(run[0])), None)

    def is_telling(self, row: str) -> bool:
        """Whether symbols are mixed as in no word, and no rule across the page."""
        return len(set(row) - {" "}) > 1 and not WORD.fullmatch(row.strip())

    def resembles(self, line: str) -> bool:
        """Whether a line is a row, perhaps with a slip in it, and not a heading or prose."""
        head = line[:HEAD]
        if not (foreign := head.translate(self.deleting)):
            return True
        has_word = NOT_A_ROW.search(re.sub(rf"(?=\w){self.symbol}", ".", head))
        return len(foreign) <= len(head) // 5 + (len(head) > 2) and not has_word

    def is_damaged(self, line: str, width: int) -> bool:
        """Whether a line that does not resemble a row still has the width of one."""
        is_word = (WORD.fullmatch(line) and not line.isupper()) or self.answer(line)
        return len(line) == width and not (is_word or WORDS.search(line) or numbers_in(line))

    def is_size(self, source: Source, index: int) -> bool:
        """Where digits and spaces are symbols, a row differs from a size line by its width."""
        if len(numbers := numbers_in(line := source.bare[index])) != 2:
            return False
        widths = {len(other) for other in source.bare[max(0, index - 1) : index + 2] if other}
        return bool(line.translate(self.deleting)) or len(widths) > 1 or widths == {numbers[1]}

    def belongs(self, source: Source, index: int, width: int) -> bool:
        """Whether there is a line here that goes on with a grid of this width."""
        if index == len(source.bare) or self.is_size(source, index):
            return False
        return self.resembles(source.bare[index]) or self.is_damaged(source.bare[index], width)

    def batch(self, source: Source, size: SizeLines, floor: int) -> list[Found]:
        """The board under a size line and, if a line above counts boards, the rest of them."""
        finds, above = [self.announced(source, size)], source.before(size.start)
        count = numbers_in(source.bare[above]) if self.counted and above >= floor else ()
        if len(count) != 1:
            return finds
        while finds[-1].is_whole and len(finds) <= MOST_BOARDS:
            numbers = numbers_in(source.line(at := source.after(finds[-1].end - 1)))
            if len(numbers) != 2 or not any(numbers):
                break
            finds.append(self.announced(source, SizeLines(at, at + 1, numbers)))
        if finds[-1].is_whole and MOST_BOARDS >= len(finds) != count[0]:
            cause = f"{counted(count[0], 'board')} announced, {len(finds):,} found"
            finds = [Found(above, finds[-1].end, FlawError(cause, above), foreign=-1)]
        return [finds[0]._replace(start=above), *finds[1:]]

    def announced(self, source: Source, size: SizeLines) -> Found:
        """As many rows as a size line promises."""
        if self.spec.header.startswith("{columns}"):
            size = size._replace(numbers=size.numbers[::-1])
        (height, width), indices = size.numbers, list[int]()
        index = source.after(size.end - 1)
        while len(indices) < min(height, self.spec.grid.largest.rows):
            if not self.belongs(source, index, width):
                break
            indices.append(index)
            index = source.after(index)
        return self.found(source, indices, size)

    def gather(self, source: Source, at: int) -> list[int]:
        """The lines of a grid with no size and no frame."""
        indices, width = [at], len(source.bare[at])
        while self.belongs(source, index := source.after(indices[-1]), width):
            # Blank lines part two boards, unless they come after every row.
            step = index - indices[-1]
            usual = indices[1] - at if indices[1:] else 2 if len(source.bare[index]) == width else 1
            if step > usual or (source.bare[index].isspace() and len(source.bare[index]) < width):
                break
            indices.append(index)
        return indices

    def found(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        try:
            found = self.finish(source, self.read(source, indices, size), size)
        except FlawError as flaw:
            start = size.start if size else indices[0]
            end, lines = max([start, *indices]) + 1, [source.bare[index] for index in indices[:50]]
            # The line that ended the rows may show that they are another kind's.
            lines += [below for below in [source.line(end)] if len(below) in map(len, lines)]
            foreign = set("".join(line[:HEAD] for line in lines).translate(self.deleting))
            found = Found(start, end, flaw, foreign=len(foreign))
        is_meant = size or self.is_meant(source, indices, found)
        return found if is_meant else found._replace(claim="faint", end=indices[-1] + 1)

    def is_meant(self, source: Source, indices: list[int], found: Found) -> bool:
        """Whether rows with no size line are a puzzle, and not a rule or a snippet in prose."""
        top, is_last = source.bare[indices[0]], source.is_last(indices[-1])
        is_named, is_alone = source.named is self.spec, is_last and source.before(indices[0]) < 0
        if is_alone and (is_named or (found.is_whole and not self.spec.header)):
            return True
        lines = [source.bare[index] for index in indices if self.frame in source.bare[index]]
        used = {symbol for symbol in self.symbols if any(symbol in line for line in lines)}
        if self.spec.header and not is_named:
            # The judge's format has a size line. Without it, rows must speak for themselves.
            has_player = not used.isdisjoint(self.spec.looking("player"))
            is_even = len(lines) > 1 and len(lines[0]) == len(lines[1]) > 2
            return has_player and is_even and any(map(self.row_in, lines))
        if len(lines) > 1 and len(used) > 1:
            return True
        if not self.frame or not top.startswith(self.frame * 3):
            return is_named and found.is_whole and len(top) > 2 and len(used) > 1
        if not self.shape.is_edge(top):
            return top.startswith(self.frame * 5)
        # A wall that ends the text may be all that is left of a map, unless its width is even.
        return is_last and (len(top) % 2 == 1 or indices[-1] == len(source.bare) - 1)

    def rows(self, source: Source, indices: list[int], width: int | None) -> list[str]:
        """The cells on each line. `width` is the announced one."""
        lines = [source.bare[index] for index in indices]
        if " " in source.padding or not lines:
            return lines
        # Spaces are cells. They are a margin only if the size says so, or a repair has left them.
        margin = min(len(line) - len(line.lstrip()) for line in lines)
        if width:
            margin = max(0, min(margin, max(len(line.rstrip()) for line in lines) - width))
        elif not source.draft.trails:
            margin = 0
        width = width or max(map(len, lines)) - margin
        return [line[margin:].rstrip().ljust(width) for line in lines]

    def offset(self, line: str, row: str, column: int) -> int:
        """Where a cell of a row is on its line."""
        return column + len(line.rstrip()) - len(row.rstrip())

    def read(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        """The board on these lines. Raises FlawError."""
        height, width = size.numbers if size and self.obeys_size else (0, 0)
        if size and (self.obeys_size or max(size.numbers) > max(self.spec.grid.largest)):
            size.require_legal(self.spec)
        rows = self.rows(source, indices, width)
        # The first row has the right width, unless the next two agree on another.
        widths = [len(row) for row in rows[:3]]
        width = width or max(widths, key=widths.count)

        def place(row: int, column: int) -> tuple[int, int]:
            return indices[row], self.offset(source.bare[indices[row]], rows[row], column)

        if rows and not self.shape.fits(rows, width):
            flaw = self.shape.flaw(rows, width)
            raise FlawError(flaw.cause, *place(flaw.index, flaw.offset))
        if size and len(rows) < height:
            last = max([size.start, *indices])
            cause = f"the board is cut short after line {source.line_number(last)}: "
            cause += f"{counted(height, 'row')} announced, {len(rows):,} found"
            raise FlawError(cause, last, len(source.bare[last]))
        board, notes = Board(self.spec.name, tuple(rows)), source.layout_notes(indices)
        notes += [inferred(board)] if self.spec.header and not size else []
        if not size and all(row[0] == " " for row in rows):
            notes.append("read the spaces before the rows as cells")
        start, end = size.start if size else indices[0], indices[-1] + 1
        found = Found(start, end, board, "firm", notes, lambda cell: place(*divmod(cell, width)))
        if size or self.frame or width < 3:
            return found
        edge = f"[A-Za-z{self.symbol[1:]}"
        row = re.compile(rf"(?<!{edge}){self.symbol}{{{width}}}(?!{edge})")
        refuse_lost_rows(source, range(start)[-1:], row)
        return found if self.spec.footer else found._replace(open_row=row)

    def finish(self, source: Source, found: Found, size: SizeLines | None) -> Found:
        """Checks a board against its size line, and against what follows its rows."""
        if not size or not isinstance(board := found.outcome, Board):
            return found
        height, width, below = board.height, board.width, source.after(found.end - 1)
        if not self.obeys_size:
            if sorted(size.numbers) in (sorted([height, width]), sorted([height // 2, width // 2])):
                return found._replace(notes=[*found.notes, "checked the size line"])
            cause = "{} by {} announced".format(*size.numbers)
            raise FlawError(f"{cause}, but the map is {width} wide and {height} high", size.start)
        if self.belongs(source, below, width):
            [row] = self.rows(source, [below], None)
            if len(row) == width or self.row_in(row):
                raise FlawError(f"there are more rows than the {height:,} announced", below)
        return found
