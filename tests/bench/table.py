"""The rows of the table, and their Markdown."""

from statistics import median
from typing import NamedTuple

MOST_HEAP = 10**9
HEADING = (
    "| Section | Case | Measured | Median | Spread | Comparison |\n"
    "| --- | --- | --- | ---: | --- | --- |"
)


def figure(number):
    """Three significant digits, or all of them from 1,000 up."""
    return f"{number:,.0f}" if number >= 99.95 else f"{number:#.3g}"


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{figure(seconds * scale)} {unit}"


def kilobytes(size):
    return f"{figure(size / 1e3)} KB"


def megabytes(size):
    return f"{figure(size / 1e6)} MB"


def verdict(met):
    return "met" if met else "**missed**"


def peak(heap):
    return f"peak {megabytes(heap)}, under 1 GB {verdict(heap < MOST_HEAP)}"


class Row(NamedTuple):
    case: str
    measured: str
    # One number for each run.
    values: list
    comparison: str = ""
    # Writes one of the values with its unit.
    written: object = duration


def line(section, row):
    values, written = row.values, row.written
    spread = "1 run"
    if len(values) > 1:
        spread = f"{written(min(values))} to {written(max(values))}, {len(values)} runs"
    cells = (section, row.case, row.measured, written(median(values)), spread, row.comparison)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
