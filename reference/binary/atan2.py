"""ATAN2."""

import math

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("ATAN2")
def atan2(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(math.atan2, out, y, x)
