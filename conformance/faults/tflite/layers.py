"""What TFLite computes for convolutions, pools and FULLY_CONNECTED."""

import math
from collections.abc import Callable
from itertools import cycle, product, zip_longest
from typing import Any

from opgold.reference.activation import activation_range
from opgold.reference.fixed_point import requantize_real
from opgold.reference.neural.weighted_sum import Rescale, finish, in_fixed_point, real_multipliers
from opgold.reference.numbers import wrap
from opgold.reference.reductions.folds import FLOAT32_MAX
from opgold.reference.tensor import Tensor
from opgold.spec.loader import load_spec

from ..fault import ARBITRARY, instead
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
    low, high = activation_range(layer["fused_activation_function"], right)
    # The hybrid kernel clamps in the other order.
    bound = min(high, FLOAT32_MAX) if layer["weights"].is_float else max(low, -FLOAT32_MAX)
    return right.with_values(bound if math.isnan(value) else value for value in right.values)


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


@_layer_instead("FULLY_CONNECTED")
def units_with_minus_8_arbitrary(layer: Layer) -> Tensor:
    right, spoilt = layer.run(), [-8 in row for row in layer["weights"].rows()]
    return right.with_values(ARBITRARY if flag else value for value, flag in zip(right.values, cycle(spoilt)))


@_layer_instead("FULLY_CONNECTED")
def weights_scaled_by_zero(layer: Layer) -> Tensor:
    weights = layer["weights"]
    return layer.run(weights=weights.with_values([0] * weights.size))


@_layer_instead("FULLY_CONNECTED")
def requantized_in_fixed_point(layer: Layer) -> Tensor:
    out: Tensor = layer["out"]
    sums = layer.run(out=Tensor("int64", (), []), fused_activation_function="NONE")
    rescale = in_fixed_point(real_multipliers(layer["input"], layer["weights"], out), wide=False)
    return out.like(sums.shape, finish(sums.values, None, rescale, layer["fused_activation_function"], out))


@_layer_instead("BATCH_MATMUL")
def batch_axes_share_a_stride(layer: Layer) -> Tensor:
    """A batch that reads outside its own scales or sums is arbitrary. The others are right."""
    right = layer.run()
    x, y, batch = ((1,) * (5 - side.rank) + side.shape[:-2] for side in (layer["x"], layer["y"], right))

    def reads_its_own(dims: tuple[int, ...], at: tuple[int, ...]) -> bool:
        own = [index if dim > 1 else 0 for index, dim in zip(at, dims)]
        return sum(own) == (own[0] * dims[1] + own[1]) * dims[2] + own[2]

    def is_right(at: tuple[int, ...]) -> bool:
        has_sums = reads_its_own(y, at) and not (y[0] > 1 and at[0])
        return reads_its_own(x, at) and (has_sums or not layer["asymmetric_quantize_inputs"])

    flags, size = list(map(is_right, product(*map(range, batch)))), math.prod(right.shape[-2:])
    return right.with_values(value if flags[at // size] else ARBITRARY for at, value in enumerate(right.values))
