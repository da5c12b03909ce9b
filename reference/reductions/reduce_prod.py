"""REDUCE_PROD."""

from typing import Any

from ..fixed_point import multiplier_of, requantize_wide
from ..numbers import round_away, saturate
from ..registry import op
from ..tensor import Tensor
from .folds import product
from .reduce import reduce


@op("REDUCE_PROD")
def reduce_prod(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    if x.quant and not x.is_float:
        return reduce(lambda codes: quantized_product(codes, x, out), x, axis, keep_dims, out)
    return reduce(lambda group: product(group, x.type), x, axis, keep_dims, out)


def quantized_product(codes: list[Any], x: Tensor, out: Tensor) -> int:
    """n factors need the scale xⁿ / out. Its nth root is applied n times, which keeps the running product small."""
    if not codes:
        return saturate(round_away(1 / out.scale) + out.zero_point, out.type)
    root = multiplier_of(x.scale / out.scale ** (1 / len(codes)))
    running = codes[0] - x.zero_point
    for code in codes[1:]:
        running = requantize_wide(running * (code - x.zero_point), root)
    return saturate(requantize_wide(running, root) + out.zero_point, out.type)
