"""The parts of a state, by name."""

from clockmaze.core.grid import is_cell
from clockmaze.core.results import State


def fields_of(state: State) -> dict[str, object]:
    """A named tuple or a dataclass names its own. The items of a plain tuple are numbered."""
    names = getattr(state, "_fields", None) or getattr(state, "__dataclass_fields__", None)
    if names:
        return {name: getattr(state, name) for name in names}
    if is_cell(state):
        return {"cell": state}
    if isinstance(state, tuple) and state:
        return {f"item {number}": item for number, item in enumerate(state, 1)}
    return {"state": state}
