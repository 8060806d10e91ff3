"""A board as rules see it: symbols by `(row, column)`."""

from collections.abc import Collection, Mapping
from functools import cached_property

from clockmaze.core.board import OFFSETS, Board
from clockmaze.core.errors import MissingSymbolError
from clockmaze.core.words import listed

Cell = tuple[int, int]

PAUSE = "P"
# Some judges name the four ways as a screen does.
SCREEN_WAYS = {"U": "N", "L": "W", "D": "S", "R": "E"}
_OFFSETS = {**OFFSETS, PAUSE: (0, 0), **{key: OFFSETS[way] for key, way in SCREEN_WAYS.items()}}


def ahead(cell: Cell, move: str, steps: int = 1) -> Cell:
    """The cell that way: N, W, S or E, or else U, L, D or R. P stays."""
    down, right = _OFFSETS[move]
    return cell[0] + down * steps, cell[1] + right * steps


def is_cell(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and type(value[0]) is type(value[1]) is int


class Grid:
    """The board as it was given. No move changes it."""

    def __init__(self, board: Board, looks: Mapping[str, str]) -> None:
        self.board = board
        self.rows = board.rows
        self.height, self.width = len(self.rows), len(self.rows[0])
        self._looks = looks
        # Rules often look for the same symbol on every move.
        self._found: dict[str, list[Cell]] = {}

    def __getitem__(self, cell: Cell) -> str:
        """The symbol in a cell; "" off the board."""
        row, column = cell
        return self.rows[row][column] if 0 <= row < self.height and 0 <= column < self.width else ""

    def is_open(self, cell: Cell) -> bool:
        """Whether a cell is on the board, and no wall."""
        row, column = cell
        if 0 <= row < self.height and 0 <= column < self.width:
            return self._looks[self.rows[row][column]] != "wall"
        return False

    def find(self, symbols: Collection[str]) -> Cell:
        """The first cell that holds any of the symbols. A board with none is unfinished."""
        if cells := self._cells_with(symbols):
            return cells[0]
        wanted = listed([repr(symbol) for symbol in symbols if symbol in self._looks], "or")
        raise MissingSymbolError(f"the board still needs {wanted}", kind=self.board.kind)

    def find_all(self, symbols: Collection[str]) -> list[Cell]:
        """The cells that hold any of the symbols, in reading order."""
        return self._cells_with(symbols).copy()

    def number(self, cell: Cell) -> int:
        """A cell as results and the page know it; -1 off the board."""
        row, column = cell
        return (
            row * self.width + column if 0 <= row < self.height and 0 <= column < self.width else -1
        )

    @cached_property
    def _symbols(self) -> str:
        return self.board.symbols()

    def _cells_with(self, symbols: Collection[str]) -> list[Cell]:
        key = symbols if isinstance(symbols, str) else "".join(symbols)
        if key not in self._found:
            if key and self._looks.keys().isdisjoint(key):
                raise ValueError(f"{key!r} is not listed in `symbols`")
            numbers = []
            for symbol in set(key):
                at = -1
                while (at := self._symbols.find(symbol, at + 1)) >= 0:
                    numbers.append(at)
            self._found[key] = [divmod(at, self.width) for at in sorted(numbers)]
        return self._found[key]
