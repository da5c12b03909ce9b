"""Which keys of the schema say what an op is, and which say how it is tested."""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

Side: TypeAlias = Literal["definition", "plan"]
Steps: TypeAlias = tuple[str, ...]

_EACH = "*"
_ATTRS = {_EACH: {"draw": "plan"}}
_RULES = {_EACH: {"breaks": "plan"}}
_SIDES: dict[str, Any] = {
    **dict.fromkeys(
        [
            "draw",
            "cover",
            "spread",
            "aims",
            "edge",
            "patterns",
            "depth",
            "brief",
            "unpaired",
            "work",
            "calls",
            "immune",
        ],
        "plan",
    ),
    "let": None,
    "attrs": _ATTRS,
    "inputs": {_EACH: dict.fromkeys(["shape", "value", "quant", "storage", "constant", "count", "present"], "plan")},
    "outputs": {_EACH: {"quant": "plan", "declared_shape": "plan"}},
    "rules": _RULES,
    "dialects": {_EACH: {"attrs": _ATTRS, "rules": _RULES, "cover": "plan"}},
}
"""A key that is not listed is the definition's. None is either side's."""


def misplaced(written: dict[str, Any], side: Side, sides: dict[str, Any] = _SIDES) -> Iterator[Steps]:
    """The keys of a file on this side that the other side should have."""
    for key, value in written.items():
        owner = sides.get(_EACH) or sides.get(key, "definition")
        if isinstance(owner, dict):
            if isinstance(value, dict):
                yield from ((key, *steps) for steps in misplaced(value, side, owner))
            elif side == "plan":
                yield (key,)  # It would replace or remove what the definition says.
        elif owner not in (side, None):
            yield (key,)
