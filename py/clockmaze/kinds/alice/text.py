"""Reads boards. Their rows can spell words and Markdown rules, so context decides."""

import re
from itertools import pairwise

from clockmaze.core.board import Board
from clockmaze.core.kind import Kind
from clockmaze.core.spec import Symbol
from clockmaze.kinds.alice.rules import ALICE, ARROWS, EMPTY, KNIGHTS, MIRROR
from clockmaze.text.draft import Repair
from clockmaze.text.grids import GridReader
from clockmaze.text.leftovers import WORD
from clockmaze.text.reader import Found, shown
from clockmaze.text.shape import Shape
from clockmaze.text.source import HEAD, FlawError, SizeLines, Source

KNIGHT = "K"
SEPARATORS = " \t,;|"
# Cells side by side, or one at a time between separators.
ROW = re.compile(r"[^ \t,;|]++|\|? *+[^ \t,;|](?:[ \t,;|]++[^ \t,;|]){0,200}+(?: *+\|)?")
EMPTY_FIELD = re.compile(r"[\t,;|] *+[\t,;|]")
DIRECTION = re.compile(
    r"(?:(?:the )?(?:knight(?:'s)?|direction|dir|facing|faces)[ :=]{1,3}){0,3}"
    r"\|? ?(n|s|e|w|north|south|east|west)\.?[ |]*+",
    re.IGNORECASE,
)
ON_ONE_LINE = r"([0-9][0-9]? [0-9][0-9]?)((?: [*RKABEM]{2,20}+){1,20}+ [NSEW])\b"


def one_row_a_line(match: re.Match[str]) -> str:
    size, rows = match.groups()
    is_whole = len(rows.split()) == int(size.split()[0]) + 1
    return size + rows.replace(" ", "\n") + "\n" if is_whole else match[0]


class BoardReader(GridReader):
    REPAIRS = (Repair(EMPTY, ON_ONE_LINE, one_row_a_line, "restored line breaks"),)

    def __init__(self, kind: Kind) -> None:
        cells = "".join(char for char in kind.rules.symbols if char not in KNIGHTS) + KNIGHT
        spellings = dict(zip(cells.lower() + ".", cells + EMPTY, strict=True))
        spellings |= {cell: cell for cell in cells}
        super().__init__(kind, "".join(spellings))
        self.deleting |= dict.fromkeys(map(ord, SEPARATORS))
        self.plain = str.maketrans(spellings | dict.fromkeys(SEPARATORS, ""))
        written = tuple(Symbol(cell, "", "square") for cell in cells)
        self.shape = Shape(self.spec._replace(symbols=written))

    def resembles(self, line: str) -> bool:
        head = line[:HEAD]
        if not head.strip(self.symbols):
            return True
        if not ROW.fullmatch(head.rstrip(SEPARATORS)) or "/" in head:
            return False
        if not (foreign := head.translate(self.deleting)):
            return True
        is_word = WORD.fullmatch(head) and sum(map(str.isalpha, head)) > 1
        has_empties = (EMPTY in head or head.count(".") > 1) and head[0] != "#"
        most = max(1, len(head.translate(self.plain)) // 3)
        return has_empties and len(foreign) <= most and not is_word

    def row_in(self, line: str) -> re.Match[str] | None:
        is_row = self.resembles(line) and self.is_telling(line)
        return re.match(".+", line) if is_row else super().row_in(line)

    def is_telling(self, row: str) -> bool:
        has_both = any(map(str.isalpha, row)) and (EMPTY in row or "." in row)
        return has_both and not WORD.fullmatch(row)

    def belongs(self, source: Source, index: int, width: int) -> bool:
        """In a narrow board, "E" and "E." are rows as well as directions."""
        line = source.line(index)
        is_narrow_row = len(line.translate(self.plain)) == width < 3
        is_direction = DIRECTION.fullmatch(line) and not is_narrow_row
        return not is_direction and super().belongs(source, index, width)

    def gather(self, source: Source, at: int) -> list[int]:
        """Rows with no size line go down to a direction."""
        indices, width = [at], len(source.bare[at].translate(self.plain))
        while self.belongs(source, index := source.after(indices[-1]), width):
            line, following = source.bare[index], source.line(source.after(index))
            goes_on = len(following) == 1 or DIRECTION.fullmatch(following)
            is_direction = width == 1 and DIRECTION.fullmatch(line) and not goes_on
            if is_direction or not self.resembles(line):
                break
            indices.append(index)
        return [at] if self.is_heading(source, at) else indices

    def is_heading(self, source: Source, at: int) -> bool:
        """Whether a line that could be a row is a word or a rule that is set above the rows."""
        line, below = source.bare[at], source.line(second := source.after(at))
        is_as_wide = len(line.translate(self.plain)) == len(below.translate(self.plain))
        if WORD.fullmatch(line) and line.strip(EMPTY).istitle() and len(line.strip("*.")) > 1:
            return not is_as_wide or below.isupper() or below.islower()
        stands_apart = second > at + 1 and source.after(second) == second + 1
        return not is_as_wide and stands_apart and not line.strip("*. ")

    def is_meant(self, source: Source, indices: list[int], found: Found) -> bool:
        if self.is_heading(source, indices[0]):
            return False
        lines = [source.bare[index][:HEAD] for index in indices[:100]]
        is_telling, cells = any(map(self.is_telling, lines)), "".join(lines).translate(self.plain)
        if found.is_whole:
            return len(cells) > 4 and (is_telling or len(lines) > 1 or KNIGHT in cells)
        if DIRECTION.fullmatch(source.line(source.after(indices[-1]))):
            return is_telling or set(cells) >= {ALICE, MIRROR, KNIGHT}
        return is_telling and (len(lines) > 1 or source.is_last(indices[0]))

    def rows(self, source: Source, indices: list[int], width: int | None) -> list[str]:
        for index in indices:
            if gap := EMPTY_FIELD.search(source.bare[index]):
                cause = f"a cell is blank; write {EMPTY} for an empty square"
                raise FlawError(cause, index, gap.end() - 1)
        rows = [source.bare[index].translate(self.plain) for index in indices]
        for index, row in zip(indices, rows, strict=True):
            if len(row) < (width or 0) and row == source.bare[index] and not source.is_last(index):
                cause = f"this row has {len(row)} cells, not {width}; Markdown has probably eaten "
                raise FlawError(cause + "the asterisks, so copy it from a code block", index)
        return rows

    def offset(self, line: str, row: str, column: int) -> int:
        return [*(at for at, char in enumerate(line[:HEAD]) if char not in SEPARATORS), 0][column]

    def read(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        found = super().read(source, indices, size)
        gaps = [below - row > 1 for row, below in pairwise(indices)]
        top, above = source.bare[indices[0]], source.line(indices[0] - 1)
        is_underline = top == EMPTY * len(above) and above[:1].isalpha() and len(gaps) > 1
        if not size and is_underline and gaps[0] and not any(gaps[1:]):
            cause = "this could be an underline or the first row; add the size line"
            raise FlawError(cause, indices[0])
        written = "".join([source.bare[index] for index in indices])
        changes = {
            "joined separated cells": any(map(written.__contains__, SEPARATORS)),
            "read small letters as capitals": written != written.upper(),
            "read dots as empty squares": "." in written,
        }
        return found._replace(notes=[*found.notes, *filter(changes.get, changes)])

    def finish(self, source: Source, found: Found, size: SizeLines | None) -> Found:
        """Turns the knight as the line after the rows says."""
        last, board = found.end - 1, found.outcome
        line = source.line(index := source.after(last))
        if (way := DIRECTION.fullmatch(line)) and isinstance(board, Board):
            rows = tuple(row.replace(KNIGHT, ARROWS[way[1][0].upper()]) for row in board.rows)
            return found._replace(end=index + 1, outcome=board._replace(rows=rows))
        if len(line) == 1 and line.isalpha() and len(source.bare[last]) > 1:
            raise FlawError(f"the knight's direction is {shown(line)}, not N, S, W or E", index)
        super().finish(source, found, size)
        cause = "the knight's direction (N, S, W or E) is missing after line "
        raise FlawError(f"{cause}{source.line_number(last)}", last, len(source.bare[last]))
