"""From the user's text, in whatever form they bring it, to boards."""

from functools import cache
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.errors import InputError
from clockmaze.core.kind import KINDS, Kind, kind_named, kind_of
from clockmaze.core.rules import Rules
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.core.words import listed
from clockmaze.links.extract import links_in
from clockmaze.links.link import AnyLink, Link
from clockmaze.text.decoding import text_of
from clockmaze.text.detect import TOO_MANY_BOARDS, Entry, Search
from clockmaze.text.repairs import Stage, limit_lines, tidy, with_line_feeds
from clockmaze.text.source import Source

MOST_PLACES_NAMED = 8
MOST_NOTES = 12


class Puzzle(NamedTuple):
    board: Board
    # Where it starts in the user's text.
    line: int
    # Why it cannot be played. A half-finished board is still returned, to be drawn and edited.
    fault: InputError | None
    # The answer that the text itself gives for it, as the judge would print it.
    expected: str | None


class Reading(NamedTuple):
    # At least one, in the order of the text.
    puzzles: tuple[Puzzle, ...]
    # What was tidied, and any size that was inferred.
    notes: tuple[str, ...]
    # The share link, when that is all that the text holds.
    link: AnyLink | None

    def require_playable(self) -> None:
        """Raises the first fault."""
        for number, puzzle in enumerate(self.puzzles, 1):
            if fault := puzzle.fault:
                cause = f"board {number}: {fault.cause}" if len(self.puzzles) > 1 else fault.cause
                raise InputError(cause, fault.line, fault.column, fault.kind)

    def as_link(self, unfinished: bool = False) -> AnyLink:
        """A link may hold a half-finished board, but text that is no puzzle yet is often a slip."""
        if not (self.link or unfinished):
            self.require_playable()
        return self.link or Link(tuple(puzzle.board for puzzle in self.puzzles))


def read(text: str | bytes, kind: str | type[Rules] | None = None) -> Reading:
    """Every puzzle in `text`, or in its share links. If `kind` is named, all must be of it.

    Raises InputError if there is none, or if any is damaged.
    """
    wanted = None if kind is None else kind_named(kind)
    text, notes = text_of(text)
    # The other built-in kinds come last, and only to say what a puzzle of the wrong kind is.
    kinds = [wanted] if wanted else []
    kinds += KINDS.values() if not wanted or wanted.name in KINDS else ()
    named = wanted.spec if wanted else None
    draft = with_line_feeds(text)
    limit_lines(draft)
    search, links = Search(source := Source(draft, named), kinds), []
    if not search.run_strictly():
        source = Source(tidy(text, own_repairs()), named)
        search, links = Search(source, kinds), links_in(draft.original)
        search.run()
    puzzles = [written(source, entry, board) for entry, board in search.boards()]
    if puzzles:
        notes += source.draft.notes + search.notes
        for entry in search.entries:
            notes += entry.found.notes
    only_link = links[0][1] if len(links) == 1 and not puzzles else None
    for position, link in links:
        place = source.draft.place(position)
        puzzles += [linked(board, *place) for board in link.boards]
        if len(puzzles) > MOST_BOARDS:
            raise InputError(TOO_MANY_BOARDS, *place)
    if not puzzles:
        raise search.near_miss(wanted) or no_puzzle(source, wanted)
    if links:
        puzzles.sort(key=lambda puzzle: puzzle.line)
    if wanted:
        require_kind(puzzles, wanted)
    return Reading(tuple(puzzles), brief(notes), only_link)


@cache
def own_repairs() -> Stage:
    return Stage(*(repair for kind in KINDS.values() for repair in kind.text.REPAIRS))


def written(source: Source, entry: Entry, board: Board) -> Puzzle:
    found, error = entry.found, None
    line = source.line_number(found.start)
    if fault := entry.kind.rules.fault(board):
        cause, places = fault.message, [source.place(found.start)]
        if found.locate and fault.cells:
            places = [source.place(*found.locate(c)) for c in fault.cells[:MOST_PLACES_NAMED]]
        if 1 < len(places) == len(fault.cells):
            where = listed([f"line {line} column {column}" for line, column in places])
            cause += f" on the board, which are {where} of the text"
        error = InputError(cause, *places[-1], board.kind)
    return Puzzle(board, line, error, entry.expected)


def linked(board: Board, line: int, column: int) -> Puzzle:
    fault = kind_of(board).rules.fault(board)
    error = InputError(fault.message, line, column, board.kind) if fault else None
    return Puzzle(board, line, error, None)


def require_kind(puzzles: list[Puzzle], wanted: Kind) -> None:
    for board, line, _, _ in puzzles:
        if board.kind != wanted.spec.name:
            cause = f"this puzzle is {kind_of(board).spec.title}, not {wanted.spec.title}"
            raise InputError(cause, line, 1, board.kind)


def no_puzzle(source: Source, wanted: Kind | None) -> InputError:
    what = "no puzzle recognised" if any(source.bare) else "nothing to solve"
    specs = [kind.spec for kind in ([wanted] if wanted else KINDS.values())]
    formats = " ".join(f"{spec.title} takes {spec.format}." for spec in specs)
    return InputError(f"{what}. {formats}", kind=wanted.spec.name if wanted else None)


def brief(notes: list[str]) -> tuple[str, ...]:
    """Each note once, and not a thousand sizes for a thousand boards."""
    unique = tuple(dict.fromkeys(notes))
    extra = len(unique) - MOST_NOTES
    return (*unique[:MOST_NOTES], f"and {extra} more") if extra > 1 else unique
