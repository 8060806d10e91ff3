"""Walks down the lines, sorting them into puzzles, answers, illustrations and prose."""

from collections.abc import Sequence

from clockmaze.core.errors import InputError
from clockmaze.core.kind import Kind
from clockmaze.core.spec import MOST_BOARDS, Spec
from clockmaze.core.words import counted
from clockmaze.text import leftovers
from clockmaze.text.expected import Answers, Entry
from clockmaze.text.reader import Found
from clockmaze.text.source import FENCE, FlawError, Source, numbers_in

TOO_MANY_BOARDS = f"the input is past the limit of {MOST_BOARDS:,} boards"
UNKNOWN = "this is not a puzzle that Clockmaze knows"


class Search:
    """A strict one raises InputError at the first line that is no part of a puzzle."""

    def __init__(self, source: Source, kinds: Sequence[Kind], strict: bool) -> None:
        self.source, self.kinds, self.strict = source, kinds, strict
        self.entries: list[Entry] = []
        self.answers = Answers(source)
        self.firm_kinds: set[Kind] = set()
        # For each kind, the end of the last faint likeness that it saw.
        self.seen: dict[Kind, int] = {}
        self.illustrations = self.prose = 0
        # The first line that no puzzle or answer has taken.
        self.floor = at = 0
        while at < len(source.bare):
            if source.bare[at]:
                self.take(at)
            at = max(at + 1, self.floor)
        self.pass_over(len(source.bare))
        for number, entry in enumerate(self.entries, 1):
            self.require_whole(entry, number)

    def notes(self) -> list[str]:
        pictures, prose = counted(self.illustrations, "illustration"), counted(self.prose, "line")
        notes = [f"skipped {pictures}"] if self.illustrations else []
        notes += [f"skipped {prose} of other text"] if self.prose else []
        notes += [note for entry in self.entries for note in entry.found.notes]
        return self.source.draft.notes + notes

    def take(self, at: int) -> None:
        """Deals with whatever starts on a line."""
        if claim := self.best_claim(at):
            for found in claim[1]:
                self.add(claim[0], found)
        elif self.strict and not numbers_in(self.source.bare[at]):
            raise InputError(UNKNOWN)
        elif stop := self.answers.take_labelled(at, self.floor):
            self.pass_over(at)
            self.floor = stop

    def best_claim(self, at: int) -> tuple[Kind, Sequence[Found]] | None:
        """The kind that makes the most sense of what starts on a line, and what it finds."""
        claims, source = [], self.source
        latest = [entry.kind for entry in self.entries[-1:] if not source.named]
        for kind in dict.fromkeys([*latest, *self.kinds]):
            finds = kind.text.find(source, at, self.floor) if at >= self.seen.get(kind, 0) else ()
            if all(found.claim == "faint" for found in finds):
                self.seen[kind] = finds[-1].end if finds else self.seen.get(kind, 0)
            # A board that leaves no line above it unread cannot be bettered.
            elif finds[0].is_whole and (source.named or source.before(finds[0].start) < self.floor):
                return kind, finds
            else:
                claims.append((kind, finds))
        return max(claims, key=lambda claim: self.merit(claim[0], claim[1][0]), default=None)

    def merit(self, kind: Kind, found: Found) -> tuple[int, ...]:
        """A board beats a flaw. Of flaws, the best is that of the reader that got furthest."""
        flaw = found.outcome if isinstance(found.outcome, FlawError) else FlawError("", 0)
        is_named = kind.spec is self.source.named
        progress = -found.foreign, -found.start, flaw.index, flaw.offset
        # A size that every kind refuses is held against the highest limit.
        room = kind.spec.grid.largest.rows if flaw.index == found.start and kind.spec.header else 0
        return found.is_whole, is_named, *progress, room * (not found.is_whole)

    def add(self, kind: Kind, found: Found) -> None:
        if found.claim != "firm":
            self.source.count_scrap(found.start)
        if found.claim == "faint":
            return
        entry = Entry(kind, found)
        entry.follows_prose = self.pass_over(found.start, entry)
        self.floor = found.end
        if found.claim == "sketch" and kind in self.firm_kinds:
            self.illustrations += 1
            return
        if found.claim == "firm" and kind not in self.firm_kinds:
            self.firm_kinds.add(kind)
            self.illustrations += sum(other.kind is kind for other in self.entries)
            for entries in (self.entries, self.answers.waiting):
                entries[:] = [other for other in entries if other.kind is not kind]
        self.entries.append(entry)
        self.answers.waiting.append(entry)
        if len(self.entries) > MOST_BOARDS:
            raise InputError(TOO_MANY_BOARDS, *self.source.place(found.start), kind.name)
        if found.claim == "firm":
            self.require_whole(entry, len(self.entries))

    def pass_over(self, end: int, after: Entry | None = None) -> bool:
        """Accounts for the lines from the floor up to `end`, and says if any was prose."""
        source, first = self.source, self.source.after(self.floor - 1)
        if first >= end:
            return False
        if self.strict:
            raise InputError(UNKNOWN)
        self.floor = self.answers.take_bare(first, end) or self.floor
        lines, before = range(self.floor, end), self.entries[-1] if self.entries else None
        try:
            leftovers.refuse_rows(source, lines, self.kinds)
            for entry, away in (before, lines), (after, reversed(lines)):
                if entry and entry.found.open_row:
                    leftovers.refuse_lost_rows(source, away, entry.found.open_row)
            leftovers.refuse_lone_size(source, lines, before)
            if after and after.kind.spec.header and not numbers_in(source.bare[end]):
                leftovers.refuse_size_above(source, lines)
        except FlawError as flaw:
            raise self.error(flaw, source.named, len(self.entries) + 1) from None
        prose = sum(source.bare[index] not in ("", FENCE) for index in lines)
        self.prose += prose
        return prose > 0

    def require_whole(self, entry: Entry, number: int) -> None:
        if isinstance(flaw := entry.found.outcome, FlawError):
            spec = entry.kind.spec
            if entry.found.foreign > 1 and number == 1 and spec is not self.source.named:
                flaw.cause = f"{UNKNOWN}. Taken as {spec.title}, {flaw.cause}"
                raise self.error(flaw, None, number)
            raise self.error(flaw, spec, number)

    def error(self, flaw: FlawError, spec: Spec | None, number: int) -> InputError:
        cause = f"board {number}: {flaw.cause}" if number > 1 else flaw.cause
        return InputError(cause, *self.source.place(flaw.index, flaw.offset), spec and spec.name)
