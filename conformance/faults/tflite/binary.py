"""What TFLite computes for the arithmetic ops."""

from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from opgold.reference.activation import activate
from opgold.reference.binary.add_sub import add, sub
from opgold.reference.binary.div import div
from opgold.reference.binary.mul import mul
from opgold.reference.binary.pow import power
from opgold.reference.binary.prelu import prelu
from opgold.reference.binary.steps import centred, finished
from opgold.reference.fixed_functions import reciprocal
from opgold.reference.fixed_point import high_product, multiplier_of
from opgold.reference.numbers import f32, saturate, wrap
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ..fault import instead, unaffected
from .float32_multiplier import with_float32_ratio
from .undefined_arithmetic import requantize_wrapping, shift_right_unchecked


def _finite(value: float, kind: str) -> float:
    """A NaN stays."""
    largest = float(np.finfo(kind).max)
    return min(max(value, -largest), largest)


def _clamped(result: Tensor) -> Tensor:
    return result.with_values(_finite(value, result.type) for value in result.values)


def _add_clamped(name: str, kernel: Kernel) -> None:
    @instead(name)
    def clamped_to_finite(x: Tensor, y: Tensor, **offered: Any) -> Tensor:
        return _clamped(*call(kernel, [x, y], offered))


_add_clamped("ADD", add)
_add_clamped("DIV", div)
_add_clamped("MUL", mul)
_add_clamped("SUB", sub)


@instead("ADD_N")
def partial_sums_clamped(*terms: Tensor) -> Tensor:
    def total(*column: float) -> float:
        return reduce(lambda so_far, term: _finite(f32(so_far + term), "float32"), column)

    return elementwise(total, terms[0], *terms)


@instead("POW")
def whole_power_clamped(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    """The first power is a copy, which nothing clamps."""
    exponent = round(y.item)
    result = power(x, y.with_values([exponent]), out=out)
    return _clamped(result) if exponent > 1 else result


def _wrapped_at_16_bits(codes: Tensor, activation: str, out: Tensor) -> Tensor:
    return out.like(codes.shape, activate((wrap(code, "int16") for code in codes.values), activation, out))


@instead("ADD")
def sum_wraps_at_16_bits(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    codes = add(x, y, fused_activation_function="NONE", pot_scale_int16=False, out=replace(out, type="int32"))
    return _wrapped_at_16_bits(codes, fused_activation_function, out)


def _product_in_steps(x: Tensor, y: Tensor, out: Tensor) -> Tensor:
    multiplier = multiplier_of(x.scale * y.scale / out.scale)
    return elementwise(lambda a, b: requantize_wrapping(a * b, multiplier), out, centred(x), centred(y))


@instead("MUL")
def left_shift_wraps(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    return finished(_product_in_steps(x, y, out), fused_activation_function)


@instead("MUL")
def zero_point_wraps_at_16_bits(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    product = _product_in_steps(x, y, out)
    codes = product.with_values(saturate(steps, "int16") + out.zero_point for steps in product.values)
    return _wrapped_at_16_bits(codes, fused_activation_function, out)


@instead("MUL")
def product_wraps_at_16_bits(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    """Only the uint8 loop that holds one operand fixed does not saturate the product first."""
    unaffected(x.type != "uint8" or x.shape == y.shape)
    product = _product_in_steps(x, y, out)
    codes = product.with_values(steps + out.zero_point for steps in product.values)
    return _wrapped_at_16_bits(codes, fused_activation_function, out)


@instead("MUL")
def product_by_float32_multiplier(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    x = with_float32_ratio(x, times=y.scale, over=out.scale)
    return mul(x, y, fused_activation_function=fused_activation_function, out=out)


@instead("DIV")
def quotient_by_float32_multiplier(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    x = with_float32_ratio(x, over=y.scale * out.scale)
    return div(x, y, fused_activation_function=fused_activation_function, out=out)


@instead("DIV")
def shift_count_wraps(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    mantissa, shift = multiplier_of(x.scale / (y.scale * out.scale))

    def steps(dividend: int, divisor: int) -> int:
        dividend = dividend if divisor > 0 else -dividend
        fraction, exponent = reciprocal(abs(divisor))
        spare_bits = 31 - max(dividend, ~dividend).bit_length()
        unshifted = high_product(high_product(dividend << spare_bits, fraction), mantissa)
        return shift_right_unchecked(unshifted, exponent + spare_bits - shift)

    return finished(elementwise(steps, out, centred(x), centred(y)), fused_activation_function)


@instead("DIV")
def shift_count_wraps_in_float32(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    """A shift that is too short brings the multiplier's last bits into view."""
    x = with_float32_ratio(x, over=y.scale * out.scale)
    return shift_count_wraps(x, y, fused_activation_function=fused_activation_function, out=out)


@instead("PRELU")
def multipliers_in_float32(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    kept, sloped = (
        prelu(with_float32_ratio(x, times=scale, over=out.scale), alpha, out=out) for scale in (1, alpha.scale)
    )
    return elementwise(lambda steps, a, b: a if steps >= 0 else b, out, centred(x), kept, sloped)
