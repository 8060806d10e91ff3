"""Loads the kind that a rules file defines."""

import sys
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from clockmaze.core.errors import InputError, RulesError, UsageError
from clockmaze.core.kind import Kind, visiting
from clockmaze.core.misreading import MISREAD
from clockmaze.core.mistakes import located
from clockmaze.core.rules import Rules
from clockmaze.core.validate import validate
from clockmaze.core.words import listed

SUFFIX = ".py"


def load_kind(file: str, name: str = "") -> Kind:
    """Runs the file, as the user asked. Raises RulesError for a mistake in it.

    The kind is called `name`, or by default after its class.
    """
    try:
        source = Path(file).read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from None
    # No bytecode is kept, so an edit within the same second is never missed.
    module = ModuleType(f"rules_in_{Path(file).stem}")
    module.__file__ = file
    sys.modules[module.__name__] = module
    # A variant can import the file beside it that it builds on.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        exec(compile(source, file, "exec"), vars(module))
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, SyntaxError) and error.filename == file:
            raise RulesError(f"SyntaxError: {error.msg}", error.lineno or 1, file) from None
        raise located(error, file) or RulesError(str(error), 1, file) from None
    validate(rules := _the_class(module, file))
    kind = visiting(rules, name)
    kind.source = decode_source(source)
    return kind


def _the_class(module: ModuleType, file: str) -> type[Rules]:
    """The only one, or the one named as the file is, or else the one that builds on the others."""
    classes = {
        value: None
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Rules)
        if value.__module__ == module.__name__ and not value.__name__.startswith("_")
        if value not in MISREAD
    }
    stem = Path(file).stem.replace("_", "").lower()
    named = [each for each in classes if each.__name__.lower() == stem]
    chosen = named or [each for each in classes if classes.keys().isdisjoint(each.__subclasses__())]
    if len(chosen) == 1:
        return chosen[0]
    if not chosen:
        raise RulesError("this file defines no subclass of clockmaze.Rules", 1, file)
    names = listed([each.__name__ for each in chosen])
    raise RulesError(f"this file defines {names}; start the others' names with _", 1, file)
