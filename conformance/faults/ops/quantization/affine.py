"""Faults of QUANTIZE and DEQUANTIZE."""

import math
from collections.abc import Callable
from dataclasses import replace

from opgold.reference.numbers import f32, limits, round_away, saturate, wrap
from opgold.reference.quantization.affine import dequantize, encode, nearest_step, per_element, quantize
from opgold.reference.tensor import Quant, Tensor

from ...fault import fault, unaffected


@fault("QUANTIZE", mistake="A float's fraction of a step is dropped.", fix="Round to the nearest code.")
def float_truncated(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return encode(x, out, lambda real, scale: math.trunc(real / scale))


@fault("QUANTIZE", mistake="A half is added before a cast, which negatives round up.", fix="Round to the nearest.")
def half_added_then_cast(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return encode(x, out, lambda real, scale: math.trunc(real / scale + 0.5))


@fault("QUANTIZE", mistake="Halves go to the even step.", fix="Send them away from zero.", profile="exact")
def halves_to_even(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return encode(x, out, lambda real, scale: round(f32(real / scale)))


@fault("QUANTIZE", mistake="Negative halves go up.", fix="Round before adding the zero point.", profile="exact")
def halves_up(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return encode(x, out, lambda real, scale: math.floor(f32(real / scale) + 0.5))


@fault(
    "QUANTIZE",
    mistake="A half is added in float32, which carries the float just below 0.5 up to 1.",
    fix="Use round(), or add the float just below a half.",
    profile="exact",
)
def half_added_in_float32(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return encode(x, out, lambda real, scale: math.trunc(f32(f32(real / scale) + math.copysign(0.5, real))))


@fault("QUANTIZE", mistake="Steps are cut to 16 bits before they are clamped.", fix="Clamp first, as floats.")
def steps_cut_to_16_bits(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    pairs = zip(x.values, per_element(out.quant, x.shape))
    codes = (wrap(nearest_step(real, scale), "int16") + zero_point for real, (scale, zero_point) in pairs)
    return out.like(x.shape, [saturate(code, out.type) for code in codes])


@fault("QUANTIZE", mistake="Steps are clamped to the type before the zero point is added.", fix="Clamp last.")
def clamped_before_zero_point(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float or out.type.startswith("u"))
    return encode(x, out, lambda real, scale: saturate(nearest_step(real, scale), out.type))


@fault(
    "QUANTIZE",
    mistake="Between int8 and uint8 of one scale, the top bit is flipped whatever the zero points are.",
    fix="Take that short cut only where they differ by 128.",
)
def flips_top_bit_too_readily(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected({x.type, out.type} != {"int8", "uint8"} or x.scale != out.scale)
    return out.like(x.shape, [code - limits(x.type)[0] + limits(out.type)[0] for code in x.values])


@fault("QUANTIZE", mistake="A multiplier of 1 or more loses its left shift.", fix="Apply shifts of both signs.")
def left_shift_lost(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.is_float or x.scale <= out.scale)
    mantissa, _ = math.frexp(x.scale / out.scale)
    steps = (round_away((code - x.zero_point) * mantissa) for code in x.values)
    return out.like(x.shape, [saturate(step + out.zero_point, out.type) for step in steps])


@fault("DEQUANTIZE", mistake="The zero point is subtracted in the code's own type.", fix="Widen the code first.")
def narrow_difference(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type not in ("int8", "uint8"))
    pairs = zip(x.values, per_element(x.quant, x.shape))
    return out.like(x.shape, [scale * wrap(code - zero_point, "int8") for code, (scale, zero_point) in pairs])


@fault("DEQUANTIZE", mistake="A 4-bit code is read with the other signedness.", fix="Extend the sign of int4 only.")
def nibble_signedness(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type not in ("int4", "uint4"))
    other = "uint4" if x.type == "int4" else "int4"
    return dequantize(x.with_values(wrap(code, other) for code in x.values), out=out)


@fault("DEQUANTIZE", mistake="A byte's high nibble is read first.", fix="The low nibble holds the earlier element.")
def nibbles_swapped(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type not in ("int4", "uint4"))
    padded = [*x.values, 0]
    return dequantize(x.with_values(padded[place ^ 1] for place in range(x.size)), out=out)


@fault("DEQUANTIZE", mistake="A float16 is widened by shifting bits, so subnormals are lost.", fix="Normalize them.")
def float16_subnormals_lost(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return out.like(x.shape, [value * 0 if abs(value) < 2**-14 else value for value in x.values])


def _with_channels(change: Callable[[Quant], Quant], x: Tensor, out: Tensor) -> Tensor:
    """Either op, with its per-channel quantization changed."""
    coded = out if x.is_float else x
    unaffected(not coded.quant or len(coded.quant.scales) == 1)
    assert coded.quant is not None
    changed = replace(coded, quant=change(coded.quant))
    return quantize(x, out=changed) if x.is_float else dequantize(changed, out=out)


@fault("QUANTIZE", "DEQUANTIZE", mistake="Every channel gets the first zero point.", fix="Index zero points too.")
def one_zero_point_for_all(x: Tensor, *, out: Tensor) -> Tensor:
    return _with_channels(lambda quant: replace(quant, zero_points=quant.zero_points[:1] * len(quant.scales)), x, out)


@fault("QUANTIZE", "DEQUANTIZE", mistake="Channels are taken to be innermost.", fix="Read quantized_dimension.")
def channels_taken_as_last(x: Tensor, *, out: Tensor) -> Tensor:
    quant = x.quant or out.quant
    count = len(quant.scales) if quant else 1
    result = _with_channels(lambda own: replace(own, axis=1), x.like([x.size // count, count], x.values), out)
    return out.like(x.shape, result.values)


@fault("QUANTIZE", "DEQUANTIZE", mistake="Channels are taken to be outermost.", fix="Read quantized_dimension.")
def channels_taken_as_first(x: Tensor, *, out: Tensor) -> Tensor:
    quant = x.quant or out.quant
    count = len(quant.scales) if quant else 1
    result = _with_channels(lambda own: replace(own, axis=0), x.like([count, x.size // count], x.values), out)
    return out.like(x.shape, result.values)
