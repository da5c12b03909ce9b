"""Holds a backend's outputs against a golden."""

from collections.abc import Sequence

import numpy as np

from opgold.goldens.format import DISTRIBUTIONS, Bias, Golden, Tolerance
from opgold.spec.tensor import Array, Tensor

from ..semantics.bias import biases
from .distributions import is_fixed_by_its_seeds
from .elements import acceptable, differing
from .outcome import Mismatch
from .predicates import PREDICATES, too_far_on_average

_SAME_BITS = Tolerance()


def compare(
    golden: Golden, got: Sequence[Array], profile: str = "standard", rounding: str = "double"
) -> Mismatch | None:
    expected = golden.outputs
    if rounding == "single" and golden.single_rounding_outputs:
        expected = golden.single_rounding_outputs
    if len(got) != len(expected):
        return Mismatch(f"{len(got)} outputs, expected {len(expected)}")
    if all(map(_identical, expected, got)):
        return None
    by_its_seeds = profile == "exact" and golden.compare in DISTRIBUTIONS and is_fixed_by_its_seeds(golden)
    comparison = "elementwise" if by_its_seeds else golden.compare
    halves = golden.half_outputs if profile == "fp16" else ()
    for position, (tensor, array) in enumerate(zip(expected, got)):
        answers = [answer for answer in (tensor, *halves[position : position + 1]) if answer.shape == array.shape]
        if not _has_type(tensor, array):
            return Mismatch(f"{tensor.name} is {array.dtype}, expected {tensor.dtype}")
        if not answers:
            return Mismatch(f"{tensor.name} has the shape {list(array.shape)}, expected {list(tensor.shape)}")
        if comparison != "elementwise":
            continue
        tolerance = golden.tolerances[position] if golden.tolerances else _SAME_BITS
        bound = getattr(tolerance, profile)
        good = np.logical_or.reduce([acceptable(answer, array, bound, tolerance.magnitudes) for answer in answers])
        if not good.all():
            return differing(answers[0], array, ~good, bound, tolerance.magnitudes)
        if bound and bound.rms is not None and (spread := too_far_on_average(tensor, array, bound.rms)):
            return spread
        if tolerance.bias and profile != "exact" and (bias := _biased(tensor, array, tolerance.bias)):
            return bias
    return None if comparison == "elementwise" else PREDICATES[comparison](golden, got, profile)


def _has_type(tensor: Tensor, array: Array) -> bool:
    if tensor.type == "STRING":
        return array.dtype.kind in "OS" and all(isinstance(item, bytes) for item in array.flat)
    return bool(array.dtype == tensor.dtype)


def _identical(tensor: Tensor, array: Array) -> bool:
    return array.shape == tensor.shape and array.dtype == tensor.dtype and array.tobytes() == tensor.data


def _biased(tensor: Tensor, array: Array, bias: Bias) -> Mismatch | None:
    zero_point = tensor.quant.zero_points[0] if tensor.quant else 0
    mean, outward = biases(array, np.frombuffer(bias.unrounded, np.float32), zero_point)
    if max(abs(mean), abs(outward)) < bias.limit:
        return None
    if abs(mean) >= abs(outward):
        direction = "upwards" if mean > 0 else "downwards"
    else:
        direction = "away from zero" if outward > 0 else "towards zero"
    return Mismatch(
        f"{tensor.name} is biased {direction} by {max(abs(mean), abs(outward)):.2f} steps on average"
        f" (the limit is {bias.limit}), though each element is within tolerance"
    )
