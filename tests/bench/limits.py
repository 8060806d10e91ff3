"""The built page at the limits: it must answer within its memory, and a long route must play."""

from tests.bench import gestures
from tests.bench.measuring import MeasurementError
from tests.bench.table import Row, peak
from tests.bench.visit import visit

MILLION = 1_000_000
ARROWS = {"N": "ArrowUp", "W": "ArrowLeft", "S": "ArrowDown", "E": "ArrowRight"}


def in_the_page(bench, case, runs):
    with visit(bench) as page:
        seconds = page.solve(case)
        heap = page.page.evaluate("() => probe.heap")
        yield Row(case.name, "the page, paste to answer", [seconds], peak(heap))
        if case.kind == "catacombs" and case.expected > 0.99 * MILLION:
            yield from long_route(page, f"a route of {case.expected:,} steps", runs)


def long_route(visit, name, runs):
    yield from gestures.smoothness(
        name, "playback", [gestures.playback(visit) for _ in range(runs)]
    )
    motions = [gestures.scrubbing(visit) for _ in range(runs)]
    yield from gestures.smoothness(name, "scrubbing", motions)
    gestures.seek(visit, MILLION // 2)
    yield from gestures.roaming(visit, name, runs)
    yield Row(name, "a key in Play, half way along", list(keys_in_play(visit, runs)))


def keys_in_play(visit, count):
    """Takes over from the playback, and follows the solution. The first key is not timed."""
    route, first = visit.answer(), visit.turn()
    visit.tab("Play")
    visit.wait_for("probe.showsSolution()")
    visit.page.locator("#board").focus()
    for turn in range(first, first + count + 1):
        key, moved = ARROWS[route[turn]], f"document.getElementById('turn').max == {turn + 1}"
        seconds = visit.response(lambda key=key: visit.page.keyboard.press(key), "keydown", moved)
        if turn > first:
            yield seconds
    if visit.page.text_content("#route") != route[: first + count + 1]:
        raise MeasurementError("Play did not follow the keys")
