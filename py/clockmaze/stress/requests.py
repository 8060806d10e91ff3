"""What the page asks of a stress run. Arguments and results are JSON, with camelCase keys.

The page calls "stress.start", runs the program on the input that comes back, tells
"stress.report" how that went, and goes on until a reply has `done` set. "stress.stop" ends the
run at any point with the best report so far. There is one run at a time; a start replaces it.
"""

from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from clockmaze.core.errors import InputError
from clockmaze.core.kind import kind_named
from clockmaze.links.link import Link, fragment
from clockmaze.stress.campaign import Campaign
from clockmaze.stress.report import Evidence, Report, size_of
from clockmaze.stress.runs import MOST_OUTPUT, TIME_LIMIT, Job, Run, Settings, Status
from clockmaze.stress.suite import numbered_files


class NextInput(TypedDict):
    """Run the program on `input`, then send "stress.report"."""

    done: Literal[False]
    phase: Literal["testing", "shrinking"]
    input: str
    # End this run after so many seconds (status "time") or characters of output ("output").
    timeLimit: float
    outputLimit: int
    # From 0 to 1, within the phase.
    progress: float
    # For people, such as "Test 12 of 200".
    label: str


class Failure(TypedDict):
    """The smallest input found that goes wrong. Keep `input` for the next start's `earlier`."""

    input: str
    # The input as first found, before shrinking. Keep it for `earlier` as well.
    original: str
    expected: str
    actual: str
    explanation: str
    stderr: str
    # Such as "3 by 4".
    size: str
    # What follows the "#" in a link to the input's boards.
    fragment: str


class FinalReport(TypedDict):
    done: Literal[True]
    result: Literal["passed", "failed", "inconclusive"]
    # One sentence that starts with "Passed", "Failed" or "Inconclusive".
    headline: str
    # "passed", "wrong", "stopped", or the status of a run: "crash", "time", "output", "memory"
    # or "browser-limit".
    verdict: str
    notes: list[str]
    passed: int
    total: int
    seed: int
    # Null for a pass. An inconclusive run may have one: the input that it was too slow on.
    failure: Failure | None


class File(TypedDict):
    name: str
    text: str


class Suite(TypedDict):
    """001.in, 001.out, 002.in and so on, and a README.txt on how to compare."""

    files: list[File]


class Starter(TypedDict):
    program: str


class Desk:
    """Holds the run that is under way between requests."""

    def __init__(self) -> None:
        self._campaign: Campaign | None = None

    def start(
        self,
        kind: str,
        seed: int = 1,
        cases: int | None = None,
        earlier: Sequence[str] = (),
        timeLimit: float = TIME_LIMIT,  # noqa: N803
    ) -> NextInput | FinalReport:
        """Begin. `earlier` holds inputs that failed before, newest first; they run first."""
        settings = Settings(seed, cases, timeLimit, slow_fails=False)
        self._campaign = Campaign(kind_named(kind), settings, earlier)
        return _reply(self._campaign.start())

    def report(
        self, status: Status, stdout: str = "", stderr: str = "", seconds: float = 0.0
    ) -> NextInput | FinalReport:
        """Say how the last input's run ended. For a crash, `stderr` ends with the traceback.

        `status` is "ok" (exit status 0), "crash", "time", "output", "memory" or "browser-limit".
        """
        return _reply(self._current().tell(Run(status, stdout, stderr, seconds)))

    def stop(self) -> FinalReport:
        return final_report(self._current().stop())

    def _current(self) -> Campaign:
        if self._campaign is None:
            raise InputError("no test run is under way")
        return self._campaign


def suite(kind: str, seed: int = 1, cases: int | None = None) -> Suite:
    files = numbered_files(kind_named(kind), seed, cases)
    return {"files": [{"name": name, "text": text} for name, text in files]}


def starter(kind: str) -> Starter:
    """A Python program that only reads the input."""
    return {"program": kind_named(kind).trials.STARTER}


def _reply(step: Job | Report) -> NextInput | FinalReport:
    if isinstance(step, Report):
        return final_report(step)
    return {
        "done": False,
        "phase": step.phase,
        "input": step.input,
        "timeLimit": step.time_limit,
        "outputLimit": MOST_OUTPUT,
        "progress": step.progress,
        "label": step.label,
    }


def final_report(report: Report) -> FinalReport:
    return {
        "done": True,
        "result": report.result,
        "headline": report.headline,
        "verdict": report.verdict,
        "notes": list(report.notes),
        "passed": report.passed,
        "total": report.total,
        "seed": report.seed,
        "failure": _failure(report.evidence) if report.evidence else None,
    }


def _failure(evidence: Evidence) -> Failure:
    return {
        "input": evidence.input,
        "original": evidence.original,
        "expected": evidence.expected,
        "actual": evidence.actual,
        "explanation": evidence.explanation,
        "stderr": evidence.stderr,
        "size": size_of(evidence.boards),
        "fragment": fragment(Link(boards=evidence.boards)),
    }


_DESK = Desk()
HANDLERS: dict[str, Callable[..., object]] = {
    "stress.start": _DESK.start,
    "stress.report": _DESK.report,
    "stress.stop": _DESK.stop,
    "stress.suite": suite,
    "stress.starter": starter,
}
