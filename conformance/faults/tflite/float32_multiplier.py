"""TensorFlow's build works a multiplier out in float32, where LiteRT's and the reference use float64."""

from dataclasses import replace

from opgold.reference.numbers import f32
from opgold.reference.tensor import Quant, Tensor


def with_scale(x: Tensor, scale: float) -> Tensor:
    return replace(x, quant=Quant((scale,), (x.zero_point,)))


def with_float32_ratio(x: Tensor, *, times: float = 1, over: float) -> Tensor:
    """x with its scale moved, so that scale × times / over in float64 is what float32 makes of it."""
    return with_scale(x, f32(f32(x.scale * times) / f32(over)) * over / times)
