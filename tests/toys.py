"""Kinds that are not built in, so that the engine is tested on rules that it has never met."""

from typing import NamedTuple

from clockmaze import Illegal, Lost, Rules, ahead
from examples.ice import Ice

__all__ = ["Frog", "Ice"]


class Hop(NamedTuple):
    frog: tuple
    tide: int
    flies: frozenset


class Frog(Rules):
    """Eat every fly, then reach the pad. The marsh floods on every other turn."""

    symbols = {
        "#": "wall",
        ".": "floor",
        "~": "hazard",
        "3": "mud",
        "F": "player",
        "f": "item",
        "O": "goal",
    }
    example = """
        F.~.3.
        .#~#3f
        .3~...
        f.~3.O"""
    # The screen's letters, a pause, and a jump of two cells to the right.
    moves = "ULDRPJ"

    def start(self):
        return Hop(self.grid.find("F"), 0, frozenset(self.grid.find_all("f")))

    def target(self, state, move):
        return ahead(state.frog, "R", 2) if move == "J" else ahead(state.frog, move)

    def step(self, state, move):
        cell = self.target(state, move)
        if not self.grid.is_open(cell):
            return Illegal("there is no landing there", cell)
        after = Hop(cell, 1 - state.tide, state.flies - {cell})
        return Lost("the tide takes you", after) if after.tide and self.grid[cell] == "~" else after

    def cost(self, state, move):
        return 4 if move == "J" else 3 if self.grid[self.target(state, move)] == "3" else 1

    def won(self, state):
        return not state.flies and self.grid[state.frog] == "O"

    def pieces(self, state):
        return [("F", state.frog), *(("f", fly) for fly in state.flies)]
