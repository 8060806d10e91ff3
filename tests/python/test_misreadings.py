"""Each kind's misreadings are worded, and really differ from its rules."""

from itertools import chain

import pytest

from clockmaze.core.rng import Rng
from clockmaze.engine.misreadings import misreadings_of
from clockmaze.engine.solver import solve_board
from clockmaze.kinds import KINDS

EVERY = [
    pytest.param(kind, each, id=f"{kind.name}-{each.name}")
    for kind in KINDS.values()
    for each in misreadings_of(kind)
]


@pytest.mark.parametrize(("kind", "misreading"), EVERY)
def test_a_misreading_gives_a_wrong_answer_on_some_small_board(kind, misreading):
    assert misreading.rules.__doc__
    assert misreading.sentence.endswith(".")
    boards = chain(kind.telling_boards, chain.from_iterable(kind.trials.small_inputs(Rng(1))))
    assert any(misreading.solve(each).output != solve_board(each).output for each in boards)
