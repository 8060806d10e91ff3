"""Giving source files to `clockmaze stress`."""

import json
from pathlib import Path
from typing import NamedTuple

from clockmaze.cli import main
from tests.programs import source

SOLUTIONS = Path(__file__).parent / "fixtures" / "solutions"
# No tool may mistake this for an option, a pattern, a variable or several words.
ODD_NAME = "-my {odd} $(name) & [é] v1.2_test"


class Outcome(NamedTuple):
    status: int
    report: dict
    messages: str

    @property
    def notes(self):
        return " ".join(self.report["notes"])


def solution(name, *edits):
    """A right program for Chain Reaction, with each old text replaced by the new one after it."""
    if name == "chain.py":
        return source("chain", edits)
    text = (SOLUTIONS / name).read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


class Tester:
    """Saves programs under an odd name in an odd folder, and tests them on Chain Reaction."""

    __test__ = False

    def __init__(self, folder, capsys):
        self.folder = folder / ODD_NAME
        self.folder.mkdir()
        self._capsys = capsys

    def save(self, suffix, text):
        path = self.folder / f"{ODD_NAME}{suffix}"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(path)

    def stress(self, *words, cases=3):
        status = main(["stress", "chain", "--json", "--cases", str(cases), *words])
        out, err = self._capsys.readouterr()
        return Outcome(status, json.loads(out or "{}"), err)

    def source(self, suffix, text, *options, cases=3):
        return self.stress(*options, self.save(suffix, text), cases=cases)
