"""Timers for programs outside Python: our plain C++ versions, and peers."""

import shutil
import subprocess
from pathlib import Path
from time import perf_counter

from tests.bench.measuring import MeasurementError
from tests.bench.stopwatch import LEAST_SECONDS

SOURCES = Path(__file__).with_name("native")
COMPILERS = ("g++", "clang++", "c++")
TIMEOUT_SECONDS = 600


def run(command, text=""):
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MeasurementError(f"could not run {command[0]}: {error}") from error
    if done.returncode:
        raise MeasurementError(
            f"{command[0]} ended with status {done.returncode}\n{done.stderr[-2000:]}".rstrip()
        )
    return done


def native_timer(kind, folder):
    """The C++ version, which times itself and so leaves out its start-up. None with no compiler."""
    compiler = next(filter(None, map(shutil.which, COMPILERS)), None)
    if compiler is None:
        return None
    program = str(folder / f"{kind}.exe")
    run([compiler, "-std=c++17", "-O2", "-o", program, str(SOURCES / f"{kind}.cpp")])

    def timer(case):
        done = run([program, str(LEAST_SECONDS)], case.text)
        return float(done.stderr), [done.stdout]

    return timer


def peer_timer(command):
    """Any program, timed from its start to its exit."""

    def timer(case):
        began = perf_counter()
        done = run(command, case.text)
        return perf_counter() - began, [done.stdout]

    return timer
