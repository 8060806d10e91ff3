"""Removes what stands beside a puzzle's lines: marks, names, line numbers and prompts."""

import re

from clockmaze.text.draft import Draft
from clockmaze.text.source import FENCE

MARGIN = re.compile(rf"\s*+(?:/\*++\s*+|{FENCE}\s*+)?(\+|(?:--|[#*%-])(?![^ \n]))")
NUMBER_AT_LINE_START = re.compile(r"\n *+(?:[#*+] ?)?[0-9]")
# A size line is never a row, so a mark before it is a margin for as long as it goes on.
MARKED_BLOCK = r"^ *+([#*] |\+)[0-9]{1,4}(?: [0-9]{1,4})? *+(?:\n *+(?:\1.*+|[#*]$)){2,}+"
# Any other margin, such as a speaker's name, shows by standing before a size or a wall.
FIRST_WORD = r" *+([^\s#*+|.0-9-]\S{0,29}+)"
SHARED_FIRST_WORD = re.compile(rf"\n{FIRST_WORD} .*+\n *+\1\s")
WORDED_BLOCK = (
    rf"^{FIRST_WORD} ++(?:[0-9]{{1,4}}(?: [0-9]{{1,4}})?|#{{5,}}+) *+(?:\n *+\1(?: .*+|$)){{2,}}+"
)
SHOWN_FILE = re.compile(r"^(.{0,99}?[$%>]|\S{2,99}#) ?(?:cat|type) \S", re.MULTILINE)
TWO_NUMBERED_LINES = re.compile(r"\n *+[0-9].*+\n *+[0-9]")
LINE_NUMBER = r"^ *+([0-9]{1,6}+)([.:)|]| \||(?=\s|$))"


def remove_margins(draft: Draft) -> None:
    if ("cat " in draft.text or "type " in draft.text) and (cat := SHOWN_FILE.search(draft.text)):
        # After a file with no last newline, the next prompt runs on from its last line.
        draft.repair(rf"(?<=.){re.escape(cat[1])}(?: .*+)?$", "", "removed a shell prompt")
    remove_common_mark(draft)
    if SHARED_FIRST_WORD.search(draft.text):
        draft.repair(WORDED_BLOCK, without_first_words, "removed the word before some lines")
    if NUMBER_AT_LINE_START.search(draft.text):
        draft.repair(MARKED_BLOCK, without_margin, "removed the marks before some lines")
    if TWO_NUMBERED_LINES.search(draft.text):
        remove_line_numbers(draft)


def remove_common_mark(draft: Draft) -> None:
    """Puzzles use the marks of comments, lists and diffs too, so one must start every line."""
    if match := MARGIN.match(draft.text):
        mark = re.escape(match[1]) + ("" if match[1] == "+" else r"(?![^ \n])")
        unmarked = rf"(?m)^[ \t]*+(?!{mark}|/\*|\*/|{FENCE}|$)"
        if draft.text.count("\n") > 1 and not re.search(unmarked, draft.text):
            draft.repair(rf"^[ \t]*+{mark}", "", f"removed the {match[1]} before each line")


def without_margin(block: re.Match[str]) -> str:
    """The block with spaces for its first group, so that its lines keep their places."""
    margin = block[1].rstrip()
    return "\n".join(line.replace(margin, " " * len(margin), 1) for line in block[0].split("\n"))


def without_first_words(block: re.Match[str]) -> str:
    """A list such as "Test 1", "Test 2" has no rows among its lines, and stays as it is."""
    bare = without_margin(block)
    has_rows = any(re.fullmatch(r"[^a-z0-9]*+", row) for row in bare.split("\n")[1:] if row.strip())
    return bare if has_rows else block[0]


def remove_line_numbers(draft: Draft) -> None:
    """Numbers that count up beside three or more lines, most of which are not just numbers."""
    lines = re.finditer(LINE_NUMBER + r"([0-9 \t]*+$)?.*+\n?(?:\s*\n)?", draft.text, re.MULTILINE)
    run, starts = list[re.Match[str]](), set[int]()
    for line in [*lines, None]:
        follows = run and line and (line.start(), line[2]) == (run[-1].end(), run[-1][2])
        if not (line and follows and int(line[1]) == int(run[-1][1]) + 1):
            if len(run) >= 3 and sum(each[3] is None for each in run) >= 2:
                starts.update(each.start() for each in run)
            run = []
        run += [line] if line else []
    draft.repair(LINE_NUMBER, lambda m: "" if m.start() in starts else m[0], "removed line numbers")
