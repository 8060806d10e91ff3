"""The default reader: a grid of the kind's symbols, with or without a `rows columns` line."""

from collections.abc import Sequence
from itertools import takewhile

from clockmaze.core.board import Board
from clockmaze.core.describe import example_rows
from clockmaze.text.source import Found, Reader, Source


class GridReader(Reader):
    def find(self, source: Source, at: int, floor: int) -> Sequence[Found]:
        symbols = "".join(self.kind.rules.symbols)
        rows = tuple(
            takewhile(lambda line: line and not line.strip(symbols), source.bare[at : at + 2000])
        )
        if len(set(map(len, rows))) != 1 or not set(self.spec.looking("player")) <= set(
            "".join(rows)
        ):
            return ()
        if not self.spec.looking("player") or "#" not in rows[0]:
            return ()
        return [Found(at, at + len(rows), Board(self.spec.name, rows))]

    def example(self) -> Board:
        return Board(self.spec.name, tuple(example_rows(self.kind.rules)))
