"""Ways to misread Monsters and Fire. See clockmaze/core/misreading.py."""

from clockmaze.core.board import Board
from clockmaze.core.misreading import misreading
from clockmaze.core.results import Route
from clockmaze.kinds.fire import Fire, MinutesJudge
from clockmaze.kinds.monsters.judge import PathJudge
from clockmaze.kinds.monsters.maze import NEVER, SOLID, Maze
from clockmaze.kinds.monsters.rules import Monsters, Walk


def _shifted(tide: list[int], turns: int) -> list[int]:
    return [turn if turn in (SOLID, NEVER) else max(0, turn + turns) for turn in tide]


def _flooded(maze: Maze, strides: list[int], is_open: list[bool]) -> list[int]:
    """The tide of a danger that moves in other ways. Walls stay solid for the walker."""
    turns, queue = dict.fromkeys(maze.sources, 0), list(maze.sources)
    for place in queue:
        for other in (place + stride for stride in strides):
            if maze.holds(other) and is_open[other] and other not in turns:
                turns[other] = turns[place] + 1
                queue.append(other)
    return [SOLID if turn == SOLID else turns.get(at, NEVER) for at, turn in enumerate(maze.tide)]


# The race


@misreading
class TieIsSafe(Monsters):
    """A walker who may enter a cell on the same step as {the_danger}. A tie should lose."""

    def spread(self) -> list[int]:
        return _shifted(self.maze.tide, 1)


@misreading
class DangerHasHeadStart(Monsters):
    """A walker who must be two steps ahead of {the_danger}. One step should be enough."""

    def spread(self) -> list[int]:
        return _shifted(self.maze.tide, -1)


@misreading
class UnreachedIsDeadly(Monsters):
    """A walker who avoids the cells that {no_danger} ever reaches. They should be safe."""

    def spread(self) -> list[int]:
        return [0 if turn == NEVER else turn for turn in self.maze.tide]


# How the danger spreads


@misreading
class DangerStaysPut(Monsters):
    """A {danger} that never moves. It should spread one cell on every step."""

    def spread(self) -> list[int]:
        return [turn if turn <= 0 else NEVER for turn in self.maze.tide]


@misreading
class OnlyFirstDanger(Monsters):
    """A search that follows only the first {danger} in the input. All should count."""

    def spread(self) -> list[int]:
        return self.maze.flood(self.maze.sources[:1])


@misreading
class OnlyLastDanger(Monsters):
    """A search that follows only the last {danger} in the input. All should count."""

    def spread(self) -> list[int]:
        return self.maze.flood(self.maze.sources[-1:])


@misreading
class DangerCrossesWalls(Monsters):
    """A {danger} that passes through walls. They should stop it."""

    def spread(self) -> list[int]:
        return _flooded(self.maze, list(self.strides.values()), [True] * len(self.maze.tide))


@misreading
class DangerMovesDiagonally(Monsters):
    """A {danger} that also moves diagonally. It should go only up, left, down and right."""

    def spread(self) -> list[int]:
        strides = [down * self.maze.pitch + right for down in (-1, 0, 1) for right in (-1, 0, 1)]
        return _flooded(self.maze, strides, [turn != SOLID for turn in self.maze.tide])


# Getting out


@misreading
class StartIsNoExit(Monsters):
    """A test for the edge that comes only after a step. A start on the edge should win at once."""

    def won(self, walk: Walk) -> bool:
        return super().won(walk) and walk[0] != self.start()[0]


@misreading
class OnlyTopAndLeftExits(Monsters):
    """Exits only in the first row and the first column. The last of each should count too."""

    def ways_out(self) -> frozenset[int]:
        return frozenset(place for place in self.maze.exits if 0 in self.maze.cell(place))


@misreading
class OnlyNearestExit(Monsters):
    """A walker who gives up if the nearest exits are cut off. A farther one may still be safe."""

    def ways_out(self) -> frozenset[int]:
        steps = self.maze.flood([self.start()[0]])
        least = min((steps[place] for place in self.maze.exits), default=0)
        return frozenset(place for place in self.maze.exits if steps[place] == least)


# The output


class _Backwards(PathJudge):
    def output(self, board: Board, route: Route) -> str:
        return super().output(board, route._replace(moves=route.moves and route.moves[::-1]))


@misreading
class PathBackwards(Monsters):
    """A path that is printed from its end to its start. It should be reversed after tracing."""

    judge = _Backwards
    order_matters = True


class _CountsCells(PathJudge):
    def output(self, board: Board, route: Route) -> str:
        return super().output(board, route._replace(cost=route.cost + 1))


@misreading
class CountsCells(Monsters):
    """A count of the cells on the path. It should be of the steps, which are one fewer."""

    judge = _CountsCells
    order_matters = True


class _StopsOnEdge(MinutesJudge):
    def output(self, board: Board, route: Route) -> str:
        return super().output(board, route._replace(cost=route.cost - 1))


@misreading
class StopsOnEdge(Fire):
    """A count that stops on the edge. Stepping off it should take one more."""

    judge = _StopsOnEdge
