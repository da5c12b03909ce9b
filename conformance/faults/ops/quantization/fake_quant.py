"""Faults of FAKE_QUANT."""

import math

from opgold.reference.numbers import round_away
from opgold.reference.quantization.fake_quant import Grid, grid_for, snap
from opgold.reference.tensor import Tensor

from ...fault import fault


@fault("FAKE_QUANT", mistake="The values start at `min`, so zero is not among them.", fix="Round the zero point.")
def range_not_moved(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    step, first, last = grid_for(min, max, num_bits, narrow_range)
    from_min = snap(x.with_values(real - min for real in x.values), Grid(step, 0, last - first))
    return x.with_values(real + min for real in from_min.values)


@fault("FAKE_QUANT", mistake="The zero point may lie outside the codes.", fix="Clamp it to them.")
def zero_point_not_clamped(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    step, first, last = grid_for(min, max, num_bits, narrow_range)
    start = first if min <= 0 <= max else round_away(min / step)
    return snap(x, Grid(step, start, start + last - first))


@fault("FAKE_QUANT", mistake="The range is cut into 2^num_bits steps.", fix="There is one step fewer than values.")
def one_step_too_many(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    step, first, last = grid_for(min, max, num_bits, narrow_range)
    return snap(x, Grid(step * (last - first) / (last - first + 1), first, last + 1))


@fault("FAKE_QUANT", mistake="There are always 8 bits.", fix="Read num_bits.")
def always_eight_bits(x: Tensor, *, min: float, max: float, narrow_range: bool) -> Tensor:
    return snap(x, grid_for(min, max, 8, narrow_range))


@fault("FAKE_QUANT", mistake="A negative half goes away from zero.", fix="Count steps from the range's start.")
def halves_away_from_zero(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    return snap(x, grid_for(min, max, num_bits, narrow_range), round_away)


@fault("FAKE_QUANT", mistake="The fraction of a step is dropped.", fix="Round to the nearest value.")
def steps_truncated(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    return snap(x, grid_for(min, max, num_bits, narrow_range), math.floor)
