"""Mistakes particular to the pools."""

import math
import sys
from collections.abc import Sequence
from typing import Any

from opgold.reference.neural.pool import pool
from opgold.reference.numbers import divide_towards_zero, round_away, wrap
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected
from .layer import POOLS, Layer, layer_fault


def _area(options: dict[str, Any]) -> int:
    return int(options["filter_height"] * options["filter_width"])


@layer_fault(
    *POOLS,
    mistake="An output of one pixel takes a global-pool path, though its window leaves part of the input out.",
    fix="Take that path only when the window covers the whole input.",
)
def one_output_pools_everything(layer: Layer) -> Tensor:
    _, height, width, _ = layer["input"].shape
    unaffected(layer.run().shape[1:3] != (1, 1))
    return layer.run(filter_height=height, filter_width=width, padding="VALID")


@fault("AVERAGE_POOL_2D", mistake="The divisor counts the padding.", fix="Divide by the elements inside the input.")
def average_counts_the_padding(x: Tensor, **options: Any) -> Tensor:
    unaffected(options["padding"] != "SAME")

    def average(window: Sequence[Any]) -> Any:
        mean = (sum(window) + x.zero_point * (_area(options) - len(window))) / _area(options)
        return mean if x.is_float else round_away(mean)

    return pool(average, x, **options)


@fault("AVERAGE_POOL_2D", mistake="An integer average is rounded towards zero.", fix="Round to the nearest.")
def average_truncates(x: Tensor, **options: Any) -> Tensor:
    unaffected(x.is_float)
    return pool(lambda window: divide_towards_zero(sum(window), len(window)), x, **options)


@fault(
    "AVERAGE_POOL_2D",
    mistake="Half the count is added before a division that truncates, for a negative sum too.",
    fix="Subtract half the count from a negative sum.",
)
def negative_average_rounds_up(x: Tensor, **options: Any) -> Tensor:
    unaffected(x.type not in ("int8", "int16"))
    return pool(lambda window: divide_towards_zero(sum(window) + len(window) // 2, len(window)), x, **options)


@fault(
    "AVERAGE_POOL_2D",
    mistake="An average that is an exact half goes to the even code.",
    fix="For the reference kernel's bits, round it away from code 0.",
    profile="exact",
)
def average_halves_to_even(x: Tensor, **options: Any) -> Tensor:
    unaffected(x.is_float)
    return pool(lambda window: round(sum(window) / len(window)), x, **options)


@fault("AVERAGE_POOL_2D", mistake="8-bit codes are summed in 16 bits.", fix="Sum in 32 bits.", large=True)
def window_sum_of_16_bits(x: Tensor, **options: Any) -> Tensor:
    unaffected(x.type not in ("int8", "uint8") or _area(options) < 256)
    return pool(lambda window: round_away(wrap(sum(window), x.type.replace("8", "16")) / len(window)), x, **options)


@fault("MAX_POOL_2D", mistake="Padding takes part in the maximum, as a real 0.", fix="Skip taps outside the input.")
def padding_is_zero(x: Tensor, **options: Any) -> Tensor:
    unaffected(options["padding"] != "SAME")
    return pool(lambda window: max(*window, window[0] if len(window) == _area(options) else x.zero_point), x, **options)


@fault(
    "MAX_POOL_2D",
    mistake="The running maximum starts at 0, or at the least positive float.",
    fix="Start from the window's first element.",
)
def maximum_starts_at_zero(x: Tensor, **options: Any) -> Tensor:
    return pool(lambda window: max(*window, sys.float_info.min if x.is_float else 0), x, **options)


@fault("MAX_POOL_2D", mistake="uint8 codes are compared as signed bytes.", fix="Compare them unsigned.")
def unsigned_compared_as_signed(x: Tensor, **options: Any) -> Tensor:
    unaffected(x.type != "uint8")
    return pool(lambda window: max(window, key=lambda code: wrap(code, "int8")), x, **options)


@fault("L2_POOL_2D", mistake="The sum of squares is not divided by the count.", fix="Take the root of their mean.")
def norm_instead_of_root_mean_square(x: Tensor, **options: Any) -> Tensor:
    return pool(lambda window: math.hypot(*window), x, **options)


@fault("L2_POOL_2D", mistake="The count divides the root.", fix="Divide the sum of squares, then take the root.")
def divides_after_the_root(x: Tensor, **options: Any) -> Tensor:
    return pool(lambda window: math.hypot(*window) / len(window), x, **options)


@fault("L2_POOL_2D", mistake="The divisor counts the padding.", fix="Divide by the elements inside the input.")
def mean_square_counts_the_padding(x: Tensor, **options: Any) -> Tensor:
    unaffected(options["padding"] != "SAME")
    return pool(lambda window: math.hypot(*window) / math.sqrt(_area(options)), x, **options)
