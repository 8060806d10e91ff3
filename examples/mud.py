from clockmaze import Illegal, Rules, ahead

MINUTES = {"%": 3, "~": 7}


class Mud(Rules):
    """Walk to the flag in the fewest minutes.

    A step onto firm ground takes 1 minute, into mud (%) 3, and into water (~) 7.
    """

    symbols = {"#": "wall", ".": "floor", "~": "water", "%": "mud", "S": "player", "G": "goal"}
    example = """
        S.%%~~..
        .#%%~~%.
        .#.%~%#G
        ..%.~.#.
        #...%..."""

    def start(self):
        return self.grid.find("S")

    def step(self, cell, move):
        if not self.grid.is_open(ahead(cell, move)):
            return Illegal("something is in the way")
        return ahead(cell, move)

    def cost(self, cell, move):
        return MINUTES.get(self.grid[ahead(cell, move)], 1)

    def won(self, cell):
        return self.grid[cell] == "G"
