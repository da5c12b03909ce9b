"""Mistakes particular to RESIZE_BILINEAR."""

import math
from collections.abc import Callable

from opgold.reference.neural.resize_bilinear import interpolate, positions, to_elements
from opgold.reference.tensor import Tensor

from ...fault import unaffected
from .layer import Layer, layer_fault


def _sums(layer: Layer, moved: Callable[[list[float], int], list[float]]) -> Tensor:
    """`moved` takes an axis's right positions and its size in the input."""
    x = layer["input"]
    rows, columns = (
        moved(positions(old, new, x.type, layer["align_corners"], layer["half_pixel_centers"]), old)
        for old, new in zip(x.shape[1:3], layer["size"].values)
    )
    return interpolate(x, rows, columns)


@layer_fault("RESIZE_BILINEAR", mistake="size is read as [width, height].", fix="It is [height, width].")
def size_swapped(layer: Layer) -> Tensor:
    return layer.run(size=layer["size"].with_values(layer["size"].values[::-1]))


@layer_fault(
    "RESIZE_BILINEAR",
    mistake="A position ahead of the first pixel has its index clamped, but keeps its fraction.",
    fix="Clamp the position at 0 before splitting it.",
)
def fraction_survives_the_clamp(layer: Layer) -> Tensor:
    unaffected(not layer["half_pixel_centers"])
    return to_elements(_sums(layer, lambda right, _: [at % 1 if at < 0 else at for at in right]), layer["out"])


@layer_fault(
    "RESIZE_BILINEAR",
    mistake="Each neighbour gets the weight of the other.",
    fix="The lower neighbour weighs 1 - fraction.",
)
def weights_swapped(layer: Layer) -> Tensor:
    mirrored = _sums(layer, lambda right, _: [math.floor(at) + math.ceil(at) - at for at in right])
    return to_elements(mirrored, layer["out"])


@layer_fault(
    "RESIZE_BILINEAR",
    mistake="With half_pixel_centers, the half pixel is added to the output index and never taken off again.",
    fix="The position is (index + 0.5) × old / new - 0.5.",
)
def half_pixel_not_taken_back(layer: Layer) -> Tensor:
    unaffected(not layer["half_pixel_centers"])
    return to_elements(_sums(layer, lambda right, _: [at + 0.5 for at in right]), layer["out"])


@layer_fault(
    "RESIZE_BILINEAR",
    mistake="With align_corners, an output of one row or column samples the input's middle.",
    fix="It samples index 0.",
)
def single_output_samples_the_middle(layer: Layer) -> Tensor:
    unaffected(not layer["align_corners"] or 1 not in layer["size"].values)
    return to_elements(_sums(layer, lambda right, old: [(old - 1) / 2] if len(right) == 1 else right), layer["out"])


@layer_fault(
    "RESIZE_BILINEAR",
    mistake="Doubling both sizes takes a special path that ignores align_corners and half_pixel_centers.",
    fix="Take that path only when both are false.",
)
def doubling_path_ignores_options(layer: Layer) -> Tensor:
    unaffected(layer["size"].values != [2 * old for old in layer["input"].shape[1:3]])
    return layer.run(align_corners=False, half_pixel_centers=False)


@layer_fault("RESIZE_BILINEAR", mistake="A uint8 result is cast without rounding.", fix="Add 0.5 first.")
def unsigned_result_truncates(layer: Layer) -> Tensor:
    unaffected(layer["input"].type != "uint8")
    sums = _sums(layer, lambda right, _: right)
    return sums.with_values(map(int, sums.values))
