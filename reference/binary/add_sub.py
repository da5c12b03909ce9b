"""ADD and SUB."""

import math
import operator
from collections.abc import Callable
from typing import Any

from ..fixed_point import is_micro, shift_right
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .common_scale import on_common_scale
from .steps import finished, rescaled


@op("ADD")
def add(x: Tensor, y: Tensor, *, fused_activation_function: str, pot_scale_int16: bool, out: Tensor) -> Tensor:
    return finished(_combine(operator.add, x, y, pot_scale_int16, out), fused_activation_function)


@op("SUB")
def sub(x: Tensor, y: Tensor, *, fused_activation_function: str, pot_scale_int16: bool, out: Tensor) -> Tensor:
    return finished(_combine(operator.sub, x, y, pot_scale_int16, out), fused_activation_function)


def _combine(operation: Callable[[Any, Any], Any], x: Tensor, y: Tensor, may_shift: bool, out: Tensor) -> Tensor:
    if not out.quant:
        return elementwise(operation, out, x, y)
    if may_shift and only_shifts(x, y, out):
        return elementwise(operation, out, _shifted(x, out), _shifted(y, out))
    x, y, step = on_common_scale(x, y, extra_bits=15 if out.type == "int16" else 20)
    return rescaled(elementwise(operation, out, x, y), step / out.scale)


def only_shifts(x: Tensor, y: Tensor, out: Tensor) -> bool:
    return out.type == "int16" and not is_micro() and all(_is_power_of_two(tensor.scale) for tensor in (x, y, out))


def _is_power_of_two(scale: float) -> bool:
    """Within TFLite's margin, which lets 1/32767 pass."""
    return abs(math.remainder(math.log2(scale), 1)) < 1e-3


def _shifted(x: Tensor, out: Tensor) -> Tensor:
    bits = round(math.log2(out.scale / x.scale))
    return x.with_values(shift_right(code, bits) if bits > 0 else code << -bits for code in x.values)
