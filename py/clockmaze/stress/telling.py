"""Finding small boards on which a kind's misreadings go wrong, each in its own way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from clockmaze.core.board import Board
from clockmaze.core.errors import GaveUpError
from clockmaze.core.kind import Kind
from clockmaze.core.misreading import NeverEndsError
from clockmaze.core.results import Solution
from clockmaze.engine.misreadings import Misreading, Style, is_answer, misreadings_of
from clockmaze.engine.solver import solve_board
from clockmaze.engine.suspects import LEAST_WRONG

STYLES_SAMPLED = 6
# So many boards are collected for each that is wanted, to have a choice.
CHOICE = 3
MOST_STATES = 4000

# A misreading in one style.
Suspect = tuple[Misreading, Style]
# What a board can show: that a suspect is wrong, that it wins there too, or that two differ.
Need = tuple[str, Suspect] | tuple[Misreading, Misreading]


def shown_by(kind: Kind, board: Board, suspects: Sequence[Suspect]) -> set[Need]:
    """Raises GaveUpError or NeverEndsError if the board does not suit some suspect."""
    right = solve_board(board)
    answers = {each: each[0].solve(board, each[1], MOST_STATES) for each in suspects}
    wrong = [each for each in suspects if not is_answer(kind, board, right, answers[each].output)]
    shown: set[Need] = {("wrong", each) for each in wrong}
    # "No win" is the answer of many unrelated bugs, so another wrong answer says more.
    shown |= {("wins", each) for each in wrong if answers[each].moves is not None}
    firsts = {each: answers[each, style] for each, style in suspects if style == each.styles[0]}
    return shown | {pair for pair in combinations(firsts, 2) if _differ(board, pair, firsts)}


def _differ(board: Board, pair: Sequence[Misreading], answers: dict[Misreading, Solution]) -> bool:
    """Whether neither could print what the other does."""
    one, other = pair
    return not (
        one.allows(board, answers[one], answers[other].output)
        or other.allows(board, answers[other], answers[one].output)
    )


def suspects_of(kind: Kind) -> list[Suspect]:
    return [(each, way) for each in misreadings_of(kind) for way in each.styles[:STYLES_SAMPLED]]


def _wanted(need: Need) -> int:
    return LEAST_WRONG if need[0] == "wrong" else 1


def _candidates(kind: Kind, pool: Iterable[Board]) -> Iterator[tuple[Board, set[Need]]]:
    """The boards that show something which is still scarce."""
    suspects, found = suspects_of(kind), Counter[Need]()
    pairs = list(combinations(misreadings_of(kind), 2))
    for board in pool:
        scarce: set[Need] = {pair for pair in pairs if not found[pair]}
        wanted = {(each, each.styles[0]) for pair in pairs if pair in scarce for each in pair}
        for each in suspects:
            for need in (("wrong", each), ("wins", each)):
                if found[need] < CHOICE * _wanted(need) and each[1] == each[0].styles[0]:
                    scarce.add(need)
                    wanted.add(each)
                elif found[need] < _wanted(need) and need[0] == "wrong":
                    scarce.add(need)
                    wanted.add(each)
        try:
            if scarce & shown_by(kind, board, [each for each in suspects if each in wanted]):
                shown = shown_by(kind, board, suspects)
                found.update(shown)
                yield board, shown
        except (GaveUpError, NeverEndsError):
            continue


def find_telling(kind: Kind, pool: Iterable[Board]) -> list[Board]:
    """Few boards that show all that the pool can, the most telling first."""
    candidates = dict(_candidates(kind, pool))
    missing = Counter({need: _wanted(need) for shown in candidates.values() for need in shown})

    def worth(board: Board) -> float:
        # There are many pairs, and most come apart by themselves.
        news = [need for need in candidates[board] if missing[need] > 0]
        return sum(1 if isinstance(need[0], str) else 0.01 for need in news)

    chosen: list[Board] = []
    while candidates and worth(best := max(candidates, key=worth)):
        missing.subtract(candidates.pop(best))
        chosen.append(best)
    return chosen
