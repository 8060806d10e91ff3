"""The built-in kinds. This is the one place outside a kind's own files that names it."""

from clockmaze.core.kind import KINDS, kind_named, register
from clockmaze.kinds.alice.rules import Alice
from clockmaze.kinds.blizzards.rules import Blizzards
from clockmaze.kinds.catacombs.rules import Catacombs
from clockmaze.kinds.chain.rules import Chain
from clockmaze.kinds.fire import Fire
from clockmaze.kinds.minotaur import Minotaur
from clockmaze.kinds.monsters.rules import Monsters

__all__ = [
    "KINDS",
    "Alice",
    "Blizzards",
    "Catacombs",
    "Chain",
    "Fire",
    "Minotaur",
    "Monsters",
    "kind_named",
]

register(Catacombs, Alice, Chain, Monsters, Fire, Blizzards, Minotaur)
