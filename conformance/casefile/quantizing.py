"""Settles the quantization that a sketch leaves open, as a converter would. It is frozen, as the values are."""

import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.functions.basic import f32
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Quant, Tensor

from ..semantics.reference_bridge import real_outputs
from .filling import channel_axis, depth_of, numbers
from .sketching import Sketch, Slot

_DATA_REACH = 4
_INNER_PARTS = ("state", "intermediate")
_INNER_STEP = 2.0**-12
"""An integer LSTM needs a power of two."""


def quantized_inputs(sketch: Sketch, *, symmetric: bool) -> list[Tensor | None]:
    quants = {
        slot.tensor.name: _input_quant(sketch, slot, symmetric) for slot in sketch.inputs if slot and slot.quantized
    }
    for slot in filter(None, sketch.inputs):
        if slot.declared.part == "bias" and slot.quantized is not False and not slot.scales:
            quants.pop(slot.tensor.name, None)
            quants |= {slot.tensor.name: quant} if (quant := _accumulator(sketch, slot, quants)) else {}
    return [replace(slot.tensor, quant=quants.get(slot.tensor.name)) if slot else None for slot in sketch.inputs]


def _is_open(slot: Slot) -> bool:
    return not slot.scales and slot.zero_point is None and slot.axis is None


def _leader(sketch: Sketch, slot: Slot) -> Slot:
    """The operand whose quantization it takes, where an op only moves or picks codes; else the slot itself."""
    spec = sketch.spec
    is_output = any(slot is output for output in sketch.outputs)
    # An integer LSTM copies codes from its hidden value to its state and its output.
    is_copied = (is_output or slot.declared.part in _INNER_PARTS) and slot.tensor.element.bits == 8
    is_copied &= any(other and other.declared.part == "intermediate" for other in sketch.inputs)
    shares = is_copied or not spec or spec.moves or any(output.quantized_as for output in spec.outputs.values())
    if not (shares and _is_open(slot) and (spec or is_output)):
        return slot
    inputs = [other for other in sketch.inputs if other and (not is_copied or other.declared.part in _INNER_PARTS)]
    alike = [
        other
        for other in (*inputs, *(sketch.outputs if spec else ()))
        if other
        and other.quantized
        and (other.declared.type, other.tensor.type) == (slot.declared.type, slot.tensor.type)
    ]
    given = (other for other in alike if spec and not _is_open(other) and other.axis is None)
    return next(given, alike[0] if alike else slot)


def _input_quant(sketch: Sketch, slot: Slot, symmetric: bool) -> Quant:
    slot = _leader(sketch, slot)
    tensor, element = slot.tensor, slot.tensor.element
    middle, is_factor = (element.low + element.high + 1) // 2, slot.declared.part in ("weights", "coefficients")
    if slot.scales:
        return _quant(slot.scales, slot.zero_point or 0, slot.axis)
    if slot.declared.part in _INNER_PARTS and element.bits == 16:
        return _quant([_INNER_STEP], slot.zero_point or 0)
    jitter, offset = numbers(sketch, f"{tensor.name} quant", 2, 0, 63).tolist()
    reach = 2 / math.sqrt(depth_of(sketch)) if is_factor and depth_of(sketch) else _DATA_REACH
    reach = 1 if slot.declared.part in _INNER_PARTS else reach
    scale = reach * (96 + jitter) / 128 / (element.high - middle)
    is_symmetric = symmetric or element.bits != 8 or slot.axis is not None or (is_factor and element.low)
    zero_point = middle if is_symmetric else middle + 2 * offset - 63
    zero_point = zero_point if slot.zero_point is None else slot.zero_point
    axis = slot.axis
    if axis is None and is_factor and element.low and element.bits <= 8 and "per_channel" in slot.declared.encodings:
        axis = channel_axis(sketch)
    if axis is None or axis >= len(tensor.shape) or not tensor.size:
        return _quant([scale], zero_point)
    shares = numbers(sketch, f"{tensor.name} scales", tensor.shape[axis], 128, 384) / 256
    return _quant((scale * shares).tolist(), zero_point, axis)


def _quant(scales: Sequence[float], zero_point: int, axis: int | None = None) -> Quant:
    return Quant(tuple(map(f32, scales)), (zero_point,) * len(scales), axis if axis and len(scales) > 1 else 0)


def _accumulator(sketch: Sketch, bias: Slot, quants: dict[str, Quant]) -> Quant | None:
    """A bias is in the steps of input × weights."""
    first = {slot.declared.part: quants.get(slot.tensor.name) for slot in reversed(sketch.inputs) if slot}
    if not ((data := first.get("data")) and (weights := first.get("weights"))):
        return None
    scales = weights.scales if len(weights.scales) == bias.tensor.size else weights.scales[:1]
    return _quant([data.scales[0] * scale for scale in scales], bias.zero_point or 0)


def with_output_quants(sketch: Sketch, case: Case, *, calibrate: bool) -> Case:
    """Calibrating runs the op, so the case must be valid. Without it, an output's scale is a stand-in."""
    outputs, reals = [], list[Array]()
    for at, (slot, tensor) in enumerate(zip(sketch.outputs, case.outputs)):
        quant = _settled_quant(sketch, slot, case) if slot.quantized else None
        if slot.quantized and not quant:
            if calibrate and sketch.spec and not reals:
                with suppress(ArithmeticError, LookupError, TypeError, ValueError):
                    reals = real_outputs(case)
            quant = _covering(slot, reals[at] if reals else np.array([-_DATA_REACH, _DATA_REACH]))
        outputs.append(replace(tensor, quant=quant))
    return replace(case, outputs=tuple(outputs))


def _settled_quant(sketch: Sketch, slot: Slot, case: Case) -> Quant | None:
    leader, spec = _leader(sketch, slot), sketch.spec
    if leader.scales:
        return _quant(leader.scales, leader.zero_point or 0, leader.axis)
    for other, tensor in zip(sketch.inputs, case.inputs):
        if other and tensor and tensor.quant and _leader(sketch, other) is leader:
            return tensor.quant
    if spec and spec.ordinary.output_quant and _is_open(slot):
        fixed: Quant = Scope(spec, case).value(spec.ordinary.output_quant)
        return fixed
    return None


def _covering(slot: Slot, reals: Array) -> Quant:
    """The finest steps that reach every real value, and zero."""
    element, finite = slot.tensor.element, reals[np.isfinite(reals)]
    # To four digits, so that no library's last bit decides a scale.
    least, most = (float(f"{end:.4g}") for end in (finite.min(initial=0), finite.max(initial=0)))
    zero_point = slot.zero_point
    if zero_point is None and element.bits > 8:
        zero_point = 0
    if zero_point is None:
        scale = (most - least or 1) / (element.high - element.low)
        zero_point = element.low + round(-least / scale)
    else:
        sides = ((-least, zero_point - element.low), (most, element.high - zero_point))
        scale = max(reach / steps for reach, steps in sides if steps) or 1
    if slot.axis is None:
        return _quant([scale], zero_point)
    return _quant([scale * (1 + at % 4 / 4) for at in range(slot.tensor.shape[slot.axis])], zero_point, slot.axis)
