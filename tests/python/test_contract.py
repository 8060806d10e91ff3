"""What every registered kind must do, through the generic interfaces alone."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings

import clockmaze
from clockmaze.core.serialize import plain
from clockmaze.engine.replay import verify
from clockmaze.engine.solver import solve_board
from clockmaze.kinds import KINDS
from clockmaze.page import bridge
from clockmaze.text.reading import read
from tests.bench.boards import open_hall
from tests.strategies import any_board

every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def call(name, **request):
    return json.loads(bridge.handle(name, json.dumps(request)))


def first_example(kind):
    return kind.generator.examples()[0].boards[0]


@every_kind
def test_reading_ahead_gives_what_separate_requests_would(kind):
    board = first_example(kind)
    solution = call("solve", board=plain(board))["result"]
    replay = call("replay", board=plain(board), moves=solution["moves"])["result"]
    text = "\n".join([kind.spec.write(board)] * 2)
    ahead = call("read", text=text, ahead=1)["result"]["ahead"]
    assert ahead == {"index": 1, "solution": solution, "replay": replay}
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
def test_it_has_a_painter(kind):
    registry = (Path(__file__).parents[2] / "web" / "kinds" / "index.js").read_text()
    assert re.search(rf"PAINTERS = {{[^}}]*\b{kind.spec.name}\b", registry)


@every_kind
def test_a_generated_puzzle_is_detected_solved_and_checked(kind):
    text = clockmaze.generate(kind.spec.name, seed=3, size=kind.spec.grid.starter)
    result = clockmaze.solve(text)
    [(puzzle, solution)] = result.puzzles
    assert puzzle.board.kind == kind.spec.name
    assert solution.moves is not None
    assert call("check", boards=[plain(puzzle.board)], answer=result.output)["result"]["right"]
    assert not call("check", boards=[plain(puzzle.board)], answer="-1")["result"]["right"]


@every_kind
def test_a_solution_that_the_rules_dispute_never_gets_out(kind):
    board = first_example(kind)
    solution = solve_board(board)
    with pytest.raises(RuntimeError, match="disagree"):
        verify(board, solution._replace(score=solution.score + 1))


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
    assert call("hint", board=board, moves="")["result"]["move"] in solution["moves"]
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
