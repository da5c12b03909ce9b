"""Weights of a chosen real size. A recurrent layer with any others saturates, or forgets its input."""

import math

import numpy as np

from opgold.spec.fill import Fill
from opgold.spec.functions.basic import f32
from opgold.spec.tensor import Array, Quant

from ..drawing import Drawing
from ..layer_drawing import Filling, LayerDrawing
from . import draw
from .quantization import quantization
from .values import subject


@draw
def reaching(d: Drawing, size: float, symmetric: bool = True) -> Quant | None:
    """A quantization whose codes reach about ± `size`, around a zero point that the case's style picks."""
    if subject(d).element.family != "int":
        return None
    scale = size / subject(d).element.high
    return quantization(d, scale / 1.5, scale * 1.5, symmetric)


@draw
def in_steps_of(d: Drawing, *scales: float | None) -> Quant | None:
    """The product of the scales, with a zero point of 0. None for a float tensor."""
    if subject(d).element.family != "int":
        return None
    return Quant((f32(float(np.prod([scale or 1 for scale in scales]))),), (0,))


@draw
def evenly(d: Drawing, size: float, centre: float = 0) -> Array:
    """Real values within `size` of `centre`; their codes, without the type's least, where quantized."""
    tensor = subject(d)
    reals = d.rng().uniform(centre - size, centre + size, tensor.shape)
    if not tensor.quant:
        return reals
    return np.asarray(np.clip(np.round(reals / tensor.quant.scales[0]), -tensor.element.high, tensor.element.high))


@draw
def at_rest(d: Drawing) -> Array:
    """The value that a state operand starts with."""
    return subject(d).at_rest().view()


@draw
def filled_within(d: LayerDrawing, size: float, zero_point: int = 0, high: int | None = None) -> Filling:
    """For a suite: real values within about ± `size`, as codes up to `high`. Floats have 8 bits."""
    element = subject(d).element
    if element.family != "int":
        return Filling(None, Fill(d.fill_seed(), -127, 127, exponent=round(math.log2(size / 127))))
    high = high or int(element.high)
    return Filling(
        Quant((f32(size / high * d.between(80, 120) / 100),), (zero_point,)), Fill(d.fill_seed(), -high, high)
    )
