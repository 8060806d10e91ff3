"""The cases in ../shared/cases. The folder is optional, and its files never enter the project."""

from pathlib import Path

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


def inputs(*folders):
    """The .in files of the named folders; none where the shared folder is absent."""
    return [path for folder in folders for path in sorted((CASES / folder).glob("*.in"))]


def expected(path):
    """A case's answer, without the last newline."""
    return path.with_suffix(".out").read_text().removesuffix("\n")


def case_id(path):
    return f"{path.parent.name}/{path.stem}"
