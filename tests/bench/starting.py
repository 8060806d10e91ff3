"""A first visit: how soon the board and the first answer come, and how much loads before them."""

import gzip
import json
from statistics import median
from urllib.parse import urlsplit

from tests.bench import cases
from tests.bench.measuring import measure
from tests.bench.table import Row, figure, kilobytes, megabytes, verdict
from tests.bench.visit import Visit, cold_page

MOST_OF_STOCK_BOOT = 0.4
MOST_BEFORE_BOARD = 100_000
MOST_BEFORE_SOLVE = 6_000_000
OURS, STOCK = "navigation to the answer", "stock Pyodide's boot alone"

PASTE_ON_ARRIVAL = """addEventListener("DOMContentLoaded", () => {
  probe.paste(%s);
  window.firstAnswer = probe.answered();
})"""
BOOT = """() => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker("stock.js", { type: "module" });
  worker.onmessage = () => resolve(performance.now() - began);
  worker.onerror = () => reject(new Error("stock Pyodide did not boot"));
})"""


def rows(bench):
    case = cases.judge_size("catacombs", bench.options.seeded)[0]
    timers = {OURS: lambda case: first_answer(bench, case), STOCK: lambda _: stock_boot(bench)}
    seconds = measure(case, timers, bench.options.runs, least_runs=bench.options.runs)
    usual, best = (pick(seconds[OURS]) / pick(seconds[STOCK]) for pick in (median, min))
    note = (
        f"{figure(usual)} of the stock boot, and best against best {figure(best)}; "
        f"at most 0.4 {verdict(best <= MOST_OF_STOCK_BOOT)}"
    )
    yield Row(f"{case.name}, pasted", OURS, seconds[OURS], note)
    yield Row("an empty worker", STOCK, seconds[STOCK])

    boards, addresses = zip(*(first_board(bench) for _ in range(bench.options.runs)), strict=True)
    yield Row("first board", "navigation to on screen", boards, "with the runtime held back")
    size = gzipped(bench, set().union(*addresses))
    note = f"under 100 KB {verdict(size < MOST_BEFORE_BOARD)}"
    yield Row("first board", "gzipped, all but the runtime", [size], note, kilobytes)

    requested = set()
    first_answer(bench, case, requested)
    size = gzipped(bench, requested)
    note = f"under 6 MB {verdict(size < MOST_BEFORE_SOLVE)}"
    yield Row("first answer", "gzipped, everything", [size], note, megabytes)


def first_answer(bench, case, requested=None):
    with cold_page(bench.browser) as page:
        if requested is not None:
            page.context.on("request", lambda request: requested.add(request.url))
        page.add_init_script(PASTE_ON_ARRIVAL % json.dumps(case.text))
        page.goto(bench.site)
        reply = page.evaluate("() => firstAnswer")
        return reply["at"] / 1000, [reply["answer"]]


def stock_boot(bench):
    with cold_page(bench.browser) as page:
        page.goto(bench.harness)
        return page.evaluate(BOOT) / 1000, []


def first_board(bench):
    """The seconds to the first board when no runtime ever comes, and what else was requested."""
    with cold_page(bench.browser) as page:
        requested, held = set(), []
        page.context.on("request", lambda request: requested.add(request.url))
        page.context.route("**/runtime/*", lambda route: held.append(route))
        page.goto(bench.site)
        Visit(page).wait_for("probe.firstBoard")
        while not held:
            page.wait_for_timeout(50)
        seconds = page.evaluate("() => probe.firstBoard") / 1000
        for route in held:
            route.abort()
        return seconds, {address for address in requested if "/runtime/" not in address}


def gzipped(bench, addresses):
    """Our server does not compress, so this is what a host's gzip would send."""
    paths = [urlsplit(address).path[1:] or "index.html" for address in addresses]
    return sum(len(gzip.compress((bench.built / path).read_bytes(), 6)) for path in paths)
