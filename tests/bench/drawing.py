"""Frames and main-thread tasks in the built page: at the judge's size, then on the largest map."""

from statistics import median

import clockmaze
from clockmaze.core.rng import Rng
from tests.bench import boards, cases
from tests.bench.cases import Case
from tests.bench.gestures import WATCHED_MS, circle, drag, playback, roaming, smoothness
from tests.bench.measuring import require
from tests.bench.table import Row, verdict
from tests.bench.visit import visit

# Fire is drawn as Monsters is.
KINDS = ("alice", "chain", "catacombs", "monsters", "blizzards")
FRAME_SECONDS = 1 / 60
MOST_FRAMES_FOR_A_STROKE = {"alice": 3, "catacombs": 3, "chain": 5}


def rows(bench):
    runs = min(bench.options.runs, 3)
    for kind in filter(bench.wants, KINDS):
        with visit(bench) as page:
            yield from at_judge_size(page, one_board(kind, bench.options.seeded), runs)
    if bench.wants("catacombs"):
        with visit(bench) as page:
            yield from on_the_largest_map(page, runs)
    if bench.wants("monsters"):
        with visit(bench) as page:
            yield from among_a_million_cells(page, bench.options.seeded, runs)


def one_board(kind, seeded):
    if kind != "alice":
        return cases.judge_size(kind, seeded)[0]
    text = boards.random_alice(Rng(10), 10, 10, 5, 10)
    return as_the_package_solves("alice/seeded-10x10", kind, text)


def as_the_package_solves(name, kind, text):
    return Case(name, kind, text, clockmaze.solve(text).output)


def at_judge_size(visit, case, runs):
    visit.solve(case)
    yield from smoothness(case.name, "playback", [playback(visit) for _ in range(runs)])
    yield idleness(visit, case)
    visit.tab("Draw")
    frames = [seconds / FRAME_SECONDS for seconds in strokes(visit, case, 3 * runs)]
    most = MOST_FRAMES_FOR_A_STROKE.get(case.kind)
    note = f"at most {most} {verdict(median(frames) <= most)}" if most else ""
    yield Row(case.name, "stroke to new solution", frames, note, lambda n: f"{n:.1f} frames")
    motions = [painting(visit, case, run) for run in range(runs)]
    yield from smoothness(case.name, "painting", motions)


def on_the_largest_map(visit, runs):
    name = "random doors, 2001 by 2001"
    text = boards.random_catacombs(Rng(2001), 2001, 2001, ".| ")
    visit.solve(as_the_package_solves(name, "catacombs", text))
    yield from roaming(visit, name, runs)


def among_a_million_cells(visit, seeded, runs):
    """The widest tide, where the judge-size rows have the longest route."""
    case = cases.judge_size("monsters", seeded)[-1]
    visit.solve(case)
    yield from smoothness(case.name, "playback", [playback(visit) for _ in range(runs)])
    yield from roaming(visit, case.name, runs)


def idleness(visit, case):
    count = "() => probe.draws + probe.framesAsked"
    visit.page.wait_for_timeout(WATCHED_MS / 2)
    before = visit.page.evaluate(count)
    visit.page.wait_for_timeout(WATCHED_MS)
    frames = visit.page.evaluate(count) - before
    note = f"none {verdict(not frames)}"
    return Row(case.name, "idle for a second", [frames], note, lambda n: f"{n} frames")


def strokes(visit, case, count):
    """The seconds for each of `count` clicks that change the board. Each is then undone."""
    page, rng, seconds = visit.page, Rng(case.kind), []
    original = visit.text()
    while len(seconds) < count:
        page.mouse.move(*visit.place(0.3 + rng.below(40) / 100, 0.3 + rng.below(40) / 100))
        taken = visit.response(page.mouse.down, "pointerdown", "probe.showsSolution()")
        page.mouse.up()
        if visit.text() != original:
            seconds.append(taken)
            check_and_undo(visit, case)
    return seconds


def painting(visit, case, run):
    motion = drag(visit, circle(visit, 0.2 + run / 20))
    check_and_undo(visit, case)
    return motion


def check_and_undo(visit, case):
    visit.wait_for("probe.showsSolution()")
    drawn = as_the_package_solves(f"{case.name}, drawn on", case.kind, visit.text())
    require(drawn, visit.answer(), "the page")
    visit.page.keyboard.press("Control+z")
    visit.wait_for("probe.showsSolution()")
    require(case, visit.answer(), "the page")
