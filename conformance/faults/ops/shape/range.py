"""Faults of RANGE."""

import math

from opgold.reference.numbers import f32
from opgold.reference.shape.range import progression, range_
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("RANGE", mistake="The count of steps is rounded down.", fix="Round it up.")
def count_rounded_down(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return progression(start, delta.item, int((limit.item - start.item) // delta.item))


@fault("RANGE", mistake="A limit that falls on a step is included.", fix="Stop before the limit.")
def limit_included(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    return progression(start, delta.item, int((limit.item - start.item) // delta.item) + 1)


@fault(
    "RANGE", mistake="The loop runs while the value is below the limit.", fix="Reverse the test for a negative delta."
)
def cannot_count_down(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    unaffected(delta.item > 0)
    return start.like([0], [])


@fault("RANGE", mistake="Floats are counted as (distance + delta - 1) / delta.", fix="Use ceil(distance / delta).")
def floats_counted_like_integers(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    unaffected(not start.is_float)
    count = (abs(limit.item - start.item) + abs(delta.item) - 1) / abs(delta.item)
    return progression(start, delta.item, max(0, int(count)))


@fault("RANGE", mistake="Integers are counted in float32.", fix="Count them in integers.")
def integers_counted_in_float32(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    unaffected(start.is_float)
    return progression(start, delta.item, math.ceil(f32((f32(limit.item) - f32(start.item)) / f32(delta.item))))


@fault("RANGE", mistake="The first value is one step past the start.", fix="Store the value before stepping.")
def steps_before_storing(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    right = range_(start, limit, delta)
    return right.with_values(value + delta.item for value in right.values)
