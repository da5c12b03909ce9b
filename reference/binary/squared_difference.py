"""SQUARED_DIFFERENCE."""

from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .common_scale import on_common_scale
from .steps import finished, rescaled


@op("SQUARED_DIFFERENCE")
def squared_difference(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    if not out.quant:
        return elementwise(_squared_gap, out, x, y)
    x, y, step = on_common_scale(x, y, extra_bits=7)
    return finished(rescaled(elementwise(_squared_gap, out, x, y), step * step / out.scale))


def _squared_gap(a: Any, b: Any) -> Any:
    return (a - b) * (a - b)
