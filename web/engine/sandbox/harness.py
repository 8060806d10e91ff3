"""Runs a visitor's program as a judge would. This file runs in Pyodide, in the sandbox.

`prepare` runs once. Each `run` starts from a copy of the memory as `prepare` left it (see
machine.js), so nothing here cleans up for the next program. Functions are imported by name where
a program's patches to their modules would otherwise break the report.
"""

import builtins
import contextlib
import errno
import gc
import linecache
import random
import signal
import sys
import traceback
from itertools import dropwhile
from json import dumps
from os import O_CREAT, O_TRUNC, O_WRONLY, _exit, close, write
from os import open as open_file
from pathlib import Path
from types import FrameType, ModuleType
from typing import NamedTuple

import standins

# disk.js knows these two.
PROGRAM = Path("/judge/program")
ENDING = "/judge/ending"
FILE_NAME = "program.py"
MOST_FRAMES = 100
BROWSER_PACKAGES = {"js", "pyodide", "pyodide_js", "_pyodide"}

_hidden: dict[str, ModuleType] = {}


class Ending(NamedTuple):
    status: str
    reason: str = ""
    line: int = 0


def prepare() -> None:
    """Make this interpreter look like one that a judge has just started."""
    standins.install()
    sys.path[:] = [path for path in sys.path if path.startswith("/lib/") and Path(path).is_file()]
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    sys.argv[:] = [FILE_NAME]
    sys.excepthook = sys.__excepthook__
    # Kept alive, since freeing them would reach into JavaScript.
    _hidden.update({name: sys.modules.pop(name) for name in list(sys.modules) if _hides(name)})
    sys.modules.update(dict.fromkeys(BROWSER_PACKAGES))  # type: ignore[arg-type]
    _open_streams()
    signal.signal(signal.SIGALRM, _run_out_of_time)
    gc.collect()
    gc.freeze()


def _hides(module: str) -> bool:
    return module.partition(".")[0] in BROWSER_PACKAGES


def _open_streams() -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(  # noqa: SIM115
            number,
            "w" if number else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            closefd=False,
        )
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def run() -> None:
    source = PROGRAM.read_text(encoding="utf-8-sig")
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    random.seed()
    try:
        _execute(source)
        ending = _ending_of_threads()
    except SystemExit as request:
        ending = _ending_of_exit(request.code)
    except BaseException as error:
        ending = _ending_of_error(error)
    _record(ending)


def _execute(source: str) -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=FILE_NAME, __builtins__=builtins)
    originals = dict(vars(builtins))
    try:
        exec(compile(source, FILE_NAME, "exec", dont_inherit=True), vars(main))
    finally:
        # The program may have replaced some that we need to report on it.
        builtins.__dict__.update(originals)


def _record(ending: Ending) -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        # The program may have closed it, or put anything in its place.
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    file = open_file(ENDING, O_WRONLY | O_CREAT | O_TRUNC)
    write(file, dumps(ending._asdict()).encode())
    close(file)


def _debug(text: str) -> None:
    with contextlib.suppress(OSError):
        write(2, text.encode(errors="replace"))


def _own(frames: traceback.StackSummary) -> traceback.StackSummary:
    """The frames less those of this harness."""
    inside = dropwhile(lambda frame: frame.filename != FILE_NAME, frames)
    kept = [frame for frame in inside if not frame.filename.startswith("/judge/")]
    return traceback.StackSummary.from_list(kept)


def _last_line(frames: traceback.StackSummary) -> int:
    lines = (frame.lineno for frame in reversed(frames) if frame.filename == FILE_NAME)
    return next(lines, 0) or 0


def _run_out_of_time(_signal: int, frame: FrameType | None) -> None:
    """Say where the program is, and end it in a way that it cannot catch."""
    standins.lift_recursion_limit()
    frames = _own(traceback.extract_stack(frame, MOST_FRAMES))
    _debug("".join(["When time ran out (most recent call last):\n", *frames.format()]))
    _record(Ending("time", line=_last_line(frames)))
    _exit(1)


def _ending_of_exit(code: object) -> Ending:
    if code is None or (isinstance(code, int) and code % 256 == 0):
        return _ending_of_threads()
    if not isinstance(code, int):
        _debug(f"{code}\n")
        code = 1
    return Ending("crash", f"The program exited with status {code}.")


def _ending_of_threads() -> Ending:
    """A thread's error leaves the exit status at 0, so a judge goes by what was printed."""
    if not standins.thread_errors:
        return Ending("ok")
    ending = _ending_of_error(standins.thread_errors[0])
    return ending._replace(status="ok") if ending.status == "crash" else ending


def _ending_of_error(error: BaseException) -> Ending:
    standins.lift_recursion_limit()
    report = traceback.TracebackException.from_exception(error, limit=-MOST_FRAMES)
    report.stack = _own(report.stack)
    _debug("".join(report.format()))
    line = _last_line(report.stack)
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        line = error.lineno or 0
    if reason := _browser_limit(error):
        return Ending("browser-limit", reason, line)
    status = "memory" if _wants_memory(error) else "crash"
    message = error.msg if isinstance(error, SyntaxError) else str(report)
    return Ending(status, f"{type(error).__name__}: {message}".removesuffix(": "), line)


def _wants_memory(error: BaseException) -> bool:
    """A list of 2**31 items fails on its length here, before any memory is asked for."""
    too_long = isinstance(error, OverflowError) and "index-sized" in str(error)
    return too_long or isinstance(error, MemoryError)


def _browser_limit(error: BaseException) -> str | None:
    """Why the browser is to blame for an error that a judge might not have raised."""
    match error:
        case ModuleNotFoundError(name=str(name)) if name in sys.stdlib_module_names:
            return f"The module {name} is not available in the browser's Python."
        case AttributeError(obj=ModuleType(__name__="resource" | "signal" as module)):
            return f"The browser's Python has no {module}.{error.name}."
        case ModuleNotFoundError(name=str(name)):
            return f"The package {name} is not available: the page has the standard library alone."
        case RecursionError() if "Stack overflow" in str(error):
            return "The browser's stack ran out, which is far smaller than a judge's."
        case RuntimeError() if "new thread" in str(error):
            return "The browser has no threads for a pool to use."
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return "The browser has no processes or other services of an operating system."
        case OverflowError() if "C ssize_t" in str(error):
            return "The browser's Python has 32-bit sizes and indices, where a judge's has 64."
    return None
