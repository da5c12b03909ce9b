"""What convolutions and matrix products share: sums of products, and the way from those sums to an output."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle
from operator import add, mul
from typing import Any, TypeAlias

from ..activation import activate
from ..fixed_point import INT32_MAX, Multiplier, multiplier_of, requantize, requantize_wide
from ..numbers import f32, sum_in_order
from ..scaled import dequantized
from ..tensor import Tensor

Rescale: TypeAlias = Callable[[list[int]], list[int]]
"""From accumulators, whose last axis is the channel, to steps of the output."""


def centred(x: Tensor) -> Tensor:
    """Codes less their zero point, so that 0 stands for 0."""
    zero_point = x.zero_point
    return x.with_values([code - zero_point for code in x.values]) if zero_point else x


def factors_for(x: Tensor, weights: Tensor) -> Tensor:
    """What x is multiplied by. A hybrid layer, of floats and codes, is the float layer that its weights stand for."""
    return dequantized(weights) if x.is_float else centred(weights)


def dots(rows: Iterable[Sequence[Any]], columns: Sequence[Sequence[Any]]) -> list[Any]:
    return [sum_in_order(map(mul, row, column)) for row in rows for column in columns]


def real_multipliers(x: Tensor, weights: Tensor, out: Tensor, *, float32_product: bool = False) -> list[float]:
    """What one unit of the accumulator is worth in steps of the output, for each scale of the weights."""
    products = [x.scale * scale for scale in (weights.quant.scales if weights.quant else [1.0])]
    return [(f32(product) if float32_product else product) / out.scale for product in products]


def in_fixed_point(reals: Sequence[float], *, wide: bool) -> Rescale:
    def rescale(sums: list[int]) -> list[int]:
        # A sum that outgrows a 32-bit accumulator is still the sum.
        needs_64_bits = wide or max(map(abs, sums), default=0) > INT32_MAX
        scaled: Callable[[int, Multiplier], int] = requantize_wide if needs_64_bits else requantize
        return list(map(scaled, sums, cycle(map(multiplier_of, reals))))

    return rescale


def finish(sums: list[Any], bias: Tensor | None, rescale: Rescale, activation: str, out: Tensor) -> list[Any]:
    """Adds the bias, requantizes where the output is quantized, and clamps."""
    if bias:
        sums = list(map(add, sums, cycle(bias.values)))
    if out.quant:
        zero_point = out.zero_point
        sums = [steps + zero_point for steps in rescale(sums)]
    return activate(sums, activation, out)
