"""STABLEHLO_PAD."""

import math
from collections.abc import Sequence

from ..registry import op
from ..tensor import Tensor
from ..walk import offsets, strides, take


@op("STABLEHLO_PAD")
def pad(
    operand: Tensor,
    padding_value: Tensor,
    *,
    edge_padding_low: Sequence[int],
    edge_padding_high: Sequence[int],
    interior_padding: Sequence[int],
) -> Tensor:
    """Along each axis, element i goes to low + i × (interior + 1), if the output has that place."""
    shape, landings = [], []
    for size, low, high, gap in zip(operand.shape, edge_padding_low, edge_padding_high, interior_padding):
        shape.append(low + size + max(size - 1, 0) * gap + high)
        landings.append({i: low + i * (gap + 1) for i in range(size) if 0 <= low + i * (gap + 1) < shape[-1]})
    places = offsets([place * step for place in own.values()] for own, step in zip(landings, strides(shape)))
    values = [padding_value.item] * math.prod(shape)
    for place, value in zip(places, take(operand, [list(own) for own in landings]).values):
        values[place] = value
    return operand.like(shape, values)
