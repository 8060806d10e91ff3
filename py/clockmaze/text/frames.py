"""Finds where a framed grid ends. It has no size line to trust, so its walls must say."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from clockmaze.text.shape import Shape
from clockmaze.text.source import Source

WORDS = re.compile(r" \w\w|\w\w ")


def framed_grids(
    source: Source, at: int, shape: Shape, resembles: Callable[[str], bool]
) -> Iterator[list[int]]:
    """The lines of the grid that starts on line `at`, and of any that touch it."""
    bare, frame, indices, width = source.bare, shape.frame, [at], len(source.bare[at])
    for index in range(at + 1, len(bare)):
        if line := bare[index]:
            is_next = len(line) == width and at + 1 < index == indices[-1] + 1
            is_plain = is_next and line[0] == frame == line[-1]
            if not (is_plain or _goes_on(source, indices, index, shape, resembles(line))):
                break
            indices.append(index)
    # Rows that are not one grid are parted wherever a bottom wall lies on a top wall.
    rows, start, tile = [bare[index] for index in indices], 0, len(shape.spec.grid.slots)
    walls = [at for at, row in enumerate(rows[:-1]) if row.count(frame) >= len(row) - 1]
    for above, cut in pairwise(walls if walls[1:] and not shape.fits(rows, width) else ()):
        meet = cut == above + 1 and shape.follow(rows[above : cut + 1], shape.edge)
        opens = rows[cut + 1].strip(frame) and shape.follow([rows[cut + 1]], shape.odd)
        if meet and opens and (above - start) % tile == 0:
            yield indices[start:cut]
            start = cut
    yield indices[start:]


def _goes_on(source: Source, indices: list[int], index: int, shape: Shape, is_row: bool) -> bool:
    line, width, frame = source.bare[index], len(source.bare[indices[0]]), shape.frame
    is_closed, below = shape.is_edge(source.bare[indices[-1]]), source.line(index + 1)
    # A wall set apart from close-set rows starts the next grid, if rows follow it.
    is_apart = index > indices[-1] + 1 and indices[1:2] == [indices[0] + 1] and shape.is_edge(line)
    if is_apart and (is_closed or (len(below) == len(line) and frame in below)):
        return False
    if not is_row:
        # Words under a wall are a banner, but further down they are damage.
        marks = {each.char for each in shape.spec.symbols if not each.char.isalnum()} - {frame, " "}
        is_banner = is_closed and (marks.isdisjoint(line) or WORDS.search(line))
        return line[0] == frame == line[-1] and not is_banner
    if is_closed and frame not in line:
        return len(line) == width and shape.follow([line], shape.odd)
    return not (is_closed and shape.is_edge(line) and 2 < len(line) != width)
