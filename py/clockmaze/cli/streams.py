"""The standard streams, any of which may be closed or full."""

import io
import os
import sys
from typing import TextIO

from clockmaze.core.errors import UsageError


def prepare() -> None:
    """Python sets a closed stream to None, and `print` then uses standard output or nothing."""
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if sys.stdout is None:
        raise UsageError("standard output is closed, so there is nowhere to print the result")
    # Messages quote the user's text, which the terminal's encoding may not hold.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(message: str, end: str = "\n") -> None:
    """Write a note or progress. Failing to is no reason to lose the result."""
    try:
        print(message, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def finish() -> None:
    """Drop what cannot be written, or Python would try again on exit and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            _discard(stream)


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
