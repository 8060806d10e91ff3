"""C++ in the tester: from pressing "Run tests" to the first test."""

from statistics import median

from tests.bench.table import Row, megabytes, verdict
from tests.bench.visit import cold_page
from tests.browser.programmer import Programmer
from tests.programs import compiled

MOST_SECONDS = 3
FIRST_TEST = """async (run) => {
  const meter = document.querySelector(".tester-meter");
  const began = performance.now();
  run.click();
  while (!/^Test/.test(meter.textContent)) {
    if (meter.hidden) throw new Error("the run ended before its first test");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return (performance.now() - began) / 1000;
}"""


def first_test(programmer, program):
    programmer.paste_over(program)
    seconds = programmer.button("Run tests").evaluate(FIRST_TEST)
    programmer.button("Stop").evaluate("(stop) => stop.click()")
    programmer.outcome()
    return seconds


def rows(bench):
    size = sum(path.stat().st_size for path in bench.built.glob("compiler/*"))
    yield Row("the compiler", "download", [size], written=megabytes)
    with cold_page(bench.browser) as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        programmer = Programmer(page, bench.site).open().arrive("monsters")
        program = compiled("monsters.cpp")
        yield Row("monsters.cpp", "first run ever", [first_test(programmer, program)])
        page.reload()
        programmer.arrive("monsters")
        yield Row("monsters.cpp", "first run of a later visit", [first_test(programmer, program)])
        for kind in filter(bench.wants, ("alice", "monsters", "blizzards")):
            programmer.arrive(kind)
            edits = (f"{compiled(f'{kind}.cpp')}int edit{n};" for n in range(bench.options.runs))
            seconds = [first_test(programmer, edit) for edit in edits]
            note = f"within 3 s {verdict(median(seconds) <= MOST_SECONDS)}"
            yield Row(f"{kind}.cpp", "after an edit", seconds, note)
