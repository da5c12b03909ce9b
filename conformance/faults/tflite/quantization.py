"""What TFLite computes for QUANTIZE."""

from collections.abc import Callable

from opgold.reference.fixed_point import multiplier_of
from opgold.reference.numbers import f32, saturate, wrap
from opgold.reference.quantization.affine import per_element
from opgold.reference.tensor import Tensor

from ..fault import instead
from .undefined_arithmetic import int32_on_arm, int32_on_x86, requantize_wrapping


def _code(steps: int, zero_point: int, out: Tensor) -> int:
    return saturate(wrap(steps + zero_point, "int32"), out.type)


def _encoded(x: Tensor, out: Tensor, to_int32: Callable[[float], int]) -> Tensor:
    elements = zip(x.values, per_element(out.quant, x.shape))
    return out.like(x.shape, [_code(to_int32(f32(real / scale)), zero, out) for real, (scale, zero) in elements])


@instead("QUANTIZE")
def through_int32_on_x86(x: Tensor, *, out: Tensor) -> Tensor:
    return _encoded(x, out, int32_on_x86)


@instead("QUANTIZE")
def through_int32_on_arm(x: Tensor, *, out: Tensor) -> Tensor:
    return _encoded(x, out, int32_on_arm)


@instead("QUANTIZE")
def left_shift_wraps(x: Tensor, *, out: Tensor) -> Tensor:
    multiplier = multiplier_of(x.scale / out.scale)
    steps = (requantize_wrapping(wrap(code - x.zero_point, "int32"), multiplier) for code in x.values)
    return out.like(x.shape, [_code(step, out.zero_point, out) for step in steps])
