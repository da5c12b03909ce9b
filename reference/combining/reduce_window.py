"""REDUCE_WINDOW and STABLEHLO_REDUCE_WINDOW."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from ..registry import op
from ..stablehlo.pad import pad
from ..tensor import Tensor
from ..walk import offsets, strides
from .functions import FUNCTIONS


def fold_windows(
    x: Tensor,
    start: Any,
    window: Sequence[int],
    steps: Sequence[int],
    dilations: Sequence[int],
    combine: Callable[[Any, Any], Any],
) -> Tensor:
    """Only windows that lie inside count. Each is combined in row-major order, from `start`."""
    spans = [(size - 1) * dilation + 1 for size, dilation in zip(window, dilations)]
    firsts = [range(0, dim - span + 1, step) for dim, span, step in zip(x.shape, spans, steps)]
    axes = strides(x.shape)
    corners = offsets([first * axis for first in own] for own, axis in zip(firsts, axes))
    taps = offsets([at * axis for at in range(0, span, gap)] for span, gap, axis in zip(spans, dilations, axes))
    folded = (reduce(combine, (x.values[corner + tap] for tap in taps), start) for corner in corners)
    return x.like([len(own) for own in firsts], folded)


@op("REDUCE_WINDOW")
def reduce_window(
    x: Tensor, init_value: Tensor, window: Tensor, steps: Tensor, dilations: Tensor, *, reduce_function: str
) -> Tensor:
    return fold_windows(x, init_value.item, window.values, steps.values, dilations.values, FUNCTIONS[reduce_function])


def spread_and_padded(x: Tensor, filler: Tensor, base_dilations: Sequence[int], padding: Sequence[int]) -> Tensor:
    edges, gaps = padding or [0] * 2 * x.rank, [dilation - 1 for dilation in base_dilations or [1] * x.rank]
    return pad(x, filler, edge_padding_low=edges[::2], edge_padding_high=edges[1::2], interior_padding=gaps)


@op("STABLEHLO_REDUCE_WINDOW")
def stablehlo_reduce_window(
    x: Tensor,
    init_value: Tensor,
    functions: dict[str, Callable[[Any, Any], Any]] = FUNCTIONS,
    *,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int],
    base_dilations: Sequence[int],
    window_dilations: Sequence[int],
    padding: Sequence[int],
    reduce_function: str,
) -> Tensor:
    """The holes and the padding hold the initial value. An empty option is neutral on every axis."""
    padded, ones = spread_and_padded(x, init_value, base_dilations, padding), [1] * x.rank
    steps, dilations = window_strides or ones, window_dilations or ones
    return fold_windows(padded, init_value.item, window_dimensions, steps, dilations, functions[reduce_function])
