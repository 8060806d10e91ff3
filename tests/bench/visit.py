"""A first visit to the built page, watched by probe.js."""

import json
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tests.bench.measuring import MeasurementError, require

PROBE = Path(__file__).with_name("probe.js")
VIEWPORT = {"width": 1280, "height": 800}
PATIENCE_MS = 300_000
TASKS = "disabled-by-default-devtools.timeline"


class Motion(NamedTuple):
    """How smoothly the page ran for a while, in seconds."""

    frames: list
    longest_task: float

    @property
    def rate(self):
        return len(self.frames) / sum(self.frames)


class Visit:
    def __init__(self, page):
        self.page = page

    def solve(self, case):
        """Paste a puzzle, and return the seconds until its checked answer."""
        began, reply = self.page.evaluate(
            """async (text) => {
              const began = performance.now();
              probe.paste(text);
              return [began, await probe.answered()];
            }""",
            case.text,
        )
        self.wait_for("probe.showsSolution() && document.getElementById('working').hidden")
        require(case, self.answer(), "the page")
        return (reply["at"] - began) / 1000

    def answer(self):
        return self.page.text_content("#answer")

    def text(self):
        """A long text reaches the box only after a pause, or when the box takes the focus."""
        self.page.dispatch_event("#input", "focus")
        return self.page.input_value("#input")

    def turn(self):
        return int(self.page.input_value("#turn"))

    def wait_for(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=50)

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def place(self, across, down, element="#board"):
        """A point of an element, from fractions of its width and height."""
        box = self.page.locator(element).bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def response(self, act, event, done):
        """The seconds from the event that `act` causes to the frame in which `done` holds."""
        self.page.evaluate(f"() => {{ window.timed = probe.timeFrom('{event}', () => {done}) }}")
        act()
        return self.page.evaluate("() => timed") / 1000

    def motion(self, act):
        """Frames and main-thread tasks while `act` runs. It must make the page draw."""
        page, browser = self.page, self.page.context.browser
        browser.start_tracing(page=page, categories=[TASKS])
        draws = page.evaluate(
            "() => { window.frameTimes = probe.recordFrames(); return probe.draws }"
        )
        act()
        times, drawn = page.evaluate("() => [frameTimes(), probe.draws]")
        trace = json.loads(browser.stop_tracing())["traceEvents"]
        if drawn == draws:
            raise MeasurementError("the page drew nothing while its frames were timed")
        return Motion([(end - start) / 1000 for start, end in pairwise(times)], longest_task(trace))


def longest_task(trace):
    mains = {
        (event["pid"], event["tid"])
        for event in trace
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = [e for e in trace if e["name"] == "RunTask" and (e["pid"], e["tid"]) in mains]
    return max(task.get("dur", 0) for task in tasks) / 1e6


@contextmanager
def cold_page(browser):
    """A blank page with no caches. The service worker would start once the timed part is over."""
    with browser.new_context(viewport=VIEWPORT, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=PROBE)
        yield context.new_page()


@contextmanager
def visit(bench):
    """The page, with Python loaded."""
    with cold_page(bench.browser) as page:
        page.goto(bench.site)
        opened = Visit(page)
        opened.wait_for("probe.firstBoard && document.getElementById('working').hidden")
        yield opened
