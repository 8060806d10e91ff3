"""Each kind's misreadings are worded, and really differ from its rules."""

from itertools import islice

import pytest

from clockmaze.engine.misreadings import misreadings_of
from clockmaze.engine.solver import solve_board
from clockmaze.engine.suspects import LEAST_WRONG
from clockmaze.kinds import KINDS

EVERY = [
    pytest.param(kind, each, id=f"{kind.name}-{each.name}")
    for kind in KINDS.values()
    for each in misreadings_of(kind)
]


@pytest.mark.parametrize(("kind", "misreading"), EVERY)
def test_a_misreading_is_wrong_on_enough_telling_boards(kind, misreading):
    assert misreading.rules.__doc__
    assert misreading.sentence.endswith(".")
    wrong = (
        board
        for board in kind.telling_boards
        if not kind.judge.agrees(board, misreading.solve(board).output, solve_board(board))
    )
    assert len([*islice(wrong, LEAST_WRONG)]) == LEAST_WRONG, "run tests/programs/find_telling.py"
