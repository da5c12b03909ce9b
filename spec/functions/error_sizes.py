"""The sizes that a kernel's rounding errors grow with, and the intermediate results that may leave its range.

An array here is a tolerance's `magnitudes`, so an element is not judged where it is above a type's greatest number.
"""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..operand import Operand, reals_of
from . import function

if TYPE_CHECKING:
    from ..tensor import Array

_HALF_EPSILON = 2.0**-10
_EXP_UNDERFLOW = 104


def _finite(x: Operand) -> "Array":
    """The real values, with 0 for one that is not finite."""
    import numpy as np

    return np.where(np.isfinite(reals_of(x)), reals_of(x), 0)


def _strain(sizes: "Array") -> "Array":
    """Above a type's greatest number where a size is outside its normal range: its least is 4 over its greatest."""
    import numpy as np

    return np.maximum(sizes, 4 / np.where(sizes > 0, sizes, math.inf))


@function
def value_range(x: Operand) -> float:
    """The greatest element less the least, in steps where x is quantized."""
    span = float(reals_of(x).max() - reals_of(x).min()) if x.size else 0
    return round(span / x.scale) if x.scale else span


@function
def has_negative_or_nan(x: Operand) -> bool:
    return not (reals_of(x) >= 0).all()


@function
def range_strain(sizes: Sequence[float]) -> float:
    import numpy as np

    return float(_strain(np.abs(sizes)).max(initial=0))


@function
def product_strain(groups: Sequence[Sequence[float]], shape: Sequence[int] | None = None) -> "Array":
    """Of the products that some order of a group's factors passes through: one for all, or each group's in `shape`."""
    import numpy as np

    def extremes(group: Sequence[float]) -> list[float]:
        sizes = [abs(factor) for factor in group if math.isfinite(factor)] if len(group) > 1 else []
        return [math.prod(size for size in sizes if size > 1), math.prod(size for size in sizes if 0 < size < 1)]

    strains = _strain(np.reshape(list(map(extremes, groups)), (-1, 2))).max(-1)
    return np.asarray(strains.max(initial=0) if shape is None else strains.reshape(shape))


@function
def reciprocal_strain(x: Operand) -> "Array":
    import numpy as np

    sizes = abs(_finite(x))
    return _strain(1 / np.where(sizes > 0, sizes, math.inf))


@function
def quotient_nearly_whole(x: Operand, y: Operand, error: float) -> bool:
    """Whether a quotient that is off by that share of itself, or underflows, could cross a whole number."""
    import numpy as np

    dividends, divisors = _finite(x), abs(_finite(y))
    with np.errstate(invalid="ignore"):
        rests = abs(np.fmod(dividends, divisors))
        misses = np.minimum(rests, divisors - rests)
        return bool(((misses > 0) & (misses <= np.maximum(abs(dividends) * error, divisors * 2.0**-126))).any())


@function
def square_strain(x: Operand, least_sum: float) -> "Array":
    """Per row: of the sum of its squares, and of the least square that half precision would miss from that sum."""
    import numpy as np

    squares = _finite(x) ** 2
    sums, greatest = squares.sum(-1, keepdims=True), squares.max(-1, keepdims=True, initial=0)
    telling = np.where(squares >= np.minimum(sums * _HALF_EPSILON, greatest), squares, math.inf)
    least = np.maximum(telling.min(-1, keepdims=True, initial=math.inf), least_sum * _HALF_EPSILON)
    return np.asarray(np.where(sums > 0, np.maximum(sums, 4 / least), 0))


@function
def squares_times(x: Operand, factor: float) -> "Array":
    sizes: Array = _finite(x) ** 2 * factor
    return sizes


@function
def neighbourhood_peaks(x: Operand, sizes: Sequence[int], align_corners: bool, half_pixel_centers: bool) -> "Array":
    """For each pixel of a resized image, the greatest magnitude that a slightly wrong position could blend in."""
    import numpy as np

    peaks, offset = abs(_finite(x)), half_pixel_centers / 2
    for axis, new in enumerate(sizes, 1):
        old = x.shape[axis]
        step = (old - 1) / (new - 1) if align_corners and new > 1 else old / new
        positions = np.maximum((np.arange(new) + offset) * step - offset, 0)
        slack = min(old * 2 * _HALF_EPSILON, 0.5)
        around = (np.floor(positions - slack), np.round(positions), np.floor(positions + slack) + 1)
        peaks = np.maximum.reduce([peaks.take(indices.astype(int), axis, mode="clip") for indices in around])
    return peaks


def _peaks_and_gaps(x: Operand, beta: float) -> tuple["Array", "Array"]:
    """Each row's greatest element, and how far below it the others lie, both times beta."""
    import numpy as np

    with np.errstate(invalid="ignore"):
        peaks = reals_of(x).max(-1, keepdims=True, initial=-math.inf)
        scaled = (abs(peaks) * beta, (peaks - reals_of(x)) * beta)
    return np.nan_to_num(scaled[0], posinf=0), np.nan_to_num(scaled[1], nan=math.inf, posinf=math.inf)


def _contested_peaks(x: Operand, beta: float) -> "Array":
    """0 for a row whose result no rounding of x · beta can change."""
    peaks, gaps = _peaks_and_gaps(x, beta)
    contested = ((gaps > 0) & (gaps < _EXP_UNDERFLOW + peaks * _HALF_EPSILON)).any(-1, keepdims=True)
    return peaks * (contested & (math.frexp(beta)[0] != 0.5))


@function
def rounded_logit_size(x: Operand, beta: float) -> float:
    """The greatest x · beta whose rounding shows in a softmax."""
    return float(_contested_peaks(x, beta).max(initial=0))


@function
def logit_strain(x: Operand, beta: float) -> "Array":
    """Per row: of the greatest x · beta, and of the factor by which rounding it to half can change a power."""
    import numpy as np

    whole_units = _contested_peaks(x, beta) * _HALF_EPSILON > 0.5
    return np.asarray(np.maximum(_peaks_and_gaps(x, beta)[0] * (beta > 1), whole_units * 2.0**16))


@function
def half_sum_roundings(x: Operand, beta: float) -> float:
    """The ULPs that summing a softmax's powers can cost in half, where adding a term loses at most that term."""
    import numpy as np

    powers = np.exp(-_peaks_and_gaps(x, beta)[1])
    shares = powers / np.maximum(powers.sum(-1, keepdims=True), 1)
    # A sum that is short by a share makes its quotients longer by more.
    return math.ceil(2 * float(np.minimum(shares / _HALF_EPSILON, 0.5).sum(-1).max(initial=0)) - 1e-6)
