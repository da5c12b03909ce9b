"""Faults of SUM and MEAN."""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from opgold.reference.numbers import divide_towards_zero, round_away, saturate, wrap
from opgold.reference.reductions.reduce import axis_set, reduce
from opgold.reference.reductions.sum_and_mean import reduce_sum
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _code(steps: float, x: Tensor, out: Tensor) -> int:
    """A number of input steps as an output code."""
    return saturate(round_away(steps * x.scale / out.scale) + out.zero_point, out.type)


def _register(op: str, divisor: Callable[[list[Any]], int]) -> None:
    @fault(op, mistake="8-bit codes are added up in 16 bits.", fix="Accumulate in 32 bits.")
    def sum_of_codes_in_16_bits(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
        unaffected(x.type not in ("int8", "uint8") or x.size < 256)

        def combine(codes: list[Any]) -> int:
            total = wrap(sum(codes), x.type.replace("8", "16"))
            return _code((total - x.zero_point * len(codes)) / divisor(codes), x, out)

        return reduce(combine, x, axis, keep_dims, out)

    @fault(
        op, mistake="Each term is rounded to the output's scale before it is added.", fix="Requantize the sum, once."
    )
    def each_term_requantized(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
        unaffected(not x.quant)

        def combine(codes: list[Any]) -> int:
            ratio = x.scale / out.scale / divisor(codes)
            return saturate(sum(round_away((code - x.zero_point) * ratio) for code in codes) + out.zero_point, out.type)

        return reduce(combine, x, axis, keep_dims, out)

    @fault(op, mistake="The zero point is taken off the sum once.", fix="Take it off once per term.")
    def zero_point_subtracted_once(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
        unaffected(not x.zero_point)
        return reduce(
            lambda codes: _code((sum(codes) - x.zero_point) / divisor(codes), x, out), x, axis, keep_dims, out
        )


_register("SUM", lambda _: 1)
_register("MEAN", len)


@fault("SUM", mistake="The running sum saturates after each term.", fix="Accumulate in 32 bits, and saturate once.")
def running_sum_saturates(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    low, high = ((saturate(end, out.type) - out.zero_point) * out.scale / x.scale for end in (-(1 << 16), 1 << 16))

    def combine(codes: list[Any]) -> int:
        *_, last = accumulate(codes, lambda total, code: min(max(total + code - x.zero_point, low), high), initial=0.0)
        return _code(last, x, out)

    return reduce(combine, x, axis, keep_dims, out)


@fault("SUM", mistake="int8 codes go through the uint8 kernel.", fix="Read and saturate them as signed.")
def signed_codes_read_as_unsigned(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(x.type != "int8")
    unsigned = Tensor("uint8", x.shape, [wrap(code, "uint8") for code in x.values], x.quant)
    result = reduce_sum(unsigned, axis, keep_dims=keep_dims, out=Tensor("uint8", (), [], out.quant))
    return out.like(result.shape, (wrap(code, "int8") for code in result.values))


@fault("MEAN", mistake="A mean of plain integers is rounded down.", fix="Round towards zero, as C's division does.")
def integer_mean_rounds_down(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(x.is_float or x.quant)
    return reduce(lambda group: sum(group) // len(group), x, axis, keep_dims, out)


@fault("MEAN", mistake="int32 elements are added up in 32 bits.", fix="Accumulate in 64 bits.")
def integer_sum_in_32_bits(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(x.type != "int32")
    return reduce(lambda group: divide_towards_zero(wrap(sum(group), "int32"), len(group)), x, axis, keep_dims, out)


@fault(
    "MEAN",
    mistake="The mean is rounded to an input code before it is rescaled.",
    fix="Fold the count into the multiplier.",
)
def divided_before_rescaling(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.quant)
    return reduce(
        lambda codes: _code(round_away(sum(codes) / len(codes)) - x.zero_point, x, out), x, axis, keep_dims, out
    )


@fault("MEAN", mistake="A repeated axis enters the divisor twice.", fix="Count the elements after dropping repeats.")
def repeated_axis_counted_twice(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(len(axis_set(x, axis)) == axis.size)
    count = math.prod(x.shape[named] for named in axis.values)

    def combine(group: list[Any]) -> Any:
        if x.quant:
            return _code((sum(group) - x.zero_point * len(group)) / count, x, out)
        return sum(group) / count if x.is_float else divide_towards_zero(sum(group), count)

    return reduce(combine, x, axis, keep_dims, out)
