"""Putting the outcome of a run into words."""

from typing import Literal, NamedTuple

from clockmaze.core.kind import kind_of
from clockmaze.core.words import counted
from clockmaze.engine.check import check
from clockmaze.stress.judge import Attempt, Verdict, allowance, trimmed
from clockmaze.stress.plan import Boards
from clockmaze.stress.runs import MOST_OUTPUT, Settings
from clockmaze.stress.testing import Tally

Result = Literal["passed", "failed", "inconclusive"]

MOST_SHOWN = 4000
NAMES = {
    "wrong": "wrong answer",
    "crash": "crash",
    "time": "time limit exceeded",
    "output": "output limit exceeded",
    "memory": "out of memory",
    "browser-limit": "a limit of the browser",
}


class Evidence(NamedTuple):
    boards: Boards
    input: str
    # The input before shrinking.
    original: str
    expected: str
    actual: str
    explanation: str
    stderr: str


class Report(NamedTuple):
    result: Result
    headline: str
    verdict: Verdict | Literal["stopped"]
    notes: tuple[str, ...]
    passed: int
    total: int
    seed: int
    evidence: Evidence | None


def size_of(boards: Boards) -> str:
    sizes = [f"{board.height} by {board.width}" for board in boards]
    return " then ".join(sizes) if len(boards) <= 3 else counted(len(boards), "board")


def write_report(
    tally: Tally, shrunk: Attempt | None, settings: Settings, *, finished: bool
) -> Report:
    """`finished` is false if the run was stopped, or shrinking used up its budget."""
    found = tally.failure or tally.unfinished
    notes = _notes(tally)
    counts = tally.passed, tally.total, settings.seed
    tests = f"{tally.passed:,} of {counted(tally.total, 'test')}"
    if found is None:
        if not finished:
            headline = f"Inconclusive: stopped after passing {tests}."
            return Report("inconclusive", headline, "stopped", tuple(notes), *counts, None)
        which = "every test of the judge's size" if tally.off_size else tests
        headline = f"Passed {which}."
        return Report("passed", headline, "passed", tuple(notes), *counts, None)

    shown = shrunk or found
    if size_of(shown.case.boards) != size_of(found.case.boards):
        notes.insert(0, f"Shrunk from {size_of(found.case.boards)}.")
    if shrunk and not finished:
        notes.append("Shrinking was cut short, so this is the smallest input so far.")
    result: Result = "failed"
    where = f"on {'a board of ' * (len(shown.case.boards) == 1)}{size_of(shown.case.boards)}"
    if tally.failure or (shown.verdict == "time" and settings.slow_fails):
        headline = f"Failed: {NAMES[shown.verdict]} {where}, after passing {tests}."
    else:
        result = "inconclusive"
        cause = "was too slow" if shown.verdict == "time" else "met a limit of the browser"
        headline = f"Inconclusive: the program {cause} {where}. It passed {tests}."
    evidence = Evidence(
        shown.case.boards,
        shown.case.input,
        found.case.input,
        shown.case.expected,
        _head(shown.run.stdout),
        _explanation(shown, settings),
        _tail(shown.run.stderr),
    )
    return Report(result, headline, shown.verdict, tuple(notes), *counts, evidence)


def _notes(tally: Tally) -> list[str]:
    notes = []
    if tally.unfinished:
        size = size_of(tally.unfinished.case.boards)
        notes.append(f"It did not finish on {size}, so only smaller tests were run after that.")
    if tally.excused and not tally.failure:
        notes.append(
            f"Skipped {counted(tally.excused, 'very heavy test')}: the first outlasted the time "
            "limit, as plain Python often does in a browser. To run them, raise the limit or use "
            "the command line."
        )
    if tally.off_size and not tally.failure:
        boards = tally.off_size.case.boards
        rows, columns = kind_of(boards[0]).spec.grid.judge
        notes.append(
            f"It does not cope with a smaller size, {size_of(boards)}, so the other small tests "
            f"were skipped. That is allowed: the judge always gives {rows} rows of {columns}."
        )
    return notes


def _explanation(attempt: Attempt, settings: Settings) -> str:
    if attempt.verdict == "wrong":
        return _why_wrong(attempt)
    if attempt.verdict == "time":
        limit = settings.time_limit * allowance(attempt.case.boards)
        late = f"The program was still running after {limit:g} s."
        if settings.slow_fails:
            return late
        return (
            f"{late} Python is several times slower in a browser than on a judge, so unless it "
            "loops for ever, raise the time limit or use the command line."
        )
    return {
        "crash": f"The program {attempt.run.ending or 'stopped with an error'}.",
        "output": f"The program printed more than {MOST_OUTPUT:,} characters.",
        "memory": f"The program {attempt.run.ending or 'ran out of memory'}.",
        "browser-limit": "This is the browser's limit and may be no fault of the program. "
        "The command line has no such limit.",
    }[attempt.verdict]


def _why_wrong(attempt: Attempt) -> str:
    case, actual = attempt.case, trimmed(attempt.run.stdout)
    if not actual:
        return "Wrong: the program printed nothing."
    verdict = check(case.boards, case.solutions, actual[:MOST_SHOWN])
    if not verdict.right:
        return verdict.message
    lines = zip([*actual.split("\n"), ""], [*case.expected.split("\n"), ""], strict=False)
    differences = ((at, *pair) for at, pair in enumerate(lines, 1) if pair[0] != pair[1])
    number, printed, wanted = next(differences, (0, "", ""))
    fault = "Wrong format: the answer is right, but a judge forgives only trailing whitespace."
    if not number:
        return f"{fault} More is printed after it."
    return f"{fault} Line {number} is {printed[:80]!r}, where it wants the form {wanted[:80]!r}."


def _head(text: str) -> str:
    return text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN]}\n[the rest is left out]"


def _tail(text: str) -> str:
    return text if len(text) <= MOST_SHOWN else f"[the start is left out]\n{text[-MOST_SHOWN:]}"
