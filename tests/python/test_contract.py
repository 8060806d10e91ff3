"""What every kind must do, ours or a visitor's, through the generic interfaces alone."""

import json
from functools import cache
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings

import clockmaze
from clockmaze.core.describe import example_text
from clockmaze.core.rng import Rng
from clockmaze.core.rules_file import load_kind
from clockmaze.core.serialize import plain
from clockmaze.engine.replay import steps
from clockmaze.engine.search import best_route
from clockmaze.engine.solver import Solver, solve_board
from clockmaze.kinds import KINDS, kind_named
from clockmaze.page import bridge
from clockmaze.text.reading import read
from tests.bench.boards import open_hall
from tests.strategies import any_board
from tests.toys import Frog

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))
ALL = [*KINDS.values(), kind_named(Frog), *(load_kind(str(path)) for path in EXAMPLES)]
built_in = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
every_kind = pytest.mark.parametrize("kind", ALL, ids=lambda kind: kind.name)
steered = pytest.mark.parametrize(
    "kind", [kind for kind in ALL if kind.spec.play == "steer"], ids=lambda kind: kind.name
)


def call(name, **request):
    return json.loads(bridge.handle(name, json.dumps(request)))


@cache
def first_example(kind):
    return kind.generator.examples()[0].boards[0]


@built_in
def test_reading_ahead_gives_what_separate_requests_would(kind):
    board = first_example(kind)
    solution = call("solve", board=plain(board))["result"]
    replay = call("replay", board=plain(board), moves=solution["moves"])["result"]
    text = "\n".join([kind.spec.write(board)] * 2)
    ahead = call("read", text=text, ahead=1)["result"]["ahead"]
    playback = call("playback", board=plain(board), moves=solution["moves"])["result"]
    assert ahead == {"index": 1, "solution": solution, **playback}
    assert playback["replay"] == replay
    assert "ahead" not in call("read", text=text, ahead=2)["result"]


@pytest.mark.parametrize(
    "text", ["1 3\nA*K\nN\n", open_hall(81, 81)[0]], ids=["unfinished", "large"]
)
def test_an_unfinished_or_large_board_is_only_read(text):
    assert "ahead" not in call("read", text=text, ahead=0)["result"]


@settings(max_examples=150)
@given(any_board())
def test_whatever_can_be_drawn_reads_back(board):
    write = KINDS[board.kind].spec.write
    [puzzle] = read(write(board)).puzzles
    # Only a faulty board, such as one with two knights, can hold more than its text says.
    assert write(puzzle.board) == write(board) if puzzle.fault else puzzle.board == board


@every_kind
def test_the_spec_holds_together(kind):
    spec = kind.spec
    known = {(symbol.slot, symbol.char) for symbol in spec.symbols}
    assert all((tool.slot, char) in known for tool in spec.tools for char in tool.chars)
    for size in (spec.grid.smallest, spec.grid.starter, spec.grid.judge, spec.grid.largest):
        assert spec.size_problem(*size) is None
    assert "limit" in spec.size_problem(spec.grid.largest.rows + 2, spec.grid.largest.columns)


@every_kind
def test_its_example_is_read_and_won(kind):
    [(puzzle, solution)] = clockmaze.solve(example_text(kind.rules), kind.rules).puzzles
    assert puzzle.board == kind.example
    assert solution.moves


def small_boards(kind):
    inputs = islice(kind.trials.small_inputs(Rng("contract")), 60)
    return [boards[0] for boards in inputs]


@pytest.mark.parametrize(
    "kind", [kind for kind in ALL if type(kind.solver) is not Solver], ids=lambda kind: kind.name
)
def test_a_tuned_solver_agrees_with_the_generic_search(kind):
    boards = [*small_boards(kind), kind.example]
    boards += [kind.generator.generate(kind.spec.grid.starter, seed, "easy") for seed in range(8)]
    for board in boards:
        tuned, found = solve_board(board), best_route(kind.rules(board))
        generic = kind.judge.solution(board, found)
        assert (tuned.output, tuned.score) == (generic.output, generic.score)
        shared = tuned.statistics.keys() & generic.statistics.keys()
        assert all(tuned.statistics[name] == generic.statistics[name] for name in shared)


@steered
def test_a_board_that_cannot_be_won_gets_a_reason(kind):
    boards = (kind.generator.mix.deal(kind.spec.grid.starter, Rng(seed)) for seed in range(500))
    playable = (board for board in boards if not kind.rules.fault(board))
    board = next(board for board in playable if solve_board(board).moves is None)
    diagnosis = call("diagnose", board=plain(board))["result"]
    assert diagnosis["message"].endswith(".")
    assert diagnosis["overlay"]["shaded"] or diagnosis["overlay"]["crossed"]
    assert call("search", board=plain(board))["result"]["captions"][-1].endswith(
        ("no route", "no route wins")
    )
    assert call("check", boards=[plain(board)], answer=solve_board(board).output)["result"]["right"]


@steered
def test_play_offers_the_kinds_own_moves_and_hints_lead_to_a_best_win(kind):
    board, route = plain(kind.example), ""
    offered = call("options", board=board, moves="")["result"]
    assert "".join(option["move"] for option in offered) == "".join(kind.rules.moves)
    while move := call("hint", board=board, moves=route)["result"]["move"]:
        route += move
    played = call("replay", board=board, moves=route)["result"]
    assert (played["outcome"], played["score"]) == ("won", solve_board(kind.example).score)


@every_kind
def test_every_frame_has_pieces_of_its_symbols(kind):
    game = kind.rules.game(kind.example)
    frames = [game.pieces(step.state) for step in steps(game, solve_board(kind.example).moves)]
    assert all(frames)
    assert frames[0] != frames[-1]


@every_kind
def test_its_tests_are_admitted_and_can_be_cut_down(kind):
    trials = kind.trials
    boards = [each[0] for each in islice(trials.plan(Rng(1), trials.CASES), 12)]
    assert all(map(trials.admits, boards))
    assert len(set(boards)) > 6
    board = max(boards[:3], key=trials.weight)
    simpler = filter(trials.admits, trials.simpler(board))
    assert trials.weight(next(simpler)) < trials.weight(board)


@every_kind
def test_a_generated_puzzle_is_detected_solved_and_checked(kind):
    text = clockmaze.generate(kind.spec.name, seed=3, size=kind.spec.grid.starter)
    result = clockmaze.solve(text, None if kind.name in KINDS else kind.rules)
    [(puzzle, solution)] = result.puzzles
    assert puzzle.board.kind == kind.spec.name
    assert solution.moves is not None
    assert call("check", boards=[plain(puzzle.board)], answer=result.output)["result"]["right"]
    assert not call("check", boards=[plain(puzzle.board)], answer="-1")["result"]["right"]


@every_kind
@pytest.mark.parametrize(
    "spoil",
    [
        lambda right: right._replace(score=right.score + 1),
        lambda right: right._replace(moves=right.moves[:-1], score=right.score - 1),
        lambda right: right._replace(moves=right.moves * 2),
    ],
    ids=["score", "short", "long"],
)
def test_a_solution_that_the_rules_dispute_never_gets_out(kind, spoil, monkeypatch):
    wrong = spoil(solve_board(kind.example))
    monkeypatch.setattr(kind.solver, "solve", lambda *_: wrong)
    with pytest.raises((RuntimeError, clockmaze.RulesError), match=r"disagree|played again"):
        clockmaze.solve(kind.spec.write(kind.example), kind.rules)


@every_kind
def test_the_page_gets_a_captioned_replay_and_every_explanation(kind):
    board = plain(first_example(kind))
    cells = len("".join(board["rows"]))
    solution = call("solve", board=board)["result"]
    replay = call("replay", board=board, moves=solution["moves"])["result"]
    assert replay["score"] == solution["score"]
    assert replay["outcome"] in ("won", "over")
    assert len(replay["starts"]) == len(replay["said"]) + 1 > 2
    assert all(replay["captions"])
    assert (
        call("hint", board=board, moves="")["result"]["move"]
        == solve_board(first_example(kind)).moves[0]
    )
    assert max(call("search", board=board)["result"]["numbers"][::2]) < cells
    assert call("facts", board=board, cell=replay["numbers"][replay["starts"][1]])["result"]
    for label in kind.explain.overlays():
        overlay = call("overlay", board=board, label=label)["result"]
        assert overlay["legend"]
        assert len(overlay["heat"]) in (0, cells)


@every_kind
@pytest.mark.parametrize("moves", ["N" * 500, "999 999", "N 1", "1"])
def test_nonsense_moves_from_a_link_are_refused(kind, moves):
    assert call("replay", board=plain(first_example(kind)), moves=moves)["error"]["cause"]
