"""The numbers that weights' codes stand for."""

import math

from .tensor import Tensor


def scale_of_each(codes: Tensor) -> list[float]:
    if codes.blocks:
        return [scale for scale in codes.blocks.scales for _ in range(codes.blocks.size)]
    if not codes.quant or len(codes.quant.scales) == 1:
        return [codes.scale] * codes.size
    scales, run = codes.quant.scales, math.prod(codes.shape[codes.quant.axis + 1 :])
    return [scales[at // run % len(scales)] for at in range(codes.size)]


def dequantized(codes: Tensor) -> Tensor:
    """Each product is exact in float64. Floats stay as they are."""
    if codes.is_float:
        return codes
    zero_point = codes.zero_point
    reals = [(code - zero_point) * scale for code, scale in zip(codes.values, scale_of_each(codes))]
    return Tensor("float32", codes.shape, reals)
