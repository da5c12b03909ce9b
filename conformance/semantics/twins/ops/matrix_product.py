"""FULLY_CONNECTED and BATCH_MATMUL."""

import numpy as np

from opgold.reference.neural.matrix_product import dense_scaling
from opgold.reference.neural.weighted_sum import real_multipliers

from ..dense import Dense
from ..fixed_point import real_requantizer
from ..registry import require, twin
from ..weighted_sum import Products, float_layer, in_fixed_point, integer_sums, quantized_layer


def _rows_by_rows(depth: int) -> Products:
    return Products(
        depth,
        sums=lambda left, right: np.asarray(left @ right.mT),
        factors=lambda left, right: (left[..., :, None, :], right[..., None, :, :]),
    )


@twin("FULLY_CONNECTED")
def fully_connected(
    x: Dense,
    weights: Dense,
    bias: Dense | None = None,
    *,
    out: Dense,
    fused_activation_function: str,
    keep_num_dims: bool,
    quantized_bias_type: str = "FLOAT32",
) -> Dense:
    units, depth = weights.shape
    rows, products = x.holding(x.array.reshape(-1, depth)), _rows_by_rows(depth)
    if out.is_float:
        result = float_layer(products, rows, weights.dequantized(), bias, fused_activation_function, out)
    else:
        sums = integer_sums(products, rows, weights, bias)
        reals, wide = dense_scaling(x, weights, out, quantized_bias_type)
        require(len(reals) in (1, units))
        rescale = real_requantizer(reals) if wide is None else in_fixed_point(reals, sums, wide=wide)
        result = quantized_layer(sums, rescale, fused_activation_function, out)
    return out.holding(result.array.reshape(*x.shape[:-1], units)) if keep_num_dims else result


@twin("BATCH_MATMUL")
def batch_matmul(x: Dense, y: Dense, *, out: Dense, adj_x: bool, adj_y: bool) -> Dense:
    y = y.dequantized() if x.is_float else y
    left, right = x.holding(x.array.mT) if adj_x else x, y if adj_y else y.holding(y.array.mT)
    products = _rows_by_rows(left.shape[-1])
    if out.is_float:
        return float_layer(products, left, right, None, "NONE", out)
    sums = integer_sums(products, left, right)
    if out.type == "int32":
        return out.holding(sums)
    rescale = in_fixed_point(real_multipliers(x, y, out, float32_product=True), sums, wide=x.type == "int16")
    return quantized_layer(sums, rescale, "NONE", out)
