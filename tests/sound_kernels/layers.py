"""Convolutions, matrix products and pools. Images are [batch, *space, channel]."""

import math
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from . import winograd


def _steps(attrs, rank):
    names = "dhw"[-rank:]
    return [attrs[f"stride_{name}"] for name in names], [attrs.get(f"dilation_{name}_factor", 1) for name in names]


def _padding(sizes, kernel, attrs):
    margins = []
    for size, taps, stride, dilation in zip(sizes, kernel, *_steps(attrs, len(kernel))):
        needed = (math.ceil(size / stride) - 1) * stride + (taps - 1) * dilation + 1 - size
        needed = max(needed, 0) if attrs["padding"] == "SAME" else 0
        margins.append((needed // 2, needed - needed // 2))
    return margins


def _padded(x, kernel, attrs):
    return np.pad(x, [(0, 0), *_padding(x.shape[1:-1], kernel, attrs), (0, 0)])


def _windows(x, kernel, attrs):
    """[batch, *positions, channel, *taps]"""
    strides, dilations = _steps(attrs, len(kernel))
    spans = [(taps - 1) * dilation + 1 for taps, dilation in zip(kernel, dilations)]
    every = sliding_window_view(_padded(x, kernel, attrs), spans, range(1, x.ndim - 1))
    return every[tuple(slice(None, None, step) for step in (1, *strides, 1, *dilations))]


def _biased(sums, bias):
    return sums if bias is None else sums + bias.ravel()


def conv(arithmetic, attrs, x, weights, bias=None):
    """The weights are [unit, *kernel, depth of a group]."""
    units, *kernel, depth = weights.shape
    groups = x.shape[-1] // depth
    grouped = np.moveaxis(weights.reshape(groups, -1, *kernel, depth), 1, -1)
    if arithmetic.winograd_points and kernel == [3, 3] and _steps(attrs, 2) == ([1, 1], [1, 1]):
        image = _padded(x, kernel, attrs)
        sums = winograd.correlate(
            arithmetic, np.moveaxis(image.reshape(*image.shape[:3], groups, depth), 3, 1), grouped
        )
        return _biased(np.moveaxis(sums, 1, 3).reshape(len(x), *sums.shape[2:4], units), bias)
    windows = _windows(x, kernel, attrs)
    patches = windows.reshape(-1, groups, depth, math.prod(kernel)).transpose(1, 0, 3, 2)
    sums = arithmetic.matmul(patches.reshape(*patches.shape[:2], -1), grouped.reshape(groups, -1, units // groups))
    return _biased(sums.swapaxes(0, 1).reshape(*windows.shape[: x.ndim - 1], units), bias)


def transpose_conv(arithmetic, attrs, shape, weights, x, bias=None):
    """A convolution at stride 1, by the mirrored kernel, of x with zeros between its pixels."""
    sizes, kernel = shape[1:-1].tolist(), weights.shape[1:-1]
    strides, dilations = _steps(attrs, len(kernel))
    reaches = [(taps - 1) * dilation for taps, dilation in zip(kernel, dilations)]
    spread = np.zeros((len(x), *np.add(sizes, reaches), x.shape[-1]), x.dtype)
    places = [
        reach - before + stride * np.arange(count)
        for reach, (before, _), stride, count in zip(reaches, _padding(sizes, kernel, attrs), strides, x.shape[1:-1])
    ]
    spread[(slice(None), *np.ix_(*places))] = x
    plain = attrs | {"padding": "VALID", "stride_d": 1, "stride_h": 1, "stride_w": 1}
    if max(strides) > 1:
        arithmetic = replace(arithmetic, winograd_points=())
    return conv(arithmetic, plain, spread, np.flip(weights, tuple(range(1, weights.ndim - 1))), bias)


def fully_connected(arithmetic, attrs, x, weights, bias=None):
    return _biased(arithmetic.matmul(x.reshape(-1, weights.shape[1]), weights.T), bias)


def batch_matmul(arithmetic, attrs, x, y):
    return arithmetic.matmul(x.swapaxes(-1, -2) if attrs["adj_x"] else x, y.swapaxes(-1, -2) if attrs["adj_y"] else y)


def average_pool(arithmetic, attrs, x):
    def taps(image):
        windows = _windows(image, (attrs["filter_height"], attrs["filter_width"]), attrs)
        return windows.reshape(*windows.shape[:4], -1)

    return arithmetic.average(taps(x), taps(np.ones((1, *x.shape[1:3], 1))).sum(-1, keepdims=True))


KERNELS = {
    "CONV_2D": conv,
    "CONV_3D": lambda arithmetic, attrs, x, weights, bias=None: conv(
        arithmetic, attrs, x, np.moveaxis(weights, -1, 0), bias
    ),
    "DEPTHWISE_CONV_2D": lambda arithmetic, attrs, x, weights, bias=None: conv(
        arithmetic, attrs, x, weights.swapaxes(0, -1), bias
    ),
    "TRANSPOSE_CONV": transpose_conv,
    "CONV_3D_TRANSPOSE": lambda arithmetic, attrs, shape, weights, x, bias=None: transpose_conv(
        arithmetic, attrs, shape, np.moveaxis(weights, 3, 0), x, bias
    ),
    "FULLY_CONNECTED": fully_connected,
    "BATCH_MATMUL": batch_matmul,
    "AVERAGE_POOL_2D": average_pool,
    "L2_POOL_2D": lambda arithmetic, attrs, x: np.sqrt(average_pool(arithmetic, attrs, x * x)),
}
