"""Counting the best answers, and generating boards that have only one."""

import json
from itertools import islice

import pytest

import clockmaze
from clockmaze.cli import main
from clockmaze.core.rng import Rng
from clockmaze.engine import unique
from clockmaze.engine.generator import generate_board
from clockmaze.engine.search import best_route
from clockmaze.engine.solver import solve_board
from clockmaze.engine.ties import count_ties, ties_untold
from clockmaze.kinds import KINDS, kind_named
from tests.toys import Frog, Ice

ALL = [*KINDS.values(), kind_named(Ice), kind_named(Frog)]
STEERED = [kind for kind in ALL if kind.spec.play == "steer"]


@pytest.mark.parametrize("kind", STEERED, ids=lambda kind: kind.name)
def test_the_count_is_that_of_the_generic_search_and_is_told_once(kind):
    small = [boards[0] for boards in islice(kind.trials.small_inputs(Rng(2)), 25)]
    for board in [kind.example, generate_board(kind.name, 1, kind.spec.grid.starter), *small]:
        solution = solve_board(board)
        assert count_ties(board, solution) == best_route(kind.rules(board)).ties
        told = f"{solution.summary} {ties_untold(board, solution)}"
        assert told.count("est route") == bool(solution.moves)


@pytest.mark.parametrize("kind", ALL, ids=lambda kind: kind.name)
def test_a_unique_board_has_one_best_answer_and_a_seed_keeps_it(kind):
    board = generate_board(kind.name, 2, difficulty="easy", unique=True)
    assert (board.height, board.width) == kind.spec.grid.starter
    assert board == generate_board(kind.name, 2, difficulty="easy", unique=True)
    if kind.spec.play == "steer":
        assert best_route(kind.rules(board)).ties == 1
    else:
        assert sorted(solve_board(board).scores)[-2] < solve_board(board).score


def test_the_command_line_counts_routes_and_makes_a_hard_board_unique(capsys, tmp_path):
    def solved(*options):
        main(["generate", "alice", "--seed=3", "--size=5x5", "--difficulty=hard", *options])
        (tmp_path / "board.txt").write_text(capsys.readouterr().out)
        main(["solve", "--json", str(tmp_path / "board.txt")])
        [puzzle] = json.loads(capsys.readouterr().out)["puzzles"]
        return puzzle["ties"], puzzle["score"]

    assert solved() == (216_781_649, 35)
    routes, turns = solved("--unique")
    assert routes == 1
    assert turns > 25


def test_a_search_that_gets_stuck_says_so(monkeypatch):
    monkeypatch.setattr(unique, "MOST_TRIES", 1)
    with pytest.raises(clockmaze.InputError, match="no board with exactly one best answer"):
        clockmaze.generate("alice", 3, (5, 5), "hard", unique=True)


def test_a_dead_end_is_left_for_another_board(monkeypatch):
    generator = type(KINDS["blizzards"].generator)
    monkeypatch.setattr(generator, "nudged", lambda _, board, *_rest: board)
    tied, single = (
        KINDS["blizzards"].example,
        clockmaze.solve("#.#\n#.#\n#.#").puzzles[0].puzzle.board,
    )
    assert unique.made_unique(tied, 1, lambda _: None, lambda _: single) == single


def test_blizzards_are_aimed_at_rival_routes(monkeypatch):
    monkeypatch.setattr(unique, "MOST_TRIES", 100)
    board = generate_board("blizzards", 3, unique=True)
    assert best_route(KINDS["blizzards"].rules(board)).ties == 1
    assert KINDS["blizzards"].generator.allows(board)
