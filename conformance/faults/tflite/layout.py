"""What TFLite computes for the ops that move elements."""

from dataclasses import replace
from typing import Any

from opgold.reference.layout.blocks import space_to_batch_nd
from opgold.reference.layout.pad import surround
from opgold.reference.layout.slice import strided_slice
from opgold.reference.registry import call
from opgold.reference.tensor import Quant, Tensor

from ..fault import ARBITRARY, instead


@instead("PADV2")
def fills_with_positive_zero(x: Tensor, paddings: Tensor, constant_values: Tensor) -> Tensor:
    return surround(x, paddings.rows(), 0.0)


@instead("SPACE_TO_BATCH_ND")
def pads_with_the_low_byte(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    return space_to_batch_nd(replace(x, quant=Quant((x.scale,), (x.zero_point % 256 * 257,))), block_shape, paddings)


@instead("STRIDED_SLICE")
def ellipsis_takes_an_axis(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **offered: Any) -> Tensor:
    """That leaves no axis for the last term, which is dropped. An index may then lie outside its axis."""
    begin, end, strides = (terms.like([terms.size - 1], terms.values[:-1]) for terms in (begin, end, strides))
    ellipsis = offered["ellipsis_mask"]
    with_an_axis = [term for term in range(begin.size) if not (offered["new_axis_mask"] & ~ellipsis) >> term & 1]
    shrunk = {
        term: dim for term, dim in zip(with_an_axis, x.shape) if (offered["shrink_axis_mask"] & ~ellipsis) >> term & 1
    }
    inside = begin.with_values(
        min(max(index, -shrunk[term]), shrunk[term] - 1) if term in shrunk else index
        for term, index in enumerate(begin.values)
    )
    (sliced,) = call(strided_slice, [x, inside, end, strides], offered)
    past_the_end = any(begin.values[term] >= dim for term, dim in shrunk.items())
    return sliced.with_values([ARBITRARY] * sliced.size) if past_the_end else sliced
