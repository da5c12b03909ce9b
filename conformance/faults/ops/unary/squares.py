"""Faults of SQUARE, SQRT and COMPLEX_ABS."""

import math
import struct

from opgold.reference.numbers import f32, saturate
from opgold.reference.tensor import Tensor
from opgold.reference.unary.exponentials import exponential, logarithm
from opgold.reference.unary.squares import root

from ...fault import fault, unaffected

_FLOAT32_MAX = (2 - 2**-23) * 2.0**127


@fault("SQUARE", mistake="The square is a general power, exp(2 log x), and fails on negatives.", fix="Multiply.")
def square_as_power(x: Tensor) -> Tensor:
    return x.with_values(exponential(2 * logarithm(value)) for value in x.values)


@fault("SQUARE", mistake="The square is exp(2 log |x|), which loses bits with the exponent.", fix="Multiply.")
def square_by_logarithm(x: Tensor) -> Tensor:
    return x.with_values(exponential(2 * f32(logarithm(abs(value)))) for value in x.values)


@fault("SQUARE", mistake="A multiplication kernel clamps the square to the finite floats.", fix="Leave the clamp out.")
def square_clamped_to_finite(x: Tensor) -> Tensor:
    return x.with_values(min(value * value, _FLOAT32_MAX) for value in x.values)


@fault("SQRT", mistake="The root is x × rsqrt(x), which is NaN at zero.", fix="Select zero and infinity apart.")
def times_reciprocal_root(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(math.nan if value in (0, math.inf) else root(value) for value in x.values)


@fault("SQRT", mistake="An 8-bit estimate of the root gets one Newton step.", fix="Take a second step.")
def one_newton_step(x: Tensor) -> Tensor:
    def refined(value: float) -> float:
        estimate = struct.unpack("<f", b"\0\x80" + struct.pack("<f", 1 / math.sqrt(value))[2:])[0]
        return float(value * estimate * (1.5 - value * estimate * estimate / 2))

    unaffected(not x.is_float)
    return x.with_values(refined(value) if 0 < value < math.inf else root(value) for value in x.values)


@fault("SQRT", mistake="A negative float is raised to zero first.", fix="Give NaN.")
def negative_root_is_zero(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(0 if value < 0 else root(value) for value in x.values)


@fault("SQRT", mistake="The root of the code is multiplied by the whole input scale.", fix="Use the scale's root.")
def scale_outside_the_root(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    steps = (int(root(code - x.zero_point) * x.scale / out.scale) for code in x.values)
    return out.like(x.shape, [saturate(step + out.zero_point, out.type) for step in steps])


@fault("COMPLEX_ABS", mistake="The parts are squared in their own type, and overflow or vanish.", fix="Use hypot().")
def squares_leave_the_range(x: Tensor, *, out: Tensor) -> Tensor:
    rounded = f32 if out.type == "float32" else float
    return out.like(x.shape, [root(rounded(z.real * z.real + z.imag * z.imag)) for z in x.values])


@fault("COMPLEX_ABS", mistake="The parts are scaled by the larger, so zero gives 0 / 0.", fix="Treat zero apart.")
def divides_by_larger_part(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [math.hypot(z.real, z.imag) or math.nan for z in x.values])


@fault("COMPLEX_ABS", mistake="The result is the squared magnitude, as from std::norm.", fix="Take the root.")
def squared_magnitude(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [z.real * z.real + z.imag * z.imag for z in x.values])
