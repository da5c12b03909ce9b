"""Derives a case's tolerances from its spec. docs/tolerances.md gives the reasons."""

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bias, Bound, Tolerance
from opgold.spec.case import Case
from opgold.spec.expression import Expr
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Tensor
from opgold.spec.tolerance_schema import FloatTolerance, QuantizedTolerance
from opgold.spec.types import TYPES

from .bias import biases
from .reference_bridge import real_outputs, run_reference

HALF = TYPES["float16"]
MIN_BIAS_OUTPUTS = 256
MAX_BIAS_OUTPUTS = 4096

_ROUNDED_TO_HALF = Bound(absolute=HALF.tiny, relative=HALF.epsilon, beyond=HALF.high)


def tolerances(scope: Scope, answer: list[Tensor]) -> tuple[Tolerance, ...]:
    declared = scope.spec.tolerance
    derived = []
    for position, tensor in enumerate(answer):
        if tensor.element.epsilon:
            derived.append(_floating(scope, declared.floating if declared else None, tensor, position))
        elif tensor.element.family == "int" and tensor.quant and declared and declared.quantized:
            derived.append(_quantized(scope, declared.quantized, tensor, position))
        else:
            derived.append(Tolerance())
    return tuple(derived) if any(tolerance != Tolerance() for tolerance in derived) else ()


def _short(number: float) -> float:
    """Three digits, never less than the number: bounds stay readable and do not depend on a last bit."""
    return float(f"{number * 1.005:.3g}") if np.isfinite(number) else 1e308


def _floating(scope: Scope, declared: FloatTolerance | None, tensor: Tensor, position: int) -> Tolerance:
    def number(expr: Expr | None) -> float:
        return float(scope.value(expr, i=position) or 0) if expr else 0

    ulps, floor, terms = map(number, (declared.ulps, declared.floor, declared.terms) if declared else [None] * 3)
    if not (ulps or floor or terms):
        return Tolerance() if tensor.type == "FLOAT16" else Tolerance(fp16=_ROUNDED_TO_HALF)
    element = tensor.element

    def bound(epsilon: float, least: float, beyond: float | None) -> Bound:
        return Bound(
            # Kernels may flush subnormal results and terms to zero.
            absolute=_short(floor * max(1, epsilon / max(element.epsilon, 2**-23)) + least * max(1, terms)),
            relative=_short(max(ulps, 1 if beyond else 0) * epsilon),
            per_magnitude=_short(terms * epsilon),
            beyond=beyond,
        )

    magnitudes = _magnitudes(scope.case, position) if terms else None
    # Where the terms' sizes overflow, so may a partial sum, depending on its order.
    overflows = magnitudes is not None and bool((magnitudes > element.high).any())
    own = replace(bound(element.epsilon, element.tiny, None), beyond=element.high if overflows else None)
    half = bound(max(HALF.epsilon, element.epsilon), HALF.tiny, HALF.high)
    return Tolerance(
        exact=own, standard=own, fp16=half, magnitudes=None if magnitudes is None else magnitudes.tobytes()
    )


def _magnitudes(case: Case, position: int) -> Array:
    """Σ|terms| for each element: the op on absolute values, without its activation."""

    def absolute(tensor: Tensor) -> Tensor:
        if not tensor.element.epsilon:
            return tensor
        # An infinite or NaN term decides the result whatever the order, and must not loosen the bound.
        sizes = np.abs(tensor.view())
        return tensor.holding(np.where(np.isfinite(sizes), sizes, sizes.dtype.type(0)))

    attrs = {name: "NONE" if name == "fused_activation_function" else value for name, value in case.attrs.items()}
    sums = run_reference(replace(case, attrs=attrs, inputs=tuple(t and absolute(t) for t in case.inputs)))[position]
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(np.nan_to_num(np.abs(sums.view()).astype(np.float32), nan=0, posinf=np.inf).ravel())


def _quantized(scope: Scope, declared: QuantizedTolerance, tensor: Tensor, position: int) -> Tolerance:
    steps = scope.value(declared.steps, i=position)
    if not steps:
        return Tolerance()
    bias = None
    wanted = declared.bias and MIN_BIAS_OUTPUTS <= tensor.size <= MAX_BIAS_OUTPUTS
    if declared.bias and wanted and (not declared.bias_when or scope.value(declared.bias_when)):
        bias = _bias(unrounded_codes(scope.case, position), tensor, declared.bias)
    return Tolerance(standard=Bound(absolute=steps), fp16=Bound(absolute=steps), bias=bias)


def unrounded_codes(case: Case, position: int = 0) -> Array:
    """Flat: where the real result falls among the output's codes."""
    quant, reals = case.outputs[position].quant, real_outputs(case)[position]
    assert quant is not None
    channels = [-1 if axis == quant.axis and len(quant.scales) > 1 else 1 for axis in range(reals.ndim)]
    return np.asarray(reals / np.reshape(quant.scales, channels) + np.reshape(quant.zero_points, channels)).ravel()


def _bias(unrounded: Array, tensor: Tensor, limit: float) -> Bias | None:
    """Only where the check separates: no rounding of halves can trip it, and truncation must."""
    assert tensor.quant is not None
    codes, zero_point = tensor.view().ravel(), tensor.quant.zero_points[0]
    with np.errstate(invalid="ignore"):
        from_half = np.abs(unrounded % 1 - 0.5)
    # The least and greatest code may be clamped, by the type or by an activation.
    counted = (codes > codes.min()) & (codes < codes.max()) & (from_half > 1e-3) & (from_half < 0.499)
    if counted.sum() < MIN_BIAS_OUTPUTS or len(np.unique(np.round(unrounded[counted] % 1, 3))) < 32:
        return None
    unrounded = np.where(counted, unrounded, np.nan).astype(np.float32)

    def worst(rounded: Array) -> float:
        return max(map(abs, biases(rounded, unrounded, zero_point)))

    truncated = (np.floor(unrounded), np.trunc(unrounded - zero_point) + zero_point)
    if max(worst(codes), worst(np.round(unrounded))) > 0.1 or min(map(worst, truncated)) < limit + 0.03:
        return None
    return Bias(limit=limit, unrounded=unrounded.tobytes())
