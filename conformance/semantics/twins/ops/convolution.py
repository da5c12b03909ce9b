"""CONV_2D, DEPTHWISE_CONV_2D, CONV_3D, and the transposed TRANSPOSE_CONV and CONV_3D_TRANSPOSE."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opgold.reference.neural.convolution import transposed_options
from opgold.reference.neural.weighted_sum import real_multipliers
from opgold.reference.neural.window import axes_of
from opgold.spec.tensor import Array

from ..chunks import chunks
from ..dense import Dense
from ..registry import require, twin
from ..weighted_sum import Products, float_layer, in_fixed_point, integer_sums, quantized_layer
from ..windows import transposed_windows, windows

_CHUNKS_PER_PRODUCT = 16
"""Enough rows for BLAS to reach its speed on deep kernels."""


@twin("CONV_2D")
def conv_2d(x: Dense, weights: Dense, bias: Dense | None = None, **options: Any) -> Dense:
    axes = axes_of(x.shape[1:-1], weights.shape[1:-1], **options)
    return _layer(_grouped(lambda array: windows(array, axes), x, weights), x, weights, bias, **options)


@twin("CONV_3D")
def conv_3d(x: Dense, weights: Dense, bias: Dense | None = None, **options: Any) -> Dense:
    return conv_2d(x, weights.holding(weights.array.transpose(4, 0, 1, 2, 3)), bias, **options)


@twin("TRANSPOSE_CONV")
def transpose_conv(shape: Dense, weights: Dense, x: Dense, bias: Dense | None = None, **options: Any) -> Dense:
    axes = axes_of(shape.values[1:-1], weights.shape[1:-1], **options)
    products = _grouped(lambda array: transposed_windows(array, axes), x, weights)
    return _layer(products, x, weights, bias, **transposed_options(options))


@twin("CONV_3D_TRANSPOSE")
def conv_3d_transpose(shape: Dense, weights: Dense, x: Dense, bias: Dense | None = None, **options: Any) -> Dense:
    return transpose_conv(shape, weights.holding(weights.array.transpose(3, 0, 1, 2, 4)), x, bias, **options)


@twin("DEPTHWISE_CONV_2D")
def depthwise_conv_2d(x: Dense, weights: Dense, bias: Dense | None = None, **options: Any) -> Dense:
    axes = axes_of(x.shape[1:-1], weights.shape[1:-1], **options)
    multiplier, rest = divmod(weights.shape[-1], x.shape[-1])
    require(weights.shape[0] == 1 and not rest)

    def factors(left: Array, right: Array) -> tuple[Array, Array]:
        return windows(left.repeat(multiplier, -1) if multiplier > 1 else left, axes), right[0].transpose(2, 0, 1)

    def sums(left: Array, right: Array) -> Array:
        return np.asarray(np.einsum("nhwcij,cij->nhwc", *factors(left, right)))

    return _layer(Products(math.prod(weights.shape[1:3]), sums, factors, term_axes=2), x, weights, bias, **options)


def _grouped(windows_of: Callable[[Array], Array], x: Dense, weights: Dense) -> Products:
    channels, *kernel, group_depth = weights.shape
    groups, depth, pixel_axes = x.shape[-1] // group_depth, math.prod(weights.shape[1:]), x.rank - 1

    def patches(left: Array) -> Array:
        """[*pixel, group, *tap, channel of the group]"""
        view = windows_of(left)
        split = view.reshape(*view.shape[:pixel_axes], groups, group_depth, *kernel)
        return np.moveaxis(split, pixel_axes + 1, -1)

    def factors(left: Array, right: Array) -> tuple[Array, Array]:
        return np.expand_dims(patches(left), pixel_axes + 1), right.reshape(groups, -1, *kernel, group_depth)

    def sums(left: Array, right: Array) -> Array:
        view, columns = patches(left), right.reshape(groups, -1, depth).transpose(0, 2, 1)
        found = np.empty((*view.shape[:pixel_axes], channels), left.dtype)
        for part in chunks(view.shape[:pixel_axes], groups * depth, _CHUNKS_PER_PRODUCT):
            rows = np.ascontiguousarray(view[part]).reshape(-1, groups, depth).transpose(1, 0, 2)
            found[part] = (rows @ columns).transpose(1, 0, 2).reshape(found[part].shape)
        return found

    return Products(depth, sums, factors, term_axes=len(kernel) + 1)


def _layer(products: Products, x: Dense, weights: Dense, bias: Dense | None, *, out: Dense, **options: Any) -> Dense:
    activation = options["fused_activation_function"]
    if out.is_float:
        return float_layer(products, x, weights.dequantized(), bias, activation, out)
    sums = integer_sums(products, x, weights, bias)
    reals = real_multipliers(x, weights, out, float32_product=x.type == "uint8")
    wide = x.type == "int16" and options.get("quantized_bias_type") != "INT32"
    return quantized_layer(sums, in_fixed_point(reals, sums, wide=wide), activation, out)
