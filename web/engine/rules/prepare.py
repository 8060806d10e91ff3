"""Readies the sandbox's Python for a visitor's rules. See worker.js."""

import functools
import importlib
import signal
import sys
from collections.abc import Callable

from clockmaze.page.visitors import Visit

# sitecustomize.py left a stand-in for this, and the rules may want the whole library.
del sys.modules["asyncio"]
# Recursion through the C version of `cache` would use up the browser's small stack.
sys.modules["_functools"] = None  # type: ignore[assignment]
importlib.reload(functools)
sys.setrecursionlimit(20_000)
sys.stdout.reconfigure(write_through=True)  # type: ignore[union-attr]


def begin(name: str, source: str, tell: Callable[[str], None]) -> Callable[..., str]:
    visit = Visit("rules.py", name, source)
    signal.signal(signal.SIGPROF, lambda _, frame: tell(visit.whereabouts(frame)))
    return visit.handle
