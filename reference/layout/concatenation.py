"""CONCATENATION, PACK and UNPACK."""

import math
from collections.abc import Sequence

from ..numbers import f32, round_away, saturate
from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, take_along


@op("CONCATENATION")
def concatenation(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    """Scalars count as vectors of one element."""
    return join([rescaled(x.like(x.shape or (1,), x.values), out) for x in inputs], axis)


@op("PACK")
def pack(*inputs: Tensor, axis: int) -> Tensor:
    at = from_start(axis, inputs[0].rank + 1)
    return join([x.like((*x.shape[:at], 1, *x.shape[at:]), x.values) for x in inputs], at)


@op("UNPACK")
def unpack(x: Tensor, *, axis: int) -> list[Tensor]:
    at = from_start(axis, x.rank)
    shape = x.shape[:at] + x.shape[at + 1 :]
    return [x.like(shape, take_along(x, at, [index]).values) for index in range(x.shape[at])]


def join(parts: Sequence[Tensor], axis: int) -> Tensor:
    """For each index of the axes before `axis`, a run from each part in turn."""
    first = parts[0]
    at = from_start(axis, first.rank)
    runs = [math.prod(part.shape[at:]) for part in parts]
    values = []
    for outer in range(math.prod(first.shape[:at])):
        for part, run in zip(parts, runs, strict=True):
            values += part.values[outer * run : (outer + 1) * run]
    return first.like((*first.shape[:at], sum(part.shape[at] for part in parts), *first.shape[at + 1 :]), values)


def rescaled(x: Tensor, out: Tensor) -> Tensor:
    """x in the output's quantization. TFLite does this in float32, with no fixed-point multiplier."""
    if (x.scale, x.zero_point) == (out.scale, out.zero_point):
        return x
    ratio = f32(x.scale * f32(1 / out.scale))
    origin = f32(x.zero_point * ratio)
    steps = {code: round_away(f32(f32(code * ratio) - origin)) for code in set(x.values)}
    return out.like(x.shape, (saturate(steps[code] + out.zero_point, out.type) for code in x.values))
