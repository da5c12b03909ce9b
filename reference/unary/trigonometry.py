"""SIN and COS."""

import math

from ..registry import op
from ..tensor import Tensor


@op("SIN")
def sin(x: Tensor) -> Tensor:
    return x.with_values(math.sin(angle) if math.isfinite(angle) else math.nan for angle in x.values)


@op("COS")
def cos(x: Tensor) -> Tensor:
    return x.with_values(math.cos(angle) if math.isfinite(angle) else math.nan for angle in x.values)
