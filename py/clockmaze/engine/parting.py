"""The same game by the rules and by a misreading, up to the turn where they part."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from clockmaze.core.board import Board
from clockmaze.core.errors import IllegalMoveError
from clockmaze.core.game import Game
from clockmaze.core.kind import kind_of
from clockmaze.core.misreading import NeverEndsError
from clockmaze.core.results import Step
from clockmaze.core.rules import Piece
from clockmaze.core.words import brief, counted
from clockmaze.engine.misreadings import Misreading, Style
from clockmaze.engine.replay import game_of, steps
from clockmaze.engine.solver import solve_board


class Version(NamedTuple):
    title: str
    # The kind whose rules play it: the board's own, or a misreading's.
    kind: str
    # Legal moves to play, the turn to stop at, and the cell to mark (-1 for none).
    moves: str
    turn: int
    cell: int
    # What happens on that turn.
    caption: str


class Parting(NamedTuple):
    # One sentence on where they part.
    summary: str
    right: Version
    wrong: Version


class _Moment(NamedTuple):
    caption: str
    # None where the move is not allowed, and `cell` is then the one to blame.
    step: Step | None
    cell: int = -1


def parting(
    misreading: Misreading, style: Style, board: Board, printed: str | None
) -> Parting | None:
    """None if the game goes the same way, as it does when only the output is misread."""
    best = solve_board(board).moves
    try:
        believed = misreading.solve(board, style).moves
        own = kind_of(board).judge.route_in(printed or "")
        candidates = [route for route in (believed and own, believed, best) if route]
        partings = (_first_difference(misreading, board, route) for route in candidates)
        found = next(filter(None, partings), None)
    except NeverEndsError:
        return None
    if not found and best and misreading.forgets:
        return _dropped(misreading, style, board, best)
    return found


def _moments(game: Game, route: Sequence[str]) -> Iterator[_Moment]:
    """Each stop of the playhead, up to the end of the game or a move that is not allowed."""
    known = 0
    while known < len(route) and route[known] in game.rules.moves:
        known += 1
    last = game.opening
    try:
        for last in steps(game, route[:known]):
            yield _Moment(last.caption, last)
    except IllegalMoveError as error:
        yield _Moment(f"Not allowed: {error.rule}", None, error.cell)
    else:
        if known < len(route):
            yield _Moment(f"Not allowed: there is no move {route[known]}", None)


def _look(game: Game, moment: _Moment | None) -> tuple[object, ...]:
    if not (moment and moment.step):
        return ()
    state = moment.step.state
    return moment.step.outcome, sorted(game.pieces(state)), list(game.frame(state))


def _first_difference(misreading: Misreading, board: Board, route: Sequence[str]) -> Parting | None:
    games = game_of(board), game_of(misreading.on(board))
    spec = kind_of(board).spec
    is_pressed = spec.play == "press"
    for turn, pair in enumerate(zip_longest(*(_moments(game, route) for game in games)), 1):
        if None in pair or _look(games[0], pair[0]) == _look(games[1], pair[1]):
            continue
        pieces = [game.pieces(at.step.state) if at.step else None for game, at in zip(games, pair, strict=True)]
        versions = []
        for at, title in enumerate(("By the rules", "As misread")):
            game, (caption, step, cell) = games[at], pair[at]
            played = turn if step else turn - 1
            moves = "".join(route if is_pressed and step else route[:played])
            if step:
                cell = _odd_cell(game, step, pieces[at] or (), pieces[1 - at] or pieces[at] or ())
            versions.append(Version(title, game.rules.grid.board.kind, moves, played, cell, caption))
        if is_pressed:
            lead = f"After pressing ({route[0].replace(' ', ', ')}), the two"
        else:
            lead = f"On the route {brief(''.join(route))}, the two"
        return Parting(f"{lead} part at {spec.turn} {turn:,}.", *versions)
    return None


def _odd_cell(game: Game, step: Step, pieces: Sequence[Piece], others: Sequence[Piece]) -> int:
    """Where the first piece is that the other version has elsewhere; failing that, the player."""
    known = set(others)
    odd = (game.rules.grid.number(piece[1]) for piece in pieces if piece not in known)
    return next(odd, game.frame(step.state)[0])


def _dropped(
    misreading: Misreading, style: Style, board: Board, best: Sequence[str]
) -> Parting | None:
    """The state that was needed, and the one that the search took it for."""
    dropped = misreading.forgetful_search(board, style).dropped(best)
    if dropped is None:
        return None
    game, turn = game_of(board), kind_of(board).spec.turn
    versions = []
    for title, visit, other in (("Needed", *dropped), ("Seen before", *dropped[::-1])):
        pieces, others = game.pieces(visit.state), game.pieces(other.state)
        cell = _odd_cell(game, Step(visit.state, ""), pieces, others)
        length = counted(len(visit.moves), turn)
        caption = f"After {length}, {brief(visit.moves)}" if visit.moves else "The start"
        versions.append(Version(title, board.kind, visit.moves, len(visit.moves), cell, caption))
    summary = (
        f"The best route is {brief(''.join(best))}. At {turn} {len(dropped.needed.moves):,} the "
        "search takes its state for one that it has seen, and drops it."
    )
    return Parting(summary, *versions)
