"""Rules as a visitor would write them, for the benchmark of the sandbox."""

from clockmaze import Illegal, Rules, ahead

PERIOD = 13


class Gates(Rules):
    """Reach the flag. A gate (+) is open on one turn in thirteen."""

    symbols = {"#": "wall", ".": "floor", "+": "door", "S": "player", "G": "goal"}
    example = "S+G"
    moves = "NWSEP"

    def start(self):
        return self.grid.find("S"), 0

    def step(self, state, move):
        cell, clock = ahead(state[0], move), (state[1] + 1) % PERIOD
        if not self.grid.is_open(cell) or (self.grid[cell] == "+" and clock):
            return Illegal("the way is shut")
        return cell, clock

    def won(self, state):
        return self.grid[state[0]] == "G"
