"""What TFLite computes for convolutions, pools and FULLY_CONNECTED."""

import math
from collections.abc import Callable
from itertools import cycle, zip_longest
from typing import Any

from opgold.reference.activation import activation_range
from opgold.reference.fixed_point import requantize_real
from opgold.reference.neural.weighted_sum import Rescale, finish, in_fixed_point, real_multipliers
from opgold.reference.numbers import wrap
from opgold.reference.reductions.folds import FLOAT32_MAX
from opgold.reference.tensor import Tensor
from opgold.spec.loader import load_spec

from ..fault import instead
from ..ops.neural.layer import CONVOLUTIONS, POOLS, TRANSPOSED, Layer, Mistake


def _layer_instead(*ops: str) -> Callable[[Mistake], Mistake]:
    """As `instead`, for a function of a Layer."""

    def register_for(op: str, mistake: Mistake) -> None:
        def kernel(*operands: Tensor | None, **options: Any) -> Tensor:
            return mistake(Layer(op, dict(zip_longest(load_spec(op).inputs, operands)), options))

        kernel.__name__ = mistake.__name__
        instead(op)(kernel)

    def register(mistake: Mistake) -> Mistake:
        for op in ops:
            register_for(op, mistake)
        return mistake

    return register


@_layer_instead(*CONVOLUTIONS, *TRANSPOSED, *POOLS, "FULLY_CONNECTED")
def clamped_to_finite(layer: Layer) -> Tensor:
    right = layer.run()
    return right.with_values(min(max(value, -FLOAT32_MAX), FLOAT32_MAX) for value in right.values)


@_layer_instead("CONV_3D", "DEPTHWISE_CONV_2D")
def nan_becomes_the_upper_bound(layer: Layer) -> Tensor:
    right = layer.run()
    _, high = activation_range(layer["fused_activation_function"], right)
    return right.with_values(min(high, FLOAT32_MAX) if math.isnan(value) else value for value in right.values)


@_layer_instead("CONV_2D", "FULLY_CONNECTED", "TRANSPOSE_CONV")
def summed_in_32_bits(layer: Layer) -> Tensor:
    x, weights = layer["input"], layer["weights"]
    out: Tensor = layer["out"]
    sums = layer.run(out=Tensor("int64", (), []), fused_activation_function="NONE")
    wrapped = [wrap(value, "int32") for value in sums.values]
    return out.like(
        sums.shape, finish(wrapped, None, _rescale(layer.op, x, weights, out), layer["fused_activation_function"], out)
    )


def _rescale(op: str, x: Tensor, weights: Tensor, out: Tensor) -> Rescale:
    if op == "FULLY_CONNECTED":
        return lambda sums: list(map(requantize_real, sums, cycle(real_multipliers(x, weights, out))))
    return in_fixed_point(real_multipliers(x, weights, out, float32_product=x.type == "uint8"), wide=False)


@_layer_instead("FULLY_CONNECTED")
def bias_read_by_halves(layer: Layer) -> Tensor:
    bias = layer["bias"]
    halves = [wrap(value >> shift, "int32") for value in bias.values for shift in (0, 32)]
    return layer.run(bias=bias.with_values(halves[: bias.size]))
