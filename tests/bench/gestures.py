"""What a visitor does to the board, and the rows that say how smoothly the page kept up."""

import math
from statistics import median

from tests.bench.measuring import MeasurementError
from tests.bench.table import Row, duration, figure, verdict

# Headless Chromium shows 60 frames a second. This allows one in twenty to be late.
LEAST_RATE = 57
LONGEST_TASK_SECONDS = 0.05
WATCHED_MS = 1000
DRAG_STEPS = 50


def smoothness(name, what, motions):
    rates, tasks = [each.rate for each in motions], [each.longest_task for each in motions]
    slowest = duration(median(max(each.frames) for each in motions))
    note = f"display's rate {verdict(median(rates) >= LEAST_RATE)}; slowest frame {slowest}"
    yield Row(name, f"{what}, frame rate", rates, note, lambda rate: f"{figure(rate)}/s")
    note = f"under 50 ms {verdict(median(tasks) <= LONGEST_TASK_SECONDS)}"
    yield Row(name, f"{what}, longest task", tasks, note)


def pause(visit):
    if visit.page.get_attribute("#toggle", "aria-label") == "Pause":
        visit.page.keyboard.press("Space")


def seek(visit, turn):
    slider = visit.page.locator("#turn")
    slider.fill(str(turn))
    slider.blur()


def playback(visit):
    """A second of playback, from the middle."""
    page = visit.page
    middle = int(page.get_attribute("#turn", "max")) // 2
    seek(visit, middle)
    page.keyboard.press("Space")
    motion = visit.motion(lambda: page.wait_for_timeout(WATCHED_MS))
    pause(visit)
    if visit.turn() <= middle:
        raise MeasurementError("playback did not move")
    return motion


def drag(visit, points):
    """Through the points with the button down, one each frame."""
    mouse = visit.page.mouse
    mouse.move(*points[0])

    def act():
        mouse.down()
        for point in points[1:]:
            mouse.move(*point)
        mouse.up()

    return visit.motion(act)


def circle(visit, part):
    """Points round the middle of the canvas, at a part of its height from there."""
    (x, y), (_, below) = visit.place(0.5, 0.5), visit.place(0.5, 0.5 + part)
    angles = [2 * math.pi * step / DRAG_STEPS for step in range(DRAG_STEPS + 1)]
    return [(x + (below - y) * math.cos(a), y + (below - y) * math.sin(a)) for a in angles]


def scrubbing(visit):
    """The slider's thumb, dragged from one end to the other."""
    seek(visit, 0)
    points = [visit.place(step / DRAG_STEPS, 0.5, "#turn") for step in range(DRAG_STEPS + 1)]
    motion = drag(visit, points[1:])
    if visit.turn() != int(visit.page.get_attribute("#turn", "max")):
        raise MeasurementError("scrubbing did not reach the last turn")
    return motion


def roaming(visit, name, runs):
    """Zooms from the whole map to single chambers and back, then pans among ten thousand cells."""
    pause(visit)
    visit.page.mouse.move(*visit.place(0.5, 0.5))

    def wheel(*amounts):
        for amount in amounts:
            visit.page.mouse.wheel(0, amount)
            visit.page.evaluate("() => new Promise(requestAnimationFrame)")

    zooms = [visit.motion(lambda: wheel(*[-100] * 24, *[100] * 24)) for _ in range(runs)]
    yield from smoothness(name, "zooming", zooms)
    wheel(*[-100] * 16)
    yield from smoothness(name, "panning", [drag(visit, circle(visit, 0.3)) for _ in range(runs)])
