"""MAXIMUM and MINIMUM. Quantized operands share the output's quantization, so codes order as their numbers do."""

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("MAXIMUM")
def maximum(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(max, out, x, y)


@op("MINIMUM")
def minimum(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(min, out, x, y)
