"""Alice explanations against a plain search through the rules."""

import random
from collections import Counter
from functools import cache

import pytest

from clockmaze.core.board import DIRECTIONS, Board, board_of
from clockmaze.core.errors import IllegalMoveError
from clockmaze.kinds import KINDS

KIND = KINDS["alice"]
explain, solver = KIND.explain, KIND.solver


def random_board(seed):
    rng = random.Random(seed)
    height, width = rng.choice([(1, 9), (8, 1), (2, 4), (3, 3), (3, 3), (3, 4), (4, 3), (4, 4)])
    pieces = [*"ABEE", rng.choice("^>v<"), *"M" * rng.randint(0, 3)]
    pieces += rng.choices("***R", k=height * width - len(pieces))
    rng.shuffle(pieces)
    return board_of("alice", "".join(pieces), width)


BOARDS = [random_board(seed) for seed in range(500)]


def steps_from(game, state):
    for way in DIRECTIONS:
        try:
            yield game.step(state, way)
        except IllegalMoveError:
            continue


@cache
def layers_of(board):
    """Turn by turn, each new position in which nobody is caught, with its outcome."""
    game = KIND.rules.game(board)
    layers, seen = [{game.opening.state: "open"}], {game.opening.state}
    while layers[-1]:
        layer = {
            step.state: step.outcome
            for state, outcome in layers[-1].items()
            if outcome == "open"
            for step in steps_from(game, state)
            if "catches" not in step.caption and step.state not in seen
        }
        seen.update(layer)
        layers.append(layer)
    return layers[:-1]


def first_turns(board, pawn):
    turns = {}
    for turn, layer in enumerate(layers_of(board)):
        for state in layer:
            turns.setdefault(getattr(state, pawn), turn)
    return [turns.get(divmod(cell, board.width), -1) for cell in range(board.height * board.width)]


@pytest.mark.parametrize(
    ("label", "pawn"),
    [("Earliest turn for Alice", "alice"), ("Earliest turn for the mirror", "mirror")],
)
def test_earliest_turns(label, pawn):
    for board in BOARDS:
        heat = explain.overlays()[label](board, solver.solve(board)).heat
        assert list(heat) == first_turns(board, pawn)


def test_the_search_shows_each_turns_new_positions():
    for board in BOARDS:
        solution = solver.solve(board)
        layers = [
            alive
            for layer in layers_of(board)[: solution.score + 1 or None]
            if (alive := [state for state in layer if layer[state] != "lost"])
        ]
        waves = list(explain.search(board, solution))
        for turn, (wave, layer) in enumerate(zip(waves, layers, strict=True)):
            assert wave.cells == {
                row * board.width + column: count if count > 1 else -1
                for (row, column), count in Counter(state.alice for state in layer).items()
            }
            assert turn == 0 or wave.caption.startswith(f"Turn {turn}: {len(layer)} new state")
        assert waves[-1].caption.endswith("this turn wins" if solution.moves else "no route wins")


def expected_diagnosis(board):
    """The phrases that the message must hold, and the memories that must be crossed out."""
    game, memories = KIND.rules.game(board), board.find("M")
    firsts = [step.outcome for step in steps_from(game, game.opening.state)]
    if "open" not in firsts:
        return {"Every first move loses" if firsts else "no legal first move"}, []
    positions = [item for layer in layers_of(board) for item in layer.items()]
    missed = [cell for cell in memories if first_turns(board, "alice")[cell] < 0]
    phrases = {"can never safely reach the memor"} if missed else set()
    if all(outcome == "open" for _, outcome in positions):
        phrases.add("can never hold both exits")
    if phrases:
        return phrases, missed
    left = min(len(state.memories) for state, _ in positions)
    return {"no one route collects" if left else "no longer be brought to the exits"}, memories


def test_a_diagnosis_names_exactly_what_fails():
    cases = [
        (explain.diagnose(board), board, *expected_diagnosis(board))
        for board in BOARDS
        if solver.solve(board).moves is None
    ]
    causes = Counter(phrase for *_, phrases, _ in cases for phrase in phrases)
    assert len(causes) == 6
    for diagnosis, board, phrases, crossed in cases:
        assert {phrase for phrase in causes if phrase in diagnosis.message} == phrases
        assert [cell for cell in board.find("M") if cell in diagnosis.overlay.crossed] == crossed
        if diagnosis.overlay.shaded:
            reached = [cell for cell, turn in enumerate(first_turns(board, "alice")) if turn >= 0]
            assert diagnosis.overlay.shaded == reached


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (
            "E*ARBE*R>",
            "The pawns can never hold both exits together, although each of them can reach one.",
        ),
        (
            "ER>RA*E*B",
            "The pawns can never hold both exits together: "
            "neither of them can safely reach the exit at (0, 0).",
        ),
        (
            "*EEA*R>RB",
            "The pawns can never hold both exits together: "
            "the mirror cannot safely reach either exit.",
        ),
        (
            "MRE*AB*ER>",
            "Alice can never safely reach the memory at (0, 0).",
        ),
    ],
)
def test_diagnosis_messages(row, message):
    assert explain.diagnose(Board("alice", (row,))).message == message


def test_facts():
    board = Board("alice", ("E*AB*E", "RRRRRR", "*>*RMR"))
    won = Board("alice", ("E*AB*E", "RRRRRR", "RRRRR^"))
    assert explain.facts(won, solver.solve(won), 1) == [
        "Alice can first be here on turn 1",
        "the mirror can never safely stand here",
        "the solution has Alice here on turn 1",
    ]
    assert explain.facts(won, solver.solve(won), 6) == []
    assert (
        explain.facts(won, solver.solve(won), 17)[-1] == "the knight is boxed in and never leaves"
    )
    assert explain.facts(board, solver.solve(board), 14)[-1] == (
        "the knight ends turns 1 and 2 here, and repeats every 6 turns"
    )
