"""UNIQUE."""

from typing import Any

from ..registry import op
from ..tensor import Tensor


@op("UNIQUE")
def unique(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    """The distinct values in order of first appearance, and each element's place among them. 0 and -0 are one value."""
    places: dict[Any, int] = {}
    index = [places.setdefault(value, len(places)) for value in x.values]
    return [x.like([len(places)], places), outs[1].like(x.shape, index)]
