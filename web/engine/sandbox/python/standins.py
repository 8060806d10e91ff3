"""Stand-ins for what contest programs expect of Python and a browser lacks."""

import functools
import importlib
import signal
import sys
import threading
import time
from types import ModuleType
from typing import Any

# Frames under the program's own: the harness, and a thread that runs inline.
HARNESS_FRAMES = 8
MOST_FRAMES = 2**30
LIMIT_NAMES = ("CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS")

# What the program's threads raised.
thread_errors: list[BaseException] = []
_set_recursion_limit = sys.setrecursionlimit
_start_real_thread = threading.Thread.start


def install() -> None:
    _install_recursion()
    _install_threads()
    sys.modules["resource"] = _resource()
    vars(signal).update(alarm=lambda seconds: 0)
    vars(time).update(sleep=_sleep)


def _sleep(seconds: float, /) -> None:
    """The real one is as busy, but deaf to signals, so a time-out in it would have no line."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def lift_recursion_limit() -> None:
    _set_recursion_limit(MOST_FRAMES)


class _RecursionLimit:
    """The limit as the program sees it, which leaves out the frames that a judge would not have."""

    def __init__(self) -> None:
        self._limit = sys.getrecursionlimit()
        self._frames_per_call = 1
        self.set(self._limit)

    def get(self) -> int:
        return self._limit

    def set(self, limit: int, /) -> None:
        _set_recursion_limit(limit if limit < 1 else self._allowing_for_us(limit))
        self._limit = limit

    def allow_for_cache(self) -> None:
        self._frames_per_call = 2
        self.set(self._limit)

    def _allowing_for_us(self, limit: int) -> int:
        return min(limit * self._frames_per_call + HARNESS_FRAMES, MOST_FRAMES)


def _install_recursion() -> None:
    """Recursion through C uses the browser's small stack, so functools must be pure Python."""
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
    limit = _RecursionLimit()
    wrap: Any = functools._lru_cache_wrapper

    def wrap_counting_frames(function: Any, *options: Any) -> Any:
        if getattr(function, "__module__", None) == "__main__":
            limit.allow_for_cache()
        return wrap(function, *options)

    vars(functools).update(_lru_cache_wrapper=wrap_counting_frames)
    vars(sys).update(getrecursionlimit=limit.get, setrecursionlimit=limit.set)


def _run_inline(thread: threading.Thread) -> None:
    # A pool's thread would wait for work for ever. This raises an error in its place.
    if getattr(vars(thread).get("_target"), "__module__", None) == "concurrent.futures.thread":
        _start_real_thread(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        thread_errors.append(error)


def _install_threads() -> None:
    vars(threading).update(stack_size=lambda size=0: 0)
    thread_class: Any = threading.Thread
    thread_class.start = _run_inline
    thread_class.join = lambda thread, timeout=None: None


def _resource() -> ModuleType:
    """Accepts any limit, and enforces none."""
    module = ModuleType("resource")
    limits: dict[int, tuple[int, int]] = {}
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(LIMIT_NAMES)},
        RLIM_INFINITY=-1,
        error=OSError,
        getrlimit=lambda which: limits.get(which, (-1, -1)),
        setrlimit=lambda which, pair: limits.update({which: tuple(pair)}),
    )
    return module
