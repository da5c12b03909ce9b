"""What TFLite computes for ABS and NEG."""

from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.unary.signs import absolute

from ..fault import instead
from .float32_multiplier import with_float32_ratio


@instead("ABS")
def multiplier_in_float32(x: Tensor, *, out: Tensor) -> Tensor:
    return absolute(with_float32_ratio(x, over=out.scale), out=out)


@instead("NEG")
def codes_negated_with_wrapping(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [wrap(-code, out.type) for code in x.values])
