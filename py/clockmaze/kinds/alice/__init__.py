"""Alice Madness Return: two mirrored pawns dodge a knight."""

from typing import TYPE_CHECKING

from clockmaze.kind import Kind, Parts
from clockmaze.kinds.alice.spec import SPEC

KIND = Kind(SPEC, __name__)

if TYPE_CHECKING:
    from clockmaze.kinds.alice import explain, generator, rules, solver, text, trials

    _PARTS: Parts = (text, rules, solver, generator, explain, trials)
