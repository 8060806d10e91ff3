"""Reads maps as any framed grid is read, and also from a spreadsheet's cells."""

import re

from clockmaze.kinds.catacombs.rules import FLOOR
from clockmaze.text.draft import Repair
from clockmaze.text.grids import GridReader
from clockmaze.text.reader import Found
from clockmaze.text.source import SizeLines, Source


def joined_cells(match: re.Match[str]) -> str:
    return "".join(cell or FLOOR for cell in match[0].split(match[1]))


class MapReader(GridReader):
    REPAIRS = (
        Repair("\t,;", r"#([\t,;])(?:[#.| ]?\1){1,4000}#", joined_cells, "joined separated cells"),
        Repair(":", r"(?<=:) ?(?=#{5,}+ *+$)", "\n", "skipped a label"),
    )

    def read(self, source: Source, indices: list[int], size: SizeLines | None) -> Found:
        found, solid = super().read(source, indices, size), source.bare[indices[0]]
        for index in () if size else indices[1:-1]:
            if source.bare[index] == solid:
                note = f"line {source.line_number(index)} is solid rock; if two maps meet there, "
                return found._replace(notes=[*found.notes, note + "put a blank line between them"])
        return found
