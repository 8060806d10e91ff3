"""Results as plain JSON data, for the page and for `--json`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from clockmaze.core.errors import InputError
from clockmaze.core.results import Solution


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)


def plain(value: Any) -> Any:
    """`value` with named tuples as objects, and other collections as lists."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, InputError):
        return {
            "cause": value.cause,
            "line": value.line,
            "column": value.column,
            "kind": value.kind,
        }
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if hasattr(value, "_fields"):
        fields = {_camel(name): plain(getattr(value, name)) for name in value._fields}
        if isinstance(value, Solution) and value.moves is not None:
            fields["moves"] = "".join(value.moves)
        return fields
    return [item if type(item) is int else plain(item) for item in value]


def reel(frames: Iterable[tuple[Sequence[int], str]]) -> dict[str, Any]:
    """Captioned frames in a few flat lists, so that a million of them stay small.

    Frame `n` is `numbers[starts[n]:starts[n + 1]]`, and its caption is `captions[said[n]]`.
    """
    numbers: list[int] = []
    starts = [0]
    said = []
    captions: dict[str, int] = {}
    for frame, caption in frames:
        numbers += frame
        starts.append(len(numbers))
        said.append(captions.setdefault(caption, len(captions)))
    return {"numbers": numbers, "starts": starts, "said": said, "captions": list(captions)}
