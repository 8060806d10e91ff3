"""Walks down the tidied lines, sorting them into puzzles, answers, illustrations and prose."""

from collections.abc import Sequence

from clockmaze.core.board import Board
from clockmaze.core.errors import InputError
from clockmaze.core.kind import Kind
from clockmaze.core.spec import MOST_BOARDS
from clockmaze.core.words import counted
from clockmaze.text.expected import after_label, answers_from, names_right_answer
from clockmaze.text.reader import Found
from clockmaze.text.source import FENCE, FlawError, SizeLines, Source, numbers_in

TOO_MANY_BOARDS = f"the input is past the limit of {MOST_BOARDS:,} boards"
# Labels, illustrations and likenesses of puzzles. Each costs far more than a line of prose.
MOST_SCRAPS = 10_000


class Entry:
    """A puzzle, whole or not, and the answer that the text gives for it."""

    def __init__(self, kind: Kind, found: Found, follows_prose: bool) -> None:
        self.kind = kind
        self.found = found
        self.follows_prose = follows_prose
        self.expected: str | None = None


class Search:
    def __init__(self, source: Source, kinds: Sequence[Kind]) -> None:
        self.source = source
        self.kinds = kinds
        self.entries: list[Entry] = []
        self.notes: list[str] = []
        # The entries since the last answers.
        self.unanswered: list[Entry] = []
        # Those that the lines just above the floor answered.
        self.answered: Sequence[Entry] = ()
        # The first line that no puzzle or answer has taken.
        self.floor = 0
        self.firm_kinds: set[Kind] = set()
        self.faint: list[tuple[Kind, FlawError]] = []
        self.illustrations = self.prose = self.scraps = 0

    def run(self) -> None:
        """Raises InputError for the first puzzle that is damaged."""
        at, bare = 0, self.source.bare
        while at < len(bare):
            at = self.take(at) if bare[at] else at + 1
        self.pass_over(len(bare))
        for number, entry in enumerate(self.entries, 1):
            if isinstance(entry.found.outcome, FlawError):
                raise self.error(entry.found.outcome, entry.kind, number)
        if self.illustrations:
            self.notes.append(f"skipped {counted(self.illustrations, 'illustration')}")
        if self.prose:
            self.notes.append(f"skipped {counted(self.prose, 'line')} of other text")

    def run_strictly(self) -> bool:
        """Whether the text is whole puzzles and nothing else."""
        bare, at = self.source.bare, 0
        while at < len(bare):
            claim = self.best_claim(at) if bare[at] else None
            if claim:
                kind, finds = claim
                if any(bare[self.floor : finds[0].start]) or not all(map(is_whole, finds)):
                    return False
                for found in finds:
                    self.consider(kind, found)
            elif bare[at] and not numbers_in(bare[at]):
                return False
            at = max(at + 1, self.floor)
        return bool(self.entries) and not any(bare[self.floor :])

    def best_claim(self, at: int) -> tuple[Kind, Sequence[Found]] | None:
        """The kind that makes the most sense of what starts on a line, and what it finds."""
        claims, source = [], self.source
        latest = [entry.kind for entry in self.entries[-1:] if not source.named]
        for kind in dict.fromkeys([*latest, *self.kinds]):
            if finds := kind.text.find(source, at, self.floor):
                # A board that leaves no line above it unread cannot be bettered.
                is_next = source.before(finds[0].start) < self.floor
                if is_whole(finds[0]) and (is_next or source.named):
                    return kind, finds
                claims.append((kind, finds))
        return max(claims, key=lambda claim: self.merit(claim[0], claim[1][0]), default=None)

    def merit(self, kind: Kind, found: Found) -> tuple[int, ...]:
        """A board beats a flaw. Of flaws, the best is that of the reader that got furthest."""
        flaw = found.outcome if isinstance(found.outcome, FlawError) else FlawError("", 0)
        return (
            is_whole(found),
            kind.spec is self.source.named and found.claim != "faint",
            found.claim != "faint",
            -found.foreign,
            -found.start,
            flaw.index,
            flaw.offset,
        )

    def take(self, at: int) -> int:
        """Deals with whatever starts on a line, and returns the line after it."""
        if claim := self.best_claim(at):
            kind, finds = claim
            for found in finds:
                self.consider(kind, found)
            return finds[-1].end
        if self.unanswered and (rest := after_label(self.source.bare[at])) is not None:
            self.count_scrap(at)
            return self.take_answers(at, rest)
        if self.answered and self.source.before(at) < self.floor:
            return self.take_corrections(at)
        return at + 1

    def count_scrap(self, at: int) -> None:
        self.scraps += 1
        if self.scraps > MOST_SCRAPS:
            cause = f"the text is past the limit of {MOST_SCRAPS:,} labels and scraps of puzzles"
            raise InputError(cause, *self.source.place(at))

    def consider(self, kind: Kind, found: Found) -> None:
        if found.claim != "firm":
            self.count_scrap(found.start)
        if found.claim == "faint":
            if isinstance(found.outcome, FlawError):
                self.faint.append((kind, found.outcome))
            return
        follows_prose = found.start > self.floor and self.pass_over(found.start)
        self.floor, self.answered = found.end, ()
        if found.claim == "sketch" and kind in self.firm_kinds:
            self.illustrations += 1
            return
        if found.claim == "firm" and kind not in self.firm_kinds:
            self.firm_kinds.add(kind)
            self.drop_sketches(kind)
        self.entries.append(Entry(kind, found, follows_prose))
        self.unanswered.append(self.entries[-1])
        if len(self.entries) > MOST_BOARDS:
            raise self.error(FlawError(TOO_MANY_BOARDS, found.start), kind)
        if found.claim == "firm" and isinstance(found.outcome, FlawError):
            raise self.error(found.outcome, kind, len(self.entries))

    def drop_sketches(self, kind: Kind) -> None:
        if self.entries:
            others = [entry for entry in self.entries if entry.kind is not kind]
            self.illustrations += len(self.entries) - len(others)
            self.entries = others
            self.unanswered = [entry for entry in self.unanswered if entry.kind is not kind]

    def answers(self, entries: list[Entry], at: int, first: str, end: int) -> tuple[list[str], int]:
        return answers_from(self.source, at, first, end, [entry.kind.text for entry in entries])

    def take_answers(self, at: int, rest: str) -> int:
        """Labelled answers are for all the puzzles since the last ones, or else the last batch."""
        waiting, end = self.unanswered, len(self.source.bare)
        batch = waiting[max((i for i, e in enumerate(waiting) if e.follows_prose), default=0) :]
        longest = at
        for entries in (waiting, batch):
            answers, stop = self.answers(entries, at, rest, end)
            longest = max(longest, stop)
            if len(answers) == len(entries):
                self.pass_over(at)
                self.assign(entries, answers, stop)
                return stop
        if longest > at:
            self.notes.append("skipped answers that are too few for the boards")
            self.pass_over(at)
            self.assign([], [], longest)
        return max(longest, at + 1)

    def take_corrections(self, at: int) -> int:
        """Judges' reports list a program's output first, and the right answer straight after."""
        line, entries = self.source.bare[at], list(self.answered)
        if names_right_answer(line) and (rest := after_label(line)) is not None:
            self.count_scrap(at)
            answers, stop = self.answers(entries, at, rest, len(self.source.bare))
            if len(answers) == len(entries):
                self.assign(entries, answers, stop)
                return stop
        return at + 1

    def assign(self, entries: Sequence[Entry], answers: Sequence[str], stop: int) -> None:
        for entry, answer in zip(entries, answers, strict=True):
            entry.expected = answer
        self.unanswered, self.answered = [], entries
        self.floor = stop

    def pass_over(self, end: int) -> bool:
        """Accounts for the lines from the floor up to `end`, and says if any was prose."""
        source = self.source
        first = source.after(self.floor - 1)
        if first >= end:
            return False
        if self.unanswered:
            self.take_bare_answers(first, end)
        if self.entries:
            self.refuse_lone_size(end)
        prose = sum(line not in ("", FENCE) for line in source.bare[self.floor : end])
        self.prose += prose
        return prose > 0

    def take_bare_answers(self, first: int, end: int) -> None:
        """Answers with no label count only if they come at once, and one for each puzzle."""
        waiting, source = self.unanswered, self.source
        answers, stop = self.answers(waiting, first, source.bare[first], end)
        following = source.after(stop - 1)
        goes_on = following < end and numbers_in(source.bare[following])
        if len(answers) == len(waiting) and not goes_on:
            self.assign(waiting, answers, stop)

    def refuse_lone_size(self, end: int) -> None:
        """A size straight after a puzzle, or at the very end, has lost its board."""
        source, kind = self.source, self.entries[-1].kind
        first = source.after(self.floor - 1)
        suspects = []
        if first < end and len(numbers := numbers_in(source.bare[first])) == 2:
            suspects.append(SizeLines(first, numbers))
        if end == len(source.bare) and (size := source.size_above(end, self.floor)):
            # Numbers one to a line are only suspect where the next board's size would be.
            is_next = size.start == first and bool(self.unanswered)
            could_start = len(size.numbers) == 2 or bool(kind.spec.header)
            if (is_next and could_start) or len(numbers_in(source.bare[size.start])) == 2:
                suspects.append(size)
        for size in suspects:
            # Many judges end their input with zeros.
            if max(size.numbers) > 0:
                raise self.error(missing_board(source, size, kind), kind, len(self.entries) + 1)

    def error(self, flaw: FlawError, kind: Kind, number: int = 1) -> InputError:
        cause = f"board {number}: {flaw.cause}" if number > 1 else flaw.cause
        return InputError(cause, *self.source.place(flaw.index, flaw.offset), kind.spec.name)

    def near_miss(self, wanted: Kind | None) -> InputError | None:
        """For a text with no puzzle, what is wrong with the nearest thing to one."""
        for kind, flaw in self.faint:
            if wanted in (None, kind):
                return self.error(flaw, kind)
        source = self.source
        first = source.after(-1)
        opening = source.bare[first : source.after(first) + 1]
        if not (numbers := numbers_in(opening[0]) if opening else ()):
            return None
        on_one_line = len(numbers) == 2
        if not on_one_line and len(opening) > 1:
            numbers += numbers_in(opening[-1])
        for kind in [wanted] if wanted else self.kinds:
            header = kind.spec.header
            if len(numbers) == 2 and header and (wanted or ("\n" not in header) == on_one_line):
                return self.error(missing_board(source, SizeLines(first, numbers), kind), kind)
        return None

    def boards(self) -> list[tuple[Entry, Board]]:
        return [(e, e.found.outcome) for e in self.entries if isinstance(e.found.outcome, Board)]


def is_whole(found: Found) -> bool:
    return found.claim == "firm" and isinstance(found.outcome, Board)


def missing_board(source: Source, size: SizeLines, kind: Kind) -> FlawError:
    if len(size.numbers) == 2 and kind.spec.header:
        try:
            size.require_legal(kind.spec)
        except FlawError as flaw:
            return flaw
    line = source.line_number(size.start)
    return FlawError(f"the board is cut short: no rows follow its size on line {line}", size.start)
