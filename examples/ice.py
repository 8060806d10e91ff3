from clockmaze import Illegal, Rules, ahead


class Ice(Rules):
    """Slide until something stops you, and come to rest on the flag."""

    symbols = {"#": "wall", ".": "floor", "S": "player", "G": "goal"}
    example = """
        S..#
        ....
        #.G."""

    def start(self):
        return self.grid.find("S")

    def step(self, cell, move):
        if not self.grid.is_open(ahead(cell, move)):
            return Illegal("something is in the way")
        while self.grid.is_open(ahead(cell, move)):
            cell = ahead(cell, move)
        return cell

    def won(self, cell):
        return self.grid[cell] == "G"
