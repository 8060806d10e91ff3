"""From the user's text, in whatever form they bring it, to boards."""

from contextlib import suppress
from typing import NamedTuple, cast

from clockmaze.core.board import Board
from clockmaze.core.errors import InputError
from clockmaze.core.kind import KINDS, Kind, kind_named, kind_of
from clockmaze.core.rules import Rules
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.core.words import MOST_PLACES_NAMED, listed
from clockmaze.links.extract import links_in
from clockmaze.links.link import AnyLink, Link
from clockmaze.text.decoding import text_of
from clockmaze.text.detect import TOO_MANY_BOARDS, UNKNOWN, Search
from clockmaze.text.draft import Draft
from clockmaze.text.expected import Entry
from clockmaze.text.repairs import tidy
from clockmaze.text.source import Source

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
    draft = Draft(text)
    search = searched(draft, wanted)
    links = [] if search.strict else links_in(draft.original)
    puzzles = [written(search.source, entry) for entry in search.entries]
    notes += search.notes() if puzzles else []
    only_link = links[0][1] if len(links) == 1 and not puzzles else None
    for position, link in links:
        place = draft.place(position)
        puzzles += [linked(board, *place) for board in link.boards]
        if len(puzzles) > MOST_BOARDS:
            raise InputError(TOO_MANY_BOARDS, *place)
    if not puzzles:
        raise no_puzzle(search.source, wanted)
    puzzles.sort(key=lambda puzzle: puzzle.line)
    for board, line, _, _ in puzzles:
        if wanted and board.kind != wanted.name:
            cause = f"this puzzle is {kind_of(board).spec.title}, not {wanted.spec.title}"
            raise InputError(cause, line, 1, board.kind)
    return Reading(tuple(puzzles), brief(notes), only_link)


def searched(draft: Draft, wanted: Kind | None) -> Search:
    """Text that is puzzles as it stands is never repaired."""
    named = wanted.spec if wanted else None
    is_visiting = named is not None and named.name not in KINDS
    # After a named kind, the others only serve to say what a puzzle of the wrong kind is.
    kinds = [*filter(None, [wanted]), *(() if is_visiting else KINDS.values())]
    with suppress(InputError):
        return Search(Source(draft, named), kinds, strict=True)
    # Repairs are written with the built-in kinds in mind, but may clash with a visitor's symbols.
    symbols = "".join(kinds[0].rules.symbols) if is_visiting else ""
    tidy(draft, [repair for kind in kinds for repair in kind.text.REPAIRS], symbols)
    return Search(Source(draft, named), kinds, strict=False)


def written(source: Source, entry: Entry) -> Puzzle:
    found, board, error = entry.found, cast(Board, entry.found.outcome), None
    if fault := entry.kind.rules.fault(board):
        cause, places = fault.message, [source.place(found.start)]
        if found.locate and fault.cells:
            places = [source.place(*found.locate(c)) for c in fault.cells[:MOST_PLACES_NAMED]]
        if 1 < len(places) == len(fault.cells):
            where = listed([f"line {line} column {column}" for line, column in places])
            cause += f" on the board, which are {where} of the text"
        error = InputError(cause, *places[-1], board.kind)
    return Puzzle(board, source.line_number(found.start), error, entry.expected)


def linked(board: Board, line: int, column: int) -> Puzzle:
    fault = kind_of(board).rules.fault(board)
    return Puzzle(board, line, fault and InputError(fault.message, line, column, board.kind), None)


def no_puzzle(source: Source, wanted: Kind | None) -> InputError:
    what = f"there is no {wanted.spec.title} puzzle here" if wanted else UNKNOWN
    specs = [kind.spec for kind in ([wanted] if wanted else KINDS.values())]
    formats = " ".join(f"{spec.title} takes {spec.format}." for spec in specs)
    cause = f"{what if any(source.bare) else 'nothing to solve'}. {formats}"
    return InputError(cause, kind=wanted.name if wanted else None)


def brief(notes: list[str]) -> tuple[str, ...]:
    """Each note once, and not a thousand sizes for a thousand boards."""
    unique = tuple(dict.fromkeys(notes))
    extra = len(unique) - MOST_NOTES
    return (*unique[:MOST_NOTES], f"and {extra} more") if extra > 1 else unique
