"""A report as plain JSON data, for the page and for `--json`."""

from typing import Any

from clockmaze.core.serialize import plain
from clockmaze.links.link import Link, fragment
from clockmaze.stress.report import Evidence, Report, size_of


def final_report(report: Report) -> dict[str, Any]:
    """Every field of the report. Its evidence is called `failure`."""
    fields = plain(report._replace(evidence=None))
    del fields["evidence"]
    return {"done": True, **fields, "failure": report.evidence and _failure(report.evidence)}


def _failure(evidence: Evidence) -> dict[str, Any]:
    """The boards are given as their size, and as what follows the "#" in a link to them."""
    fields = plain(evidence._replace(boards=()))
    del fields["boards"]
    boards = evidence.boards
    return {**fields, "size": size_of(boards), "fragment": fragment(Link(boards=boards))}
