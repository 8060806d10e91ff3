"""What the letters of a kind's moves mean to people."""

from collections.abc import Sequence

from clockmaze.core.board import COMPASS
from clockmaze.core.grid import PAUSE, SCREEN_WAYS
from clockmaze.core.spec import Move

SCREEN_NAMES = {"U": "up", "L": "left", "D": "down", "R": "right"}


def moves_named(letters: Sequence[str]) -> tuple[Move, ...]:
    known = {letter: Move(letter, name, letter) for letter, name in COMPASS.items()}
    known[PAUSE] = Move(PAUSE, "pause")
    # Without all four, L and R may be turns on the spot, and U and D stairs.
    if SCREEN_WAYS.keys() <= set(letters):
        known |= {key: Move(key, SCREEN_NAMES[key], way) for key, way in SCREEN_WAYS.items()}
    return tuple(known.get(letter, Move(letter, letter)) for letter in letters)


def order_for(move: Move) -> str:
    """Such as "Go north" or "Pause"."""
    return "Pause" if move.letter == PAUSE else f"{'Go' if move.heading else 'Play'} {move.name}"
