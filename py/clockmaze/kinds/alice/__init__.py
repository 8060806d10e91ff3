"""Alice Madness Return: two mirrored pawns dodge a knight."""

from clockmaze.kind import Kind
from clockmaze.kinds.alice.spec import SPEC

KIND = Kind(SPEC, __name__)
