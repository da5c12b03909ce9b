"""QUANTIZE, DEQUANTIZE and CAST."""

import numpy as np

from opgold.reference.fixed_point import multiplier_of
from opgold.reference.numbers import limits
from opgold.reference.tensor import Shape
from opgold.spec.tensor import Array

from ..chunks import in_chunks
from ..dense import Dense, clamped, finished, peak
from ..fixed_point import f32, requantize, round_away
from ..registry import require, twin


def _per_element(coded: Dense, shape: Shape) -> tuple[Array, Array]:
    """Scales and zero points that broadcast to the shape."""
    quant = coded.quant
    if not quant or len(quant.scales) == 1:
        return np.array(coded.scale), np.array(coded.zero_point)
    require(quant.axis >= 0 and len(quant.scales) == len(quant.zero_points) == shape[quant.axis])
    channels = (-1, *[1] * len(shape[quant.axis + 1 :]))
    return np.reshape(quant.scales, channels), np.reshape(quant.zero_points, channels)


@twin("QUANTIZE")
def quantize(x: Dense, *, out: Dense) -> Dense:
    if out.is_float:
        return out.holding(x.array)
    if not x.is_float:
        multiplier = multiplier_of(x.scale / out.scale)
        return out.holding(
            in_chunks(lambda part: finished(requantize(x.holding(part).centred(), multiplier), out), x.array)
        )
    low, high = limits(out.type)
    reach, (scales, zero_points) = 2 * (high - low), _per_element(out, x.shape)
    require(reach < 2**53 and ((scales > 0) & (scales < np.inf)).all())

    def encoded(reals: Array, scales: Array, zero_points: Array) -> Array:
        steps = np.clip(reals.astype(np.float64), -reach * scales, reach * scales) / scales
        return clamped(round_away(f32(steps)).astype(np.int64) + zero_points, low, high)

    return out.holding(in_chunks(encoded, x.array, scales, zero_points))


@twin("DEQUANTIZE")
def dequantize(x: Dense, *, out: Dense) -> Dense:
    if x.is_float:
        return out.holding(x.array)
    scales, zero_points = _per_element(x, x.shape)
    return out.holding(scales * (x.numbers() - zero_points))


@twin("CAST")
def cast(x: Dense, *, out: Dense, dialect: str = "tflite") -> Dense:
    if x.type == out.type:
        return out.holding(x.array)
    if out.type == "bool":
        return out.holding(x.array != 0)
    numbers = x.array.astype(np.float64 if x.is_float else np.int64)
    if out.is_float:
        # Past this, an integer would be rounded twice.
        require(x.is_float or peak(numbers) <= 2**53)
        return out.holding(numbers.astype(np.float64 if out.type == "float64" else np.float32))
    low, high = limits(out.type)
    if x.is_float or dialect == "nnapi":
        require(high < 2**53 or peak(numbers) < 2**53)
        return out.holding(clamped(numbers, low, high).astype(np.int64))
    return out.holding(numbers if out.type == "int64" else (numbers - low) % (high - low + 1) + low)
