"""`clockmaze stress KIND -- COMMAND...`"""

import argparse
import json
import re
import signal
import sys
from pathlib import Path

from clockmaze.cli.streams import say
from clockmaze.cli.stress.process import DEFAULT_MEGABYTES, run_command
from clockmaze.core.errors import InputError, UsageError
from clockmaze.core.kind import kind_named
from clockmaze.links.link import DEFAULT_BASE, Link, address
from clockmaze.stress.campaign import Campaign
from clockmaze.stress.report import Evidence, Report
from clockmaze.stress.runs import Job, Settings
from clockmaze.stress.serialize import final_report

BAR_WIDTH = 24
SCRIPT = re.compile(r"\S+\.(py|js|mjs|rb|pl|php|lua|sh|java)")
# A program's output is shown, never obeyed by the terminal.
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    defaults = Settings()
    add = parser.add_argument
    add("--seed", type=int, default=defaults.seed, metavar="N", help="which tests to make")
    add("--cases", type=int, metavar="N", help="how many inputs to run")
    add("--save", type=Path, metavar="FILE", help="write the shrunk failing input here")
    add(
        "--time-limit",
        type=float,
        default=defaults.time_limit,
        metavar="S",
        help="seconds for one input (default %(default)g)",
    )
    add(
        "--memory-limit",
        type=int,
        default=DEFAULT_MEGABYTES,
        metavar="MB",
        help="megabytes for the program, on Linux (default %(default)s)",
    )


def run(arguments: argparse.Namespace) -> int:
    _check_usage(arguments)
    settings = Settings(arguments.seed, arguments.cases, arguments.time_limit)
    try:
        report = _drive(Campaign(kind_named(arguments.kind), settings), arguments)
    except InputError as error:
        # There is no text here for a line and column to point into.
        raise UsageError(error.cause) from error
    evidence = report.evidence
    link = _link(evidence, arguments.base) if evidence else None
    if arguments.json:
        print(json.dumps({**final_report(report), "link": link}, indent=2))
    else:
        print(_described(report, link))
    if evidence and arguments.save:
        _save(arguments.save, evidence.input)
    if report.verdict == "stopped":
        raise KeyboardInterrupt
    return 0 if report.result == "passed" else 1


def _link(evidence: Evidence, base: str) -> str | None:
    """None if no link can hold the boards: they are too large, or not of a built-in kind."""
    try:
        return address(Link(boards=evidence.boards), base)
    except InputError:
        return None


def _check_usage(arguments: argparse.Namespace) -> None:
    if not arguments.command:
        raise UsageError(f"name the program after --, as in: stress {arguments.kind} -- ./a.out")
    # An interpreter's complaint about a missing script would be reported as a crash.
    script = arguments.command[-1]
    if len(arguments.command) == 2 and SCRIPT.fullmatch(script) and not Path(script).exists():
        raise UsageError(f"there is no file {script}")
    if arguments.memory_limit < 1:
        raise UsageError("the memory limit must be at least 1 MB")
    if arguments.save and (arguments.save.is_dir() or not arguments.save.parent.is_dir()):
        raise UsageError(f"cannot write {arguments.save}: name a file in a folder that exists")


def _drive(campaign: Campaign, arguments: argparse.Namespace) -> Report:
    """Run to the end, or until interrupted."""
    # The program has a session of its own, so it would outlive us if we just died.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {ending: signal.signal(ending, signal.default_int_handler) for ending in endings}
    bar = ProgressBar()
    try:
        step = campaign.start()
        while isinstance(step, Job):
            bar.show(step)
            step = campaign.tell(
                run_command(arguments.command, step.input, step.time_limit, arguments.memory_limit)
            )
        return step
    except KeyboardInterrupt:
        return campaign.stop()
    finally:
        bar.clear()
        for ending, handler in handlers.items():
            signal.signal(ending, handler)


class ProgressBar:
    """Redrawn in place on a terminal; in a log, a line for each quarter of a phase."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._drawn = ""
        self._logged: tuple[str, int] | None = None

    def show(self, job: Job) -> None:
        line = f"[{'#' * round(job.progress * BAR_WIDTH):.<{BAR_WIDTH}}] {job.label}"
        quarter = job.phase, int(job.progress * 4)
        if self._live:
            say(f"\r{line:{len(self._drawn)}}", end="")
            self._drawn = line
        elif quarter != self._logged:
            say(line)
            self._logged = quarter

    def clear(self) -> None:
        if self._drawn:
            say(f"\r{' ' * len(self._drawn)}\r", end="")


def _described(report: Report, link: str | None) -> str:
    parts = ["\n".join([report.headline, *report.notes])]
    if evidence := report.evidence:
        sections = {
            "Input": evidence.input,
            "Expected": evidence.expected,
            "Actual": evidence.visible or "(nothing)",
            "Standard error": evidence.stderr,
        }
        parts += [f"{title}:\n{text}".rstrip("\r\n") for title, text in sections.items() if text]
        how = " (while `clockmaze serve` runs)" if link and link.startswith(DEFAULT_BASE) else ""
        parts += [evidence.explanation, *([f"See it{how}: {link}"] if link else [])]
    text = "\n\n".join(parts).replace("\r\n", "\n")
    return CONTROL_CHARACTERS.sub(lambda found: repr(found[0])[1:-1], text)


def _save(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
    say(f"Saved the input to {path}")
