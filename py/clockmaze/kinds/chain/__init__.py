"""Chain Reaction: one press sets off a cascade of turning buttons."""

from typing import TYPE_CHECKING

from clockmaze.kind import Kind, Parts
from clockmaze.kinds.chain.spec import SPEC

KIND = Kind(SPEC, __name__)

if TYPE_CHECKING:
    from clockmaze.kinds.chain import explain, generator, rules, solver, text, trials

    _PARTS: Parts = (text, rules, solver, generator, explain, trials)
