"""Whether rows have the symbols and walls that a `Spec` allows and, if not, where they go wrong."""

from collections.abc import Sequence

from clockmaze.core.spec import FRAME, Size, Spec
from clockmaze.core.words import counted
from clockmaze.text.reader import shown
from clockmaze.text.source import FlawError

CUT_SHORT = "the paste is probably cut short"
# The slots along one row: at its two ends, in its odd columns, and in its even ones.
Pattern = list[str | None]


class Shape:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.frame = spec.grid.frame
        self.edge, self.odd, self.even = (
            [spec.slot_at(Size(5, 5), row, column) for column in range(3)] for row in range(3)
        )
        self._deleting = {
            slot: dict.fromkeys(map(ord, spec.allowed(slot)))
            for slot in self.edge + self.odd + self.even
        }

    def follow(self, rows: Sequence[str], pattern: Pattern) -> bool:
        """Takes all the cells of a slot at once, since a board may have millions."""
        if len(set(pattern)) == 1:
            return not "".join(rows).translate(self._deleting[pattern[0]])
        ends = [row[:1] + row[-1:] for row in rows]
        parts = ends, [row[1:-1:2] for row in rows], [row[2:-1:2] for row in rows]
        return not any(
            "".join(part).translate(self._deleting[slot])
            for part, slot in zip(parts, pattern, strict=True)
        )

    def is_edge(self, row: str) -> bool:
        """Whether a row could be a board's first or last."""
        return self.follow([row], self.edge)

    def fits(self, rows: Sequence[str], width: int) -> bool:
        return (
            set(map(len, rows)) == {width}
            and not self.spec.size_problem(len(rows), width)
            and self.follow([rows[0], rows[-1]], self.edge)
            and self.follow(rows[1:-1:2], self.odd)
            and self.follow(rows[2:-1:2], self.even)
        )

    def flaw(self, indices: Sequence[int], rows: Sequence[str], width: int) -> FlawError:
        """The first reason why rows do not fit. They lie on the lines `indices`."""
        largest, height, top = self.spec.grid.largest, len(rows), rows[0]
        problem = self.spec.size_problem(height, max(width, len(top))) or ""
        if height > largest.rows or len(top) > largest.columns:
            return FlawError(problem, indices[0])
        if self.frame and height == 1 and top.startswith(self.frame * 3) and not self.is_edge(top):
            return FlawError("the map is all on one line; its line breaks were lost", indices[0])
        if not self.is_wall(top):
            return FlawError(f"the top wall is missing; {CUT_SHORT}", indices[0])
        for number, (index, row) in enumerate(zip(indices, rows, strict=True)):
            is_last = number == height - 1
            if len(row) != width:
                cause = f"this row has {counted(len(row), 'character')}, not {width:,}"
                cause += f"; {CUT_SHORT}" if is_last and len(row) < width else ""
                return FlawError(cause, index, min(len(row), width))
            pattern = self.odd if number % 2 else self.even
            if not number or (is_last and pattern == self.even and self.is_wall(row)):
                pattern = self.edge
            if not self.follow([row], pattern):
                return self.misplaced(index, row, pattern)
        if self.frame and (height < 3 or not self.is_edge(rows[-1])):
            problem = f"the bottom wall is missing; {CUT_SHORT}"
        return FlawError(problem, indices[-1])

    def is_wall(self, row: str) -> bool:
        """Whether a row is meant as an edge, perhaps with a slip in it."""
        return not self.frame or row.count(self.frame) * 4 > len(row) * 3 or self.is_edge(row)

    def misplaced(self, index: int, row: str, pattern: Pattern) -> FlawError:
        slots = [pattern[0], *pattern[1:] * len(row)][: len(row) - 1] + pattern[:1]
        at = next(at for at, slot in enumerate(slots) if ord(row[at]) not in self._deleting[slot])
        slot = slots[at]
        symbols = " ".join(dict.fromkeys(self.spec.allowed(slot))).replace("   ", " ").strip()
        names = {"square": f"one of {symbols}", "post": f"a pillar ({symbols})"}
        name = names.get(slot or "", f"a {slot}")
        if slot in (None, FRAME):
            name = f"the outer wall ({self.frame})"
        return FlawError(f"there is {shown(row[at])} where {name} belongs", index, at)
