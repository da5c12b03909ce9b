"""Fills in the values that a sketch leaves open.

Baselines name cases by their values, so those of format 1 are frozen. Nothing here depends on a library's last bit.
"""

import math
import zlib
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from opgold.spec.expression import ExpressionError
from opgold.spec.fill import Fill, filled
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Tensor

from .sketching import Sketch, Slot

_LONG_SUM, _VERY_LONG_SUM = 128, 500
"""From so many terms, half precision would hide a lost one, unless the factors are ±1 or ±2; and then, unless ±1."""
_FLOAT_SUM = 15 << 20
"""The steps that the terms of a float32 sum may take, if it is to be exact in any order."""
_PLAIN_REACH = 30_000
"""Two such integers multiply within 32 bits."""


Order: TypeAlias = Literal["any", "runs", "spread"]


class Indices(NamedTuple):
    places: int = 1
    order: Order = "any"


class Style(NamedTuple):
    """The first that makes a valid and telling case is taken."""

    size: Literal["full", "sixteenth", "tiny", "unit"] = "full"
    sign: Literal["any", "nonzero", "positive"] = "any"
    symmetric: bool = False
    """Whether codes lie evenly about the middle one."""
    indices: Indices = Indices()


_STYLES = (
    Style(),
    Style(sign="nonzero"),
    Style(sign="positive"),
    Style(symmetric=True),
    Style("sixteenth"),
    Style("tiny"),
    Style("tiny", "positive"),
)


def styles(sketch: Sketch) -> tuple[Style, ...]:
    if (terms := _float_terms(sketch)) < _LONG_SUM:
        return _STYLES
    return Style("tiny" if terms < _VERY_LONG_SUM else "unit", "nonzero"), *_STYLES


def _float_terms(sketch: Sketch) -> int:
    summed = sketch.spec and sketch.spec.tolerance and sketch.spec.tolerance.floating
    if sketch.spec and summed and summed.terms and not any(slot and slot.quantized for slot in sketch.inputs):
        with suppress(ExpressionError):
            return int(Scope(sketch.spec, sketch.case).value(summed.terms, i=0) or 0)
    return 0


def numbers(sketch: Sketch, label: str, count: int, low: int, high: int) -> Array:
    """They depend on the label and the seed alone, so a change elsewhere in the file leaves them as they are."""
    seed = zlib.crc32(label.encode(), sketch.seed) << 21 | sketch.seed & 0x1FFFFF
    return filled(Tensor(label, "INT64", (count,)), Fill(seed, low, high), ()).view()


def channel_axis(sketch: Sketch) -> int | None:
    """Of the weights of a weighted sum."""
    written = sketch.spec.let.get("channel_axis") if sketch.spec else None
    return int(written.source) if written and written.source.isdecimal() else None


def depth_of(sketch: Sketch) -> int:
    """How many products the longest sum has; 0 for an op that sums none."""
    weights = [slot.tensor for slot in sketch.inputs if slot and slot.declared.part == "weights"]
    axis = channel_axis(sketch) or 0
    sums = channel_axis(sketch) is not None or any(slot and slot.declared.part == "state" for slot in sketch.inputs)
    return max((t.size // t.shape[axis] for t in weights if sums and t.size and axis < len(t.shape)), default=0)


def index_styles(sketch: Sketch) -> list[Indices]:
    """An index picks from one of the other operands' dims or parameters. The longest that is valid tells most."""
    slots = [slot for slot in sketch.inputs if slot]
    if not any(slot.declared.part == "index" and slot.tensor.data is None and not slot.range for slot in slots):
        return [Indices()]
    lengths = {1, *(dim for slot in slots if slot.declared.part != "index" for dim in slot.tensor.shape)}
    for slot in slots:
        if slot.declared.part == "parameter" and slot.tensor.data and slot.tensor.element.family == "int":
            lengths.update(slot.tensor.view().ravel()[:16].tolist())
    orders = get_args(Order)
    return [Indices(length, order) for length in sorted(lengths, reverse=True) if length > 0 for order in orders]


def with_values(sketch: Sketch, slot: Slot, tensor: Tensor, style: Style) -> Tensor:
    """`tensor` is the slot's, with its quantization."""
    part, family = slot.declared.part, tensor.element.family
    if tensor.data is not None:
        return tensor
    if part in ("state", "intermediate"):
        return tensor.at_rest() if part == "state" else tensor.holding(np.zeros(tensor.shape))
    if slot.range:
        flat = _within(sketch, tensor, *slot.range)
    elif part == "index":
        flat = _indices(sketch, tensor, style.indices)
    elif family in ("bool", "string"):
        flat = numbers(
            sketch, tensor.name, tensor.size, 0, 1 if family == "bool" else 9 if style.size == "tiny" else 999
        )
        flat = flat.astype("S3") if family == "string" else flat
    elif family == "int":
        flat = _codes(sketch, slot, tensor, style)
    else:
        flat = _floats(sketch, slot, style, tensor.name)
        flat = flat + 1j * _floats(sketch, slot, style, f"{tensor.name} j") if family == "complex" else flat
    return tensor.holding(flat.reshape(tensor.shape))


def _indices(sketch: Sketch, tensor: Tensor, indices: Indices) -> Array:
    places, count = min(indices.places, tensor.element.high + 1, 1 << 31), tensor.size
    if indices.order == "any":
        return numbers(sketch, tensor.name, count, 0, places - 1)
    # Runs leave no gap, and a spread has no index twice where there is room.
    return np.arange(count) * (min(places, (count + 2) // 3) if indices.order == "runs" else places) // max(count, 1)


def _within(sketch: Sketch, tensor: Tensor, low: Any, high: Any) -> Array:
    if tensor.element.epsilon:
        return np.asarray(low + (high - low) * (numbers(sketch, tensor.name, tensor.size, 0, 1 << 16) / (1 << 16)))
    step = ((high - low) >> 32) + 1
    offsets = numbers(sketch, tensor.name, tensor.size, 0, (high - low) // step).astype(np.uint64) * np.uint64(step)
    return np.asarray((offsets + np.uint64(low % (1 << 64))).astype(tensor.dtype))


def _steps(sketch: Sketch, slot: Slot, label: str, below: int, above: int, style: Style) -> Array:
    """Distances from zero, of up to so many steps on each side at full size."""
    below, above = (_shrunk(side, style) for side in (below, above))
    if style.sign == "nonzero":
        steps = numbers(sketch, label, slot.tensor.size, -below, above - 1)
        return np.asarray(steps + (steps >= 0))
    is_positive = style.sign == "positive" and above and slot.declared.part != "weights"
    return numbers(sketch, label, slot.tensor.size, 1 if is_positive else -below, above)


def _shrunk(reach: int, style: Style) -> int:
    return min(reach, {"full": reach, "sixteenth": -(-reach // 16), "tiny": 2, "unit": 1}[style.size])


def _codes(sketch: Sketch, slot: Slot, tensor: Tensor, style: Style) -> Array:
    element, part = tensor.element, slot.declared.part
    zero = tensor.quant.zero_points[0] if tensor.quant else 0
    below, above = zero - element.low, element.high - zero
    if part == "bias":
        below = above = min(_typical_sum(sketch, style), above, 1 << 28)
    elif element.bits > 16:
        below, above = min(below, _PLAIN_REACH), min(above, _PLAIN_REACH)
    elif (style.symmetric or part in ("weights", "coefficients")) and element.low and not zero:
        # TFLite's scheme leaves out the least code, so that the range is symmetric.
        below = above
    return np.asarray(zero + _steps(sketch, slot, tensor.name, below, above, style))


def _typical_sum(sketch: Sketch, style: Style) -> int:
    """In its own steps. A smaller style shrinks both factors of each term, and `_steps` shrinks the bias only once."""
    reach = {slot.declared.part: slot.tensor.element for slot in reversed(sketch.inputs) if slot}
    factors = (reach[part] for part in ("data", "weights") if part in reach and reach[part].family == "int")
    term = math.prod(1 << element.bits - 1 for element in factors) // (3 if style.size == "full" else 48)
    return max(1, math.isqrt(depth_of(sketch) + 1) * term)


def _floats(sketch: Sketch, slot: Slot, style: Style, label: str) -> Array:
    """Data lies within ± 4, and a sum of weighted data is about as large."""
    depth, part = depth_of(sketch), slot.declared.part
    reach = min(max(math.isqrt(_FLOAT_SUM // depth), 3), 1023) if depth else (1 << 15) - 1
    reach = min(reach, int(1 / slot.tensor.element.epsilon) - 1)
    is_coarse = style.size in ("tiny", "unit")
    size = {"tiny": 1 if depth else 0, "unit": 2}.get(style.size, 2 - reach.bit_length())
    is_factor = depth and part in ("weights", "coefficients")
    if is_factor or (part == "bias" and is_coarse):
        # A coarse bias lies on the grid of the products, so that it keeps their sum exact.
        size = (0 if is_factor and is_coarse else size) - 1 - depth.bit_length() // 2
    return np.ldexp(_steps(sketch, slot, label, reach, reach, style), size)
