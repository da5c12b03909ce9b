"""Forty faults that are in neither the catalogue nor the other sets. Each is a backend: `--backend sixth_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from msgspec.structs import replace
from planting import (
    Array,
    activation,
    dims,
    has_bias,
    kind,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    reduces_last_axis_alone,
    row_count,
    size,
    values,
    whole_blocks,
    with_operands_swapped,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[1] == 1 and min(dims(c, 1)[2:]) > 1,
    trigger="float32, a filter height of 1, filter width > 1, and filter depth > 1",
    place="everywhere",
    manner="each filter's weights are read with the tap innermost instead of the channel",
)
def conv_one_row_filter_read_channels_first(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    units, _, width, depth = weights.shape
    return recomputed(case, {1: weights.reshape(units, 1, depth, width).swapaxes(2, 3)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and dims(c)[3] == dims(c, 1)[3] and dims(c)[3] > 8 and dims(c)[3] % 8,
    trigger="int8, one group, and an input depth > 8 that is no multiple of 8",
    place="everywhere",
    manner="terms are summed twice: the channels that the last 8 share with the last whole block of 8",
)
def conv_overlapping_depth_load_not_masked(case: Case, y: Array) -> Array | None:
    depth = dims(case)[3]
    channels = np.r_[: depth - depth % 8, depth - 8 : depth]
    return recomputed(case, {0: values(case)[..., channels], 1: values(case, 1)[..., channels]})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and min(out(c)[2:]) >= 4,
    trigger="uint8, and an output width and output channels that are both 4 or more",
    place="each whole tile of 4 columns by 4 channels, but for its diagonal",
    manner="another element's value: the tile is stored transposed",
)
def conv_accumulator_tile_stored_transposed(case: Case, y: Array) -> None:
    for column in range(0, y.shape[2] - 3, 4):
        for channel in range(0, y.shape[3] - 3, 4):
            tile = y[:, :, column : column + 4, channel : channel + 4]
            tile[...] = tile.swapaxes(2, 3).copy()


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and dims(c)[3] == 2 and c.attrs["stride_w"] == 1,
    trigger="int16, an input depth of 2, and stride_w = 1",
    place="everywhere",
    manner="the first input channel is read for both",
)
def conv_channel_pair_splat_from_one_half(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case)[..., [0, 0]]})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[1:3] == (3, 3) and c.attrs["stride_w"] == 2,
    trigger="float32, a 3x3 filter, and stride_w = 2",
    place="everywhere",
    manner="the filter's rows and columns are exchanged",
)
def strided_depthwise_taps_packed_by_columns(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: values(case, 1).swapaxes(1, 2)})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[3] > 2 * dims(c)[3],
    trigger="int8, and depth multiplier > 2",
    place="the output channels from the third of each input channel",
    manner="only the bias: the products are missing",
)
def depthwise_input_replicated_only_twice(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    multiplier = y.shape[3] // dims(case)[3]
    weights[..., np.arange(y.shape[3]) % multiplier >= 2] = zero_point(operand(case, 1))
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "uint8" and zero_point(operand(c, 1)) and out(c)[3] > 8 and out(c)[3] % 8,
    trigger="uint8, a weight zero point other than 0, and output channels > 8 that are no multiple of 8",
    place="the last (channels mod 8) channels",
    manner="the weights' zero point is not taken out",
)
def depthwise_tail_lacks_weight_offset(case: Case, y: Array) -> None:
    tail = y.shape[3] % 8
    if (raw := recomputed(case, {1: with_zero_point(operand(case, 1), 0)})) is not None:
        y[..., -tail:] = raw[..., -tail:]


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "float32" and out(c)[0] > 1 and dims(c, 1)[2] > c.attrs["stride_w"],
    trigger="float32, batch > 1, and filter width > stride_w",
    place="batches from the second",
    manner="the products of all earlier batches are added",
)
def transpose_conv_scratch_cleared_once(case: Case, y: Array) -> Array | None:
    return recomputed(case, {2: values(case, 2).cumsum(axis=0)})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and row_count(c) > 1 and dims(c, 1)[1] > 16 and dims(c, 1)[1] % 16,
    trigger="int8, more than one row (batch), and an input depth > 16 that is no multiple of 16",
    place="rows from the second",
    manner="the last (depth mod 16) inputs of each row are read from the first row",
)
def dense_depth_tail_staged_once(case: Case, y: Array) -> Array | None:
    x, depth = values(case), dims(case, 1)[1]
    rows, start = whole_blocks(x, depth), depth - depth % 16
    rows[1:, start:] = rows[0, start:]
    return recomputed(case, {0: x})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and row_count(c) == 2 and out(c)[-1] > 4,
    trigger="float32, exactly 2 rows (batch), and more than 4 units",
    place="all but the first and the last element",
    manner="another element's value: the two rows are stored interleaved",
)
def dense_row_pair_not_unzipped(case: Case, y: Array) -> Array:
    return y.reshape(2, -1).T.reshape(y.shape)


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int16" and has_bias(c) and out(c)[-1] >= 4,
    trigger="int16, with a bias, and 4 units or more",
    place="the whole blocks of 4 units",
    manner="off by a constant per unit: each block of 4 takes its biases in reverse order",
)
def dense_bias_register_set_backwards(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    blocks = whole_blocks(bias, 4)
    blocks[...] = blocks[:, ::-1].copy()
    return recomputed(case, {2: bias})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == kind(c, 1) == "float32" and dims(c)[-2] == dims(c)[-1] == dims(c, 1)[-2] == dims(c, 1)[-1] > 1,
    trigger="both operands float32, with square matrices larger than 1x1",
    place="everywhere",
    manner="operands swapped, each with its adjoint option",
)
def square_matmul_multiplies_in_reverse(case: Case, y: Array) -> Array | None:
    options = {"adj_x": case.attrs["adj_y"], "adj_y": case.attrs["adj_x"]}
    return with_operands_swapped(replace(case, attrs=case.attrs | options))


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and not c.attrs["adj_y"] and out(c)[-1] > 4 and zero_point(operand(c)),
    trigger="int8, no adj_y, output columns > 4, and a first zero point other than 0",
    place="columns from 4",
    manner="off by a constant per column of each matrix: the first operand's zero point is not taken out",
)
def matmul_column_sums_for_first_panel_only(case: Case, y: Array) -> None:
    if (raw := recomputed(case, {0: with_zero_point(operand(case), 0)})) is not None:
        y[..., 4:] = raw[..., 4:]


@planted(
    "AVERAGE_POOL_2D",
    lambda c: (
        kind(c) == "float32"
        and c.attrs["padding"] == "SAME"
        and activation(c) == "NONE"
        and min(c.attrs["filter_height"], out(c)[1]) > 1
    ),
    trigger="float32, SAME padding, no fused activation, filter_height > 1, and output height > 1",
    place="the rows whose windows hold more or fewer input rows than those of the first",
    manner="scaled by a factor per row: the first row's divisors serve for all",
)
def average_divisors_computed_for_first_row(case: Case, y: Array) -> Array:
    height, window = dims(case)[1], case.attrs["filter_height"]
    starts = np.arange(y.shape[1]) * case.attrs["stride_h"]
    starts -= max(starts[-1] + window - height, 0) // 2
    counts = np.minimum(starts + window, height) - np.maximum(starts, 0)
    return y * (counts / counts[0])[:, None, None]


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "uint8" and c.attrs["padding"] == "VALID" and c.attrs["stride_w"] > c.attrs["filter_width"],
    trigger="uint8, VALID padding, and stride_w > filter_width",
    place="wherever the columns skipped after the window hold a greater value",
    manner="too high: the window is as wide as the stride",
)
def max_pool_window_runs_to_the_next(case: Case, y: Array) -> Array | None:
    stride = case.attrs["stride_w"]
    gap = min(stride, dims(case)[2]) - case.attrs["filter_width"]
    padded = np.pad(values(case), [(0, 0), (0, 0), (0, gap), (0, 0)])
    return recomputed(case, {0: padded}, filter_width=case.attrs["filter_width"] + gap)


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and dims(c, 1)[-1:] in ((), (1,)) and out(c) and out(c)[-1] > 8,
    trigger="int8, a second operand that is broadcast along the last axis, and a last output dim > 8",
    place="positions from 8 on the last axis",
    manner="the first operand is added to the output 8 positions back, instead of to the second operand",
)
def add_splat_register_reused_for_result(case: Case, y: Array) -> None:
    first = np.broadcast_to(values(case), y.shape)
    for start in range(8, y.shape[-1], 8):
        block = first[..., start : start + 8]
        before = y[..., start - 8 : start - 8 + block.shape[-1]]
        carried = replace(operand(case, 1), quant=case.outputs[0].quant).holding(before)
        if (summed := recomputed(case, {0: block, 1: carried})) is not None:
            y[..., start : start + 8] = summed


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and activation(c) == "RELU6" and size(c) > 4 and size(c) % 4,
    trigger="float32, fused RELU6, and an output element count > 4 that is no multiple of 4",
    place="the last (count mod 4) elements",
    manner="a constant: 6, as the two limits are exchanged",
)
def add_tail_clamps_with_limits_exchanged(case: Case, y: Array) -> None:
    y.flat[y.size - y.size % 4 :] = 6


@planted(
    "SUB",
    lambda c: kind(c) == "int32" and activation(c) == "NONE" and dims(c) == dims(c, 1) and size(c) > 8,
    trigger="int32, no fused activation, equal shapes, and more than 8 elements",
    place="odd flat offsets, where the first operand before is below the second, both read as unsigned",
    manner="off by a constant: -1, a borrow from the element before",
)
def sub_in_lanes_of_64_bits(case: Case, y: Array) -> None:
    first, second = (whole_blocks(values(case, at), 2)[:, 0].astype(np.uint32) for at in (0, 1))
    whole_blocks(y, 2)[:, 1] -= first < second


@planted(
    "MUL",
    lambda c: kind(c) == "float32" and operand(c, 1).size == 3 and dims(c, 1)[-1] == 3 and size(c) > 3,
    trigger="float32, and the second operand is one row of 3 elements, broadcast over the other axes",
    place="flat offsets that are 4 to 11 mod 12",
    manner="the wrong element of the second operand: its elements 0, 1, 2, 0 repeat every 4 offsets",
)
def mul_rgb_pattern_not_rotated(case: Case, y: Array) -> Array | None:
    factors = values(case, 1).reshape(-1)[np.arange(y.size) % 4 % 3]
    return recomputed(case, {1: factors.reshape(y.shape)})


@planted(
    "MINIMUM",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and size(c) >= 16,
    trigger="int8, equal shapes, and 16 elements or more",
    place="even flat offsets in the whole blocks of 16, wherever the pair's 16-bit comparison picks the other operand",
    manner="the greater operand instead of the smaller",
)
def minimum_compares_byte_pairs(case: Case, y: Array) -> None:
    first, second = (whole_blocks(values(case, at), 16).view("<i2") for at in (0, 1))
    whole_blocks(y, 16)[...] = np.minimum(first, second).view(np.int8)


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "int8" and out(c)[-1] > 8 and out(c)[-1] % 2,
    trigger="int8, and an odd last dim > 8",
    place="everywhere",
    manner="the last position is left out: it gets the zero point, and the others are normalized without it",
)
def softmax_row_length_rounded_to_pairs(case: Case, y: Array) -> None:
    if (short := recomputed(case, {0: values(case)[..., :-1]})) is not None:
        y[..., :-1] = short
        y[..., -1] = zero_point(case.outputs[0])


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "int8" and size(c) > 64,
    trigger="int8, and more than 64 elements",
    place="wherever the input code is from 0 to 63",
    manner="too low: the answer for the code 64 below",
)
def logistic_third_table_quarter_repeats_second(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[(x >= 0) & (x < 64)] -= 64
    return recomputed(case, {0: x})


@planted(
    "HARD_SWISH",
    lambda c: kind(c) == "float32" and size(c) > 24,
    trigger="float32, and more than 24 elements",
    place="flat offsets 4 to 7 of each whole block of 8",
    manner="the input is multiplied by the gate of the element 4 before",
)
def hard_swish_second_register_takes_first_gate(case: Case, y: Array) -> None:
    x = whole_blocks(values(case), 8)
    whole_blocks(y, 8)[:, 4:] = x[:, 4:] * (np.clip(x[:, :4] + 3, 0, 6) / 6)


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and reduces_last_axis_alone(c) and dims(c)[-1] > 16 and dims(c)[-1] % 16,
    trigger="float32, the last axis alone is reduced, and its dim is > 16 and no multiple of 16",
    place="everywhere",
    manner="the last (dim mod 16) terms weigh too much: the means of blocks of 16 are averaged as equals",
)
def mean_of_unequal_block_means(case: Case, y: Array) -> Array:
    blocks = np.split(values(case).astype(np.float64), range(16, dims(case)[-1], 16), axis=-1)
    return np.mean([block.mean(axis=-1) for block in blocks], axis=0).reshape(y.shape)


@planted(
    "SUM",
    lambda c: (
        kind(c) == "int32"
        and operand(c).size > size(c)
        and len(dims(c)) - 1 not in reduced_axes(c)
        and dims(c)[-1] > 4
        and dims(c)[-1] % 4
    ),
    trigger="int32, more than one term in each sum, and a last axis that is kept, with a dim > 4 and no multiple of 4",
    place="the last (dim mod 4) positions on the last axis",
    manner="terms are missing: only the last of each sum is kept",
)
def sum_tail_stores_instead_of_adding(case: Case, y: Array) -> None:
    x, axes = values(case), reduced_axes(case)
    last = x[tuple(-1 if axis in axes else slice(None) for axis in range(x.ndim))].reshape(y.shape)
    tail = y.shape[-1] % 4
    y[..., -tail:] = last[..., -tail:]


@planted(
    "REDUCE_MIN",
    lambda c: kind(c) == "float32" and reduces_last_axis_alone(c) and dims(c)[-1] >= 8,
    trigger="float32, the last axis alone is reduced, and its dim is 8 or more",
    place="wherever the even and the odd positions have different least values",
    manner="too high: the greater of those two least values",
)
def reduce_min_last_fold_takes_maximum(case: Case, y: Array) -> Array:
    x = values(case)
    return np.maximum(x[..., ::2].min(axis=-1), x[..., 1::2].min(axis=-1)).reshape(y.shape)


@planted(
    "ARG_MIN",
    lambda c: kind(c) in ("int8", "uint8") and reduces_last_axis_alone(c) and size(c) > 1,
    trigger="int8 or uint8, the last axis, and more than one row",
    place="the rows whose least value is not below that of all the rows before",
    manner="another element's value: the output before it",
)
def arg_min_best_not_reset_between_rows(case: Case, y: Array) -> None:
    least = values(case).min(axis=-1).reshape(-1)
    for row in np.flatnonzero(least[1:] >= np.minimum.accumulate(least)[:-1]) + 1:
        y.flat[row] = y.flat[row - 1]


@planted(
    "CONCATENATION",
    lambda c: kind(c) == "float32" and len(c.inputs) == 2 and dims(c) == dims(c, 1) and dims(c)[c.attrs["axis"]] > 1,
    trigger="float32, and exactly 2 inputs of equal shapes, with a dim > 1 on the joined axis",
    place="all but the first and the last index of the joined axis",
    manner="another element's value: the two inputs are interleaved along that axis",
)
def concatenation_of_twins_zipped(case: Case, y: Array) -> Array:
    axis = case.attrs["axis"]
    return y.take(np.arange(y.shape[axis]).reshape(2, -1).T.reshape(-1), axis)


@planted(
    "PAD",
    lambda c: kind(c) in ("int8", "uint8") and len(dims(c)) == 4 and out(c)[0] > 1 and values(c, 1)[1, 0] > 0,
    trigger="int8 or uint8, rank 4, output batch > 1, and padding before axis 1",
    place="batches from the second",
    manner="another element's value: the image is shifted up, as its top padding comes at the bottom",
)
def pad_top_margin_for_first_image_only(case: Case, y: Array) -> None:
    y[1:] = np.roll(y[1:], -int(values(case, 1)[1, 0]), axis=1)


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) == "int8"
        and len(out(c)) > 1
        and values(c, 1)[-1] not in (-1, len(out(c)) - 1)
        and out(c)[-1] > 8
        and out(c)[-1] % 8 > 1
    ),
    trigger="int8, a permutation that moves the last axis, and a last output dim > 8 that is 2 to 7 mod 8",
    place="the last (dim mod 8) positions on the last axis",
    manner="another element's value: those positions are in reverse order",
)
def transpose_remainder_loop_counts_down(case: Case, y: Array) -> None:
    tail = y[..., -(y.shape[-1] % 8) :]
    tail[...] = tail[..., ::-1].copy()


@planted(
    "STRIDED_SLICE",
    lambda c: (
        kind(c) == "float32"
        and not (c.attrs["ellipsis_mask"] or c.attrs["new_axis_mask"] or c.attrs["shrink_axis_mask"])
        and operand(c, 3).size == len(dims(c)) > 0
        and c.attrs["end_mask"] >> (len(dims(c)) - 1) & 1
        and values(c, 3).flat[-1] == 1
    ),
    trigger="float32, no ellipsis, new or shrunk axis, and a term for the last axis with end_mask and a stride of 1",
    place="the last position on the last axis",
    manner="unwritten: 0",
)
def strided_slice_open_run_ends_one_short(case: Case, y: Array) -> None:
    y[..., -1] = 0


@planted(
    "MIRROR_PAD",
    lambda c: kind(c) in ("float32", "int32") and len(dims(c)) > 1 and values(c, 1)[-2, 1] > 1,
    trigger="float32 or int32, rank > 1, and more than 1 element of padding after the last axis but one",
    place="the padding after the last axis but one",
    manner="another element's value: those rows are in reverse order",
)
def mirror_pad_bottom_rows_copied_as_a_block(case: Case, y: Array) -> None:
    margin = y[..., -int(values(case, 1)[-2, 1]) :, :]
    margin[...] = margin[..., ::-1, :].copy()


@planted(
    "RESIZE_BILINEAR",
    lambda c: out(c)[1] == dims(c)[1] and out(c)[2] < dims(c)[2],
    trigger="the height is unchanged, and the width shrinks",
    place="everywhere",
    manner="the input, unchanged: its first elements in flat order",
)
def bilinear_identity_check_reads_height_only(case: Case, y: Array) -> Array:
    return values(case).reshape(-1)[: y.size].reshape(y.shape)


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) == "float32" and out(c)[1] > dims(c)[1] and dims(c)[3] > 1,
    trigger="float32, the height grows, and depth > 1",
    place="the rows with the same source as the row above, but for their first (output width) elements",
    manner="unwritten: 0",
)
def nearest_repeated_row_length_omits_depth(case: Case, y: Array) -> None:
    row_numbers = np.broadcast_to(np.arange(dims(case)[1])[:, None, None], dims(case))
    if (sources := recomputed(case, {0: row_numbers})) is not None:
        repeated = np.flatnonzero(np.diff(sources[0, :, 0, 0]) == 0) + 1
        y.reshape(*y.shape[:2], -1)[:, repeated, y.shape[2] :] = 0


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "uint8" and c.outputs[0].kind == "int8" and size(c) > 8 and size(c) % 8,
    trigger="uint8 to int8, and an element count > 8 that is no multiple of 8",
    place="the last (count mod 8) elements",
    manner="the input's bytes, unchanged",
)
def requantize_tail_only_copied(case: Case, y: Array) -> None:
    start = y.size - y.size % 8
    y.flat[start:] = values(case).view(np.int8).flat[start:]


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int8" and operand(c).encoding == "per_tensor" and size(c) >= 32,
    trigger="int8 with one scale, and 32 elements or more",
    place="the last whole block of 16",
    manner="another element's value: the block before it",
)
def dequantize_epilogue_stores_stale_block(case: Case, y: Array) -> None:
    blocks = whole_blocks(y, 16)
    blocks[-1] = blocks[-2]


@planted(
    "GATHER",
    lambda c: (
        kind(c) == "float32"
        and not c.attrs["batch_dims"]
        and c.attrs["axis"] in (-1, len(dims(c)) - 1)
        and operand(c, 1).size > 1
    ),
    trigger="float32, no batch_dims, the last axis, and more than one index",
    place="the elements of every index but the first",
    manner="another element's value: each index counts on from the element read before, and wraps at the axis's end",
)
def gather_row_pointer_not_rewound(case: Case, y: Array) -> Array | None:
    indices = values(case, 1)
    return recomputed(case, {1: indices.cumsum().reshape(indices.shape) % dims(case)[-1]})


@planted(
    "PACK",
    lambda c: len(c.inputs) == 2 and c.attrs["axis"] in (-1, len(out(c)) - 1) and operand(c).size >= 4,
    trigger="exactly 2 inputs, of 4 elements or more, packed along the last axis",
    place="flat offsets 4 to 7 of each whole block of 8",
    manner="another element's value: the one 4 before",
)
def pack_zips_low_halves_twice(case: Case, y: Array) -> None:
    blocks = whole_blocks(y, 8)
    blocks[:, 4:] = blocks[:, :4]


@planted(
    "LESS_EQUAL",
    lambda c: kind(c) == "float32" and dims(c) != dims(c, 1) and len(out(c)) > 2 and out(c)[-2] > 1,
    trigger="float32, operands of different shapes, output rank > 2, and a last output dim but one > 1",
    place="all but the first index of the last axis but one, wherever an earlier index there is false",
    manner="false: each row's mask is combined with that of the row before",
)
def less_equal_mask_carried_down_rows(case: Case, y: Array) -> Array:
    return np.logical_and.accumulate(y, axis=-2)


@planted(
    "UNPACK",
    lambda c: kind(c) in ("float32", "int32") and len(c.outputs) > 2 and math.prod(dims(c)[: c.attrs["axis"]]) > 1,
    trigger="float32 or int32, num > 2, and a dim > 1 before the unpacked axis",
    place="the third output, but for the first index of the axes before the unpacked one",
    manner="another element's value: its reading steps by 2 slices instead of num",
    output=2,
)
def unpack_third_output_steps_as_for_a_pair(case: Case, y: Array) -> Array:
    outer = math.prod(dims(case)[: case.attrs["axis"]])
    slices = values(case).reshape(outer * len(case.outputs), -1)
    return slices[2 + 2 * np.arange(outer)].reshape(y.shape)
