"""L2_NORMALIZATION. A quantized output has the scale 1/128."""

import math

from ..fixed_functions import inverse_sqrt
from ..fixed_point import Multiplier, requantize
from ..numbers import f32, saturate, sum_in_order
from ..registry import op
from ..rows import by_rows
from ..tensor import Tensor

LEAST_NORM = f32(1e-6)


@op("L2_NORMALIZATION")
def l2_normalization(x: Tensor, *, out: Tensor) -> Tensor:
    """Each row along the last axis, divided by its Euclidean length."""

    def of_reals(row: list[float]) -> list[float]:
        norm = max(math.sqrt(sum_in_order(value * value for value in row)), LEAST_NORM)
        return [value / norm for value in row]

    def of_codes(row: list[int]) -> list[int]:
        steps = [code - x.zero_point for code in row]
        mantissa, shift = inverse_sqrt(sum(step * step for step in steps))
        # uint8 puts the factor 128 on the value and int8 on the multiplier, which rounds differently.
        factor, multiplier = (
            (128, Multiplier(mantissa, shift)) if x.type == "uint8" else (1, Multiplier(mantissa, shift + 7))
        )
        return [saturate(out.zero_point + requantize(factor * step, multiplier), out.type) for step in steps]

    return by_rows(of_reals if x.is_float else of_codes, x, out)
