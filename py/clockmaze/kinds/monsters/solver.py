"""The first shortest safe route, in time linear in the cells.

The tide never falls, so nothing is gained by reaching a place later. One breadth-first search
visits each place once, in a copy of the tide:

    4  3  2  1      before: the turn on which each place becomes deadly
    L  A  2  1      after:  a place that was entered holds its move, as a number below zero

So one comparison rules out walls, guards, deadly places and those already seen. Moves are tried in
U, L, D, R order, which keeps each front sorted by route.
"""

from clockmaze.core.board import Board
from clockmaze.core.results import Progress, Route, Solution
from clockmaze.engine.solver import CanWin, Solver
from clockmaze.engine.ties import MOST_STATES
from clockmaze.kinds.monsters.maze import MOVES, SOLID, Maze
from clockmaze.kinds.monsters.rules import Walk, rules_on

# What an entered place holds. Each indexes MOVES from its end.
UP, LEFT, DOWN, RIGHT = -4, -3, -2, -1


class TideSolver(Solver):
    def route(self, board: Board, progress: Progress, start: Walk | None) -> Route:
        rules = rules_on(self.kind, board)
        progress(0.6)
        origin, turn = start or rules.start()
        moves = escape(rules.maze, origin, turn)
        return Route(None) if moves is None else Route(moves, len(moves))

    def can_win(self, board: Board, solution: Solution) -> CanWin | None:
        length = solution.score
        if length > MOST_STATES:
            return None
        # Any route that ends safely was safe all the way, or the danger would have followed it.
        maze = rules_on(self.kind, board).maze
        steps = maze.flood(place for place in maze.exits if maze.tide[place] > length)
        return lambda walk, played: steps[walk[0]] == length - played


def escape(maze: Maze, origin: int, turn: int = 0) -> str | None:
    marks, exits, pitch = maze.tide.copy(), maze.exits, maze.pitch
    marks[origin] = SOLID
    front = [origin]
    while front:
        turn += 1
        behind, front = front, []
        for place in behind:
            if place in exits:
                return _traced(maze, marks, origin, place)
            if marks[place - pitch] > turn:
                marks[place - pitch] = UP
                front.append(place - pitch)
            if marks[place - 1] > turn:
                marks[place - 1] = LEFT
                front.append(place - 1)
            if marks[place + pitch] > turn:
                marks[place + pitch] = DOWN
                front.append(place + pitch)
            if marks[place + 1] > turn:
                marks[place + 1] = RIGHT
                front.append(place + 1)
    return None


def _traced(maze: Maze, marks: list[int], origin: int, place: int) -> str:
    strides, backwards = maze.strides, []
    while place != origin:
        move = MOVES[marks[place]]
        backwards.append(move)
        place -= strides[move]
    return "".join(reversed(backwards))
