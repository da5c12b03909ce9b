"""RESIZE_BILINEAR and RESIZE_NEAREST_NEIGHBOR."""

from itertools import product

import numpy as np

from opgold.reference.layout.resize_nearest_neighbor import nearest_pixels
from opgold.reference.neural.resize_bilinear import UNIT, neighbours, positions, precision
from opgold.spec.tensor import Array

from ..chunks import chunks
from ..dense import Dense
from ..fixed_point import real_requantizer
from ..registry import require, twin


@twin("RESIZE_NEAREST_NEIGHBOR", moves=True)
def resize_nearest_neighbor(x: Dense, size: Dense, *, align_corners: bool, half_pixel_centers: bool) -> Dense:
    require(x.rank == 4 and min(size.values) > 0)
    rows, columns = nearest_pixels(x, size, align_corners, half_pixel_centers)
    return x.holding(x.array.take(columns, 2).take(rows, 1))


@twin("RESIZE_BILINEAR")
def resize_bilinear(x: Dense, size: Dense, *, out: Dense, align_corners: bool, half_pixel_centers: bool) -> Dense:
    require(x.rank == 4 and min(size.values) > 0 and x.type == out.type)
    working = np.float32 if x.type == "uint8" else np.float64

    def sides(old: int, new: int) -> list[tuple[Array, Array]]:
        """For the pixel before each position and the one after it, the indices and the weights."""
        places = positions(old, new, x.type, align_corners, half_pixel_centers)
        table = np.array([neighbours(place, old, precision(x.type)) for place in places])
        return [(indices.astype(np.intp), weights.astype(working)) for indices, weights in table.transpose(1, 2, 0)]

    rows, columns = map(sides, x.shape[1:3], size.values)
    result = np.empty((x.shape[0], *size.values, x.shape[3]), np.float64 if out.is_float else np.int64)
    for part in chunks(result.shape[:2], result.shape[2] * result.shape[3]):
        batches, lines = (*part, slice(None), slice(None))[:2]
        weighted = [
            x.array[batches, down[lines]].astype(working) * weights[lines, None, None] for down, weights in rows
        ]
        sums = np.zeros(result[part].shape, working)
        for (across, weights), line in product(columns, weighted):
            sums += line.take(across, 2) * weights[:, None]
        result[part] = _elements(sums, out)
    return out.holding(result)


def _elements(sums: Array, out: Dense) -> Array:
    if out.is_float:
        return sums
    if out.type == "uint8":
        return np.asarray(np.trunc(sums + np.float32(0.5)))
    return real_requantizer([UNIT**-2])(np.rint(sums * UNIT**2).astype(np.int64))
