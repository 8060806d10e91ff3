"""Ways to misread the Minotaur's chase. See clockmaze/core/misreading.py."""

from clockmaze.core.grid import PAUSE, Cell, ahead
from clockmaze.core.misreading import misreading
from clockmaze.core.stops import Illegal, Lost
from clockmaze.kinds.minotaur import Chase, Minotaur

Turn = Chase | Illegal | Lost


@misreading
class OneStep(Minotaur):
    """A Minotaur who takes one step a turn. He should take two."""

    def chase(self, state: Chase, move: str) -> list[Chase]:
        return super().chase(state, move)[:2]


@misreading
class UpOrDownFirst(Minotaur):
    """A Minotaur who tries up or down before sideways. He should try sideways first."""

    def ways(self, minotaur: Cell, theseus: Cell) -> str:
        return super().ways(minotaur, theseus)[::-1]


@misreading
class StaysWhenBlocked(Minotaur):
    """A Minotaur who stays put when a wall stops his step sideways. He should try up or down."""

    def ways(self, minotaur: Cell, theseus: Cell) -> str:
        return super().ways(minotaur, theseus)[:1]


@misreading
class LongerGapFirst(Minotaur):
    """A Minotaur who closes the longer gap first. He should always try sideways first."""

    def ways(self, minotaur: Cell, theseus: Cell) -> str:
        ways = super().ways(minotaur, theseus)
        is_taller = abs(theseus[0] - minotaur[0]) > abs(theseus[1] - minotaur[1])
        return ways[::-1] if is_taller else ways


@misreading
class PassesWalls(Minotaur):
    """A Minotaur who walks through walls. They should stop him."""

    def pursuit(self, minotaur: Cell, theseus: Cell) -> str | None:
        return self.ways(minotaur, theseus)[:1] or None


@misreading
class ChasesOldChamber(Minotaur):
    """A Minotaur who heads for the chamber that Theseus has left. He should head for the new."""

    def chase(self, state: Chase, move: str) -> list[Chase]:
        parts = super().chase(state, move)[:1]
        theseus, minotaur = parts[0]
        while len(parts) <= 2 and theseus != minotaur and not self.won(parts[0]):
            if not (way := self.pursuit(minotaur, state.theseus)):
                break
            minotaur = ahead(minotaur, way, 2)
            parts.append(Chase(theseus, minotaur))
        return parts


@misreading
class NoPause(Minotaur):
    """A Theseus who must move on every turn. He may also pause."""

    def step(self, state: Chase, move: str) -> Turn:
        return Illegal("Theseus may not pause") if move == PAUSE else super().step(state, move)


@misreading
class RestsWithTheseus(Minotaur):
    """A Minotaur who rests when Theseus pauses. He should take his two steps all the same."""

    def chase(self, state: Chase, move: str) -> list[Chase]:
        return [state] if move == PAUSE else super().chase(state, move)


@misreading
class WinsBesideTheExit(Minotaur):
    """An escape as soon as Theseus is beside the exit, before the Minotaur's steps. He must
    survive them, and then step through.
    """

    def chase(self, state: Chase, move: str) -> list[Chase]:
        parts = super().chase(state, move)
        is_beside = any(self.grid[ahead(parts[0].theseus, way)] == "X" for way in "NWSE")
        return parts[:1] if is_beside else parts
