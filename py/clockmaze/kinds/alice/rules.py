"""The rules, one turn at a time: Alice, the mirror, the exits, then the knight."""

from collections.abc import Sequence
from typing import NamedTuple

from clockmaze.board import COMPASS, DIRECTIONS, OPPOSITE, Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Fault, Game, Outcome, Step
from clockmaze.kinds.alice.spec import (
    ALICE,
    EXIT,
    FACING,
    KNIGHTS,
    MEMORY,
    MIRROR,
    MOST_MEMORIES,
    ROOK,
)
from clockmaze.words import counted, listed

# Symbols, the name of one, the name of several, and the least and most that a board holds.
PIECES = (
    (ALICE, "Alice (A)", "Alices (A)", 1, 1),
    (MIRROR, "the mirror (B)", "mirrors (B)", 1, 1),
    (KNIGHTS, "the knight (K)", "knights (K)", 1, 1),
    (EXIT, "an exit (E)", "exits (E)", 2, 2),
    (MEMORY, "a memory (M)", "memories (M)", 0, MOST_MEMORIES),
)
MOST_PLACES_NAMED = 8


class Position(NamedTuple):
    alice: int
    mirror: int
    knight: int
    facing: str
    # The cells of the memories still to collect.
    memories: frozenset[int]


def fault(board: Board) -> Fault | None:
    symbols = board.symbols()
    missing = []
    for chars, one, several, least, most in PIECES:
        count = sum(map(symbols.count, chars))
        if count > most:
            cells = board.find(chars)
            places = [board.name(cell) for cell in cells[:MOST_PLACES_NAMED]]
            places += ["more"] if count > MOST_PLACES_NAMED else []
            allowed = f"there must be {most}" if least == most else f"the limit is {most}"
            return Fault(f"{count} {several}, where {allowed}: at {listed(places)}", cells)
        if count < least:
            missing.append(one if least - count == 1 else f"{least - count} {several}")
    return Fault(f"the board still needs {listed(missing)}") if missing else None


class Wonderland:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.symbols = symbols = board.symbols()
        self.exits = {symbols.index(EXIT), symbols.rindex(EXIT)}
        knight = max(map(symbols.find, KNIGHTS))
        start = Position(
            alice=symbols.index(ALICE),
            mirror=symbols.index(MIRROR),
            knight=knight,
            facing=FACING[symbols[knight]],
            memories=frozenset(board.find(MEMORY)),
        )
        to_collect = counted(len(start.memories), "memory", "memories")
        self.opening = Step(
            start, f"{to_collect} to collect; the knight faces {COMPASS[start.facing]}"
        )

    def ahead(self, cell: int, way: str, pieces: dict[int, str]) -> tuple[int, str | None]:
        """The next cell that way, and what stands in the way of entering it, if anything."""
        target = self.board.neighbour(cell, way)
        if target is None:
            return cell, "the edge"
        return target, "a rook" if self.symbols[target] == ROOK else pieces.get(target)

    def step(self, state: Position, move: str) -> Step:
        alice, mirror, knight, facing, memories = state

        alice, obstacle = self.ahead(alice, move, {mirror: "the mirror", knight: "the knight"})
        if obstacle:
            raise IllegalMoveError(f"Alice cannot step {COMPASS[move]} into {obstacle}", alice)
        story = [f"Alice steps {COMPASS[move]}"]
        if alice in memories:
            memories -= {alice}
            story[0] += " and picks up a memory"

        target, obstacle = self.ahead(
            mirror, OPPOSITE[move], {alice: "Alice", knight: "the knight"}
        )
        if obstacle:
            story.append(f"the mirror is blocked by {obstacle}")
        else:
            mirror = target
            story.append(f"the mirror steps {COMPASS[OPPOSITE[move]]}")

        outcome: Outcome = "open"
        target, obstacle = self.ahead(knight, facing, {})
        if alice in self.exits and mirror in self.exits:
            outcome = "lost" if memories else "won"
            left = f"too soon, with {counted(len(memories), 'memory', 'memories')} left"
            story.append(f"they hold both exits {left if memories else 'and win'}")
        elif obstacle:
            facing = OPPOSITE[facing]
            story.append("the knight turns round")
        else:
            knight = target
            story.append(f"the knight steps {COMPASS[facing]}")
            if knight in (alice, mirror):
                outcome = "lost"
                story[-1] += f" and catches {'Alice' if knight == alice else 'the mirror'}"

        return Step(Position(alice, mirror, knight, facing, memories), "; ".join(story), outcome)

    def lane_end(self, cell: int, way: str) -> int:
        """The last cell that the knight reaches going that way."""
        target, obstacle = self.ahead(cell, way, {})
        return cell if obstacle else self.lane_end(target, way)

    def frame(self, state: Position) -> Sequence[int]:
        """The three pieces, the knight's facing and the ends of his lane, then the memories."""
        alice, mirror, knight, facing, memories = state
        lane = sorted(self.lane_end(knight, way) for way in (facing, OPPOSITE[facing]))
        return (alice, mirror, knight, DIRECTIONS.index(facing), *lane, *sorted(memories))

    def score(self, _state: Position, turns: int) -> int:
        return turns


def game(board: Board) -> Game:
    return Wonderland(board)
