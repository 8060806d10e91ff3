"""Share links: the whole puzzle and how it is shown, in an address's fragment.

docs/links.md describes the format; web/model/link.js reads and writes the same one.
"""

import re
import zlib
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.errors import InputError
from clockmaze.core.kind import KINDS
from clockmaze.core.spec import MOST_BYTES
from clockmaze.links import packing

VERSION = 1
MOST_CHARACTERS = 32_000
# Some chat programs and mail readers cut longer addresses.
SAFE_CHARACTERS = 2_000
DEFAULT_PORT = 8305
DEFAULT_BASE = f"http://127.0.0.1:{DEFAULT_PORT}/"
VIEWS = ("solve", "draw", "play", "check", "test", "challenge", "embed")

DAMAGED = "this link is damaged: it was cut short or altered on the way. Ask for it again"
NEWER = "this link comes from a newer version of Clockmaze. Update, or reload the page, to open it"

_WRAP = r"(?:[ \t]{0,8}[\r\n][\s>]{0,80})?"
_START = re.compile(rf"(?:#{_WRAP}|\A\s{{0,80}})v{_WRAP}([0-9]{{1,4}}){_WRAP}\.{_WRAP}(?=[a-z]|\Z)")
_NOISE = re.compile(r"[\s>\u00ad\u200b-\u200d\u2060\ufeff]+")
_FIELDS = re.compile(
    r"(?P<kinds>[a-z-]+)\.d(?P<boards>\w+)(?:\.b(?P<board>\d{1,4}))?(?:\.m(?P<moves>\w+))?"
    r"(?:\.t(?P<turn>\d{1,9}))?(?:\.w(?P<view>[a-z]+))?(?:\.l(?P<layer>\d{1,2}))?"
    r"(?=\.z(?P<checksum>[0-9a-f]{8}))",
    re.ASCII,
)
# A link's visible text in Markdown or Slack, which is the address again or the start of it.
_LABEL = re.compile(r"\[http[^\[\]\s]*+\](?=\(http)|\|http[^|<>\s]*+(?=>)")
_TAIL = re.compile(r"\.d[0-9A-Za-z]{12,}+(?:\.[bmtwl]\w++){0,5}\.z[0-9a-f]{8}")
# Room for a link of the greatest length with every character escaped.
_MOST_ESCAPED = 8 * MOST_CHARACTERS


class Link(NamedTuple):
    boards: tuple[Board, ...]
    # The index of the board on show.
    board: int = 0
    # The player's own route, or the pressed button.
    moves: str = ""
    turn: int = 0
    view: str = VIEWS[0]
    # What Solve shows: 0 the solution, 1 the search, then the kind's overlays in order.
    layer: int = 0


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


def fragment(link: Link) -> str:
    """What follows the `#`. Raises InputError if that would be too long to use."""
    names = list(dict.fromkeys(board.kind for board in link.boards))
    boards = packing.pack_boards(link.boards, [KINDS[name].spec for name in names])
    fields = [f"v{VERSION}", "-".join(names), f"d{boards}"]
    if link.board:
        fields.append(f"b{link.board}")
    if link.moves:
        fields.append(f"m{packing.pack_moves(link.moves)}")
    if link.turn:
        fields.append(f"t{link.turn}")
    if link.view != VIEWS[0]:
        fields.append(f"w{link.view}")
    if link.layer:
        fields.append(f"l{link.layer}")
    body = ".".join(fields)
    whole = f"{body}.z{_checksum(body)}"
    if len(whole) > MOST_CHARACTERS:
        raise InputError(
            f"a link would take {len(whole):,} characters, past the limit of "
            f"{MOST_CHARACTERS:,}. Share the file instead"
        )
    return whole


def address(link: Link, base: str = DEFAULT_BASE) -> str:
    """The link in full, for the page at `base`."""
    return f"{base.partition('#')[0]}#{fragment(link)}"


def _decode(version: int, rest: str) -> Link:
    """The link whose fields after the version start `rest`. Whatever trails it is ignored."""
    if version > VERSION:
        raise InputError(NEWER)
    fields = _FIELDS.match(_NOISE.sub("", rest))
    if not fields or fields["checksum"] != _checksum(f"v{version}.{fields[0]}"):
        raise InputError(DAMAGED)
    names, view = fields["kinds"].split("-"), fields["view"] or VIEWS[0]
    if view not in VIEWS or not all(name in KINDS for name in names):
        raise InputError(NEWER)
    try:
        boards = packing.unpack_boards(fields["boards"], [KINDS[name].spec for name in names])
        moves = packing.unpack_moves(fields["moves"]) if fields["moves"] else ""
    except packing.PastLimitError as error:
        raise InputError(f"this link cannot be opened: {error}") from None
    except ValueError:
        raise InputError(DAMAGED) from None
    board = int(fields["board"] or 0)
    if board >= len(boards):
        raise InputError(DAMAGED)
    return Link(boards, board, moves, int(fields["turn"] or 0), view, int(fields["layer"] or 0))


def _unescaped(text: str) -> str:
    if len(text) > _MOST_ESCAPED:
        return text
    # Redirectors escape an address that was already escaped, hence %2523 for #.
    text = re.sub(r"%(?:25)?([2-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)
    text = re.sub(r"\\([.#-])", r"\1", text)
    return _LABEL.sub(lambda label: " " * len(label[0]), text)


def _placed(cause: str, text: str, at: int) -> InputError:
    return InputError(cause, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))


def links_in(text: str) -> list[tuple[int, Link]]:
    """Every link in `text`, with its offset. Raises InputError if one cannot be opened."""
    if "v" not in text and "z" not in text and "%" not in text:
        return []
    text = _unescaped(text)
    links = []
    room = MOST_BYTES
    start = _START.search(text)
    if not start and (tail := _TAIL.search(text)):
        raise _placed(DAMAGED, text, tail.start())
    while start:
        following = _START.search(text, start.end())
        end = min(following.start() if following else len(text), start.end() + _MOST_ESCAPED)
        try:
            link = _decode(int(start[1]), text[start.end() : end])
            room -= len(link.moves) + sum(board.height * board.width for board in link.boards)
            if room < 0:
                raise InputError(
                    f"these links unpack to more than the limit of {MOST_BYTES >> 20} MB"
                )
        except InputError as error:
            raise _placed(error.cause, text, start.start()) from None
        links.append((start.start(), link))
        start = following
    return links
