"""LEAKY_RELU."""

from ..fixed_point import multiplier_of, requantize
from ..lookup_table import map_codes
from ..numbers import saturate
from ..registry import op
from ..tensor import Tensor


@op("LEAKY_RELU")
def leaky_relu(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    """x above zero, and alpha × x below."""
    if x.is_float:
        return out.like(x.shape, [value if value > 0 else alpha * value for value in x.values])
    above = multiplier_of(x.scale / out.scale)
    below = multiplier_of(x.scale * abs(alpha) / out.scale)
    # The sign goes on after the rounding, which is not symmetric about zero.
    sign = -1 if alpha < 0 else 1

    def rescaled(code: int) -> int:
        steps = code - x.zero_point
        result = requantize(steps, above) if steps >= 0 else sign * requantize(steps, below)
        return saturate(out.zero_point + result, out.type)

    return map_codes(rescaled, x, out)
