"""FULLY_CONNECTED and BATCH_MATMUL."""

import math
from itertools import cycle
from typing import Any

from ..fixed_point import is_micro, requantize_real
from ..registry import op
from ..tensor import Tensor
from ..walk import broadcast_shape, broadcast_to, permute
from .weighted_sum import Rescale, centred, dots, factors_for, finish, in_fixed_point, real_multipliers


@op("FULLY_CONNECTED")
def fully_connected(
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    out: Tensor,
    fused_activation_function: str,
    keep_num_dims: bool,
    quantized_bias_type: str = "FLOAT32",
) -> Tensor:
    """The weights are [unit, depth]. x is cut into rows of that depth, whatever its shape."""
    units, depth = weights.shape
    rows = x.like([x.size // depth, depth], centred(x).values).rows()
    sums = dots(rows, factors_for(x, weights).rows())
    shape = [*x.shape[:-1], units] if keep_num_dims else [len(rows), units]
    rescale = _rescale_of(*dense_scaling(x, weights, out, quantized_bias_type))
    return out.like(shape, finish(sums, bias, rescale, fused_activation_function, out))


def dense_scaling(x: Tensor, weights: Tensor, out: Tensor, bias_type: str) -> tuple[list[float], bool | None]:
    """The multipliers, and whether fixed point applies them to 64 bits.

    None where they are applied in float64, as TFLite's reference kernel does unless the weights have 16 bits.
    """
    if weights.type != "int16" and not is_micro():
        return real_multipliers(x, weights, out), None
    per_tensor = not weights.quant or len(weights.quant.scales) == 1
    wide = weights.type == "int16" or (x.type == "int16" and bias_type != "INT32")
    return real_multipliers(x, weights, out, float32_product=per_tensor and not is_micro()), wide


def _rescale_of(reals: list[float], wide: bool | None) -> Rescale:
    if wide is None:
        return lambda sums: list(map(requantize_real, sums, cycle(reals)))
    return lambda sums: in_fixed_point(reals, wide=wide)(sums)


@op("BATCH_MATMUL")
def batch_matmul(x: Tensor, y: Tensor, *, out: Tensor, adj_x: bool, adj_y: bool) -> Tensor:
    """Multiplies the matrices in the last two axes, each transposed first if it is `adj`. The other axes broadcast."""
    batch = broadcast_shape(x.shape[:-2], y.shape[:-2])
    left, right = centred(x), factors_for(x, y)
    left, right = transposed(left) if adj_x else left, right if adj_y else transposed(right)
    rows, columns = (broadcast_to(side, batch + side.shape[-2:]).rows() for side in (left, right))
    height, width = left.shape[-2], right.shape[-2]
    sums: list[Any] = []
    for index in range(math.prod(batch)):
        sums += dots(rows[index * height : (index + 1) * height], columns[index * width : (index + 1) * width])
    if out.type != "int32":
        rescale = in_fixed_point(real_multipliers(x, y, out, float32_product=True), wide=x.type == "int16")
        sums = finish(sums, None, rescale, "NONE", out)
    return out.like([*batch, height, width], sums)


def transposed(x: Tensor) -> Tensor:
    return permute(x, [*range(x.rank - 2), x.rank - 1, x.rank - 2])
