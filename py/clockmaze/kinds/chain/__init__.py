"""Chain Reaction: one press sets off a cascade of turning buttons."""

from clockmaze.kind import Kind
from clockmaze.kinds.chain.spec import SPEC

KIND = Kind(SPEC, __name__)
