"""Forty faults that are in neither the catalogue nor the other sets.

Each is a backend: `--backend eighth_set.py:NAME`. The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from msgspec.structs import replace
from planting import (
    Array,
    activation,
    dims,
    kind,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    reduces_last_axis_alone,
    row_count,
    size,
    summed_depth,
    values,
    whole_blocks,
    with_operands_swapped,
    zero_point,
)

from opgold.conformance import Case
from opgold.spec.tensor import Tensor


def scales(tensor: Tensor) -> tuple[float, ...]:
    assert tensor.quant
    return tensor.quant.scales


def steps(case: Case, option: str) -> tuple[int, int]:
    """An option that comes once for the height and once for the width, such as `stride_{}`."""
    return case.attrs[option.format("h")], case.attrs[option.format("w")]


def margins(case: Case, axis: int, reach: int) -> tuple[int, int]:
    """The padding before and after a spatial axis, for a window that spans `reach`."""
    stride = steps(case, "stride_{}")[axis - 1]
    total = max((out(case)[axis] - 1) * stride + reach - dims(case)[axis], 0)
    return total // 2, total - total // 2


def filter_margins(case: Case) -> list[tuple[int, int]]:
    dilations = steps(case, "dilation_{}_factor")
    return [margins(case, axis, (dims(case, 1)[axis] - 1) * dilations[axis - 1] + 1) for axis in (1, 2)]


def pooled_padding(case: Case, axis: int) -> Array:
    """For each output position on a spatial axis, how many of its window's positions lie in the padding."""
    reach = case.attrs["filter_height" if axis == 1 else "filter_width"]
    starts = np.arange(out(case)[axis]) * steps(case, "stride_{}")[axis - 1] - margins(case, axis, reach)[0]
    return np.asarray(np.maximum(-starts, 0) + np.maximum(starts + reach - dims(case)[axis], 0))


def permutation(case: Case) -> list[int]:
    return [int(axis) % len(dims(case)) for axis in values(case, 1)]


def filled_inputs(case: Case) -> list[int]:
    return [position for position, tensor in enumerate(case.inputs) if tensor and tensor.size]


def constants_last(case: Case) -> list[int]:
    return sorted(filled_inputs(case), key=lambda position: operand(case, position).constant)


def summed_lengths(case: Case) -> list[int]:
    """The lengths of the reduced axes that are longer than 1, outermost first."""
    return [dims(case)[axis] for axis in sorted(reduced_axes(case)) if dims(case)[axis] > 1]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and dims(c, 1)[2] > dims(c, 1)[1] > 1,
    trigger="uint8, and filter width > filter height > 1",
    place="everywhere",
    manner="the filter's rows from the second take other taps' weights: its row stride is its height",
)
def conv_filter_rows_step_by_height(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    channels, height, width, depth = weights.shape
    taps = np.arange(height)[:, None] * height + np.arange(width)
    return recomputed(case, {1: weights.reshape(channels, -1, depth)[:, taps]})


@planted(
    "CONV_2D",
    lambda c: c.attrs["dilation_w_factor"] > 1 and dims(c, 1)[2] > 2,
    trigger="dilation_w_factor > 1, and filter width > 2",
    place="everywhere",
    manner="the filter's columns from the third read the wrong pixels: only the first gap is dilated",
)
def conv_dilates_first_gap_only(case: Case, y: Array) -> Array | None:
    weights, dilation = values(case, 1), case.attrs["dilation_w_factor"]
    channels, height, width, depth = weights.shape
    spread = np.full((channels, height, (width - 1) * dilation + 1, depth), zero_point(operand(case, 1)))
    spread[:, :, [0, *range(dilation, dilation + width - 1)]] = weights
    return recomputed(case, {1: spread}, dilation_w_factor=1)


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[0] > 1 and out(c)[1] * out(c)[2] > 4 and out(c)[1] * out(c)[2] % 4,
    trigger="int8, batch > 1, and an output height * width > 4 that is no multiple of 4",
    place="an image's first 1 to 3 pixels, in every channel, where their flat tile of 4 pixels began an image earlier",
    manner="another element's value: the same pixel of the image before",
)
def conv_pixel_tile_keeps_its_first_image(case: Case, y: Array) -> None:
    images = y.reshape(len(y), -1, y.shape[3])
    for image in range(len(y) - 1, 0, -1):
        shared = -image * images.shape[1] % 4
        images[image, :shared] = images[image - 1, :shared]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[1] > 1 and c.attrs["stride_h"] == 1 and out(c)[1] % 2,
    trigger="float32 input, filter height > 1, stride_h = 1, and an odd output height",
    place="the last row",
    manner="terms are missing: those of the filter's top row",
)
def conv_unpaired_row_skips_top_taps(case: Case, y: Array) -> None:
    weights = values(case, 1)
    weights[:, 0] = 0
    if (partial := recomputed(case, {1: weights})) is not None:
        y[:, -1] = partial[:, -1]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int16" and operand(c, 1).encoding == "per_channel",
    trigger="int16, and weights with a scale per channel",
    place="channels whose multiplier has another binary exponent than that of the first channel in their group of 4",
    manner="scaled by a power of two per channel: each group of 4 channels takes its first channel's shift",
)
def depthwise_shift_loaded_once_per_register(case: Case, y: Array) -> Array | None:
    weights = operand(case, 1)
    assert weights.quant
    own = np.array(scales(weights))
    exponents = np.frexp(own * scales(operand(case))[0] / scales(case.outputs[0])[0])[1]
    taken = np.ldexp(own, exponents[np.arange(len(own)) // 4 * 4] - exponents)
    return recomputed(case, {1: replace(weights, quant=replace(weights.quant, scales=tuple(taken.tolist())))})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and out(c)[3] % 8 > 4,
    trigger="float32 input, and an output depth that is 5, 6 or 7 mod 8",
    place="the last (depth mod 4) channels",
    manner="another element's value: 4 channels before",
)
def depthwise_tail_store_keeps_low_half(case: Case, y: Array) -> None:
    left = y.shape[3] % 4
    y[..., -left:] = y[..., -left - 4 : -4]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) in ("int8", "uint8") and dims(c)[3] > 8 and zero_point(operand(c)) and np.any(filter_margins(c)),
    trigger="int8 or uint8, an input depth > 8, an input zero point other than 0, and SAME padding that adds a margin",
    place="border pixels whose window reaches the padding, in the channels made from input channels 8 and up",
    manner="the padding counts as code 0 instead of the zero point",
)
def depthwise_padding_buffer_filled_for_eight(case: Case, y: Array) -> Array | None:
    widths = [(0, 0), *filter_margins(case), (0, 0)]
    padded = np.pad(values(case), widths)
    padded[..., :8] = np.pad(values(case)[..., :8], widths, constant_values=zero_point(operand(case)))
    return recomputed(case, {0: padded}, padding="VALID")


@planted(
    "TRANSPOSE_CONV",
    lambda c: (
        kind(c, 2) in ("int8", "uint8")
        and c.attrs["padding"] == "VALID"
        and c.attrs["stride_w"] > 1
        and dims(c, 2)[2] > 1
        and zero_point(operand(c, 2))
    ),
    trigger="int8 or uint8, VALID padding, stride_w > 1, an input width > 1, and an input zero point other than 0",
    place="every pixel that the filter reaches from a gap between two input columns",
    manner="off by a constant per pixel and channel: the columns put into the gaps hold code 0, not the zero point",
)
def transpose_conv_stuffs_gaps_with_code_zero(case: Case, y: Array) -> Array | None:
    x, stride = values(case, 2), case.attrs["stride_w"]
    span = (x.shape[2] - 1) * stride + 1
    # The output may be wider than the last window reaches, and the columns that make up for it must add nothing.
    stuffed = np.full((*x.shape[:2], y.shape[2] - dims(case, 1)[2] + 1, x.shape[3]), zero_point(operand(case, 2)))
    stuffed[:, :, :span] = 0
    stuffed[:, :, :span:stride] = x
    return recomputed(case, {2: stuffed}, stride_w=1)


@planted(
    "FULLY_CONNECTED",
    lambda c: (
        kind(c) == "uint8"
        and c.attrs["weights_format"] == "DEFAULT"
        and dims(c, 1)[1] % 4
        and zero_point(operand(c))
        and zero_point(operand(c, 1))
    ),
    trigger="uint8, the default weights format, an input depth that is no multiple of 4, and neither zero point is 0",
    place="everywhere",
    manner="too high by a constant: the product of the zero points, once for each lane that pads the depth to 4",
)
def dense_offset_product_uses_padded_depth(case: Case, y: Array) -> Array | None:
    depth = dims(case, 1)[1]
    lanes = [(0, 0), (0, -depth % 4)]
    padded = recomputed(case, {0: np.pad(values(case).reshape(-1, depth), lanes), 1: np.pad(values(case, 1), lanes)})
    return None if padded is None else padded.reshape(y.shape)


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and operand(c, 1).constant and min(dims(c, 1)) >= 4,
    trigger="int8, constant weights, at least 4 units, and an input depth of at least 4",
    place="all but the last (units mod 4) units",
    manner="terms take other units' weights: each whole 4x4 block of the weights is transposed",
)
def dense_prepacks_blocks_transposed(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    units, depth = (length - length % 4 for length in weights.shape)
    blocks = weights[:units, :depth].reshape(units // 4, 4, depth // 4, 4)
    weights[:units, :depth] = blocks.swapaxes(1, 3).reshape(units, depth).copy()
    return recomputed(case, {1: weights})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int16" and summed_depth(c) > 1 and summed_depth(c) % 2,
    trigger="int16, and an odd summed depth > 1",
    place="everywhere",
    manner="the last term of each sum is added twice",
)
def matmul_odd_term_fills_both_halves(case: Case, y: Array) -> Array | None:
    depth = summed_depth(case)
    terms = [*range(depth), depth - 1]
    left = values(case).take(terms, -2 if case.attrs["adj_x"] else -1)
    right = values(case, 1).take(terms, -1 if case.attrs["adj_y"] else -2)
    return recomputed(case, {0: left, 1: right})


@planted(
    "BATCH_MATMUL",
    lambda c: math.prod(dims(c)[:-2]) == 1 < math.prod(dims(c, 1)[:-2]) and out(c)[-2] > 1,
    trigger="one matrix in the first operand, several in the second, and output rows > 1",
    place="all rows but the first of the first matrix, the last of the last, and any that the reordering leaves alone",
    manner="another element's value: the rows are stored in [row, batch] order instead of [batch, row]",
)
def matmul_batch_folded_into_columns_stays_folded(case: Case, y: Array) -> Array:
    return y.reshape(-1, *y.shape[-2:]).swapaxes(0, 1).reshape(y.shape)


@planted(
    "AVERAGE_POOL_2D",
    lambda c: (
        kind(c) == "float32" and activation(c) == "NONE" and pooled_padding(c, 1).any() and pooled_padding(c, 2).any()
    ),
    trigger="float32, no fused activation, and SAME padding that adds a margin to both the height and the width",
    place="the corners: pixels whose window reaches the padding in both height and width",
    manner="scaled up by a factor per pixel: the padding's corner is taken off the divisor twice, down to 1 at least",
)
def average_corner_taken_off_twice(case: Case, y: Array) -> Array:
    rows, columns = pooled_padding(case, 1)[:, None], pooled_padding(case, 2)
    count = (case.attrs["filter_height"] - rows) * (case.attrs["filter_width"] - columns)
    return y * (count / np.maximum(count - rows * columns, 1))[..., None]


@planted(
    "MAX_POOL_2D",
    lambda c: dims(c)[3] == 1 and dims(c)[0] > 1,
    trigger="a depth of 1, and batch > 1",
    place="everywhere",
    manner="maxima of the wrong pixels: the batches are pooled as if they were interleaved channels",
)
def max_pool_takes_batches_for_channels(case: Case, y: Array) -> Array | None:
    batches, height, width, _ = dims(case)
    pooled = recomputed(case, {0: values(case).reshape(1, height, width, batches)})
    return None if pooled is None else pooled.reshape(y.shape)


@planted(
    "ADD",
    lambda c: kind(c) == "int64" and activation(c) == "NONE",
    trigger="int64, and no fused activation",
    place="wherever the operands' low 32 bits, taken as unsigned, sum to 2^32 or more",
    manner="too low by a constant, 2^32: the carry between the words is lost",
)
def add_carry_lost_between_words(case: Case, y: Array) -> Array:
    low_sum = (values(case) & 0xFFFFFFFF) + (values(case, 1) & 0xFFFFFFFF)
    return y - (low_sum & (1 << 32))


@planted(
    "ADD",
    lambda c: (
        kind(c) in ("int8", "uint8", "int16")
        and len(dims(c, 1)) == 4
        and dims(c, 1)[3] > 1
        and dims(c, 1)[1] * dims(c, 1)[2] > 1
    ),
    trigger="int8, uint8 or int16, and a second operand of rank 4 with depth > 1 and height * width > 1",
    place="everywhere but where the two layouts agree, such as each image's first and last element",
    manner="the second operand's elements are out of place: its NHWC data is read as NCHW",
)
def add_second_operand_not_converted_to_planes(case: Case, y: Array) -> Array | None:
    batches, height, width, depth = dims(case, 1)
    return recomputed(case, {1: values(case, 1).reshape(batches, depth, height, width).transpose(0, 2, 3, 1)})


@planted(
    "SUB",
    lambda c: kind(c) == "int8" and dims(c) != dims(c, 1) and out(c)[-1] > 4 and out(c)[-1] % 4,
    trigger="int8, operands of different shapes, and a last output dim > 4 that is no multiple of 4",
    place="the last (dim mod 4) positions on the last axis",
    manner="negated about the zero point before the activation: the first operand is taken from the second",
)
def sub_broadcast_row_tail_reversed(case: Case, y: Array) -> None:
    left = y.shape[-1] % 4
    if (backwards := with_operands_swapped(case)) is not None:
        y[..., -left:] = backwards[..., -left:]


@planted(
    "MUL",
    lambda c: kind(c) in ("int32", "uint32") and size(c) >= 4,
    trigger="int32 or uint32, and at least 4 output elements",
    place="odd flat offsets, within the whole blocks of 4",
    manner="the high word of the 64-bit product of the element before, mostly 0 or -1, with no activation",
)
def mul_odd_lanes_hold_high_words(case: Case, y: Array) -> None:
    products = values(case).astype(np.int64) * values(case, 1).astype(np.int64)
    whole_blocks(y, 4)[:, 1::2] = whole_blocks(np.asarray(products), 4)[:, ::2] >> 32


@planted(
    "DIV",
    lambda c: activation(c) == "RELU_N1_TO_1",
    trigger="fused RELU_N1_TO_1",
    place="wherever the right result is negative",
    manner="0, or the zero point: the lower limit is 0 instead of -1",
)
def div_unit_clamp_starts_at_zero(case: Case, y: Array) -> Array:
    return np.where(y < zero_point(case.outputs[0]), zero_point(case.outputs[0]), y)


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and out(c)[-1] > 16,
    trigger="float32, and a last dim > 16",
    place="rows whose greatest value is past the first 16 positions",
    manner="scaled by a factor per block of 16: blocks before the row's greatest value are too high, the rest too low",
)
def online_softmax_never_rescales_earlier_blocks(case: Case, y: Array) -> Array:
    logits = values(case).astype(np.float64) * case.attrs["beta"]
    block_ends = np.minimum(np.arange(y.shape[-1]) | 15, y.shape[-1] - 1)
    running = np.maximum.accumulate(logits, axis=-1)[..., block_ends]
    powers = np.where(np.isneginf(logits), 0, np.exp(logits - running))
    late = running[..., :1] < running[..., -1:]
    return np.where(late, powers / powers.sum(axis=-1, keepdims=True), y)


@planted(
    "LOG_SOFTMAX",
    lambda c: kind(c) == "float32" and row_count(c) > 1,
    trigger="float32, and more than one row",
    place="every row but the first",
    manner="too low by a constant per row: the sum of exponentials includes those of all earlier rows",
)
def log_softmax_sum_runs_on_across_rows(case: Case, y: Array) -> Array:
    rows = values(case).astype(np.float64).reshape(-1, y.shape[-1])
    sums = np.exp(rows - rows.max(axis=1, keepdims=True)).sum(axis=1)
    return (y.reshape(rows.shape) - np.log(np.cumsum(sums) / sums)[:, None]).reshape(y.shape)


@planted(
    "L2_NORMALIZATION",
    lambda c: kind(c) == "int8" and out(c)[-1] > 8 and out(c)[-1] % 8,
    trigger="int8, and a last dim > 8 that is no multiple of 8",
    place="everywhere but where the input is its zero point",
    manner="scaled up by a factor per row: the norm leaves out the last (dim mod 8) elements",
)
def l2_norm_of_whole_registers_only(case: Case, y: Array) -> Array:
    centred = values(case).astype(np.float64) - zero_point(operand(case))
    norms = np.linalg.norm(centred[..., : y.shape[-1] // 8 * 8], axis=-1, keepdims=True)
    return np.clip(np.rint(128 * centred / np.maximum(norms, 1)), -128, 127)


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and len(summed_lengths(c)) > 1,
    trigger="float32, and at least two reduced axes that are longer than 1",
    place="everywhere",
    manner="scaled up by a constant: the sum is divided by the length of the innermost of those axes alone",
)
def mean_count_assigned_not_multiplied(case: Case, y: Array) -> Array:
    return y * math.prod(summed_lengths(case)[:-1])


@planted(
    "REDUCE_PROD",
    lambda c: kind(c) in ("float32", "int32", "int64") and reduces_last_axis_alone(c) and dims(c)[-1] % 4,
    trigger="float32, int32 or int64, the last axis alone is reduced, and its length is no multiple of 4",
    place="everywhere",
    manner="0, or NaN for a product that is not finite: the unused lanes hold 0 instead of 1",
)
def product_masked_lanes_hold_zero(case: Case, y: Array) -> Array:
    return y * 0


@planted(
    "ARG_MAX",
    lambda c: c.outputs[0].kind == "int64" and kind(c) in ("int8", "uint8") and size(c) > 1,
    trigger="int8 or uint8 input, int64 output, and more than one output element",
    place="everywhere, but where the value stored happens to be the index",
    manner="indices are stored as int32: the first half of the elements hold two each, and the rest are 0",
)
def quantized_arg_max_stores_narrow_indices(case: Case, y: Array) -> Array:
    words = np.zeros(2 * y.size, np.int32)
    words[: y.size] = y.reshape(-1)
    return words.view(np.int64).reshape(y.shape)


@planted(
    "CUMSUM",
    lambda c: (
        reduces_last_axis_alone(c)
        and not (c.attrs["reverse"] or c.attrs["exclusive"])
        and dims(c)[-1] & (dims(c)[-1] - 1)
    ),
    trigger="the last axis, neither reverse nor exclusive, and a length that is no power of two",
    place="positions on the last axis from the greatest power of two below its length",
    manner="terms are missing: each sum has only its latest terms, as many as that power of two",
)
def cumsum_doubling_scan_one_pass_short(case: Case, y: Array) -> None:
    reach = 1 << (y.shape[-1].bit_length() - 1)
    y[..., reach:] -= y[..., :-reach].copy()


@planted(
    "PADV2",
    lambda c: kind(c) == "int64" and len(c.inputs) > 2 and c.inputs[2] and values(c, 1).any(),
    trigger="int64, with a constant_values operand, and any padding",
    place="all the padding, unless the constant's two 32-bit words are equal, as in 0 and -1",
    manner="a wrong constant: the right one's low 32 bits in both words",
)
def pad_constant_splat_as_words(case: Case, y: Array) -> Array | None:
    low_word = values(case, 2).reshape(-1).view(np.int32)[0]
    return recomputed(case, {2: np.full(2, low_word, np.int32).view(np.int64).reshape(dims(case, 2))})


@planted(
    "TRANSPOSE",
    lambda c: len(out(c)) > 2 and permutation(c)[0] == permutation(c)[1] + 1 and min(out(c)[:2]) > 1,
    trigger="rank > 2, perm[0] = perm[1] + 1, and the first two output dims are both > 1",
    place="all slices over the first two axes but the first, the last, and any that the reordering leaves alone",
    manner="another element's value: the two axes are merged as neighbours, and stay in the input's order",
)
def transpose_merges_descending_neighbours(case: Case, y: Array) -> Array:
    return y.swapaxes(0, 1).reshape(y.shape)


@planted(
    "STRIDED_SLICE",
    lambda c: (
        len(out(c)) > 1
        and not any(c.attrs[f"{mask}_mask"] for mask in ("ellipsis", "new_axis", "shrink_axis"))
        and (values(c, 3)[:1] < 0).any()
        and out(c)[0] > 1
    ),
    trigger="rank > 1, a negative stride on axis 0, an output dim 0 > 1, and no ellipsis, new axis or shrink mask",
    place="everywhere but the middle slice of an odd axis 0",
    manner="another element's value: axis 0 is in reverse order",
)
def strided_slice_outer_loop_always_ascends(case: Case, y: Array) -> Array:
    return y[::-1].copy()


@planted(
    "SLICE",
    lambda c: kind(c) in ("float32", "int32", "uint32") and len(out(c)) > 0 and 4 < out(c)[-1] < 8,
    trigger="float32, int32 or uint32, and a last output dim of 5, 6 or 7",
    place="the last 4 positions on the last axis",
    manner="another element's value: the row's first 4 elements",
)
def slice_short_copy_stores_head_as_tail(case: Case, y: Array) -> None:
    y[..., -4:] = y[..., :4].copy()


@planted(
    "GATHER",
    lambda c: kind(c) in ("int8", "uint8") and c.attrs["axis"] in (-1, len(dims(c)) - 1) and dims(c)[-1] > 8,
    trigger="int8 or uint8 params, gathered along their last axis, whose length is > 8",
    place="wherever the index is 8 or more",
    manner="code 0: the table lookup covers 8 bytes",
)
def gather_byte_table_of_one_register(case: Case, y: Array) -> Array | None:
    table = values(case)
    table[..., 8:] = 0
    return recomputed(case, {0: table})


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "float32" and c.attrs["half_pixel_centers"] and 1 < dims(c)[1] != out(c)[1],
    trigger="float32, half_pixel_centers, and an input height > 1 that differs from the output height",
    place="every row, but those that sample the same edge row either way",
    manner="rows are sampled without half_pixel_centers, and columns with it",
)
def bilinear_vertical_pass_lacks_half_pixel(case: Case, y: Array) -> Array | None:
    widened = recomputed(case, {1: np.array([dims(case)[1], y.shape[2]])})
    return None if widened is None else recomputed(case, {0: widened}, half_pixel_centers=False)


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "uint8" and row_count(c) > 1 and out(c)[-1] % 4,
    trigger="float32 to uint8, more than one row, and a last dim that is no multiple of 4",
    place="every row but the first",
    manner="an earlier element's value, or 0: rows padded with zeros to 4 bytes are read back as if they were packed",
)
def quantize_read_back_ignores_row_pitch(case: Case, y: Array) -> Array:
    pitched = np.pad(y.reshape(-1, y.shape[-1]), [(0, 0), (0, -y.shape[-1] % 4)])
    return pitched.reshape(-1)[: y.size].reshape(y.shape)


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) in ("int4", "uint4") and row_count(c) > 1 and out(c)[-1] % 2,
    trigger="int4 or uint4, more than one row, and an odd last dim",
    place="the rows at odd indices, counting through all the leading axes",
    manner="the code of the element before is read: a row that starts in a byte's high half is read from its low half",
)
def dequantize_rows_start_on_whole_bytes(case: Case, y: Array) -> Array | None:
    offsets = np.arange(y.size).reshape(-1, y.shape[-1])
    offsets[1::2] -= 1
    return recomputed(case, {0: values(case).reshape(-1)[offsets].reshape(y.shape)})


@planted(
    "LEAKY_RELU",
    lambda c: kind(c) in ("int8", "uint8") and scales(operand(c))[0] > scales(c.outputs[0])[0],
    trigger="int8 or uint8, and an input scale > the output scale",
    place="negative inputs, below the zero point",
    manner="scaled by a constant about the zero point: alpha is applied twice",
)
def leaky_relu_left_shift_path_folds_alpha_again(case: Case, y: Array) -> Array | None:
    return recomputed(case, alpha=case.attrs["alpha"] ** 2)


@planted(
    "CAST",
    lambda c: kind(c) == "bool" and c.outputs[0].kind in ("int8", "int16", "int32", "int64", "float32") and size(c) > 7,
    trigger="bool to int8, int16, int32, int64 or float32, and at least 8 elements",
    place="true inputs, in all but the last (count mod 8) elements",
    manner="negated: -1 instead of 1",
)
def cast_widens_comparison_mask(case: Case, y: Array) -> None:
    blocks = whole_blocks(y, 8)
    blocks[blocks != 0] = -1


@planted(
    "CONCATENATION",
    lambda c: kind(c) in ("float32", "int32", "int64") and constants_last(c) != filled_inputs(c),
    trigger="float32, int32 or int64, and a constant input before one that is not constant, neither of them empty",
    place="along the axis, from the first constant input to the end of the last input that is not constant",
    manner="another element's value: the constant inputs are placed after the others",
)
def concatenation_appends_constants_last(case: Case, y: Array) -> Array:
    return np.concatenate([values(case, position) for position in constants_last(case)], case.attrs["axis"])


@planted(
    "TANH",
    lambda c: kind(c) in ("int8", "uint8", "int16") and size(c) > 128,
    trigger="int8, uint8 or int16, and more than 128 elements",
    place="from flat offset 128",
    manner="another element's value: the one at the flat offset mod 128",
)
def tanh_double_buffers_never_refilled(case: Case, y: Array) -> Array:
    return np.resize(y.reshape(-1)[:128], y.shape)


@planted(
    "ONE_HOT",
    lambda c: c.attrs["axis"] in (-1, len(out(c)) - 1) and out(c)[-1] > 8,
    trigger="the new axis is the last, and depth > 8",
    place="positions on the last axis that differ from an index in range by a multiple of 8 other than 0",
    manner="the on value instead of the off value",
)
def one_hot_compares_lane_numbers(case: Case, y: Array) -> Array:
    indices, depth = values(case).astype(np.int64)[..., None], y.shape[-1]
    same_lane = (indices % 8 == np.arange(depth) % 8) & (indices >= 0) & (indices < depth)
    return np.where(same_lane, values(case, 2).reshape(()), y)


@planted(
    "SELECT_V2",
    lambda c: kind(c, 1) in ("int64", "uint64", "float64"),
    trigger="int64, uint64 or float64 values",
    place="wherever the condition is true and the two values differ in their high 32 bits",
    manner="the high 32 bits are those of the value for false: the mask is widened to 32 bits only",
)
def select_mask_covers_low_word(case: Case, y: Array) -> Array:
    low_word = np.uint64(0xFFFFFFFF)
    blended = (y.view(np.uint64) & low_word) | (values(case, 2).view(np.uint64) & ~low_word)
    return np.asarray(blended).view(y.dtype)
