"""ELU."""

import math

from ..lookup_table import look_up
from ..registry import op
from ..tensor import Tensor


def real_elu(x: float) -> float:
    return math.expm1(x) if x < 0 else x


@op("ELU")
def elu(x: Tensor, *, out: Tensor) -> Tensor:
    return look_up(real_elu, x, out)
