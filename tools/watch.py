"""Notices edits to the sources."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tools.environment import ROOT, SetupError

WATCHED = (ROOT / "web", ROOT / "py", ROOT / "examples")
PAUSE_SECONDS = 0.4


def _snapshot() -> dict[Path, int]:
    times = {}
    for path in (path for folder in WATCHED for path in folder.rglob("*")):
        # Editors make and remove temporary files as they save.
        with suppress(OSError):
            if "__pycache__" not in path.parts and path.is_file():
                times[path] = path.stat().st_mtime_ns
    return times


def _rebuild_on_change(build: Callable[[], None], seen: dict[Path, int]) -> None:
    while True:
        time.sleep(PAUSE_SECONDS)
        now = _snapshot()
        if now != seen:
            seen = now
            try:
                build()
            except (SetupError, OSError) as error:
                print(f"{error} Still serving the last good build.", file=sys.stderr)


def keep_built(build: Callable[[], None]) -> None:
    """Call `build` now, then in the background after each change, outliving later failures."""
    # Taken first, so that an edit made during the first build is noticed.
    seen = _snapshot()
    build()
    threading.Thread(target=_rebuild_on_change, args=(build, seen), daemon=True).start()
