"""Values that tie with, or just miss, those that they meet in another operand."""

import math
from typing import Any

import numpy as np

from opgold.spec.operand import Operand
from opgold.spec.tensor import Array, Tensor

from ..drawing import Drawing
from ..patterns import PERIOD
from . import draw
from .values import subject


@draw
def echoes(d: Drawing, other: Operand, values: Array) -> Array:
    """Most of `values` are replaced by an element of `other` that they are broadcast against, or by a near miss."""
    tensor = subject(d)
    if not other.size or not tensor.size:
        return values
    positions = (np.arange(each.size).reshape(each.shape) for each in (other, tensor))
    theirs, ours = np.broadcast_arrays(*positions)
    partners = np.empty(tensor.size, np.int64)
    partners[ours.ravel()] = theirs.ravel()
    given = list(other.values)
    if tensor.quant:
        given = [round(real / tensor.quant.scales[0]) + tensor.quant.zero_points[0] for real in other.reals]
    variants = {value: _variants(value, tensor) for value in set(given)}
    echoed = np.array(values).ravel()
    picks = np.resize(d.rng().choice(5, PERIOD, p=[0.3, 0.15, 0.15, 0.1, 0.3]), tensor.size)
    for position, (partner, pick) in enumerate(zip(partners.tolist(), picks.tolist())):
        if pick < len(choices := variants[given[partner]]):
            echoed[position] = choices[pick]
    return echoed.reshape(tensor.shape)


def _variants(value: Any, tensor: Tensor) -> list[Any]:
    """The value, its neighbours on either side, and one that a careless comparison takes for it."""
    element = tensor.element
    if element.family == "string":
        return [value, value[:-1], value + b"z", value + b"\0z"]
    if element.family == "bool":
        return [value]
    if element.family == "int":
        near = [value, value - 1, value + 1, value ^ 1 << element.bits // 2]
    elif math.isfinite(value):
        step = math.ldexp(element.epsilon, math.frexp(value)[1] - 1) if value else element.tiny
        near = [value, value - step, value + step, -value]
    else:
        return [value, 0, 1, -1]
    return [number for number in near if element.low <= number <= element.high]
