"""The program under test: a command to run as it is, or a source file that we have built."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from clockmaze.cli.stress.build import Build
from clockmaze.cli.stress.languages import Language, language_of
from clockmaze.cli.stress.process import Finished, Launch, execute
from clockmaze.cli.stress.traces import is_syntax_error, line_in, sanitizer_finding
from clockmaze.stress.report import Report
from clockmaze.stress.runs import Run

INPUT_FILE = "input.txt"
MISSING_FILE = re.compile("No such file|ENOENT|FileNotFound|NoSuchFile", re.IGNORECASE)
# Run-time checks make a program several times slower, and take memory of their own.
CHECKED_SECONDS = 3
CHECKED_MEMORY_FACTOR = 3
CHECKED_ENVIRONMENT = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1"}


class Program:
    """A command, run in the user's own folder."""

    def __init__(self, command: Sequence[str], megabytes: int) -> None:
        script = next((word for word in command if language_of(word)), "")
        self._launch = _launch(command, language_of(script))
        self._file_name = Path(script).name
        self._megabytes = megabytes

    def run(self, text: str, time_limit: float) -> Run:
        finished = self._execute(text, time_limit)
        run = finished.run
        if run.status == "crash" and not run.stdout and is_syntax_error(run.stderr):
            run = run._replace(status="compile")
        return run._replace(line=self._line(finished), advice=self._advice(finished))

    def finish(self, report: Report) -> Report:
        """The report, with whatever more can be said about this program."""
        return report

    def _execute(self, text: str, time_limit: float) -> Finished:
        return execute(self._launch, text, time_limit, self._megabytes)

    def _line(self, finished: Finished) -> int | None:
        if finished.run.status == "ok" or not self._file_name:
            return None
        trace = finished.run.stderr if finished.trace is None else finished.trace
        return line_in(trace, self._file_name)

    def _advice(self, finished: Finished) -> str:
        first, *arguments = self._launch.command
        if finished.read_input or arguments or not _imports_freopen(first):
            return ""
        return (
            "It never read standard input, and it calls freopen. If that is under #ifndef "
            "ONLINE_JUDGE, compile with -DONLINE_JUDGE as judges do, or name the source file in "
            "place of -- and the command."
        )


class BuiltProgram(Program):
    """Runs in its scratch folder, where the input is also a file."""

    def __init__(self, build: Build, megabytes: int) -> None:
        super().__init__(build.command, megabytes)
        launch = _launch(build.command, build.language)
        environment = {**launch.environment, "ONLINE_JUDGE": "true"}
        self._launch = launch._replace(folder=build.folder, environment=environment)
        self._file_name = build.source.name
        self._build = build
        self._kept = {*build.folder.iterdir(), build.folder / INPUT_FILE}
        self._has_run = False
        self._has_read_input = False

    def run(self, text: str, time_limit: float) -> Run:
        run = super().run(text, time_limit)
        return run._replace(stderr=self._build.in_users_terms(run.stderr))

    def finish(self, report: Report) -> Report:
        notes = [*report.notes, *self._build.notes]
        if self._has_run and not self._has_read_input and self._build.mentions("freopen"):
            notes.append(
                "It never read standard input: it calls freopen even with ONLINE_JUDGE defined. "
                f"That works here for {INPUT_FILE}, but not on a judge that has no such file."
            )
        report = report._replace(notes=tuple(notes))
        return self._with_checks(report) if report.result == "failed" else report

    def _execute(self, text: str, time_limit: float) -> Finished:
        finished = self._execute_afresh(self._launch, text, time_limit)
        if not self._has_run and not finished.read_input and finished.trace is None:
            # It may want a file's name. One that reads standard input never gets an argument,
            # since that often switches on a debugging mode.
            launch = self._launch._replace(command=[*self._launch.command, INPUT_FILE])
            other = self._execute_afresh(launch, text, time_limit)
            if other.run.status in ("ok", "stopped") or finished.run.status != "ok":
                self._launch, finished = launch, other
        self._has_run = True
        self._has_read_input |= finished.read_input
        return finished

    def _execute_afresh(self, launch: Launch, text: str, time_limit: float) -> Finished:
        for path in self._written():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        (self._build.folder / INPUT_FILE).write_bytes(text.encode())
        return execute(launch, text, time_limit, self._megabytes)

    def _written(self) -> list[Path]:
        """What the last run left in the folder."""
        return sorted(set(self._build.folder.iterdir()) - self._kept)

    def _advice(self, finished: Finished) -> str:
        run = finished.run
        if not finished.read_input and MISSING_FILE.search(run.stderr):
            return (
                "It looked for a file that is not there. The input is on standard input and in "
                f"{INPUT_FILE}, which is also its first argument."
            )
        written = [path.name for path in self._written() if path.is_file()]
        if written and not run.stdout:
            advice = f"It wrote to {written[0]}, but only standard output is judged."
            guard = " Put freopen under #ifndef ONLINE_JUDGE."
            return advice + guard if self._build.mentions("freopen") else advice
        return ""

    def _with_checks(self, report: Report) -> Report:
        """Optimised code fails with no line, so run the failure once more with checks built in."""
        command = report.evidence and self._build.checked_command()
        if not (command and report.evidence):
            return report
        launch = self._launch._replace(
            trace_signal="SIGABRT", environment={**self._launch.environment, **CHECKED_ENVIRONMENT}
        )
        self._megabytes *= CHECKED_MEMORY_FACTOR
        finished = self._execute_afresh(launch, report.evidence.input, CHECKED_SECONDS)
        line = self._line(finished)
        if line and finished.trace is None and (finding := sanitizer_finding(finished.run.stderr)):
            note = f"Built with run-time checks, it stops at line {line}: {finding}."
        elif line and finished.run.status == report.verdict != "crash":
            note = f"Run again and interrupted, it was at line {line}."
        else:
            return report
        return report._replace(notes=(note, *report.notes), line=line)


def _launch(command: Sequence[str], language: Language | None) -> Launch:
    if language is None:
        return Launch(command)
    # What the user has set stays: options are added to, and other settings win.
    environment = {
        name: f"{value} {os.environ.get(name, '')}"
        if name.endswith("_OPTIONS")
        else os.environ.get(name, value)
        for name, value in language.environment.items()
    }
    return Launch(command, None, environment, language.trace_signal)


def _imports_freopen(executable: str) -> bool:
    try:
        return b"freopen" in Path(executable).read_bytes()
    except OSError:
        return False
