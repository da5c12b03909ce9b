"""Derives a case's tolerances from its spec. docs/tolerances.md gives the reasons."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bound, Tolerance
from opgold.spec.case import Case
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Tensor
from opgold.spec.tolerance_schema import QuantizedTolerance

from .bias import MIN_BIAS_OUTPUTS, bias_check
from .float_tolerance import float_tolerance
from .reference_bridge import real_outputs

MAX_BIAS_OUTPUTS = 4096
"""A stored bias check costs four bytes an output."""


def tolerances(
    scope: Scope, answer: Sequence[Tensor], *, max_bias_outputs: int | None = MAX_BIAS_OUTPUTS
) -> tuple[Tolerance, ...]:
    """Tolerances that are not stored can lift the limit on the bias check with None."""
    declared = scope.spec.tolerance
    derived = []
    for position, tensor in enumerate(answer):
        if tensor.element.epsilon:
            derived.append(float_tolerance(scope, tensor, position))
        elif tensor.element.family == "int" and tensor.quant and declared and declared.quantized:
            affordable = max_bias_outputs is None or tensor.size <= max_bias_outputs
            derived.append(_quantized(scope, declared.quantized, tensor, position, with_bias=affordable))
        else:
            derived.append(Tolerance())
    return tuple(derived) if any(tolerance != Tolerance() for tolerance in derived) else ()


def judges_nothing(answer: Sequence[Tensor], tolerances: Sequence[Tolerance], profile: str) -> bool:
    """Whether zeros, or zero points where quantized, are within the bounds of an answer that is not all zero."""
    nonzero = False
    for tensor, tolerance in zip(answer, tolerances or [Tolerance()] * len(answer), strict=True):
        distances = _from_zero(tensor)
        if distances.any():
            nonzero = True
            if not _admits(getattr(tolerance, profile), tolerance.magnitudes, distances):
                return False
    return nonzero


def _from_zero(tensor: Tensor) -> Array:
    """One row per element: a complex number has two parts, and a string counts by its length."""
    values = tensor.view()
    if tensor.type == "STRING":
        values = np.array([len(text) for text in values.flat])
    elif tensor.quant:
        values = values - _per_channel(tensor, tensor.quant.zero_points, values.ndim)
    flat = values.ravel()
    with np.errstate(invalid="ignore"):
        return np.abs(np.stack([flat.real, flat.imag] if flat.dtype.kind == "c" else [flat], 1).astype(np.float64))


def _admits(bound: Bound | None, magnitudes: bytes | None, distances: Array) -> bool:
    if not bound:
        return False
    sums = np.frombuffer(magnitudes, np.float32).astype(np.float64)[:, None] if magnitudes else 0
    with np.errstate(invalid="ignore"):
        allowed = bound.absolute + bound.relative * distances + bound.per_magnitude * sums
        admitted = (distances == 0) | (np.isfinite(distances) & (distances <= allowed))
        if bound.beyond is not None:
            admitted |= np.fmax(distances, sums) > bound.beyond
    return bool(admitted.all())


def _quantized(
    scope: Scope, declared: QuantizedTolerance, tensor: Tensor, position: int, *, with_bias: bool
) -> Tolerance:
    # A long product's bound can outgrow the integers that a worker can be sent. No code is that far from another.
    steps = min(scope.value(declared.steps, i=position), (1 << 64) - 1)
    if not steps:
        return Tolerance()
    bias = None
    wanted = with_bias and tensor.size >= MIN_BIAS_OUTPUTS
    if declared.bias and wanted and (not declared.bias_when or scope.value(declared.bias_when)):
        within = declared.bias_within and scope.value(declared.bias_within)
        halved = _with_half_inputs(scope.case)
        others = [np.round(unrounded_codes(halved, position))] if halved else []
        bias = bias_check(unrounded_codes(scope.case, position), tensor, declared.bias, within or math.inf, others)
    return Tolerance(standard=Bound(absolute=steps), fp16=Bound(absolute=steps), bias=bias)


def _with_half_inputs(case: Case) -> Case | None:
    """The bias is judged under `fp16` too. None where there is no float to round."""
    if not any(tensor and tensor.type == "FLOAT32" for tensor in case.inputs):
        return None
    with np.errstate(over="ignore"):
        inputs = (t.holding(t.view().astype(np.float16)) if t and t.type == "FLOAT32" else t for t in case.inputs)
        return replace(case, inputs=tuple(inputs))


def unrounded_codes(case: Case, position: int = 0) -> Array:
    """Flat: where the real result falls among the output's codes."""
    output, reals = case.outputs[position], real_outputs(case)[position]
    assert output.quant is not None
    scales, zero_points = (
        _per_channel(output, per, reals.ndim) for per in (output.quant.scales, output.quant.zero_points)
    )
    return np.asarray(reals / scales + zero_points).ravel()


def _per_channel(tensor: Tensor, numbers: Sequence[float], rank: int) -> Array:
    assert tensor.quant is not None
    return np.reshape(numbers, [-1 if axis == tensor.quant.axis and len(numbers) > 1 else 1 for axis in range(rank)])
