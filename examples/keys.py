from typing import NamedTuple

from clockmaze import Cell, Illegal, Rules, ahead

KEYS, DOORS = "abc", "ABC"


class Walk(NamedTuple):
    cell: Cell
    keys: frozenset[str]


class Keys(Rules):
    """Find the keys that open the way to the flag.

    Step on a key (a, b or c) to pick it up. It opens every door with its capital letter, for good.
    """

    symbols = {
        "#": "wall",
        ".": "floor",
        "@": "player",
        "*": "goal",
        **dict.fromkeys(KEYS, "item"),
        **dict.fromkeys(DOORS, "door"),
    }
    example = """
        ###########
        #b.A.@..#a#
        #######.#.#
        #*.C.#....#
        ####.#B####
        #.......c.#
        ###########"""

    def start(self):
        return Walk(self.grid.find("@"), frozenset())

    def step(self, walk, move):
        cell = ahead(walk.cell, move)
        symbol = self.grid[cell]
        if not self.grid.is_open(cell):
            return Illegal("there is a wall in the way")
        if symbol in DOORS and symbol.lower() not in walk.keys:
            return Illegal(f"door {symbol} needs key {symbol.lower()}", cell)
        return Walk(cell, walk.keys | {symbol} if symbol in KEYS else walk.keys)

    def won(self, walk):
        return self.grid[walk.cell] == "*"

    def pieces(self, walk):
        locks = [(self.grid[cell], cell) for cell in self.grid.find_all(KEYS + DOORS)]
        return [("@", walk.cell), *(lock for lock in locks if lock[0].lower() not in walk.keys)]
