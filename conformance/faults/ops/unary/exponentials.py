"""Faults of EXP and LOG."""

import math
from collections.abc import Callable

from opgold.reference.lookup_table import SEGMENT_BITS, look_up
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.unary.exponentials import exp, exponential, log, log_table, logarithm

from ...fault import fault, unaffected

_LN2 = math.log(2)


@fault("EXP", mistake="The operand is clamped to ±80, short of float32's range.", fix="Cover -104 to 88.73.")
def operand_clamped_early(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(
        math.exp(min(max(value, -80), 80)) if abs(value) < 88 else exponential(value) for value in x.values
    )


@fault("EXP", mistake="The power of two is built in the exponent field, which wraps.", fix="Give 0 below -104.")
def exponent_field_wraps(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(-exponential(value + 256 * _LN2) if value < -89 else exponential(value) for value in x.values)


@fault("EXP", mistake="The polynomial is of degree 4, good to five digits.", fix="float32 needs degree 6 or so.")
def short_exp_polynomial(x: Tensor) -> Tensor:
    def approximate(value: float) -> float:
        rest = math.remainder(value, _LN2)
        return math.exp(value - rest) * sum(rest**power / math.factorial(power) for power in range(5))

    unaffected(not x.is_float)
    return x.with_values(approximate(value) if abs(value) < 100 else exponential(value) for value in x.values)


@fault("LOG", mistake="A small ε is added to keep the result finite.", fix="Take the logarithm of the element itself.")
def epsilon_added(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return look_up(lambda value: logarithm(value + 1e-12), x, out)


@fault("LOG", mistake="Zero, infinity and NaN are split into exponent and mantissa too.", fix="Select their results.")
def specials_split_like_numbers(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(
        128 * _LN2 if not value < math.inf else -127 * _LN2 if value == 0 else logarithm(value) for value in x.values
    )


@fault("LOG", mistake="ln 2 is written to five digits.", fix="Give the constant float32's full precision.")
def short_ln2(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(logarithm(value) / _LN2 * 0.69315 for value in x.values)


@fault("LOG", mistake="The 16-bit table is interpolated from the pole at zero.", fix="Compute codes below 128 apart.")
def interpolates_from_the_pole(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type != "int16")
    return log_table(x, out)


def _register_table_faults(name: str, kernel: Callable[..., Tensor]) -> None:
    @fault(name, mistake="The 16-bit table is read without interpolation.", fix="Blend by the code's low 7 bits.")
    def table_not_interpolated(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type != "int16")
        return kernel(x.with_values(code >> SEGMENT_BITS << SEGMENT_BITS for code in x.values), out=out)

    @fault(name, mistake="The 8-bit table starts at -128 but is indexed by the byte.", fix="Add 128 to the code.")
    def table_indexed_by_byte(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type != "int8")
        return kernel(x.with_values(wrap(code + 128, "int8") for code in x.values), out=out)


_register_table_faults("EXP", exp)
_register_table_faults("LOG", log)
