"""CONV_2D, DEPTHWISE_CONV_2D, CONV_3D, and the transposed TRANSPOSE_CONV and CONV_3D_TRANSPOSE."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import mul
from typing import Any

from ..fixed_point import is_micro
from ..numbers import sum_in_order
from ..registry import op
from ..tensor import Tensor
from ..walk import groups, permute
from .weighted_sum import centred, dots, factors_for, finish, in_fixed_point, real_multipliers
from .window import Taps, axes_of, windows


@op("CONV_2D")
def conv_2d(x: Tensor, weights: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    """The weights are [output channel, *kernel, input channel of its group]."""
    taps = [axis.taps() for axis in axes_of(x.shape[1:-1], weights.shape[1:-1], **options)]
    return _convolve(x, weights, bias, taps, **options)


@op("CONV_3D")
def conv_3d(x: Tensor, weights: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    """The weights are [*kernel, input channel, output channel]."""
    return conv_2d(x, permute(weights, [4, 0, 1, 2, 3]), bias, **options)


@op("TRANSPOSE_CONV")
def transpose_conv(shape: Tensor, weights: Tensor, x: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    """Sends each element of x back along the taps of a convolution from `shape` to x. The weights are as CONV_2D's."""
    taps = [axis.transposed_taps() for axis in axes_of(shape.values[1:-1], weights.shape[1:-1], **options)]
    return _convolve(x, weights, bias, taps, **transposed_options(options))


def transposed_options(options: dict[str, Any]) -> dict[str, Any]:
    """TFLite Micro sums int16 in 64 bits, whatever the option says."""
    return options | {"quantized_bias_type": "INT64"} if is_micro() else options


@op("CONV_3D_TRANSPOSE")
def conv_3d_transpose(shape: Tensor, weights: Tensor, x: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    """The weights are [*kernel, output channel, input channel]."""
    return transpose_conv(shape, permute(weights, [3, 0, 1, 2, 4]), x, bias, **options)


@op("DEPTHWISE_CONV_2D")
def depthwise_conv_2d(x: Tensor, weights: Tensor, bias: Tensor | None = None, **options: Any) -> Tensor:
    """The weights are [1, *kernel, output channel]. Output channel c reads input channel c // multiplier."""
    taps = [axis.taps() for axis in axes_of(x.shape[1:-1], weights.shape[1:-1], **options)]
    channels = weights.shape[-1]
    multiplier = channels // x.shape[-1]
    kernels = groups(factors_for(x, weights), [0, 1, 2])
    sums: list[Any] = []
    for pixels in patches(x, taps):
        planes = list(zip(*pixels))
        sums += [
            sum_in_order(map(mul, planes[channel // multiplier], kernel)) for channel, kernel in enumerate(kernels)
        ]
    return _output(sums, x, weights, bias, [*map(len, taps), channels], **options)


def patches(x: Tensor, taps: Sequence[Taps]) -> Iterator[list[list[Any]]]:
    """For each output pixel, the centred pixels in its window. Padding is a real 0."""
    pixels, padding = centred(x).rows(), [0] * x.shape[-1]
    return ([padding if index is None else pixels[index] for index in window] for window in windows(x.shape, taps))


def _convolve(x: Tensor, weights: Tensor, bias: Tensor | None, taps: Sequence[Taps], **options: Any) -> Tensor:
    channels, depth = weights.shape[0], weights.shape[-1]
    kernels = weights.like([channels, math.prod(weights.shape[1:])], factors_for(x, weights).values).rows()
    group_count = x.shape[-1] // depth
    group_size = channels // group_count
    sums: list[Any] = []
    for pixels in patches(x, taps):
        for group in range(group_count):
            patch = list(chain.from_iterable(pixel[group * depth : (group + 1) * depth] for pixel in pixels))
            sums += dots([patch], kernels[group * group_size : (group + 1) * group_size])
    return _output(sums, x, weights, bias, [*map(len, taps), channels], **options)


def _output(
    sums: list[Any], x: Tensor, weights: Tensor, bias: Tensor | None, shape: list[int], *, out: Tensor, **options: Any
) -> Tensor:
    reals = real_multipliers(x, weights, out, float32_product=x.type == "uint8")
    rescale = in_fixed_point(reals, wide=x.type == "int16" and options.get("quantized_bias_type") != "INT32")
    return out.like([x.shape[0], *shape], finish(sums, bias, rescale, options["fused_activation_function"], out))
