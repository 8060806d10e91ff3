"""Takes apart a statement's table of samples, whose columns are the input and the output."""

import re

from clockmaze.text.draft import Draft

NOTE = "separated a table's output column"
# The label under which `expected` looks for answers.
LABEL = "\nOutput:\n"
HEADER = r"(?i:^[ |*]*+(?:\w{1,9} )?input(?: [\w#]{1,4})?[*:]*+(%s)\**+(?:\w{1,9} )?output\b.*+)"
ANY_HEADER, TAB_HEADER = HEADER % r" ?\t| {2,}+", HEADER % r" ?\t"
# One letter is more likely a board's last cell than an answer.
ANSWER = r"(?:-?[0-9][0-9 ]*+|[A-Z]{2,}+)[ \t]*+$"
# The last two bars of a Markdown row, where a bar that is text has a backslash.
LAST_CELL = r"(?<!\\)\|([^|\n]*+)\| *+$"


def _has_header(draft: Draft, header: str) -> bool:
    # Looking for the word first spares most texts the pattern.
    has_word = "utput" in draft.text or "UTPUT" in draft.text
    return has_word and re.search(header, draft.text, re.MULTILINE) is not None


def split_markdown_rows(draft: Draft) -> None:
    """Such a row holds a whole sample, with tags for its line breaks."""
    if "<br" in draft.text and _has_header(draft, HEADER % r" *+\| *+"):
        draft.repair(LAST_CELL, _labelled_cell, NOTE)
        draft.repair(r"^\|(?=.*<br) ?", "", NOTE)


def _labelled_cell(cell: re.Match[str]) -> str:
    is_answer = re.match(ANSWER, cell[1].split("<")[0].strip())
    return LABEL + cell[1] if is_answer else cell[0]


def split_columns(draft: Draft) -> None:
    """An answer lies beside its sample's first lines, or after a tab on the last."""
    if not _has_header(draft, ANY_HEADER):
        return
    draft.repair(rf"{ANY_HEADER}\n(?:(?!{ANY_HEADER}).*+\n?)*+", _answers_moved_down, NOTE)
    if _has_header(draft, TAB_HEADER):
        draft.repair(rf"^(?![0-9 ]*+\t)([^\t\n]*+)\t(?={ANSWER})", lambda m: m[1] + LABEL, NOTE)


def _answers_moved_down(table: re.Match[str]) -> str:
    """The lines keep their lengths, so that errors keep their places."""
    header, *lines = table[0].split("\n")
    is_tabbed, answers = "\t" in table[1], []
    for at, line in enumerate(lines):
        left, _, right = line.rstrip().rpartition("\t" if is_tabbed else "  ")
        # Text set in columns can drift a little from its heading.
        is_beside = "\t" not in left if is_tabbed else len(left) + 6 >= table.end(1) - table.start()
        if not (left.strip() and is_beside and re.match(ANSWER, right)):
            break
        answers.append(right)
        lines[at] = left.ljust(len(line))
    return "\n".join([header, *lines]) + (LABEL + "\n".join([*answers, ""]) if answers else "")
