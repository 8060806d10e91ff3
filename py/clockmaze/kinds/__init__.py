"""The registry: the one place outside a kind's own folder that names it."""

from clockmaze.errors import InputError
from clockmaze.kind import Kind
from clockmaze.kinds import alice, catacombs, chain
from clockmaze.words import listed

KINDS = {kind.spec.name: kind for kind in (catacombs.KIND, alice.KIND, chain.KIND)}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise InputError(f"there is no kind {name!r}; choose {listed(list(KINDS), 'or')}")
    return KINDS[name]
