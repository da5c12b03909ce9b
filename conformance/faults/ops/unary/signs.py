"""Faults of ABS, NEG and SIGN."""

import math

from opgold.reference.numbers import saturate, wrap
from opgold.reference.tensor import Tensor
from opgold.reference.unary.signs import absolute, negate

from ...fault import fault, unaffected


@fault("ABS", mistake="The magnitude of the stored code is taken.", fix="Subtract the zero point first.")
def magnitude_of_code(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    return absolute(x.with_values(map(abs, x.values)), out=out)


@fault("ABS", mistake="The distance from the zero point is held in the code's type.", fix="Widen it to 32 bits.")
def narrow_distance(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    return absolute(x.with_values(wrap(code - x.zero_point, x.type) + x.zero_point for code in x.values), out=out)


@fault("ABS", mistake="Equal scales skip the output's zero point and the clamp.", fix="Skip only the multiplier.")
def equal_scales_skip_the_clamp(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.quant or x.scale != out.scale)
    return out.like(x.shape, [abs(code - x.zero_point) + x.zero_point for code in x.values])


@fault("ABS", mistake="Only elements that compare below zero are negated, so -0 stays.", fix="Clear the sign bit.")
def keeps_negative_zero(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(-value if value < 0 else value for value in x.values)


@fault("ABS", mistake="An integer's top bit is cleared, as a float's would be.", fix="Negate negative integers.")
def clears_integer_sign_bit(x: Tensor) -> Tensor:
    unaffected(x.type != "int32")
    return x.with_values(value & 0x7FFFFFFF for value in x.values)


@fault("NEG", mistake="The element is subtracted from zero, so 0 gives 0 and not -0.", fix="Flip the sign bit.")
def subtracts_from_zero(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(0.0 - value for value in x.values)


@fault("NEG", mistake="An integer's bits are inverted, which is one short.", fix="Subtract it from zero.")
def ones_complement(x: Tensor) -> Tensor:
    unaffected(x.is_float or x.quant)
    return x.with_values(~value for value in x.values)


@fault("NEG", mistake="The stored code is negated.", fix="Negate its distance from the zero point, and requantize.")
def negates_the_code(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    return out.like(x.shape, [saturate(-code, out.type) for code in x.values])


@fault("NEG", mistake="Every result is made negative.", fix="Flip the sign bit; do not set it.")
def sets_the_sign_bit(x: Tensor, *, out: Tensor) -> Tensor:
    return negate(x.with_values(abs(value - x.zero_point) + x.zero_point for value in x.values), out=out)


@fault("SIGN", mistake="Zero counts as positive.", fix="Give 0 for zero.")
def zero_is_positive(x: Tensor) -> Tensor:
    return x.with_values(value if math.isnan(value) else -1 if value < 0 else 1 for value in x.values)


@fault("SIGN", mistake="The sign is (x > 0) − (x < 0), which is 0 for NaN.", fix="Pass a NaN through.")
def nan_has_sign_zero(x: Tensor) -> Tensor:
    return x.with_values((value > 0) - (value < 0) for value in x.values)


@fault("SIGN", mistake="The element is clamped to ±1, which suits only integers.", fix="Compare it with zero.")
def clamps_to_one(x: Tensor) -> Tensor:
    return x.with_values(-1 if value < -1 else 1 if value > 1 else value for value in x.values)


@fault("SIGN", mistake="The sign is x / (|x| + ε), which is short of 1 for tiny x.", fix="Compare with zero.")
def divides_by_magnitude(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(value / (abs(value) + 1e-20) for value in x.values)
