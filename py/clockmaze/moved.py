"""Keeps the modules of earlier releases importable under their old names."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each old module, and those that now hold its names. An entry with a colon is a renamed one.
MOVED = {
    "board": "core.board",
    "bridge": "page.bridge",
    "catalog": "page.catalog",
    "check": "engine.check",
    "commands": "cli.commands",
    "decoding": "text.decoding",
    "dice": "core.rng Dice:Rng",
    "errors": "core.errors",
    "expected": "text.expected",
    "finding": "text.detect",
    "generating": "engine.generator library",
    "kind": "core.kind core.results core.game engine.solver engine.generator engine.explainer",
    "kinds.alice.spec": "kinds.alice.rules",
    "kinds.catacombs.spec": "kinds.catacombs.rules",
    "kinds.chain.spec": "kinds.chain.rules",
    "link": "links.link links.extract",
    "margins": "text.margins",
    "packing": "links.packing",
    "paste": "text.repairs",
    "play": "engine.play",
    "reading": "text.reading",
    "replay": "engine.replay",
    "server": "cli.server",
    "solving": "library engine.solver",
    "source": "text.source text.draft text.reader",
    "spec": "core.spec Grid:Layout",
    "stress.requests": "page.tester stress.serialize",
    "stress.command": "cli.stress.command",
    "stress.process": "cli.stress.process",
    "tables": "text.tables",
    "trial": "stress.plan",
    "wire": "core.serialize",
    "words": "core.words",
}


class OldNames:
    """Finds and fills an old module when Python has found no file for it."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        return ModuleSpec(name, self) if package == __package__ and old in MOVED else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python makes an empty module."""

    def exec_module(self, module: ModuleType) -> None:
        for entry in MOVED[module.__name__.partition(".")[2]].split():
            old, _, new = entry.partition(":")
            if new:
                setattr(module, old, getattr(module, new))
                continue
            names = vars(import_module(f"{__package__}.{entry}"))
            vars(module).update({name: value for name, value in names.items() if name[:2] != "__"})


def install() -> None:
    sys.meta_path.append(OldNames())


def attribute(name: str) -> ModuleType:
    """`clockmaze.reading` used to be there after a bare `import clockmaze`."""
    if name not in MOVED:
        raise AttributeError(f"module {__package__!r} has no attribute {name!r}")
    return import_module(f"{__package__}.{name}")
