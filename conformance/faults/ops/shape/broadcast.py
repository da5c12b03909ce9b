"""Faults of BROADCAST_ARGS and BROADCAST_TO."""

import math
from itertools import zip_longest

from opgold.reference import walk
from opgold.reference.shape.broadcast import broadcast_args
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("BROADCAST_ARGS", mistake="Each dim is the larger of the two.", fix="A 1 gives way to a 0 as well.")
def larger_dim_wins(first: Tensor, second: Tensor) -> Tensor:
    dims = [max(pair) for pair in zip_longest(first.values[::-1], second.values[::-1], fillvalue=1)]
    return first.like([len(dims)], dims[::-1])


@fault("BROADCAST_ARGS", mistake="The shapes are lined up at their first dims.", fix="Line them up at their last.")
def shapes_aligned_at_the_front(first: Tensor, second: Tensor) -> Tensor:
    dims = walk.broadcast_shape(first.values[::-1], second.values[::-1])
    return first.like([len(dims)], dims[::-1])


@fault("BROADCAST_ARGS", mistake="The longer shape is returned as it is.", fix="Stretch its dims of 1 too.")
def only_one_shape_stretches(first: Tensor, second: Tensor) -> Tensor:
    return max(first, second, key=lambda shape: shape.size)


@fault("BROADCAST_ARGS", mistake="The result has the length of the first shape.", fix="Use the longer of the two.")
def length_of_the_first_shape(first: Tensor, second: Tensor) -> Tensor:
    return first.with_values(broadcast_args(first, second).values[::-1][: first.size][::-1])


@fault("BROADCAST_TO", mistake="The whole input is repeated end to end.", fix="Repeat along each stretched axis.")
def repeated_end_to_end(x: Tensor, shape: Tensor) -> Tensor:
    unaffected(x.size == 0)
    return x.like(shape.values, x.values * (math.prod(shape.values) // x.size))


@fault("BROADCAST_TO", mistake="Each element is repeated in place.", fix="Repeat whole blocks for an outer axis.")
def repeated_element_by_element(x: Tensor, shape: Tensor) -> Tensor:
    unaffected(x.size == 0)
    times = math.prod(shape.values) // x.size
    return x.like(shape.values, [value for value in x.values for _ in range(times)])


@fault("BROADCAST_TO", mistake="A dim of 1 stays 1 where the shape asks for 0.", fix="Take the shape as it is given.")
def one_does_not_shrink(x: Tensor, shape: Tensor) -> Tensor:
    unaffected(x.size == 0 or 0 not in shape.values)
    return walk.broadcast_to(x, [dim or 1 for dim in shape.values])
