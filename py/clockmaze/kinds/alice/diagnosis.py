"""Why a board cannot be won."""

from clockmaze.core.board import Board
from clockmaze.core.results import Diagnosis, Overlay
from clockmaze.core.words import places
from clockmaze.kinds.alice.pairs import Pairs, start_on
from clockmaze.kinds.alice.reach import NEVER, reach_of
from clockmaze.kinds.alice.rules import EXIT, MEMORY
from clockmaze.kinds.alice.waves import waves


def out_of_reach(board: Board) -> Diagnosis | None:
    reach, exits = reach_of(board), board.find(EXIT)
    crossed = [cell for cell in board.find(MEMORY) if reach.alice[cell] == NEVER]
    causes = []
    if crossed:
        memories = "memory" if len(crossed) == 1 else "memories"
        causes.append(
            f"Alice can never safely reach the {memories} at {places(board, crossed, 'or')}."
        )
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
        which = "either exit" if shut == exits else f"the exit at {places(board, shut, 'or')}"
        return f": neither of them can safely reach {which}"
    reach = reach_of(board)
    for pawn, first_turns in (("Alice", reach.alice), ("the mirror", reach.mirror)):
        if all(first_turns[cell] == NEVER for cell in exits):
            return f": {pawn} cannot safely reach either exit"
    return ", although each of them can reach one"


def only_the_combination(board: Board) -> Diagnosis:
    start, memories = start_on(board), board.find(MEMORY)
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
