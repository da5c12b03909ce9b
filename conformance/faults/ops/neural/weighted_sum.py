"""Mistakes in accumulating products, and on the way from the accumulator to the output."""

from dataclasses import replace

from opgold.reference.activation import REAL_RANGES, activate
from opgold.reference.neural.weighted_sum import finish, in_fixed_point, real_multipliers
from opgold.reference.numbers import round_away, saturate, wrap
from opgold.reference.tensor import Quant, Tensor

from ...fault import unaffected
from .layer import CONVOLUTIONS, TRANSPOSED, Layer, layer_fault

BIASED = (*CONVOLUTIONS, *TRANSPOSED, "FULLY_CONNECTED")
QUANTIZED = ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED")
WITH_INT4 = ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED")


def _accumulators(layer: Layer) -> Tensor:
    return layer.run(out=Tensor("int64", (), []), fused_activation_function="NONE")


def _multipliers(layer: Layer) -> list[float]:
    return real_multipliers(layer["input"], layer["weights"], layer["out"])


def _requantized(layer: Layer, sums: Tensor, multipliers: list[float], bias: Tensor | None = None) -> Tensor:
    out: Tensor = layer["out"]
    rescale = in_fixed_point(multipliers, wide=False)
    return out.like(sums.shape, finish(sums.values, bias, rescale, layer["fused_activation_function"], out))


@layer_fault(
    "CONV_2D",
    "FULLY_CONNECTED",
    mistake="Neighbouring int8 products are added in 16 bits, with saturation, as by x86's pmaddubsw.",
    fix="Widen both factors to 16 bits first, or use a dot-product instruction with a 32-bit sum.",
)
def pairs_of_products_saturate(layer: Layer) -> Tensor:
    x, weights = layer["input"], layer["weights"]
    depth = weights.shape[-1]
    unaffected(x.type != "int8" or weights.type != "int8" or weights.zero_point)
    right = _accumulators(layer)
    unaffected(weights.size != weights.shape[0] * depth or right.size * depth != x.size * weights.shape[0])
    # The instruction takes its input unsigned, so 128 is added to it and taken out of the sum again.
    rows = x.like([x.size // depth, depth], [code + 128 for code in x.values]).rows()

    def lost(row: list[int], kernel: list[int]) -> int:
        pairs = (row[at] * kernel[at] + row[at + 1] * kernel[at + 1] for at in range(0, depth - 1, 2))
        return sum(pair - saturate(pair, "int16") for pair in pairs)

    losses = [lost(row, kernel) for row in rows for kernel in weights.rows()]
    return _requantized(layer, right.with_values(map(int.__sub__, right.values, losses)), _multipliers(layer))


@layer_fault(
    *QUANTIZED,
    mistake="8-bit products are accumulated in 16 bits.",
    fix="Accumulate in 32 bits.",
)
def accumulator_of_16_bits(layer: Layer) -> Tensor:
    unaffected(layer["input"].type not in ("int8", "uint8"))
    sums = _accumulators(Layer(layer.op, layer.operands | {"bias": None}, layer.options))
    wrapped = sums.with_values(wrap(value, "int16") for value in sums.values)
    unaffected(wrapped == sums)
    return _requantized(layer, wrapped, _multipliers(layer), layer["bias"])


@layer_fault(
    *QUANTIZED,
    mistake="int16 products are accumulated in 32 bits, where the op asks for 64.",
    fix="Accumulate in 64 bits unless quantized_bias_type is INT32.",
    large=True,
)
def accumulator_of_32_bits(layer: Layer) -> Tensor:
    unaffected(layer["input"].type != "int16" or layer.options.get("quantized_bias_type") == "INT32")
    sums = _accumulators(Layer(layer.op, layer.operands | {"bias": None}, layer.options))
    wrapped = sums.with_values(wrap(value, "int32") for value in sums.values)
    unaffected(wrapped == sums)
    return _requantized(layer, wrapped, _multipliers(layer), layer["bias"])


@layer_fault(*QUANTIZED, mistake="An int64 bias is cut to 32 bits.", fix="Keep all 64 bits of the bias.")
def bias_cut_to_32_bits(layer: Layer) -> Tensor:
    bias = layer["bias"]
    unaffected(not bias or bias.type != "int64")
    return layer.run(bias=bias.with_values(wrap(value, "int32") for value in bias.values))


@layer_fault(
    *QUANTIZED,
    mistake="A multiplier of 1 or more loses its left shift.",
    fix="Shift the accumulator left by a positive exponent before the multiplication.",
)
def left_shift_dropped(layer: Layer) -> Tensor:
    unaffected(not layer["out"].quant or max(_multipliers(layer)) < 1)
    fractions = [real / 2 ** int(real).bit_length() for real in _multipliers(layer)]
    return _requantized(layer, _accumulators(layer), fractions)


@layer_fault(
    *QUANTIZED,
    mistake="Channels past the last multiple of four take the scale of the channel before them.",
    fix="Advance the per-channel multipliers in the loop's tail too.",
)
def tail_channels_reuse_a_scale(layer: Layer) -> Tensor:
    weights = layer["weights"]
    count = len(weights.quant.scales) if weights.quant else 0
    unaffected(count < 4 or count % 4 == 0)
    scales = tuple(weights.quant.scales[min(channel, count // 4 * 4 - 1)] for channel in range(count))
    return layer.run(weights=replace(weights, quant=Quant(scales, weights.quant.zero_points, weights.quant.axis)))


@layer_fault(
    *WITH_INT4,
    mistake="Each byte of int4 weights is read high half first.",
    fix="The first element is in the low four bits.",
)
def int4_halves_swapped(layer: Layer) -> Tensor:
    weights = layer["weights"]
    unaffected(weights.type != "int4")
    padded = [*weights.values, 0]
    return layer.run(weights=weights.with_values(padded[at ^ 1] for at in range(weights.size)))


@layer_fault(*WITH_INT4, mistake="int4 weights are unpacked without their sign.", fix="Extend bit 3.")
def int4_unsigned(layer: Layer) -> Tensor:
    weights = layer["weights"]
    unaffected(weights.type != "int4")
    return layer.run(weights=weights.with_values(code % 16 for code in weights.values))


@layer_fault(*BIASED, mistake="The activation is applied before the bias is added.", fix="Clamp last.")
def activation_before_bias(layer: Layer) -> Tensor:
    bias = layer["bias"]
    unaffected(not bias or not bias.is_float or layer["fused_activation_function"] == "NONE")
    clamped = layer.run(bias=None)
    return clamped.with_values(value + bias.values[at % bias.size] for at, value in enumerate(clamped.values))


@layer_fault(
    *QUANTIZED,
    "AVERAGE_POOL_2D",
    "MAX_POOL_2D",
    mistake="The activation's bounds are quantized without the output's zero point.",
    fix="A bound is zero point + round(real / scale), kept within the type.",
)
def activation_bounds_lack_zero_point(layer: Layer) -> Tensor:
    out, activation = layer["out"], layer["fused_activation_function"]
    unaffected(activation == "NONE" or not out.zero_point)
    unclamped = layer.run(fused_activation_function="NONE")
    return unclamped.with_values(activate(unclamped.values, activation, replace(out, quant=Quant((out.scale,), (0,)))))


@layer_fault(
    *QUANTIZED,
    "AVERAGE_POOL_2D",
    "MAX_POOL_2D",
    mistake="A quantized activation has no upper bound: the type's range is taken to end where RELU6 does.",
    fix="Clamp at zero point + round(bound / scale) too.",
)
def activation_has_no_upper_bound(layer: Layer) -> Tensor:
    out, activation = layer["out"], layer["fused_activation_function"]
    unaffected(activation in ("NONE", "RELU") or not out.quant)
    least = out.zero_point + round_away(REAL_RANGES[activation][0] / out.scale)
    unclamped = layer.run(fused_activation_function="NONE")
    return unclamped.with_values(max(value, least) for value in unclamped.values)
