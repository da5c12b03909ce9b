"""Mistakes in ATAN2."""

import math

from opgold.reference.binary.div import divide
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault


@fault("ATAN2", mistake="atan(y / x) folds the left half-plane onto the right.", fix="Add ±π when x is negative.")
def quadrant_ignored(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda rise, run: math.atan(divide(rise, run)), out, y, x)


@fault("ATAN2", mistake="The third quadrant comes out above π.", fix="Subtract π, not add it, when y is negative.")
def third_quadrant_above_pi(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda rise, run: math.atan2(rise, run) + (math.tau if rise < 0 and run < 0 else 0), out, y, x)


@fault("ATAN2", mistake="The origin gives NaN, from 0 / 0.", fix="Return 0 there, or ±π when x is −0.")
def origin_gives_nan(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda rise, run: math.atan2(rise, run) if rise or run else math.nan, out, y, x)


@fault("ATAN2", mistake="A y of −0 counts as positive.", fix="Copy y's sign bit: atan2(−0, −1) is −π.")
def negative_zero_counts_as_positive(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda rise, run: math.atan2(rise + 0.0, run), out, y, x)


@fault(
    "ATAN2",
    mistake="The angle is multiplied by sign(y), which is 0 on the negative x axis.",
    fix="Return π where y is 0 and x is negative.",
)
def negative_axis_gives_zero(y: Tensor, x: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda rise, run: math.atan2(rise, run) if rise else rise, out, y, x)
