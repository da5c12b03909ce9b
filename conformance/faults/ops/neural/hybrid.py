"""Mistakes of layers with float data and quantized weights, and in reading weights that are stored in another way."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from opgold.reference.activation import activate
from opgold.reference.neural.matrix_product import transposed
from opgold.reference.tensor import Blocks, Quant, Tensor

from ...fault import unaffected
from ..conversion.densify import add_sparse_faults
from .layer import Layer, layer_fault
from .run_time_grid import Grid, Reading, grid_of, read_rows

PADDED = ("CONV_2D", "DEPTHWISE_CONV_2D")
BIASED = (*PADDED, "TRANSPOSE_CONV", "FULLY_CONNECTED")
HYBRID = (*BIASED, "BATCH_MATMUL")

add_sparse_faults("FULLY_CONNECTED")


def _operands(layer: Layer) -> tuple[Tensor, Tensor]:
    x, weights = (layer[name] for name in (("x", "y") if layer.op == "BATCH_MATMUL" else ("input", "weights")))
    unaffected(not x.is_float or weights.is_float)
    return x, weights


def _groups(layer: Layer) -> Tensor:
    """The input, with a row for all that shares a scale."""
    x, weights = _operands(layer)
    if layer.op == "BATCH_MATMUL":
        return transposed(x) if layer["adj_x"] else x
    length = weights.shape[1] if layer.op == "FULLY_CONNECTED" else x.size // x.shape[0]
    return x.like([x.size // length, length], x.values)


def _read_as(layer: Layer, reading: Reading, *, symmetric: bool = False, **changes: object) -> Tensor:
    groups = _groups(layer)
    values = read_rows(groups.rows(), reading, symmetric=symmetric)
    if layer.op == "BATCH_MATMUL":
        return layer.run(x=groups.with_values(values), adj_x=False, **changes)
    return layer.run(input=layer["input"].with_values(values), **changes)


def _clamped(layer: Layer, sums: Tensor, *corrections: Tensor) -> Tensor:
    values = list(map(sum, zip(sums.values, *(correction.values for correction in corrections))))
    return sums.with_values(activate(values, layer["fused_activation_function"], sums))


@layer_fault(
    *HYBRID, mistake="Every row or image is scaled back by the first one's scale.", fix="Keep a scale for each."
)
def input_scale_of_the_first_batch(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: x / grids[at].scale * grids[0].scale, symmetric=True)


@layer_fault(*HYBRID, mistake="Every row or image has the first one's zero point taken out.", fix="Keep one for each.")
def input_zero_point_of_the_first_batch(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: x + (grids[at].zero_point - grids[0].zero_point) * grids[at].scale)


@layer_fault(
    *HYBRID,
    mistake="The sums of the weights are stale or zero, so the input's run-time zero point stays in the result.",
    fix="Subtract zero point × the sum of each channel's weights, and sum them again when they change.",
)
def input_zero_point_not_taken_out(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: x + grids[at].zero_point * grids[at].scale)


@layer_fault(*HYBRID, mistake="The run-time zero point is off by one.", fix="Use one zero point for codes and sums.")
def input_zero_point_off_by_one(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: x + grids[at].scale)


@layer_fault(*HYBRID, mistake="The input is scaled to ±128, and 128 saturates.", fix="The greatest size is 127 steps.")
def input_scaled_to_128(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: min(x, 127 * 127 / 128 * grids[at].scale), symmetric=True)


@layer_fault(*HYBRID, mistake="The lowest bit of the input's codes is dropped.", fix="Keep all 8 bits.")
def input_codes_too_coarse(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: grids[at].real(grids[at].code(x) & ~1), symmetric=True)


@layer_fault(
    *HYBRID,
    mistake="The zero point is taken to be an end of the codes, as it is after a ReLU.",
    fix="Place it by the least and the greatest value.",
)
def input_taken_to_have_one_sign(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: max(x, 0) if grids[at].zero_point < 0 else min(x, 0))


@layer_fault(*HYBRID, mistake="A row or image of zeros gets a scale of 0, and 0 / 0 follows.", fix="Give it any scale.")
def input_of_zeros_divided_by_zero(layer: Layer) -> Tensor:
    return _read_as(layer, lambda x, grids, at: float("nan") if grids[at] == Grid(1, 0) else x)


@layer_fault(
    *PADDED,
    mistake="The border is filled with the code 0, not with the input's run-time zero point.",
    fix="Fill it anew for each image, with that image's zero point.",
)
def border_not_the_run_time_zero_point(layer: Layer) -> Tensor:
    x, _ = _operands(layer)
    unaffected(layer["padding"] != "SAME")
    linear: dict[str, Any] = {"bias": None, "fused_activation_function": "NONE"}
    inside = _read_as(layer, lambda _, grids, at: -grids[at].real(0), **linear)
    # An image as large as the kernel's span gives the sum of all its weights.
    spans = [(taps - 1) * layer[f"dilation_{axis}_factor"] + 1 for taps, axis in zip(layer["weights"].shape[1:], "hw")]
    ones = x.like([1, *spans, x.shape[3]], [1.0] * (spans[0] * spans[1] * x.shape[3]))
    totals, pixels = layer.run(input=ones, padding="VALID", **linear).values, inside.shape[1] * inside.shape[2]
    borders = [grid_of(image).real(0) for image in _groups(layer).rows()]
    whole = inside.with_values(border * total for border in borders for _ in range(pixels) for total in totals)
    return _clamped(layer, layer.run(fused_activation_function="NONE"), inside, whole)


@layer_fault(*BIASED, mistake="A hybrid kernel leaves out the fused activation.", fix="Clamp after the bias.")
def hybrid_not_clamped(layer: Layer) -> Tensor:
    _operands(layer)
    return layer.run(fused_activation_function="NONE")


@layer_fault(*BIASED, mistake="The float bias is scaled with the accumulator.", fix="Add it after the scaling.")
def hybrid_bias_scaled(layer: Layer) -> Tensor:
    _, weights = _operands(layer)
    unaffected(not layer["bias"])
    return layer.run(bias=layer["bias"].with_values(value * weights.scale for value in layer["bias"].values))


@layer_fault(*HYBRID, mistake="A hybrid kernel takes the first channel's scale for all.", fix="Read one per channel.")
def hybrid_takes_one_scale(layer: Layer) -> Tensor:
    _, weights = _operands(layer)
    unaffected(not weights.quant)
    name = "y" if layer.op == "BATCH_MATMUL" else "weights"
    return layer.run(**{name: replace(weights, quant=Quant((weights.scale,), (0,)))})


def _with_block_scales(layer: Layer, place: Callable[[int, int, int, int], int]) -> Tensor:
    """`place` is given a unit, a block, and how many there are of each."""
    weights = layer["weights"]
    unaffected(not weights.blocks)
    units, blocks = weights.shape[0], weights.shape[1] // weights.blocks.size
    scales = (weights.blocks.scales[place(unit, at, units, blocks)] for unit in range(units) for at in range(blocks))
    return layer.run(weights=replace(weights, blocks=Blocks(weights.blocks.size, tuple(scales))))


@layer_fault("FULLY_CONNECTED", mistake="A unit's first block scale serves all its blocks.", fix="Scale each block.")
def first_block_scale_for_all(layer: Layer) -> Tensor:
    return _with_block_scales(layer, lambda unit, block, units, blocks: unit * blocks)


@layer_fault("FULLY_CONNECTED", mistake="Block scales are read as [block, unit].", fix="They are [unit, block].")
def block_scales_transposed(layer: Layer) -> Tensor:
    return _with_block_scales(layer, lambda unit, block, units, blocks: block * units + unit)
