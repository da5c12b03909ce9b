"""Faults of RESIZE_NEAREST_NEIGHBOR."""

import math
from collections.abc import Callable, Iterable

from opgold.reference.layout.resize_nearest_neighbor import source_places
from opgold.reference.numbers import round_away
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ...fault import fault, unaffected

OP = "RESIZE_NEAREST_NEIGHBOR"


def _resized(x: Tensor, size: Tensor, sources: Callable[[int, int], Iterable[int]]) -> Tensor:
    """`sources` maps an axis' old and new lengths to the indices picked."""
    lengths = zip(x.shape[1:3], size.values, strict=True)
    rows, columns = ([min(max(index, 0), old - 1) for index in sources(old, new)] for old, new in lengths)
    return take(x, [range(x.shape[0]), rows, columns, range(x.shape[3])])


@fault(OP, mistake="The source position is rounded without align_corners.", fix="Take its floor.")
def always_rounds(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(align_corners)
    return _resized(x, size, lambda old, new: map(round_away, source_places(old, new, False, half_pixel_centers)))


@fault(OP, mistake="With align_corners the source position is floored.", fix="Round it.")
def aligned_floors(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(not align_corners)
    return _resized(x, size, lambda old, new: map(math.floor, source_places(old, new, True, half_pixel_centers)))


@fault(OP, mistake="With align_corners a position halfway goes to the even pixel.", fix="It goes to the later one.")
def aligned_halves_to_even(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(not align_corners)
    return _resized(x, size, lambda old, new: map(round, source_places(old, new, True, half_pixel_centers)))


@fault(
    OP,
    mistake="With half_pixel_centers, half a pixel is taken off again before the floor, as in bilinear resizing.",
    fix="The source is floor((index + 0.5) x ratio).",
)
def half_pixel_subtracted(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(align_corners or not half_pixel_centers)
    return _resized(x, size, lambda old, new: (math.floor(at - 0.5) for at in source_places(old, new, False, True)))


@fault(
    OP,
    mistake="Enlarging repeats each pixel a whole number of times.",
    fix="That path needs the new size to be a multiple of the old.",
)
def whole_factor_assumed(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(align_corners or half_pixel_centers or size.values[0] < x.shape[1] or size.values[1] < x.shape[2])
    return _resized(x, size, lambda old, new: (index // (new // old) for index in range(new)))


@fault(OP, mistake="The ratio is kept in fixed point with 8 fractional bits.", fix="Use float32, or exact integers.")
def coarse_ratio(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    unaffected(align_corners or half_pixel_centers)
    return _resized(x, size, lambda old, new: (index * -(-256 * old // new) >> 8 for index in range(new)))
