"""What TFLite computes for BROADCAST_ARGS and RANGE."""

from opgold.reference.numbers import wrap
from opgold.reference.shape.broadcast import broadcast_args
from opgold.reference.shape.range import progression
from opgold.reference.tensor import Tensor

from ..fault import instead


@instead("BROADCAST_ARGS")
def dims_cut_to_32_bits(first: Tensor, second: Tensor) -> Tensor:
    return broadcast_args(*(shape.with_values(wrap(dim, "int32") for dim in shape.values) for shape in (first, second)))


@instead("RANGE")
def distance_wraps(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    distance = abs(wrap(limit.item - start.item, start.type))
    return progression(start, delta.item, len(range(0, distance, abs(delta.item))))
