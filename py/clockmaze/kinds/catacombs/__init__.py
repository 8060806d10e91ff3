"""The Catacombs of Chronos: a maze whose doors all change after every move."""

from clockmaze.kind import Kind
from clockmaze.kinds.catacombs.spec import SPEC

KIND = Kind(SPEC, __name__)
