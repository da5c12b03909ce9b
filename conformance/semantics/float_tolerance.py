"""The bounds of a float output under each profile."""

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bound, Tolerance
from opgold.spec.expression import Expr
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Tensor
from opgold.spec.tolerance_schema import FloatBound, FloatTolerance
from opgold.spec.types import TYPES, ElementType

from .hybrid import HybridBounds, hybrid_bounds, recurrent_bounds
from .sums import Allowance, Sums, Terms

HALF = TYPES["float16"]

ROUNDED_TO_HALF = Bound(absolute=HALF.tiny, relative=HALF.epsilon, beyond=HALF.high)


def float_tolerance(scope: Scope, tensor: Tensor, position: int) -> Tolerance:
    def number(expr: Expr | None, otherwise: float = 0) -> float:
        return float(scope.value(expr, i=position) or 0) if expr else otherwise

    tolerance, element = scope.spec.tolerance, tensor.element
    declared = (tolerance and tolerance.floating) or FloatTolerance()
    in_half = (element.bits > 16 and tolerance and tolerance.half) or FloatBound()
    ulps, floor, terms = map(number, (declared.ulps, declared.floor, declared.terms))
    half_floor = floor * max(1, HALF.epsilon / max(element.epsilon, 2**-23))
    half_figures = number(in_half.ulps, ulps), number(in_half.floor, half_floor), number(in_half.terms, terms)
    if not (ulps or floor or terms or any(half_figures)):
        return Tolerance() if tensor.type == "FLOAT16" else Tolerance(fp16=ROUNDED_TO_HALF)

    sums = magnitudes = None
    if declared.magnitudes and (given := scope.value(declared.magnitudes, i=position)) is not None:
        magnitudes = _spread(given, tensor)
        if declared.quantizing and (quantizing := scope.value(declared.quantizing, i=position)) is not None:
            rounding = magnitudes.reshape(tensor.shape).astype(np.float64)
            return shortened(recurrent_bounds(quantizing, terms * rounding, half_figures[2] * rounding, floor), tensor)
        if not (terms or (magnitudes > HALF.high).any()):
            magnitudes = None
    elif terms:
        factors = tuple(map(list(scope.spec.inputs).index, declared.factors))
        divisor = max(1, number(declared.divisor))
        summed = Terms(terms, factors, divisor, bool(number(declared.winograd)))
        if declared.shared_scale and (shared_scale := scope.value(declared.shared_scale)):
            return shortened(hybrid_bounds(scope.case, summed, shared_scale, tensor), tensor)
        sums = Sums(scope.case, summed, tensor, position)
        magnitudes = sums.magnitudes

    def bound(working: ElementType, ulps: float, floor: float, terms: float, *, is_half: bool) -> Bound:
        epsilon = max(working.epsilon, element.epsilon)
        # Kernels may flush subnormal results and terms to zero.
        allowed = sums.allowance(working) if sums else Allowance(working.tiny, terms * epsilon)
        # Where the terms' sizes overflow, so may a partial result, depending on its order.
        limit = sums.overflow_limit(working) if sums else working.high
        overflows = is_half or (magnitudes is not None and bool((magnitudes > np.float64(limit)).any()))
        return Bound(
            absolute=short(floor + allowed.absolute),
            relative=short(max(ulps, is_half and not allowed.is_exact) * epsilon),
            per_magnitude=short(allowed.per_magnitude),
            beyond=limit if overflows else None,
        )

    own = bound(element, ulps, floor, terms, is_half=False) if ulps or floor or terms else None
    return Tolerance(
        exact=own,
        standard=own,
        fp16=bound(HALF, *half_figures, is_half=True),
        magnitudes=None if magnitudes is None else magnitudes.tobytes(),
    )


def shortened(bounds: HybridBounds, tensor: Tensor) -> Tolerance:
    single, half = (
        replace(bound, **{part: short(getattr(bound, part)) for part in ("absolute", "relative", "per_magnitude")})
        for bound in (bounds.single, bounds.half)
    )
    magnitudes = _spread(bounds.magnitudes.reshape(tensor.shape), tensor)
    return Tolerance(exact=single, standard=single, fp16=half, magnitudes=magnitudes.tobytes())


def _spread(sizes: Array, tensor: Tensor) -> Array:
    with np.errstate(over="ignore"):
        return np.broadcast_to(sizes, tensor.shape).astype(np.float32).ravel()


def short(number: float) -> float:
    """Three digits, never less than the number: bounds stay readable and do not depend on a last bit."""
    return float(f"{number * 1.005:.3g}") if np.isfinite(number) else 1e308
