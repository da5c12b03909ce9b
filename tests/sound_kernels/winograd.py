"""Winograd's F(m×m, 3×3), built by evaluating polynomials at m + 1 points and at infinity."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

F2 = (0, 1, -1)
F4 = (0, 1, -1, 2, -2)
F6 = (0, 1, -1, 2, -2, 0.5, -0.5)
F4_BALANCED = (0, 0.5**0.5, -(0.5**0.5), 2**0.5, -(2**0.5))
"""Points whose powers stay near 1, which loses fewer bits."""


@cache
def _transforms(points):
    """For the kernel, the input tile and the products."""

    def powers(count):
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    spans = np.array([np.prod([a - b for b in points if b != a]) for a in points] + [1])[:, None]
    interpolation = np.linalg.inv(powers(len(points) + 1)).T * spans
    return powers(3) / spans, np.round(interpolation, 12), powers(len(points) - 1).T


def correlate(arithmetic, x, weights):
    """x is [batch, group, height, width, depth], already padded, and the weights [group, 3, 3, depth, unit]."""

    def both_ways(matrix, tiles):
        matrix = matrix.astype(tiles.dtype)
        return (matrix @ tiles @ matrix.T).astype(tiles.dtype)

    of_kernel, of_input, of_products = _transforms(arithmetic.winograd_points)
    tile = len(of_products)
    batch, groups, height, width, depth = x.shape
    height, width = height - 2, width - 2
    x = np.pad(x, [(0, 0), (0, 0), (0, -height % tile), (0, -width % tile), (0, 0)])
    tiles = both_ways(of_input, sliding_window_view(x, (tile + 2, tile + 2), (2, 3))[:, :, ::tile, ::tile])
    down, across = tiles.shape[2:4]
    # Weights are transformed once, ahead of time, at no less than float32.
    kernels = both_ways(of_kernel, weights.transpose(0, 3, 4, 1, 2).astype(np.float32)).astype(x.dtype)
    rows = tiles.transpose(5, 6, 1, 0, 2, 3, 4).reshape(tile + 2, tile + 2, groups, -1, depth)
    products = arithmetic.matmul(rows, kernels.transpose(3, 4, 0, 1, 2))
    sums = both_ways(of_products, products.transpose(2, 3, 4, 0, 1))
    sums = sums.reshape(groups, batch, down, across, -1, tile, tile).transpose(1, 0, 2, 5, 3, 6, 4)
    return sums.reshape(batch, groups, down * tile, across * tile, -1)[:, :, :height, :width]
