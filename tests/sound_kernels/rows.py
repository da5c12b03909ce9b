"""Ops that combine the elements along some axes: reductions, normalizers, segments and resizing."""

import math

import numpy as np


def _groups(x, axis):
    """One row for each output."""
    axes = sorted({index % x.ndim for index in axis.ravel().tolist()})
    kept = [index for index in range(x.ndim) if index not in axes]
    return x.transpose(*kept, *axes).reshape([math.prod(x.shape[index] for index in side) for side in (kept, axes)])


def mean(arithmetic, attrs, x, axis):
    groups = _groups(x, axis)
    return arithmetic.average(groups, groups.shape[1])


def cumsum(arithmetic, attrs, x, axis):
    direction = -1 if attrs["reverse"] else 1
    lines = np.moveaxis(x, axis.item(), 0)[::direction].astype(arithmetic.accumulator)
    if attrs["exclusive"]:
        lines = np.concatenate([np.zeros_like(lines[:1]), lines[:-1]])
    return np.moveaxis(np.add.accumulate(lines)[::direction], 0, axis.item())


def _segments(fold):
    def kernel(arithmetic, attrs, data, ids, count=None):
        slices = data.reshape(ids.size, math.prod(data.shape[ids.ndim :]))
        segments = range(ids.max() + 1 if count is None else count.item())
        return np.array([fold(arithmetic, slices[ids.ravel() == segment].T) for segment in segments])

    return kernel


def _sum(arithmetic, rows):
    return arithmetic.total(rows)


def _product(arithmetic, rows):
    return np.multiply.reduce(rows.astype(arithmetic.accumulator), axis=-1)


def softmax(arithmetic, attrs, x):
    beta = x.dtype.type(attrs["beta"])
    if arithmetic.distributes:
        x, beta = x * beta, 1
    powers = np.exp((x - x.max(-1, keepdims=True)) * beta)
    return arithmetic.divide(powers.astype(arithmetic.accumulator), arithmetic.total(powers))


def log_softmax(arithmetic, attrs, x):
    gaps = x - x.max(-1, keepdims=True)
    return gaps - np.log(arithmetic.total(np.exp(gaps)))


def l2_normalization(arithmetic, attrs, x):
    wide = x.astype(arithmetic.accumulator)
    norms = np.sqrt(arithmetic.total(x * x))
    return np.where(x == 0, 0, arithmetic.divide(wide, np.maximum(norms, 1e-6)))


def local_response_normalization(arithmetic, attrs, x):
    radius = min(attrs["radius"], x.shape[-1])
    squares = np.pad(x * x, [(0, 0)] * (x.ndim - 1) + [(radius, radius)])
    sums = arithmetic.total(np.lib.stride_tricks.sliding_window_view(squares, 2 * radius + 1, -1))[..., 0]
    return x * (attrs["bias"] + attrs["alpha"] * sums) ** -attrs["beta"]


def resize_bilinear(arithmetic, attrs, x, size):
    """Positions are never narrower than float32: half cannot count the pixels of an image."""
    place = np.promote_types(x.dtype, np.float32).type
    for axis, new in enumerate(size.tolist(), 1):
        old, offset = x.shape[axis], place(attrs["half_pixel_centers"] / 2)
        step = place((old - 1) / (new - 1) if attrs["align_corners"] and new > 1 else old / new)
        positions = np.clip((np.arange(new, dtype=place) + offset) * step - offset, 0, old - 1)
        low = positions.astype(int)
        share = (positions - low).astype(x.dtype).reshape(-1, *[1] * (3 - axis))
        x = x.take(low, axis) * (1 - share) + x.take(np.minimum(low + 1, old - 1), axis) * share
    return x


def embedding_lookup_sparse(arithmetic, attrs, ids, indices, dense_shape, weights, table):
    bags = np.ravel_multi_index(indices.T[:-1], dense_shape[:-1]) if len(dense_shape) > 1 else np.zeros(len(ids), int)
    rows = table.reshape(len(table), -1)
    sums = np.zeros((math.prod(dense_shape[:-1]), rows.shape[1]), arithmetic.accumulator)
    for bag in np.unique(bags):
        factors = weights[bags == bag]
        divisors = {"SUM": 1, "MEAN": arithmetic.total(factors), "SQRTN": np.sqrt(arithmetic.total(factors**2))}
        sums[bag] = arithmetic.divide(
            arithmetic.matmul(factors[None], rows[ids[bags == bag]]), divisors[attrs["combiner"]]
        )
    return sums


def rfft2d(arithmetic, attrs, x, lengths):
    return np.fft.rfft2(x.astype(np.float32), lengths.tolist())


KERNELS = {
    "SUM": lambda arithmetic, attrs, x, axis: arithmetic.total(_groups(x, axis)),
    "MEAN": mean,
    "REDUCE_PROD": lambda arithmetic, attrs, x, axis: _product(arithmetic, _groups(x, axis)),
    "CUMSUM": cumsum,
    "ADD_N": lambda arithmetic, attrs, *terms: arithmetic.total(np.stack(terms, -1)),
    "SEGMENT_SUM": _segments(_sum),
    "UNSORTED_SEGMENT_SUM": _segments(_sum),
    "UNSORTED_SEGMENT_PROD": _segments(_product),
    "SOFTMAX": softmax,
    "LOG_SOFTMAX": log_softmax,
    "L2_NORMALIZATION": l2_normalization,
    "LOCAL_RESPONSE_NORMALIZATION": local_response_normalization,
    "RESIZE_BILINEAR": resize_bilinear,
    "EMBEDDING_LOOKUP_SPARSE": embedding_lookup_sparse,
    "RFFT2D": rfft2d,
}
