"""BITWISE_XOR and RIGHT_SHIFT."""

import operator

from ..numbers import limits
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("BITWISE_XOR")
def bitwise_xor(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(operator.xor, out, x, y)


@op("RIGHT_SHIFT")
def right_shift(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    """Signed values keep their sign. A count is clamped to 0 .. width − 1."""
    most = width_of(x.type) - 1
    return elementwise(lambda value, count: value >> min(max(count, 0), most), out, x, y)


def width_of(integer_type: str) -> int:
    low, high = limits(integer_type)
    return (high - low).bit_length()
