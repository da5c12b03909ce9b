"""Floats with the reference's bits, whatever BLAS and numpy's own libm do.

A result is worked out in float64 with a bound on its distance from the reference's. Where both ends of that interval
round to the same element, so does the reference's. The few others are worked out again, the reference's way.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opgold.spec.tensor import Array

from .chunks import chunks, groups_at, in_chunks
from .dense import Dense, peak

ERROR_PER_TERM = 2.0**-51
"""Two sums of n terms, in any orders, are within n · 2⁻⁵² · Σ|terms| of each other. Twice that covers the bound's own
rounding."""
LIBM_ERROR = 2.0**-46
"""Relative: 64 ulps or more, where numpy's and C's functions each stay within 4."""


def differ(low: Array, high: Array, out: Dense) -> Array:
    """Where two results are not the same element of the output, or are no number."""
    if not out.rounded:
        return np.asarray(np.isnan(low) | np.isnan(high))
    low, high = np.asarray(low, out.type), np.asarray(high, out.type)
    bits = f"u{low.itemsize}"
    return np.asarray((low.view(bits) != high.view(bits)) | np.isnan(low))


def settled(values: Array, error: Array, out: Dense, exactly: Callable[[Array], Any], by_rows: bool = False) -> Array:
    """`exactly` is given a mask of the elements in doubt, or of their rows, and returns the reference's values."""
    values = np.asarray(values)
    # An infinity stays one, and a zero without error keeps its sign.
    uncertain = np.isfinite(values) & (error > 0)
    doubt = (differ(values - error, values + error, out) & uncertain) | np.isnan(values)
    if doubt.any():
        where = doubt.any(-1) if by_rows else doubt
        values[where] = np.reshape(exactly(where), values[where].shape)
    return values


def grid_of(values: Array) -> float:
    """The greatest power of two that divides every value; 0 if the largest is over 2⁵² times that."""
    unit = math.ldexp(1, max(math.frexp(peak(values))[1] - 52, -1000))
    flat, bits = values.ravel("K"), 0
    # The first few values rule out most data.
    for part in (flat[:16], *(flat[part] for part in chunks(flat.shape))):
        scaled = np.multiply(part, 1 / unit, dtype=np.float64)
        whole = scaled.astype(np.int64)
        if (whole != scaled).any():
            return 0
        bits |= int(np.bitwise_or.reduce(whole))
    return unit * (bits & -bits) if bits else 1


def settle_sums(
    sums: Array, sizes: Array, factors: Sequence[Array], finish: Callable[..., Array], out: Dense, *extras: Array
) -> None:
    """Replaces each sum on which `finish(sums, *extras)`, a monotonic function, might not round as the reference's.

    `sizes` is Σ|terms|. The terms are products of the two `factors`, which have the axes of `sums` and then their own.
    """
    per_size = math.prod(factors[0].shape[sums.ndim :]) * ERROR_PER_TERM

    def doubtful(sums: Array, sizes: Array, *extras: Array) -> Array:
        error = sizes * per_size
        return differ(finish(sums - error, *extras), finish(sums + error, *extras), out)

    for index, rows in groups_at(factors, in_chunks(doubtful, sums, sizes, *extras)):
        sums[index] = sums_in_order(np.multiply(*rows))


def sums_in_order(groups: Array, rank: int = 1) -> Array:
    """The reference's float64 sums over all but the first `rank` axes. Unlike `sum`, a running sum has one order."""
    sums, depth = np.empty(groups.shape[:rank]), math.prod(groups.shape[rank:])
    for part in chunks(sums.shape, depth):
        running = np.add.accumulate(groups[part].reshape(-1, depth), 1, np.float64)
        sums[part] = running[:, -1].reshape(sums[part].shape)
    # The reference starts from 0, and so never gives −0.
    return np.asarray(sums + 0.0)


def from_libm(function: Callable[[float], float], x: Array) -> Array:
    """By C's own function, as the reference has it."""
    return np.fromiter(map(function, x.ravel().tolist()), np.float64, x.size).reshape(x.shape)
