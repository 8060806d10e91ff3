"""What release 1.0 offered, used as a program written against it would. Only ever add to this."""

import importlib
import inspect
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import clockmaze
from tests.samples import ALICE, ANSWERS, CHAIN, MAZE

MODULES = """
    board bridge catalog check cli commands decoding dice errors expected finding generating kind
    kinds link margins packing paste play reading replay server solving source spec tables trial
    wire words stress.campaign stress.command stress.judge stress.process stress.report
    stress.requests stress.runs stress.shrink stress.sizes stress.suite stress.testing
    kinds.alice.spec kinds.catacombs.spec kinds.chain.spec
"""
ARGUMENTS = {
    "solve": "text kind progress",
    "generate": "kind seed size difficulty",
    "reading.read": "text kind",
    "check.check": "boards solutions answer",
    "link.fragment": "link",
    "link.address": "link base",
    "link.links_in": "text",
    "play.hint": "board moves solution",
    "solving.solve_board": "board progress",
    "generating.generate_board": "kind seed size difficulty progress",
    "errors.InputError": "cause line column kind",
    "cli.main": "argv",
}
FIELDS = {
    "Result": "puzzles notes",
    "solving.Solved": "puzzle solution",
    "board.Board": "kind rows",
    "reading.Reading": "puzzles notes link",
    "reading.Puzzle": "board line fault expected",
    "kind.Solution": "output moves score summary statistics scores",
    "check.Verdict": "right message findings",
    "check.Finding": "right reason moves turn cell",
    "play.Hint": "message move lost_at",
    "link.Link": "boards board moves turn view layer",
}
OPTIONS = {
    "solve": "--kind --json",
    "check": "--kind --json --answer --answer-file",
    "generate": "--json --seed --size --difficulty",
    "stress": "--json --seed --cases --save --time-limit --memory-limit --base",
    "link": "--kind --json --base --view --unfinished",
    "serve": "--port",
}


def released(name):
    module, _, last = f"clockmaze.{name}".rpartition(".")
    return getattr(importlib.import_module(module), last)


def test_every_module_imports_under_its_old_name_in_a_fresh_python():
    lines = ["import clockmaze", "clockmaze.reading.read", "from clockmaze import link, play"]
    lines += [f"import clockmaze.{name}" for name in MODULES.split()]
    package = Path(clockmaze.__file__).parents[1]
    subprocess.run([sys.executable, "-c", "\n".join(lines)], cwd=package, check=True)
    with pytest.raises(ImportError):
        importlib.import_module("clockmaze.nothing")


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments_keep_their_names_and_order(name):
    wanted, parameters = ARGUMENTS[name].split(), inspect.signature(released(name)).parameters
    assert list(parameters)[: len(wanted)] == wanted
    assert all(each.default is not each.empty for each in list(parameters.values())[len(wanted) :])


@pytest.mark.parametrize("name", FIELDS)
def test_results_keep_their_fields(name):
    assert list(released(name)._fields) == FIELDS[name].split()


@pytest.mark.parametrize("command", OPTIONS)
def test_commands_keep_their_options(command, capsys):
    with pytest.raises(SystemExit):
        released("cli.main")([command, "--help"])
    assert set(OPTIONS[command].split()) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize("command", ["serve", "test", "bench", "pictures"])
def test_the_build_script_keeps_its_commands(command):
    from tools.commands import _parser

    assert _parser().parse_args([command]).command == command


@pytest.mark.parametrize("text", ANSWERS)
def test_the_old_names_work_together(text):
    from clockmaze import board, check, errors, link, play, reading, solving

    [puzzle] = reading.read(text).puzzles
    solution = solving.solve_board(puzzle.board)
    assert type(puzzle.board) is board.Board
    assert errors.InputError is clockmaze.InputError
    assert solution.output == ANSWERS[text]
    assert check.check([puzzle.board], [solution], ANSWERS[text]).right
    assert play.hint(puzzle.board, "", solution).move == solution.moves[0]
    shared = link.Link((puzzle.board,))
    assert link.address(shared, "x") == f"x#{link.fragment(shared)}"
    assert link.links_in(link.address(shared, "x")) == [(1, shared)]


@pytest.mark.parametrize("name", ["catacombs", "alice", "chain"])
def test_a_kind_keeps_its_parts(name):
    kind = released("kinds.KINDS")[name]
    board = kind.generator.examples()[0].boards[0]
    solution, game = kind.solver.solve(board), kind.rules.game(board)
    assert kind.spec.name == board.kind == name
    assert clockmaze.solve(kind.spec.write(board)).output == kind.text.answer(solution.output)
    assert kind.rules.fault(board) is None
    assert game.frame(game.step(game.opening.state, solution.moves[0]).state)[0] >= 0
    assert all(make(board, solution).legend for make in kind.explain.overlays().values())
    assert kind.trials.weight(board).area > 0


def test_a_board_pickled_by_the_first_release_loads():
    old = b"cclockmaze.board\nBoard\n(Vchain\n(VLJJL\nttR."
    assert pickle.loads(old) == released("board.Board")("chain", ("LJJL",))


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            MAZE,
            {
                "route": "ESWSEE",
                "summary": "6 moves. This is the only shortest route.",
                "statistics": {"moves": 6, "shortest routes": 1},
            },
        ),
        (ALICE, {"summary": "The fastest win takes 8 turns.", "statistics": {"turns": 8}}),
        (
            CHAIN,
            {
                "press": "0 1",
                "summary": "Pressing (0, 1) makes 4 turns. No other press makes as many.",
                "statistics": {"turns": 4, "best presses": 1, "turns over all presses": 9},
            },
        ),
    ],
)
def test_solve_keeps_its_json(text, fields, tmp_path, capsys):
    (tmp_path / "in").write_text(text)
    assert released("cli.main")(["solve", str(tmp_path / "in"), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    [puzzle] = printed["puzzles"]
    assert (printed["output"], printed["notes"]) == (ANSWERS[text], [])
    assert fields.items() <= puzzle.items()
    assert {"kind", "rows", "columns", "line", "output", "score", "scores"} <= puzzle.keys()
