"""A kind's symbols, labels and limits: plain data that Python and the page both read."""

from typing import Literal, NamedTuple

from clockmaze.board import Board

MOST_BYTES = 16 * 1024 * 1024
MOST_BOARDS = 1000


class Size(NamedTuple):
    rows: int
    columns: int


class Symbol(NamedTuple):
    """Something that a cell can hold."""

    char: str
    label: str
    slot: str
    # How the judge's format draws it, line by line; empty where that is `char` itself.
    art: tuple[str, ...] = ()
    # The line that follows the grid when the board holds this symbol.
    footer: str = ""


class Tool(NamedTuple):
    """An entry in the drawing palette. One symbol paints; several take turns on each click."""

    label: str
    chars: str
    slot: str
    # For a piece, how many a board holds; placing one more moves one. 0 for paint.
    most: int = 0


class Grid(NamedTuple):
    """The shape of a board. `slots` and `blank` repeat across it like tiles."""

    slots: tuple[tuple[str, ...], ...]
    blank: tuple[str, ...]
    # The symbol all round the edge, which cannot be edited; empty for no frame.
    frame: str
    smallest: Size
    largest: Size
    judge: Size
    # What the Draw tab starts with.
    starter: Size


class Credit(NamedTuple):
    text: str
    url: str


class Spec(NamedTuple):
    name: str
    title: str
    tagline: str
    credit: Credit
    rules: tuple[str, ...]
    # One sentence on the input format, for messages and help.
    format: str
    # What the judge wants: a shortest route, its length, or the best press and its score.
    answer: Literal["route", "length", "press"]
    # What one frame of a replay is called.
    turn: str
    grid: Grid
    symbols: tuple[Symbol, ...]
    tools: tuple[Tool, ...]
    # Written before the grid, with {rows} and {columns} filled in.
    header: str = ""
    # Written after the grid, unless a symbol on the board has its own.
    footer: str = ""

    def write(self, board: Board) -> str:
        """The board in the judge's exact format, last newline included."""
        lines = [self.header.format(rows=board.height, columns=board.width)] if self.header else []
        depth = max(len(symbol.art) for symbol in self.symbols) or 1
        bands = [
            {ord(symbol.char): symbol.art[band] for symbol in self.symbols if symbol.art}
            for band in range(depth)
        ]
        lines += [row.translate(band) for row in board.rows for band in bands]
        if self.footer:
            held = board.symbols()
            own = (
                symbol.footer for symbol in self.symbols if symbol.footer and symbol.char in held
            )
            lines.append(next(own, self.footer))
        return "\n".join(lines) + "\n"

    def size_problem(self, rows: int, columns: int) -> str | None:
        """Why no board can have this size, or None if one can."""
        least, most = self.grid.smallest, self.grid.largest
        size = f"{rows:,} by {columns:,}"
        if rows > most.rows or columns > most.columns:
            return f"{size} is past the limit of {most.rows} by {most.columns} for {self.title}"
        if rows < least.rows or columns < least.columns:
            return f"{size} is too small; {self.title} starts at {least.rows} by {least.columns}"
        stride = len(self.grid.slots)
        if (rows - least.rows) % stride or (columns - least.columns) % stride:
            sides = ", ".join(str(least.rows + stride * step) for step in range(3))
            return f"{size} does not fit {self.title}, whose sides are {sides} and so on"
        return None
