"""Pieces with ids, so that a painter can glide each from one frame to the next."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from clockmaze.core.game import Game
from clockmaze.core.grid import Cell
from clockmaze.core.results import State, Step
from clockmaze.core.rules import Piece
from clockmaze.core.spec import Spec
from clockmaze.engine.replay import steps

# A window ends with the turn that takes it past so many pieces, or so many turns.
MOST_PIECES, MOST_TURNS = 60_000, 2_000
# Past this many, pieces that moved are paired in the order given, and not by nearness.
MOST_PAIRED = 40

# The ids of one symbol's pieces, in the order that the rules listed them, with their cells.
Flock = dict[int, Cell]


class Window(NamedTuple):
    """The frames of a run of turns. Ids hold within it, and the next starts where it ends."""

    first: int
    # For turn `first` and each one after it, the frame that it ends on. Those between are midway.
    ends: list[int]
    # Frame `n` is `numbers[starts[n]:starts[n + 1]]`. A piece is three numbers: its id, its
    # symbol's code point (0 for the player of a kind that marks none) and its cell.
    numbers: list[int]
    starts: list[int]
    # The cells whose symbols are pieces, and so no part of the ground.
    lifted: list[int]


class Tracker:
    """Rules list pieces with no ids, so each is taken for the likeliest one of the frame before."""

    def __init__(self, stride: int) -> None:
        self._stride = stride
        self._flocks: dict[str, Flock] = {}
        self._ids = count()

    def follow(self, pieces: Sequence[Piece]) -> list[tuple[int, str, Cell]]:
        """The next frame's pieces, in their order, each with its id."""
        cells: dict[str, list[Cell]] = {}
        for symbol, cell in pieces:
            cells.setdefault(symbol, []).append(cell)
        ids = {
            symbol: self._ids_for(self._flocks.get(symbol, {}), held)
            for symbol, held in cells.items()
        }
        self._inherit(ids, cells)
        self._flocks = {
            symbol: dict(zip(ids[symbol], cells[symbol], strict=True)) for symbol in cells
        }
        waiting = {symbol: iter(each) for symbol, each in ids.items()}
        return [(next(waiting[symbol]), symbol, cell) for symbol, cell in pieces]

    def _ids_for(self, before: Flock, cells: list[Cell]) -> list[int]:
        """-1 for a piece that is new."""
        if len(before) != len(cells):
            return _by_place(before, cells)
        in_order = list(before)
        effort = self._effort(before, in_order, cells)
        if effort <= (0, 1):
            return in_order
        # A tuple keeps its pieces in order, but a set does not.
        by_place = _by_place(before, cells)
        return in_order if effort <= self._effort(before, by_place, cells) else by_place

    def _effort(self, before: Flock, ids: list[int], cells: list[Cell]) -> tuple[int, int]:
        """How many pieces would jump, and how many would move at all."""
        gaps = [_apart(before[each], cell) for each, cell in zip(ids, cells, strict=True)]
        return sum(gap > self._stride for gap in gaps), len(gaps) - gaps.count(0)

    def _inherit(self, ids: dict[str, list[int]], cells: dict[str, list[Cell]]) -> None:
        """A new piece beside one that has gone is that one, changed: turned round, say."""
        kept = {each for held in ids.values() for each in held}
        gone = {
            each: cell
            for flock in self._flocks.values()
            for each, cell in flock.items()
            if each not in kept
        }
        for symbol, held in ids.items():
            for at in [at for at, each in enumerate(held) if each < 0]:
                here = cells[symbol][at]
                near = (
                    [each for each in gone if _apart(gone[each], here) <= self._stride]
                    if len(gone) <= MOST_PAIRED
                    else []
                )
                held[at] = (
                    min(near, key=lambda each: _apart(gone[each], here))
                    if near
                    else next(self._ids)
                )
                gone.pop(held[at], None)


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _by_place(before: Flock, cells: list[Cell]) -> list[int]:
    """Pieces that can have stayed put did, and each other one is the nearest that is left."""
    standing: dict[Cell, list[int]] = {}
    for each, cell in before.items():
        standing.setdefault(cell, []).append(each)
    ids = [standing[cell].pop() if standing.get(cell) else -1 for cell in cells]
    left = [each for held in standing.values() for each in held]
    for at, cell in enumerate(cells):
        if ids[at] < 0 and left:
            ids[at] = min(left[-MOST_PAIRED:], key=lambda each: _apart(before[each], cell))
            del left[left.index(ids[at], max(0, len(left) - MOST_PAIRED))]
    return ids


def lifted_cells(game: Game) -> list[int]:
    """The cells on which a piece starts that looks as the board's own symbol there does."""
    grid, looks = game.rules.grid, {"": "player", **game.rules.symbols}
    pieces = game.pieces(game.opening.state)
    starts = {grid.number(cell) for symbol, cell in pieces if looks[symbol] == looks[grid[cell]]}
    return sorted(starts)


def states_of_turns(game: Game, moves: Sequence[str], start: Step) -> Iterator[list[State]]:
    """For `start` and each stop of the playhead after it, the states to show on the way there."""
    yield [start.state]
    before = start.state
    for turn, step in enumerate(steps(game, moves, start)):
        midway = game.rules.midway(before, moves[turn]) if game.rules.played_by == "steer" else ()
        yield [*midway, step.state]
        before = step.state


def window(spec: Spec, game: Game, turns: Iterator[list[State]], first: int) -> Window:
    """As many of the turns as fit. The first of them is turn `first`."""
    tracker, width = Tracker(len(spec.grid.slots)), game.rules.grid.width
    film = Window(first, [], [], [0], lifted_cells(game))
    for states in turns:
        for state in states:
            for each, symbol, (row, column) in tracker.follow(game.pieces(state)):
                film.numbers.extend((each, ord(symbol or "\0"), row * width + column))
            film.starts.append(len(film.numbers))
        film.ends.append(len(film.starts) - 2)
        is_full = len(film.numbers) > 3 * MOST_PIECES or len(film.ends) > MOST_TURNS
        if is_full and len(film.ends) > 1:
            break
    return film
