"""Mistakes in DIV, FLOOR_DIV and FLOOR_MOD."""

import math
import operator

from opgold.reference.binary.div import div, divide
from opgold.reference.binary.floor_div_mod import floor_div, floor_mod
from opgold.reference.binary.steps import centred, finished, rescaled
from opgold.reference.numbers import divide_towards_zero, f32, wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


@fault("DIV", mistake="Integer quotients are rounded down.", fix="Round towards zero; FLOOR_DIV rounds down.")
def integer_quotient_floored(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    unaffected(out.type != "int32")
    return finished(elementwise(operator.floordiv, out, x, y), fused_activation_function)


@fault(
    "DIV",
    mistake="Codes are divided as integers, and the whole quotient is then rescaled.",
    fix="Keep the quotient's fraction: shift the dividend left first.",
)
def codes_divided_as_integers(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    unaffected(not out.quant)
    whole = elementwise(divide_towards_zero, out, centred(x), centred(y))
    return finished(rescaled(whole, x.scale / y.scale / out.scale), fused_activation_function)


@fault(
    "DIV",
    mistake="A negative quantized divisor loses its sign in the reciprocal.",
    fix="Negate the dividend along with the divisor.",
)
def divisor_sign_lost(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    unaffected(not out.quant)
    y = y.with_values(y.zero_point + abs(code - y.zero_point) for code in y.values)
    return div(x, y, fused_activation_function=fused_activation_function, out=out)


@fault(
    "DIV",
    mistake="Floats are multiplied by a reciprocal estimate that is good to 16 bits.",
    fix="Divide, or refine the estimate with another Newton step.",
)
def reciprocal_estimate(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    unaffected(not out.is_float)

    def estimate(divisor: float) -> float:
        fraction, exponent = math.frexp(divide(1, divisor))
        return math.ldexp(round(fraction * 2**16), exponent - 16) if math.isfinite(fraction) else fraction

    return finished(elementwise(lambda a, b: a * estimate(b), out, x, y), fused_activation_function)


@fault("FLOOR_DIV", mistake="The quotient is rounded towards zero.", fix="Round down: −7 by 2 is −4.")
def quotient_truncated(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise((lambda a, b: math.modf(a / b)[1]) if out.is_float else divide_towards_zero, out, x, y)


@fault(
    "FLOOR_DIV",
    mistake="Every negative quotient is lowered by one, exact ones too.",
    fix="Lower it only when there is a remainder.",
)
def exact_quotient_lowered(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    lowered = elementwise(lambda a, b: a * b < 0 and a % b == 0, out, x, y)
    return elementwise(operator.sub, out, floor_div(x, y, out=out), lowered)


@fault(
    "FLOOR_DIV",
    mistake="Only a negative dividend is rounded down.",
    fix="Compare the signs of both operands: 7 by −2 is −4.",
)
def negative_divisor_overlooked(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.is_float)
    return elementwise(lambda a, b: a // b if a < 0 else divide_towards_zero(a, b), out, x, y)


@fault("FLOOR_DIV", mistake="A float quotient is floored by way of int32.", fix="Floor it as a float.")
def floored_through_int32(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.is_float)
    right = floor_div(x, y, out=out)
    return right.with_values(value if abs(value) < 2**31 else -(2.0**31) for value in right.values)


@fault("FLOOR_MOD", mistake="The remainder has the dividend's sign, as in C.", fix="Add the divisor when signs differ.")
def sign_of_dividend(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(math.fmod if out.is_float else _c_remainder, out, x, y)


@fault("FLOOR_MOD", mistake="The remainder is never negative.", fix="Give it the divisor's sign: 7 mod −2 is −1.")
def remainder_never_negative(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return floor_mod(x, y.with_values(map(abs, y.values)), out=out)


@fault(
    "FLOOR_MOD",
    mistake="The divisor is added whenever the signs differ, to a remainder of 0 too.",
    fix="Leave a remainder of 0 alone.",
)
def zero_remainder_adjusted(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda a, b: b if a * b < 0 and a % b == 0 else a % b, out, x, y)


@fault(
    "FLOOR_MOD",
    mistake="(x % y + y) % y overflows for a large divisor.",
    fix="Add the divisor only when the remainder's sign differs from its own.",
)
def added_divisor_overflows(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type not in ("int32", "int64"))
    return elementwise(lambda a, b: _c_remainder(wrap(_c_remainder(a, b) + b, out.type), b), out, x, y)


@fault(
    "FLOOR_MOD",
    mistake="x − floor(x / y) · y in float32 loses the remainder of a large quotient.",
    fix="Start from fmod(), which is exact.",
)
def remainder_from_rounded_quotient(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.is_float)
    return elementwise(lambda a, b: a - f32(math.floor(f32(a / b)) * b), out, x, y)


def _c_remainder(dividend: int, divisor: int) -> int:
    return dividend - divide_towards_zero(dividend, divisor) * divisor
