"""Why a board cannot be won. The simplest cause that holds is the one named."""

from clockmaze.board import DIRECTIONS, Board
from clockmaze.errors import IllegalMoveError
from clockmaze.kind import Diagnosis, Overlay, Step
from clockmaze.kinds.alice.pairs import Pairs
from clockmaze.kinds.alice.reach import NEVER, reach_of
from clockmaze.kinds.alice.rules import game
from clockmaze.kinds.alice.spec import ALICE, EXIT, MEMORY
from clockmaze.kinds.alice.waves import waves
from clockmaze.words import listed


def diagnose(board: Board) -> Diagnosis:
    return stuck_at_once(board) or out_of_reach(board) or only_the_combination(board)


def stuck_at_once(board: Board) -> Diagnosis | None:
    play = game(board)
    legal: list[Step] = []
    refusals = []
    for way in DIRECTIONS:
        try:
            legal.append(play.step(play.opening.state, way))
        except IllegalMoveError as error:
            refusals.append(error.rule.removeprefix("Alice cannot step "))
    if any(step.outcome != "lost" for step in legal):
        return None
    if legal:
        message = " ".join(["Every first move loses.", *(f"{step.caption}." for step in legal)])
    else:
        message = f"Alice has no legal first move: she cannot step {listed(refusals, 'or')}."
    return Diagnosis(
        message, Overlay("The cross marks where Alice is stuck.", crossed=board.find(ALICE))
    )


def out_of_reach(board: Board) -> Diagnosis | None:
    reach, exits = reach_of(board), board.find(EXIT)
    crossed = [cell for cell in board.find(MEMORY) if reach.alice[cell] == NEVER]
    causes = []
    if crossed:
        memories = "memory" if len(crossed) == 1 else "memories"
        causes.append(f"Alice can never safely reach the {memories} at {places(board, crossed)}.")
    if reach.both_exits == NEVER:
        shut = [cell for cell in exits if reach.alice[cell] == reach.mirror[cell] == NEVER]
        causes.append(f"The pawns can never hold both exits together{why_not(board, exits, shut)}.")
        crossed += shut or exits
    if not causes:
        return None
    legend = "Alice can reach the shaded squares. Crosses mark what fails."
    return Diagnosis(" ".join(causes), Overlay(legend, shaded=in_reach(board), crossed=crossed))


def why_not(board: Board, exits: list[int], shut: list[int]) -> str:
    """The end of the sentence about the exits. `shut` are those that neither pawn can reach."""
    if shut:
        which = "either exit" if shut == exits else f"the exit at {places(board, shut)}"
        return f": neither of them can safely reach {which}"
    reach = reach_of(board)
    for pawn, first_turns in (("Alice", reach.alice), ("the mirror", reach.mirror)):
        if all(first_turns[cell] == NEVER for cell in exits):
            return f": {pawn} cannot safely reach either exit"
    return ", although each of them can reach one"


def only_the_combination(board: Board) -> Diagnosis:
    start, memories = game(board).opening.state, board.find(MEMORY)
    frontiers = waves(Pairs(board, start), start, memories)
    most = max(held.bit_count() for frontier in frontiers for held in frontier)
    if most < len(memories):
        catch = f"no one route collects more than {most} of the {len(memories)} memories"
    else:
        catch = "once every memory is collected they can no longer be brought to the exits"
    message = (
        "Only the combination fails. Alice can reach each memory, and the pawns can hold both "
        f"exits, but {catch}."
    )
    legend = "Alice can reach the shaded squares. Crosses mark what cannot all be done in one game."
    crossed = memories if most < len(memories) else board.find(MEMORY + EXIT)
    return Diagnosis(message, Overlay(legend, shaded=in_reach(board), crossed=crossed))


def in_reach(board: Board) -> list[int]:
    return [cell for cell, turn in enumerate(reach_of(board).alice) if turn != NEVER]


def places(board: Board, cells: list[int]) -> str:
    return listed([board.name(cell) for cell in cells], "or")
