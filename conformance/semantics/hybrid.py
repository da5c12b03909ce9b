"""The bounds of a layer with float data and quantized weights. docs/tolerances.md explains each figure."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bound
from opgold.spec.case import Case
from opgold.spec.encoding import Blockwise
from opgold.spec.functions.hybrid_inputs import HALF_STEPS, peaks_and_errors
from opgold.spec.operand import real_values
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES

from .sums import Sums, Terms

_SINGLE, _HALF = TYPES["float32"], TYPES["float16"]
_SCALING_ROUNDINGS = 4
"""The input's scale, its product with the weights', the accumulator as a float, and the product of those two."""
_ZERO_POINT_ULPS = 8
_BFLOAT16_CUT = 2.0**-7
_GREATEST_PRODUCT = 2**15
"""Of two codes. If the product of the scales is flushed to zero, each term may lose that many times the least float."""
_DEVIATIONS = 8
"""Of a recurrent layer's error from quantizing. No product of up to 21 terms can be off by more."""


class HybridBounds(NamedTuple):
    single: Bound
    half: Bound
    magnitudes: Array


def hybrid_bounds(case: Case, terms: Terms, shared_scale: Sequence[int], answer: Tensor) -> HybridBounds:
    x, codes = (case.inputs[at] for at in terms.factors)
    assert x and codes
    weights = Tensor(codes.name, "FLOAT32", codes.shape).holding(real_values(codes))
    in_floats = replace(case, inputs=tuple(weights if tensor is codes else tensor for tensor in case.inputs))
    sums = Sums(in_floats, terms._replace(per_sum=terms.per_sum + _SCALING_ROUNDINGS, scaled=True), answer, 0)
    single, half = sums.allowance(_SINGLE), sums.allowance(_HALF)
    floor = _SINGLE.tiny * _GREATEST_PRODUCT * terms.per_sum * float(np.abs(weights.view()).max(initial=1))

    peaks, errors = peaks_and_errors(x.view(), *shared_scale)
    if _has_scales_past_bfloat16(codes):
        errors = errors + (np.abs(x.view()) + errors) * _BFLOAT16_CUT
    # A zero point that is taken out in floats leaves the rounding of sums as large as if each input were the greatest.
    cancelling = sums.with_first_factor(peaks) * _ZERO_POINT_ULPS * _SINGLE.epsilon
    sizes = sums.magnitudes + cancelling / single.per_magnitude
    half_limit = sums.overflow_limit(_HALF)
    if not errors.any():
        return HybridBounds(
            Bound(absolute=floor, per_magnitude=single.per_magnitude),
            Bound(absolute=half.absolute, relative=_HALF.epsilon, per_magnitude=half.per_magnitude, beyond=half_limit),
            sizes,
        )

    # One array serves both profiles. It counts the input's error, and is kept large where half could overflow.
    quantizing = sums.with_first_factor(errors)
    allowed = quantizing + sizes * single.per_magnitude
    magnitudes = np.maximum(allowed * HALF_STEPS, np.where(sums.magnitudes > half_limit, sums.magnitudes, 0))
    half_rounding = float(sums.magnitudes[magnitudes <= half_limit].max(initial=0)) * half.per_magnitude
    return HybridBounds(
        Bound(absolute=floor, per_magnitude=1 / HALF_STEPS),
        # Half misplaces a code near 255 by up to another half step.
        Bound(
            absolute=half.absolute + half_rounding,
            relative=_HALF.epsilon,
            per_magnitude=2 / HALF_STEPS,
            beyond=half_limit,
        ),
        magnitudes,
    )


def recurrent_bounds(quantizing: Array, single_ulps: Array, half_ulps: Array, floor: float) -> HybridBounds:
    """`quantizing` is a deviation for each element, and the others what rounding may cost it in each precision."""
    allowed = _DEVIATIONS * quantizing + single_ulps * _SINGLE.epsilon
    # One array serves both profiles. Half gets twice as much, of which a quarter goes towards its rounding.
    judged = allowed <= _HALF.high
    uncovered = float((half_ulps * _HALF.epsilon - allowed / 2)[judged].max(initial=0))
    return HybridBounds(
        Bound(absolute=floor + _SINGLE.tiny, per_magnitude=1),
        Bound(
            absolute=floor * _HALF.epsilon / _SINGLE.epsilon + _HALF.tiny + uncovered,
            relative=_HALF.epsilon,
            per_magnitude=2,
            beyond=_HALF.high,
        ),
        allowed,
    )


def _has_scales_past_bfloat16(codes: Tensor) -> bool:
    if not isinstance(codes.storage, Blockwise):
        return False
    return bool((np.frombuffer(codes.storage.scales, "<f2").astype(np.float32).view(np.uint32) & 0xFFFF).any())
