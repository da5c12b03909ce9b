"""What TFLite computes for the reducers."""

from dataclasses import replace
from typing import Any

from opgold.reference.fixed_point import multiplier_of, requantize_wide
from opgold.reference.numbers import f32, limits, round_away, saturate, wrap
from opgold.reference.reductions.folds import FLOAT32_MAX
from opgold.reference.reductions.reduce import reduce, reduce_max, reduce_min
from opgold.reference.reductions.sum_and_mean import mean, reduce_sum
from opgold.reference.registry import Kernel
from opgold.reference.tensor import Tensor

from ..fault import ARBITRARY, instead, unaffected

_FIRST_AXIS = Tensor("int32", (1,), [0])


@instead("REDUCE_MAX")
def starts_at_the_least_finite(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    right = reduce_max(x, axis, keep_dims=keep_dims)
    return right.with_values(max(value, -FLOAT32_MAX) for value in right.values)


@instead("REDUCE_MIN")
def starts_at_the_greatest_finite(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    right = reduce_min(x, axis, keep_dims=keep_dims)
    return right.with_values(min(value, FLOAT32_MAX) for value in right.values)


@instead("REDUCE_PROD", "SUM")
def nothing_written(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    return reduce(lambda _: ARBITRARY, x, axis, keep_dims, out)


@instead("SUM")
def code_zero(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    return _written_as_bytes(reduce(lambda _: 0, x, axis, keep_dims, out))


@instead("REDUCE_PROD")
def codes_copied(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    return reduce(lambda codes: codes[0], x, axis, keep_dims, out)


@instead("REDUCE_PROD")
def multiplied_in_32_bits(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    def combine(codes: list[int]) -> int:
        root = multiplier_of(x.scale / out.scale ** (1 / len(codes)))
        running, *factors = (code - x.zero_point for code in codes)
        for factor in (*factors, 1):
            running = wrap(requantize_wide(running * factor, root), "int32")
        return saturate(wrap(running + out.zero_point, "int32"), out.type)

    return reduce(combine, x, axis, keep_dims, out)


@instead("SUM")
def sum_in_32_bits(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    shift = multiplier_of(x.scale / out.scale).shift
    return reduce(lambda codes: _wrapped(reduce_sum, codes, shift, x, out), x, axis, keep_dims, out)


@instead("MEAN")
def mean_in_32_bits(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    shift = multiplier_of(x.scale / out.scale).shift + 1
    return reduce(lambda codes: _wrapped(mean, codes, shift - len(codes).bit_length(), x, out), x, axis, keep_dims, out)


def _wrapped(kernel: Kernel, codes: list[int], shift: int, x: Tensor, out: Tensor) -> Any:
    """The kernel's answer, had the codes added up to what is left of their sum after a left shift in 32 bits."""
    steps, left = sum(codes) - x.zero_point * len(codes), max(shift, 0)
    lost = steps - (wrap(steps << left, "int32") >> left)
    result = kernel(x.like([len(codes)], [codes[0] - lost, *codes[1:]]), _FIRST_AXIS, keep_dims=False, out=out)
    assert isinstance(result, Tensor)
    return result.item


@instead("SUM")
def float_sum_cast_on_x86(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    return _scaled_in_floats(x, axis, keep_dims, out, saturates=False)


@instead("SUM")
def float_sum_cast_on_arm(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    return _scaled_in_floats(x, axis, keep_dims, out, saturates=True)


def _scaled_in_floats(x: Tensor, axis: Tensor, keep_dims: bool, out: Tensor, *, saturates: bool) -> Tensor:
    """The codes are summed in 32 bits, and the zero point is added in 32 bits."""

    def combine(codes: list[int]) -> int:
        steps = round_away(f32((wrap(sum(codes), "int32") - x.zero_point * len(codes)) * x.scale / out.scale))
        cast = saturate(steps, "int32") if saturates or abs(steps) < 2**31 else limits("int32")[0]
        return saturate(wrap(cast + out.zero_point, "int32"), out.type)

    return reduce(combine, x, axis, keep_dims, out)


@instead("SUM")
def summed_as_bytes(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.size)
    shifts = (0, 8) if x.type == "int16" else (0,)
    as_bytes = x.with_values([code >> shift & 0xFF for code in x.values for shift in shifts][: x.size])
    sums = sum_in_32_bits(as_bytes, axis, keep_dims=keep_dims, out=replace(out, type="uint8"))
    return _written_as_bytes(out.like(sums.shape, sums.values))


def _written_as_bytes(result: Tensor) -> Tensor:
    """One byte an element fills only the first half of an int16 output."""
    if result.type != "int16":
        return result
    pairs = [low | high << 8 for low, high in zip(result.values[::2], result.values[1::2])]
    return result.with_values(pairs + [ARBITRARY] * (result.size - len(pairs)))
