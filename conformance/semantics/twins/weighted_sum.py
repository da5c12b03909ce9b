"""What convolutions and matrix products share: sums of products, and the way from those sums to an output."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from opgold.reference.fixed_point import INT32_MAX
from opgold.spec.tensor import Array

from .chunks import in_chunks
from .dense import Dense, finished, peak
from .fixed_point import multipliers_of, requantize, requantize_wide
from .registry import require
from .settling import grid_of, settle_sums

Rescale: TypeAlias = Callable[[Array], Array]
"""From accumulators, whose last axis is the channel, to steps of the output."""


class Products(NamedTuple):
    """How an op pairs the elements of its two operands."""

    depth: int
    sums: Callable[[Array, Array], Array]
    """In any order, and in the operands' type. The last axis is the channel."""
    factors: Callable[[Array, Array], Sequence[Array]]
    """Two views that broadcast to the axes of the sums, perhaps split, and then those of their terms in order."""
    term_axes: int = 1


def float_layer(products: Products, x: Dense, weights: Dense, bias: Dense | None, activation: str, out: Dense) -> Dense:
    require(x.is_float and weights.is_float and not (x.quant or weights.quant or out.quant))
    # A BLAS may skip a zero, and with it the NaN of 0 × ∞.
    require(np.isfinite(x.array).all() and np.isfinite(weights.array).all())
    exact = out.rounded and _exact_float_type(x.array, weights.array, products.depth)
    left, right = (operand.array.astype(exact or np.float64, copy=False) for operand in (x, weights))
    # The reference starts from 0, and so never gives −0.
    sums = np.add(products.sums(left, right), 0.0, dtype=np.float64, order="C")
    offsets = _per_channel(bias.numbers(), sums) if bias else np.zeros(1)

    def finish(sums: Array, offsets: Array) -> Array:
        return finished(sums + offsets, out, activation)

    if out.rounded and not exact:
        factors = np.broadcast_arrays(*products.factors(left, right))
        shape = factors[0].shape[: -products.term_axes]
        sizes = products.sums(np.abs(left), np.abs(right)).reshape(shape)
        spread = np.broadcast_to(offsets, sums.shape).reshape(shape)
        settle_sums(sums.reshape(shape), sizes, factors, finish, out, spread)
    return out.holding(in_chunks(finish, sums, offsets))


def integer_sums(products: Products, x: Dense, weights: Dense, bias: Dense | None = None) -> Array:
    """The accumulators, in int64. Floats hold whole numbers exactly, and only they have a quick matrix product."""
    require(not (x.is_float or weights.is_float or (bias and bias.is_float)))
    require(max(x.array.itemsize, weights.array.itemsize) <= 2)
    left, right = (_centred_floats(t) for t in (x, weights))
    bound = _centred_peak(x) * _centred_peak(weights) * products.depth
    require(bound <= 2**53 and max(abs(x.zero_point), abs(weights.zero_point)) <= 1 << 16)
    if bound > 2**24:
        left, right = left.astype(np.float64), right.astype(np.float64)
    sums = products.sums(left, right).astype(np.int64)
    if bias:
        require(peak(bias.array) < 1 << 62)
        sums += _per_channel(bias.array, sums)
    return sums


def in_fixed_point(reals: Sequence[float], sums: Array, *, wide: bool) -> Rescale:
    require(len(reals) in (1, sums.shape[-1]))
    multipliers = multipliers_of(reals)
    scaled = requantize_wide if wide or peak(sums) > INT32_MAX else requantize
    return lambda part: scaled(part, multipliers)


def quantized_layer(sums: Array, rescale: Rescale, activation: str, out: Dense) -> Dense:
    require(out.quant)
    dtype = np.dtype(out.type)
    return out.holding(in_chunks(lambda part: finished(rescale(part), out, activation).astype(dtype), sums))


def _centred_floats(codes: Dense) -> Array:
    floats = codes.array.astype(np.float32)
    if codes.zero_point:
        floats -= codes.zero_point
    return floats


def _centred_peak(codes: Dense) -> int:
    return max(int(codes.array.max()) - codes.zero_point, codes.zero_point - int(codes.array.min()))


def _per_channel(values: Array, sums: Array) -> Array:
    require(values.size in (1, sums.shape[-1]))
    return values.ravel()


def _exact_float_type(x: Array, weights: Array, depth: int) -> Any:
    """The narrowest type in which no product and no partial sum is rounded, if there is one."""
    weight_grid = grid_of(weights)
    room = weight_grid and peak(weights) / weight_grid * depth
    if not 0 < room <= 2**53 or not (x_grid := grid_of(x)):
        return None
    steps = room * peak(x) / x_grid
    if steps <= 2**24 and all(2.0**-40 <= grid <= 2.0**40 for grid in (x_grid, weight_grid)):
        return np.float32
    return np.float64 if steps <= 2**53 else None
