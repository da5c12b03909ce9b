"""CEIL, FLOOR and ROUND."""

import math
from collections.abc import Callable

from ..registry import op
from ..tensor import Tensor


def to_whole(rounded: Callable[[float], float], x: Tensor) -> Tensor:
    """NaN and the infinities stay, and a zero keeps its operand's sign."""
    return x.with_values(math.copysign(rounded(value), value) if math.isfinite(value) else value for value in x.values)


@op("CEIL")
def ceil(x: Tensor) -> Tensor:
    return to_whole(math.ceil, x)


@op("FLOOR")
def floor(x: Tensor) -> Tensor:
    return to_whole(math.floor, x)


@op("ROUND")
def round_to_even(x: Tensor) -> Tensor:
    """To the nearest integer; a half goes to the even one."""
    return to_whole(round, x)
