"""Mistakes particular to FULLY_CONNECTED and BATCH_MATMUL."""

import math

from opgold.reference.neural.matrix_product import transposed
from opgold.reference.neural.weighted_sum import finish, in_fixed_point, real_multipliers
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import broadcast_shape, take_along

from ...fault import unaffected
from .layer import Layer, layer_fault


@layer_fault("FULLY_CONNECTED", mistake="The weights are read as [depth, unit].", fix="They are [unit, depth].")
def weights_transposed(layer: Layer) -> Tensor:
    weights = layer["weights"]
    return layer.run(weights=transposed(weights.like(weights.shape[::-1], weights.values)))


@layer_fault(
    "FULLY_CONNECTED",
    mistake="The number of rows is the input's first dim.",
    fix="It is the input's size divided by the weights' last dim.",
)
def rows_from_the_first_dim(layer: Layer) -> Tensor:
    x, depth = layer["input"], layer["weights"].shape[1]
    unaffected(x.rank == 0 or x.shape[0] * depth >= x.size)
    return layer.run(input=x.like([x.shape[0], depth], x.values[: x.shape[0] * depth]), keep_num_dims=False)


@layer_fault(
    "FULLY_CONNECTED",
    mistake="The accumulator is requantized with two roundings, as in TFLite's convolutions.",
    fix="For TFLite's bits, round accumulator × multiplier once, in float64, halves away from zero. TFLite Micro"
    " rounds twice: to match it, check with --rounding micro.",
    profile="exact",
)
def rounds_twice_like_a_convolution(layer: Layer) -> Tensor:
    x, weights, out = layer["input"], layer["weights"], layer["out"]
    unaffected(not out.quant or weights.type == "int16")
    sums = layer.run(out=Tensor("int64", (), []), fused_activation_function="NONE")
    reals = real_multipliers(x, weights, out, float32_product=len(weights.quant.scales) == 1)
    rescale = in_fixed_point(reals, wide=x.type == "int16" and layer["quantized_bias_type"] != "INT32")
    values = finish(sums.values, None, rescale, layer["fused_activation_function"], out)
    return Tensor(out.type, sums.shape, values, out.quant)


@layer_fault("BATCH_MATMUL", mistake="adj_x changes x's shape without moving its elements.", fix="Transpose them.")
def adjoint_only_reshapes(layer: Layer) -> Tensor:
    x = layer["x"]
    unaffected(not layer["adj_x"])
    return layer.run(x=x.like([*x.shape[:-2], x.shape[-1], x.shape[-2]], x.values), adj_x=False)


@layer_fault(
    "BATCH_MATMUL",
    mistake="A batch's matrix is found by the batch's flat index modulo the operand's number of matrices.",
    fix="Broadcast each batch axis by itself: its stride is 0 where the operand's dim is 1.",
)
def batches_cycle(layer: Layer) -> Tensor:
    batch = broadcast_shape(layer["x"].shape[:-2], layer["y"].shape[:-2])
    unaffected(len(batch) < 2)

    def cycled(side: Tensor) -> Tensor:
        count = math.prod(side.shape[:-2])
        stack = side.like([count, *side.shape[-2:]], side.values)
        picked = take_along(stack, 0, [index % count for index in range(math.prod(batch))])
        return side.like([*batch, *side.shape[-2:]], picked.values)

    return layer.run(x=cycled(layer["x"]), y=cycled(layer["y"]))


@layer_fault(
    "BATCH_MATMUL",
    mistake="y is packed once, as a single matrix, and serves every batch.",
    fix="Pack each of its matrices.",
)
def first_matrix_of_y_serves_all(layer: Layer) -> Tensor:
    y = layer["y"]
    count = math.prod(y.shape[:-2])
    unaffected(count < 2)
    return layer.run(y=y.with_values(y.values[: y.size // count] * count))


@layer_fault(
    "BATCH_MATMUL",
    mistake="Zero points are taken out by row and column sums, without the term depth × both zero points.",
    fix="Σ(x - a)(y - b) = Σxy - bΣx - aΣy + depth × a × b.",
)
def zero_point_product_missing(layer: Layer) -> Tensor:
    x, y = layer["x"], layer["y"]
    term = x.zero_point * y.zero_point * x.shape[-2 if layer["adj_x"] else -1]
    unaffected(not term)
    sums = layer.run(out=Tensor("int32", (), []))
    return _requantized(layer, sums.with_values(value - term for value in sums.values))


@layer_fault("BATCH_MATMUL", mistake="int16 products are accumulated in 32 bits.", fix="Accumulate in 64 bits.")
def accumulator_of_32_bits(layer: Layer) -> Tensor:
    unaffected(layer["x"].type != "int16")
    sums = layer.run(out=Tensor("int32", (), []))
    return _requantized(layer, sums.with_values(wrap(value, "int32") for value in sums.values))


def _requantized(layer: Layer, sums: Tensor) -> Tensor:
    out: Tensor = layer["out"]
    rescale = in_fixed_point(real_multipliers(layer["x"], layer["y"], out), wide=out.type == "int16")
    return out.like(sums.shape, finish(sums.values, None, rescale, "NONE", out))
