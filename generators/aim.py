"""What a draw is asked to hit."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from opgold.spec.case import TFLITE
from opgold.spec.origin import Origin

_DRAWN = Origin("drawn")


@dataclass(frozen=True)
class Aim:
    origin: Origin = _DRAWN
    pins: Mapping[str, Any] = field(default_factory=dict)
    """Values, or expressions, that replace what would be drawn for those names."""
    slot: str | None = None
    """The dim to stretch, as `Drawing.slots` names it."""
    length: int = 0
    roomy: bool = False
    """Leaves the other dims their usual range, where a stretch would keep them small."""
    dialect: str = TFLITE
    ordinary: bool = False
    """Makes weights, biases and parameters constant, as a converter does."""

    @property
    def label(self) -> str:
        return str(self.origin)
