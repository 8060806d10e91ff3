"""The tests of a run, as boards or as numbered files."""

from collections.abc import Iterator
from itertools import islice

from clockmaze.core.errors import InputError
from clockmaze.core.kind import KINDS, Kind
from clockmaze.core.rng import Rng
from clockmaze.stress.judge import binding, case_of
from clockmaze.stress.plan import Boards

MOST_CASES = 1_000_000


def planned(kind: Kind, seed: int, cases: int) -> Iterator[Boards]:
    if not 1 <= cases <= MOST_CASES:
        raise InputError(f"the number of cases must be from 1 to {MOST_CASES:,}, not {cases:,}")
    return islice(kind.trials.plan(Rng(f"{kind.spec.name} {seed}"), cases), cases)


def numbered_files(kind: Kind, seed: int, cases: int | None) -> Iterator[tuple[str, str]]:
    """The name and text of each file. Sizes that the judge never gives are left out."""
    count = kind.trials.CASES if cases is None else cases
    tests = (boards for boards in planned(kind, seed, count) if binding(boards[0]))
    for number, case in enumerate(map(case_of, tests), 1):
        stem = str(number).zfill(max(3, len(str(count))))
        yield f"{stem}.in", case.input
        yield f"{stem}.out", case.expected + "\n"
    yield "README.txt", _readme(kind, seed, count)


def _readme(kind: Kind, seed: int, cases: int) -> str:
    is_built_in = kind.name in KINDS
    lines = [
        f"Tests for {kind.spec.credit.text or kind.spec.title}, made by Clockmaze.",
        "",
        "Give your program each .in file on standard input. It must print the .out file of the",
        "same number. Some judges reject even a trailing space or an extra blank line.",
    ]
    if kind.judge.ALSO_RIGHT:
        lines.append(kind.judge.ALSO_RIGHT)
    lines += ["", "This runs the same tests, judges them, and shrinks the first failure:", ""]
    named = kind.name if is_built_in else "rules.py"
    lines.append(f"    clockmaze stress {named} --seed {seed} --cases {cases} -- ./your-program")
    if not is_built_in:
        lines += ["", f"rules.py is the file that holds the class {kind.rules.__name__}."]
    return "\n".join(lines) + "\n"
