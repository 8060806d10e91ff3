"""Repeated, checked measurements.

A timer takes a Case, and returns the seconds for one solve and the answers that it gave.
"""

from time import perf_counter

from tests.bench import stopwatch
from tests.bench.cases import BASELINE

# After this long on one case, a timer that has had its least runs is not run again.
PATIENCE_SECONDS = 10


class MeasurementError(Exception):
    """A wrong answer, or a program that would not run."""


def require(case, answer, source):
    if not case.accepts(answer):
        raise MeasurementError(f"wrong answer on {case.name} ({source}): {answer[:80]!r}")


def ours_in_cpython(case):
    stopwatch.warm_up()
    return stopwatch.sample(stopwatch.ours, case.kind, case.text)


def baseline_in_cpython(case):
    return stopwatch.sample(stopwatch.baseline_at(BASELINE), case.kind, case.text)


def measure(case, timers, runs, least_runs=1):
    """Each named timer's seconds, run by run. They take turns, so that noise falls on all alike."""
    seconds = {name: [] for name in timers}
    spent = dict.fromkeys(timers, 0.0)
    for run in range(runs):
        for name, timer in timers.items():
            if run >= least_runs and spent[name] > PATIENCE_SECONDS:
                continue
            began = perf_counter()
            elapsed, answers = timer(case)
            spent[name] += perf_counter() - began
            for answer in answers:
                require(case, answer, name)
            seconds[name].append(elapsed)
    return seconds
