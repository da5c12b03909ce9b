"""Faults of REDUCE_PROD and UNSORTED_SEGMENT_PROD."""

import math
from typing import Any

from opgold.reference.numbers import round_away, saturate
from opgold.reference.reductions.folds import product
from opgold.reference.reductions.reduce import reduce
from opgold.reference.reductions.reduce_prod import quantized_product
from opgold.reference.reductions.segments import fold_segments
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("REDUCE_PROD", mistake="A product of no elements is 0.", fix="It is 1.")
def empty_product_is_zero(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(x.size)
    return reduce(lambda _: out.zero_point, x, axis, keep_dims, out)


@fault("REDUCE_PROD", mistake="The input scale is applied once, as for a sum.", fix="Apply it once per factor.")
def scale_applied_once(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.quant)

    def combine(codes: list[Any]) -> int:
        real = x.scale * math.prod(code - x.zero_point for code in codes)
        return saturate(round_away(real / out.scale) + out.zero_point, out.type)

    return reduce(combine, x, axis, keep_dims, out)


@fault("REDUCE_PROD", mistake="The first factor keeps its zero point.", fix="Take the zero point off every factor.")
def first_factor_keeps_zero_point(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.zero_point)
    return reduce(
        lambda codes: quantized_product([codes[0] + x.zero_point, *codes[1:]], x, out), x, axis, keep_dims, out
    )


@fault(
    "REDUCE_PROD",
    mistake="A zero ends the product, though a NaN or an infinity is in it.",
    fix="Multiply every factor.",
)
def stops_at_zero(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return reduce(lambda group: 0.0 if 0 in group else math.prod(group), x, axis, keep_dims, out)


@fault(
    "UNSORTED_SEGMENT_PROD", mistake="A result of 0 is taken for an untouched segment.", fix="Start every segment at 1."
)
def zero_marks_untouched(data: Tensor, segment_ids: Tensor, num_segments: Tensor) -> Tensor:
    def fold(group: list[Any], kind: str) -> Any:
        zeros = [position for position, value in enumerate(group[:-1]) if value == 0]
        return product(group[zeros[-1] + 1 :] if zeros else group, kind)

    return fold_segments(fold, data, segment_ids, num_segments.item)
