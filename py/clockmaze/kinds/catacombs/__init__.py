"""The Catacombs of Chronos: a maze whose doors all change after every move."""

from typing import TYPE_CHECKING

from clockmaze.kind import Kind, Parts
from clockmaze.kinds.catacombs.spec import SPEC

KIND = Kind(SPEC, __name__)

if TYPE_CHECKING:
    from clockmaze.kinds.catacombs import explain, generator, rules, solver, text, trials

    _PARTS: Parts = (text, rules, solver, generator, explain, trials)
