"""Wrong programs for Monsters and Fire are caught and shown small, and right ones pass."""

import re
from itertools import islice

import pytest

from clockmaze.core.rng import Rng
from clockmaze.engine.misreadings import misreadings_of
from clockmaze.kinds import KINDS
from clockmaze.stress.runs import MOST_OUTPUT, Run
from clockmaze.text.reading import read
from tests import baseline
from tests.programs import runner, source, stress

SMALL = 42
AT_EDGE = "if r in (0, n - 1) or c in (0, m - 1):"
FARTHEST_EXIT = (
    *(
        "    while queue:\n        r, c, time",
        "    end = None\n    while queue:\n        r, c, time",
    ),
    *("            path = []\n", "            end, here, path = (r, c), (r, c), []\n"),
    *('return "".join(reversed(path))', 'best, (r, c) = "".join(reversed(path)), here'),
    *(
        'rows[y][x] != "#" and (y, x) not',
        '0 <= y < n and 0 <= x < m and rows[y][x] != "#" and (y, x) not',
    ),
    *("    return None", "    return end and best"),
)

# Each is a few edits `(old, new, old, new, ...)` to a right program.
WRONG = {
    "monsters": {
        "tie-is-safe": ("time + 1 < danger", "time + 1 <= danger"),
        "no-monsters": ("spread(monsters)", "spread([monsters[0], *monsters[1:]])"),
        "first-monster-only": ("spread(monsters)", "spread(monsters[:1])"),
        "unreached-is-minus-one": ("time + 1 < danger[y][x]", "time + 1 < danger[y][x] % INF"),
        "searches-share-a-seen-set": (
            *("spread(monsters)", "for each in monsters:\n    spread([each])"),
            *("danger[y][x] > danger[r][c] + 1", "danger[y][x] == INF"),
        ),
        "start-is-no-exit": (AT_EDGE, "if time and (r in (0, n - 1) or c in (0, m - 1)):"),
        "sides-mixed-up": ("c in (0, m - 1)", "c in (0, n - 1)"),
        "no-exit-on-the-left": ("c in (0, m - 1)", "c == m - 1"),
        "path-backwards": ("reversed(path)", "path"),
        "up-and-down-swapped": ('"D": (1, 0), "U"', '"U": (1, 0), "D"'),
        "counts-cells": ("{len(path)}", "{len(path) + 1}"),
        "empty-path-is-no": ("if path is None", "if not path"),
        "depth-first": ("r, c, time = queue.popleft()", "r, c, time = queue.pop()"),
        "monsters-wrap-round": ("0 <= y < n and 0 <= x < m", "-n <= y < n and -m <= x < m"),
        "one-row": ("rows = words[2:]", "rows = words[2:]\nm = len(rows[1])"),
    },
    "fire": {
        "joe-moves-first": ("fires + joe", "joe + fires"),
        "one-fire": ("fires + joe", "fires[:1] + joe"),
        "last-fire": ("fires + joe", "fires[-1:] + joe"),
        "needs-a-fire": ("fires + joe", "[fires[0], *fires[1:], *joe]"),
        "no-step-off": ("return time + 1", "return time"),
        "queue-left-over": ("    queue.clear()\n", ""),
        "seen-left-over": ("    seen.clear()\n", ""),
        "one-maze": ("range(int(next(words)))", "range(min(1, int(next(words))))"),
        "minus-one": ('"IMPOSSIBLE"', "-1"),
        "sides-swapped": ("0 <= y < n and 0 <= x < m", "0 <= y < m and 0 <= x < n"),
        "fire-ends-the-search": (
            'if who == "J":\n',
            'if who == "F":\n                    return "IMPOSSIBLE"\n                else:\n',
        ),
        "fire-crosses-walls": ('rows[y][x] != "#"', '(rows[y][x] != "#" or who == "F")'),
        "start-is-no-exit": ('if who == "J":', 'if who == "J" and time:'),
        "diagonals": (
            "in STEPS:",
            'in STEPS + [(1, 1), (-1, -1), (1, -1), (-1, 1)] * (who == "F"):',
        ),
    },
}
RIGHT = {
    "monsters": {
        "two-searches": (),
        "farthest-exit": FARTHEST_EXIT,
        "on-one-line": (r"YES\n{len(path)}\n{path}", "YES {len(path)} {path}"),
        "a-search-for-each-monster": (
            "spread(monsters)",
            "for each in monsters:\n    spread([each])",
        ),
    },
    "fire": {
        "one-queue": (),
        "other-order": ("in STEPS:", "in STEPS[::-1]:"),
        "crlf": ("for _ in range(n)]))", r"for _ in range(n)]), end='\r\n')"),
    },
}


def listing(table):
    return [
        pytest.param(kind, edits, id=f"{kind}-{name}")
        for kind, programs in table.items()
        for name, edits in programs.items()
    ]


def area(kind, text):
    """Fails unless the judge could give the text."""
    mazes, (walker, danger) = (
        list(baseline.spreading_cases(text)),
        {"monsters": "AM", "fire": "JF"}[kind],
    )
    written = "".join("\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]) for rows in mazes)
    assert text == (f"{len(mazes)}\n" if kind == "fire" else "") + written
    assert kind == "fire" or len(mazes) == 1
    for rows in mazes:
        assert len(rows) <= 1000
        assert {len(row) for row in rows} == {min(len(rows[0]), 1000)}
        assert re.sub(f"[#.{danger}]+", "", "".join(rows)) == walker
    return sum(len(rows) * len(rows[0]) for rows in mazes)


def is_right(kind, text, run):
    if kind == "monsters":
        return run.status == "ok" and baseline.monsters_accepts(text, run.stdout)
    return run.status == "ok" and run.stdout.split() == baseline.fire(text).split()


def assert_caught_small(kind, run):
    report, _ = stress(kind, run)
    assert report.result == "failed"
    shown = report.evidence.input
    assert not is_right(kind, shown, run(shown))
    assert area(kind, shown) <= SMALL


@pytest.mark.parametrize(("kind", "edits"), listing(WRONG))
def test_a_mistake_is_shown_on_a_small_board(kind, edits):
    assert_caught_small(kind, runner(source(kind, edits)))


@pytest.mark.parametrize(
    ("kind", "misreading"),
    [
        pytest.param(kind, each, id=f"{kind}-{each.name}")
        for kind in WRONG
        for each in misreadings_of(KINDS[kind])
    ],
)
def test_a_misreading_is_shown_on_a_small_board(kind, misreading):
    def run(text):
        outputs = [misreading.solve(each.board).output for each in read(text, kind).puzzles]
        assert kind == "monsters" or all(map(KINDS[kind].judge.recognise, outputs))
        return Run("ok", "\n".join(outputs))

    assert_caught_small(kind, run)


@pytest.mark.parametrize(("kind", "edits"), listing(RIGHT))
def test_a_right_program_passes(kind, edits):
    report, _ = stress(kind, runner(source(kind, edits)), cases=38)
    assert (report.result, report.passed) == ("passed", 38)


@pytest.mark.parametrize("kind", WRONG)
def test_every_input_is_one_the_judge_could_give(kind):
    spec, trials = KINDS[kind].spec, KINDS[kind].trials
    inputs = islice(trials.plan(Rng(7), trials.CASES), trials.CASES)
    assert max(area(kind, spec.write_all(boards)) for boards in inputs) == 1000 * 1000


def test_a_small_infinity_is_caught_on_a_large_board():
    run = runner(source("monsters", ("INF = 10**9", "INF = 1005")))
    report, _ = stress("monsters", run, shrink_budget=0.3)
    assert report.result == "failed"
    assert area("monsters", report.evidence.input) > 1000


def test_a_long_path_that_fails_at_its_end_is_explained_whole():
    def run(text):
        output = baseline.monsters(text)
        return Run("ok", f"{output[:-1]}X" if len(output) > 5000 else output)

    report, _ = stress("monsters", run, shrink_budget=0.05)
    length = report.evidence.expected.split()[1]
    assert f"'X', at step {int(length):,}," in report.evidence.explanation
    assert report.evidence.actual.endswith("X")


def test_the_longest_path_that_the_judge_takes_is_within_the_output_limit():
    assert len(f"YES\r\n{10**6}\r\n{'R' * 10**6}\r\n") < MOST_OUTPUT
