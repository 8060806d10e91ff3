"""Time and memory from the judge's size up to the limits, on the worst shapes."""

from itertools import islice
from statistics import median

from clockmaze.core.rng import Rng
from tests.bench import boards
from tests.bench.cases import Case
from tests.bench.limits import in_the_page
from tests.bench.measuring import measure, ours_in_cpython
from tests.bench.table import Row, figure, peak, verdict

MOST_TIME_FOR_TEN_TIMES_THE_CHAMBERS = 15

# The judge's size, ten times its chambers, a tenth of the limit, and the limit.
MAP_SIZES = ((39, 79), (123, 251), (633, 633), (2001, 2001))
# Side and memories. The second has about ten times the positions of the first.
ALICE_SIZES = ((10, 5), (14, 6), (20, 6))
# Each has about ten times the cells of the one before.
MAZE_SIDES = (201, 633, 2001)
DOOR_SIDES = (25, 79, 100)

# The baseline is too slow for these boards. The answers are those of the C++ versions.
RANDOM_ALICE_ANSWERS = ("47", "49", "72")
RANDOM_CHAIN_ANSWERS = ("20 16\n6884", "54 23\n62619", "64 55\n49920")
RESTLESS_CHAIN_ANSWERS = ("19 5\n20070", "19 33\n877308", "36 40\n2015810")


def maps(label, shape):
    for rows, columns in MAP_SIZES:
        yield Case(f"{label}, {rows} by {columns}", "catacombs", *shape(rows, columns))


def chessboards(label, shape, answers):
    for (side, memories), answer in zip(ALICE_SIZES, answers, strict=True):
        name = f"{label}, {side} by {side}, {memories} memories"
        yield Case(name, "alice", shape(Rng(side), side, memories), answer)


def doors(label, shape, answers):
    for side, answer in zip(DOOR_SIDES, answers, strict=True):
        yield Case(f"{label}, {side} by {side}", "chain", shape(side), answer)


def mazes(label, shape):
    for side in MAZE_SIDES:
        yield Case(f"{label}, {side} by {side}", "monsters", *shape(side))


def open_ground(side):
    """One monster in a corner, so the tide covers it all, and the walker makes for another."""
    rows = [["."] * side for _ in range(side)]
    rows[0][0], rows[side // 2][side // 2] = "M", "A"
    return boards.sized(rows), side // 2


def random_alice(rng, side, memories):
    return boards.random_alice(rng, side, side, memories, side * side // 10)


def random_chain(side):
    return boards.random_chain(Rng(side), side, side)


def series(thorough):
    """Each kind and shape, with its cases from small to large."""
    yield "catacombs", maps("one corridor", boards.corridor)
    yield "catacombs", maps("countless routes", boards.open_hall)
    yield "monsters", mazes("a chase down one corridor", boards.chased_corridor)
    yield "monsters", mazes("open ground", open_ground)
    yield "alice", chessboards("random Alice", random_alice, RANDOM_ALICE_ANSWERS)
    yield "alice", chessboards("open unsolvable Alice", boards.open_unsolvable_alice, ["-1"] * 3)
    yield "chain", doors("random buttons", random_chain, RANDOM_CHAIN_ANSWERS)
    restless = doors("long reactions", boards.restless_chain, RESTLESS_CHAIN_ANSWERS)
    yield "chain", islice(restless, None if thorough else len(DOOR_SIDES) - 1)


def rows(bench):
    runs = min(bench.options.runs, 3)
    for kind, shapes in series(bench.options.thorough):
        if bench.wants(kind):
            cases = list(shapes)
            with bench.pyodide() as worker:
                yield from grown(cases, worker, runs)
            if len(cases) >= len(DOOR_SIDES):  # The series reached its limit.
                yield from in_the_page(bench, cases[-1], runs)


def grown(cases, worker, runs):
    """Sizes ascend, so the worker's peak memory so far is that of the latest case."""
    timers, smaller = {"Pyodide": worker.ours, "CPython": ours_in_cpython}, None
    for case in cases:
        seconds = measure(case, timers, runs)
        notes = [peak(worker.heap)]
        if case.kind in ("catacombs", "monsters"):
            per_chamber = median(seconds["Pyodide"]) / chambers(case)
            if smaller:
                notes.append(linearity(10 * per_chamber / smaller))
            smaller = per_chamber
        yield Row(case.name, "ours, Pyodide", seconds["Pyodide"], "; ".join(notes))
        yield Row(case.name, "ours, CPython", seconds["CPython"])


def chambers(case):
    if case.kind == "monsters":
        return len(case.text)
    return case.text.count("\n") // 2 * (case.text.index("\n") // 2)


def linearity(ratio):
    most = MOST_TIME_FOR_TEN_TIMES_THE_CHAMBERS
    return (
        f"{figure(ratio)} times the time for 10 times the chambers, "
        f"at most {most} {verdict(ratio <= most)}"
    )
