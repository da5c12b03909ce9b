"""Mistakes in POW."""

import math

from opgold.reference.binary.pow import power, real_power
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


@fault(
    "POW",
    mistake="exp(y · log x) makes every power of a negative base NaN.",
    fix="For a whole exponent, use |x| and restore the sign if the exponent is odd.",
)
def negative_base_gives_nan(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.is_float)
    return elementwise(lambda base, exponent: math.nan if base < 0 else real_power(base, exponent), out, x, y)


@fault("POW", mistake="The base's sign is dropped.", fix="An odd power of a negative base is negative.")
def base_sign_dropped(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return power(x.with_values(map(abs, x.values)), y, out=out)


@fault("POW", mistake="A base of 0 always gives 0.", fix="Anything to the power of 0 is 1.")
def zero_to_the_zero(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda base, right: right if base else base, out, x, power(x, y, out=out))


@fault(
    "POW",
    mistake="A single exponent is cut to a whole number, for repeated multiplication.",
    fix="Take that path only when the exponent is whole.",
)
def single_exponent_truncated(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(y.size != 1 or not out.is_float or y.item < 1)
    return power(x, y.with_values([y.item // 1]), out=out)


@fault(
    "POW",
    mistake="Repeated multiplication ignores the sign of a whole exponent.",
    fix="Take the reciprocal for a negative exponent.",
)
def negative_whole_exponent(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return power(x, y.with_values(value if value % 1 else abs(value) for value in y.values), out=out)
