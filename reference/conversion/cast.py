"""CAST."""

import math

from ..numbers import f32, limits, saturate, wrap
from ..registry import op
from ..tensor import Tensor


def nearest_float32(number: float) -> float:
    """Rounds once. An integer past 2⁵³ would be rounded twice on its way through float64."""
    if isinstance(number, int) and (excess := abs(number).bit_length() - 53) > 0:
        kept, dropped = divmod(number, 1 << excess)
        # An odd last bit stands for whatever was dropped, so that the number cannot pass for a tie.
        number = (kept | (dropped > 0)) << excess
    return f32(float(number))


def truncate(number: float, integer_type: str) -> int:
    """Towards zero. Out of range there is no right answer; like TFLite, this saturates and takes NaN upwards."""
    low, high = limits(integer_type)
    return high if math.isnan(number) else int(min(max(number, low), high))


@op("CAST")
def cast(x: Tensor, *, out: Tensor, dialect: str = "tflite") -> Tensor:
    """Converts the stored elements as C does. Quantization plays no part, and a complex number gives its real part."""
    if x.type == out.type:
        return out.like(x.shape, x.values)
    numbers = [value.real for value in x.values]
    if out.type == "bool":
        return out.like(x.shape, map(bool, numbers))
    if out.type == "float64":
        return out.like(x.shape, map(float, numbers))
    if "int" not in out.type:
        return out.like(x.shape, map(nearest_float32, numbers))
    if x.is_float or x.type == "complex64":
        return out.like(x.shape, [truncate(number, out.type) for number in numbers])
    narrow = saturate if dialect == "nnapi" else wrap
    return out.like(x.shape, [narrow(number, out.type) for number in numbers])
